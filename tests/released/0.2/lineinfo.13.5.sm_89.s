.compute_75
.sm_89
.abi 8
.toolkit 135
.tool "ptxas", "Cuda compilation tools, release 13.5, V13.5.37", "Build cuda_13.5.r13.5/compiler.39125733_0", "-lineinfo  -arch sm_89 "
.origin lines, 0x0f635e9f2ae71b14

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.cie: entry_1
.return_address 0x5000100
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1), same_value(R4)
.cfi val_expression(0x5000100, function, bregx(R4, 0), plus)

.kernel: lines
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 4
.registers 10
.language 3
.api_version 135
.max_registers 255
.attribute 0x5f, short, 0x0
.crs_stack_size 0
.original 0xe5b230d1e852932c
.file "kernels/lineinfo.cu"
.inlined 1, 0x0, "lineinfo.cu", 9
/*0000*/ --:--:-:-:-:2 IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28] .loc("lineinfo.cu", 5, ptx=34);
L_0:
/*0010*/ --:--:-:1:-:1 S2R R6, SR_TID.X .loc("lineinfo.cu", 10, ptx=74);
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R0, RZ, RZ, c[0x0][0x168] .loc("lineinfo.cu", 8, ptx=45);
/*0030*/ --:--:-:-:-:1 ULDC.64 UR4, c[0x0][0x118] .loc("lineinfo.cu", 8, ptx=34);
/*0040*/ --:--:-:-:Y:3 MOV R7, 0x4 .loc("lineinfo.cu", 10, ptx=76);
/*0050*/ --:--:-:-:-:1 ISETP.GE.AND P0, PT, R0, 0x1, PT .loc("lineinfo.cu", 8, ptx=45);
/*0060*/ --:--:-:-:Y:c IMAD.MOV.U32 R0, RZ, RZ, RZ .loc("lineinfo.cu", 8, ptx=47);
/*0070*/ --:--:-:-:-:5 @!P0 BRA `(L_16) .loc("lineinfo.cu", 8, ptx=47);
L_6:
/*0080*/ --:--:-:-:-:1 MOV R4, RZ .loc("lineinfo.cu", 8, ptx=52);
/*0090*/ --:--:-:-:-:1 IMAD.MOV.U32 R0, RZ, RZ, RZ .loc("lineinfo.cu", 8, ptx=52);
/*00a0*/ --:--:-:-:-:2 ULDC.64 UR6, c[0x0][0x160] .loc("lineinfo.cu", 8, ptx=52);
# loop, depth 1
L_7:
/*00b0*/ --:--:-:-:-:1 MOV R2, UR6 .loc("lineinfo.cu", 9, ptx=57);
/*00c0*/ --:--:-:-:Y:5 IMAD.U32 R3, RZ, RZ, UR7 .loc("lineinfo.cu", 9, ptx=57);
/*00d0*/ 04:--:-:3:-:1 LDG.E R2, [R2.64] .loc("lineinfo.cu", 9, ptx=57);
/*00e0*/ --:--:-:-:-:1 IADD3 R4, R4, 0x1, RZ .loc("lineinfo.cu", 8, ptx=67);
/*00f0*/ --:--:-:-:Y:3 UIADD3 UR6, UP0, UR6, 0x4, URZ .loc("lineinfo.cu", 8, ptx=65);
/*0100*/ --:--:-:-:-:1 ISETP.GE.AND P0, PT, R4, c[0x0][0x168], PT .loc("lineinfo.cu", 8, ptx=69);
/*0110*/ --:--:-:-:-:1 UIADD3.X UR7, URZ, UR7, URZ, UP0, !UPT .loc("lineinfo.cu", 8, ptx=65);
/*0120*/ --:04:-:-:Y:4 IMNMX R5, R2, 0xff, PT .loc("lineinfo.cu", 3, call=1, ptx=60);
/*0130*/ --:--:-:-:Y:4 IMNMX R5, RZ, R5, !PT .loc("lineinfo.cu", 3, call=1, ptx=61);
/*0140*/ --:--:-:-:Y:3 IADD3 R0, R5, R0, RZ .loc("lineinfo.cu", 9, ptx=63);
/*0150*/ --:--:-:-:-:5 @!P0 BRA `(L_7) .loc("lineinfo.cu", 8, ptx=70);
L_16:
/*0160*/ --:01:-:-:-:1 IMAD.WIDE.U32 R2, R6, R7, c[0x0][0x160] .loc("lineinfo.cu", 10, ptx=76);
/*0170*/ --:--:-:-:Y:3 MOV R4, `(L_18) .loc("lineinfo.cu", 10, ptx=82);
/*0180*/ --:--:-:-:-:5 CALL.REL.NOINC `($lines$_Z5scalei) .loc("lineinfo.cu", 10, ptx=82);
L_18:
/*0190*/ 04:--:-:-:-:1 STG.E [R2.64], R7 .loc("lineinfo.cu", 10, ptx=89);
L_19:
/*01a0*/ --:--:-:-:-:5 EXIT .loc("lineinfo.cu", 11, ptx=91);

