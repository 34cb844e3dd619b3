.compute_50
.sm_50
.abi 7
.toolkit 129

.kernel: mixed
.param 0, ARG_0, c[0x0][0x140], 1
.param 1, ARG_1, c[0x0][0x148], 16
.param 2, ARG_2, c[0x0][0x158], 2
.param 3, ARG_3, c[0x0][0x160], 8
.registers 8
.api_version 129
.sw2393858_war
.sw1850030_war
.max_registers 255
.max_threads 128, 1, 1
.original 0xd3e5010b1de319e4
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:-:-:0 MOV R4, c[0x0][0x150];
/*0018*/ --:--:-:1:-:1 S2R R2, SR_TID.X;
/*0028*/ --:--:-:-:-:1 MOV R5, c[0x0][0x154];
/*0030*/ --:--:-:2:-:1 LDC.U16 R0, c[0x0][0x158];
/*0038*/ --:--:-:3:-:1 LDC.U8 R3, c[0x0][0x140];
/*0048*/ --:--:-:4:-:1 LDC.U8 R6, c[0x0][0x148];
/*0050*/ --:--:-:5:-:f F2I.S32.F64.TRUNC R5, R4;
/*0058*/ --:01:-:-:Y:1 SHR.U32 R7, R2, 0x1e;
/*0068*/ --:02:-:-:-:1 BFE R0, R0, 0x1000;
/*0070*/ --:04:-:-:-:1 BFE R3, R3, 0x800;
/*0078*/ --:08:-:-:-:1 BFE R6, R6, 0x800;
/*0088*/ --:--:-:-:-:5 ISCADD R2.CC, R2, c[0x0][0x160], 0x2;
/*0090*/ --:--:-:-:-:1 IADD3 R0, R0, R6, R3;
/*0098*/ --:--:-:-:Y:5 IADD.X R3, R7, c[0x0][0x164];
/*00a8*/ --:10:-:-:-:2 IADD R0, R0, R5;
/*00b0*/ --:--:-:-:-:1 STG.E [R2], R0;
/*00b8*/ --:--:-:-:Y:5 NOP;
/*00c8*/ --:--:-:-:-:f EXIT;
L_0:
/*00d0*/ --:--:-:-:-:f BRA `(L_0);

.kernel: saxpy
.param 0, ARG_0, c[0x0][0x140], 4
.param 1, ARG_1, c[0x0][0x144], 4
.param 2, ARG_2, c[0x0][0x148], 8
.param 3, ARG_3, c[0x0][0x150], 8
.registers 7
.api_version 129
.sw2393858_war
.sw1850030_war
.max_registers 255
.original 0xada821a407b58ce6
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:1:-:1 S2R R0, SR_CTAID.X;
/*0018*/ --:--:-:2:-:f S2R R2, SR_TID.X;
/*0028*/ --:01:-:-:-:1 XMAD.MRG R3, R0.reuse, c[0x0] [0x8].H1, RZ;
/*0030*/ --:02:-:-:-:6 XMAD R2, R0.reuse, c[0x0] [0x8], R2;
/*0038*/ --:--:-:-:-:6 XMAD.PSL.CBCC R0, R0.H1, R3.H1, R2;
/*0048*/ --:--:-:-:Y:d ISETP.GE.AND P0, PT, R0, c[0x0][0x140], PT;
/*0050*/ --:--:-:-:Y:a NOP;
/*0058*/ --:--:-:-:-:d @P0 EXIT;
/*0068*/ --:--:-:-:-:1 SHL R2, R0.reuse, 0x2;
/*0070*/ --:--:-:-:-:5 SHR R0, R0, 0x1e;
/*0078*/ --:--:-:-:-:6 IADD R4.CC, R2.reuse, c[0x0][0x148];
/*0088*/ --:--:-:-:-:2 IADD.X R5, R0.reuse, c[0x0][0x14c];
/*0090*/ --:--:-:-:-:0 IADD R2.CC, R2, c[0x0][0x150];
/*0098*/ --:--:-:-:-:6 LDG.E R4, [R4];
/*00a8*/ --:--:-:-:Y:2 IADD.X R3, R0, c[0x0][0x154];
/*00b0*/ --:--:-:6:-:5 LDG.E R6, [R2];
/*00b8*/ --:20:-:-:-:2 FFMA R0, R4, c[0x0][0x144], R6;
/*00c8*/ --:--:-:-:-:1 STG.E [R2], R0;
/*00d0*/ --:--:-:-:Y:f NOP;
/*00d8*/ --:--:-:-:Y:4 NOP;
/*00e8*/ --:--:-:-:-:f EXIT;
L_0:
/*00f0*/ --:--:-:-:-:f BRA `(L_0);

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .nv.info, each(0-1, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections each(0-1, ".nv.constant0.%"), each(0-1, ".text.%")
.symbols each(0-1, ".text.%", ".nv.constant0.%"), .nv.callgraph, .nv.rel.action, each(0-1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0-1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .nv.callgraph, .nv.prototype, .nv.rel.action, each(0-1, "%")
.records each(1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0), api_version, sw2393858_war, sw1850030_war, param_bank, param_bytes, param, max_registers, exit, max_threads
.attributes each(1), api_version, sw2393858_war, sw1850030_war, param_bank, param_bytes, param, max_registers, reads_ctaid, exit
