//! Sources of any size, each of a shape on which some pass could take quadratic time.

use fastrand::Rng;

/// A kind of source.
pub struct Shape {
    pub title: &'static str,
    /// Whether the assembler must refuse it.
    pub is_faulty: bool,
    /// What follows the architecture's line, for a size.
    text: fn(usize, &mut Rng) -> String,
}

impl Shape {
    pub fn source(&self, size: usize) -> String {
        format!(".sm_86\n{}", (self.text)(size, &mut Rng::with_seed(1)))
    }
}

fn lines(indices: impl Iterator<Item = usize>, line: impl FnMut(usize) -> String) -> String {
    indices.map(line).map(|line| line + "\n").collect()
}

fn kernel(parts: &[String]) -> String {
    format!(".kernel: k\n.shared 0\n{}\nEXIT;\n", parts.join("\n"))
}

fn names(count: usize) -> String {
    lines(0..count, |index| format!(".reg v{index}, R"))
}

/// `count` lines of arithmetic, with some loads and stores among them.
fn mix(count: usize, random: &mut Rng) -> String {
    lines(0..count, |_| {
        let ([a, b, c, d], offset) = ([(); 4].map(|()| random.u8(8..200)), 4 * random.u32(..999));
        match random.u8(..20) {
            0..3 => format!("LDS R{a}, [R2+{offset}];"),
            3 => format!("STS [R2+{offset}], R{a};"),
            _ => format!("FFMA R{a}, R{b}, R{c}, R{d};"),
        }
    })
}

/// Labelled blocks of `length` lines, each of which may branch to the one that `target` gives.
fn blocks(size: usize, length: usize, random: &mut Rng, target: impl Fn(usize, &mut Rng) -> usize) -> String {
    let block = |at| format!("L{at}:\n{}@P0 BRA `(L{});", mix(length - 1, random), target(at, random));
    kernel(&[lines(0..size / length, block)])
}

/// Each value has its own name, and is live for `span` lines.
fn values(size: usize, span: usize) -> String {
    let value = |at: usize| match at.checked_sub(span) {
        Some(old) => format!("FFMA R_v{at}, R_v{old}, R_v{}, R_v{};", at - 2, at - 1),
        None => format!("MOV R_v{at}, RZ;"),
    };
    kernel(&[names(size), lines(0..size, value)])
}

fn call(number: usize, callee: &str) -> String {
    format!("MOV R4, `(L{number});\nCALL.REL.NOINC `({callee});\nL{number}:")
}

const fn shape(title: &'static str, text: fn(usize, &mut Rng) -> String) -> Shape {
    Shape { title, is_faulty: false, text }
}

const fn faulty(title: &'static str, text: fn(usize, &mut Rng) -> String) -> Shape {
    Shape { title, is_faulty: true, text }
}

