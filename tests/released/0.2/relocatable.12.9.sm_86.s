.compute_50
.sm_86
.abi 7
.toolkit 129
.relocatable
.symbol _param, type=cuda_object, other=0x81, section=.nv.constant0.linked, value=0x160, size=8
.symbol bias, type=cuda_object, bind=global, other=0x20, size=4
.extern _Z9elsewherei

.constant: factors
.align 4
.word 0x00000002, 0x00000003

.global: hook
.align 8
.quad _Z4herei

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
.api_version 129
.sw2861232_war
.externs _Z9elsewherei
.original 0x9795597d455f3f15
/*0000*/ --:--:-:-:Y:5 IADD3 R1, R1, -0x10, RZ;
L_0:
/*0010*/ --:--:-:-:-:4 STL [R1+0x8], R21;
L_1:
/*0020*/ --:--:-:-:-:4 STL [R1+0x4], R20;
L_2:
/*0030*/ --:--:1:-:-:2 STL [R1], R2;
L_3:
/*0040*/ --:01:-:-:Y:4 MOV R2, R4;
/*0050*/ --:--:-:-:Y:3 MOV R4, R2;
/*0060*/ --:--:-:-:-:2 MOV R20, 32@lo(_Z4herei+L_4);
/*0070*/ --:--:-:-:Y:4 MOV R21, 32@hi(_Z4herei+L_4);
/*0080*/ --:--:-:-:-:5 CALL.ABS.NOINC `(_Z9elsewherei);
L_4:
/*0090*/ --:--:1:3:-:1 LDL R20, [R1+0x4];
L_5:
/*00a0*/ --:--:-:-:Y:3 IMAD.SHL.U32 R0, R2, 0x4, RZ;
/*00b0*/ --:--:1:3:-:2 LDL R21, [R1+0x8];
L_6:
/*00c0*/ --:--:-:-:-:2 LOP3.LUT R0, R0, 0xfc, RZ, 0xc0, !PT;
/*00d0*/ --:--:1:3:-:4 LDL R2, [R1];
L_7:
/*00e0*/ --:--:-:2:-:1 LDS R3, [R0+`(staging)];
/*00f0*/ --:01:-:-:-:1 IADD3 R1, R1, 0x10, RZ;
L_8:
/*0100*/ --:02:-:-:-:1 IMAD.IADD R4, R3, 0x1, R4;
/*0110*/ --:04:-:-:-:6 RET.ABS.NODEC R20 0x0;
L_9:
/*0120*/ --:--:-:-:Y:0 BRA `(L_9);
.frame entry_0, _Z4herei, .end
.cfi at(L_0), def_cfa(R1, 16), at(L_1), offset(R21, 2), at(L_2), offset(R20, 3), at(L_3), offset(R2, 4), at(L_5)
.cfi restore(R20), at(L_6), restore(R21), at(L_7), expression(R2, bregx(R1, -16)), at(L_8), def_cfa(R1, 0)

.kernel: linked
.param 0, ARG_0, c[0x0][0x160], 8
.registers 24
.api_version 129
.sw2861232_war
.max_registers 255
.original 0x46b480e24aa44830
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R3, SR_TID.X;
/*0020*/ --:--:-:-:-:1 ULDC.64 UR36, c[0x0][0x118];
/*0030*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R16, R3, 0x4, RZ;
/*0040*/ --:--:-:-:Y:4 IADD3 R18, P0, R16, c[0x0][0x160], RZ;
/*0050*/ --:--:-:-:Y:5 IADD3.X R19, R17, c[0x0][0x164], RZ, P0, !PT;
/*0060*/ 24:--:-:3:-:1 LDG.E R0, [R18.64];
/*0070*/ --:--:-:-:-:1 IMAD.SHL.U32 R3, R3, 0x4, RZ;
/*0080*/ --:--:-:-:-:2 UMOV UR4, 32@lo(bias);
/*0090*/ --:--:-:-:-:1 UMOV UR5, 32@hi(bias);
/*00a0*/ --:--:-:-:-:1 MOV R4, UR4;
/*00b0*/ --:--:-:-:-:1 IMAD.U32 R5, RZ, RZ, UR5;
/*00c0*/ --:--:-:-:-:1 LOP3.LUT R3, R3, 0xfc, RZ, 0xc0, !PT;
/*00d0*/ --:04:-:-:Y:5 IMAD R0, R0, c[`(factors+0x4)], RZ;
/*00e0*/ --:--:1:-:-:4 STS [R3+`(staging)], R0;
/*00f0*/ --:--:-:-:-:6 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0100*/ 24:--:1:6:-:1 LDG.E R4, [R4.64];
/*0110*/ --:--:-:-:Y:3 UMOV UR38, 16@lo(factors);
L_1:
/*0120*/ --:--:-:-:-:2 MOV R20, 32@lo(linked+L_2);
/*0130*/ --:--:-:-:Y:4 MOV R21, 32@hi(linked+L_2);
/*0140*/ --:21:-:-:-:5 CALL.ABS.NOINC `(_Z4herei);
L_2:
/*0150*/ --:--:-:-:-:2 UMOV UR4, 32@lo(hook);
/*0160*/ --:--:-:-:-:1 UMOV UR5, 32@hi(hook);
/*0170*/ --:--:-:-:-:1 IMAD.U32 R2, RZ, RZ, UR4;
/*0180*/ --:--:-:-:Y:6 MOV R3, UR5;
/*0190*/ 24:--:-:6:-:1 LDG.E.64 R2, [R2.64];
/*01a0*/ --:--:-:-:-:1 LOP3.LUT R0, R16, 0x4, RZ, 0xc0, !PT;
/*01b0*/ --:--:-:-:Y:3 IMAD.MOV.U32 R17, RZ, RZ, R4;
/*01c0*/ --:--:-:-:Y:4 IADD3 R0, R0, UR38, RZ;
/*01d0*/ --:--:1:2:-:3 LDC R4, c[0x3][R0];
/*01e0*/ --:--:-:-:-:2 MOV R20, 32@lo(linked+L_3);
/*01f0*/ --:--:-:-:Y:4 MOV R21, 32@hi(linked+L_3);
/*0200*/ --:23:-:-:-:5 CALL.ABS.NOINC R2;
L_3:
/*0210*/ --:--:-:-:Y:5 IADD3 R17, R17, R4, RZ;
/*0220*/ 24:--:-:-:-:1 STG.E [R18.64], R17;
L_4:
/*0230*/ --:--:-:-:-:5 EXIT;
L_5:
/*0240*/ --:--:-:-:Y:0 BRA `(L_5);
.frame entry_1, linked, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_4)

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
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0-1, ".nv.info.%"), .nv.callgraph, .nv.prototype
.sections each(0, ".rela.text.%", ".rel.text.%"), each(1, ".rel.text.%", ".rela.text.%"), .rel.nv.global.init
.sections .rel.debug_frame, .rela.debug_frame, .nv.constant3, each(1, ".nv.constant0.%"), each(0-1, ".text.%")
.sections .nv.global.init, .nv_debug.shared
.symbols each(0, ".text.%"), .nv.constant3, .nv_debug.shared, .nv.global.init, each(1, ".text.%", ".nv.constant0.%")
.symbols _param, .debug_frame, .nv.callgraph, .nv.prototype, each(0, "%"), factors, staging, hook, bias, _Z9elsewherei
.symbols each(1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%"), .nv.constant3
.section_strings .nv_debug.shared, .nv.global.init, each(0, ".nv.info.%", ".rela.text.%", ".rel.text.%")
.section_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rel.text.%", ".rela.text.%", ".nv.constant0.%")
.section_strings .debug_frame, .rel.nv.global.init, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype
.symbol_strings "#ii", .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%"), .nv.constant3
.symbol_strings .nv_debug.shared, .nv.global.init, each(0, ".nv.info.%", ".rela.text.%", ".rel.text.%")
.symbol_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rel.text.%", ".rela.text.%", ".nv.constant0.%")
.symbol_strings _param, .debug_frame, .rel.nv.global.init, .rel.debug_frame, .rela.debug_frame, .nv.callgraph
.symbol_strings .nv.prototype, each(0, "%"), factors, staging, hook, bias, _Z9elsewherei, each(1, "%")
.records each(1-0, "registers %", "max_stack %", "stack %")
.attributes each(0), api_version, sw2861232_war, externs
.attributes each(1), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, exit
