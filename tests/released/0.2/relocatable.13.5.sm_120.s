.compute_75
.sm_120
.abi 8
.toolkit 135
.relocatable
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_120 -c  "
.compat 0x09, byte, 0x0 # follows the `a` of the architecture
.compat 0x0c, byte, 0x0
.compat 0x02, byte, 0x1
.compat 0x0d, short, 0x101
.compat 0x07, short, 0x101
.compat 0x03, byte, 0x0
.compat 0x0b, words, 0x50, 0x0
.compat 0x0e, short, 0x440
.symbol __UDT_OFFSET, bind=weak, size=8
.symbol __UFT_OFFSET, bind=weak, size=8
.symbol __UFT_CANONICAL, bind=weak, size=8
.symbol __UDT_CANONICAL, bind=weak, size=8
.symbol __UFT, bind=weak, size=8
.symbol __UDT, bind=weak, size=8
.symbol __UFT_END, bind=weak, size=8
.symbol __UDT_END, bind=weak, size=8
.symbol .nv.reservedSmem.offset0, bind=weak, value=0x40, size=4
.symbol bias, type=cuda_object, bind=global, other=0x20, size=4
.symbol .nv.reservedSmem.cap, bind=weak, value=0x400, size=4
.extern _Z9elsewherei

.constant: factors
.align 4
.word 0x00000002, 0x00000003

.global: hook
.align 8
.reloc 102, _Z4herei
.zero 8

.cie: entry_0
.return_address R20
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R20), same_value(R21)

.cie: entry_1
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

