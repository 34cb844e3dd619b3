.compute_70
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
.symbol "\x001", type=none, other=0x1

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: volatile_loads
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 14
.shared 4, 4
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x7895c1f538b1da6f
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:Y:7 ULDC.64 UR6, c[0x0][0x208];
/*0030*/ --:--:-:2:-:1 LDC.64 R4, c[0x0][0x210];
/*0040*/ --:01:-:3:-:4 LDG.E.64 R6, desc[UR6][R2.64];
/*0050*/ --:02:-:4:-:3 LDG.E.STRONG.SYS R4, desc[UR6][R4.64];
/*0060*/ --:--:-:1:-:1 S2UR UR5, SR_CgaCtaId;
/*0070*/ --:--:-:-:-:2 UMOV UR4, 0x400;
/*0080*/ --:01:-:-:Y:9 ULEA UR4, UR5, UR4, 0x18;
/*0090*/ --:--:-:4:-:1 LDS R9, [UR4];
/*00a0*/ --:04:-:-:Y:3 MOV R11, R7;
/*00b0*/ --:--:-:-:-:1 STG.E desc[UR6][R2.64+0x10], R6;
/*00c0*/ --:08:-:-:Y:5 IADD3 R10, R4, R9, RZ;
/*00d0*/ --:--:-:-:-:1 STG.E.64 desc[UR6][R2.64+0x8], R10;
L_0:
/*00e0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00f0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, volatile_loads, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: fence_block
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 10
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xb27c0f275e9c4d3b
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R4, c[0x0][0x210];
/*0020*/ --:--:-:-:Y:7 ULDC.64 UR4, c[0x0][0x208];
/*0030*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x218];
/*0040*/ --:01:-:3:-:4 LDG.E.STRONG.SM R4, desc[UR4][R4.64];
/*0050*/ --:02:-:4:-:1 LDG.E R7, desc[UR4][R2.64];
/*0060*/ --:--:1:-:-:6 MEMBAR.ALL.CTA;
L_0:
/*0070*/ --:3f:-:-:-:1 NOP;
/*0080*/ --:--:-:3:-:4 LDG.E R5, desc[UR4][R2.64+0x4];
/*0090*/ --:08:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*00a0*/ --:04:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R4;
L_1:
/*00b0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00c0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, fence_block, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_1)

.kernel: fence_gpu
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 10
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xc34b03e7b32e86a1
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R4, c[0x0][0x210];
/*0020*/ --:--:-:-:Y:7 ULDC.64 UR4, c[0x0][0x208];
/*0030*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x218];
/*0040*/ --:01:-:3:-:4 LDG.E.STRONG.GPU R4, desc[UR4][R4.64];
/*0050*/ --:02:-:4:-:1 LDG.E R7, desc[UR4][R2.64];
/*0060*/ --:--:-:-:-:6 MEMBAR.ALL.GPU;
L_0:
/*0070*/ --:--:-:-:Y:0 ERRBAR;
/*0080*/ --:--:-:-:-:6 CGAERRBAR;
/*0090*/ --:3f:-:-:-:4 CCTL.IVALL;
/*00a0*/ --:--:-:3:-:4 LDG.E R5, desc[UR4][R2.64+0x4];
/*00b0*/ --:08:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*00c0*/ --:04:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R4;
L_1:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_2:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, fence_gpu, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_1)

