.compute_50
.sm_86
.abi 7
.toolkit 129
.origin lookup, 0xb7b889c2b202b01d
.origin weights, 0x6ce28709b76441d6
.origin counter_address, 0xcc63c2821f250aaf
.origin .nv.constant4, 0x8cf806bc74b5c2bb
.origin third, 0x01da6f0b6475bdde
.origin table, 0x43e8611eccae57ea
.origin counter, 0x94956d7480b8e5ae

.constant: weights
.align 8
.offset 0x0
.word 0x00000003, 0x00000005, 0x00000007, 0x0000000b

.constant: counter_address
.align 8
.offset 0x10
.quad generic(counter)

.global: table
.align 8
.word 0x0000000a, 0x00000014, 0x0000001e, 0x00000028

.global: third
.align 8
.quad generic(table+0x8)

.global: counter
.align 4
.zero 4

.cie: entry_0
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), same_value(R1)

.kernel: lookup
.param 0, ARG_0, c[0x0][0x160], 8
.registers 15
.api_version 129
.sw2861232_war
.max_registers 255
.original 0x944527af5a25b4d6
/*0000*/ --:--:-:-:-:2 MOV R1, c[0x0][0x28];
L_0:
/*0010*/ --:--:-:-:-:1 MOV R2, c[0x4][0x10];
/*0020*/ --:--:-:-:-:1 IMAD.MOV.U32 R3, RZ, RZ, c[0x4][0x14];
/*0030*/ --:--:-:-:Y:5 ULDC.64 UR4, c[0x0][0x118];
/*0040*/ 04:--:-:3:-:1 LDG.E.64 R2, [R2.64];
/*0050*/ --:--:-:-:-:1 IMAD.MOV.U32 R5, RZ, RZ, c[counter_address+0x4];
/*0060*/ --:--:-:-:-:2 MOV R4, c[counter_address];
/*0070*/ --:--:-:1:-:4 S2R R7, SR_TID.X;
/*0080*/ 04:--:-:4:-:1 LDG.E R5, [R4.64];
/*0090*/ --:01:-:-:Y:4 SHF.L.U32 R0, R7, 0x2, RZ;
/*00a0*/ --:--:-:-:Y:4 LOP3.LUT R10, R0, 0xc, RZ, 0xc0, !PT;
/*00b0*/ --:--:-:-:Y:5 IADD3 R8, P0, R10, c[0x4][0x8], RZ;
/*00c0*/ --:--:-:-:Y:6 IMAD.X R9, RZ, RZ, c[0x4][0xc], P0;
/*00d0*/ 04:--:-:5:-:1 LDG.E R9, [R8.64];
/*00e0*/ --:--:-:5:-:3 LDC R0, c[0x3][R10];
/*00f0*/ 04:04:-:5:-:1 LDG.E R6, [R2.64];
/*0100*/ --:--:-:-:-:1 MOV R12, 0x4;
/*0110*/ --:10:-:-:Y:4 IMAD R0, R0, R9, R6;
/*0120*/ --:--:-:-:Y:4 IMAD.WIDE.U32 R6, R7, R12, c[0x0][0x160];
/*0130*/ --:08:-:-:Y:5 IMAD.IADD R11, R0, 0x1, R5;
/*0140*/ 04:--:-:-:-:1 STG.E [R6.64], R11;
L_1:
/*0150*/ --:--:-:-:-:5 EXIT;
L_2:
/*0160*/ --:--:-:-:Y:0 BRA `(L_2);
.frame entry_0, lookup, .end
.cfi at(L_0), at(L_2), def_cfa(R1, 0), at(L_1)

.section: .nv.constant4
.align 8
.quad counter
.quad table
.quad third

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .nv.info, each(0, ".nv.info.%"), .nv.callgraph, .nv.rel.action
.sections .rel.nv.constant4, .rel.nv.constant3, .rela.nv.global.init, .rel.debug_frame, .nv.constant3, .nv.constant4
.sections each(0, ".nv.constant0.%", ".text.%"), .nv.global.init, .nv.global
.symbols each(0, ".text.%"), .nv.constant3, weights, .nv.global, counter, .nv.constant4, .nv.global.init, table, third
.symbols counter_address, each(0, ".nv.constant0.%"), .debug_frame, .nv.callgraph, .nv.rel.action, each(0, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.section_strings .nv.constant3, .nv.global, .nv.constant4, .nv.global.init
.section_strings each(0, ".nv.constant0.%", ".rel.nv.constant0.%"), .debug_frame, .rel.nv.constant4, .rel.nv.constant3
.section_strings .rela.nv.global.init, .rel.debug_frame, .rela.debug_frame, .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%", ".nv.shared.%")
.symbol_strings .nv.constant3, weights, .nv.global, counter, .nv.constant4, .nv.global.init, table, third
.symbol_strings counter_address, each(0, ".rel.nv.constant0.%", ".nv.constant0.%"), .debug_frame, .rel.nv.constant4
.symbol_strings .rel.nv.constant3, .rela.nv.global.init, .rel.debug_frame, .rela.debug_frame, .nv.callgraph
.symbol_strings .nv.prototype, .nv.rel.action, each(0, "%")
.records each(0, "registers %", "stack %", "min_stack %")
.attributes each(0), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, exit
