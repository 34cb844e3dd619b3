.compute_75
.sm_90
.abi 8
.toolkit 135
.relocatable
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-O 0 -arch sm_90 -c  "
.compat 0x09, byte, 0x0 # follows the `a` of the architecture
.compat 0x0c, byte, 0x0
.compat 0x02, byte, 0x1
.compat 0x0d, short, 0x101
.compat 0x03, byte, 0x0
.compat 0x0b, words, 0x0, 0x0
.compat 0x0e, short, 0x440
.symbol __UDT_OFFSET, bind=weak, size=8
.symbol __UFT_OFFSET, bind=weak, size=8
.symbol __UFT_CANONICAL, bind=weak, size=8
.symbol __UDT_CANONICAL, bind=weak, size=8
.symbol __UFT, bind=weak, size=8
.symbol __UDT, bind=weak, size=8
.symbol __UFT_END, bind=weak, size=8
.symbol __UDT_END, bind=weak, size=8
.symbol .nv.reservedSmem.offset0, bind=weak, size=4
.symbol bias, type=cuda_object, bind=global, other=0x20, size=4
.symbol .nv.reservedSmem.cap, bind=weak, value=0x400, size=4
.extern _Z9elsewherei

.constant: factors
.align 4
.word 0x00000002, 0x00000003

.global: hook
.align 8
.reloc 102, _Z4herei
.zero 8

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.cie: entry_1
.return_address R20
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R20), same_value(R21)

