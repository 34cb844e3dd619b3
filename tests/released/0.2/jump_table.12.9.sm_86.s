.compute_50
.sm_86
.abi 7
.toolkit 129
.origin jump_table, 0x484fb3e9460003ad

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: jump_table
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 4
.registers 10
.api_version 129
.sw2861232_war
.max_registers 255
.crs_stack_size 0
.original 0x0ebb7af888ff6167
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R6, SR_TID.X;
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, 0x4;
/*0030*/ --:--:-:-:Y:3 ULDC.64 UR6, c[0x0][0x118];
/*0040*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R6, R3, c[0x0][0x160];
/*0050*/ 06:--:-:3:-:1 LDG.E R0, [R2.64];
/*0060*/ --:--:-:-:-:1 BSSY B0, `(L_8);
/*0070*/ --:04:-:-:Y:4 LOP3.LUT R4, R0, 0x7, RZ, 0xc0, !PT;
/*0080*/ --:--:-:-:Y:4 SHF.L.U32 R7, R4, 0x2, RZ;
/*0090*/ --:--:-:1:-:2 LDC R4, c[0x2][R7];
/*00a0*/ --:01:-:-:Y:4 SHF.R.S32.HI R5, RZ, 0x1f, R4;
/*00b0*/ --:--:-:-:-:5 BRX R4 `(jump_table) .targets(L_1, L_2, L_3, L_4, L_5, L_2, L_6, L_1);
L_1:
/*00c0*/ --:--:-:-:-:1 IADD3 R5, R0, 0x11, RZ;
/*00d0*/ --:--:-:-:-:5 BRA `(L_7);
L_2:
/*00e0*/ --:--:-:-:-:1 IMAD R5, R0, R0, RZ;
/*00f0*/ --:--:-:-:-:5 BRA `(L_7);
L_3:
/*0100*/ --:--:-:-:-:1 LOP3.LUT R5, R0, 0x5555, RZ, 0x3c, !PT;
/*0110*/ --:--:-:-:-:5 BRA `(L_7);
L_4:
/*0120*/ --:--:1:2:-:1 POPC R5, R0;
/*0130*/ --:--:-:-:-:5 BRA `(L_7);
L_5:
/*0140*/ --:--:1:2:-:1 BREV R5, R0;
/*0150*/ --:--:-:-:-:5 BRA `(L_7);
L_6:
/*0160*/ --:--:-:1:-:2 FLO.U32 R0, R0;
/*0170*/ --:01:-:-:Y:6 IADD3 R5, -R0, 0x1f, RZ;
L_7:
/*0180*/ --:--:-:-:-:5 BSYNC B0;
L_8:
/*0190*/ --:--:-:-:-:2 ULDC UR4, c[0x0][0x168];
/*01a0*/ --:--:-:-:Y:4 ULOP3.LUT UR4, UR4, 0x3, URZ, 0xc0, !UPT;
/*01b0*/ --:--:-:-:Y:c USHF.L.U32 UR4, UR4, 0x2, URZ;
/*01c0*/ --:--:-:-:-:2 ULDC UR4, c[0x2][UR4+0x20];
/*01d0*/ --:--:-:-:Y:a USHF.R.S32.HI UR5, URZ, 0x1f, UR4;
/*01e0*/ --:--:-:-:-:5 BRXU UR4 `(jump_table) .targets(L_9, L_10, L_11, L_12);
L_9:
/*01f0*/ --:02:-:-:-:1 IMAD.IADD R5, R6, 0x1, R5;
/*0200*/ --:--:-:-:-:5 BRA `(L_13);
L_10:
/*0210*/ --:02:-:-:-:1 IADD3 R5, -R6, R5, RZ;
/*0220*/ --:--:-:-:-:5 BRA `(L_13);
L_11:
/*0230*/ --:02:-:-:-:1 IMAD R5, R6, R5, RZ;
/*0240*/ --:--:-:-:-:5 BRA `(L_13);
L_12:
/*0250*/ --:02:-:-:Y:5 LOP3.LUT R5, RZ, R5, RZ, 0x33, !PT;
L_13:
/*0260*/ 06:--:-:-:-:1 STG.E [R2.64], R5;
L_14:
/*0270*/ --:--:-:-:-:5 EXIT;
L_15:
/*0280*/ --:--:-:-:Y:0 BRA `(L_15);
.frame entry_0, jump_table, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_14)

.constant2: jump_table
.word L_1, L_2, L_3, L_4, L_5, L_2, L_6, L_1, L_9, L_10, L_11, L_12

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections .rel.debug_frame, each(0, ".nv.constant2.%", ".nv.constant0.%", ".text.%")
.symbols each(0, ".text.%", ".nv.constant2.%", ".nv.constant0.%"), .debug_frame, .nv.callgraph, .nv.rel.action
.symbols each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant2.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant2.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings each(0, "%")
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, exit, targets, crs_stack_size