# here(int)
.function: _Z4herei
.registers 24
.stack 16
.language 3
.api_version 135
.sparse_mma_mask 0
.externs _Z9elsewherei
.attribute 0x5f, short, 0x101
.vrc_cta_init_count 0
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.original 0x8517894971dc5593
/*0000*/ --:--:-:-:Y:5 IADD R1, R1, -0x10;
L_0:
/*0010*/ --:--:-:-:-:4 STL [R1+0x8], R21;
L_1:
/*0020*/ --:--:-:-:-:4 STL [R1+0x4], R20;
L_2:
/*0030*/ --:--:1:-:-:2 STL [R1], R2;
L_3:
/*0040*/ --:01:-:-:Y:5 MOV R2, R4;
/*0050*/ --:--:-:-:-:1 MOV R4, R2;
/*0060*/ --:--:-:-:-:1 MOV R20, 32@lo(_Z4herei+L_4);
/*0070*/ --:--:-:-:Y:7 MOV R21, 32@hi(_Z4herei+L_4);
/*0080*/ --:--:-:-:-:5 CALL.ABS.NOINC `(_Z9elsewherei);
L_4:
/*0090*/ --:--:-:3:-:1 LDL R20, [R1+0x4];
L_5:
/*00a0*/ --:--:-:1:-:1 S2UR UR6, SR_CgaCtaId;
/*00b0*/ --:--:-:-:-:1 UMOV UR4, `(staging);
/*00c0*/ --:--:-:-:-:1 UMOV UR5, 0x400;
/*00d0*/ --:--:-:3:-:1 LDL R21, [R1+0x8];
L_6:
/*00e0*/ --:--:-:-:-:1 UIADD3 UR4, UPT, UPT, UR4, UR5, URZ;
/*00f0*/ --:--:-:-:-:2 IMAD.SHL.U32 R0, R2, 0x4, RZ;
/*0100*/ --:--:2:3:-:3 LDL R2, [R1];
L_7:
/*0110*/ --:--:-:-:-:1 LOP3.LUT R0, R0, 0xfc, RZ, 0xc0, !PT;
/*0120*/ --:01:-:-:Y:9 ULEA UR4, UR6, UR4, 0x18;
/*0130*/ --:--:-:1:-:1 LDS R3, [R0+UR4];
/*0140*/ --:02:-:-:-:1 IADD R1, R1, 0x10;
L_8:
/*0150*/ --:01:-:-:-:1 IADD R4, R3, R4;
/*0160*/ --:04:-:-:-:6 RET.ABS.NODEC R20 0x0;
L_9:
/*0170*/ --:--:-:-:Y:0 BRA `(L_9);
.frame entry_0, _Z4herei, .end
.cfi at(L_0), def_cfa(R1, 16), at(L_1), offset(R21, 2), at(L_2), offset(R20, 3), at(L_3), offset(R2, 4), at(L_5)
.cfi restore(R20), at(L_6), restore(R21), at(L_7), expression(R2, bregx(R1, -16)), at(L_8), def_cfa(R1, 0)

.kernel: linked
.param 0, ARG_0, c[0x0][0x380], 8
.registers 24
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.vrc_cta_init_count 0
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.original 0x64e6a040828dc3e3
/*0000*/ --:--:-:1:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:2:-:1 S2R R3, SR_TID.X;
/*0020*/ --:--:-:3:-:1 LDCU.64 UR4, c[0x0][0x380];
/*0030*/ --:--:-:4:-:5 LDCU.64 UR36, c[0x0][0x358];
/*0040*/ --:--:-:5:-:1 S2UR UR6, SR_CgaCtaId;
/*0050*/ --:--:-:1:-:1 LDCU UR8, c[0x3][URZ] .reloc(115, factors+0x4);
/*0060*/ --:02:-:-:Y:5 IMAD.WIDE.U32 R16, R3, 0x4, RZ;
/*0070*/ --:04:-:-:Y:6 IADD.64 R18, R16, UR4;
/*0080*/ --:08:-:1:-:1 LDG.E R0, desc[UR36][R18.64];
/*0090*/ --:--:-:-:-:1 UMOV UR4, `(staging);
/*00a0*/ --:--:-:-:-:1 UMOV UR5, 0x400;
/*00b0*/ --:--:-:-:-:1 IMAD.SHL.U32 R3, R3, 0x4, RZ;
/*00c0*/ --:--:-:-:-:1 UIADD3 UR4, UPT, UPT, UR4, UR5, URZ;
/*00d0*/ --:--:-:-:-:2 UMOV UR7, 32@hi(bias);
/*00e0*/ --:--:-:-:-:1 UMOV UR5, 32@lo(bias);
/*00f0*/ --:10:-:-:-:1 ULEA UR4, UR6, UR4, 0x18;
/*0100*/ --:--:-:-:-:1 LOP3.LUT R3, R3, 0xfc, RZ, 0xc0, !PT;
/*0110*/ --:--:-:-:-:1 MOV R4, UR5;
/*0120*/ --:--:-:-:-:1 MOV R5, UR7;
/*0130*/ --:01:-:-:Y:5 IMAD R0, R0, UR8, RZ;
/*0140*/ --:--:1:-:-:1 STS [R3+UR4], R0;
/*0150*/ --:--:-:-:-:6 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0160*/ --:--:1:6:-:1 LDG.E R4, desc[UR36][R4.64];
/*0170*/ --:--:-:-:-:1 UMOV UR38, 16@lo(factors);
L_0:
/*0180*/ --:--:-:-:-:1 MOV R20, 32@lo(linked+L_1);
/*0190*/ --:--:-:-:Y:7 MOV R21, 32@hi(linked+L_1);
/*01a0*/ --:21:-:-:-:5 CALL.ABS.NOINC `(_Z4herei);
L_1:
/*01b0*/ --:--:-:-:-:1 UMOV UR4, 32@lo(hook);
/*01c0*/ --:--:-:-:-:1 UMOV UR5, 32@hi(hook);
/*01d0*/ --:--:-:-:-:1 MOV R2, UR4;
/*01e0*/ --:--:-:-:Y:6 MOV R3, UR5;
/*01f0*/ --:--:-:6:-:1 LDG.E.64 R2, desc[UR36][R2.64];
/*0200*/ --:--:-:-:-:1 LOP3.LUT R0, R16, 0x4, RZ, 0xc0, !PT;
/*0210*/ --:--:-:-:Y:4 MOV R17, R4;
/*0220*/ --:--:-:-:Y:4 IADD R0, R0, UR38;
/*0230*/ --:--:1:2:-:1 LDC R4, c[0x3][R0];
/*0240*/ --:--:-:-:-:1 MOV R20, 32@lo(linked+L_2);
/*0250*/ --:--:-:-:Y:7 MOV R21, 32@hi(linked+L_2);
/*0260*/ --:23:-:-:-:5 CALL.ABS.NOINC R2 .reloc(114, __UFT_OFFSET);
L_2:
/*0270*/ --:--:-:-:Y:5 IADD R17, R17, R4;
/*0280*/ --:--:-:-:-:1 STG.E desc[UR36][R18.64], R17;
L_3:
/*0290*/ --:--:-:-:-:5 EXIT;
L_4:
/*02a0*/ --:--:-:-:Y:0 BRA `(L_4);
.frame entry_1, linked, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_3)

