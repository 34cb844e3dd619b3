.compute_50
.sm_86
.abi 7
.toolkit 129

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.cie: entry_1
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R6)
.cfi val_expression(0x5000100, function, bregx(R6, 0), plus)

.cie: entry_2
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R9), same_value(R8)
.cfi val_expression(0x5000100, function, bregx(R8, 0), plus)

.cie: entry_3
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R9)
.cfi val_expression(0x5000100, function, bregx(R9, 0), plus)

.kernel: single
.param 0, ARG_0, c[0x0][0x160], 8
.registers 10
.api_version 129
.sw2861232_war
.max_registers 255
.crs_stack_size 0
.original 0x58ebaccc28fe4b17
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R2, SR_TID.X;
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, 0x4;
/*0030*/ --:--:-:-:Y:3 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R2, R3, c[0x0][0x160];
/*0050*/ 04:--:1:6:-:2 LDG.E R0, [R2.64];
L_1:
/*0060*/ --:--:-:-:-:2 MOV R6, `(L_2);
/*0070*/ --:21:-:-:-:5 CALL.REL.NOINC `($single$_Z3mixii);
L_2:
/*0080*/ 04:--:-:-:-:1 STG.E [R2.64], R7;
L_3:
/*0090*/ --:--:-:-:-:5 EXIT;

.subroutine $single$_Z3mixii
/*00a0*/ --:--:-:-:-:2 LOP3.LUT R4, R0, 0x5, RZ, 0x3c, !PT;
/*00b0*/ --:--:-:-:Y:5 SHF.R.S32.HI R5, RZ, 0x3, R0;
/*00c0*/ --:--:-:-:-:1 IMAD R7, R4, 0x1f, R5;
/*00d0*/ --:--:-:-:-:2 MOV R4, R6;
L_4:
/*00e0*/ --:--:-:-:Y:4 MOV R5, 0x0;
/*00f0*/ --:--:-:-:-:5 RET.REL.NODEC R4 `(single);
L_5:
/*0100*/ --:--:-:-:Y:0 BRA `(L_5);
.frame entry_0, single, $single$_Z3mixii
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_3)
.frame entry_1, $single$_Z3mixii, .end
.cfi at(L_4), register(R6, R4)

.kernel: nested
.param 0, ARG_0, c[0x0][0x160], 8
.registers 14
.api_version 129
.sw2861232_war
.max_registers 255
.crs_stack_size 0
.original 0x94ebcaba133f6ef5
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R7, SR_TID.X;
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, 0x4;
/*0030*/ --:--:-:-:Y:3 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R7, R2, c[0x0][0x160];
/*0050*/ 04:--:1:6:-:1 LDG.E R0, [R2.64];
/*0060*/ --:--:-:-:Y:3 MOV R9, `(L_2);
L_1:
/*0070*/ --:21:-:-:-:5 CALL.REL.NOINC `($nested$_Z5twicei);
L_2:
/*0080*/ --:--:-:-:-:1 MOV R5, R7;
/*0090*/ --:--:-:-:-:1 UMOV UR6, 0x9;
/*00a0*/ --:--:-:-:-:2 MOV R8, `(L_3);
/*00b0*/ --:--:-:-:-:5 CALL.REL.NOINC `($nested$_Z3mixii);
L_3:
/*00c0*/ --:--:-:-:Y:5 IMAD.IADD R5, R0, 0x1, R11;
/*00d0*/ 04:--:-:-:-:1 STG.E [R2.64], R5;
L_4:
/*00e0*/ --:--:-:-:-:5 EXIT;

.subroutine $nested$_Z3mixii
/*00f0*/ --:--:-:-:-:2 LOP3.LUT R4, R5, UR6, RZ, 0x3c, !PT;
/*0100*/ --:--:-:-:Y:5 SHF.R.S32.HI R5, RZ, 0x3, R5;
/*0110*/ --:--:-:-:-:1 IMAD R11, R4, 0x1f, R5;
/*0120*/ --:--:-:-:-:1 MOV R5, 0x0;
/*0130*/ --:--:-:-:Y:4 IMAD.MOV.U32 R4, RZ, RZ, R8;
L_5:
/*0140*/ --:--:-:-:-:5 RET.REL.NODEC R4 `(nested);

.subroutine $nested$_Z5twicei
/*0150*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, R0;
/*0160*/ --:--:-:-:-:1 MOV R8, `(L_6);
/*0170*/ --:--:-:-:-:2 UMOV UR6, 0x1;
/*0180*/ --:--:-:-:-:5 CALL.REL.NOINC `($nested$_Z3mixii);
L_6:
/*0190*/ --:--:-:-:-:1 MOV R6, R11;
/*01a0*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, R0;
/*01b0*/ --:--:-:-:-:1 MOV R8, `(L_7);
/*01c0*/ --:--:-:-:-:2 UMOV UR6, 0x2;
/*01d0*/ --:--:-:-:-:5 CALL.REL.NOINC `($nested$_Z3mixii);
L_7:
/*01e0*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, R9;
L_8:
/*01f0*/ --:--:-:-:-:2 MOV R5, 0x0;
/*0200*/ --:--:-:-:-:2 IADD3 R0, R11, R6, RZ;
/*0210*/ --:--:-:-:-:5 RET.REL.NODEC R4 `(nested);
L_9:
/*0220*/ --:--:-:-:Y:0 BRA `(L_9);
.frame entry_0, nested, $nested$_Z3mixii
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_4)
.frame entry_2, $nested$_Z3mixii, $nested$_Z5twicei
.cfi at(L_5), register(R8, R4)
.frame entry_3, $nested$_Z5twicei, .end
.cfi at(L_8), register(R9, R4)

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0-1, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections .rel.debug_frame, each(0-1, ".nv.constant0.%"), each(0-1, ".text.%")
.symbols each(0, ".text.%", "$%$_Z3mixii", ".nv.constant0.%")
.symbols each(1, ".text.%", "$%$_Z3mixii", "$%$_Z5twicei", ".nv.constant0.%"), .debug_frame, .nv.callgraph
.symbols .nv.rel.action, each(0-1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", "$%$_Z3mixii", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", "$%$_Z3mixii", "$%$_Z5twicei", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings each(0-1, "%")
.records each(1, "registers %", "stack $%$_Z5twicei", "stack $%$_Z3mixii", "stack %")
.records each(0, "registers %", "stack $%$_Z3mixii", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0-1), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, exit, crs_stack_size