.subroutine $lines$_Z5scalei
/*01b0*/ --:--:-:-:-:1 MOV R5, 0x0 .loc("lineinfo.cu", 4, ptx=24);
/*01c0*/ --:--:-:-:Y:4 IMAD.MOV.U32 R7, RZ, RZ, 0x3 .loc("lineinfo.cu", 4, ptx=24);
/*01d0*/ --:--:-:-:-:1 IMAD R7, R0, R7, 0x1 .loc("lineinfo.cu", 4, ptx=24);
/*01e0*/ --:--:-:-:-:6 RET.REL.NODEC R4 `(lines) .loc("lineinfo.cu", 4, ptx=26);
L_21:
/*01f0*/ --:--:-:-:Y:0 BRA `(L_21) .loc("lineinfo.cu", 4, ptx=26);
.frame entry_0, lines, $lines$_Z5scalei
.cfi at(L_0), at(L_6), def_cfa(R1, 0), at(L_19)
.frame entry_1, $lines$_Z5scalei, .end

.section: .debug_line
.unit
.hex "03002e0000000101fb0e0d0001010101000000010000016b65726e656c7300006c696e65696e666f2e63750001000000"
.hex "00000000000902"
.quad lines
.hex "0401"
.row 0x0, 5
.hex "0a"
.row 0x10, 10
.row 0x20, 8
.row 0x40, 10
.row 0x50, 8
.row 0xb0, 9
.row 0xe0, 8
.row 0x120, 9
.hex "0003900800"
.row 0x120, 3
.hex "0003900000"
.row 0x140, 9
.row 0x150, 8
.row 0x160, 10
.row 0x1a0, 11
.row 0x1b0, 4
.hex "0a"
.end_rows .end

.section: .debug_str
.ascii "_Z5clampi\x00"

.section: .nv_debug_line_sass
.unit
.hex "0300130000000101fb0e0d0001010101000000010000010000000902"
.quad lines
.hex "0400"
.row 0x0, 34
.hex "0a"
.row 0x10, 74
.row 0x20, 45
.row 0x30, 34
.row 0x40, 76
.row 0x50, 45
.row 0x60, 47
.row 0x80, 52
.row 0xb0, 57
.row 0xe0, 67
.row 0xf0, 65
.row 0x100, 69
.row 0x110, 65
.row 0x120, 60
.row 0x130, 61
.row 0x140, 63
.row 0x150, 70
.row 0x160, 76
.row 0x170, 82
.row 0x190, 89
.row 0x1a0, 91
.row 0x1b0, 17
.hex "0a"
.row 0x1b0, 24
.row 0x1e0, 26
.end_rows .end

