.compute_50
.sm_86
.abi 7
.toolkit 129
.origin dispatch, 0x6126326c0ef122b4
.origin .nv.constant4, 0x518af5392f9ad284
.origin ops, 0xedb2e58e36407c49

.global: ops
.align 8
.word offset(dispatch+$dispatch$_Z6negatei)
.zero 4
.word offset(dispatch+$dispatch$_Z6squarei)
.zero 4

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.cie: entry_1
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R20)
.cfi val_expression(0x5000100, function, bregx(R20, 0), plus)

.kernel: dispatch
.param 0, ARG_0, c[0x0][0x160], 8
.registers 24
.api_version 129
.sw2861232_war
.max_registers 255
.crs_stack_size 0
.original 0x10aaa159d6dfca58
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:1:-:1 S2R R18, SR_TID.X;
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R19, RZ, RZ, 0x4;
/*0030*/ --:--:-:-:Y:3 ULDC.64 UR36, c[0x0][0x118];
/*0040*/ --:01:-:-:Y:5 IMAD.WIDE.U32 R18, R18, R19, c[0x0][0x160];
/*0050*/ 24:--:-:3:-:1 LDG.E R4, [R18.64];
/*0060*/ --:--:-:-:-:1 IMAD.MOV.U32 R6, RZ, RZ, c[0x4][0x0];
/*0070*/ --:--:-:-:Y:6 MOV R7, c[0x4][0x4];
/*0080*/ 24:--:-:4:-:1 LDG.E.64 R6, [R6.64+0x8];
/*0090*/ --:04:-:-:Y:5 IMAD.SHL.U32 R0, R4, 0x8, RZ;
/*00a0*/ --:--:-:-:Y:4 LOP3.LUT R0, R0, 0x8, RZ, 0xc0, !PT;
/*00b0*/ --:--:-:-:Y:5 IADD3 R2, P0, R0, c[0x4][0x0], RZ;
/*00c0*/ --:--:-:-:Y:6 IMAD.X R3, RZ, RZ, c[0x4][0x4], P0;
/*00d0*/ 24:--:-:6:-:1 LDG.E.64 R2, [R2.64];
/*00e0*/ --:--:-:-:-:2 ISETP.GT.AND P0, PT, R4, 0x64, PT;
/*00f0*/ --:--:-:-:-:1 MOV R17, `(L_5);
/*0100*/ --:--:-:-:-:1 IMAD.MOV.U32 R21, RZ, RZ, 0x0;
/*0110*/ --:--:-:-:-:2 MOV R20, `(L_2);
/*0120*/ --:08:-:-:-:2 SEL R16, R17, R6, P0;
/*0130*/ --:--:-:-:-:2 SEL R17, R7, RZ, !P0;
L_1:
/*0140*/ --:20:-:-:-:5 CALL.REL.NOINC R2 `(dispatch);
L_2:
/*0150*/ --:--:-:-:-:2 MOV R20, `(L_3);
/*0160*/ --:--:-:-:Y:4 MOV R21, 0x0;
/*0170*/ --:--:-:-:-:5 CALL.REL.NOINC R16 `(dispatch);
L_3:
/*0180*/ 24:--:-:-:-:1 STG.E [R18.64], R4;
L_4:
/*0190*/ --:--:-:-:-:5 EXIT;

.subroutine $dispatch$_Z5halvei
L_5:
/*01a0*/ --:--:-:-:Y:4 LEA.HI R4, R4, R4, RZ, 0x1;
/*01b0*/ --:--:-:-:-:1 SHF.R.S32.HI R4, RZ, 0x1, R4;
L_6:
/*01c0*/ --:--:-:-:-:6 RET.REL.NODEC R20 `(dispatch);

.subroutine $dispatch$_Z6negatei
/*01d0*/ --:--:-:-:-:1 IMAD.MOV R4, RZ, RZ, -R4;
L_7:
/*01e0*/ --:--:-:-:-:6 RET.REL.NODEC R20 `(dispatch);

.subroutine $dispatch$_Z6squarei
/*01f0*/ --:--:-:-:-:1 IMAD R4, R4, R4, RZ;
L_8:
/*0200*/ --:--:-:-:-:6 RET.REL.NODEC R20 `(dispatch);
L_9:
/*0210*/ --:--:-:-:Y:0 BRA `(L_9);
.frame entry_0, dispatch, $dispatch$_Z5halvei
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_4)
.frame entry_1, $dispatch$_Z5halvei, $dispatch$_Z6negatei
.cfi at($dispatch$_Z5halvei), def_cfa(R1, 0), at(L_6)
.frame entry_1, $dispatch$_Z6negatei, $dispatch$_Z6squarei
.cfi at($dispatch$_Z6negatei), def_cfa(R1, 0), at(L_7)
.frame entry_1, $dispatch$_Z6squarei, .end
.cfi at($dispatch$_Z6squarei), def_cfa(R1, 0), at(L_8)

.section: .nv.constant4
.align 8
.quad ops

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections .rel.nv.constant4, .rel.debug_frame, .nv.constant4, each(0, ".nv.constant0.%", ".text.%"), .nv.global.init
.symbols each(0, ".text.%"), .nv.global.init, ops, .nv.constant4
.symbols each(0, "$%$_Z5halvei", "$%$_Z6negatei", "$%$_Z6squarei", ".nv.constant0.%"), .debug_frame, .nv.callgraph
.symbols .nv.rel.action, each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.section_strings .nv.global.init, .nv.constant4, each(0, ".nv.constant0.%", ".rel.nv.constant0.%"), .debug_frame
.section_strings .rel.nv.constant4, .rel.nv.global.init, .rel.debug_frame, .rela.debug_frame, .nv.callgraph
.section_strings .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.symbol_strings .nv.global.init, ops, .nv.constant4
.symbol_strings each(0, "$%$_Z5halvei", "$%$_Z6negatei", "$%$_Z6squarei", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .rel.nv.constant4, .rel.nv.global.init, .rel.debug_frame, .rela.debug_frame, .nv.callgraph
.symbol_strings .nv.prototype, .nv.rel.action, each(0, "%")
.records each(0, "registers %", "stack $%$_Z6squarei", "stack $%$_Z6negatei", "stack $%$_Z5halvei", "stack %", "min_stack %")
.attributes each(0), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, exit, crs_stack_size
