.compute_75
.sm_86
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_86 "

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: mixed
.param 0, ARG_0, c[0x0][0x160], 1
.param 1, ARG_1, c[0x0][0x168], 16
.param 2, ARG_2, c[0x0][0x178], 2
.param 3, ARG_3, c[0x0][0x180], 8
.registers 8
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.max_threads 128, 1, 1
.original 0x82348e66d6df2f8e
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R2, SR_TID.X;
/*0020*/ --:--:-:2:-:1 F2I.F64.TRUNC R0, c[0x0][0x170];
/*0030*/ --:--:-:-:-:1 ULDC.U16 UR4, c[0x0][0x178];
/*0040*/ --:--:-:-:-:1 MOV R3, 0x4;
/*0050*/ --:--:-:-:-:2 UPRMT UR4, UR4, 0x9910, URZ;
/*0060*/ --:--:-:-:-:2 ULDC.S8 UR5, c[0x0][0x160];
/*0070*/ --:--:-:-:-:2 ULDC.S8 UR6, c[0x0][0x168];
/*0080*/ --:--:-:-:Y:6 UIADD3 UR4, UR4, UR6, UR5;
/*0090*/ --:02:-:-:-:1 IADD3 R5, R0, UR4, RZ;
/*00a0*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x118];
/*00b0*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R2, R2, R3, c[0x0][0x180];
/*00c0*/ 04:--:-:-:-:1 STG.E [R2.64], R5;
L_1:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, mixed, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: saxpy
.param 0, ARG_0, c[0x0][0x160], 4
.param 1, ARG_1, c[0x0][0x164], 4
.param 2, ARG_2, c[0x0][0x168], 8
.param 3, ARG_3, c[0x0][0x170], 8
.registers 10
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0xbadc959b3e1bb043
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:4 S2R R4, SR_CTAID.X;
/*0020*/ --:--:-:1:-:2 S2R R3, SR_TID.X;
/*0030*/ --:01:-:-:Y:5 IMAD R4, R4, c[0x0][0x0], R3;
/*0040*/ --:--:-:-:Y:d ISETP.GE.AND P0, PT, R4, c[0x0][0x160], PT;
/*0050*/ --:--:-:-:-:5 @P0 EXIT;
L_1:
/*0060*/ --:--:-:-:-:1 MOV R5, 0x4;
/*0070*/ --:--:-:-:Y:4 ULDC.64 UR4, c[0x0][0x118];
/*0080*/ --:--:-:-:Y:4 IMAD.WIDE R2, R4, R5, c[0x0][0x168];
/*0090*/ --:--:-:-:-:2 IMAD.WIDE R4, R4, R5, c[0x0][0x170];
/*00a0*/ 04:--:-:3:-:4 LDG.E R2, [R2.64];
/*00b0*/ 04:--:-:3:-:2 LDG.E R7, [R4.64];
/*00c0*/ --:04:-:-:Y:5 FFMA R7, R2, c[0x0][0x164], R7;
/*00d0*/ 04:--:-:-:-:1 STG.E [R4.64], R7;
L_2:
/*00e0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00f0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, saxpy, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, each(0-1, ".nv.info.%")
.sections .nv.callgraph, .nv.rel.action, .rel.debug_frame, each(0-1, ".nv.constant0.%"), each(0-1, ".text.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0-1, ".text.%", ".nv.constant0.%"), .debug_frame, .nv.callgraph
.symbols .nv.rel.action, each(0-1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.section_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.symbol_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings each(0-1, "%")
.records each(1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0), language, api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, 0x5f, exit, max_threads
.attributes each(1), language, api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, 0x5f, exit
