.compute_50
.sm_61
.abi 7
.toolkit 129
.origin jump_table, 0x26580f7be827c022

.kernel: jump_table
.param 0, ARG_0, c[0x0][0x140], 8
.param 1, ARG_1, c[0x0][0x148], 4
.registers 8
.api_version 129
.sw2393858_war
.sw1850030_war
.max_registers 255
.crs_stack_size 32
.original 0xca24bd254e7a1fb1
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:1:-:f S2R R5, SR_TID.X;
/*0018*/ --:01:-:-:-:0 SHR.U32 R0, R5.reuse, 0x1e;
/*0028*/ --:--:-:-:-:1 SSY `(L_6);
/*0030*/ --:--:-:-:Y:6 ISCADD R2.CC, R5, c[0x0][0x140], 0x2;
/*0038*/ --:--:-:-:Y:2 IADD.X R3, R0, c[0x0][0x144];
/*0048*/ --:--:-:6:-:5 LDG.E R0, [R2];
/*0050*/ --:20:-:-:-:6 LOP32I.AND R4, R0, 0x7;
/*0058*/ --:--:-:-:Y:4 SHL R4, R4, 0x2;
/*0068*/ --:--:-:1:-:f LDC R4, c[0x2][R4];
/*0070*/ --:01:-:-:-:d BRX R4 `(jump_table) .targets(L_0, L_1, L_2, L_3, L_4, L_1, L_5, L_0);
L_0:
/*0078*/ --:--:-:-:-:0 IADD32I R4, R0, 0x11;
/*0088*/ --:--:-:-:-:d SYNC;
L_1:
/*0090*/ --:--:-:-:-:1 XMAD R6, R0.reuse, R0.reuse, RZ;
/*0098*/ --:--:-:-:-:6 XMAD.MRG R7, R0.reuse, R0.H1, RZ;
/*00a8*/ --:--:-:-:-:0 XMAD.PSL.CBCC R4, R0.H1, R7.H1, R6;
/*00b0*/ --:--:-:-:-:d SYNC;
L_2:
/*00b8*/ --:--:-:-:-:0 LOP32I.XOR R4, R0, 0x5555;
/*00c8*/ --:--:-:-:-:d SYNC;
L_3:
/*00d0*/ --:--:1:2:-:1 POPC R4, R0;
/*00d8*/ --:--:-:-:-:d SYNC;
L_4:
/*00e8*/ --:--:-:-:-:0 BFE.U32.BREV R4, R0, 0x2000;
/*00f0*/ --:--:-:-:-:d SYNC;
L_5:
/*00f8*/ --:--:-:1:-:d FLO.U32 R0, R0;
/*0108*/ --:01:-:-:-:0 IADD32I R4, -R0, 0x1f;
/*0110*/ --:--:-:-:-:d SYNC;
L_6:
/*0118*/ --:01:-:-:Y:6 MOV R0, c[0x0][0x148];
/*0128*/ --:--:-:-:-:6 LOP32I.AND R0, R0, 0x3;
/*0130*/ --:--:-:-:Y:4 SHL R0, R0, 0x2;
/*0138*/ --:--:-:1:-:f LDC R0, c[0x2][R0+0x20];
/*0148*/ --:01:-:-:-:d BRX R0 `(jump_table) .targets(L_7, L_8, L_9, L_10);
L_7:
/*0150*/ --:02:-:-:-:0 IADD R4, R5, R4;
/*0158*/ --:--:-:-:-:d BRA `(L_11);
L_8:
/*0168*/ --:02:-:-:-:0 IADD R4, -R5, R4;
/*0170*/ --:--:-:-:-:d BRA `(L_11);
L_9:
/*0178*/ --:02:-:-:-:1 XMAD R6, R4.reuse, R5.reuse, RZ;
/*0188*/ --:--:-:-:-:6 XMAD.MRG R5, R4.reuse, R5.H1, RZ;
/*0190*/ --:--:-:-:-:0 XMAD.PSL.CBCC R4, R4.H1, R5.H1, R6;
/*0198*/ --:--:-:-:-:d BRA `(L_11);
L_10:
/*01a8*/ --:02:-:-:-:6 LOP.PASS_B R4, RZ, ~R4;
L_11:
/*01b0*/ --:--:-:-:-:1 STG.E [R2], R4;
/*01b8*/ --:--:-:-:-:f EXIT;
L_12:
/*01c8*/ --:--:-:-:-:f BRA `(L_12);

.constant2: jump_table
.word L_0, L_1, L_2, L_3, L_4, L_1, L_5, L_0, L_7, L_8, L_9, L_10

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .nv.info, each(0, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections each(0, ".nv.constant2.%", ".nv.constant0.%", ".text.%")
.symbols each(0, ".text.%", ".nv.constant2.%", ".nv.constant0.%"), .nv.callgraph, .nv.rel.action, each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant2.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant2.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .nv.callgraph, .nv.prototype, .nv.rel.action, each(0, "%")
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), api_version, sw2393858_war, sw1850030_war, param_bank, param_bytes, param, max_registers, exit, targets, crs_stack_size
