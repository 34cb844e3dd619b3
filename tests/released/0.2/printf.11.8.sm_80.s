.compute_50
.sm_80
.abi 7
.toolkit 118
.origin hello, 0x1976971809875d1f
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
.api_version 118
.sw2861232_war
.max_registers 255
.externs malloc, vprintf, free
.original 0x325db7fc1892a235
/*0000*/ --:--:-:-:Y:5 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 IADD3 R1, R1, -0x10, RZ;
L_1:
/*0020*/ --:--:-:-:-:1 ULDC UR4, c[0x0][0x160];
/*0030*/ --:--:-:-:-:1 IMAD.MOV.U32 R4, RZ, RZ, c[0x0][0x160];
/*0040*/ --:--:-:-:-:1 USHF.R.S32.HI UR4, URZ, 0x1f, UR4;
/*0050*/ --:--:-:-:Y:5 IADD3 R16, P0, R1, c[0x0][0x20], RZ;
/*0060*/ --:--:-:-:-:1 IMAD.X R2, RZ, RZ, c[0x0][0x24], P0;
/*0070*/ --:--:-:-:Y:2 MOV R5, UR4;
/*0080*/ --:--:-:-:-:2 MOV R20, 32@lo(hello+L_2);
/*0090*/ --:--:-:-:Y:4 MOV R21, 32@hi(hello+L_2);
/*00a0*/ --:--:-:-:-:5 CALL.ABS.NOINC `(malloc);
L_2:
/*00b0*/ --:--:-:1:-:1 S2R R0, SR_TID.X;
/*00c0*/ --:--:-:-:-:1 IMAD.MOV.U32 R8, RZ, RZ, R4;
/*00d0*/ --:--:-:-:-:1 UMOV UR4, 32@lo($str);
/*00e0*/ --:--:-:-:-:1 IMAD.MOV.U32 R9, RZ, RZ, R5;
/*00f0*/ --:--:-:-:-:1 UMOV UR5, 32@hi($str);
/*0100*/ --:--:-:-:-:1 MOV R6, R16;
/*0110*/ --:--:-:-:-:1 IMAD.MOV.U32 R7, RZ, RZ, R2;
/*0120*/ --:--:-:-:-:1 MOV R2, R5;
/*0130*/ --:--:2:-:-:1 STL.64 [R1+0x8], R8;
/*0140*/ --:--:-:-:Y:2 IMAD.MOV.U32 R16, RZ, RZ, R4;
/*0150*/ --:--:-:-:-:2 IMAD.U32 R4, RZ, RZ, UR4;
/*0160*/ --:--:-:-:-:1 IMAD.U32 R5, RZ, RZ, UR5;
/*0170*/ --:01:2:-:-:4 STL [R1], R0;
/*0180*/ --:--:-:-:-:2 MOV R20, 32@lo(hello+L_3);
/*0190*/ --:--:-:-:Y:4 MOV R21, 32@hi(hello+L_3);
/*01a0*/ --:02:-:-:-:5 CALL.ABS.NOINC `(vprintf);
L_3:
/*01b0*/ --:--:-:-:-:1 MOV R4, R16;
/*01c0*/ --:--:-:-:Y:2 IMAD.MOV.U32 R5, RZ, RZ, R2;
/*01d0*/ --:--:-:-:-:2 MOV R20, 32@lo(hello+L_4);
/*01e0*/ --:--:-:-:Y:4 MOV R21, 32@hi(hello+L_4);
/*01f0*/ --:--:-:-:-:5 CALL.ABS.NOINC `(free);
L_4:
/*0200*/ --:--:-:-:-:5 EXIT;
L_5:
/*0210*/ --:--:-:-:Y:0 BRA `(L_5);
.frame entry_0, hello, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 16), at(L_4)

.section: .nv.rel.action
.word 0x0000004b, 0x00000000, 0x08020200, 0x222f0a10, 0x08000000, 0x00000000, 0x08080000, 0x00000000
.word 0x08100000, 0x00000000, 0x08180000, 0x00000000, 0x08200000, 0x00000000, 0x08280000, 0x00000000
.word 0x08300000, 0x00000000, 0x08380000, 0x00000000, 0x08000001, 0x00000000, 0x08080001, 0x00000000
.word 0x08100001, 0x00000000, 0x08180001, 0x00000000, 0x08200001, 0x00000000, 0x08280001, 0x00000000
.word 0x08300001, 0x00000000, 0x08380001, 0x00000000, 0x08000002, 0x00000000, 0x08080002, 0x00000000
.word 0x08100002, 0x00000000, 0x08180002, 0x00000000, 0x08200002, 0x00000000, 0x08280002, 0x00000000
.word 0x08300002, 0x00000000, 0x08380002, 0x00000000, 0x14000000, 0x0000002c, 0x0c000003, 0x00000000

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%"), .nv.rel.action
.sections each(0, ".rela.text.%", ".rel.text.%"), .rel.debug_frame, each(0, ".nv.constant0.%", ".text.%")
.sections .nv.global.init
.symbols each(0, ".text.%"), .nv.global.init, $str, each(0, ".nv.constant0.%"), .debug_frame, .nv.rel.action
.symbols each(0, "%"), malloc, vprintf, free
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.section_strings .nv.global.init, each(0, ".rela.text.%", ".rel.text.%", ".nv.constant0.%"), .debug_frame
.section_strings .rel.debug_frame, .rela.debug_frame, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info
.symbol_strings each(0, "%", ".text.%", ".nv.info.%", ".nv.shared.%"), .nv.global.init, $str, malloc, vprintf, free
.symbol_strings each(0, ".rela.text.%", ".rel.text.%", ".nv.constant0.%"), _param, .debug_frame, .rel.debug_frame
.symbol_strings .rela.debug_frame, .nv.rel.action
.records each(0, "registers %", "max_stack %", "min_stack %", "stack %")
.attributes each(0), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, externs, exit
