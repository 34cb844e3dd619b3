.compute_75
.sm_87
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-arch sm_87 "
.origin warp_ops, 0x42b5a2d7cd458e72

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.cie: entry_1
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R2)
.cfi val_expression(0x5000100, function, bregx(R2, 0), plus)

.kernel: warp_ops
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 8
.registers 12
.language 3
.sw_war 2
.api_version 135
.sw2861232_war
.max_registers 255
.attribute 0x5f, short, 0x0
.crs_stack_size 0
.original 0xb0cb5755764a2cb2
/*0000*/ --:--:-:-:Y:d ISETP.NE.U32.AND P0, PT, RZ, UR2, PT;
/*0010*/ --:--:-:-:-:5 @P0 BRA `(L_1);
L_0:
/*0020*/ --:--:-:-:-:4 BMOV.32 B0, 0xffffffff;
/*0030*/ --:--:-:-:-:4 BMOV.32.CLEAR B1, B0;
/*0040*/ --:--:-:-:-:4 BMOV.32.CLEAR B2, B1;
/*0050*/ --:--:-:-:-:4 BMOV.32.CLEAR B3, B2;
/*0060*/ --:--:-:-:-:4 BMOV.32.CLEAR B4, B3;
/*0070*/ --:--:-:-:-:4 BMOV.32.CLEAR B5, B4;
/*0080*/ --:--:-:-:-:4 BMOV.32.CLEAR B6, B5;
/*0090*/ --:--:-:-:-:4 BMOV.32.CLEAR B7, B6;
/*00a0*/ --:--:-:-:-:4 BMOV.32.CLEAR B8, B7;
/*00b0*/ --:--:-:-:-:4 BMOV.32.CLEAR B9, B8;
/*00c0*/ --:--:-:-:-:4 BMOV.32.CLEAR B10, B9;
/*00d0*/ --:--:-:-:-:4 BMOV.32.CLEAR B11, B10;
/*00e0*/ --:--:-:-:-:4 BMOV.32.CLEAR B12, B11;
/*00f0*/ --:--:-:-:-:4 BMOV.32.CLEAR B13, B12;
/*0100*/ --:--:-:-:-:4 BMOV.32.CLEAR B14, B13;
/*0110*/ --:--:-:-:-:4 BMOV.32.CLEAR B15, B14;
/*0120*/ --:--:-:-:-:4 BMOV.32 B15, 0x0;
/*0130*/ --:--:-:-:-:2 UMOV UR2, 0x1;
L_1:
/*0140*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
/*0150*/ --:--:-:1:-:1 S2R R0, SR_TID.X;
/*0160*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, 0x4;
/*0170*/ --:--:-:-:Y:3 ULDC.64 UR6, c[0x0][0x118];
/*0180*/ --:01:-:-:Y:6 IMAD.WIDE.U32 R2, R0, R3, c[0x0][0x160];
/*0190*/ 06:--:1:3:-:1 LDG.E R2, [R2.64];
/*01a0*/ --:--:-:-:-:1 BSSY B0, `(L_6);
/*01b0*/ --:01:-:-:-:2 IMAD.MOV.U32 R3, RZ, RZ, 0x1;
/*01c0*/ --:04:-:1:-:1 SHFL.BFLY PT, R5, R2, 0x10, 0x1f .coop_group(-1);
/*01d0*/ --:--:-:-:Y:4 LOP3.LUT R8, R2, 0x1, RZ, 0xc0, !PT;
/*01e0*/ --:--:-:-:Y:d ISETP.NE.U32.AND P0, PT, R8, 0x1, PT;
/*01f0*/ --:--:-:-:-:1 VOTEU.ANY UR4, UPT, !P0 .coop_group(-1);
/*0200*/ --:01:-:-:-:1 IMAD.IADD R5, R2, 0x1, R5;
/*0210*/ --:--:-:-:Y:4 SHF.L.W.U32 R2, R3, R0, RZ;
/*0220*/ --:--:-:1:-:1 SHFL.BFLY PT, R4, R5, 0x8, 0x1f .coop_group(-1);
/*0230*/ --:--:-:-:-:1 LOP3.LUT P0, RZ, R2, UR4, RZ, 0xc0, !PT;
/*0240*/ --:01:-:-:Y:5 IMAD.IADD R4, R5, 0x1, R4;
/*0250*/ --:--:-:1:-:2 SHFL.BFLY PT, R7, R4, 0x4, 0x1f .coop_group(-1);
/*0260*/ --:01:-:-:Y:5 IMAD.IADD R7, R4, 0x1, R7;
/*0270*/ --:--:-:1:-:2 SHFL.BFLY PT, R6, R7, 0x2, 0x1f .coop_group(-1);
/*0280*/ --:01:-:-:Y:5 IMAD.IADD R6, R7, 0x1, R6;
/*0290*/ --:--:-:1:-:2 SHFL.BFLY PT, R9, R6, 0x1, 0x1f .coop_group(-1);
/*02a0*/ --:01:-:-:-:1 IMAD.IADD R9, R6, 0x1, R9;
/*02b0*/ --:--:-:-:-:5 @!P0 BRA `(L_5);
/*02c0*/ --:--:-:-:Y:9 UBREV UR5, UR4;
/*02d0*/ --:--:-:1:-:1 FLO.U32.SH R4, UR5;
/*02e0*/ --:--:-:-:-:5 BRA.CONV UR4, `(L_3);
/*02f0*/ --:--:-:-:-:2 MOV R2, `(L_2);
/*0300*/ --:01:-:-:-:5 CALL.REL.NOINC `($__internal_0_$__cuda_sm70_shflsync_idx_p) .coop_group(-1);
L_2:
/*0310*/ --:--:-:-:-:5 BRA `(L_4);
L_3:
/*0320*/ --:--:-:-:Y:5 IMAD.U32 R2, RZ, RZ, UR4;
/*0330*/ --:01:1:2:-:2 SHFL.IDX PT, R4, R9, R4, 0x1f .coop_group(R2);
L_4:
/*0340*/ --:03:-:-:-:2 IMAD.IADD R9, R9, 0x1, R4;
L_5:
/*0350*/ --:--:-:-:-:5 BSYNC B0;
L_6:
/*0360*/ --:--:-:-:-:5 BRA.CONV ~URZ, `(L_7);
/*0370*/ --:--:-:-:-:2 MOV R2, `(L_7);
/*0380*/ --:--:-:-:-:5 CALL.REL.NOINC `($__internal_2_$__cuda_sm70_warpsync) .coop_group(-1);
L_7:
/*0390*/ --:--:-:-:Y:6 NOP .coop_group(-1);
/*03a0*/ --:--:-:-:-:1 ISETP.GE.AND P0, PT, R9, RZ, PT;
/*03b0*/ --:--:-:-:Y:c BRA.DIV ~URZ, `(L_9);
/*03c0*/ --:--:-:-:Y:a VOTE.ANY P0, !P0 .coop_group(-1);
L_8:
/*03d0*/ --:--:-:-:-:2 LEA R2, P1, R0.reuse, c[0x0][0x168], 0x2;
/*03e0*/ --:--:-:-:-:1 IADD3 R5, R9, 0x1, RZ;
/*03f0*/ --:--:-:-:-:1 @!P0 IMAD.MOV R5, RZ, RZ, R9;
/*0400*/ --:--:-:-:Y:5 LEA.HI.X R3, R0, c[0x0][0x16c], RZ, 0x2, P1;
/*0410*/ 06:--:-:-:-:1 STG.E [R2.64], R5;
/*0420*/ --:--:-:-:-:5 EXIT;
L_9:
/*0430*/ --:--:-:-:-:2 SEL R3, RZ, 0x1, P0;
/*0440*/ --:--:-:-:-:2 MOV R2, `(L_11);
L_10:
/*0450*/ --:--:-:-:-:5 CALL.REL.NOINC `($__internal_1_$__cuda_sm70_votesync_any) .coop_group(-1);
L_11:
/*0460*/ --:--:-:-:-:1 ISETP.EQ.U32.AND P0, PT, R4, 0x1, PT;
/*0470*/ --:--:-:-:-:9 BRA `(L_8);

