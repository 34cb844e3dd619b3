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
.origin lookup, 0x9f841ec7d77d9a9d
.origin weights, 0x6ce28709b76441d6
.origin counter_address, 0xcc63c2821f250aaf
.origin .nv.constant4, 0x8cf806bc74b5c2bb
.origin third, 0x01da6f0b6475bdde
.origin table, 0x43e8611eccae57ea
.origin .nv.shared.reserved.0, 0x685c024b878714a7
.origin counter, 0x94956d7480b8e5ae
.symbol .nv.reservedSmem.offset0, bind=weak, value=0x40, size=4

.constant: weights
.align 8
.offset 0x0
.word 0x00000003, 0x00000005, 0x00000007, 0x0000000b

.constant: counter_address
.align 8
.offset 0x10
.quad generic(counter)

.global: table
.align 8
.word 0x0000000a, 0x00000014, 0x0000001e, 0x00000028

.global: third
.align 8
.quad generic(table+0x8)

.global: counter
.align 4
.zero 4

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: lookup
.param 0, ARG_0, c[0x0][0x380], 8
.registers 15
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.vrc_cta_init_count 0
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.original 0x424a584633853dc1
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:1:-:7 LDCU.64 UR4, c[0x0][0x358];
/*0020*/ --:--:-:1:-:1 LDC.64 R4, c[0x4][0x10];
/*0030*/ --:--:-:2:-:1 S2R R11, SR_TID.X;
/*0040*/ --:--:-:3:-:1 LDCU.64 UR6, c[0x4][0x8];
/*0050*/ --:--:-:-:Y:5 HFMA2 R3, -RZ, RZ, 0, 0;
/*0060*/ --:--:-:4:-:8 LDC.64 R6, c[counter_address];
/*0070*/ --:--:-:5:-:1 LDC.64 R8, c[0x0][0x380];
/*0080*/ --:01:-:6:-:4 LDG.E.64 R4, desc[UR4][R4.64];
/*0090*/ --:08:-:4:-:1 LDG.E R7, desc[UR4][R6.64];
/*00a0*/ --:02:-:-:Y:5 IMAD.SHL.U32 R0, R11, 0x4, RZ;
/*00b0*/ --:--:-:-:Y:5 LOP3.LUT R12, R0, 0xc, RZ, 0xc0, !PT;
/*00c0*/ --:--:-:-:Y:5 MOV R2, R12;
/*00d0*/ --:04:-:-:Y:7 IADD.64 R2, R2, UR6;
/*00e0*/ --:--:-:3:-:1 LDG.E R3, desc[UR4][R2.64];
/*00f0*/ --:--:-:3:-:3 LDC R0, c[0x3][R12];
/*0100*/ --:20:-:3:-:1 LDG.E R10, desc[UR4][R4.64];
/*0110*/ --:10:-:-:Y:4 IMAD.WIDE.U32 R8, R11, 0x4, R8;
/*0120*/ --:04:-:-:Y:5 IMAD R0, R0, R3, R10;
/*0130*/ --:08:-:-:Y:5 IADD R11, R0, R7;
/*0140*/ --:--:-:-:-:1 STG.E desc[UR4][R8.64], R11;
L_0:
/*0150*/ --:--:-:-:-:5 EXIT;
L_1:
/*0160*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, lookup, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.section: .nv.constant4
.align 8
.quad counter
.quad table
.quad third

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0, value=0x40
.zero 64

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0, ".nv.info.%"), .nv.callgraph, .rela.nv.constant4, .rela.nv.constant3, .rela.nv.global.init
.sections .rela.debug_frame, .nv.constant3, .nv.constant4, each(0, ".text.%"), .nv.global.init, .nv.shared.reserved.0
.sections .nv.global, each(0, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info
.sections each(0, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph, .nv.merc.rela.nv.constant.pic
.sections .nv.merc.rela.nv.constant.user, .nv.merc.rela.nv.global.init, .nv.merc.rela.debug_frame
.sections .nv.merc.nv.constant.user, .nv.merc.nv.constant.pic, each(0, ".nv.capmerc.text.%"), .nv.merc.nv.global.init
.sections .nv.merc.nv.shared.reserved.0
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant3, weights, .nv.global, counter, .nv.constant4
.symbols .nv.global.init, table, third, counter_address, .debug_frame, .nv.callgraph, each(0, "%")
.symbols .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(0, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0, ".nv.info.%"), .nv.callgraph, .rela.nv.constant4, .rela.nv.constant3, .rela.nv.global.init
.section_strings .rela.debug_frame, .nv.constant3, .nv.constant4, each(0, ".text.%"), .nv.global.init
.section_strings .nv.shared.reserved.0, .nv.global, each(0, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame
.section_strings .nv.merc.nv.info, each(0, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph, .nv.merc.rela.nv.constant.pic
.section_strings .nv.merc.rela.nv.constant.user, .nv.merc.rela.nv.global.init, .nv.merc.rela.debug_frame
.section_strings .nv.merc.nv.constant.user, .nv.merc.nv.constant.pic, each(0, ".nv.capmerc.text.%")
.section_strings .nv.merc.nv.global.init, .nv.merc.nv.shared.reserved.0, 36
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant3, weights, .nv.global, counter
.symbol_strings .nv.constant4, .nv.global.init, table, third, counter_address, .debug_frame, .nv.callgraph, each(0, "%")
.symbol_strings .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(0, ".nv.constant0.%"), .nv.constant.user
.symbol_strings .nv.constant.pic
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, vrc_cta_init_count, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.gap "section headers", 0

# A second copy of the code, in a form that no tool describes.
.mercury 0xda6f431643f980d4, 0x6db98d92e1a8e990
.mercury_section .nv.merc.symtab, 0x70000085, 0x10000000, 0x2, 0xf, 0x8, 0x18
.hex "000000000000000000000000000000000000000000000000010000000300050000000000000000000000000000000000"
.hex "110000000300060000000000000000000000000000000000210000000300210000000000000000000000000000000000"
.hex "0201000003001f00000000000000000000000000000000003c0000000d801f0000000000000000001000000000000000"
.hex "4400000003001400000000000000000000000000000000004f0000000d20140000000000000000000400000000000000"
.hex "140100000300200000000000000000000000000000000000650000000300220000000000000000000000000000000000"
.hex "750000000d202200080000000000000010000000000000007b0000000d20220000000000000000000800000000000000"
.hex "810000000d801f0010000000000000000800000000000000910000000300170000000000000000000000000000000000"
.hex "9e00000003001a0000000000000000000000000000000000ac0000001210210000000000000000004002000000000000"
.hex "b30000002100000000000000000000000400000000000000cc00000020a0230000000000000000000000000000000000"
.mercury_section .nv.merc.debug_frame, 0x1, 0x10000000, 0x0, 0x0, 0x1, 0x0
.hex "ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c818080280008ff8180280881808028000000"
.hex "ffffffff3400000000000000000000000000000000000000000000004002000000000000041000000004300200000c81"
.hex "8080280004f0ffffff00000000000000"
.mercury_section .nv.merc.nv.info, 0x70000083, 0x10000000, 0x16, 0x0, 0x4, 0x0
.hex "042f08000f0000000f000000041108000f00000000000000041208000f00000000000000"
.mercury_section .nv.merc.nv.info.lookup, 0x70000083, 0x10000040, 0x16, 0x21, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5272c2130c91ec78f0f0c496c"
.hex "0a2f000004170c00000000000000000000f0210003500000031bff00035f0101024a0000041c040030020000"
.mercury_section .nv.merc.nv.callgraph, 0x7000008a, 0x10000000, 0x16, 0x0, 0x4, 0x8
.hex "00000000ffffffff00000000feffffff00000000fdffffff00000000fcffffff"
.mercury_section .nv.merc.rela.nv.constant.pic, 0x70000082, 0x10000040, 0x16, 0x20, 0x8, 0x18
.hex "1000000000000000020001000b00000000000000000000000800000000000000020001000a0000000000000000000000"
.hex "000000000000000002000100070000000000000000000000"
.mercury_section .nv.merc.rela.nv.constant.user, 0x70000082, 0x10000040, 0x16, 0x1f, 0x8, 0x18
.hex "100000000000000001000100070000000000000000000000"
.mercury_section .nv.merc.rela.nv.global.init, 0x70000082, 0x10000040, 0x16, 0x22, 0x8, 0x18
.hex "0000000000000000010001000a0000000800000000000000"
.mercury_section .nv.merc.rela.debug_frame, 0x70000082, 0x10000040, 0x16, 0x17, 0x8, 0x18
.hex "44000000000000003d0001000f0000000000000000000000"
.mercury_section .nv.merc.nv.constant.user, 0x7000007c, 0x10000002, 0x0, 0x0, 0x8, 0x0
.alias .nv.constant3
.mercury_section .nv.merc.nv.constant.pic, 0x7000007d, 0x10000002, 0x0, 0x0, 0x8, 0x0
.alias .nv.constant4
.mercury_section .nv.capmerc.text.lookup, 0x70000016, 0x10000000, 0x16, 0xf, 0x10, 0x0
.hex "11000000010000c017000000205f2700010b040af80004000000410000040000010b0e0afa0005000000030139040000"
.hex "02220e06f8005200000003014700020000000000000000000000000010000000010b040af80004000000c10201020000"
.hex "02220806fa00520000008301470002000000000000000000000000000800000002220e06f80052000000830142000200"
.hex "0000000000000000000000001000000002220e06f8005200000003024000020000000000000000000000000000000000"
.hex "410c540402220c06f80042000000010042000003000a0000000000000000000000000000410c400402380e32f8004011"
.hex "0000000002020a00000201c00200000000000000000000005005"
.mercury_section .nv.merc.nv.global.init, 0x70000008, 0x10000003, 0x0, 0x0, 0x8, 0x0
.alias .nv.global.init
.mercury_section .nv.merc.nv.shared.reserved.0, 0x70000015, 0x10000003, 0x0, 0x0, 0x1, 0x0
