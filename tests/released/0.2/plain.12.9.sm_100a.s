.compute_50
.sm_100a
.abi 8
.toolkit 129
.tool "ptxas", "Cuda compilation tools, release 12.9, V12.9.86", "Build cuda_12.9.r12.9/compiler.36037853_0", "-arch sm_100a "
.compat 0x02, byte, 0x1
.compat 0x05, byte, 0x5
.compat 0x03, byte, 0x0
.compat 0x06, byte, 0x1
.symbol .nv.reservedSmem.offset0, bind=weak, value=0x40, size=4

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: mixed
.param 0, ARG_0, c[0x0][0x380], 1
.param 1, ARG_1, c[0x0][0x388], 16
.param 2, ARG_2, c[0x0][0x398], 2
.param 3, ARG_3, c[0x0][0x3a0], 8
.registers 8
.api_version 129
.sparse_mma_mask 0
.max_registers 255
.vrc_cta_init_count 0
.max_threads 128, 1, 1
.sw_war 8
.original 0x4e74200e7b62289c
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:1:-:1 LDCU.64 UR8, c[0x0][0x390];
/*0020*/ --:--:-:2:-:6 S2R R5, SR_TID.X;
/*0030*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x3a0];
/*0040*/ --:--:-:3:-:1 LDCU.U16 UR4, c[0x0][0x398];
/*0050*/ --:--:-:4:-:1 LDCU.U8 UR5, c[0x0][0x380];
/*0060*/ --:--:-:5:-:1 LDCU.U8 UR6, c[0x0][0x388];
/*0070*/ --:01:-:1:-:1 F2I.F64.TRUNC R0, UR8;
/*0080*/ --:--:-:6:-:1 LDCU.64 UR8, c[0x0][0x358];
/*0090*/ --:04:-:-:Y:2 UPRMT UR4, UR4, 0x9910, URZ;
/*00a0*/ --:08:-:-:-:2 UPRMT UR5, UR5, 0x8880, URZ;
/*00b0*/ --:10:-:-:-:1 UPRMT UR6, UR6, 0x8880, URZ;
/*00c0*/ --:02:-:-:Y:3 IMAD.WIDE.U32 R2, R5, 0x4, R2;
/*00d0*/ --:--:-:-:Y:6 UIADD3 UR4, UPT, UPT, UR4, UR6, UR5;
/*00e0*/ --:01:-:-:Y:5 IADD3 R5, PT, PT, R0, UR4, RZ;
/*00f0*/ --:20:-:-:-:1 STG.E desc[UR8][R2.64], R5;
L_0:
/*0100*/ --:--:-:-:-:5 EXIT;
L_1:
/*0110*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, mixed, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: saxpy
.param 0, ARG_0, c[0x0][0x380], 4
.param 1, ARG_1, c[0x0][0x384], 4
.param 2, ARG_2, c[0x0][0x388], 8
.param 3, ARG_3, c[0x0][0x390], 8
.registers 10
.api_version 129
.sparse_mma_mask 0
.max_registers 255
.vrc_cta_init_count 0
.sw_war 8
.original 0x8da168cb66f65d12
/*0000*/ --:--:-:1:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:2:-:7 S2R R0, SR_TID.X;
/*0020*/ --:--:-:2:-:1 S2UR UR4, SR_CTAID.X;
/*0030*/ --:--:-:3:-:7 LDCU UR5, c[0x0][0x380];
/*0040*/ --:--:-:2:-:2 LDC R7, c[0x0][0x360];
/*0050*/ --:02:-:-:Y:5 IMAD R7, R7, UR4, R0;
/*0060*/ --:04:-:-:Y:d ISETP.GE.AND P0, PT, R7, UR5, PT;
/*0070*/ --:01:-:-:-:5 @P0 EXIT;
L_0:
/*0080*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x388];
/*0090*/ --:--:-:2:-:1 LDCU.64 UR4, c[0x0][0x358];
/*00a0*/ --:--:-:3:-:6 LDCU UR6, c[0x0][0x384];
/*00b0*/ --:--:-:4:-:1 LDC.64 R4, c[0x0][0x390];
/*00c0*/ --:01:-:-:Y:6 IMAD.WIDE R2, R7, 0x4, R2;
/*00d0*/ --:02:-:3:-:1 LDG.E R2, desc[UR4][R2.64];
/*00e0*/ --:08:-:-:Y:5 IMAD.WIDE R4, R7, 0x4, R4;
/*00f0*/ --:--:-:3:-:2 LDG.E R7, desc[UR4][R4.64];
/*0100*/ --:04:-:-:Y:5 FFMA R7, R2, UR6, R7;
/*0110*/ --:--:-:-:-:1 STG.E desc[UR4][R4.64], R7;
L_1:
/*0120*/ --:--:-:-:-:5 EXIT;
L_2:
/*0130*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, saxpy, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_1)

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0, value=0x40
.zero 64

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuver, .nv.info, each(0, ".nv.info.%")
.sections .nv.compat, each(1, ".nv.info.%"), .nv.callgraph, .rela.debug_frame, each(0-1, ".text.%")
.sections .nv.shared.reserved.0, each(0-1, ".nv.constant0.%"), each(0-1, ".nv.capmerc.text.%"), .nv.merc.debug_frame
.sections .nv.merc.nv.info, each(0-1, ".nv.merc.nv.info.%"), .nv.merc.rela.debug_frame, .nv.merc.nv.shared.reserved.0
.sections .nv.merc.symtab
.symbols each(0, ".text.%"), .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, ".text.%"), .debug_frame
.symbols .nv.callgraph, each(0-1, "%"), each(0-1, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuver, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%"), .nv.shared.reserved.0, .nv.compat
.section_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%"), .debug_frame, .rel.debug_frame, .rela.debug_frame
.section_strings .nv.callgraph, .nv.prototype, each(0-1, ".nv.constant0.%"), each(0-1, ".nv.capmerc.text.%")
.section_strings .nv.merc.debug_frame, .nv.merc.nv.info, each(0-1, ".nv.merc.nv.info.%"), .nv.merc.rela.debug_frame
.section_strings .nv.merc.nv.shared.reserved.0, .nv.merc.symtab
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuver, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%"), .nv.reservedSmem.offset0, .nv.shared.reserved.0
.symbol_strings __nv_reservedSMEM_offset_0_alias, .nv.compat, each(1, ".text.%", ".nv.info.%", ".nv.shared.%")
.symbol_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, each(0-1, "%")
.symbol_strings each(0-1, ".nv.constant0.%")
.records each(1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0), api_version, param, sparse_mma_mask, max_registers, vrc_cta_init_count, exit, max_threads, param_bytes, param_bank, sw_war
.attributes each(1), api_version, param, sparse_mma_mask, max_registers, vrc_cta_init_count, exit, param_bytes, param_bank, sw_war
.gap .strtab, 36
.set .symtab, info, 0xb, 0x7

# A second copy of the code, in a form that no tool describes.
.mercury 0x33c28a3e87d34a68, 0x3b6d6cc55e041904
.mercury_section .nv.capmerc.text.mixed, 0x70000016, 0x10000000, 0x1a, 0x7, 0x10, 0x0
.hex "0d000000010000c012000000007e0100010b040af8000400000041000004000002220806fa0052000000030240000200"
.hex "00000000000000000000000010000000010b040af8000400000041010102000002220e06f80052000000830040000200"
.hex "0000000000000000000000002000000002220806fa002200000001014000020000000000000000000000000018000000"
.hex "02220806fa00020000004101400002000000000000000000000000000000000002220806fa0002000000810140000200"
.hex "0000000000000000000000000800000041125445010b0e0afa000500000003023904000002380e32f800401100000000"
.hex "82000a0000020240010000000000000000000000d007"
.mercury_section .nv.capmerc.text.saxpy, 0x70000016, 0x10000000, 0x1a, 0x8, 0x10, 0x0
.hex "0e000000010000c014000000e0f00500010b040af80004000000410000040000010b040af80004000000010001020000"
.hex "010b060afa000400000001010402000002220806fa004200000041014000020000000000000000000000000000000000"
.hex "010b040af80004000000c1010104000002220e06f8005200000083004000020000000000000000000000000008000000"
.hex "010b0e0afa000500000003013904000002220806fa004200000081014000020000000000000000000000000004000000"
.hex "02220e06f800520000000301400002000000000000000000000000001000000002380e32f80040110000000002010a00"
.hex "000201c0010000000000000000000000d006"
.mercury_section .nv.merc.debug_frame, 0x1, 0x10000000, 0x0, 0x0, 0x1, 0x0
.hex "ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c818080280008ff8180280881808028000000"
.hex "ffffffff340000000000000000000000000000000000000000000000c001000000000000041000000004b00100000c81"
.hex "8080280004f0ffffff00000000000000ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c8180"
.hex "80280008ff8180280881808028000000ffffffff340000000000000070000000000000000000000000000000d0010000"
.hex "00000000041000000004800000000c8180802800043001000000000000000000"
.mercury_section .nv.merc.nv.info, 0x70000083, 0x10000000, 0x1a, 0x0, 0x4, 0x0
.hex "042f0800080000000a000000041108000800000000000000042f08000700000008000000041108000700000000000000"
.hex "041208000700000000000000041208000800000000000000"
.mercury_section .nv.merc.nv.info.mixed, 0x70000083, 0x10000040, 0x1a, 0x12, 0x4, 0x0
.hex "0437040081000000045a34008a9d22a4b19d146d00b42af3f758038e0c070a1be2de8ad75263870cd72b0700cd2b8a12"
.hex "4e4c1624ba19f5f027946a021a00000004170c00000000000300200000f0210004170c00000000000200180000f00900"
.hex "04170c00000000000100080000f0410004170c00000000000000000000f0050003500000031bff00024a0000041c0400"
.hex "b001000004050c00800000000100000001000000"
.mercury_section .nv.merc.nv.info.saxpy, 0x70000083, 0x10000040, 0x1a, 0x13, 0x4, 0x0
.hex "0437040081000000045a34008a9d22a4b19d146d00b42af3f758038e0c070a1be2de8ad75263870cd72b0700cd2b8a12"
.hex "4e4c1624ba19f5f027946a021a00000004170c00000000000300100000f0210004170c00000000000200080000f02100"
.hex "04170c00000000000100040000f0110004170c00000000000000000000f0110003500000031bff00024a0000041c0800"
.hex "80000000c0010000"
.mercury_section .nv.merc.rela.debug_frame, 0x70000082, 0x10000040, 0x1a, 0x14, 0x8, 0x18
.hex "b4000000000000003d00010008000000000000000000000044000000000000003d000100070000000000000000000000"
.mercury_section .nv.merc.nv.shared.reserved.0, 0x70000015, 0x10000003, 0x0, 0x0, 0x1, 0x0
.mercury_section .nv.merc.symtab, 0x70000085, 0x10000000, 0x2, 0x7, 0x8, 0x18
.hex "000000000000000000000000000000000000000000000000510000000300120000000000000000000000000000000000"
.hex "7d0000002100000000000000000000000400000000000000ac00000020a0190000000000000000000000000000000000"
.hex "d80000000300130000000000000000000000000000000000040100000300140000000000000000000000000000000000"
.hex "3401000003000b000000000000000000000000000000000050010000121012000000000000000000c001000000000000"
.hex "56010000121013000000000000000000d001000000000000"