.subroutine $__internal_0_$__cuda_sm70_shflsync_idx_p
/*0480*/ --:--:-:-:-:2 IMAD.U32 R5, RZ, RZ, UR4;
/*0490*/ --:--:-:-:-:2 IMAD.MOV.U32 R3, RZ, RZ, 0x0;
/*04a0*/ --:--:-:-:-:4 WARPSYNC R5;
/*04b0*/ --:--:1:2:-:1 SHFL.IDX PT, R4, R9, R4, 0x1f;
/*04c0*/ --:--:-:-:-:5 RET.REL.NODEC R2 `(warp_ops);

.subroutine $__internal_1_$__cuda_sm70_votesync_any
/*04d0*/ --:--:-:-:-:1 ISETP.NE.U32.AND P0, PT, R3, 0x1, PT;
/*04e0*/ --:--:-:-:Y:c WARPSYNC 0xffffffff;
/*04f0*/ --:--:-:-:Y:4 VOTE.ANY R3, PT, !P0;
/*0500*/ --:--:-:-:-:1 ISETP.NE.U32.AND P0, PT, R3, RZ, PT;
/*0510*/ --:--:-:-:Y:3 IMAD.MOV.U32 R3, RZ, RZ, 0x0;
/*0520*/ --:--:-:-:-:1 SEL R4, RZ, 0x1, !P0;
/*0530*/ --:--:-:-:-:8 RET.REL.NODEC R2 `(warp_ops);

