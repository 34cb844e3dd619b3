.compute_50
.sm_90
.abi 7
.toolkit 118
.origin jump_table, 0xbfb4a56663faaaac

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: jump_table
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 4
.registers 10
.api_version 118
.max_registers 255
.crs_stack_size 0
.original 0xfdd8e712a40673a1
/*0000*/ --:--:-:1:-:2 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:2:-:1 S2R R7, SR_TID.X;
/*0020*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x210];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR6, c[0x0][0x208];
/*0040*/ --:02:-:-:Y:5 IMAD.WIDE.U32 R2, R7, 0x4, R2;
/*0050*/ --:--:-:3:-:1 LDG.E R0, desc[UR6][R2.64];
/*0060*/ --:--:-:-:-:1 BSSY B0, `(L_7);
/*0070*/ --:04:-:-:Y:5 LOP3.LUT R4, R0, 0x7, RZ, 0xc0, !PT;
/*0080*/ --:--:-:-:Y:4 IMAD.SHL.U32 R6, R4, 0x4, RZ;
/*0090*/ --:--:-:2:-:2 LDC R4, c[0x2][R6];
/*00a0*/ --:02:-:-:Y:4 SHF.R.S32.HI R5, RZ, 0x1f, R4;
/*00b0*/ --:--:-:-:-:5 BRX R4 `(jump_table) .targets(jump_table, jump_table, jump_table, jump_table, jump_table, jump_table, jump_table, jump_table);
L_0:
/*00c0*/ --:--:-:-:-:1 IADD3 R4, R0, 0x11, RZ;
/*00d0*/ --:--:-:-:-:6 BRA `(L_6);
L_1:
/*00e0*/ --:--:-:-:-:1 IMAD R4, R0, R0, RZ;
/*00f0*/ --:--:-:-:-:6 BRA `(L_6);
L_2:
/*0100*/ --:--:-:-:-:1 LOP3.LUT R4, R0, 0x5555, RZ, 0x3c, !PT;
/*0110*/ --:--:-:-:-:6 BRA `(L_6);
L_3:
/*0120*/ --:--:2:3:-:1 POPC R4, R0;
/*0130*/ --:--:-:-:-:5 BRA `(L_6);
L_4:
/*0140*/ --:--:2:3:-:1 BREV R4, R0;
/*0150*/ --:--:-:-:-:5 BRA `(L_6);
L_5:
/*0160*/ --:--:-:2:-:2 FLO.U32 R0, R0;
/*0170*/ --:02:-:-:Y:7 IADD3 R4, -R0, 0x1f, RZ;
L_6:
/*0180*/ --:--:-:-:-:5 BSYNC B0;
L_7:
/*0190*/ --:--:-:-:-:2 ULDC UR4, c[0x0][0x218];
/*01a0*/ --:--:-:-:Y:4 ULOP3.LUT UR4, UR4, 0x3, URZ, 0xc0, !UPT;
/*01b0*/ --:--:-:-:Y:c USHF.L.U32 UR4, UR4, 0x2, URZ;
/*01c0*/ --:--:-:-:-:2 ULDC UR4, c[0x2][UR4+0x20];
/*01d0*/ --:--:-:-:Y:a USHF.R.S32.HI UR5, URZ, 0x1f, UR4;
/*01e0*/ --:--:-:-:-:5 BRXU UR4 `(jump_table) .targets(jump_table, jump_table, jump_table, jump_table);
L_8:
/*01f0*/ --:04:-:-:-:1 IMAD.IADD R7, R7, 0x1, R4;
/*0200*/ --:--:-:-:-:6 BRA `(L_12);
L_9:
/*0210*/ --:04:-:-:-:1 IMAD.IADD R7, R4, 0x1, -R7;
/*0220*/ --:--:-:-:-:6 BRA `(L_12);
L_10:
/*0230*/ --:04:-:-:-:1 IMAD R7, R7, R4, RZ;
/*0240*/ --:--:-:-:-:6 BRA `(L_12);
L_11:
/*0250*/ --:04:-:-:Y:7 LOP3.LUT R7, RZ, R4, RZ, 0x33, !PT;
L_12:
/*0260*/ --:--:-:-:-:1 STG.E desc[UR6][R2.64], R7;
L_13:
/*0270*/ --:--:-:-:-:5 EXIT;
L_14:
/*0280*/ --:--:-:-:Y:0 BRA `(L_14);
.frame entry_0, jump_table, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_13)

.constant2: jump_table
.word L_0, L_1, L_2, L_3, L_4, L_1, L_5, L_0, L_8, L_9, L_10, L_11

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%", ".rela.nv.constant2.%")
.sections .rela.debug_frame, each(0, ".nv.constant2.%", ".text.%", ".nv.constant0.%")
.symbols each(0, ".text.%", ".nv.constant2.%"), .debug_frame, each(0, "%", ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant2.%"), 9, each(0, ".rela.nv.constant2.%")
.section_strings 9, .debug_frame, .rel.debug_frame, .rela.debug_frame, each(0, ".nv.constant0.%")
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, "%", ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant2.%"), 9, __ocg_const
.symbol_strings each(0, ".rela.nv.constant.optimizer.%"), .debug_frame, .rel.debug_frame, .rela.debug_frame
.symbol_strings each(0, ".nv.constant0.%")
.records each(0, "registers %", "max_stack %", "min_stack %", "stack %")
.attributes each(0), api_version, param, max_registers, exit, targets, crs_stack_size, param_bytes, param_bank
.gap .strtab, 14
.set .symtab, info, 0x6, 0x4