.section: .nv_debug_ptx_txt
.ascii "\x00\x00\x00\x00\x00\x00\x00\x00.version 9.5\x00.target sm_75\x00.address_size 64\x00\x00\x00.func  (.param .b32 func_retval0) _Z5scalei(\x00."
.ascii "param .b32 _Z5scalei_param_0\x00)\x00{\x00.reg .b32 \x09%r<3>;\x00\x00\x00\x00ld.param.u32 \x09%r1, [_Z5scalei_param_0];\x00\x00mad.l"
.ascii "o.s32 \x09%r2, %r1, 3, 1;\x00st.param.b32 \x09[func_retval0+0], %r2;\x00ret;\x00\x00}\x00\x00.visible .entry lines(\x00.param ."
.ascii "u64 lines_param_0,\x00.param .u32 lines_param_1\x00)\x00{\x00.reg .pred \x09%p<3>;\x00.reg .b32 \x09%r<18>;\x00.reg .b64 \x09%r"
.ascii "d<8>;\x00\x00\x00\x00ld.param.u64 \x09%rd4, [lines_param_0];\x00ld.param.u32 \x09%r6, [lines_param_1];\x00\x00cvta.to.global.u6"
.ascii "4 \x09%rd1, %rd4;\x00setp.lt.s32 \x09%p1, %r6, 1;\x00mov.u32 \x09%r17, 0;\x00@%p1 bra \x09$L__BB1_3;\x00\x00\x00mov.u32 \x09%r15, 0;\x00"
.ascii "mov.u64 \x09%rd7, %rd1;\x00mov.u32 \x09%r17, %r15;\x00\x00$L__BB1_2:\x00.pragma \"nounroll\";\x00\x00ld.global.u32 \x09%r10, [%rd"
.ascii "7];\x00\x00\x00min.s32 \x09%r11, %r10, 255;\x00max.s32 \x09%r12, %r11, 0;\x00\x00add.s32 \x09%r17, %r12, %r17;\x00\x00add.s64 \x09%rd7, "
.ascii "%rd7, 4;\x00\x00add.s32 \x09%r15, %r15, 1;\x00\x00setp.lt.s32 \x09%p2, %r15, %r6;\x00@%p2 bra \x09$L__BB1_2;\x00\x00$L__BB1_3:\x00\x00mo"
.ascii "v.u32 \x09%r13, %tid.x;\x00mul.wide.u32 \x09%rd5, %r13, 4;\x00add.s64 \x09%rd6, %rd1, %rd5;\x00{ // callseq 0, 0\x00.reg "
.ascii ".b32 temp_param_reg;\x00.param .b32 param0;\x00st.param.b32 \x09[param0+0], %r17;\x00.param .b32 retval0;\x00call.u"
.ascii "ni (retval0), \x00_Z5scalei, \x00(\x00param0\x00);\x00ld.param.b32 \x09%r14, [retval0+0];\x00} // callseq 0\x00st.global.u32"
.ascii " \x09[%rd6], %r14;\x00\x00ret;\x00\x00}\x00\x00.section\x09.debug_str\x00{\x00$L__info_string0:\x00\x00\x00}\x00"

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .debug_line, .debug_str, .nv_debug_line_sass, .nv_debug_ptx_txt
.sections .note.nv.tkinfo, .note.nv.cuinfo, .nv.info, each(0, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections .rel.debug_line, .rel.nv_debug_line_sass, .rel.debug_frame, each(0, ".nv.constant0.%", ".text.%")
.symbols .note.nv.tkinfo, .note.nv.cuinfo, each(0, ".text.%", "$%$_Z5scalei", ".nv.constant0.%"), .debug_frame
.symbols .debug_line, .debug_str, .nv_debug_line_sass, .nv_debug_ptx_txt, .nv.callgraph, .nv.rel.action, each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.section_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", ".nv.constant0.%", ".rel.nv.constant0.%"), .debug_frame
.section_strings .debug_line, .debug_str, .rela.debug_line, .rel.debug_line, .nv_debug_line_sass, .rel.nv_debug_line_sass
.section_strings .nv_debug_ptx_txt, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .note.nv.tkinfo, .note.nv.cuinfo, .nv.info
.symbol_strings each(0, ".text.%", ".nv.info.%", ".nv.shared.%", "$%$_Z5scalei", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .debug_line, .debug_str, .rela.debug_line, .rel.debug_line, .nv_debug_line_sass
.symbol_strings .rel.nv_debug_line_sass, .nv_debug_ptx_txt, .rel.debug_frame, .rela.debug_frame, .nv.callgraph
.symbol_strings .nv.prototype, .nv.rel.action, each(0, "%")
.records each(0, "registers %", "stack $%$_Z5scalei", "stack %", "min_stack %")
.attributes each(0), language, api_version, param_bank, param_bytes, param, max_registers, 0x5f, exit, crs_stack_size
