.compute_50
.sm_60
.abi 7
.toolkit 129
.relocatable
.symbol _param, type=cuda_object, other=0x81, section=.nv.constant0.linked, value=0x140, size=8
.symbol bias, type=cuda_object, bind=global, other=0x20, size=4
.extern _Z9elsewherei

.constant: factors
.align 4
.word 0x00000002, 0x00000003

.global: hook
.align 8
.word _Z4herei
.zero 4

# here(int)
.function: _Z4herei
.registers 5
.stack 8
.api_version 129
.sw2393858_war
.sw1850030_war
.externs _Z9elsewherei
.original 0x3d40d71fc20278c7
/*0008*/ --:--:-:-:-:2 IADD32I R1, R1, -0x8;
/*0010*/ --:--:1:-:-:d STL [R1], R2;
/*0018*/ --:01:-:-:-:6 MOV R2, R4;
/*0028*/ --:--:-:-:-:6 MOV R4, R2;
/*0030*/ --:--:-:-:-:d JCAL `(_Z9elsewherei);
/*0038*/ --:--:-:-:-:0 SHL R0, R2, 0x2;
/*0048*/ --:--:1:6:-:6 LDL R2, [R1];
/*0050*/ --:--:-:-:-:4 LOP32I.AND R0, R0, 0xfc;
/*0058*/ --:--:-:2:-:1 LDS.U.32 R3, [R0+`(staging)];
/*0068*/ --:01:-:-:-:f IADD32I R1, R1, 0x8;
/*0070*/ --:02:-:-:-:0 IADD R4, R3, R4;
/*0078*/ --:20:-:-:-:f RET;
L_0:
/*0088*/ --:--:-:-:-:f BRA `(L_0);

.kernel: linked
.param 0, ARG_0, c[0x0][0x140], 8
.registers 20
.api_version 129
.sw2393858_war
.sw1850030_war
.max_registers 255
.original 0xe754627eecd2ae11
/*0008*/ --:--:-:-:-:6 MOV R1, c[0x0][0x20];
/*0010*/ --:--:-:-:-:0 MOV R6, c[`(factors+0x4)];
/*0018*/ --:--:-:1:-:f S2R R0, SR_TID.X;
/*0028*/ --:01:-:-:-:1 SHL R2, R0.reuse, 0x2;
/*0030*/ --:--:-:-:-:5 SHR.U32 R0, R0, 0x1e;
/*0038*/ --:--:-:-:-:6 IADD R18.CC, R2, c[0x0][0x140];
/*0048*/ --:--:-:-:-:2 IADD.X R19, R0, c[0x0][0x144];
/*0050*/ --:--:-:6:-:1 LDG.E R0, [R18];
/*0058*/ --:--:-:-:Y:1 MOV32I R4, 32@lo(bias);
/*0068*/ --:--:-:-:-:3 MOV32I R5, 32@hi(bias);
/*0070*/ --:20:-:-:-:1 XMAD R3, R6.reuse, R0.reuse, RZ;
/*0078*/ --:--:-:-:-:6 XMAD.MRG R0, R6.reuse, R0.H1, RZ;
/*0088*/ --:--:-:-:-:1 XMAD.PSL.CBCC R0, R6.H1, R0.H1, R3;
/*0090*/ --:--:-:-:-:4 LOP32I.AND R3, R2, 0xfc;
/*0098*/ --:--:-:-:-:1 STS [R3+`(staging)], R0;
/*00a8*/ --:--:-:-:-:f BAR.SYNC 0x0;
/*00b0*/ --:--:-:-:-:5 MEMBAR.CTA;
/*00b8*/ --:--:1:6:-:1 LDG.E R4, [R4];
/*00c8*/ --:--:-:-:Y:6 MOV32I R16, 16@lo(factors);
/*00d0*/ --:21:-:-:-:d JCAL `(_Z4herei);
/*00d8*/ --:--:-:-:-:1 MOV32I R6, 32@lo(hook);
/*00e8*/ --:--:-:-:-:2 MOV32I R7, 32@hi(hook);
/*00f0*/ --:--:1:6:-:1 LDG.E R6, [R6];
/*00f8*/ --:--:-:-:-:6 LOP32I.AND R2, R2, 0x4;
/*0108*/ --:--:-:-:-:4 IADD R16, R16, R2;
/*0110*/ --:--:-:-:-:0 MOV R2, R4;
/*0118*/ --:--:1:2:-:6 LDC R4, c[0x3][R16];
/*0128*/ --:--:-:-:-:1 PRET `(L_0);
/*0130*/ --:23:-:-:-:d JMX R6 .targets(0x1);
L_0:
/*0138*/ --:--:-:-:-:2 IADD R0, R2, R4;
/*0148*/ --:--:-:-:-:1 STG.E [R18], R0;
/*0150*/ --:--:-:-:Y:1 NOP;
/*0158*/ --:--:-:-:-:f EXIT;
L_1:
/*0168*/ --:--:-:-:-:f BRA `(L_1);

.section: .nv.callgraph
.word 0x00000000, 0xffffffff
.word index(_Z4herei), index(_Z9elsewherei), index(linked), index(_Z4herei)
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
.sections .shstrtab, .strtab, .symtab, .nv.info, each(0-1, ".nv.info.%"), .nv.callgraph, .nv.prototype
.sections each(0, ".rel.text.%"), each(1, ".rela.text.%", ".rel.text.%"), .rel.nv.global.init, .nv.constant3
.sections each(1, ".nv.constant0.%"), each(0-1, ".text.%"), .nv.global.init, .nv_debug.shared
.symbols each(0, ".text.%"), .nv.constant3, .nv_debug.shared, .nv.global.init, each(1, ".text.%", ".nv.constant0.%")
.symbols _param, .nv.callgraph, .nv.prototype, each(0, "%"), factors, staging, hook, bias, _Z9elsewherei, each(1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%"), .nv.constant3
.section_strings .nv_debug.shared, .nv.global.init, each(0, ".nv.info.%", ".rel.text.%")
.section_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rela.text.%", ".rel.text.%", ".nv.constant0.%")
.section_strings .rel.nv.global.init, .nv.callgraph, .nv.prototype
.symbol_strings "#ii", .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%"), .nv.constant3
.symbol_strings .nv_debug.shared, .nv.global.init, each(0, ".nv.info.%", ".rel.text.%")
.symbol_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rela.text.%", ".rel.text.%", ".nv.constant0.%")
.symbol_strings _param, .rel.nv.global.init, .nv.callgraph, .nv.prototype, each(0, "%"), factors, staging, hook, bias
.symbol_strings _Z9elsewherei, each(1, "%")
.records each(1-0, "registers %", "max_stack %", "stack %")
.attributes each(0), api_version, sw2393858_war, sw1850030_war, externs
.attributes each(1), api_version, sw2393858_war, sw1850030_war, param_bank, param_bytes, param, max_registers, exit, targets
