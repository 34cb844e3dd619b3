.compute_50
.sm_107
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_107 "
.compat 0x09, byte, 0x0 # follows the `a` of the architecture
.compat 0x0c, byte, 0x0
.compat 0x02, byte, 0x2
.compat 0x0d, short, 0x103
.compat 0x03, byte, 0x0
.compat 0x0b, words, 0x0, 0x0
.compat 0x0e, short, 0x440
.symbol bound_texture, type=texture, bind=global
.symbol bound_surface, type=surface, bind=global
.symbol .nv.reservedSmem.offset0, bind=weak, value=0x40, size=4
.extern __cuda_syscall_bw_do_2d_tex_level
.extern __cuda_syscall_bw_do_2d_sust

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: by_reference
.registers 24
.stack 96
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x103
.vrc_cta_init_count 0
.externs __cuda_syscall_bw_do_2d_tex_level, __cuda_syscall_bw_do_2d_sust
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.bindless_texture_bank 0
.bindless_surface_bank 0
.attribute 0x67, byte, 0x0
.original 0x082516bb8fda77a1
/*0000*/ --:--:-:1:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:2:-:1 S2R R4, SR_TID.X;
/*0020*/ --:--:-:3:-:1 LDCU UR4, c[0x0][0x390];
/*0030*/ --:--:-:2:-:1 S2R R5, SR_TID.Y;
/*0040*/ --:--:-:-:-:1 UMOV UR5, URZ;
L_0:
/*0050*/ --:01:-:-:Y:5 IADD R1, R1, -0x60;
L_1:
/*0060*/ --:--:-:-:-:4 STL [R1+URZ+0xc], R0 .annotation(0x1);
L_2:
/*0070*/ --:--:-:-:-:4 STL [R1+URZ+0x10], R3 .annotation(0x1);
L_3:
/*0080*/ --:02:1:-:-:4 STL.64 [R1+URZ+0x18], R4 .annotation(0x1);
L_4:
/*0090*/ --:--:3:-:-:4 STL.64 [R1+URZ+0x20], R6 .annotation(0x1);
L_5:
/*00a0*/ --:--:2:-:-:4 STL.64 [R1+URZ+0x28], R8 .annotation(0x1);
L_6:
/*00b0*/ --:--:4:-:-:4 STL.64 [R1+URZ+0x30], R10 .annotation(0x1);
L_7:
/*00c0*/ --:--:5:-:-:4 STL.64 [R1+URZ+0x38], R12 .annotation(0x1);
L_8:
/*00d0*/ --:--:6:-:-:4 STL.64 [R1+URZ+0x40], R14 .annotation(0x1);
L_9:
/*00e0*/ --:--:-:-:-:4 STL.64 [R1+URZ+0x48], R16 .annotation(0x1);
L_10:
/*00f0*/ --:--:6:-:-:4 STL.64 [R1+URZ+0x50], R20 .annotation(0x1);
/*0100*/ --:--:-:-:-:4 STL [R1+URZ], RZ .annotation(0x1);
/*0110*/ --:--:-:-:-:4 STL [R1+URZ+0x4], RZ .annotation(0x1);
/*0120*/ --:--:-:-:-:1 STL [R1+URZ+0x8], RZ .annotation(0x1);
/*0130*/ --:01:-:-:-:1 MOV R4, 0x6000020;
/*0140*/ --:04:-:-:-:1 MOV R6, UR4;
/*0150*/ --:02:-:-:-:1 MOV R8, UR5;
/*0160*/ --:--:-:3:-:4 LDL R5, [R1+URZ+0x18] .annotation(0x1);
/*0170*/ --:08:3:3:-:1 LDL R10, [R1+URZ+0x1c] .annotation(0x1);
/*0180*/ --:--:-:-:-:1 MOV R11, 0x0;
/*0190*/ --:10:-:-:-:1 MOV R12, 0x0;
/*01a0*/ --:--:-:-:-:1 MOV R13, 0x0;
/*01b0*/ --:20:-:-:-:1 MOV R14, 0x0;
/*01c0*/ --:--:-:-:-:1 MOV R15, 0x0;
/*01d0*/ --:--:-:-:Y:5 P2R R20, PR, RZ, 0x7f;
/*01e0*/ --:--:1:-:-:2 STL [R1+URZ+0x58], R20 .annotation(0x1);
/*01f0*/ --:01:-:1:-:5 BMOV.32 R20, MEXITED;
/*0200*/ --:01:1:-:-:2 STL [R1+URZ+0x5c], R20 .annotation(0x1);
/*0210*/ --:01:-:1:-:5 BMOV.32 R20, MACTIVE;
/*0220*/ --:01:-:-:Y:4 LOP3.LUT R20, RZ, R20, RZ, 0x33, !PT;
/*0230*/ --:--:1:-:-:5 BMOV.32 MEXITED, R20;
/*0240*/ --:01:-:-:-:1 LEPC R20, `(L_11);
/*0250*/ --:--:-:-:Y:6 MOV R16, 0x0;
/*0260*/ --:--:-:3:-:2 LDC.64 R16, c[0x4][R16];
/*0270*/ --:04:-:-:-:5 CALL.ABS.NOINC R16;
L_11:
/*0280*/ --:--:-:-:-:5 WARPSYNC.ALL;
/*0290*/ --:--:-:3:-:2 LDL R20, [R1+URZ+0x5c] .annotation(0x1);
/*02a0*/ --:04:1:-:-:5 BMOV.32 MEXITED, R20;
/*02b0*/ --:01:-:3:-:2 LDL R20, [R1+URZ+0x58] .annotation(0x1);
/*02c0*/ --:04:-:-:-:1 R2P PR, R20, 0x7f;
/*02d0*/ --:--:-:-:-:1 MOV R0, R5;
L_12:
/*02e0*/ --:--:-:3:-:4 LDL R3, [R1+URZ+0x10] .annotation(0x1);
L_13:
/*02f0*/ --:--:-:4:-:4 LDL.64 R4, [R1+URZ+0x18] .annotation(0x1);
L_14:
/*0300*/ --:--:-:5:-:4 LDL.64 R6, [R1+URZ+0x20] .annotation(0x1);
L_15:
/*0310*/ --:--:-:6:-:4 LDL.64 R8, [R1+URZ+0x28] .annotation(0x1);
L_16:
/*0320*/ --:--:-:6:-:4 LDL.64 R10, [R1+URZ+0x30] .annotation(0x1);
L_17:
/*0330*/ --:--:-:6:-:4 LDL.64 R12, [R1+URZ+0x38] .annotation(0x1);
L_18:
/*0340*/ --:--:-:6:-:4 LDL.64 R14, [R1+URZ+0x40] .annotation(0x1);
L_19:
/*0350*/ --:--:-:6:-:4 LDL.64 R16, [R1+URZ+0x48] .annotation(0x1);
L_20:
/*0360*/ --:--:1:6:-:2 LDL.64 R20, [R1+URZ+0x50] .annotation(0x1);
L_21:
/*0370*/ --:01:-:-:-:1 IADD R1, R1, 0x60;
/*0380*/ --:08:-:-:-:1 SHF.L.U32 R2, R4, 0x2, RZ;
/*0390*/ --:04:-:-:-:1 MOV R3, R5;
/*03a0*/ --:--:-:1:-:2 LDCU UR4, c[0x0][0x394];
L_22:
/*03b0*/ --:--:-:-:Y:5 IADD R1, R1, -0x50;
/*03c0*/ --:--:-:-:-:4 STL [R1+URZ], R0 .annotation(0x1);
L_23:
/*03d0*/ --:--:-:-:-:4 STL [R1+URZ+0x4], R3 .annotation(0x1);
L_24:
/*03e0*/ --:--:2:-:-:4 STL.64 [R1+URZ+0x8], R4 .annotation(0x1);
L_25:
/*03f0*/ --:10:1:-:-:4 STL.64 [R1+URZ+0x10], R6 .annotation(0x1);
L_26:
/*0400*/ --:20:3:-:-:4 STL.64 [R1+URZ+0x18], R8 .annotation(0x1);
L_27:
/*0410*/ --:--:4:-:-:4 STL.64 [R1+URZ+0x20], R10 .annotation(0x1);
L_28:
/*0420*/ --:--:5:-:-:4 STL.64 [R1+URZ+0x28], R12 .annotation(0x1);
L_29:
/*0430*/ --:--:6:-:-:4 STL.64 [R1+URZ+0x30], R14 .annotation(0x1);
L_30:
/*0440*/ --:--:-:-:-:4 STL.64 [R1+URZ+0x38], R16 .annotation(0x1);
L_31:
/*0450*/ --:--:6:-:-:1 STL.64 [R1+URZ+0x40], R20 .annotation(0x1);
/*0460*/ --:02:-:-:-:1 MOV R4, 0x2100028;
/*0470*/ --:01:-:-:-:1 MOV R6, UR4;
/*0480*/ --:--:-:-:-:1 MOV R5, R2;
/*0490*/ --:04:-:-:-:1 MOV R8, R3;
/*04a0*/ --:--:-:-:-:1 MOV R9, 0x0;
/*04b0*/ --:08:-:-:-:1 MOV R10, 0x0;
/*04c0*/ --:--:-:-:-:1 MOV R11, R0;
/*04d0*/ --:10:-:-:-:1 MOV R12, 0x0;
/*04e0*/ --:--:-:-:-:1 MOV R13, 0x0;
/*04f0*/ --:20:-:-:-:1 MOV R14, 0x0;
/*0500*/ --:--:-:-:Y:5 P2R R20, PR, RZ, 0x7f;
/*0510*/ --:--:1:-:-:2 STL [R1+URZ+0x48], R20 .annotation(0x1);
/*0520*/ --:01:-:1:-:5 BMOV.32 R20, MEXITED;
/*0530*/ --:01:1:-:-:2 STL [R1+URZ+0x4c], R20 .annotation(0x1);
/*0540*/ --:01:-:1:-:5 BMOV.32 R20, MACTIVE;
/*0550*/ --:01:-:-:Y:4 LOP3.LUT R20, RZ, R20, RZ, 0x33, !PT;
/*0560*/ --:--:1:-:-:5 BMOV.32 MEXITED, R20;
/*0570*/ --:01:-:-:-:1 LEPC R20, `(L_32);
/*0580*/ --:--:-:-:Y:6 MOV R16, 0x8;
/*0590*/ --:--:-:1:-:2 LDC.64 R16, c[0x4][R16];
/*05a0*/ --:01:-:-:-:5 CALL.ABS.NOINC R16;
L_32:
/*05b0*/ --:--:-:-:-:5 WARPSYNC.ALL;
/*05c0*/ --:--:-:3:-:2 LDL R20, [R1+URZ+0x4c] .annotation(0x1);
/*05d0*/ --:04:1:-:-:5 BMOV.32 MEXITED, R20;
/*05e0*/ --:01:-:3:-:2 LDL R20, [R1+URZ+0x48] .annotation(0x1);
/*05f0*/ --:04:-:-:Y:2 R2P PR, R20, 0x7f;
/*0600*/ --:--:-:-:-:4 LDL R0, [R1+URZ] .annotation(0x1);
L_33:
/*0610*/ --:--:-:-:-:4 LDL R3, [R1+URZ+0x4] .annotation(0x1);
L_34:
/*0620*/ --:--:-:-:-:4 LDL.64 R4, [R1+URZ+0x8] .annotation(0x1);
L_35:
/*0630*/ --:--:-:-:-:4 LDL.64 R6, [R1+URZ+0x10] .annotation(0x1);
L_36:
/*0640*/ --:--:-:-:-:4 LDL.64 R8, [R1+URZ+0x18] .annotation(0x1);
L_37:
/*0650*/ --:--:-:-:-:4 LDL.64 R10, [R1+URZ+0x20] .annotation(0x1);
L_38:
/*0660*/ --:--:-:-:-:4 LDL.64 R12, [R1+URZ+0x28] .annotation(0x1);
L_39:
/*0670*/ --:--:-:-:-:4 LDL.64 R14, [R1+URZ+0x30] .annotation(0x1);
L_40:
/*0680*/ --:--:-:-:-:4 LDL.64 R16, [R1+URZ+0x38] .annotation(0x1);
L_41:
/*0690*/ --:--:1:-:-:2 LDL.64 R20, [R1+URZ+0x40] .annotation(0x1);
L_42:
/*06a0*/ --:01:-:-:-:1 IADD R1, R1, 0x50;
L_43:
/*06b0*/ --:--:-:-:-:6 EXIT;
L_44:
/*06c0*/ --:--:-:-:Y:0 BRA `(L_44);
.frame entry_0, by_reference, .end
.cfi at(L_0), def_cfa(R1, 96), at(L_1), offset(R0, 21), at(L_2), offset(R3, 20), at(L_3), offset(R4, 18), offset(R5, 17)
.cfi at(L_4), offset(R6, 16), offset(R7, 15), at(L_5), offset(R8, 14), offset(R9, 13), at(L_6), offset(R10, 12)
.cfi offset(R11, 11), at(L_7), offset(R12, 10), offset(R13, 9), at(L_8), offset(R14, 8), offset(R15, 7), at(L_9)
.cfi offset(R16, 6), offset(R17, 5), at(L_10), offset(R20, 4), offset(R21, 3), at(L_12), same_value(R3), at(L_13)
.cfi same_value(R4), same_value(R5), at(L_14), same_value(R6), same_value(R7), at(L_15), same_value(R8), same_value(R9)
.cfi at(L_16), same_value(R10), same_value(R11), at(L_17), same_value(R12), same_value(R13), at(L_18), same_value(R14)
.cfi same_value(R15), at(L_19), same_value(R16), same_value(R17), at(L_20), same_value(R20), same_value(R21), at(L_21)
.cfi def_cfa(R1, 0), undefined(R0), at(L_22), def_cfa(R1, 80), at(L_23), offset(R3, 19), at(L_24), offset(R4, 18)
.cfi offset(R5, 17), at(L_25), offset(R6, 16), offset(R7, 15), at(L_26), offset(R8, 14), offset(R9, 13), at(L_27)
.cfi offset(R10, 12), offset(R11, 11), at(L_28), offset(R12, 10), offset(R13, 9), at(L_29), offset(R14, 8)
.cfi offset(R15, 7), at(L_30), offset(R16, 6), offset(R17, 5), at(L_31), offset(R20, 4), offset(R21, 3), at(L_33)
.cfi same_value(R3), at(L_34), same_value(R4), same_value(R2), same_value(R5), at(L_35), same_value(R6), same_value(R7)
.cfi at(L_36), same_value(R8), same_value(R9), at(L_37), same_value(R10), same_value(R11), at(L_38), same_value(R12)
.cfi same_value(R13), at(L_39), same_value(R14), same_value(R15), at(L_40), same_value(R16), same_value(R17), at(L_41)
.cfi same_value(R20), same_value(R21), at(L_42), def_cfa(R1, 0), at(L_43), at(L_44), def_cfa(R1, 0)

.kernel: by_handle
.param 0, ARG_0, c[0x0][0x380], 8
.param 1, ARG_1, c[0x0][0x388], 8
.registers 24
.stack 96
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x103
.vrc_cta_init_count 0
.externs __cuda_syscall_bw_do_2d_tex_level, __cuda_syscall_bw_do_2d_sust
.sw_war 0
.nvsal_sw_war 1
.preexit_used 0
.attribute 0x67, byte, 0x0
.original 0x22707d58f4c819b3
/*0000*/ --:--:-:1:-:1 LDC R1, c[0x0][0x37c];
/*0010*/ --:--:-:2:-:1 S2R R4, SR_TID.X;
/*0020*/ --:--:-:3:-:1 LDCU UR4, c[0x0][0x380];
/*0030*/ --:--:-:2:-:1 S2R R5, SR_TID.Y;
/*0040*/ --:--:-:-:-:1 UMOV UR5, URZ;
L_0:
/*0050*/ --:01:-:-:Y:5 IADD R1, R1, -0x60;
L_1:
/*0060*/ --:--:-:-:-:4 STL [R1+URZ+0xc], R0 .annotation(0x1);
L_2:
/*0070*/ --:--:-:-:-:4 STL [R1+URZ+0x10], R3 .annotation(0x1);
L_3:
/*0080*/ --:02:1:-:-:4 STL.64 [R1+URZ+0x18], R4 .annotation(0x1);
L_4:
/*0090*/ --:--:3:-:-:4 STL.64 [R1+URZ+0x20], R6 .annotation(0x1);
L_5:
/*00a0*/ --:--:2:-:-:4 STL.64 [R1+URZ+0x28], R8 .annotation(0x1);
L_6:
/*00b0*/ --:--:4:-:-:4 STL.64 [R1+URZ+0x30], R10 .annotation(0x1);
L_7:
/*00c0*/ --:--:5:-:-:4 STL.64 [R1+URZ+0x38], R12 .annotation(0x1);
L_8:
/*00d0*/ --:--:6:-:-:4 STL.64 [R1+URZ+0x40], R14 .annotation(0x1);
L_9:
/*00e0*/ --:--:-:-:-:4 STL.64 [R1+URZ+0x48], R16 .annotation(0x1);
L_10:
/*00f0*/ --:--:6:-:-:4 STL.64 [R1+URZ+0x50], R20 .annotation(0x1);
/*0100*/ --:--:-:-:-:4 STL [R1+URZ], RZ .annotation(0x1);
/*0110*/ --:--:-:-:-:4 STL [R1+URZ+0x4], RZ .annotation(0x1);
/*0120*/ --:--:-:-:-:1 STL [R1+URZ+0x8], RZ .annotation(0x1);
/*0130*/ --:01:-:-:-:1 MOV R4, 0x6000020;
/*0140*/ --:04:-:-:-:1 MOV R6, UR4;
/*0150*/ --:02:-:-:-:1 MOV R8, UR5;
/*0160*/ --:--:-:3:-:4 LDL R5, [R1+URZ+0x18] .annotation(0x1);
/*0170*/ --:08:3:3:-:1 LDL R10, [R1+URZ+0x1c] .annotation(0x1);
/*0180*/ --:--:-:-:-:1 MOV R11, 0x0;
/*0190*/ --:10:-:-:-:1 MOV R12, 0x0;
/*01a0*/ --:--:-:-:-:1 MOV R13, 0x0;
/*01b0*/ --:20:-:-:-:1 MOV R14, 0x0;
/*01c0*/ --:--:-:-:-:1 MOV R15, 0x0;
/*01d0*/ --:--:-:-:Y:5 P2R R20, PR, RZ, 0x7f;
/*01e0*/ --:--:1:-:-:2 STL [R1+URZ+0x58], R20 .annotation(0x1);
/*01f0*/ --:01:-:1:-:5 BMOV.32 R20, MEXITED;
/*0200*/ --:01:1:-:-:2 STL [R1+URZ+0x5c], R20 .annotation(0x1);
/*0210*/ --:01:-:1:-:5 BMOV.32 R20, MACTIVE;
/*0220*/ --:01:-:-:Y:4 LOP3.LUT R20, RZ, R20, RZ, 0x33, !PT;
/*0230*/ --:--:1:-:-:5 BMOV.32 MEXITED, R20;
/*0240*/ --:01:-:-:-:1 LEPC R20, `(L_11);
/*0250*/ --:--:-:-:Y:6 MOV R16, 0x0;
/*0260*/ --:--:-:3:-:2 LDC.64 R16, c[0x4][R16];
/*0270*/ --:04:-:-:-:5 CALL.ABS.NOINC R16;
L_11:
/*0280*/ --:--:-:-:-:5 WARPSYNC.ALL;
/*0290*/ --:--:-:3:-:2 LDL R20, [R1+URZ+0x5c] .annotation(0x1);
/*02a0*/ --:04:1:-:-:5 BMOV.32 MEXITED, R20;
/*02b0*/ --:01:-:3:-:2 LDL R20, [R1+URZ+0x58] .annotation(0x1);
/*02c0*/ --:04:-:-:-:1 R2P PR, R20, 0x7f;
/*02d0*/ --:--:-:-:-:1 MOV R0, R5;
L_12:
/*02e0*/ --:--:-:3:-:4 LDL R3, [R1+URZ+0x10] .annotation(0x1);
L_13:
/*02f0*/ --:--:-:4:-:4 LDL.64 R4, [R1+URZ+0x18] .annotation(0x1);
L_14:
/*0300*/ --:--:-:5:-:4 LDL.64 R6, [R1+URZ+0x20] .annotation(0x1);
L_15:
/*0310*/ --:--:-:6:-:4 LDL.64 R8, [R1+URZ+0x28] .annotation(0x1);
L_16:
/*0320*/ --:--:-:6:-:4 LDL.64 R10, [R1+URZ+0x30] .annotation(0x1);
L_17:
/*0330*/ --:--:-:6:-:4 LDL.64 R12, [R1+URZ+0x38] .annotation(0x1);
L_18:
/*0340*/ --:--:-:6:-:4 LDL.64 R14, [R1+URZ+0x40] .annotation(0x1);
L_19:
/*0350*/ --:--:-:6:-:4 LDL.64 R16, [R1+URZ+0x48] .annotation(0x1);
L_20:
/*0360*/ --:--:1:6:-:2 LDL.64 R20, [R1+URZ+0x50] .annotation(0x1);
L_21:
/*0370*/ --:01:-:-:-:1 IADD R1, R1, 0x60;
/*0380*/ --:08:-:-:-:1 SHF.L.U32 R2, R4, 0x2, RZ;
/*0390*/ --:04:-:-:-:1 MOV R3, R5;
/*03a0*/ --:--:-:1:-:2 LDCU UR4, c[0x0][0x388];
L_22:
/*03b0*/ --:--:-:-:Y:5 IADD R1, R1, -0x50;
/*03c0*/ --:--:-:-:-:4 STL [R1+URZ], R0 .annotation(0x1);
L_23:
/*03d0*/ --:--:-:-:-:4 STL [R1+URZ+0x4], R3 .annotation(0x1);
L_24:
/*03e0*/ --:--:2:-:-:4 STL.64 [R1+URZ+0x8], R4 .annotation(0x1);
L_25:
/*03f0*/ --:10:1:-:-:4 STL.64 [R1+URZ+0x10], R6 .annotation(0x1);
L_26:
/*0400*/ --:20:3:-:-:4 STL.64 [R1+URZ+0x18], R8 .annotation(0x1);
L_27:
/*0410*/ --:--:4:-:-:4 STL.64 [R1+URZ+0x20], R10 .annotation(0x1);
L_28:
/*0420*/ --:--:5:-:-:4 STL.64 [R1+URZ+0x28], R12 .annotation(0x1);
L_29:
/*0430*/ --:--:6:-:-:4 STL.64 [R1+URZ+0x30], R14 .annotation(0x1);
L_30:
/*0440*/ --:--:-:-:-:4 STL.64 [R1+URZ+0x38], R16 .annotation(0x1);
L_31:
/*0450*/ --:--:6:-:-:1 STL.64 [R1+URZ+0x40], R20 .annotation(0x1);
/*0460*/ --:02:-:-:-:1 MOV R4, 0x2100028;
/*0470*/ --:01:-:-:-:1 MOV R6, UR4;
/*0480*/ --:--:-:-:-:1 MOV R5, R2;
/*0490*/ --:04:-:-:-:1 MOV R8, R3;
/*04a0*/ --:--:-:-:-:1 MOV R9, 0x0;
/*04b0*/ --:08:-:-:-:1 MOV R10, 0x0;
/*04c0*/ --:--:-:-:-:1 MOV R11, R0;
/*04d0*/ --:10:-:-:-:1 MOV R12, 0x0;
/*04e0*/ --:--:-:-:-:1 MOV R13, 0x0;
/*04f0*/ --:20:-:-:-:1 MOV R14, 0x0;
/*0500*/ --:--:-:-:Y:5 P2R R20, PR, RZ, 0x7f;
/*0510*/ --:--:1:-:-:2 STL [R1+URZ+0x48], R20 .annotation(0x1);
/*0520*/ --:01:-:1:-:5 BMOV.32 R20, MEXITED;
/*0530*/ --:01:1:-:-:2 STL [R1+URZ+0x4c], R20 .annotation(0x1);
/*0540*/ --:01:-:1:-:5 BMOV.32 R20, MACTIVE;
/*0550*/ --:01:-:-:Y:4 LOP3.LUT R20, RZ, R20, RZ, 0x33, !PT;
/*0560*/ --:--:1:-:-:5 BMOV.32 MEXITED, R20;
/*0570*/ --:01:-:-:-:1 LEPC R20, `(L_32);
/*0580*/ --:--:-:-:Y:6 MOV R16, 0x8;
/*0590*/ --:--:-:1:-:2 LDC.64 R16, c[0x4][R16];
/*05a0*/ --:01:-:-:-:5 CALL.ABS.NOINC R16;
L_32:
/*05b0*/ --:--:-:-:-:5 WARPSYNC.ALL;
/*05c0*/ --:--:-:3:-:2 LDL R20, [R1+URZ+0x4c] .annotation(0x1);
/*05d0*/ --:04:1:-:-:5 BMOV.32 MEXITED, R20;
/*05e0*/ --:01:-:3:-:2 LDL R20, [R1+URZ+0x48] .annotation(0x1);
/*05f0*/ --:04:-:-:Y:2 R2P PR, R20, 0x7f;
/*0600*/ --:--:-:-:-:4 LDL R0, [R1+URZ] .annotation(0x1);
L_33:
/*0610*/ --:--:-:-:-:4 LDL R3, [R1+URZ+0x4] .annotation(0x1);
L_34:
/*0620*/ --:--:-:-:-:4 LDL.64 R4, [R1+URZ+0x8] .annotation(0x1);
L_35:
/*0630*/ --:--:-:-:-:4 LDL.64 R6, [R1+URZ+0x10] .annotation(0x1);
L_36:
/*0640*/ --:--:-:-:-:4 LDL.64 R8, [R1+URZ+0x18] .annotation(0x1);
L_37:
/*0650*/ --:--:-:-:-:4 LDL.64 R10, [R1+URZ+0x20] .annotation(0x1);
L_38:
/*0660*/ --:--:-:-:-:4 LDL.64 R12, [R1+URZ+0x28] .annotation(0x1);
L_39:
/*0670*/ --:--:-:-:-:4 LDL.64 R14, [R1+URZ+0x30] .annotation(0x1);
L_40:
/*0680*/ --:--:-:-:-:4 LDL.64 R16, [R1+URZ+0x38] .annotation(0x1);
L_41:
/*0690*/ --:--:1:-:-:2 LDL.64 R20, [R1+URZ+0x40] .annotation(0x1);
L_42:
/*06a0*/ --:01:-:-:-:1 IADD R1, R1, 0x50;
L_43:
/*06b0*/ --:--:-:-:-:6 EXIT;
L_44:
/*06c0*/ --:--:-:-:Y:0 BRA `(L_44);
.frame entry_0, by_handle, .end
.cfi at(L_0), def_cfa(R1, 96), at(L_1), offset(R0, 21), at(L_2), offset(R3, 20), at(L_3), offset(R4, 18), offset(R5, 17)
.cfi at(L_4), offset(R6, 16), offset(R7, 15), at(L_5), offset(R8, 14), offset(R9, 13), at(L_6), offset(R10, 12)
.cfi offset(R11, 11), at(L_7), offset(R12, 10), offset(R13, 9), at(L_8), offset(R14, 8), offset(R15, 7), at(L_9)
.cfi offset(R16, 6), offset(R17, 5), at(L_10), offset(R20, 4), offset(R21, 3), at(L_12), same_value(R3), at(L_13)
.cfi same_value(R4), same_value(R5), at(L_14), same_value(R6), same_value(R7), at(L_15), same_value(R8), same_value(R9)
.cfi at(L_16), same_value(R10), same_value(R11), at(L_17), same_value(R12), same_value(R13), at(L_18), same_value(R14)
.cfi same_value(R15), at(L_19), same_value(R16), same_value(R17), at(L_20), same_value(R20), same_value(R21), at(L_21)
.cfi def_cfa(R1, 0), undefined(R0), at(L_22), def_cfa(R1, 80), at(L_23), offset(R3, 19), at(L_24), offset(R4, 18)
.cfi offset(R5, 17), at(L_25), offset(R6, 16), offset(R7, 15), at(L_26), offset(R8, 14), offset(R9, 13), at(L_27)
.cfi offset(R10, 12), offset(R11, 11), at(L_28), offset(R12, 10), offset(R13, 9), at(L_29), offset(R14, 8)
.cfi offset(R15, 7), at(L_30), offset(R16, 6), offset(R17, 5), at(L_31), offset(R20, 4), offset(R21, 3), at(L_33)
.cfi same_value(R3), at(L_34), same_value(R4), same_value(R2), same_value(R5), at(L_35), same_value(R6), same_value(R7)
.cfi at(L_36), same_value(R8), same_value(R9), at(L_37), same_value(R10), same_value(R11), at(L_38), same_value(R12)
.cfi same_value(R13), at(L_39), same_value(R14), same_value(R15), at(L_40), same_value(R16), same_value(R17), at(L_41)
.cfi same_value(R20), same_value(R21), at(L_42), def_cfa(R1, 0), at(L_43), at(L_44), def_cfa(R1, 0)

