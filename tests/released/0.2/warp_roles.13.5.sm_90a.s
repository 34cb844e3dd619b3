.compute_90
.sm_90a
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_90a "
.compat 0x09, byte, 0x1 # follows the `a` of the architecture
.compat 0x0c, byte, 0x0
.compat 0x02, byte, 0x4
.compat 0x0d, short, 0x101
.compat 0x03, byte, 0x1
.compat 0x0b, words, 0x0, 0x0
.compat 0x0e, short, 0x440
.origin gemm, 0xe9a5ecf761b9932b
.symbol .nv.reservedSmem.offset0, bind=weak, size=4
.symbol "\x001", type=none, other=0x1

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: gemm
.param 0, ARG_0, c[0x0][0x240], 128
.param 1, ARG_1, c[0x0][0x2c0], 128
.param 2, ARG_2, c[0x0][0x340], 8
.param 3, ARG_3, c[0x0][0x348], 8
.param 4, ARG_4, c[0x0][0x350], 4
.registers 168
.shared 0, 1024
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 168
.attribute 0x5f, short, 0x101
.reg_reconfig
.mbarriers 8
.max_threads 384, 1, 1
.crs_stack_size 0
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xb16e63d7bf1861ae
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:1 S2R R0, SR_TID.X;
/*0020*/ --:--:-:-:-:1 BSSY B0, `(L_2);
/*0030*/ --:01:-:-:-:2 ISETP.NE.AND P0, PT, R0, RZ, PT;
/*0040*/ --:--:-:-:Y:4 SHF.R.S32.HI R3, RZ, 0x1f, R0;
/*0050*/ --:--:-:-:Y:4 LEA.HI R3, R3, R0, RZ, 0x7;
/*0060*/ --:--:-:-:Y:3 SHF.R.S32.HI R3, RZ, 0x7, R3;
/*0070*/ --:--:-:-:-:5 @P0 BRA `(L_1);
L_0:
/*0080*/ --:--:-:1:-:1 S2UR UR8, SR_CgaCtaId;
/*0090*/ --:--:-:-:-:1 UMOV UR4, 0x400;
/*00a0*/ --:--:-:-:-:1 UMOV UR5, 0x1;
/*00b0*/ --:--:-:-:-:2 UMOV UR6, 0x100;
/*00c0*/ --:--:-:-:Y:4 UIADD3 UR6, -UR6, 0x100000, URZ;
/*00d0*/ --:--:-:-:-:2 USHF.L.U32 UR7, UR6, 0xb, URZ;
/*00e0*/ --:--:-:-:-:2 USHF.L.U32 UR6, UR6, 0x1, URZ;
/*00f0*/ --:01:-:-:-:2 ULEA UR8, UR8, UR4, 0x18;
/*0100*/ --:--:-:-:Y:4 UIADD3 UR4, -UR5, 0x100000, URZ;
/*0110*/ --:--:-:-:-:2 USHF.L.U32 UR5, UR4, 0xb, URZ;
/*0120*/ --:--:-:-:-:1 USHF.L.U32 UR4, UR4, 0x1, URZ;
/*0130*/ --:--:-:1:-:b FENCE.VIEW.ASYNC.S;
/*0140*/ --:01:1:2:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20000], UR4;
/*0150*/ --:--:1:3:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20020], UR6;
/*0160*/ --:--:1:4:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20008], UR4;
/*0170*/ --:--:1:5:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20028], UR6;
/*0180*/ --:--:1:1:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20010], UR4;
/*0190*/ --:--:1:1:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20030], UR6;
/*01a0*/ --:--:1:1:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20018], UR4;
/*01b0*/ --:--:1:1:-:1 SYNCS.EXCH.64 URZ, [UR8+0x20038], UR6;
/*01c0*/ --:--:-:-:-:1 NOP;
L_1:
/*01d0*/ --:01:-:-:-:5 BSYNC B0;
L_2:
/*01e0*/ --:--:-:1:-:1 SHFL.IDX PT, R3, R3, RZ, 0x1f .coop_group(-1);
/*01f0*/ --:1e:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0200*/ --:01:-:-:Y:d ISETP.NE.AND P0, PT, R3, 0x2, PT;
/*0210*/ --:--:-:-:-:5 @!P0 BRA `(L_7);
# loop, depth 1
L_3:
/*0220*/ --:--:-:-:Y:8 NOP;
/*0230*/ --:--:-:1:-:2 USETMAXREG.TRY_ALLOC.CTAPOOL UP0, 0xe8;
/*0240*/ --:01:-:-:Y:d PLOP3.LUT P0, PT, PT, PT, UP0, 0x80, 0x0;
/*0250*/ --:--:-:-:-:5 @!P0 BRA `(L_3);
/*0260*/ --:--:-:1:-:1 LDC R3, c[0x0][0x350];
/*0270*/ --:--:-:-:-:1 ULDC.64 UR16, c[0x0][0x208];
/*0280*/ --:--:-:-:-:2 CS2R R4, SRZ;
/*0290*/ --:--:-:-:-:2 CS2R R6, SRZ;
/*02a0*/ --:--:-:-:-:2 CS2R R8, SRZ;
/*02b0*/ --:--:-:-:-:2 CS2R R10, SRZ;
/*02c0*/ --:--:-:-:Y:2 CS2R R12, SRZ;
/*02d0*/ --:--:-:-:-:2 CS2R R14, SRZ;
/*02e0*/ --:--:-:-:-:2 CS2R R16, SRZ;
/*02f0*/ --:--:-:-:-:2 CS2R R18, SRZ;
/*0300*/ --:--:-:-:-:2 CS2R R20, SRZ;
/*0310*/ --:--:-:-:-:2 CS2R R22, SRZ;
/*0320*/ --:--:-:-:Y:2 CS2R R88, SRZ;
/*0330*/ --:--:-:-:-:2 CS2R R90, SRZ;
/*0340*/ --:--:-:-:-:2 CS2R R92, SRZ;
/*0350*/ --:--:-:-:-:2 CS2R R94, SRZ;
/*0360*/ --:--:-:-:-:2 CS2R R96, SRZ;
/*0370*/ --:--:-:-:-:2 CS2R R98, SRZ;
/*0380*/ --:--:-:-:Y:2 CS2R R100, SRZ;
/*0390*/ --:--:-:-:-:2 CS2R R102, SRZ;
/*03a0*/ --:--:-:-:-:2 CS2R R104, SRZ;
/*03b0*/ --:--:-:-:-:2 CS2R R106, SRZ;
/*03c0*/ --:--:-:-:-:2 CS2R R108, SRZ;
/*03d0*/ --:--:-:-:-:2 CS2R R110, SRZ;
/*03e0*/ --:01:-:-:Y:2 ISETP.GE.AND P0, PT, R3, 0x80, PT;
/*03f0*/ --:--:-:-:-:2 CS2R R112, SRZ;
/*0400*/ --:--:-:-:-:2 CS2R R114, SRZ;
/*0410*/ --:--:-:-:-:2 CS2R R116, SRZ;
/*0420*/ --:--:-:-:-:2 CS2R R118, SRZ;
/*0430*/ --:--:-:-:-:2 CS2R R120, SRZ;
/*0440*/ --:--:-:-:Y:2 CS2R R122, SRZ;
/*0450*/ --:--:-:-:-:2 CS2R R124, SRZ;
/*0460*/ --:--:-:-:-:2 CS2R R126, SRZ;
/*0470*/ --:--:-:-:-:2 CS2R R128, SRZ;
/*0480*/ --:--:-:-:-:1 CS2R R130, SRZ;
/*0490*/ --:--:-:-:-:6 @!P0 BRA `(L_6);
/*04a0*/ --:--:-:1:-:1 S2UR UR5, SR_CgaCtaId;
/*04b0*/ --:--:-:-:-:1 SHF.R.S32.HI R2, RZ, 0x1f, R3;
/*04c0*/ --:--:-:-:-:1 UMOV UR4, 0x400;
/*04d0*/ --:--:-:-:-:2 MOV R4, RZ;
/*04e0*/ --:--:-:-:Y:4 LEA.HI R2, R2, R3, RZ, 0x7;
/*04f0*/ --:--:-:-:-:1 SHF.R.S32.HI R132, RZ, 0x7, R2;
/*0500*/ --:01:-:-:Y:3 ULEA UR7, UR5, UR4, 0x18;
/*0510*/ --:--:-:-:Y:9 UMOV UR4, URZ;
# loop, depth 1
L_4:
/*0520*/ --:--:-:-:-:2 USHF.R.U32.HI UR6, URZ, 0x2, UR4;
/*0530*/ --:--:-:-:-:2 USHF.L.U32 UR5, UR4, 0x3, URZ;
/*0540*/ --:--:-:-:-:2 ULOP3.LUT UR6, UR6, 0x1, URZ, 0xc0, !UPT;
/*0550*/ --:--:-:-:-:1 ULOP3.LUT UR5, UR5, 0x18, URZ, 0xc0, !UPT;
/*0560*/ --:--:-:-:Y:3 UMOV UR9, 0x40000000;
/*0570*/ --:--:-:-:-:2 MOV R2, UR6;
/*0580*/ --:01:-:-:-:1 MOV R135, UR5;
/*0590*/ --:--:-:-:-:1 USHF.L.U32 UR5, UR4, 0xf, URZ;
/*05a0*/ --:--:-:-:Y:3 SHF.L.U32 R2, R2, 0x1f, RZ;
/*05b0*/ --:--:-:-:-:1 ULOP3.LUT UR5, UR5, 0x18000, URZ, 0xc0, !UPT;
/*05c0*/ --:--:-:1:-:3 SYNCS.PHASECHK.TRANS64.TRYWAIT P0, [R135+UR7+0x20000], R2;
/*05d0*/ --:--:-:-:Y:4 UIADD3 UR5, UR7, UR5, URZ;
/*05e0*/ --:--:-:-:Y:4 USHF.R.U32.HI UR8, URZ, 0x4, UR5;
/*05f0*/ --:--:-:-:-:1 UIADD3.64 UR10, UR8, 0x400, URZ;
/*0600*/ --:01:-:-:-:b @!P0 BRA `(L_12);
L_5:
/*0610*/ --:--:-:-:-:1 WARPGROUP.ARRIVE;
/*0620*/ --:--:-:-:-:1 UIADD3.64 UR12, UR8, 0x2, URZ;
/*0630*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x340];
/*0640*/ --:--:-:-:-:1 UIADD3.64 UR14, UR8, 0x402, URZ;
/*0650*/ --:--:-:-:-:2 MOV R133, UR4;
/*0660*/ --:--:-:-:-:2 QGMMA.64x128x32.F32.E4M3.E4M3 R24, gdesc[UR8], RZ, !UPT;
/*0670*/ --:--:-:-:Y:5 LEA R133, R133, R0, 0x8;
/*0680*/ --:01:-:-:Y:6 IMAD.WIDE R2, R133, 0x4, R2;
/*0690*/ --:--:-:3:-:1 LDG.E R2, desc[UR16][R2.64];
/*06a0*/ --:--:-:-:-:1 QGMMA.64x128x32.F32.E4M3.E4M3 R24, gdesc[UR12], R24;
/*06b0*/ --:--:-:-:-:2 UIADD3.64 UR12, UR8, 0x4, URZ;
/*06c0*/ --:--:-:-:Y:9 UIADD3.64 UR14, UR8, 0x404, URZ;
/*06d0*/ --:--:-:-:-:1 QGMMA.64x128x32.F32.E4M3.E4M3 R24, gdesc[UR12], R24;
/*06e0*/ --:--:-:-:-:2 UIADD3.64 UR12, UR8, 0x6, URZ;
/*06f0*/ --:--:-:-:-:2 UIADD3.64 UR14, UR8, 0x406, URZ;
/*0700*/ --:--:-:-:Y:6 UIADD3 UR4, UR4, 0x1, URZ;
/*0710*/ --:--:-:-:-:1 ISETP.LE.AND P0, PT, R132, UR4, PT;
/*0720*/ --:--:-:-:-:3 QGMMA.64x128x32.F32.E4M3.E4M3 R24, gdesc[UR12], R24, gsb0;
/*0730*/ --:--:-:-:-:2 WARPGROUP.DEPBAR.LE gsb0, 0x0;
/*0740*/ --:--:1:-:-:1 SYNCS.ARRIVE.TRANS64.A1T0 RZ, [R135+UR7+0x20020], RZ;
/*0750*/ --:04:-:-:Y:1 FFMA R131, R2, R24, R131;
/*0760*/ --:--:-:-:-:1 FFMA R130, R2.reuse, R25, R130;
/*0770*/ --:--:-:-:Y:1 FFMA R129, R2, R26, R129;
/*0780*/ --:--:-:-:-:1 FFMA R128, R2.reuse, R27, R128;
/*0790*/ --:--:-:-:Y:1 FFMA R127, R2, R28, R127;
/*07a0*/ --:--:-:-:-:1 FFMA R126, R2.reuse, R29, R126;
/*07b0*/ --:--:-:-:Y:1 FFMA R125, R2, R30, R125;
/*07c0*/ --:--:-:-:-:1 FFMA R124, R2.reuse, R31, R124;
/*07d0*/ --:--:-:-:Y:1 FFMA R123, R2, R32, R123;
/*07e0*/ --:--:-:-:-:1 FFMA R122, R2.reuse, R33, R122;
/*07f0*/ --:--:-:-:Y:1 FFMA R121, R2, R34, R121;
/*0800*/ --:--:-:-:-:1 FFMA R120, R2.reuse, R35, R120;
/*0810*/ --:--:-:-:Y:1 FFMA R119, R2, R36, R119;
/*0820*/ --:--:-:-:-:1 FFMA R118, R2.reuse, R37, R118;
/*0830*/ --:--:-:-:Y:1 FFMA R117, R2, R38, R117;
/*0840*/ --:--:-:-:-:1 FFMA R116, R2.reuse, R39, R116;
/*0850*/ --:--:-:-:Y:1 FFMA R115, R2, R40, R115;
/*0860*/ --:--:-:-:-:1 FFMA R114, R2.reuse, R41, R114;
/*0870*/ --:--:-:-:Y:1 FFMA R113, R2, R42, R113;
/*0880*/ --:--:-:-:-:1 FFMA R112, R2.reuse, R43, R112;
/*0890*/ --:--:-:-:Y:1 FFMA R111, R2, R44, R111;
/*08a0*/ --:--:-:-:-:1 FFMA R110, R2.reuse, R45, R110;
/*08b0*/ --:--:-:-:Y:1 FFMA R109, R2, R46, R109;
/*08c0*/ --:--:-:-:-:1 FFMA R108, R2.reuse, R47, R108;
/*08d0*/ --:--:-:-:Y:1 FFMA R107, R2, R48, R107;
/*08e0*/ --:--:-:-:-:1 FFMA R106, R2.reuse, R49, R106;
/*08f0*/ --:--:-:-:Y:1 FFMA R105, R2, R50, R105;
/*0900*/ --:--:-:-:-:1 FFMA R104, R2.reuse, R51, R104;
/*0910*/ --:--:-:-:Y:1 FFMA R103, R2, R52, R103;
/*0920*/ --:--:-:-:-:1 FFMA R102, R2.reuse, R53, R102;
/*0930*/ --:--:-:-:Y:1 FFMA R101, R2, R54, R101;
/*0940*/ --:--:-:-:-:1 FFMA R100, R2.reuse, R55, R100;
/*0950*/ --:--:-:-:Y:1 FFMA R99, R2, R56, R99;
/*0960*/ --:--:-:-:-:1 FFMA R98, R2.reuse, R57, R98;
/*0970*/ --:--:-:-:Y:1 FFMA R97, R2, R58, R97;
/*0980*/ --:--:-:-:-:1 FFMA R96, R2.reuse, R59, R96;
/*0990*/ --:--:-:-:Y:1 FFMA R95, R2, R60, R95;
/*09a0*/ --:--:-:-:-:1 FFMA R94, R2.reuse, R61, R94;
/*09b0*/ --:--:-:-:Y:1 FFMA R93, R2, R62, R93;
/*09c0*/ --:--:-:-:-:1 FFMA R92, R2.reuse, R63, R92;
/*09d0*/ --:--:-:-:Y:1 FFMA R91, R2, R64, R91;
/*09e0*/ --:--:-:-:-:1 FFMA R90, R2.reuse, R65, R90;
/*09f0*/ --:--:-:-:Y:1 FFMA R89, R2, R66, R89;
/*0a00*/ --:--:-:-:-:1 FFMA R88, R2.reuse, R67, R88;
/*0a10*/ --:--:-:-:Y:1 FFMA R23, R2, R68, R23;
/*0a20*/ --:--:-:-:-:1 FFMA R22, R2.reuse, R69, R22;
/*0a30*/ --:--:-:-:Y:1 FFMA R21, R2, R70, R21;
/*0a40*/ --:--:-:-:-:1 FFMA R20, R2.reuse, R71, R20;
/*0a50*/ --:--:-:-:Y:1 FFMA R19, R2, R72, R19;
/*0a60*/ --:--:-:-:-:1 FFMA R18, R2.reuse, R73, R18;
/*0a70*/ --:--:-:-:Y:1 FFMA R17, R2, R74, R17;
/*0a80*/ --:--:-:-:-:1 FFMA R16, R2.reuse, R75, R16;
/*0a90*/ --:--:-:-:Y:1 FFMA R15, R2, R76, R15;
/*0aa0*/ --:--:-:-:-:1 FFMA R14, R2.reuse, R77, R14;
/*0ab0*/ --:--:-:-:Y:1 FFMA R13, R2, R78, R13;
/*0ac0*/ --:--:-:-:-:1 FFMA R12, R2.reuse, R79, R12;
/*0ad0*/ --:--:-:-:Y:1 FFMA R11, R2, R80, R11;
/*0ae0*/ --:--:-:-:-:1 FFMA R10, R2.reuse, R81, R10;
/*0af0*/ --:--:-:-:Y:1 FFMA R9, R2, R82, R9;
/*0b00*/ --:--:-:-:-:1 FFMA R8, R2.reuse, R83, R8;
/*0b10*/ --:--:-:-:Y:1 FFMA R7, R2, R84, R7;
/*0b20*/ --:--:-:-:-:1 FFMA R6, R2.reuse, R85, R6;
/*0b30*/ --:--:-:-:Y:1 FFMA R5, R2, R86, R5;
/*0b40*/ --:--:-:-:-:1 FFMA R4, R2, R87, R4;
/*0b50*/ --:--:-:-:-:6 @!P0 BRA `(L_4);
L_6:
/*0b60*/ --:--:-:2:-:2 LDC.64 R2, c[0x0][0x348];
/*0b70*/ --:02:-:-:Y:5 IMAD.WIDE R2, R0, 0x4, R2;
/*0b80*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64], R131;
/*0b90*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x400], R130;
/*0ba0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x800], R129;
/*0bb0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xc00], R128;
/*0bc0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x1000], R127;
/*0bd0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x1400], R126;
/*0be0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x1800], R125;
/*0bf0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x1c00], R124;
/*0c00*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x2000], R123;
/*0c10*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x2400], R122;
/*0c20*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x2800], R121;
/*0c30*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x2c00], R120;
/*0c40*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x3000], R119;
/*0c50*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x3400], R118;
/*0c60*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x3800], R117;
/*0c70*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x3c00], R116;
/*0c80*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x4000], R115;
/*0c90*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x4400], R114;
/*0ca0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x4800], R113;
/*0cb0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x4c00], R112;
/*0cc0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x5000], R111;
/*0cd0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x5400], R110;
/*0ce0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x5800], R109;
/*0cf0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x5c00], R108;
/*0d00*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x6000], R107;
/*0d10*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x6400], R106;
/*0d20*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x6800], R105;
/*0d30*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x6c00], R104;
/*0d40*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x7000], R103;
/*0d50*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x7400], R102;
/*0d60*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x7800], R101;
/*0d70*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x7c00], R100;
/*0d80*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x8000], R99;
/*0d90*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x8400], R98;
/*0da0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x8800], R97;
/*0db0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x8c00], R96;
/*0dc0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x9000], R95;
/*0dd0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x9400], R94;
/*0de0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x9800], R93;
/*0df0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0x9c00], R92;
/*0e00*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xa000], R91;
/*0e10*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xa400], R90;
/*0e20*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xa800], R89;
/*0e30*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xac00], R88;
/*0e40*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xb000], R23;
/*0e50*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xb400], R22;
/*0e60*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xb800], R21;
/*0e70*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xbc00], R20;
/*0e80*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xc000], R19;
/*0e90*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xc400], R18;
/*0ea0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xc800], R17;
/*0eb0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xcc00], R16;
/*0ec0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xd000], R15;
/*0ed0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xd400], R14;
/*0ee0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xd800], R13;
/*0ef0*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xdc00], R12;
/*0f00*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xe000], R11;
/*0f10*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xe400], R10;
/*0f20*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xe800], R9;
/*0f30*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xec00], R8;
/*0f40*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xf000], R7;
/*0f50*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xf400], R6;
/*0f60*/ --:--:-:-:-:4 STG.E desc[UR16][R2.64+0xf800], R5;
/*0f70*/ --:--:-:-:-:1 STG.E desc[UR16][R2.64+0xfc00], R4;
/*0f80*/ --:--:-:-:-:5 EXIT;
L_7:
/*0f90*/ --:--:-:-:Y:8 NOP;
/*0fa0*/ --:--:-:1:Y:0 USETMAXREG.DEALLOC.CTAPOOL 0x28;
/*0fb0*/ --:01:-:1:-:2 LDC R2, c[0x0][0x350];
/*0fc0*/ --:01:-:-:Y:4 ISETP.GE.AND P0, PT, R2, 0x80, PT;
/*0fd0*/ --:--:-:-:Y:d ISETP.NE.OR P0, PT, R0, 0x100, !P0;
/*0fe0*/ --:--:-:-:-:5 @P0 EXIT;
/*0ff0*/ --:--:-:1:-:1 S2UR UR4, SR_CTAID.X;
/*1000*/ --:--:-:-:-:1 SHF.R.S32.HI R3, RZ, 0x1f, R2;
/*1010*/ --:--:-:-:-:1 UMOV UR5, 0x400;
/*1020*/ --:--:-:-:-:1 ULDC.64 UR18, c[0x0][0x198];
/*1030*/ --:--:-:-:-:1 UMOV UR10, URZ;
/*1040*/ --:--:-:-:Y:3 LEA.HI R3, R3, R2, RZ, 0x7;
/*1050*/ --:--:-:2:-:1 S2UR UR6, SR_CgaCtaId;
/*1060*/ --:--:-:-:Y:7 SHF.R.S32.HI R3, RZ, 0x7, R3;
/*1070*/ --:--:-:3:-:1 S2UR UR11, SR_CTAID.Y;
/*1080*/ --:01:-:-:Y:3 USHF.L.U32 UR15, UR4, 0x7, URZ;
/*1090*/ --:--:-:-:-:1 UMOV UR4, URZ;
/*10a0*/ --:02:-:-:-:2 ULEA UR16, UR6, UR5, 0x18;
/*10b0*/ --:04:-:-:Y:c USHF.L.U32 UR11, UR11, 0x7, URZ;
# loop, depth 1
L_8:
/*10c0*/ --:01:-:-:-:1 USHF.R.U32.HI UR6, URZ, 0x2, UR4;
/*10d0*/ --:--:-:-:-:1 MOV R2, 0x8000;
/*10e0*/ --:--:-:-:-:2 USHF.L.U32 UR5, UR4, 0x3, URZ;
/*10f0*/ --:--:-:-:-:2 ULOP3.LUT UR7, UR6, 0x1, URZ, 0xc, !UPT;
/*1100*/ --:--:-:-:-:2 ULOP3.LUT UR6, UR5, 0x18, URZ, 0xc0, !UPT;
/*1110*/ --:--:-:-:-:2 USHF.L.U32 UR5, UR4, 0xf, URZ;
/*1120*/ --:--:-:-:Y:2 MOV R0, UR7;
/*1130*/ --:--:-:-:-:2 MOV R5, UR6;
/*1140*/ --:--:-:-:Y:4 SHF.L.U32 R0, R0, 0x1f, RZ;
/*1150*/ --:--:-:1:-:2 SYNCS.PHASECHK.TRANS64.TRYWAIT P0, [R5+UR16+0x20020], R0;
/*1160*/ --:01:-:-:-:5 @!P0 BRA `(L_13);
L_9:
/*1170*/ --:--:1:-:-:1 SYNCS.ARRIVE.TRANS64 RZ, [R5+UR16+0x20000], R2;
/*1180*/ --:--:-:-:-:1 UIADD3 UR4, UR4, 0x1, URZ;
/*1190*/ --:--:-:-:-:1 PLOP3.LUT P0, PT, PT, PT, PT, 0x80, 0x0;
/*11a0*/ --:--:-:-:-:2 UIADD3 UR12, UP0, UR18, 0x30, URZ;
/*11b0*/ --:--:-:-:-:2 ULOP3.LUT UR5, UR5, 0x18000, URZ, 0xc0, !UPT;
/*11c0*/ --:--:-:-:-:1 UIADD3 UR9, UR16, UR6, URZ;
/*11d0*/ --:--:-:-:-:1 ISETP.LE.AND P1, PT, R3, UR4, PT;
/*11e0*/ --:--:-:-:-:2 UIADD3.X UR13, URZ, UR19, URZ, UP0, !UPT;
/*11f0*/ --:--:-:-:Y:2 UIADD3 UR8, UR16, UR5, URZ;
/*1200*/ --:01:-:-:Y:c UIADD3 UR9, UR9, 0x20000, URZ;
# loop, depth 2
L_10:
/*1210*/ --:--:-:-:-:1 @P0 ELECT P2, URZ, PT;
/*1220*/ --:01:1:-:Y:c UTMALDG.2D [UR8], [UR12];
/*1230*/ --:--:-:-:-:2 @P2 PLOP3.LUT P0, PT, P2, PT, PT, 0x8, 0x0;
/*1240*/ --:--:-:-:Y:b PLOP3.LUT P2, PT, PT, PT, PT, 0x8, 0x0;
/*1250*/ --:--:-:-:-:5 @P0 BRA.U.ANY `(L_10);
/*1260*/ --:--:-:-:-:1 UIADD3 UR6, UP0, UR18, 0xb0, URZ;
/*1270*/ --:--:-:-:-:1 PLOP3.LUT P0, PT, PT, PT, PT, 0x80, 0x0;
/*1280*/ --:01:-:-:-:2 UIADD3 UR12, UR8, 0x4000, URZ;
/*1290*/ --:--:-:-:Y:c UIADD3.X UR7, URZ, UR19, URZ, UP0, !UPT;
# loop, depth 2
L_11:
/*12a0*/ --:--:-:-:-:1 @P0 ELECT P2, URZ, PT;
/*12b0*/ --:01:-:-:-:1 UMOV UR13, UR9;
/*12c0*/ --:--:-:-:-:2 UMOV UR14, UR10;
/*12d0*/ --:--:1:-:-:9 UTMALDG.2D [UR12], [UR6];
/*12e0*/ --:--:-:-:Y:2 @P2 PLOP3.LUT P0, PT, P2, PT, PT, 0x8, 0x0;
/*12f0*/ --:--:-:-:Y:b PLOP3.LUT P2, PT, PT, PT, PT, 0x8, 0x0;
/*1300*/ --:--:-:-:-:5 @P0 BRA.U.ANY `(L_11);
/*1310*/ --:--:-:-:-:1 UIADD3 UR10, UR10, 0x80, URZ;
/*1320*/ --:--:-:-:-:b @!P1 BRA `(L_8);
/*1330*/ --:01:-:-:-:5 EXIT;
# loop, depth 2
L_12:
/*1340*/ --:--:-:1:-:2 SYNCS.PHASECHK.TRANS64.TRYWAIT P0, [R135+UR7+0x20000], R2;
/*1350*/ --:01:-:-:-:5 @!P0 BRA `(L_12);
/*1360*/ --:--:-:-:-:5 BRA `(L_5);
# loop, depth 2
L_13:
/*1370*/ --:--:-:1:-:2 SYNCS.PHASECHK.TRANS64.TRYWAIT P0, [R5+UR16+0x20020], R0;
L_14:
/*1380*/ --:01:-:-:-:5 @!P0 BRA `(L_13);
/*1390*/ --:--:-:-:-:5 BRA `(L_9);
L_15:
/*13a0*/ --:--:-:-:Y:0 BRA `(L_15);
.frame entry_0, gemm, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_14)

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0, ".nv.info.%"), .nv.callgraph, each(0, ".rela.text.%"), .rela.debug_frame
.sections each(0, ".text.%", ".nv.shared.%"), .nv.shared.reserved.0, each(0, ".nv.constant0.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .debug_frame, .nv.callgraph, each(0, "%")
.symbols .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, "\x001", each(0, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0, ".nv.info.%"), .nv.callgraph, each(0, ".rela.text.%"), .rela.debug_frame
.section_strings each(0, ".text.%", ".nv.shared.%"), .nv.shared.reserved.0, each(0, ".nv.constant0.%"), 14
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .debug_frame, .nv.callgraph, each(0, "%")
.symbol_strings .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, .nv.reservedSmem.cap
.symbol_strings each(0, ".nv.constant0.%")
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), language, api_version, param, sparse_mma_mask, max_registers, barriers, 0x5f, coop_group_masks, coop_group, reg_reconfig, mbarrier, mbarriers, exit, max_threads, crs_stack_size, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.gap "section headers", 0
