.compute_75
.sm_120
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_120 "
.compat 0x09, byte, 0x0 # follows the `a` of the architecture
.compat 0x0c, byte, 0x0
.compat 0x02, byte, 0x1
.compat 0x0d, short, 0x101
.compat 0x07, short, 0x101
.compat 0x03, byte, 0x0
.compat 0x0b, words, 0x50, 0x0
.compat 0x0e, short, 0x440
.symbol .nv.reservedSmem.offset0, bind=weak, value=0x40, size=4

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: mixed
.param 0, ARG_0, c[0x0][0x380], 1
.param 1, ARG_1, c[0x0][0x388], 16
.param 2, ARG_2, c[0x0][0x398], 2
.param 3, ARG_3, c[0x0][0x3a0], 8
.registers 10
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.vrc_cta_init_count 0
.max_threads 128, 1, 1
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.original 0xd0425d85cea5d154
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:1:-:1 LDC.U8 R4, c[0x0][0x380];
/*0020*/ --:--:-:2:-:1 S2R R7, SR_TID.X;
/*0030*/ --:--:-:3:-:1 LDCU.64 UR6, c[0x0][0x390];
/*0040*/ --:--:-:4:-:5 LDCU.64 UR4, c[0x0][0x358];
/*0050*/ --:--:-:5:-:8 LDC.U8 R5, c[0x0][0x388];
/*0060*/ --:--:-:6:-:8 LDC.U16 R0, c[0x0][0x398];
/*0070*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x3a0];
/*0080*/ --:01:-:-:Y:2 PRMT R4, R4, 0x8880, RZ;
/*0090*/ --:10:-:-:Y:3 PRMT R6, R5, 0x8880, RZ;
/*00a0*/ --:--:-:-:-:2 MOV R5, R4;
/*00b0*/ --:--:-:-:-:1 MOV R4, R6;
/*00c0*/ --:20:-:-:Y:4 PRMT R0, R0, 0x9910, RZ;
/*00d0*/ --:--:-:-:-:2 IADD3 R0, PT, PT, R0, R4, R5;
/*00e0*/ --:04:-:1:-:1 F2I.F64.TRUNC R5, UR6;
/*00f0*/ --:02:-:-:-:2 IMAD.WIDE.U32 R2, R7, 0x4, R2;
/*0100*/ --:01:-:-:Y:5 IADD R5, R0, R5;
/*0110*/ --:08:-:-:-:1 STG.E desc[UR4][R2.64], R5;
L_0:
/*0120*/ --:--:-:-:-:5 EXIT;
L_1:
/*0130*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, mixed, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: saxpy
.param 0, ARG_0, c[0x0][0x380], 4
.param 1, ARG_1, c[0x0][0x384], 4
.param 2, ARG_2, c[0x0][0x388], 8
.param 3, ARG_3, c[0x0][0x390], 8
.registers 10
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.vrc_cta_init_count 0
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.original 0x56c8ca03bbb986d8
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:1:-:7 S2R R0, SR_TID.X;
/*0020*/ --:--:-:1:-:1 S2UR UR4, SR_CTAID.X;
/*0030*/ --:--:-:2:-:7 LDCU UR5, c[0x0][0x380];
/*0040*/ --:--:-:1:-:2 LDC R7, c[0x0][0x360];
/*0050*/ --:01:-:-:Y:5 IMAD R7, R7, UR4, R0;
/*0060*/ --:02:-:-:Y:d ISETP.GE.AND P0, PT, R7, UR5, PT;
/*0070*/ --:--:-:-:-:5 @P0 EXIT;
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
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-1, ".nv.info.%"), .nv.callgraph, .rela.debug_frame, each(0-1, ".text.%"), .nv.shared.reserved.0
.sections each(0-1, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info
.sections each(0-1, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph, .nv.merc.rela.debug_frame
.sections each(0-1, ".nv.capmerc.text.%"), .nv.merc.nv.shared.reserved.0
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0-1, ".text.%"), .debug_frame, .nv.callgraph, each(0, "%")
.symbols .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, "%"), each(0-1, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-1, ".nv.info.%"), .nv.callgraph, .rela.debug_frame, each(0-1, ".text.%"), .nv.shared.reserved.0
.section_strings each(0-1, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info
.section_strings each(0-1, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph, .nv.merc.rela.debug_frame
.section_strings each(0-1, ".nv.capmerc.text.%"), .nv.merc.nv.shared.reserved.0, 36
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0-1, ".text.%"), .debug_frame, .nv.callgraph, each(0, "%")
.symbol_strings .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, "%"), each(0-1, ".nv.constant0.%")
.records each(1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, vrc_cta_init_count, exit, max_threads, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.attributes each(1), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, vrc_cta_init_count, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.gap "section headers", 0

# A second copy of the code, in a form that no tool describes.
.mercury 0x145a89284a7023ee, 0xad8bc2e337c4163a
.mercury_section .nv.merc.symtab, 0x70000085, 0x10000000, 0x2, 0x7, 0x8, 0x18
.hex "000000000000000000000000000000000000000000000000010000000300050000000000000000000000000000000000"
.hex "110000000300060000000000000000000000000000000000210000000300190000000000000000000000000000000000"
.hex "2d00000003001a0000000000000000000000000000000000390000000300130000000000000000000000000000000000"
.hex "46000000030017000000000000000000000000000000000054000000121019000000000000000000e001000000000000"
.hex "5a00000021000000000000000000000004000000000000007300000020a01b0000000000000000000000000000000000"
.hex "9400000012101a000000000000000000d001000000000000"
.mercury_section .nv.merc.debug_frame, 0x1, 0x10000000, 0x0, 0x0, 0x1, 0x0
.hex "ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c818080280008ff8180280881808028000000"
.hex "ffffffff340000000000000000000000000000000000000000000000e001000000000000041000000004d00100000c81"
.hex "8080280004f0ffffff00000000000000ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c8180"
.hex "80280008ff8180280881808028000000ffffffff340000000000000070000000000000000000000000000000d0010000"
.hex "00000000041000000004800000000c8180802800043001000000000000000000"
.mercury_section .nv.merc.nv.info, 0x70000083, 0x10000000, 0x12, 0x0, 0x4, 0x0
.hex "042f08000a0000000a000000041108000a00000000000000042f0800070000000a000000041108000700000000000000"
.hex "041208000700000000000000041208000a00000000000000"
.mercury_section .nv.merc.nv.info.mixed, 0x70000083, 0x10000040, 0x12, 0x19, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5272c2130c91ec78f0f0c496c"
.hex "0a2f000004170c00000000000300200000f0210004170c00000000000200180000f0090004170c000000000001000800"
.hex "00f0410004170c00000000000000000000f0050003500000031bff00035f0101024a0000041c0400d001000004050c00"
.hex "800000000100000001000000"
.mercury_section .nv.merc.nv.info.saxpy, 0x70000083, 0x10000040, 0x12, 0x1a, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5272c2130c91ec78f0f0c496c"
.hex "0a2f000004170c00000000000300100000f0210004170c00000000000200080000f0210004170c000000000001000400"
.hex "00f0110004170c00000000000000000000f0110003500000031bff00035f0101024a0000041c080080000000c0010000"
.mercury_section .nv.merc.nv.callgraph, 0x7000008a, 0x10000000, 0x12, 0x0, 0x4, 0x8
.hex "00000000ffffffff00000000feffffff00000000fdffffff00000000fcffffff"
.mercury_section .nv.merc.rela.debug_frame, 0x70000082, 0x10000040, 0x12, 0x13, 0x8, 0x18
.hex "b4000000000000003d0001000a000000000000000000000044000000000000003d000100070000000000000000000000"
.mercury_section .nv.capmerc.text.mixed, 0x70000016, 0x10000000, 0x12, 0x7, 0x10, 0x0
.hex "0d000000010000c01400000000bf0400010b040af8000400000041000004000002220e06f80002000000010140000200"
.hex "00000000000000000000000000000000010b040af80004000000c1010102000002220806fa0052000000830140000200"
.hex "00000000000000000000000010000000010b0e0afa000500000003013904000002220e06f80002000000410140000200"
.hex "0000000000000000000000000800000002220e06f8002200000001004000020000000000000000000000000018000000"
.hex "02220e06f800520000008300400002000000000000000000000000002000000041125445410c400402380e32f8004011"
.hex "0000000082000a0000020140010000000000000000000000d006"
.mercury_section .nv.capmerc.text.saxpy, 0x70000016, 0x10000000, 0x12, 0xa, 0x10, 0x0
.hex "0e000000010000c014000000e0f00500010b040af80004000000410000040000010b040af80004000000010001020000"
.hex "010b060afa000400000001010402000002220806fa004200000041014000020000000000000000000000000000000000"
.hex "010b040af80004000000c1010104000002220e06f8005200000083004000020000000000000000000000000008000000"
.hex "010b0e0afa000500000003013904000002220806fa004200000081014000020000000000000000000000000004000000"
.hex "02220e06f800520000000301400002000000000000000000000000001000000002380e32f80040110000000002010a00"
.hex "000201c0010000000000000000000000d006"
.mercury_section .nv.merc.nv.shared.reserved.0, 0x70000015, 0x10000003, 0x0, 0x0, 0x1, 0x0
