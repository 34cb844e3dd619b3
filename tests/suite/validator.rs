//! The validator, on pairs of functions whose verdicts are plain to see.

use sass_asm::Assembler;
use sass_validate::{Function, Mismatch, Verdict, compare, hazards, validate};

use crate::{assert_none, cubin, cubin_names};

/// The architecture, the code, and the start of the verdict or the cause as `Debug` prints it.
/// `<a/b>` in the code is `a` before and `b` after, and `|` ends a line.
type Row = (&'static str, &'static str, &'static str);

#[rustfmt::skip]
const SEQUENCES: &[Row] = &[
    ("86", "MOV R0, 1; STS [RZ], R0; EXIT;", "Identical"),
    ("86", "--:--:-:-:-:<6/7> MOV R0, 1; STS [RZ], R0; EXIT;", "Control"),
    ("86", "MOV R0, 1; </NOP;> @P0 BRA `(L); </NOP;> STS [RZ], R0; L: EXIT;", "Control"),
    ("61", "MOV R0, 1; </NOP;> @P0 BRA `(L); </NOP;> STS [RZ], R0; L: EXIT;", "Control"),
    ("86", "MOV <R0/R3>, 1; STS [RZ], <R0/R3>; EXIT;", "Renamed"),
    ("86", "<MOV R0, 1;/> MOV R1, 2; </MOV R0, 1;> STS [R0], R1; EXIT;", "Reordered"),
    ("86", "MOV R0, <1/2>; STS [RZ], R0; EXIT;", "Instruction"),
    ("86", "MOV R0, 1; STS [RZ], <R0/RZ>; EXIT;", "Instruction"),
    ("86", "MOV R0, 1; </MOV R1, 1;> EXIT;", "Instruction"),
    ("86", "@<P0/!P0> EXIT; STS [RZ], RZ; EXIT;", "Instruction"),
    ("86", "MOV R0, 1; MOV R1, 2; STS [<R0/R1>], <R1/R0>; EXIT;", "Value"),
    // Instructions that look alike are told apart by what they read, even if nothing reads them.
    ("86", "MOV R0, 1; MOV R1, 2; POPC R2, <R0/R1>; POPC R3, <R1/R0>; STS [<R2/R3>], <R3/R2>; EXIT;", "Reordered"),
    ("86", "MOV R0, 1; MOV R1, 2; POPC R2, <R0/R1>; POPC R3, <R1/R0>; STS [R2], R3; EXIT;", "Value"),
    ("86", "MOV R0, 1; MOV R1, 2; POPC R2, <R0/R1>; POPC R3, <R1/R0>; EXIT;", "Reordered"),
    ("86", "MOV R0, 1; MOV R1, 2; POPC R2, R0; POPC R3, <R1/R0>; EXIT;", "Value"),
    // A register that nothing has written may hold anything.
    ("86", "MOV R0, 1; STS [R0], <R5/R0>; EXIT;", "Renamed"),
    ("86", "MOV R0, 1; STS [R0], <R0/R5>; EXIT;", "Value"),
];

#[rustfmt::skip]
const OPERANDS: &[Row] = &[
    ("86", "LDS.64 <R2/R4>, [RZ]; STS [RZ], <R3/R5>; EXIT;", "Renamed"),
    ("86", "LDS.64 <R2/R4>, [RZ]; STS [RZ], <R3/R4>; EXIT;", "Value"),
    ("86", "MOV R3, 1; LDS.64 <R4/R2>, [RZ]; STS [RZ], R3; EXIT;", "Value"),
    ("86", "ISETP.EQ.AND P0, PT, R0, RZ, PT; ISETP.NE.AND P1, PT, R1, RZ, PT; @<P0/P1> EXIT; EXIT;", "Value"),
    // A guarded or partial write keeps the old value.
    ("86", "MOV R0, 1; @P0 MOV <R0/R1>, 2; STS [RZ], <R0/R1>; EXIT;", "Value"),
    ("86", "MOV R0, 1; @P0 MOV <R0/R1>, 2; @P0 STS [RZ], <R0/R1>; EXIT;", "Renamed"),
    ("86", "MOV R0, 1; @P0 MOV <R0/R1>, 2; @!P0 MOV <R0/R1>, 3; STS [RZ], <R0/R1>; EXIT;", "Renamed"),
    ("86", "MOV R0, 1; @P0 MOV <R0/R1>, 2; FSETP.GT.AND P0, PT, R2, RZ, PT; @P0 STS [RZ], <R0/R1>; EXIT;", "Value"),
    ("86", "MOV R0, 1; MOV <R0/R1>, 2, 0x3; STS [RZ], <R0/R1>; EXIT;", "Value"),
    ("86", "UMOV UR4, 1; @P0 R2UR <UR5/UR4>, R0; @!P0 MOV R1, UR4; EXIT;", "Value"),
    ("61", "MOV R0, 1; MOV <R1/R0>, 2; STS [RZ], <R1/R0>; HADD2.MRG_H0 R0, R8, R9; STS [RZ], R0; EXIT;", "Value"),
    // Operands that the text does not show.
    ("61", "IADD R0.CC, R4, R6; <IADD.X R1, R5, R7;/> IADD R2.CC, R4, 1; </IADD.X R1, R5, R7;> EXIT;", "Value"),
    ("86", "ULDC.64 <UR4/UR6>, c[0x0][0x118]; <04/06>:--:-:1:-:2 LDG.E R0, [R2.64]; EXIT;", "Renamed"),
    ("86", "ULDC.64 UR6, c[0x0][0x118]; <06/04>:--:-:1:-:2 LDG.E R0, [R2.64]; EXIT;", "Value"),
    ("86", "<ULDC.64 UR4, c[0x0][0x118];/> LDG.E R0, [R2.64]; </ULDC.64 UR4, c[0x0][0x118];> EXIT;", "Value"),
    ("86", "FSETP.GT.AND <P1/P2>, PT, R2, RZ, PT; P2R R0, PR, RZ, 0x2; EXIT;", "Value"),
];

#[rustfmt::skip]
const CONTROL_FLOW: &[Row] = &[
    ("86", "@P0 BRA `(<A/B>); EXIT; A: @P1 EXIT; B: EXIT;", "ControlFlow"),
    ("86", "<MOV R0, 1;/> @P0 BRA `(L); </MOV R0, 1;> STS [RZ], R0; L: EXIT;", "Instruction"),
    ("86", "MOV R0, 1; @P0 BRA `(L); MOV <R0/R1>, 2; L: STS [RZ], R0; EXIT;", "Value"),
    ("86", "@P0 BRA `(L); MOV <R0/R1>, 2; L: STS [RZ], <R0/R1>; EXIT;", "Renamed"),
    // The first round of the loop is right, and the second is not.
    ("86", "MOV R0, 1; L: STS [RZ], R0; LDS <R1/R0>, [0x4]; @P0 BRA `(L); EXIT;", "Value"),
    ("86", "MOV <R0/R7>, 1; L: IADD3 <R0/R7>, <R0/R7>, 1, RZ; @P0 BRA `(L); STS [RZ], <R0/R7>; EXIT;", "Renamed"),
    ("86", "MOV R0, 1; MOV <R1/R0>, 2; JMP `(L); L: STS [R0], <R1/R0>; EXIT;", "Value"),
    ("86", "MOV R0, 1; MOV <R1/R2>, 2; </NOP;> JMP `(L); L: STS [R0], <R1/R2>; EXIT;", "Renamed"),
    ("86", "MOV R4, `(L); MOV R0, 1; MOV <R1/R0>, 2; BRX R4 `(k) .targets(L); L: STS [R0], <R1/R0>; EXIT;", "Value"),
    ("86", "MOV R4, `(L); MOV <R1/R0>, 2; </NOP;> BRX R4 `(k) .targets(L); L: STS [RZ], <R1/R0>; EXIT;", "Renamed"),
    ("86", "MOV R4, 0x20; </NOP;> BRX R4 `(k) .targets(L); L: EXIT;", "Instruction"),
    ("86", "LDC R4, c[0x2][R0]; </NOP;> BRX R4 `(k) .targets(A, B); A: EXIT; B: EXIT; |.constant2: k|.word A, B", "Control"),
    ("86", "LDC R4, c[0x2][R0]; BRX R4 `(k) .targets(A, B); A: EXIT; B: EXIT; |.constant2: k|.word A, <B/A>", "Instruction"),
    ("86", "MOV R0, c[0x2][0x0]; EXIT; |.constant2: k|.word <1/2>", "Constants"),
    // A pop goes to the nearest entry of its own kind.
    ("61", "PBK `(B); SSY `(A); MOV <R0/R2>, 1; @P0 BRK; MOV <R1/R2>, 2; SYNC; A: STS [RZ], <R1/R2>; EXIT; B: STS [RZ], <R0/R2>; EXIT;", "Renamed"),
    ("61", "PBK `(B); SSY `(A); MOV <R0/R2>, 1; MOV <R1/R2>, 2; @P0 BRK; SYNC; A: STS [RZ], <R1/R2>; EXIT; B: STS [RZ], <R0/R2>; EXIT;", "Value"),
    ("61", "SSY `(B); SSY `(A); MOV R0, 1; SYNC; A: MOV <R1/R0>, 2; SYNC; B: STS [RZ], R0; EXIT;", "Value"),
];

#[rustfmt::skip]
const NOT_UNDERSTOOD: &[Row] = &[
    ("86", "MOV R20, 32@lo(k+L); CALL.ABS.NOINC `(f); MOV <R0/R1>, 1; L: EXIT; |.extern f", "NotUnderstood(Return"),
    ("86", ".function: k| MOV R4, 0x20; </NOP;> RET.REL.NODEC R4 `(k); EXIT;", "NotUnderstood(Return"),
    ("86", "MOV R0, 1; |.inst 0x000fe200000000000000000000007000| EXIT;", "Identical"),
    ("86", "MOV <R0/R1>, 1; |.inst 0x000fe200000000000000000000007000| EXIT;", "NotUnderstood(Word"),
    ("86", "MOV R4, `(L); MOV R0, 1; MOV <R1/R0>, 2; BRX R4 `(k); L: STS [R0], <R1/R0>; EXIT;", "NotUnderstood(Jump"),
    ("61", "MOV <R0/R1>, 1; SYNC; EXIT;", "NotUnderstood(Jump"),
    ("86", "MOV R4, 0x20; </NOP;> CALL.REL.NOINC `(f); EXIT; |.subroutine f| RET.REL.NODEC R4 `(k);", "NotUnderstood(Return"),
];

#[rustfmt::skip]
const CALLS: &[Row] = &[
    ("86", "MOV R20, 32@lo(k+L); </NOP;> CALL.ABS.NOINC `(f); L: EXIT; |.extern f", "Control"),
    ("86", "MOV <R4/R6>, `(L); </NOP;> CALL.REL.NOINC `(f); L: EXIT; |.subroutine f| RET.REL.NODEC <R4/R6> `(k);", "Renamed"),
    ("86", "</NOP;> CALL.REL.NOINC `(f); L: EXIT; |.subroutine f| MOV R4, `(L); RET.REL.NODEC R4 `(k);", "Control"),
    ("61", "MOV R0, 1; CAL `(f); STS [RZ], R0; EXIT; |.subroutine f| MOV <R1/R0>, 2; RET;", "Value"),
    ("61", "MOV <R0/R1>, 1; CAL `(f); EXIT; |.subroutine f| STS [RZ], R0; RET;", "Value"),
    ("61", "CAL `(f); STS [RZ], <R0/R1>; EXIT; |.subroutine f| MOV <R0/R1>, 2; RET;", "Renamed"),
    ("61", "MOV R0, 1; CAL `(f); STS [RZ], R0; EXIT; |.subroutine f| CAL `(g); RET; |.subroutine g| MOV <R1/R0>, 2; RET;", "Value"),
    // What lives across one call need not across another of the same routine.
    ("61", "MOV <R0/R1>, 1; CAL `(f); STS [RZ], <R0/R1>; MOV <R0/R2>, 2; CAL `(f); STS [RZ], <R0/R2>; EXIT; |.subroutine f| RET;", "Renamed"),
    ("61", "MOV <R0/R1>, 1; CAL `(f); STS [RZ], <R0/R1>; MOV <R0/R2>, 2; CAL `(f); STS [RZ], <R0/R1>; EXIT; |.subroutine f| RET;", "Value"),
    ("86", "MOV <R4/R6>, 1; MOV R20, 32@lo(k+L); CALL.ABS.NOINC `(f); L: EXIT; |.extern f", "Convention"),
    ("86", "MOV R20, 32@lo(k+L); CALL.ABS.NOINC `(<f/g>); L: EXIT; |.extern f|.extern g", "Instruction"),
    ("86", "MOV <R16/R17>, 1; MOV R20, 32@lo(k+L); CALL.ABS.NOINC `(f); L: STS [RZ], <R16/R17>; EXIT; |.extern f", "Renamed"),
    ("86", "MOV <R16/R3>, 1; MOV R20, 32@lo(k+L); CALL.ABS.NOINC `(f); L: STS [RZ], <R16/R3>; EXIT; |.extern f", "Value"),
    ("86", "MOV R20, 32@lo(k+L); CALL.ABS.NOINC `(f); L: STS [RZ], <R4/R5>; EXIT; |.extern f", "Value"),
    ("86", ".function: k| MOV <R0/R3>, 1; IMAD R4, <R0/R3>, R5, R4; RET.ABS.NODEC R20 0x0;", "Renamed"),
    ("86", ".function: k| MOV <R0/R1>, 1; IMAD R4, <R0/R1>, R5, R4; RET.ABS.NODEC R20 0x0;", "Convention"),
    ("86", ".function: k| MOV <R0/R16>, 1; IMAD R4, <R0/R16>, R5, R4; RET.ABS.NODEC R20 0x0;", "Convention"),
    ("86", ".function: k| MOV <R0/R9>, 1; IMAD R4, <R0/R9>, R5, R4; RET.ABS.NODEC R20 0x0;", "Convention"),
    ("86", ".function: k| UMOV <UR4/UR36>, 1; RET.ABS.NODEC R20 0x0;", "Convention"),
    ("86", ".function: k| STS [RZ], <R4/R5>; RET.ABS.NODEC R20 0x0;", "Value"),
];

#[rustfmt::skip]
const DIVERGENCE: &[Row] = &[
    ("86", "UMOV UR4, 1; @P0 BRA `(L); UMOV <UR5/UR4>, 2; MOV R2, <UR5/UR4>; EXIT; L: MOV R2, UR4; EXIT;", "Divergence"),
    ("86", "UMOV UR4, 1; @P0 BRA `(L); UMOV <UR5/UR6>, 2; MOV R2, <UR5/UR6>; EXIT; L: MOV R2, UR4; EXIT;", "Renamed"),
    ("86", "UMOV UR4, 1; BRA.U UP0, `(L); UMOV <UR5/UR4>, 2; MOV R2, <UR5/UR4>; EXIT; L: MOV R2, UR4; EXIT;", "Renamed"),
    ("86", "UMOV <UR4/UR6>, 1; @P0 BRA `(L); UMOV <UR4/UR6>, 2; EXIT; L: MOV R2, <UR4/UR6>; EXIT;", "Renamed"),
    ("86", "@P0 BRA `(L); UMOV <UR5/UR4>, 2; EXIT; L: UMOV UR4, 1; YIELD; MOV R2, UR4; EXIT;", "Divergence"),
    ("86", "BSSY B0, `(D); @P0 BRA `(C); BSSY <B1/B0>, `(B); @P1 BRA `(A); NOP; A: BSYNC <B1/B0>; B: EXIT; C: BSYNC B0; D: EXIT;", "Divergence"),
];

#[rustfmt::skip]
const ORDER: &[Row] = &[
    ("75", "<LDG.E.SYS R0, [R2];/> LDG.E.SYS R4, [R2+0x4]; </LDG.E.SYS R0, [R2];> EXIT;", "Reordered"),
    ("75", "<LDG.E.STRONG.SYS R0, [R2];/> LDG.E.STRONG.SYS R4, [R2+0x4]; </LDG.E.STRONG.SYS R0, [R2];> EXIT;", "Order"),
    ("75", "<LDS R0, [R2];/> STG.E.SYS [R4], R6; </LDS R0, [R2];> EXIT;", "Reordered"),
    ("75", "<LD.E.SYS R0, [R2];/> STS [R4], R6; </LD.E.SYS R0, [R2];> EXIT;", "Order"),
    ("75", "<STS [R4], R6;/> STS [R5+0x4], R7; </STS [R4], R6;> EXIT;", "Order"),
    ("75", "MOV R0, 1; MOV R1, 2; STS [RZ], <R0/R1>; STS [RZ], <R1/R0>; EXIT;", "Value"),
    ("75", "<LDS R0, [R2];/> BAR.SYNC 0x0; </LDS R0, [R2];> EXIT;", "Instruction"),
    ("86", "</MUFU.RCP R0, R0;> S2R R4, SR_CLOCKLO; <MUFU.RCP R0, R0;/> S2R R5, SR_CLOCKLO; EXIT;", "Order"),
    ("70", "HMMA.884.F32.F32.STEP<0/1> R8, R4.ROW, R6.COL, R8; HMMA.884.F32.F32.STEP<1/0> R10, R4.ROW, R6.COL, R10; EXIT;", "Order"),
];

/// The first half of each choice has no hazard, so the verdict is that of the second.
#[rustfmt::skip]
const TIMING: &[Row] = &[
    ("86", "--:--:-:1:-:2 LDS R0, [RZ]; --:<01/-->:-:-:-:5 MOV R1, R0;", "UnwaitedResult"),
    ("86", "--:--:-:1:-:2 LDS R0, [RZ]; --:<01/02>:-:-:-:5 MOV R0, RZ;", "UnwaitedResult"),
    ("86", "--:--:1:-:-:2 STS [RZ], R0; --:<01/-->:-:-:-:5 MOV R0, RZ;", "UnwaitedOperand"),
    ("86", "--:--:-:1:-:2 LDS R0, [RZ]; --:--:-:-:-:5 @P0 BRA `(L); --:01:-:-:-:5 NOP; L: --:<01/-->:-:-:-:5 MOV R1, R0;", "UnwaitedResult"),
    ("86", "L: --:<01/-->:-:-:-:5 MOV R1, R0; --:--:-:1:-:2 LDS R0, [RZ]; --:--:-:-:-:5 @P0 BRA `(L);", "UnwaitedResult"),
    ("61", "--:--:-:1:-:2 LDS R0, [RZ]; --:<01/-->:-:-:-:f CAL `(f); EXIT; |.subroutine f| --:--:-:-:-:6 MOV R1, R0; RET;", "UnwaitedResult"),
    ("86", ".function: k| --:--:-:1:-:2 LDS R4, [RZ]; --:<01/-->:-:-:-:5 RET.ABS.NODEC R20 0x0;", "UnwaitedResult"),
    ("86", "--:--:-:1:-:<2/1> LDS R0, [RZ]; --:01:-:-:-:5 MOV R1, R0;", "EarlyWait"),
    // Shared memory answers in order, and global memory does not.
    ("86", "--:--:-:<1/->:-:1 LDS R0, [RZ]; --:--:-:1:-:2 LDS R1, [0x4]; --:01:-:-:-:5 MOV R2, R0;", "Control"),
    ("75", "--:--:-:<1/->:-:1 LDG.E.SYS R0, [R4]; --:--:-:1:-:2 LDG.E.SYS R1, [R6]; --:01:-:-:-:5 MOV R2, R0;", "UnwaitedResult"),
    ("86", "--:--:-:1:-:1 LDS R0, [RZ]; --:--:-:<1/2>:-:4 LDS R1, [0x4]; --:--:-:-:-:4 DEPBAR.LE SB0, 0x1; --:--:-:-:-:5 MOV R2, R0;", "UnwaitedResult"),
    ("86", "04:--:-:-:-:4 LDGSTS.E [R0], [R2.64]; --:--:-:<1/2>:-:4 LDGDEPBAR; --:--:-:-:-:4 DEPBAR.LE SB0, 0x0; --:--:-:1:-:4 LDS R4, [R5];", "UnwaitedCopy"),
    ("86", "04:--:-:-:-:4 LDGSTS.E [R0], [R2.64]; --:--:-:1:-:4 LDGDEPBAR; --:<01/-->:-:2:-:4 LDS R4, [R0];", "UnwaitedCopy"),
    ("90a", "--:--:-:-:-:4 HGMMA.64x8x16.F32 R24, gdesc[UR4], R24, gsb0; --:--:-:-:-:4 MOV <R0/R25>, RZ; --:--:-:-:-:4 WARPGROUP.DEPBAR.LE gsb0, 0x0; --:--:-:-:-:5 MOV R1, R24;", "UnwaitedResult"),
    ("86", "04:--:-:1:-:2 LDG.E.STRONG.GPU R6, [R2.64]; --:<01/-->:-:-:-:5 CCTL.IVALL;", "UnwaitedOrder"),
    ("86", "--:--:-:-:-:<4/3> IADD3 R0, R1, R2, RZ; --:--:-:-:-:5 IADD3 R3, R0, R2, RZ;", "ShortStall"),
    ("61", "--:--:-:-:-:<6/5> IADD R0, R1, R2; --:--:-:-:-:5 IADD R3, R0, R2;", "ShortStall"),
    ("86", "--:--:-:-:Y:<8/7> FSETP.GT.AND P0, PT, R1, RZ, PT; --:--:-:-:-:5 BRA `(L); EXIT; L: --:--:-:-:-:5 @P0 MOV R0, RZ;", "ShortStall"),
    // Only a hazard that is new, or worse, counts.
    ("86", "--:--:-:-:-:<2/3> IADD3 R0, R1, R2, RZ; --:--:-:-:-:5 IADD3 R3, R0, R2, RZ;", "Control"),
    ("86", "--:--:-:-:-:<3/2> IADD3 R0, R1, R2, RZ; --:--:-:-:-:5 IADD3 R3, R0, R2, RZ;", "ShortStall"),
    ("86", "--:--:-:1:-:2 LDS <R0/R2>, [RZ]; </--:--:-:-:-:1 NOP;> --:--:-:-:-:5 MOV R1, <R0/R2>;", "Renamed"),
    ("86", "--:--:-:-:-:4 IADD3 R0, R0</.reuse>, R2, RZ; --:--:-:-:-:5 IADD3 R3, R0, R2, RZ;", "StaleReuse"),
    ("86", "--:--:-:-:-:4 IADD3 R1, R0</.reuse>, R2, RZ; --:--:-:-:-:5 IADD3 R3, R0, R2, RZ;", "Control"),
    ("90", "--:--:-:-:-:1 FADD R8, R14</.reuse>, R8; --:--:-:-:-:a HFMA2.MMA R14, R14, R11, R10; --:--:-:-:-:5 FADD R3, R14, R2;", "StaleReuse"),
    ("90", "--:--:-:-:-:<4/3> ISETP.GT.AND P5, PT, R0, R1, PT; --:--:-:-:Y:f R2P PR, R2, 0x3;", "ShortStall"),
    ("90", "--:--:-:-:-:<6/5> UR2UP UPR, UR16, 0x3; --:--:-:-:Y:f VOTEU.ALL UP5, P1;", "ShortStall"),
    ("86", "--:--:-:1:-:2 LDS.64 <R2/R3>, [RZ];", "Misaligned"),
];

/// The function before and the one after. The check of the assembler is off, and none of them is run.
fn pair(arch: &str, code: &str) -> Result<[Function; 2], String> {
    let function = |side: usize| {
        let choose = |part: &str| match part.split_once('>') {
            Some((choice, rest)) => format!("{}{rest}", choice.split('/').nth(side).unwrap()),
            None => part.to_string(),
        };
        let body = code.split('<').map(choose).collect::<String>().replace('|', "\n").replace(';', ";\n");
        let head = if code.starts_with('.') { "" } else { ".kernel: k\n.shared 16" };
        let assembled =
            Assembler::new().check(false).assemble(&format!(".sm_{arch}\n.relocatable\n{head}\n{body}\n"));
        Ok::<_, String>(
            Function::read(&assembled.map_err(|error| error.to_string())?.bytes).unwrap().remove(0),
        )
    };
    Ok([function(0)?, function(1)?])
}

fn judge(rows: &[Row], judge: fn(&Function, &Function) -> Result<Verdict, Mismatch>) {
    let fault = |&(arch, code, expected): &Row| {
        let found = pair(arch, code).map(|[before, after]| match judge(&before, &after) {
            Ok(verdict) => format!("{verdict:?}"),
            Err(Mismatch { cause: sass_validate::Cause::Hazard(hazard), .. }) => format!("{:?}", hazard.kind),
            Err(mismatch) => format!("{:?}", mismatch.cause),
        });
        let found = found.unwrap_or_else(|error| error);
        (!found.starts_with(expected)).then(|| format!("sm_{arch} {code}\n  is not {expected}, but {found}"))
    };
    assert_none(rows.iter().filter_map(fault).collect());
}

#[test]
fn values_are_traced_through_operands_and_control_flow() {
    judge(&[SEQUENCES, OPERANDS, CONTROL_FLOW, CALLS].concat(), compare);
}

#[test]
fn what_is_not_understood_is_accepted_only_unchanged() {
    judge(NOT_UNDERSTOOD, compare);
}

#[test]
fn warp_wide_registers_survive_the_other_arm() {
    judge(DIVERGENCE, compare);
}

#[test]
fn ordered_effects_keep_their_order() {
    judge(ORDER, compare);
}

#[test]
fn new_hazards_are_rejected() {
    judge(TIMING, validate);
}

#[test]
fn a_mismatch_has_both_addresses() {
    let [before, after] = pair("86", "MOV R0, 1; </NOP;> MOV <R1/R0>, 2; STS [RZ], R0; EXIT;").unwrap();
    let message = "R0 may not hold the value that R0 held (at 0x20 before, and at 0x30 after)";
    assert_eq!(compare(&before, &after).unwrap_err().to_string(), message);
}

#[test]
fn a_function_from_scratch_has_only_the_arguments_that_it_names() {
    let verdict = |code| {
        let [before, after] = pair("86", code).unwrap();
        compare(&Function { is_from_scratch: true, ..before }, &after).ok()
    };
    let free = ".function: k| MOV <R24/R9>, 1; IMAD R4, <R24/R9>, R6, R4; RET.ABS.NODEC R20 0x0;";
    assert_eq!(verdict(free), Some(Verdict::Renamed));
    assert_eq!(verdict(".function: k| IMAD R4, R6, R6, R4; MOV <R24/R6>, 1; RET.ABS.NODEC R20 0x0;"), None);
    assert_eq!(verdict(".function: k| MOV <R24/R5>, 1; RET.ABS.NODEC R20 0x0;"), None);
}

#[test]
fn compiled_code_has_no_hazard_and_is_the_same_with_more_padding() {
    let mut faults = Vec::new();
    // That release lists no targets for its indirect branches.
    for name in cubin_names().into_iter().filter(|name| name != "jump_table.11.8.sm_90") {
        for before in Function::read(&cubin(&name)).unwrap() {
            let mut after = before.clone();
            after.words.extend([before.arch.padding(); 3]);
            let found = (hazards(&before), validate(&before, &after));
            if found != (Ok(Vec::new()), Ok(Verdict::Control)) {
                faults.push(format!("{name} {}: {found:?}", before.name));
            }
        }
    }
    assert_none(faults);
}