.kernel: linked
.param 0, ARG_0, c[0x0][0x210], 8
.registers 28
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x4063e9054e51febf
/*0000*/ --:--:-:-:Y:0 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:-:Y:0 LDC.64 R24, c[0x0][0x208];
/*0020*/ --:--:-:-:Y:0 MOV R2, RZ;
/*0030*/ --:--:-:-:Y:0 LDC.64 R2, c[0x0][R2+0x210];
/*0040*/ --:--:-:-:Y:0 MOV R18, R2;
/*0050*/ --:--:-:-:Y:0 MOV R17, R3;
/*0060*/ --:--:-:-:Y:0 MOV R18, R18;
/*0070*/ --:--:-:-:Y:0 MOV R17, R17;
/*0080*/ --:--:-:-:Y:0 MOV R18, R18;
/*0090*/ --:--:-:-:Y:0 MOV R17, R17;
/*00a0*/ --:--:-:-:Y:0 S2R R0, SR_TID.X;
/*00b0*/ --:--:-:-:Y:0 MOV R0, R0;
/*00c0*/ --:--:-:-:Y:0 IMAD.WIDE.U32 R2, R0, 0x4, RZ;
/*00d0*/ --:--:-:-:Y:0 MOV R16, R2;
/*00e0*/ --:--:-:-:Y:0 MOV R2, R3;
/*00f0*/ --:--:-:-:Y:0 IADD3 R18, P0, R18, R16, RZ;
/*0100*/ --:--:-:-:Y:0 IADD3.X R17, R17, R2, RZ, P0, !PT;
/*0110*/ --:--:-:-:Y:0 MOV R4, R18;
/*0120*/ --:--:-:-:Y:0 MOV R5, R17;
/*0130*/ --:--:-:-:Y:0 MOV R4, R4;
/*0140*/ --:--:-:-:Y:0 MOV R5, R5;
/*0150*/ --:--:-:-:Y:0 R2UR UR4, R24;
/*0160*/ --:--:-:-:Y:0 R2UR UR5, R25;
/*0170*/ --:--:-:-:Y:0 LDG.E R3, desc[UR4][R4.64];
/*0180*/ --:--:-:-:Y:0 MOV R4, 16@lo(factors);
/*0190*/ --:--:-:-:Y:0 MOV R4, R4;
/*01a0*/ --:--:-:-:Y:0 MOV R4, R4;
/*01b0*/ --:--:-:-:Y:0 MOV R5, RZ;
/*01c0*/ --:--:-:-:Y:0 MOV R4, R4;
/*01d0*/ --:--:-:-:Y:0 MOV R5, R5;
/*01e0*/ --:--:-:-:Y:0 MOV R6, 16@lo(factors);
/*01f0*/ --:--:-:-:Y:0 IADD3 R6, R6, 0x4, RZ;
/*0200*/ --:--:-:-:Y:0 MOV R6, R6;
/*0210*/ --:--:-:-:Y:0 LDC R6, c[0x3][R6];
/*0220*/ --:--:-:-:Y:0 MOV R6, R6;
/*0230*/ --:--:-:-:Y:0 IMAD R3, R6, R3, RZ;
/*0240*/ --:--:-:-:Y:0 SHF.L.U32 R0, R0, 0x2, RZ;
/*0250*/ --:--:-:-:Y:0 LOP3.LUT R0, R0, 0xfc, RZ, 0xc0, !PT;
/*0260*/ --:--:-:-:Y:0 MOV R6, `(staging);
/*0270*/ --:--:-:-:Y:0 MOV R7, 0x400;
/*0280*/ --:--:-:-:Y:0 IADD3 R6, R6, R7, RZ;
/*0290*/ --:--:-:-:Y:0 S2R R7, SR_CgaCtaId;
/*02a0*/ --:--:-:-:Y:0 LEA R6, R7, R6, 0x18;
/*02b0*/ --:--:-:-:Y:0 MOV R6, R6;
/*02c0*/ --:--:-:-:Y:0 IADD3 R0, R6, R0, RZ;
/*02d0*/ --:--:-:-:Y:0 MOV R0, R0;
/*02e0*/ --:--:-:-:Y:0 STS [R0], R3;
/*02f0*/ --:--:-:-:Y:0 MOV R16, R16;
/*0300*/ --:--:-:-:Y:0 MOV R2, R2;
/*0310*/ --:--:-:-:Y:0 MOV R18, R18;
/*0320*/ --:--:-:-:Y:0 MOV R17, R17;
/*0330*/ --:--:-:-:Y:0 MOV R22, R4;
/*0340*/ --:--:-:-:Y:0 MOV R19, R5;
/*0350*/ --:--:-:-:Y:0 MOV R22, R22;
/*0360*/ --:--:-:-:Y:0 MOV R19, R19;
/*0370*/ --:--:-:-:Y:0 WARPSYNC.ALL;
/*0380*/ --:--:-:-:Y:0 BAR.SYNC.DEFER_BLOCKING 0x0;
L_0:
/*0390*/ --:--:-:-:Y:0 MOV R4, 32@lo(bias);
/*03a0*/ --:--:-:-:Y:0 MOV R5, 32@hi(bias);
/*03b0*/ --:--:-:-:Y:0 MOV R4, R4;
/*03c0*/ --:--:-:-:Y:0 MOV R5, R5;
/*03d0*/ --:--:-:-:Y:0 MOV R4, R4;
/*03e0*/ --:--:-:-:Y:0 MOV R5, R5;
/*03f0*/ --:--:-:-:Y:0 R2UR UR4, R24;
/*0400*/ --:--:-:-:Y:0 R2UR UR5, R25;
/*0410*/ --:--:-:-:Y:0 LDG.E R4, desc[UR4][R4.64];
/*0420*/ --:--:-:-:Y:0 MOV R4, R4;
/*0430*/ --:--:-:-:Y:0 MOV R20, 32@lo(linked+L_1);
/*0440*/ --:--:-:-:Y:0 MOV R21, 32@hi(linked+L_1);
/*0450*/ --:--:-:-:Y:0 CALL.ABS.NOINC `(_Z4herei);
L_1:
/*0460*/ --:--:-:-:Y:0 MOV R4, R4;
/*0470*/ --:--:-:-:Y:0 MOV R6, 32@lo(hook);
/*0480*/ --:--:-:-:Y:0 MOV R7, 32@hi(hook);
/*0490*/ --:--:-:-:Y:0 MOV R6, R6;
/*04a0*/ --:--:-:-:Y:0 MOV R7, R7;
/*04b0*/ --:--:-:-:Y:0 MOV R6, R6;
/*04c0*/ --:--:-:-:Y:0 MOV R7, R7;
/*04d0*/ --:--:-:-:Y:0 R2UR UR4, R24;
/*04e0*/ --:--:-:-:Y:0 R2UR UR5, R25;
/*04f0*/ --:--:-:-:Y:0 LDG.E.64 R6, desc[UR4][R6.64];
/*0500*/ --:--:-:-:Y:0 LOP3.LUT R0, R16, 0x4, RZ, 0xc0, !PT;
/*0510*/ --:--:-:-:Y:0 LOP3.LUT R2, R2, RZ, RZ, 0xc0, !PT;
/*0520*/ --:--:-:-:Y:0 IADD3 R0, P0, R22, R0, RZ;
/*0530*/ --:--:-:-:Y:0 IADD3.X R2, R19, R2, RZ, P0, !PT;
/*0540*/ --:--:-:-:Y:0 MOV R0, R0;
/*0550*/ --:--:-:-:Y:0 MOV R2, R2;
/*0560*/ --:--:-:-:Y:0 LDC R0, c[0x3][R0];
/*0570*/ --:--:-:-:Y:0 MOV R0, R0;
/*0580*/ --:--:-:-:Y:0 MOV R0, R0;
/*0590*/ --:--:-:-:Y:0 MOV R2, R4;
/*05a0*/ --:--:-:-:Y:0 MOV R6, R6;
/*05b0*/ --:--:-:-:Y:0 MOV R7, R7;
/*05c0*/ --:--:-:-:Y:0 MOV R4, R0;
/*05d0*/ --:--:-:-:Y:0 MOV R20, 32@lo(linked+L_2);
/*05e0*/ --:--:-:-:Y:0 MOV R21, 32@hi(linked+L_2);
/*05f0*/ --:--:-:-:Y:0 CALL.ABS.NOINC R6 .reloc(114, __UFT_OFFSET);
L_2:
/*0600*/ --:--:-:-:Y:0 MOV R4, R4;
/*0610*/ --:--:-:-:Y:0 IADD3 R4, R4, R2, RZ;
/*0620*/ --:--:-:-:Y:0 MOV R2, R18;
/*0630*/ --:--:-:-:Y:0 MOV R3, R17;
/*0640*/ --:--:-:-:Y:0 MOV R2, R2;
/*0650*/ --:--:-:-:Y:0 MOV R3, R3;
/*0660*/ --:--:-:-:Y:0 R2UR UR4, R24;
/*0670*/ --:--:-:-:Y:0 R2UR UR5, R25;
/*0680*/ --:--:-:-:Y:0 STG.E desc[UR4][R2.64], R4;
L_3:
/*0690*/ --:--:-:-:Y:0 EXIT;
L_4:
/*06a0*/ --:--:-:-:Y:0 BRA `(L_4);
.frame entry_0, linked, .end
.cfi at(L_0), def_cfa(R1, 0), at(L_3)

# here(int)
.function: _Z4herei
.registers 24
.stack 16
.language 3
.api_version 135
.sparse_mma_mask 0
.externs _Z9elsewherei
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0x6dc9171da82bf21d
/*0000*/ --:--:-:-:Y:0 IADD3 R1, R1, -0x10, RZ;
L_0:
/*0010*/ --:--:-:-:Y:0 S2R R0, SR_LMEMHIOFF;
/*0020*/ --:--:-:-:Y:0 ISETP.GE.U32.AND P0, PT, R1, R0, PT;
/*0030*/ --:--:-:-:Y:0 @P0 BRA `(L_1);
/*0040*/ --:--:-:-:Y:0 BPT.TRAP 0x1;
L_1:
/*0050*/ --:--:-:-:Y:0 STL [R1+0x8], R21;
L_2:
/*0060*/ --:--:-:-:Y:0 STL [R1+0x4], R20;
L_3:
/*0070*/ --:--:-:-:Y:0 STL [R1], R2;
L_4:
/*0080*/ --:--:-:-:Y:0 MOV R4, R4;
/*0090*/ --:--:-:-:Y:0 MOV R4, R4;
/*00a0*/ --:--:-:-:Y:0 MOV R4, R4;
/*00b0*/ --:--:-:-:Y:0 MOV R2, R4;
/*00c0*/ --:--:-:-:Y:0 MOV R20, 32@lo(_Z4herei+L_5);
/*00d0*/ --:--:-:-:Y:0 MOV R21, 32@hi(_Z4herei+L_5);
/*00e0*/ --:--:-:-:Y:0 CALL.ABS.NOINC `(_Z9elsewherei);
L_5:
/*00f0*/ --:--:-:-:Y:0 MOV R4, R4;
/*0100*/ --:--:-:-:Y:0 SHF.L.U32 R0, R2, 0x2, RZ;
/*0110*/ --:--:-:-:Y:0 LOP3.LUT R0, R0, 0xfc, RZ, 0xc0, !PT;
/*0120*/ --:--:-:-:Y:0 MOV R3, `(staging);
/*0130*/ --:--:-:-:Y:0 MOV R5, 0x400;
/*0140*/ --:--:-:-:Y:0 IADD3 R3, R3, R5, RZ;
/*0150*/ --:--:-:-:Y:0 S2R R5, SR_CgaCtaId;
/*0160*/ --:--:-:-:Y:0 LEA R3, R5, R3, 0x18;
/*0170*/ --:--:-:-:Y:0 MOV R3, R3;
/*0180*/ --:--:-:-:Y:0 IADD3 R0, R3, R0, RZ;
/*0190*/ --:--:-:-:Y:0 MOV R0, R0;
/*01a0*/ --:--:-:-:Y:0 LDS R0, [R0];
/*01b0*/ --:--:-:-:Y:0 IADD3 R4, R0, R4, RZ;
/*01c0*/ --:--:-:-:Y:0 MOV R4, R4;
/*01d0*/ --:--:-:-:Y:0 MOV R4, R4;
/*01e0*/ --:--:-:-:Y:0 LDL R2, [R1];
L_6:
/*01f0*/ --:--:-:-:Y:0 LDL R20, [R1+0x4];
L_7:
/*0200*/ --:--:-:-:Y:0 LDL R21, [R1+0x8];
L_8:
/*0210*/ --:--:-:-:Y:0 IADD3 R1, R1, 0x10, RZ;
L_9:
/*0220*/ --:--:-:-:Y:0 RET.ABS.NODEC R20 0x0;
L_10:
/*0230*/ --:--:-:-:Y:0 BRA `(L_10);
.frame entry_1, _Z4herei, .end
.cfi at(L_0), def_cfa(R1, 16), at(L_2), offset(R21, 2), at(L_3), offset(R20, 3), at(L_4), offset(R2, 4), at(L_6)
.cfi expression(R2, bregx(R1, -16)), at(L_7), restore(R20), at(L_8), restore(R21), at(L_9), def_cfa(R1, 0)

.section: .nv.callgraph
.word 0x00000000, 0xffffffff
.word index(linked), index(_Z4herei), index(_Z4herei), index(_Z9elsewherei)
.word 0x00000000, 0xfffffffe
.word index(_Z4herei), string("#ii")
.word 0x00000000, 0xfffffffd
.word index(linked), string("#ii")
.word 0x00000000, 0xfffffffc

.section: .nv.prototype
.word index(_Z9elsewherei), string("#ii")

.section: .nv_debug.shared
.symbol staging, type=cuda_object, bind=global, other=0x40, value=0x4, size=256
.zero 256

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0-1, ".nv.info.%"), .nv.callgraph, .nv.prototype, each(0-1, ".rela.text.%"), .rela.nv.global.init
.sections .rela.debug_frame, .nv.constant3, each(0-1, ".text.%"), .nv.global.init, .nv_debug.shared
.sections each(0, ".nv.constant0.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant3, .nv_debug.shared, .nv.global.init
.symbols each(1, ".text.%"), .debug_frame, .nv.callgraph, .nv.prototype, each(0, "%"), __UDT_OFFSET, __UFT_OFFSET
.symbols __UFT_CANONICAL, __UDT_CANONICAL, __UFT, __UDT, __UFT_END, __UDT_END, .nv.reservedSmem.offset0, factors, staging
.symbols hook, bias, .nv.reservedSmem.cap, each(1, "%"), _Z9elsewherei, each(0, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0-1, ".nv.info.%"), .nv.callgraph, .nv.prototype, each(0-1, ".rela.text.%"), .rela.nv.global.init
.section_strings .rela.debug_frame, .nv.constant3, each(0-1, ".text.%"), .nv.global.init, .nv_debug.shared
.section_strings each(0, ".nv.constant0.%"), 14
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant3, .nv_debug.shared, .nv.global.init
.symbol_strings each(1, ".text.%"), .debug_frame, .nv.callgraph, .nv.prototype, each(0, "%"), __UDT_OFFSET, __UFT_OFFSET
.symbol_strings __UFT_CANONICAL, __UDT_CANONICAL, __UFT, __UDT, __UFT_END, __UDT_END, .nv.reservedSmem.offset0, factors
.symbol_strings staging, hook, bias, .nv.reservedSmem.cap, each(1, "%"), _Z9elsewherei, each(0, ".nv.constant0.%"), "#ii"
.records each(1-0, "registers %", "max_stack %", "stack %")
.attributes each(0), language, api_version, param, sparse_mma_mask, max_registers, barriers, 0x5f, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
.attributes each(1), language, api_version, sparse_mma_mask, externs, 0x5f, sw_war, nvsal_sw_war, preexit_used
.odd_frame 1, 8
.set "file header", phentsize, 0x38, 0x0
