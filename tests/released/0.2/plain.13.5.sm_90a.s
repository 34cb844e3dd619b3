.compute_75
.sm_90a
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_90a "
.compat 0x09, byte, 0x1 # follows the `a` of the architecture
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

.kernel: mixed
.param 0, ARG_0, c[0x0][0x210], 1
.param 1, ARG_1, c[0x0][0x218], 16
.param 2, ARG_2, c[0x0][0x228], 2
.param 3, ARG_3, c[0x0][0x230], 8
.registers 8
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.max_threads 128, 1, 1
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x35ba3455df85e880
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:7 S2R R5, SR_TID.X;
/*0020*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x230];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR8, c[0x0][0x220];
/*0040*/ --:--:-:-:-:1 ULDC.U16 UR4, c[0x0][0x228];
/*0050*/ --:--:-:2:-:1 F2I.F64.TRUNC R0, UR8;
/*0060*/ --:--:-:-:-:1 ULDC.U8 UR5, c[0x0][0x210];
/*0070*/ --:--:-:-:-:1 ULDC.U8 UR6, c[0x0][0x218];
/*0080*/ --:--:-:-:Y:2 UPRMT UR4, UR4, 0x9910, URZ;
/*0090*/ --:--:-:-:-:2 UPRMT UR5, UR5, 0x8880, URZ;
/*00a0*/ --:--:-:-:Y:4 UPRMT UR6, UR6, 0x8880, URZ;
/*00b0*/ --:--:-:-:-:1 UIADD3 UR4, UR4, UR6, UR5;
/*00c0*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R5, 0x4, R2;
/*00d0*/ --:02:-:-:-:1 IADD3 R5, R0, UR4, RZ;
/*00e0*/ --:--:-:-:Y:4 ULDC.64 UR4, c[0x0][0x208];
/*00f0*/ --:--:-:-:-:1 STG.E desc[UR4][R2.64], R5;
L_0:
/*0100*/ --:--:-:-:-:5 EXIT;
L_1:
/*0110*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, mixed, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: saxpy
.param 0, ARG_0, c[0x0][0x210], 4
.param 1, ARG_1, c[0x0][0x214], 4
.param 2, ARG_2, c[0x0][0x218], 8
.param 3, ARG_3, c[0x0][0x220], 8
.registers 10
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xd5e2af55cadd83a1
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:7 S2R R0, SR_TID.X;
/*0020*/ --:--:-:1:-:8 S2UR UR4, SR_CTAID.X;
/*0030*/ --:--:-:1:-:2 LDC R7, c[0x0][RZ];
/*0040*/ --:01:-:-:-:1 IMAD R7, R7, UR4, R0;
/*0050*/ --:--:-:-:Y:4 ULDC UR4, c[0x0][0x210];
/*0060*/ --:--:-:-:Y:d ISETP.GE.AND P0, PT, R7, UR4, PT;
/*0070*/ --:--:-:-:-:5 @P0 EXIT;
L_0:
/*0080*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0090*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x208];
/*00a0*/ --:--:-:-:Y:6 ULDC UR6, c[0x0][0x214];
/*00b0*/ --:--:-:2:-:1 LDC.64 R4, c[0x0][0x220];
/*00c0*/ --:01:-:-:Y:6 IMAD.WIDE R2, R7, 0x4, R2;
/*00d0*/ --:--:-:3:-:1 LDG.E R2, desc[UR4][R2.64];
/*00e0*/ --:02:-:-:Y:5 IMAD.WIDE R4, R7, 0x4, R4;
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
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-1, ".nv.info.%"), .nv.callgraph, .rela.debug_frame, each(0-1, ".text.%"), .nv.shared.reserved.0
.sections each(0-1, ".nv.constant0.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0-1, ".text.%"), .debug_frame, .nv.callgraph, each(0, "%")
.symbols .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, "%"), each(0-1, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-1, ".nv.info.%"), .nv.callgraph, .rela.debug_frame, each(0-1, ".text.%"), .nv.shared.reserved.0
.section_strings each(0-1, ".nv.constant0.%"), 14
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0-1, ".text.%"), .debug_frame, .nv.callgraph, each(0, "%")
.symbol_strings .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, each(1, "%"), each(0-1, ".nv.constant0.%")
.records each(1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, exit, max_threads, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.attributes each(1), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
