.compute_50
.sm_90
.abi 7
.toolkit 129
.origin block_sum, 0x1893a0d9eb6b9668
.symbol .nv.reservedSmem.offset0, bind=weak, size=4
.symbol "\x001", type=none, other=0x1

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: block_sum
.param 0, ARG_0, c[0x0][0x210], 8
.param 1, ARG_1, c[0x0][0x218], 8
.registers 12
.shared 512, 16
.api_version 129
.sparse_mma_mask 0
.max_registers 255
.sw_war 8
.original 0x2f21c88845e5b6c9
/*0000*/ --:--:-:-:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:1:-:7 S2R R0, SR_TID.X;
/*0020*/ --:--:-:1:-:1 LDC.64 R2, c[0x0][0x210];
/*0030*/ --:--:-:-:-:1 ULDC.64 UR8, c[0x0][0x208];
/*0040*/ --:01:-:-:Y:6 IMAD.WIDE.U32 R2, R0, 0x4, R2;
/*0050*/ --:--:-:3:-:1 LDG.E R2, desc[UR8][R2.64];
/*0060*/ --:--:-:1:-:1 S2UR UR6, SR_CgaCtaId;
/*0070*/ --:--:-:-:-:1 UMOV UR4, 0x400;
/*0080*/ --:--:-:-:-:1 IMAD.SHL.U32 R4, R0.reuse, 0x2, RZ;
/*0090*/ --:--:-:-:-:1 UIADD3 UR5, UR4, 0x200, URZ;
/*00a0*/ --:--:-:-:-:2 ISETP.GT.U32.AND P1, PT, R0.reuse, 0x3f, PT;
/*00b0*/ --:--:-:-:-:1 ISETP.GT.U32.AND P0, PT, R0, 0x1f, PT;
/*00c0*/ --:01:-:-:-:2 ULEA UR4, UR6, UR4, 0x18;
/*00d0*/ --:--:-:-:Y:4 ULEA UR5, UR6, UR5, 0x18;
/*00e0*/ --:--:-:-:-:2 LEA R5, R0.reuse, UR4, 0x2;
/*00f0*/ --:--:-:-:Y:3 LEA R7, R0, UR5, 0x2;
/*0100*/ --:04:-:-:-:4 STS [R5], R2;
/*0110*/ --:--:1:-:-:1 STS [R7], R4;
/*0120*/ --:--:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0130*/ --:01:-:-:Y:4 IADD3 R7, -R0, 0x7f, RZ;
/*0140*/ --:--:-:-:-:1 LEA R7, R7, UR5, 0x2;
/*0150*/ --:--:-:-:-:4 @!P1 LDS R3, [R5];
/*0160*/ --:--:-:1:-:2 @!P1 LDS R6, [R5+0x100];
/*0170*/ --:01:-:-:Y:5 @!P1 IMAD.IADD R6, R3, 0x1, R6;
/*0180*/ --:--:-:-:-:1 @!P1 STS [R5], R6;
/*0190*/ --:--:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*01a0*/ --:--:-:-:Y:5 ISETP.GT.U32.AND P1, PT, R0, 0xf, PT;
/*01b0*/ --:--:-:-:-:4 @!P0 LDS R3, [R5];
/*01c0*/ --:--:-:1:-:2 @!P0 LDS R8, [R5+0x80];
/*01d0*/ --:01:-:-:Y:5 @!P0 IMAD.IADD R8, R3, 0x1, R8;
/*01e0*/ --:--:-:-:-:1 @!P0 STS [R5], R8;
/*01f0*/ --:--:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0200*/ --:--:-:-:Y:5 ISETP.GT.U32.AND P0, PT, R0, 0x7, PT;
/*0210*/ --:--:-:-:-:4 @!P1 LDS R2, [R5];
/*0220*/ --:--:-:1:-:2 @!P1 LDS R3, [R5+0x40];
/*0230*/ --:01:-:-:Y:5 @!P1 IMAD.IADD R2, R2, 0x1, R3;
/*0240*/ --:--:-:-:-:1 @!P1 STS [R5], R2;
/*0250*/ --:--:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0260*/ --:--:-:-:Y:5 ISETP.GT.U32.AND P1, PT, R0, 0x3, PT;
/*0270*/ --:--:-:-:-:4 @!P0 LDS R3, [R5];
/*0280*/ --:--:-:1:-:2 @!P0 LDS R4, [R5+0x20];
/*0290*/ --:01:-:-:Y:5 @!P0 IMAD.IADD R4, R3, 0x1, R4;
/*02a0*/ --:--:-:-:-:1 @!P0 STS [R5], R4;
/*02b0*/ --:--:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*02c0*/ --:--:-:-:Y:5 ISETP.GT.U32.AND P0, PT, R0, 0x1, PT;
/*02d0*/ --:--:-:-:-:4 @!P1 LDS R3, [R5];
/*02e0*/ --:--:-:1:-:2 @!P1 LDS R6, [R5+0x10];
/*02f0*/ --:01:-:-:Y:5 @!P1 IMAD.IADD R6, R3, 0x1, R6;
/*0300*/ --:--:-:-:-:1 @!P1 STS [R5], R6;
/*0310*/ --:--:-:-:-:1 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0320*/ --:--:-:-:Y:5 ISETP.NE.AND P1, PT, R0, RZ, PT;
/*0330*/ --:--:-:-:-:4 @!P0 LDS R2, [R5];
/*0340*/ --:--:-:1:-:2 @!P0 LDS R3, [R5+0x8];
/*0350*/ --:01:-:-:Y:5 @!P0 IMAD.IADD R2, R2, 0x1, R3;
/*0360*/ --:--:-:-:-:1 @!P0 STS [R5], R2;
/*0370*/ --:--:-:-:-:6 BAR.SYNC.DEFER_BLOCKING 0x0;
/*0380*/ --:--:-:-:-:4 @!P1 LDS R3, [UR4+0x4];
/*0390*/ --:--:-:1:-:2 @!P1 LDS R4, [R5];
/*03a0*/ --:01:-:-:Y:5 @!P1 IMAD.IADD R4, R3, 0x1, R4;
/*03b0*/ --:--:-:-:-:1 @!P1 STS [R5], R4;
/*03c0*/ --:--:-:-:-:8 BAR.SYNC.DEFER_BLOCKING 0x0;
/*03d0*/ --:--:-:-:-:6 BAR.SYNC.DEFER_BLOCKING 0x3, 0x80;
/*03e0*/ --:--:-:-:-:4 LDS R7, [R7];
/*03f0*/ --:--:-:1:-:1 LDS R6, [UR4];
/*0400*/ --:--:-:-:Y:2 ULDC.64 UR4, c[0x0][0x218];
/*0410*/ --:--:-:-:Y:4 LEA R2, P0, R0, UR4, 0x2;
/*0420*/ --:--:-:-:-:1 LEA.HI.X R3, R0, UR5, RZ, 0x2, P0;
/*0430*/ --:01:-:-:Y:5 IMAD.IADD R9, R7, 0x1, R6;
/*0440*/ --:--:-:-:-:1 STG.E desc[UR8][R2.64], R9;
L_0:
/*0450*/ --:--:-:-:-:5 EXIT;
L_1:
/*0460*/ --:--:-:-:Y:0 BRA `(L_1);
.frame entry_0, block_sum, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0)

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%"), .nv.callgraph
.sections each(0, ".rela.text.%"), .rela.debug_frame, each(0, ".text.%", ".nv.shared.%"), .nv.shared.reserved.0
.sections each(0, ".nv.constant0.%")
.symbols each(0, ".text.%", ".nv.shared.%"), .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, "\x001"
.symbols .debug_frame, .nv.callgraph, each(0, "%", ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.section_strings .nv.shared.reserved.0, each(0, ".rel.text.%", ".rela.text.%"), .debug_frame, .rel.debug_frame
.section_strings .rela.debug_frame, .nv.callgraph, .nv.prototype, each(0, ".nv.constant0.%")
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.symbol_strings .nv.reservedSmem.offset0, .nv.shared.reserved.0, __nv_reservedSMEM_offset_0_alias, 21
.symbol_strings each(0, ".rel.text.%", ".rela.text.%"), .debug_frame, .rel.debug_frame, .rela.debug_frame, .nv.callgraph
.symbol_strings .nv.prototype, each(0, "%", ".nv.constant0.%")
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), api_version, param, sparse_mma_mask, max_registers, exit, param_bytes, param_bank, sw_war
.gap .strtab, 41
.set .symtab, info, 0xa, 0x8
