.compute_50
.sm_60
.abi 7
.toolkit 129

.kernel: single
.param 0, ARG_0, c[0x0][0x140], 8
.registers 6
.api_version 129
.sw2393858_war
.sw1850030_war
.max_registers 255
.crs_stack_size 16
.original 0xb1717c0dda7ecc86
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:1:-:f S2R R2, SR_TID.X;
/*0018*/ --:01:-:-:-:1 SHR.U32 R0, R2.reuse, 0x1e;
/*0028*/ --:--:-:-:Y:6 ISCADD R2.CC, R2, c[0x0][0x140], 0x2;
/*0030*/ --:--:-:-:Y:2 IADD.X R3, R0, c[0x0][0x144];
/*0038*/ --:--:1:6:-:4 LDG.E R0, [R2];
/*0048*/ --:21:-:-:-:d CAL `($single$_Z3mixii);
/*0050*/ --:--:-:-:-:1 STG.E [R2], R4;
/*0058*/ --:--:-:-:Y:8 NOP;
/*0068*/ --:--:-:-:-:f EXIT;

.subroutine $single$_Z3mixii
/*0070*/ --:--:-:-:-:1 LOP32I.XOR R4, R0.reuse, 0x5;
/*0078*/ --:--:-:-:-:6 SHR R5, R0, 0x3;
/*0088*/ --:--:-:-:-:6 XMAD R5, R4.reuse, 0x1f, R5;
/*0090*/ --:--:-:-:-:0 XMAD.PSL R4, R4.H1, 0x1f, R5;
/*0098*/ --:--:-:-:-:f RET;
L_0:
/*00a8*/ --:--:-:-:-:f BRA `(L_0);

.kernel: nested
.param 0, ARG_0, c[0x0][0x140], 8
.registers 8
.api_version 129
.sw2393858_war
.sw1850030_war
.max_registers 255
.crs_stack_size 32
.original 0x73f1e2c82f88077d
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:1:-:f S2R R7, SR_TID.X;
/*0018*/ --:01:-:-:-:1 SHR.U32 R0, R7.reuse, 0x1e;
/*0028*/ --:--:-:-:Y:6 ISCADD R2.CC, R7, c[0x0][0x140], 0x2;
/*0030*/ --:--:-:-:Y:2 IADD.X R3, R0, c[0x0][0x144];
/*0038*/ --:--:1:6:-:4 LDG.E R0, [R2];
/*0048*/ --:21:-:-:-:d CAL `($nested$_Z5twicei);
/*0050*/ --:--:-:-:-:1 MOV R5, R7;
/*0058*/ --:--:-:-:-:6 MOV32I R4, 0x9;
/*0068*/ --:--:-:-:-:d CAL `($nested$_Z3mixii);
/*0070*/ --:--:-:-:-:2 IADD R0, R0, R5;
/*0078*/ --:--:-:-:-:1 STG.E [R2], R0;
/*0088*/ --:--:-:-:-:f EXIT;

.subroutine $nested$_Z3mixii
/*0090*/ --:--:-:-:-:1 LOP.XOR R4, R4, R5;
/*0098*/ --:--:-:-:-:6 SHR R5, R5, 0x3;
/*00a8*/ --:--:-:-:-:6 XMAD R5, R4.reuse, 0x1f, R5;
/*00b0*/ --:--:-:-:-:0 XMAD.PSL R5, R4.H1, 0x1f, R5;
/*00b8*/ --:--:-:-:-:f RET;

.subroutine $nested$_Z5twicei
/*00c8*/ --:--:-:-:-:1 MOV R5, R0;
/*00d0*/ --:--:-:-:-:6 MOV32I R4, 0x1;
/*00d8*/ --:--:-:-:-:d CAL `($nested$_Z3mixii);
/*00e8*/ --:--:-:-:-:1 MOV R6, R5;
/*00f0*/ --:--:-:-:-:1 MOV R5, R0;
/*00f8*/ --:--:-:-:-:6 MOV32I R4, 0x2;
/*0108*/ --:--:-:-:-:d CAL `($nested$_Z3mixii);
/*0110*/ --:--:-:-:-:0 IADD R0, R5, R6;
/*0118*/ --:--:-:-:-:f RET;
L_0:
/*0128*/ --:--:-:-:-:f BRA `(L_0);

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .nv.info, each(0-1, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections each(0-1, ".nv.constant0.%"), each(0-1, ".text.%")
.symbols each(0, ".text.%", "$%$_Z3mixii", ".nv.constant0.%")
.symbols each(1, ".text.%", "$%$_Z3mixii", "$%$_Z5twicei", ".nv.constant0.%"), .nv.callgraph, .nv.rel.action
.symbols each(0-1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", "$%$_Z3mixii", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", "$%$_Z3mixii", "$%$_Z5twicei", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .nv.callgraph, .nv.prototype, .nv.rel.action, each(0-1, "%")
.records each(1, "registers %", "stack $%$_Z5twicei", "stack $%$_Z3mixii", "stack %")
.records each(0, "registers %", "stack $%$_Z3mixii", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0-1), api_version, sw2393858_war, sw1850030_war, param_bank, param_bytes, param, max_registers, exit, crs_stack_size