.section: .nv.callgraph
.word 0x00000000, 0xffffffff
.word index(by_reference), index(__cuda_syscall_bw_do_2d_tex_level), index(by_reference)
.word index(__cuda_syscall_bw_do_2d_sust), index(by_handle), index(__cuda_syscall_bw_do_2d_tex_level), index(by_handle)
.word index(__cuda_syscall_bw_do_2d_sust)
.word 0x00000000, 0xfffffffe, 0x00000000, 0xfffffffd, 0x00000000, 0xfffffffc

.section: .nv.constant0.by_reference
.zero 912
.reloc 6, bound_texture
.zero 4
.reloc 52, bound_surface
.zero 4

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0, value=0x40
.zero 64

.section: .nv.constant4
.align 8
.quad __cuda_syscall_bw_do_2d_tex_level
.quad __cuda_syscall_bw_do_2d_sust

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-1, ".nv.info.%"), .nv.callgraph, each(0, ".rela.nv.constant0.%"), .rela.debug_frame
.sections each(0, ".nv.constant0.%", ".text.%"), each(1, ".text.%"), .nv.shared.reserved.0, each(1, ".nv.constant0.%")
.sections .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info, each(0-1, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph
.sections .nv.merc.rela.nv.constant.entry_image_header_indices.by_reference, .nv.merc.rela.debug_frame
.sections .nv.merc.nv.constant.entry_image_header_indices.by_reference, each(0-1, ".nv.capmerc.text.%")
.sections .nv.merc.nv.shared.reserved.0, .nv.constant4, .rela.nv.constant4
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%", ".nv.constant0.%"), each(1, ".text.%"), .debug_frame
.symbols .nv.callgraph, each(0, "%"), bound_texture, bound_surface, .nv.reservedSmem.offset0
.symbols __nv_reservedSMEM_offset_0_alias, each(1, "%"), __cuda_syscall_bw_do_2d_tex_level, __cuda_syscall_bw_do_2d_sust
.symbols each(1, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-1, ".nv.info.%"), .nv.callgraph, each(0, ".rela.nv.constant0.%"), .rela.debug_frame
.section_strings each(0, ".nv.constant0.%", ".text.%"), each(1, ".text.%"), .nv.shared.reserved.0
.section_strings each(1, ".nv.constant0.%"), .nv.merc.symtab, .nv.merc.debug_frame, .nv.merc.nv.info
.section_strings each(0-1, ".nv.merc.nv.info.%"), .nv.merc.nv.callgraph
.section_strings .nv.merc.rela.nv.constant.entry_image_header_indices.by_reference, .nv.merc.rela.debug_frame
.section_strings .nv.merc.nv.constant.entry_image_header_indices.by_reference, each(0-1, ".nv.capmerc.text.%")
.section_strings .nv.merc.nv.shared.reserved.0, .nv.constant4, .rela.nv.constant4, 36
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%", ".nv.constant0.%"), each(1, ".text.%"), .debug_frame
.symbol_strings .nv.callgraph, each(0, "%"), bound_texture, bound_surface, .nv.reservedSmem.offset0
.symbol_strings __nv_reservedSMEM_offset_0_alias, each(1, "%"), __cuda_syscall_bw_do_2d_tex_level
.symbol_strings __cuda_syscall_bw_do_2d_sust, each(1, ".nv.constant0.%")
.symbol_strings each(0, ".nv.constant.entry_image_header_indices.%")
.records each(1, "registers %", "stack %"), each(0, "registers %", "stack %", "min_stack %"), each(1, "min_stack %")
.attributes each(0), language, api_version, sparse_mma_mask, max_registers, 0x5f, vrc_cta_init_count, exit, externs, syscall, annotation, sw_war, nvsal_sw_war, preexit_used, bindless_texture_bank, bindless_surface_bank, 0x67
.attributes each(1), language, api_version, param, sparse_mma_mask, max_registers, 0x5f, vrc_cta_init_count, exit, externs, syscall, annotation, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used, 0x67
.order .rela.nv.constant4, 1, 0
.segments segment(6, 4), segment(1, 4), segment(1, 4, .nv.constant0.by_reference, .nv.constant0.by_reference), segment(1, 5, .text.by_reference, .text.by_handle), segment(1, 6, .nv.shared.reserved.0, .nv.constant0.by_handle), segment(1, 4, .nv.shared.reserved.0, .nv.constant4)
.set "segment 4", memsz, 0x3d0, 0x40
.set "segment 5", filesz, 0x0, 0x8f8
.set "segment 5", memsz, 0x938, 0x8f8

# A second copy of the code, in a form that no tool describes.
.mercury 0x3b255dfa7d433737, 0xe941f764e7535dcb
.mercury_section .nv.merc.symtab, 0x70000085, 0x10000000, 0x2, 0x8, 0x8, 0x18
.hex "000000000000000000000000000000000000000000000000010000000300050000000000000000000000000000000000"
.hex "1100000003000600000000000000000000000000000000002100000003001c0000000000000000000000000000000000"
.hex "3e01000003001b00000000000000000000000000000000004f00000003001d0000000000000000000000000000000000"
.hex "5f00000003001400000000000000000000000000000000006c0000000300180000000000000000000000000000000000"
.hex "7a00000012101c0000000000000000000001000000000000870000001a00000000000000000000000000000000000000"
.hex "950000001c00000000000000000000000000000000000000a30000002100000000000000000000000400000000000000"
.hex "bc00000020a01e0000000000000000000000000000000000dd00000012101d0000000000000000000001000000000000"
.mercury_section .nv.merc.debug_frame, 0x1, 0x10000000, 0x0, 0x0, 0x1, 0x0
.hex "ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c818080280008ff8180280881808028000000"
.hex "ffffffff3400000000000000000000000000000000000000000000000001000000000000041000000004f00000000c81"
.hex "8080280004f0ffffff00000000000000ffffffff2400000000000000ffffffffffffffff0300017cffffffff0f0c8180"
.hex "80280008ff8180280881808028000000ffffffff34000000000000007000000000000000000000000000000000010000"
.hex "00000000041000000004f00000000c818080280004f0ffffff00000000000000"
.mercury_section .nv.merc.nv.info, 0x70000083, 0x10000000, 0x13, 0x0, 0x4, 0x0
.hex "042f08000d00000008000000041108000d00000000000000042f08000800000008000000041108000800000000000000"
.hex "041208000800000000000000041208000d00000000000000"
.mercury_section .nv.merc.nv.info.by_reference, 0x70000083, 0x10000040, 0x13, 0x1c, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5272c2130c91ec78f0f0c496c"
.hex "0a2f000003500000031bff00035f0301024a0000041c0400f0000000"
.mercury_section .nv.merc.nv.info.by_handle, 0x70000083, 0x10000040, 0x13, 0x1d, 0x4, 0x0
.hex "04660400030000000437040087000000045a20008a9d22a4b19d146d00b42af3f75803a5272c2130c91ec78f0f0c496c"
.hex "0a2f000004170c00000000000100080000f0210004170c00000000000000000000f0210003500000031bff00035f0301"
.hex "024a0000041c0400f0000000"
.mercury_section .nv.merc.nv.callgraph, 0x7000008a, 0x10000000, 0x13, 0x0, 0x4, 0x8
.hex "00000000ffffffff00000000feffffff00000000fdffffff00000000fcffffff"
.mercury_section .nv.merc.rela.nv.constant.entry_image_header_indices.by_reference, 0x70000082, 0x10000040, 0x13, 0x1b, 0x8, 0x18
.hex "04000000000000000d0001000a000000000000000000000000000000000000000b000100090000000000000000000000"
.mercury_section .nv.merc.rela.debug_frame, 0x70000082, 0x10000040, 0x13, 0x14, 0x8, 0x18
.hex "b4000000000000003d0001000d000000000000000000000044000000000000003d000100080000000000000000000000"
.mercury_section .nv.merc.nv.constant.entry_image_header_indices.by_reference, 0x70000079, 0x10000042, 0x0, 0x1c, 0x4, 0x0
.hex "0000000000000000"
.mercury_section .nv.capmerc.text.by_reference, 0x70000016, 0x10000000, 0x13, 0x8, 0x10, 0x0
.hex "0f000000010000c00c000000d0040000010b040af80004000000410000040000010b040af80004000000010101020000"
.hex "02220806fa004200000001014900020000000000000000000000000000000000010b040af80004000000410102020000"
.hex "d119023f0026f80009020000000001f8c1ff0001000201c0ff02010001000000000002220806fa004200000001014900"
.hex "0200000000000000000000000000040000005118023d0226f80034a25000000082000000000001000000000000000000"
.hex "000000005006"
.mercury_section .nv.capmerc.text.by_handle, 0x70000016, 0x10000000, 0x13, 0xd, 0x10, 0x0
.hex "10000000010000c00c000000d0040000010b040af80004000000410000040000010b040af80004000000010101020000"
.hex "02220806fa004200000001014000020000000000000000000000000000000000010b040af80004000000410102020000"
.hex "d119023f0026f80009020000000001f8c1ff0001000201c0ff02010001000000000002220806fa004200000001014000"
.hex "0200000000000000000000000000080000005118023d0226f80034a25000000082000000000001000000000000000000"
.hex "000000005006"
.mercury_section .nv.merc.nv.shared.reserved.0, 0x70000015, 0x10000003, 0x0, 0x0, 0x1, 0x0
