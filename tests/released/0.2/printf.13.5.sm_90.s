.compute_75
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
.origin hello, 0x26b81b55f8d44bcd
.origin .nv.constant4, 0x1c36443643247d18
.origin $str, 0xe39f6e2f3d6e0aa5
.symbol .nv.reservedSmem.offset0, bind=weak, size=4
.extern malloc
.extern vprintf
.extern free

.global: $str
.align 1
.ascii "thread %d got %p\x0a\x00"

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: hello
.param 0, ARG_0, c[0x0][0x210], 4
.registers 24
.stack 16
.language 3
.api_version 135
.sparse_mma_mask 0
.max_registers 255
.externs malloc, vprintf, free
.attribute 0x5f, short, 0x101
.sw_war 8
.nvsal_sw_war 1
.preexit_used 0
.original 0xec07c8af0ea29ee4
/*0000*/ --:--:-:1:-:1 LDC R1, c[0x0][0x28];
/*0010*/ --:--:-:-:-:1 MOV R0, 0x0;
/*0020*/ --:01:-:-:-:1 VIADD R1, R1, 0xfffffff0;
L_0:
/*0030*/ --:--:-:-:-:1 ULDC UR4, c[0x0][0x210];
/*0040*/ --:--:-:-:Y:4 ULDC UR5, c[0x0][0x20];
/*0050*/ --:--:1:2:-:1 LDC.64 R6, c[0x4][R0];
/*0060*/ --:--:-:-:-:1 USHF.R.S32.HI UR4, URZ, 0x1f, UR4;
/*0070*/ --:--:-:-:-:1 IADD3 R16, P0, R1, UR5, RZ;
/*0080*/ --:--:-:-:-:1 ULDC UR6, c[0x0][0x210];
/*0090*/ --:--:-:-:-:1 ULDC UR5, c[0x0][0x24];
/*00a0*/ --:--:-:-:-:1 IMAD.U32 R4, RZ, RZ, UR6;
/*00b0*/ --:--:-:-:-:1 IADD3.X R2, RZ, UR5, RZ, P0, !PT;
/*00c0*/ --:--:-:-:Y:8 IMAD.U32 R5, RZ, RZ, UR4;
/*00d0*/ --:--:-:-:Y:7 LEPC R20, `(L_1);
/*00e0*/ --:03:-:-:-:5 CALL.ABS.NOINC R6;
L_1:
/*00f0*/ --:--:-:1:-:1 S2R R10, SR_TID.X;
/*0100*/ --:--:-:-:-:1 IMAD.MOV.U32 R12, RZ, RZ, R4.reuse;
/*0110*/ --:--:-:-:-:1 MOV R13, R5;
/*0120*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x4][0x18];
/*0130*/ --:--:-:-:-:1 MOV R0, 0x8;
/*0140*/ --:--:-:-:-:1 IMAD.MOV.U32 R17, RZ, RZ, R4;
/*0150*/ --:--:-:-:-:1 MOV R4, UR4;
/*0160*/ --:--:2:-:-:1 STL.64 [R1+0x8], R12;
/*0170*/ --:--:2:3:-:1 LDC.64 R8, c[0x4][R0];
/*0180*/ --:--:-:-:-:1 IMAD.MOV.U32 R18, RZ, RZ, R5;
/*0190*/ --:--:-:-:-:1 MOV R7, R2;
/*01a0*/ --:--:-:-:Y:2 IMAD.U32 R5, RZ, RZ, UR5;
/*01b0*/ --:--:-:-:-:1 IMAD.MOV.U32 R6, RZ, RZ, R16;
/*01c0*/ --:01:2:-:-:6 STL [R1], R10;
/*01d0*/ --:--:-:-:Y:7 LEPC R20, `(L_2);
/*01e0*/ --:06:-:-:-:5 CALL.ABS.NOINC R8;
L_2:
/*01f0*/ --:--:-:-:-:1 MOV R0, 0x10;
/*0200*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, R17;
/*0210*/ --:--:-:-:-:2 MOV R5, R18;
/*0220*/ --:--:1:2:-:5 LDC.64 R2, c[0x4][R0];
/*0230*/ --:--:-:-:Y:7 LEPC R20, `(L_3);
/*0240*/ --:03:-:-:-:5 CALL.ABS.NOINC R2;
L_3:
/*0250*/ --:--:-:-:-:5 EXIT;
L_4:
/*0260*/ --:--:-:-:Y:0 BRA `(L_4);
.frame entry_0, hello, .end
.cfi at(L_0), def_cfa(R1, 16), at(L_3)

.section: .nv.callgraph
.word 0x00000000, 0xffffffff
.word index(hello), index(free), index(hello), index(vprintf), index(hello), index(malloc)
.word 0x00000000, 0xfffffffe, 0x00000000, 0xfffffffd, 0x00000000, 0xfffffffc

.section: .nv.constant4
.align 8
.quad malloc
.quad vprintf
.quad free
.quad $str

.section: .nv.shared.reserved.0
.symbol __nv_reservedSMEM_offset_0_alias, type=none, bind=weak, other=0xa0

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.sections each(0, ".nv.info.%"), .nv.callgraph, .rela.nv.constant4, .rela.debug_frame, .nv.constant4, each(0, ".text.%")
.sections .nv.global.init, .nv.shared.reserved.0, each(0, ".nv.constant0.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant4, .nv.global.init, $str, .debug_frame
.symbols .nv.callgraph, each(0, "%"), .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, malloc, vprintf, free
.symbols each(0, ".nv.constant0.%")
.section_strings .shstrtab, .strtab, .symtab, .debug_frame, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, .nv.compat
.section_strings each(0, ".nv.info.%"), .nv.callgraph, .rela.nv.constant4, .rela.debug_frame, .nv.constant4
.section_strings each(0, ".text.%"), .nv.global.init, .nv.shared.reserved.0, each(0, ".nv.constant0.%"), 14
.symbol_strings .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%"), .nv.constant4, .nv.global.init, $str, .debug_frame
.symbol_strings .nv.callgraph, each(0, "%"), .nv.reservedSmem.offset0, __nv_reservedSMEM_offset_0_alias, malloc, vprintf
.symbol_strings free, each(0, ".nv.constant0.%")
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), language, api_version, param, sparse_mma_mask, max_registers, externs, 0x5f, syscall, exit, param_bytes, param_bank, sw_war, nvsal_sw_war, preexit_used
