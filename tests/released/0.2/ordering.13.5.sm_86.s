.compute_70
.sm_86
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_86 "

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: volatile_loads
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 14
.shared 4, 4
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x0e480876dee282cc
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R4, c[0x0][0x160];
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, c[0x0][0x16c];
/*0030*/ --:--:-:-:-:1 MOV R2, c[0x0][0x168];
/*0040*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, c[0x0][0x164];
/*0050*/ --:--:-:-:Y:3 ULDC.64 UR4, c[0x0][0x118];
/*0060*/ 04:--:-:3:-:4 LDG.E.64 R6, [R2.64];
/*0070*/ 04:--:-:4:-:4 LDG.E.STRONG.SYS R4, [R4.64];
/*0080*/ --:--:-:4:-:1 LDS R9, [RZ];
/*0090*/ --:04:-:-:Y:3 MOV R11, R7;
/*00a0*/ 04:--:-:-:-:1 STG.E [R2.64+0x10], R6;
/*00b0*/ --:08:-:-:Y:5 IMAD.IADD R10, R4, 0x1, R9;
/*00c0*/ 04:--:-:-:-:1 STG.E.64 [R2.64+0x8], R10;
L_1:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, volatile_loads, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: fence_block
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 10
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x08887162f612d98f
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R4, c[0x0][0x160];
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, c[0x0][0x164];
/*0030*/ --:--:-:-:-:1 MOV R2, c[0x0][0x168];
/*0040*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, c[0x0][0x16c];
/*0050*/ --:--:-:-:-:2 ULDC.64 UR4, c[0x0][0x118];
/*0060*/ 04:--:1:6:-:4 LDG.E.STRONG.SM R4, [R4.64];
/*0070*/ 04:--:1:6:-:1 LDG.E R7, [R2.64];
/*0080*/ --:--:-:-:-:6 MEMBAR.ALL.CTA;
L_1:
/*0090*/ 04:01:-:3:-:4 LDG.E R5, [R2.64+0x4];
/*00a0*/ 04:20:-:-:-:4 STG.E [R2.64+0x10], R7;
/*00b0*/ 04:04:-:-:-:1 STG.E.64 [R2.64+0x8], R4;
L_2:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, fence_block, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