.section: .nv.callgraph
.word 0x00000000, 0xffffffff
.word index(_Z4herei), index(_Z9elsewherei), index(linked), index(_Z4herei)
.word 0x00000000, 0xfffffffe
.word index(_Z4herei), string("#ii")
.word 0x00000000, 0xfffffffd
.word index(linked), string("#ii")
.word 0x00000000, 0xfffffffc

.section: .nv.prototype
.word index(_Z9elsewherei), string("#ii")

.section: .nv_debug.shared
.symbol staging, type=cuda_object, bind=global, other=0x40, value=0x4, size=256
.zero 256

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-1, ".nv.info.%"), .nv.callgraph, .nv.prototype, each(0-1, ".rela.text.%"), .rela.nv.global.init
.sections .rela.debug_frame, .nv.constant3, each(0-1, ".text.%"), .nv.global.init, .nv_debug.shared
.sections each(1, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info
.sections each(0-1, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph, .nv.merc.nv.prototype
.sections each(0-1, ".nv.merc.rela.text.%"), .nv.merc.rela.nv.global.init, .nv.merc.rela.debug_frame
.sections .nv.merc.nv.constant.user, each(0-1, ".nv.capmerc.text.%"), .nv.merc.nv.global.init
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant3, .nv_debug.shared, .nv.global.init
.symbols each(1, ".text.%"), .debug_frame, .nv.callgraph, .nv.prototype, each(0, "%"), __UDT_OFFSET, __UFT_OFFSET
.symbols __UFT_CANONICAL, __UDT_CANONICAL, __UFT, __UDT, __UFT_END, __UDT_END, .nv.reservedSmem.offset0, factors, staging
.symbols hook, bias, .nv.reservedSmem.cap, _Z9elsewherei, each(1, "%", ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-1, ".nv.info.%"), .nv.callgraph, .nv.prototype, each(0-1, ".rela.text.%"), .rela.nv.global.init
.section_strings .rela.debug_frame, .nv.constant3, each(0-1, ".text.%"), .nv.global.init, .nv_debug.shared
.section_strings each(1, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info
.section_strings each(0-1, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph, .nv.merc.nv.prototype
.section_strings each(0-1, ".nv.merc.rela.text.%"), .nv.merc.rela.nv.global.init, .nv.merc.rela.debug_frame
.section_strings .nv.merc.nv.constant.user, each(0-1, ".nv.capmerc.text.%"), .nv.merc.nv.global.init, 36
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant3, .nv_debug.shared, .nv.global.init
.symbol_strings each(1, ".text.%"), .debug_frame, .nv.callgraph, .nv.prototype, each(0, "%"), __UDT_OFFSET, __UFT_OFFSET
.symbol_strings __UFT_CANONICAL, __UDT_CANONICAL, __UFT, __UDT, __UFT_END, __UDT_END, .nv.reservedSmem.offset0, factors
.symbol_strings staging, hook, bias, .nv.reservedSmem.cap, _Z9elsewherei, each(1, "%", ".nv.constant0.%")
.symbol_strings .nv.constant.user, "#ii"
.records each(1-0, "registers %", "max_stack %", "stack %")
.attributes each(0), language, api_version, sparse_mma_mask, externs, 0x5f, vrc_cta_init_count, sw_war, nvsal_sw_war, preexit_used
.attributes each(1), language, api_version, param, sparse_mma_mask, max_registers, barriers, 0x5f, vrc_cta_init_count, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.gap "section headers", 0
.set "file header", phentsize, 0x38, 0x0

# A second copy of the code, in a form that no tool describes.
.mercury 0xb4f75cd35f19dda6, 0x1c6acb9b3b18e59e
.mercury_section .nv.merc.symtab, 0x70000085, 0x10000000, 0x2, 0xb, 0x8, 0x18
.hex "000000000000000000000000000000000000000000000000010000000300050000000000000000000000000000000000"
.hex "110000000300060000000000000000000000000000000000210000000300230000000000000000000000000000000000"
.hex "6a01000003002200000000000000000000000000000000003e0000000300150000000000000000000000000000000000"
.hex "4f00000003002500000000000000000000000000000000005f0000000300240000000000000000000000000000000000"
.hex "6c00000003001800000000000000000000000000000000007900000003001c0000000000000000000000000000000000"
.hex "8700000003001d0000000000000000000000000000000000950000001200230000000000000000004002000000000000"
.hex "9e0000002100000000000000000000000800000000000000ab0000002100000000000000000000000800000000000000"
.hex "b80000002100000000000000000000000800000000000000c80000002100000000000000000000000800000000000000"
.hex "d80000002100000000000000000000000800000000000000de0000002100000000000000000000000800000000000000"
.hex "e40000002100000000000000000000000800000000000000ee0000002100000000000000000000000800000000000000"
.hex "f80000002100000000000000000000000400000000000000110100001d80220000000000000000000800000000000000"
.hex "190100001d40150004000000000000000001000000000000210100001d20250000000000000000000800000000000000"
.hex "260100001d200000000000000000000004000000000000002b0100002100000000000000000000000400000000000000"
.hex "4001000012000000000000000000000000000000000000004e0100001210240000000000000000008003000000000000"
.mercury_section .nv.merc.debug_frame, 0x1, 0x10000000, 0x0, 0x0, 0x1, 0x0
.hex "ffffffff2c00000000000000ffffffffffffffff0300017c948080280c818080280008ff818028088180802808948080"
.hex "2808958080280000ffffffff740000000000000000000000000000000000000000000000400200000000000004200000"
.hex "000c81808028100420000000059580802802042000000005948080280304200000000582808028040480000000069480"
.hex "802804500000000695808028045000000010828080280692818080287004700000000c8180802800ffffffff24000000"
.hex "00000000ffffffffffffffff0300017cffffffff0f0c818080280008ff8180280881808028000000ffffffff34000000"
.hex "00000000000000000000000000000000000000008003000000000000041000000004f00100000c818080280004700100"
.hex "0000000000000000"
.mercury_section .nv.merc.nv.info, 0x70000083, 0x10000000, 0x17, 0x0, 0x4, 0x0
.hex "042f08001b00000018000000042308001b00000000000000041108001b00000000000000042f08000b00000018000000"
.hex "042308000b00000000000000041108000b00000010000000"
.mercury_section .nv.merc.nv.info._Z4herei, 0x70000083, 0x10000040, 0x17, 0x23, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5270b0617ee39e0a8288708c6"
.hex "70b6d00003500000040f04001a000000035f0101024a0000"
.mercury_section .nv.merc.nv.info.linked, 0x70000083, 0x10000040, 0x17, 0x24, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5270b0617ee39e0a8288708c6"
.hex "70b6d00004170c00000000000000000000f0210003500000031bff00024c0100035f0101024a0000041c040070030000"
.mercury_section .nv.merc.nv.callgraph, 0x7000008a, 0x10000000, 0x17, 0x0, 0x4, 0x8
.hex "00000000ffffffff0b0000001a0000001b0000000b00000000000000feffffff0b0000007c01000000000000fdffffff"
.hex "1b0000007c01000000000000fcffffff"
.mercury_section .nv.merc.nv.prototype, 0x7000008b, 0x10000000, 0x17, 0x0, 0x4, 0x8
.hex "1a0000007c010000"
.mercury_section .nv.merc.rela.text._Z4herei, 0x70000082, 0x10000040, 0x17, 0x23, 0x8, 0x18
.hex "2c01000000000000030001001900000000000000000000001c0100000000000003000100160000000000000000000000"
.hex "d800000000000000020001001a0000000000000000000000bc00000000000000290001000b000000e000000000000000"
.hex "ac00000000000000280001000b000000e000000000000000"
.mercury_section .nv.merc.rela.text.linked, 0x70000082, 0x10000040, 0x17, 0x24, 0x8, 0x18
.hex "3803000000000000020001000d00000000000000000000001c03000000000000290001001b0000004003000000000000"
.hex "0c03000000000000280001001b00000040030000000000005c0200000000000006000100170000000000000000000000"
.hex "4c02000000000000050001001700000000000000000000003802000000000000020001000b0000000000000000000000"
.hex "1c02000000000000290001001b00000040020000000000000c02000000000000280001001b0000004002000000000000"
.hex "fc01000000000000040001001500000000000000000000003c0100000000000005000100180000000000000000000000"
.hex "2c0100000000000006000100180000000000000000000000ec0000000000000003000100190000000000000000000000"
.hex "dc00000000000000030001001600000000000000000000007c0000000000000003000100150000000400000000000000"
.mercury_section .nv.merc.rela.nv.global.init, 0x70000082, 0x10000040, 0x17, 0x25, 0x8, 0x18
.hex "0000000000000000320001000b0000000000000000000000"
.mercury_section .nv.merc.rela.debug_frame, 0x70000082, 0x10000040, 0x17, 0x18, 0x8, 0x18
.hex "04010000000000000e0001001b0000000000000000000000fc000000000000003d0001001b0000000000000000000000"
.hex "f4000000000000000200010008000000b80000000000000054000000000000000e0001000b0000000000000000000000"
.hex "4c000000000000003d0001000b0000000000000000000000440000000000000002000100080000000000000000000000"
.mercury_section .nv.merc.nv.constant.user, 0x7000007c, 0x10000002, 0x0, 0x0, 0x4, 0x0
.alias .nv.constant3
.mercury_section .nv.capmerc.text._Z4herei, 0x70000016, 0x10000000, 0x17, 0xb, 0x10, 0x0
.hex "12000000010000c018000000f0d80e00420c420602382006f8004101000040000a004005000000000000000000000000"
.hex "0800000002382006f8004101000040000a0000050000000000000000000000000400000002382006f800410100004000"
.hex "0a00800000000000000000000000000000000000420a020e02222806f80041010000010540000a000000000000000000"
.hex "0000000004000000010b060afa000400000081012c02000002222806f80041010000410540000a000000000000000000"
.hex "000000000800000002222806f80041010000810040000a0000000000000000000000000000000000420c4206410c4004"
.hex "4233000ed004"
.mercury_section .nv.capmerc.text.linked, 0x70000016, 0x10000000, 0x17, 0x1b, 0x10, 0x0
.hex "13000000010000c02b00000040ffdffb73020000010b040af80004000000410000040000010b040af80004000000c100"
.hex "0102000002220806fa005200000003014000020000000000000000000000000000000000010b0e0afa00050000000309"
.hex "39040000010b060afa000400000081012c02000002220806fa0042000000010242000200000000000000000000000000"
.hex "00000000410c540401475a16f80004000000000001000000420a020e410c440402220c06f80042000000010142000000"
.hex "000a0000000000000000000000000000410c400402380e32f80040110000000082040a00000209400400000000000000"
.hex "000000005007"
.mercury_section .nv.merc.nv.global.init, 0x70000008, 0x10000003, 0x0, 0x0, 0x8, 0x0
.alias .nv.global.init