.subroutine $__internal_2_$__cuda_sm70_warpsync
/*0540*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, 0x0;
/*0550*/ --:--:-:-:-:3 WARPSYNC 0xffffffff;
/*0560*/ --:--:-:-:-:5 RET.REL.NODEC R2 `(warp_ops);
L_12:
/*0570*/ --:--:-:-:Y:0 BRA `(L_12);
.frame entry_0, warp_ops, $__internal_0_$__cuda_sm70_shflsync_idx_p
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_10)
.frame entry_1, $__internal_0_$__cuda_sm70_shflsync_idx_p, $__internal_1_$__cuda_sm70_votesync_any
.frame entry_1, $__internal_1_$__cuda_sm70_votesync_any, $__internal_2_$__cuda_sm70_warpsync
.frame entry_1, $__internal_2_$__cuda_sm70_warpsync, .end

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, each(0, ".nv.info.%")
.sections .nv.callgraph, .nv.rel.action, .rel.debug_frame, each(0, ".nv.constant0.%", ".text.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), $__internal_0_$__cuda_sm70_shflsync_idx_p
.symbols $__internal_1_$__cuda_sm70_votesync_any, $__internal_2_$__cuda_sm70_warpsync, each(0, ".nv.constant0.%")
.symbols .debug_frame, .nv.callgraph, .nv.rel.action, each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%"), .debug_frame
.section_strings .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%"), $__internal_0_$__cuda_sm70_shflsync_idx_p
.symbol_strings $__internal_1_$__cuda_sm70_votesync_any, $__internal_2_$__cuda_sm70_warpsync
.symbol_strings each(0, ".rel.nv.constant0.%", ".nv.constant0.%"), .debug_frame, .rel.debug_frame, .rela.debug_frame
.symbol_strings .nv.callgraph, .nv.prototype, .nv.rel.action, each(0, "%")
.records each(0, "registers %"), "stack $__internal_2_$__cuda_sm70_warpsync"
.records "stack $__internal_1_$__cuda_sm70_votesync_any", "stack $__internal_0_$__cuda_sm70_shflsync_idx_p"
.records each(0, "stack %", "min_stack %")
.attributes each(0), language, sw_war, api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, 0x5f, coop_group_masks, coop_group, exit, crs_stack_size