.kernel: fence_gpu
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 10
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x92ed65be85162e26
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R4, c[0x0][0x160];
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, c[0x0][0x164];
/*0030*/ --:--:-:-:-:1 MOV R2, c[0x0][0x168];
/*0040*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, c[0x0][0x16c];
/*0050*/ --:--:-:-:-:2 ULDC.64 UR4, c[0x0][0x118];
/*0060*/ 04:--:1:6:-:4 LDG.E.STRONG.GPU R4, [R4.64];
/*0070*/ 04:--:1:6:-:1 LDG.E R7, [R2.64];
/*0080*/ --:--:-:-:-:6 MEMBAR.ALL.GPU;
L_1:
/*0090*/ --:--:-:-:Y:0 ERRBAR;
/*00a0*/ --:3f:-:-:Y:5 CCTL.IVALL;
/*00b0*/ 04:01:-:3:-:4 LDG.E R5, [R2.64+0x4];
/*00c0*/ 04:20:-:-:-:4 STG.E [R2.64+0x10], R7;
/*00d0*/ 04:04:-:-:-:1 STG.E.64 [R2.64+0x8], R4;
L_2:
/*00e0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00f0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, fence_gpu, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

.kernel: release_block
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x1e2ebbc58f1b50e9
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R2, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, c[0x0][0x16c];
/*0030*/ --:--:-:-:Y:4 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ 04:--:-:3:-:1 LDG.E.64 R4, [R2.64];
/*0050*/ --:--:-:-:-:1 MOV R6, 0x1;
/*0060*/ --:04:-:-:-:2 IMAD.MOV.U32 R7, RZ, RZ, R5;
/*0070*/ --:--:-:-:-:6 MEMBAR.ALL.CTA;
L_1:
/*0080*/ 04:--:-:-:-:4 STG.E.64 [R2.64+0x8], R6;
/*0090*/ 04:--:-:-:-:4 STG.E [R2.64+0x10], R4;
/*00a0*/ --:--:-:-:-:1 STS [RZ], R4;
L_2:
/*00b0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00c0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, release_block, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

.kernel: release_gpu
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 12
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x9ce6b633376d0576
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x16c];
/*0030*/ --:--:-:-:Y:4 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ 04:--:1:6:-:1 LDG.E R7, [R2.64];
/*0050*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0060*/ --:--:-:-:-:1 MOV R5, c[0x0][0x164];
/*0070*/ --:--:-:-:-:6 MEMBAR.ALL.GPU;
L_1:
/*0080*/ --:--:-:-:Y:0 ERRBAR;
/*0090*/ 04:20:-:-:-:4 STG.E.STRONG.GPU [R4.64], R7;
/*00a0*/ 04:--:-:3:-:1 LDG.E R9, [R2.64+0x4];
/*00b0*/ --:--:-:-:Y:3 MOV R8, 0x1;
/*00c0*/ 04:--:-:-:-:4 STG.E [R2.64+0x10], R7;
/*00d0*/ 04:04:-:-:-:1 STG.E.64 [R2.64+0x8], R8;
L_2:
/*00e0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00f0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, release_gpu, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

.kernel: atomic_shared
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x401aefe86bf3a735
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R2, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x118];
/*0030*/ --:--:-:-:Y:5 MOV R3, c[0x0][0x16c];
/*0040*/ 04:--:1:6:-:1 LDG.E R5, [R2.64];
/*0050*/ --:--:-:-:-:6 MEMBAR.ALL.CTA;
L_1:
/*0060*/ --:20:-:2:-:2 ATOMS.EXCH R6, [RZ], R5;
/*0070*/ --:02:-:-:-:2 NOP;
/*0080*/ 04:--:-:3:-:4 LDG.E R7, [R2.64+0x4];
/*0090*/ 04:--:-:-:-:4 STG.E [R2.64+0x10], R5;
/*00a0*/ 04:04:-:-:-:1 STG.E.64 [R2.64+0x8], R6;
L_2:
/*00b0*/ --:--:-:-:-:5 EXIT;
L_3:
/*00c0*/ --:--:-:-:Y:0 BRA `(L_3);
.frame entry_0, atomic_shared, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_2)

.kernel: atomic_unused
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 12
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x43663fc75a66ad7c
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x16c];
/*0030*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0040*/ --:--:-:-:-:1 MOV R5, c[0x0][0x164];
/*0050*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x118];
/*0060*/ --:--:-:-:-:1 MOV R8, 0x1;
/*0070*/ 04:--:-:3:-:4 LDG.E R7, [R2.64];
/*0080*/ 04:--:-:4:-:2 ATOMG.E.EXCH.STRONG.GPU PT, R4, [R4.64], R8;
/*0090*/ --:08:-:-:Y:5 CCTL.IVALL;
/*00a0*/ 04:--:-:4:-:4 LDG.E R9, [R2.64+0x4];
/*00b0*/ 04:04:-:-:-:4 STG.E [R2.64+0x10], R7;
/*00c0*/ 04:08:-:-:-:1 STG.E.64 [R2.64+0x8], R8;
L_1:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, atomic_unused, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: atomic_acquire
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 14
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0xfb59432a33e1c1e1
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R3, SR_LANEID;
/*0020*/ --:--:-:-:-:1 VOTEU.ANY UR6, UPT, PT .warp_wide;
/*0030*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0040*/ --:--:-:1:-:1 FLO.U32 R0, UR6;
/*0050*/ --:--:-:-:-:1 MOV R5, c[0x0][0x164];
/*0060*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0070*/ --:--:-:-:Y:5 ULDC.64 UR4, c[0x0][0x118];
/*0080*/ --:--:-:2:-:1 POPC R11, UR6;
/*0090*/ --:01:-:-:-:2 ISETP.EQ.U32.AND P0, PT, R0, R3, PT;
/*00a0*/ --:--:-:-:Y:5 MOV R3, c[0x0][0x16c];
/*00b0*/ 04:--:-:3:-:6 LDG.E R7, [R2.64];
/*00c0*/ 04:02:-:4:-:4 @P0 ATOMG.E.ADD.STRONG.GPU PT, R5, [R4.64], R11;
/*00d0*/ --:--:-:1:-:2 S2R R6, SR_LTMASK;
/*00e0*/ --:01:-:-:Y:4 LOP3.LUT R6, R6, UR6, RZ, 0xc0, !PT;
/*00f0*/ --:--:-:1:-:1 POPC R9, R6;
/*0100*/ --:08:-:1:-:2 SHFL.IDX PT, R8, R5, R0, 0x1f .warp_wide;
/*0110*/ --:01:-:-:Y:5 IMAD.IADD R8, R8, 0x1, R9;
/*0120*/ --:--:-:-:Y:5 CCTL.IVALL;
/*0130*/ 04:--:-:4:-:4 LDG.E R9, [R2.64+0x4];
/*0140*/ 04:04:-:-:-:4 STG.E [R2.64+0x10], R7;
/*0150*/ 04:08:-:-:-:1 STG.E.64 [R2.64+0x8], R8;
L_1:
/*0160*/ --:--:-:-:-:5 EXIT;
L_2:
/*0170*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, atomic_acquire, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: acquire_generic
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 12
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0xa111b21e774dbe3c
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x160];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x164];
/*0030*/ --:--:-:-:Y:5 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ 04:--:-:3:-:1 LDG.E.64 R2, [R2.64];
/*0050*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x168];
/*0060*/ --:--:-:-:Y:5 MOV R5, c[0x0][0x16c];
/*0070*/ 04:--:-:4:-:4 LDG.E.64 R6, [R4.64];
/*0080*/ 04:04:-:3:-:1 LD.E.STRONG.SYS R8, [R2.64];
/*0090*/ --:08:-:-:-:1 MOV R9, R7;
/*00a0*/ --:04:-:-:Y:5 CCTL.IVALL;
/*00b0*/ 04:--:-:-:-:4 STG.E.64 [R4.64+0x8], R8;
/*00c0*/ 04:--:-:-:-:1 STG.E [R4.64+0x10], R6;
L_1:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, acquire_generic, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: acquire_shared_block
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x8d8a9e22652435f3
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x16c];
/*0030*/ --:--:-:-:Y:4 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ 04:--:-:3:-:4 LDG.E.64 R4, [R2.64];
/*0050*/ --:--:-:1:-:2 LDS R6, [RZ];
/*0060*/ --:01:-:-:-:1 NOP;
/*0070*/ --:04:-:-:-:1 MOV R7, R5;
/*0080*/ 04:--:-:-:-:4 STG.E [R2.64+0x10], R4;
/*0090*/ 04:--:-:-:-:1 STG.E.64 [R2.64+0x8], R6;
L_1:
/*00a0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00b0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, acquire_shared_block, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: acquire_shared
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x8d8a9e22652435f3
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x16c];
/*0030*/ --:--:-:-:Y:4 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ 04:--:-:3:-:4 LDG.E.64 R4, [R2.64];
/*0050*/ --:--:-:1:-:2 LDS R6, [RZ];
/*0060*/ --:01:-:-:-:1 NOP;
/*0070*/ --:04:-:-:-:1 MOV R7, R5;
/*0080*/ 04:--:-:-:-:4 STG.E [R2.64+0x10], R4;
/*0090*/ 04:--:-:-:-:1 STG.E.64 [R2.64+0x8], R6;
L_1:
/*00a0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00b0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, acquire_shared, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: acquire_block
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 12
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0x31f5f781f26dc579
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x16c];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0050*/ --:--:-:-:-:2 MOV R5, c[0x0][0x164];
/*0060*/ 04:--:-:3:-:4 LDG.E.64 R6, [R2.64];
/*0070*/ 04:--:-:4:-:1 LDG.E.STRONG.SM R8, [R4.64];
/*0080*/ --:04:-:-:-:1 MOV R9, R7;
/*0090*/ --:08:-:-:Y:4 NOP;
/*00a0*/ 04:--:-:-:-:4 STG.E.64 [R2.64+0x8], R8;
/*00b0*/ 04:--:-:-:-:1 STG.E [R2.64+0x10], R6;
L_1:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, acquire_block, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.kernel: acquire_gpu
.linkage local
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 12
.language 3
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.original 0xe0cf984dec646630
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IMAD.MOV.U32 R2, RZ, RZ, c[0x0][0x168];
/*0020*/ --:--:-:-:-:1 MOV R3, c[0x0][0x16c];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0050*/ --:--:-:-:-:2 MOV R5, c[0x0][0x164];
/*0060*/ 04:--:-:3:-:4 LDG.E.64 R6, [R2.64];
/*0070*/ 04:--:-:4:-:1 LDG.E.STRONG.GPU R8, [R4.64];
/*0080*/ --:04:-:-:-:1 MOV R9, R7;
/*0090*/ --:08:-:-:Y:5 CCTL.IVALL;
/*00a0*/ 04:--:-:-:-:4 STG.E.64 [R2.64+0x8], R8;
/*00b0*/ 04:--:-:-:-:1 STG.E [R2.64+0x10], R6;
L_1:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, acquire_gpu, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, each(0-12, ".nv.info.%")
.sections .nv.callgraph, .nv.rel.action, .rel.debug_frame, each(0-12, ".nv.constant0.%"), each(0-12, ".text.%")
.sections each(0, 3, 5, 9-10, ".nv.shared.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, "%", ".text.%", ".nv.shared.%", ".nv.constant0.%")
.symbols each(1-2, "%", ".text.%", ".nv.constant0.%"), each(3, "%", ".text.%", ".nv.shared.%", ".nv.constant0.%")
.symbols each(4, "%", ".text.%", ".nv.constant0.%"), each(5, "%", ".text.%", ".nv.shared.%", ".nv.constant0.%")
.symbols each(6-8, "%", ".text.%", ".nv.constant0.%"), each(9-10, "%", ".text.%", ".nv.shared.%", ".nv.constant0.%")
.symbols each(11-12, "%", ".text.%", ".nv.constant0.%"), .debug_frame, .nv.callgraph, .nv.rel.action
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.section_strings each(0-12, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.symbol_strings each(0-12, "%", ".text.%", ".nv.info.%", ".nv.shared.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.records each(12-1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %")
.records each(1-12, "min_stack %")
.attributes each(0-6, 8-12), language, api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, 0x5f, exit
.attributes each(7), language, api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, 0x5f, warp_wide, exit
