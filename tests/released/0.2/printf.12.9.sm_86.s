.compute_50
.sm_86
.abi 7
.toolkit 129
.origin hello, 0xa2d0490a22e87a5d
.origin .nv.constant4, 0x1c36443643247d18
.origin $str, 0xe39f6e2f3d6e0aa5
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
.param 0, ARG_0, c[0x0][0x160], 4
.registers 24
.stack 16
.api_version 129
.sw2861232_war
.max_registers 255
.externs malloc, vprintf, free
.original 0x48aeeba389022a4b
/*0000*/ --:--:-:-:Y:3 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R0, 0x0;
/*0020*/ --:--:-:-:-:1 ULDC UR4, c[0x0][0x160];
/*0030*/ --:--:-:-:-:1 IADD3 R1, R1, -0x10, RZ;
L_1:
/*0040*/ --:--:-:-:-:1 USHF.R.S32.HI UR4, URZ, 0x1f, UR4;
/*0050*/ --:--:1:2:-:1 LDC.64 R2, c[0x4][R0];
/*0060*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0070*/ --:--:-:-:Y:3 IADD3 R16, P0, R1, c[0x0][0x20], RZ;
/*0080*/ --:--:-:-:-:2 IMAD.U32 R5, RZ, RZ, UR4;
/*0090*/ --:--:-:-:-:2 IMAD.X R17, RZ, RZ, c[0x0][0x24], P0;
L_2: /*00a0*/ --:--:-:-:Y:6 LEPC R6;
/*00b0*/ --:--:-:-:-:2 MOV R9, `(L_3);
/*00c0*/ --:--:-:-:-:2 MOV R20, `(L_2);
/*00d0*/ --:--:-:-:-:2 MOV R21, 0x0;
/*00e0*/ --:01:-:-:-:2 MOV R0, 0x0;
/*00f0*/ --:--:-:-:Y:4 IADD3 R20, P0, P1, -R20, R9, R6;
/*0100*/ --:--:-:-:Y:4 IADD3.X R21, ~R0, R21, R7, P0, P1;
/*0110*/ --:02:-:-:-:5 CALL.ABS.NOINC R2;
L_3:
/*0120*/ --:--:-:1:-:1 S2R R8, SR_TID.X;
/*0130*/ --:--:-:-:-:1 IMAD.MOV.U32 R10, RZ, RZ, R4;
/*0140*/ --:--:-:-:-:1 MOV R0, 0x8;
/*0150*/ --:--:-:-:-:2 IMAD.MOV.U32 R11, RZ, RZ, R5;
/*0160*/ --:--:-:-:-:1 IMAD.MOV.U32 R6, RZ, RZ, R16;
/*0170*/ --:--:2:3:-:1 LDC.64 R2, c[0x4][R0];
/*0180*/ --:--:-:-:-:1 IMAD.MOV.U32 R7, RZ, RZ, R17;
/*0190*/ --:--:2:-:-:1 STL.64 [R1+0x8], R10;
/*01a0*/ --:--:-:-:-:2 IMAD.MOV.U32 R16, RZ, RZ, R4;
/*01b0*/ --:--:-:-:Y:2 IMAD.MOV.U32 R17, RZ, RZ, R5;
/*01c0*/ --:--:-:-:-:2 IMAD.MOV.U32 R4, RZ, RZ, c[0x4][0x18];
/*01d0*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, c[0x4][0x1c];
/*01e0*/ --:01:2:-:-:4 STL [R1], R8;
L_4: /*01f0*/ --:02:-:-:-:2 LEPC R8;
/*0200*/ --:--:-:-:-:2 MOV R11, `(L_5);
/*0210*/ --:--:-:-:-:2 MOV R20, `(L_4);
/*0220*/ --:--:-:-:-:2 MOV R21, 0x0;
/*0230*/ --:--:-:-:-:2 MOV R0, 0x0;
/*0240*/ --:--:-:-:Y:4 IADD3 R20, P0, P1, -R20, R11, R8;
/*0250*/ --:--:-:-:Y:4 IADD3.X R21, ~R0, R21, R9, P0, P1;
/*0260*/ --:04:-:-:-:5 CALL.ABS.NOINC R2;
L_5:
/*0270*/ --:--:-:-:-:1 MOV R0, 0x10;
/*0280*/ --:--:-:-:-:2 IMAD.MOV.U32 R4, RZ, RZ, R16;
/*0290*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, R17;
/*02a0*/ --:--:1:2:-:6 LDC.64 R2, c[0x4][R0];
L_6: /*02b0*/ --:--:-:-:-:2 LEPC R6;
/*02c0*/ --:--:-:-:-:2 MOV R9, `(L_7);
/*02d0*/ --:--:-:-:-:2 MOV R20, `(L_6);
/*02e0*/ --:--:-:-:-:2 MOV R21, 0x0;
/*02f0*/ --:01:-:-:Y:2 MOV R0, 0x0;
/*0300*/ --:--:-:-:Y:4 IADD3 R20, P0, P1, -R20, R9, R6;
/*0310*/ --:--:-:-:Y:4 IADD3.X R21, ~R0, R21, R7, P0, P1;
/*0320*/ --:02:-:-:-:5 CALL.ABS.NOINC R2;
L_7:
/*0330*/ --:--:-:-:-:5 EXIT;
L_8:
/*0340*/ --:--:-:-:Y:0 BRA `(L_8);
.frame entry_0, hello, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 16), at(L_7)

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

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections .rel.nv.constant4, .rel.debug_frame, .nv.constant4, each(0, ".nv.constant0.%", ".text.%"), .nv.global.init
.symbols each(0, ".text.%"), .nv.constant4, .nv.global.init, $str, each(0, ".nv.constant0.%"), .debug_frame
.symbols .nv.callgraph, .nv.rel.action, each(0, "%"), malloc, vprintf, free
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.section_strings .nv.constant4, .nv.global.init, each(0, ".rel.text.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .debug_frame, .rel.nv.constant4, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype
.section_strings .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.symbol_strings .nv.constant4, .nv.global.init, $str, each(0, ".rel.text.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .rel.nv.constant4, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype
.symbol_strings .nv.rel.action, each(0, "%"), malloc, vprintf, free
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, externs, syscall, exit
