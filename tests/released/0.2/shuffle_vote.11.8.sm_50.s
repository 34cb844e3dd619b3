.compute_50
.sm_50
.abi 7
.toolkit 118
.origin warp_ops, 0x92bf5f485c771497

.kernel: warp_ops
.param 0, ARG_0, c[0x0][0x140], 8
.param 1, ARG_1, c[0x0][0x148], 8
.registers 10
.api_version 118
.sw2393858_war
.sw1850030_war
.max_registers 255
.crs_stack_size 32
.original 0x1354cabbd28ee5df
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:1:-:f S2R R9, SR_TID.X;
/*0018*/ --:01:-:-:-:0 SHR.U32 R0, R9.reuse, 0x1e;
/*0028*/ --:--:-:-:-:1 SSY `(L_0);
/*0030*/ --:--:-:-:-:6 ISCADD R2.CC, R9, c[0x0][0x140], 0x2;
/*0038*/ --:--:-:-:-:2 IADD.X R3, R0, c[0x0][0x144];
/*0048*/ --:--:-:6:-:5 LDG.E R2, [R2];
/*0050*/ --:20:-:1:-:1 SHFL.BFLY PT, R0, R2, 0x10, 0x1f .coop_group;
/*0058*/ --:--:-:-:Y:6 LOP32I.AND R8, R2, 0x1;
/*0068*/ --:--:-:-:-:1 ISETP.NE.U32.AND P0, PT, R8, 0x1, PT;
/*0070*/ --:01:-:-:-:4 IADD R0, R2, R0;
/*0078*/ --:--:-:-:-:0 MOV32I R2, 0x1;
/*0088*/ --:--:-:1:-:6 SHFL.BFLY PT, R5, R0, 0x8, 0x1f .coop_group;
/*0090*/ --:--:-:-:-:f SHL.W R2, R2, R9;
/*0098*/ --:01:-:-:-:4 IADD R5, R0, R5;
/*00a8*/ --:--:-:-:-:0 VOTE.ANY R0, PT, !P0 .coop_group;
/*00b0*/ --:--:-:1:-:6 SHFL.BFLY PT, R4, R5, 0x4, 0x1f .coop_group;
/*00b8*/ --:--:-:-:Y:1 LOP.AND.NZ P0, RZ, R0, R2;
/*00c8*/ --:01:-:-:-:4 IADD R4, R5, R4;
/*00d0*/ --:--:-:1:-:f SHFL.BFLY PT, R6, R4, 0x2, 0x1f .coop_group;
/*00d8*/ --:01:-:-:-:4 IADD R6, R4, R6;
/*00e8*/ --:--:-:1:-:f SHFL.BFLY PT, R7, R6, 0x1, 0x1f .coop_group;
/*00f0*/ --:01:-:-:-:0 IADD R7, R6, R7;
/*00f8*/ --:--:-:-:-:d @!P0 SYNC;
/*0108*/ --:--:-:-:-:2 BFE.U32.BREV R0, R0, 0x2000;
/*0110*/ --:--:-:1:-:d FLO.U32.SH R0, R0;
/*0118*/ --:01:-:1:-:f SHFL.IDX PT, R2, R7, R0, 0x1f .coop_group;
/*0128*/ --:01:-:-:-:0 IADD R7, R7, R2;
/*0130*/ --:--:-:-:-:d SYNC;
L_0:
/*0138*/ --:--:-:-:-:1 ISETP.GE.AND P0, PT, R7, RZ, PT;
/*0148*/ --:--:-:-:-:1 NOP .coop_group;
/*0150*/ --:--:-:-:-:6 LEA R2.CC, R9.reuse, c[0x0][0x148], 0x2;
/*0158*/ --:--:-:-:-:5 LEA.HI.X R3, R9, c[0x0][0x14c], RZ, 0x2;
/*0168*/ --:--:-:-:-:6 VOTE.ANY R0, PT, !P0 .coop_group;
/*0170*/ --:--:-:-:Y:6 ICMP.EQ.U32 R0, RZ, 0x1, R0;
/*0178*/ --:--:-:-:-:2 IADD R0, R0, R7;
/*0188*/ --:--:-:-:-:1 STG.E [R2], R0;
/*0190*/ --:--:-:-:-:f EXIT;
L_1:
/*0198*/ --:--:-:-:-:f BRA `(L_1);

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
.sections .shstrtab, .strtab, .symtab, .nv.info, each(0, ".nv.info.%"), .nv.rel.action
.sections each(0, ".nv.constant0.%", ".text.%")
.symbols each(0, ".text.%", ".nv.constant0.%"), .nv.rel.action, each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%"), .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, "%", ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%"), _param, .nv.rel.action
.records each(0, "registers %", "max_stack %", "min_stack %", "stack %")
.attributes each(0), api_version, sw2393858_war, sw1850030_war, param_bank, param_bytes, param, max_registers, coop_group, exit, targets, crs_stack_size