.kernel: release_block
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xe5d4900814468ecd
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:-:2 ULDC.64 UR6, c[0x0][0x208];
/*0030*/ --:01:-:3:-:5 LDG.E.64 R4, desc[UR6][R2.64];
/*0040*/ --:--:-:1:-:1 S2UR UR5, SR_CgaCtaId;
/*0050*/ --:--:-:-:-:1 UMOV UR4, 0x400;
/*0060*/ --:--:-:-:-:1 HFMA2.MMA R6, -RZ, RZ, 0, 5.9604645e-8;
/*0070*/ --:01:-:-:-:1 ULEA UR4, UR5, UR4, 0x18;
/*0080*/ --:04:-:-:-:1 MOV R7, R5;
/*0090*/ --:--:1:-:-:7 MEMBAR.ALL.CTA;
/*00a0*/ --:01:-:-:-:4 STS [UR4], R4;
/*00b0*/ --:--:-:-:-:4 STG.E.64 desc[UR6][R2.64+0x8], R6;
/*00c0*/ --:--:-:-:-:1 STG.E desc[UR6][R2.64+0x10], R4;
L_0:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, release_block, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: release_gpu
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 12
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xd0bac387ab6248ea
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:-:2 ULDC.64 UR4, c[0x0][0x208];
/*0030*/ --:01:-:3:-:5 LDG.E R7, desc[UR4][R2.64];
/*0040*/ --:--:-:3:-:1 LDC.64 R4, c[0x0][0x210];
/*0050*/ --:--:-:-:-:1 HFMA2.MMA R8, -RZ, RZ, 0, 5.9604645e-8;
/*0060*/ --:--:-:-:-:6 MEMBAR.ALL.GPU;
/*0070*/ --:--:-:-:Y:0 ERRBAR;
/*0080*/ --:--:-:-:-:6 CGAERRBAR;
/*0090*/ --:04:-:-:-:4 STG.E.STRONG.GPU desc[UR4][R4.64], R7;
/*00a0*/ --:--:-:3:-:4 LDG.E R9, desc[UR4][R2.64+0x4];
/*00b0*/ --:--:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*00c0*/ --:04:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R8;
L_0:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, release_gpu, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: atomic_shared
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x55d63246a61d9fcf
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:-:2 ULDC.64 UR6, c[0x0][0x208];
/*0030*/ --:01:-:3:-:5 LDG.E R5, desc[UR6][R2.64];
/*0040*/ --:--:-:1:-:1 S2UR UR5, SR_CgaCtaId;
/*0050*/ --:--:-:-:Y:2 UMOV UR4, 0x400;
/*0060*/ --:01:-:-:-:1 ULEA UR4, UR5, UR4, 0x18;
/*0070*/ --:--:3:-:-:8 MEMBAR.ALL.CTA;
/*0080*/ --:04:-:1:-:2 ATOMS.EXCH R6, [UR4], R5;
/*0090*/ --:01:-:-:Y:2 NOP;
/*00a0*/ --:--:-:3:-:4 LDG.E R7, desc[UR6][R2.64+0x4];
/*00b0*/ --:--:-:-:-:4 STG.E desc[UR6][R2.64+0x10], R5;
/*00c0*/ --:04:-:-:-:1 STG.E.64 desc[UR6][R2.64+0x8], R6;
L_0:
/*00d0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00e0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, atomic_shared, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: atomic_unused
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 14
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xbc8702303dd7b3ad
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:-:1 HFMA2.MMA R9, -RZ, RZ, 0, 5.9604645e-8;
/*0030*/ --:--:-:-:Y:6 ULDC.64 UR4, c[0x0][0x208];
/*0040*/ --:--:-:2:-:1 LDC.64 R4, c[0x0][0x210];
/*0050*/ --:01:-:3:-:4 LDG.E R7, desc[UR4][R2.64];
/*0060*/ --:02:-:4:-:4 ATOMG.E.EXCH.STRONG.GPU PT, RZ, desc[UR4][R4.64], R9;
/*0070*/ --:08:-:-:-:4 CCTL.IVALL;
/*0080*/ --:--:-:4:-:1 LDG.E R11, desc[UR4][R2.64+0x4];
/*0090*/ --:--:-:-:Y:3 MOV R10, 0x1;
/*00a0*/ --:04:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*00b0*/ --:08:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R10;
L_0:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, atomic_unused, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: atomic_acquire
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 16
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xeff7623ed63d955e
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 S2R R7, SR_LANEID;
/*0020*/ --:--:-:-:Y:6 VOTEU.ANY UR6, UPT, PT .warp_wide;
/*0030*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x218];
/*0040*/ --:--:-:1:-:1 FLO.U32 R0, UR6;
/*0050*/ --:--:-:-:Y:6 ULDC.64 UR4, c[0x0][0x208];
/*0060*/ --:--:-:3:-:1 LDC.64 R4, c[0x0][0x210];
/*0070*/ --:--:-:3:-:1 POPC R11, UR6;
/*0080*/ --:01:-:-:-:2 ISETP.EQ.U32.AND P0, PT, R0, R7, PT;
/*0090*/ --:02:-:4:-:b LDG.E R7, desc[UR4][R2.64];
/*00a0*/ --:04:-:3:-:4 @P0 ATOMG.E.ADD.STRONG.GPU PT, R5, desc[UR4][R4.64], R11;
/*00b0*/ --:04:-:-:-:4 @P0 CCTL.IVALL;
/*00c0*/ --:--:-:3:-:1 LDG.E R9, desc[UR4][R2.64+0x4];
/*00d0*/ --:--:-:1:-:2 S2R R6, SR_LTMASK;
/*00e0*/ --:01:-:-:Y:4 LOP3.LUT R6, R6, UR6, RZ, 0xc0, !PT;
/*00f0*/ --:--:-:1:-:1 POPC R13, R6;
/*0100*/ --:08:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*0110*/ --:--:-:1:-:2 SHFL.IDX PT, R8, R5, R0, 0x1f .warp_wide;
/*0120*/ --:01:-:-:Y:5 IMAD.IADD R8, R8, 0x1, R13;
/*0130*/ --:04:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R8;
L_0:
/*0140*/ --:--:-:-:-:5 EXIT;
L_1:
/*0150*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, atomic_acquire, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: acquire_generic
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 12
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x60cc7b105cef0ae6
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x210];
/*0020*/ --:--:-:-:-:2 ULDC.64 UR4, c[0x0][0x208];
/*0030*/ --:01:-:3:-:5 LDG.E.64 R2, desc[UR4][R2.64];
/*0040*/ --:--:-:1:-:2 LDC.64 R4, c[0x0][0x218];
/*0050*/ --:01:-:4:-:4 LDG.E R7, desc[UR4][R4.64];
/*0060*/ --:04:-:3:-:4 LD.E.STRONG.SYS R8, desc[UR4][R2.64];
/*0070*/ --:04:-:-:-:4 CCTL.IVALL;
/*0080*/ --:--:-:3:-:4 LDG.E R9, desc[UR4][R4.64+0x4];
/*0090*/ --:08:-:-:-:4 STG.E desc[UR4][R4.64+0x10], R7;
/*00a0*/ --:04:-:-:-:1 STG.E.64 desc[UR4][R4.64+0x8], R8;
L_0:
/*00b0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00c0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, acquire_generic, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: acquire_shared_block
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xc0e1c38743389e57
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 S2UR UR5, SR_CgaCtaId;
/*0020*/ --:--:-:-:-:1 UMOV UR4, 0x400;
/*0030*/ --:--:-:-:Y:6 ULDC.64 UR6, c[0x0][0x208];
/*0040*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x218];
/*0050*/ --:01:-:-:-:1 ULEA UR4, UR5, UR4, 0x18;
/*0060*/ --:02:-:3:-:8 LDG.E R5, desc[UR6][R2.64];
/*0070*/ --:--:-:1:-:2 LDS R6, [UR4];
/*0080*/ --:01:-:-:Y:2 NOP;
/*0090*/ --:--:-:4:-:4 LDG.E R7, desc[UR6][R2.64+0x4];
/*00a0*/ --:04:-:-:-:4 STG.E desc[UR6][R2.64+0x10], R5;
/*00b0*/ --:08:-:-:-:1 STG.E.64 desc[UR6][R2.64+0x8], R6;
L_0:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, acquire_shared_block, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: acquire_shared
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 10
.shared 4, 4
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xfeb4431e25445a91
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 S2UR UR5, SR_CgaCtaId;
/*0020*/ --:--:-:-:-:1 UMOV UR4, 0x400;
/*0030*/ --:--:-:-:Y:6 ULDC.64 UR6, c[0x0][0x208];
/*0040*/ --:--:-:2:-:1 LDC.64 R2, c[0x0][0x218];
/*0050*/ --:01:-:-:-:1 ULEA UR4, UR5, UR4, 0x18;
/*0060*/ --:02:-:3:-:8 LDG.E R5, desc[UR6][R2.64];
/*0070*/ --:--:-:1:-:4 LDS R6, [UR4];
/*0080*/ --:01:-:-:-:4 CCTL.IVALL;
/*0090*/ --:--:-:4:-:4 LDG.E R7, desc[UR6][R2.64+0x4];
/*00a0*/ --:04:-:-:-:4 STG.E desc[UR6][R2.64+0x10], R5;
/*00b0*/ --:08:-:-:-:1 STG.E.64 desc[UR6][R2.64+0x8], R6;
L_0:
/*00c0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00d0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, acquire_shared, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: acquire_block
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 12
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x2b21e1a9d0e628bc
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:Y:7 ULDC.64 UR4, c[0x0][0x208];
/*0030*/ --:--:-:2:-:1 LDC.64 R4, c[0x0][0x210];
/*0040*/ --:01:-:3:-:4 LDG.E R7, desc[UR4][R2.64];
/*0050*/ --:02:-:4:-:2 LDG.E.STRONG.SM R8, desc[UR4][R4.64];
/*0060*/ --:08:-:-:-:2 NOP;
/*0070*/ --:--:-:4:-:4 LDG.E R9, desc[UR4][R2.64+0x4];
/*0080*/ --:04:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*0090*/ --:08:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R8;
L_0:
/*00a0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00b0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, acquire_block, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.kernel: acquire_gpu
.linkage local
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 12
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xe3debcd00ff6b1f9
/*0000*/ --:--:-:-:-:8 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x218];
/*0020*/ --:--:-:-:Y:7 ULDC.64 UR4, c[0x0][0x208];
/*0030*/ --:--:-:2:-:1 LDC.64 R4, c[0x0][0x210];
/*0040*/ --:01:-:3:-:4 LDG.E R7, desc[UR4][R2.64];
/*0050*/ --:02:-:4:-:4 LDG.E.STRONG.GPU R8, desc[UR4][R4.64];
/*0060*/ --:08:-:-:-:4 CCTL.IVALL;
/*0070*/ --:--:-:4:-:4 LDG.E R9, desc[UR4][R2.64+0x4];
/*0080*/ --:04:-:-:-:4 STG.E desc[UR4][R2.64+0x10], R7;
/*0090*/ --:08:-:-:-:1 STG.E.64 desc[UR4][R2.64+0x8], R8;
L_0:
/*00a0*/ --:--:-:-:-:5 EXIT;
L_1:
/*00b0*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, acquire_gpu, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-12, ".nv.info.%"), .nv.callgraph, each(0, 3, 5, 9-10, ".rela.text.%"), .rela.debug_frame
.sections each(0-12, ".text.%"), each(0, ".nv.shared.%"), .nv.shared.reserved.0, each(3, 5, 9-10, ".nv.shared.%")
.sections each(0-12, ".nv.constant0.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, "%", ".text.%", ".nv.shared.%"), each(1-2, "%", ".text.%")
.symbols each(3, "%", ".text.%", ".nv.shared.%"), each(4, "%", ".text.%"), each(5, "%", ".text.%", ".nv.shared.%")
.symbols each(6-8, "%", ".text.%"), each(9-10, "%", ".text.%", ".nv.shared.%"), each(11-12, "%", ".text.%"), .debug_frame
.symbols .nv.callgraph, .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, "\x001"
.symbols each(0-12, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-12, ".nv.info.%"), .nv.callgraph, each(0, 3, 5, 9-10, ".rela.text.%"), .rela.debug_frame
.section_strings each(0-12, ".text.%"), each(0, ".nv.shared.%"), .nv.shared.reserved.0, each(3, 5, 9-10, ".nv.shared.%")
.section_strings each(0-12, ".nv.constant0.%"), 14
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, "%", ".text.%", ".nv.shared.%"), each(1-2, "%", ".text.%")
.symbol_strings each(3, "%", ".text.%", ".nv.shared.%"), each(4, "%", ".text.%"), each(5, "%", ".text.%", ".nv.shared.%")
.symbol_strings each(6-8, "%", ".text.%"), each(9-10, "%", ".text.%", ".nv.shared.%"), each(11-12, "%", ".text.%")
.symbol_strings .debug_frame, .nv.callgraph, .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias
.symbol_strings .nv.reservedSmem.cap, each(0-12, ".nv.constant0.%")
.records each(12-1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %")
.records each(1-12, "min_stack %")
.attributes each(0-6, 8-12), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.attributes each(7), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, warp_wide, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