pub const SHAPES: [Shape; 25] = [
    shape("one `.schedule`", |size, random| {
        kernel(&[format!(".schedule\n{}.end_schedule", mix(size, random))])
    }),
    shape("many `.schedule`s", |size, random| {
        kernel(&[lines(0..size / 10, |_| format!(".schedule\n{}.end_schedule", mix(10, random)))])
    }),
    shape("names, 2 live", |size, _| values(size, 2)),
    shape("names, 100 live", |size, _| values(size, 100)),
    shape("names across blocks", |size, _| {
        let block = |at| format!("FADD R_v{at}, R_v{}, 1;\n@P0 BRA `(L{at});\nNOP;\nL{at}:", at - 1);
        kernel(&[names(size), "MOV R_v0, RZ;".into(), lines(1..size, block)])
    }),
    shape("200 names, always live", |size, random| {
        let any = |_| format!("FFMA {};", [(); 4].map(|()| format!("R_v{}", random.u8(..200))).join(", "));
        kernel(&[names(200), lines(0..200, |at| format!("MOV R_v{at}, RZ;")), lines(0..size, any)])
    }),
    faulty("too many names live", |size, _| {
        let (set, read) = (|at| format!("MOV R_v{at}, RZ;"), |at| format!("STS [RZ], R_v{at};"));
        kernel(&[names(size), lines(0..size, set), lines(0..size, read)])
    }),
    shape("nested loops", |size, random| {
        let heads = lines(0..size / 4, |at| format!("L{at}:\n{}", mix(1, random)));
        kernel(&[heads, lines((0..size / 4).rev(), |at| format!("{}@P0 BRA `(L{at});", mix(1, random)))])
    }),
    shape("loops in a row", |size, random| blocks(size, 5, random, |at, _| at)),
    shape("random branches", |size, random| blocks(size, 5, random, |_, random| random.usize(..size / 5))),
    shape("a chain of back edges", |size, random| blocks(size, 3, random, |at, _| at.saturating_sub(1))),
    shape("a jump table", |size, random| {
        // An attribute lists at most 16,383 words.
        let targets: Vec<String> = (0..size / 4).map(|at| format!("L{at}")).collect();
        let cases = lines(0..size / 4, |at| format!("L{at}:\n{}@P0 BRA `(top);", mix(3, random)));
        kernel(&[format!("top: BRX R4 `(k) .targets({});", targets.join(", ")), cases])
    }),
    shape("calls of one subroutine", |size, random| {
        let calls = lines(0..size / 4, |at| mix(2, random) + &call(at, "f"));
        kernel(&[calls, "EXIT;\n.subroutine f\nMOV R5, RZ;\nRET.REL.NODEC R4 `(k);".into()])
    }),
    shape("subroutines", |size, random| {
        let callee = |at| format!(".subroutine f{at}\n{}RET.REL.NODEC R4 `(k);", mix(2, random));
        kernel(&[
            lines(0..size / 5, |at| call(at, &format!("f{at}"))),
            "EXIT;".into(),
            lines(0..size / 5, callee),
        ])
    }),
    shape("stores", |size, _| kernel(&[lines(0..size, |at| format!("STS [R2+{}], R8;", 4 * at))])),
    shape("stores behind branches", |size, _| {
        kernel(&[lines(0..size / 2, |at| format!("@P0 BRA `(L{at});\nSTS [R2+{}], R8;\nL{at}:", 4 * at))])
    }),
    shape("asynchronous copies", |size, _| {
        let copies = lines(0..size, |at| format!("LDGSTS.E [R2+{}], [R4.64];", 4 * at));
        let wait = "LDGDEPBAR;\nDEPBAR.LE SB0, 0x0;\nLDS R0, [R2];";
        kernel(&["ULDC.64 UR4, c[0x0][0x118];".into(), copies, wait.into()])
    }),
    shape("relocations in code", |size, _| {
        lines(0..size, |at| format!(".global: g{at}\n.word {at}"))
            + &kernel(&[lines(0..size, |at| format!("MOV R2, 32@lo(g{at});"))])
    }),
    shape("relocations in data", |size, _| {
        format!(".global: g\n.zero 8\n.global: t\n{}{}", ".quad g\n".repeat(size), kernel(&[]))
    }),
    shape("external functions", |size, _| {
        let calls = kernel(&[lines(0..size, |at| format!("CALL.ABS.NOINC `(g{});", at / 4))]);
        format!(".relocatable\n{}{calls}", lines(0..size / 4, |at| format!(".extern g{at}")))
    }),
    shape("macro calls", |size, _| {
        kernel(&[format!(".macro m a\nFADD R\\(a%100), R2, a;\n.endm\n.rept {size}, i\nm i\n.endr")])
    }),
    shape("constants", |size, _| {
        kernel(&[
            lines(0..size, |at| format!(".equ E{at}, {at}")),
            lines(0..size, |at| format!("MOV R0, E{at};")),
        ])
    }),
    // 60,000 bytes would be more than a kernel may declare.
    shape("shared variables", |size, _| {
        let declared = lines(0..size / 2, |at| format!(".shared s{at}, u8"));
        format!(".kernel: k\n{declared}{}EXIT;\n", lines(0..size / 2, |at| format!("LDS.U8 R0, [s{at}];")))
    }),
    faulty("hazards", |size, random| {
        kernel(&[lines(0..size, |_| format!("--:--:-:-:-:1 {}", mix(1, random).trim_end()))])
    }),
    faulty("undefined labels", |size, _| {
        kernel(&[lines(0..size / 2, |at| format!("L{at}:\n@P0 BRA `(M{at});"))])
    }),
];
