.compute_75
.sm_90
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_90 "
.compat 0x09, byte, 0x0 # follows the `a` of the architecture
.compat 0x0c, byte, 0x0
.compat 0x02, byte, 0x1
.compat 0x0d, short, 0x101
.compat 0x03, byte, 0x0
.compat 0x0b, words, 0x0, 0x0
.compat 0x0e, short, 0x440
.symbol .nv.reservedSmem.offset0, bind=weak, size=4

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.cie: entry_1
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R6)
.cfi val_expression(0x5000100, function, bregx(R6, 0), plus)

.cie: entry_2
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R8), same_value(R9)
.cfi val_expression(0x5000100, function, bregx(R9, 0), plus)

.cie: entry_3
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R8)
.cfi val_expression(0x5000100, function, bregx(R8, 0), plus)

.kernel: single
.param 0, ARG_0, c[0x0][0x210], 8
.registers 10
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.crs_stack_size 0
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x4eec79cc1f219fd5
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:7 S2R R5, SR_TID.X;
/*0020*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x210];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x208];
/*0040*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R5, 0x4, R2;
/*0050*/ --:--:1:6:-:1 LDG.E R0, desc[UR4][R2.64];
L_0:
/*0060*/ --:--:-:-:Y:7 MOV R6, `(L_1);
/*0070*/ --:21:-:-:-:5 CALL.REL.NOINC `($single$_Z3mixii);
L_1:
/*0080*/ --:--:-:-:-:1 STG.E desc[UR4][R2.64], R7;
L_2:
/*0090*/ --:--:-:-:-:5 EXIT;

.subroutine $single$_Z3mixii
/*00a0*/ --:--:-:-:-:2 LOP3.LUT R4, R0, 0x5, RZ, 0x3c, !PT;
/*00b0*/ --:--:-:-:Y:5 SHF.R.S32.HI R5, RZ, 0x3, R0;
/*00c0*/ --:--:-:-:-:1 IMAD R7, R4, 0x1f, R5;
/*00d0*/ --:--:-:-:-:1 HFMA2.MMA R5, -RZ, RZ, 0, 0;
/*00e0*/ --:--:-:-:Y:5 IMAD.MOV.U32 R4, RZ, RZ, R6;
L_3:
/*00f0*/ --:--:-:-:-:5 RET.REL.NODEC R4 `(single);
L_4:
/*0100*/ --:--:-:-:Y:0 BRA `(L_4);
.frame entry_0, single, $single$_Z3mixii
.cfi at(L_0), def_cfa(R1, 0), at(L_2)
.frame entry_1, $single$_Z3mixii, .end, 0xf0
.cfi at(L_3), register(R6, R4)

.kernel: nested
.param 0, ARG_0, c[0x0][0x210], 8
.registers 14
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.crs_stack_size 0
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x06d3c5d01adeeb13
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:7 S2R R7, SR_TID.X;
/*0020*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x210];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x208];
/*0040*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R7, 0x4, R2;
/*0050*/ --:--:1:6:-:1 LDG.E R0, desc[UR4][R2.64];
/*0060*/ --:--:-:-:Y:7 MOV R8, `(L_1);
L_0:
/*0070*/ --:21:-:-:-:5 CALL.REL.NOINC `($nested$_Z5twicei);
L_1:
/*0080*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, R7;
/*0090*/ --:--:-:-:-:1 MOV R9, `(L_2);
/*00a0*/ --:--:-:-:Y:6 UMOV UR6, 0x9;
/*00b0*/ --:--:-:-:-:5 CALL.REL.NOINC `($nested$_Z3mixii);
L_2:
/*00c0*/ --:--:-:-:Y:5 IMAD.IADD R5, R0, 0x1, R11;
/*00d0*/ --:--:-:-:-:1 STG.E desc[UR4][R2.64], R5;
L_3:
/*00e0*/ --:--:-:-:-:5 EXIT;

.subroutine $nested$_Z3mixii
/*00f0*/ --:--:-:-:-:2 LOP3.LUT R4, R5, UR6, RZ, 0x3c, !PT;
/*0100*/ --:--:-:-:Y:5 SHF.R.S32.HI R5, RZ, 0x3, R5;
/*0110*/ --:--:-:-:-:1 IMAD R11, R4, 0x1f, R5;
/*0120*/ --:--:-:-:-:1 MOV R4, R9;
L_4:
/*0130*/ --:--:-:-:Y:4 IMAD.MOV.U32 R5, RZ, RZ, 0x0;
/*0140*/ --:--:-:-:-:5 RET.REL.NODEC R4 `(nested);

.subroutine $nested$_Z5twicei
/*0150*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, R0;
/*0160*/ --:--:-:-:-:1 MOV R9, `(L_5);
/*0170*/ --:--:-:-:Y:6 UMOV UR6, 0x1;
/*0180*/ --:--:-:-:-:5 CALL.REL.NOINC `($nested$_Z3mixii);
L_5:
/*0190*/ --:--:-:-:-:1 MOV R6, R11;
/*01a0*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, R0;
/*01b0*/ --:--:-:-:-:1 MOV R9, `(L_6);
/*01c0*/ --:--:-:-:Y:6 UMOV UR6, 0x2;
/*01d0*/ --:--:-:-:-:5 CALL.REL.NOINC `($nested$_Z3mixii);
L_6:
/*01e0*/ --:--:-:-:-:1 HFMA2.MMA R5, -RZ, RZ, 0, 0;
/*01f0*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, R8;
L_7:
/*0200*/ --:--:-:-:Y:4 IADD3 R0, R11, R6, RZ;
/*0210*/ --:--:-:-:-:5 RET.REL.NODEC R4 `(nested);
L_8:
/*0220*/ --:--:-:-:Y:0 BRA `(L_8);
.frame entry_0, nested, $nested$_Z3mixii
.cfi at(L_0), def_cfa(R1, 0), at(L_3)
.frame entry_2, $nested$_Z3mixii, $nested$_Z5twicei, 0x160
.cfi at(L_4), register(R9, R4)
.frame entry_3, $nested$_Z5twicei, .end, 0x200
.cfi at(L_7), register(R8, R4)

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-1, ".nv.info.%"), .nv.callgraph, each(0-1, ".rela.text.%"), .rela.debug_frame, each(0-1, ".text.%")
.sections .nv.shared.reserved.0, each(0-1, ".nv.constant0.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%", "$%$_Z3mixii")
.symbols each(1, ".text.%", "$%$_Z3mixii", "$%$_Z5twicei"), .debug_frame, .nv.callgraph, each(0, "%")
.symbols .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, "%"), each(0-1, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-1, ".nv.info.%"), .nv.callgraph, each(0-1, ".rela.text.%"), .rela.debug_frame
.section_strings each(0-1, ".text.%"), .nv.shared.reserved.0, each(0-1, ".nv.constant0.%"), 14
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%", "$%$_Z3mixii")
.symbol_strings each(1, ".text.%", "$%$_Z3mixii", "$%$_Z5twicei"), .debug_frame, .nv.callgraph, each(0, "%")
.symbol_strings .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, "%"), each(0-1, ".nv.constant0.%")
.records each(1, "registers %", "stack $%$_Z5twicei", "stack $%$_Z3mixii", "stack %")
.records each(0, "registers %", "stack $%$_Z3mixii", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0-1), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, exit, crs_stack_size, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
