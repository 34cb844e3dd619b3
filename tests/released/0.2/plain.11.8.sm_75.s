.compute_50
.sm_75
.abi 7
.toolkit 118

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: mixed
.param 0, ARG_0, c[0x0][0x160], 1
.param 1, ARG_1, c[0x0][0x168], 16
.param 2, ARG_2, c[0x0][0x178], 2
.param 3, ARG_3, c[0x0][0x180], 8
.registers 8
.sw_war 1
.api_version 118
.max_registers 255
.max_threads 128, 1, 1
.original 0x8bcbbae042e916a4
/*0000*/ --:--:-:-:Y:2 MOV R1, c[0x0][0x28];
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
/*00a0*/ --:01:-:-:Y:8 IMAD.WIDE.U32 R2, R2, R3, c[0x0][0x180];
/*00b0*/ --:--:-:-:-:1 STG.E.SYS [R2], R5;
L_1:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, mixed, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: saxpy
.param 0, ARG_0, c[0x0][0x160], 4
.param 1, ARG_1, c[0x0][0x164], 4
.param 2, ARG_2, c[0x0][0x168], 8
.param 3, ARG_3, c[0x0][0x170], 8
.registers 10
.sw_war 1
.api_version 118
.max_registers 255
.original 0x1aaebe16fac54bdf
/*0000*/ --:--:-:-:Y:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:4 S2R R4, SR_CTAID.X;
/*0020*/ --:--:-:1:-:2 S2R R3, SR_TID.X;
/*0030*/ --:01:-:-:Y:5 IMAD R4, R4, c[0x0][0x0], R3;
/*0040*/ --:--:-:-:Y:c ISETP.GE.AND P0, PT, R4, c[0x0][0x160], PT;
/*0050*/ --:--:-:-:-:5 @P0 EXIT;
L_1:
/*0060*/ --:--:-:-:Y:5 MOV R5, 0x4;
/*0070*/ --:--:-:-:Y:4 IMAD.WIDE R2, R4, R5, c[0x0][0x168];
/*0080*/ --:--:-:-:Y:4 IMAD.WIDE R4, R4, R5, c[0x0][0x170];
/*0090*/ --:--:-:3:-:4 LDG.E.SYS R2, [R2];
/*00a0*/ --:--:-:3:-:2 LDG.E.SYS R7, [R4];
/*00b0*/ --:04:-:-:Y:8 FFMA R7, R2, c[0x0][0x164], R7;
/*00c0*/ --:--:-:-:-:1 STG.E.SYS [R4], R7;
L_2:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, saxpy, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

.section: .nv.rel.action
.word 0x0000004b, 0x00000000, 0x08020200, 0x222f0a10, 0x08000000, 0x00000000, 0x08080000, 0x00000000
.word 0x08100000, 0x00000000, 0x08180000, 0x00000000, 0x08200000, 0x00000000, 0x08280000, 0x00000000
.word 0x08300000, 0x00000000, 0x08380000, 0x00000000, 0x08000001, 0x00000000, 0x08080001, 0x00000000
.word 0x08100001, 0x00000000, 0x08180001, 0x00000000, 0x08200001, 0x00000000, 0x08280001, 0x00000000
.word 0x08300001, 0x00000000, 0x08380001, 0x00000000, 0x08000002, 0x00000000, 0x08080002, 0x00000000
.word 0x08100002, 0x00000000, 0x08180002, 0x00000000, 0x08200002, 0x00000000, 0x08280002, 0x00000000
.word 0x08300002, 0x00000000, 0x08380002, 0x00000000, 0x14000000, 0x0000002c, 0x0c000003, 0x00000000

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0-1, ".nv.info.%"), .nv.rel.action, .rel.debug_frame
.sections each(0-1, ".nv.constant0.%"), each(0-1, ".text.%")
.symbols each(0-1, ".text.%", ".nv.constant0.%"), .debug_frame, .nv.rel.action, each(0-1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%"), .debug_frame, .rel.debug_frame
.section_strings .rela.debug_frame, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, "%", ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%"), _param
.symbol_strings each(1, "%", ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%"), .debug_frame, .rel.debug_frame
.symbol_strings .rela.debug_frame, .nv.rel.action
.records each(1-0, "registers %", "max_stack %", "min_stack %", "stack %")
.attributes each(0), sw_war, api_version, param_bank, param_bytes, param, max_registers, exit, max_threads
.attributes each(1), sw_war, api_version, param_bank, param_bytes, param, max_registers, exit
