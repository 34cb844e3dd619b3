//! The passes on random functions, with the validator as their judge.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sass_asm::Assembler;
use sass_encode::{Control, Role, usage};
use sass_validate::{Function, compare, hazards, validate};

use crate::seeded;

/// The kinds of name: the letter in a template, the file, the registers of each name, how many names there
/// are, and the first number that they get where nothing is allocated.
const NAMES: [(char, &str, usize, usize, usize); 5] = [
    ('r', "R", 1, 6, 24),
    ('d', "R", 2, 3, 32),
    ('q', "R", 4, 1, 40),
    ('p', "P", 1, 3, 0),
    ('u', "UR", 1, 3, 8),
];
const SUBROUTINES: usize = 2;
/// Each construct that opens a `B` register has a name of its own, and there are 16 numbers.
const MOST_BARRIERS: usize = 16;

/// Instructions with the architectures that have them. `%r` is a random name of that kind, `%h` is a half of a
/// pair, `%n` a number, and `%a` a pair as an address.
const TEMPLATES: &[(&str, std::ops::Range<u16>)] = &[
    ("IMAD %r, %r, %h, %r", 50..200),
    ("FFMA %r, %r, %r, %r", 50..200),
    ("FADD %h, %r, %h", 50..200),
    ("MOV %r, %n", 50..200),
    ("SEL %r, %r, %h, %p", 50..200),
    ("ISETP.GT.AND %p, PT, %r, %r, %p", 50..200),
    ("MUFU.RCP %r, %r", 50..200),
    ("DADD %d, %d, %d", 50..200),
    ("SHFL.BFLY PT, %r, %r, 0x1, 0x1f", 50..200),
    ("S2R %r, SR_CLOCKLO", 50..200),
    ("LDS %r, [%r+%n]", 50..200),
    ("LDS.64 %d, [%r]", 50..200),
    ("LDS.128 %q, [%r]", 50..200),
    ("STS [%r+%n], %r", 50..200),
    ("STS.128 [%r], %q", 50..200),
    ("LDG.E %r, %a", 50..70),
    ("LDG.E.SYS %r, %a", 70..80),
    ("LDG.E %r, %a", 80..200),
    ("STG.E.64 %a, %d", 50..70),
    ("STG.E.64.SYS %a, %d", 70..80),
    ("STG.E.64 %a, %d", 80..200),
    ("LDG.E.CV %r, %a", 50..70),
    ("STG.E.WT %a, %r", 50..70),
    ("HADD2.MRG_H0 %r, %r, %r", 53..70),
    ("LDG.E.STRONG.SYS %r, %a", 70..200),
    ("STG.E.STRONG.SYS %a, %r", 70..200),
    ("IMAD.WIDE %d, %r, %r, %d", 70..200),
    ("R2UR %u, %r", 75..200),
    ("UIMAD %u, %u, %n, %u", 75..200),
    ("IMAD %r, %r, %u, %r", 75..200),
];

#[derive(Debug, Clone)]
enum Construct {
    /// Instructions, each as the seed of its choices.
    Straight(Vec<u64>),
    /// Two arms, and whether their threads meet again.
    Choice(Vec<Construct>, Vec<Construct>, bool),
    Loop(Vec<Construct>),
    /// An absolute jump over code that only a branch reaches.
    Jump(Vec<Construct>),
    Switch(Vec<Construct>, Vec<Construct>),
    Call(usize),
    GuardedExit,
}

fn constructs() -> impl Strategy<Value = Vec<Construct>> {
    let leaf = prop_oneof![
        8 => prop::collection::vec(any::<u64>(), 1..8).prop_map(Construct::Straight),
        2 => (0..SUBROUTINES).prop_map(Construct::Call),
        1 => Just(Construct::GuardedExit),
    ];
    let nested = leaf.prop_recursive(3, 12, 3, |inner| {
        let list = || prop::collection::vec(inner.clone(), 1..3);
        prop_oneof![
            2 => (list(), list(), any::<bool>()).prop_map(|(one, other, meet)| Construct::Choice(one, other, meet)),
            2 => list().prop_map(Construct::Loop),
            1 => list().prop_map(Construct::Jump),
            1 => (list(), list()).prop_map(|(one, other)| Construct::Switch(one, other)),
        ]
    });
    prop::collection::vec(nested, 1..4)
}

/// Writes one function, with names and `.schedule`, or with a number of its own for each name.
struct Writer {
    arch: u16,
    is_named: bool,
    text: String,
    labels: usize,
    barriers: usize,
    /// 0 for the kernel, and from 1 for the subroutines. Each calls only later ones.
    routine: usize,
}

impl Writer {
    fn register(&self, file: &str, name: &str, first: usize, element: usize) -> String {
        if self.is_named { format!("{file}_{name}[{element}]") } else { format!("{file}{}", first + element) }
    }

    fn name(&self, letter: char, choice: usize, element: usize) -> String {
        let &(_, file, width, count, first) = NAMES.iter().find(|kind| kind.0 == letter).unwrap();
        self.register(file, &format!("{letter}{}", choice % count), first + choice % count * width, element)
    }

    fn line(&mut self, line: &str) {
        self.text += &format!("{line}\n");
    }

    fn label(&mut self) -> String {
        self.labels += 1;
        format!("L{}", self.labels)
    }

    /// The pair of registers for the address that a routine returns to, or for 0 that of an indirect branch.
    fn link(&self, routine: usize, element: usize) -> String {
        self.register("R", &format!("link{routine}"), 44 + 2 * routine, element)
    }

    fn load_link(&mut self, routine: usize, label: &str) {
        let mnemonic = if self.arch < 70 { "MOV32I" } else { "MOV" };
        self.line(&format!(
            "{mnemonic} {}, `({label});\nMOV {}, RZ;",
            self.link(routine, 0),
            self.link(routine, 1)
        ));
    }

    fn instruction(&mut self, mut rest: u64) {
        let mut choose = |bound: usize| {
            let choice = rest as usize % bound;
            rest /= bound as u64;
            choice
        };
        let fitting: Vec<&str> =
            TEMPLATES.iter().filter(|own| own.1.contains(&self.arch)).map(|own| own.0).collect();
        let mut parts = fitting[choose(fitting.len())].split('%');
        let mut line = parts.next().unwrap().to_string();
        if !line.starts_with('U') && choose(4) == 0 {
            line = format!("@{}{} {line}", ["", "!"][choose(2)], self.name('p', choose(6), 0));
        }
        for part in parts {
            line += &match (part.chars().next().unwrap(), self.arch) {
                ('n', _) => format!("{:#x}", 16 * choose(4)),
                ('h', _) => self.name('d', choose(6), choose(2)),
                ('a', ..80) => format!("[{}]", self.name('d', choose(6), 0)),
                ('a', ..90) => format!("[{}.64]", self.name('d', choose(6), 0)),
                ('a', _) => format!("desc[UR4][{}.64]", self.name('d', choose(6), 0)),
                (letter, _) => self.name(letter, choose(6), 0),
            };
            line += &part[1..];
        }
        self.line(&format!("{line};"));
    }

    fn all(&mut self, constructs: &[Construct]) {
        constructs.iter().for_each(|construct| self.construct(construct));
    }

    fn construct(&mut self, construct: &Construct) {
        let [first, second, end] = [(); 3].map(|()| self.label());
        let guard = self.name('p', self.labels / 3, 0);
        match construct {
            Construct::Straight(seeds) => {
                self.line(if self.is_named { ".schedule" } else { "" });
                seeds.iter().for_each(|&seed| self.instruction(seed));
                self.line(if self.is_named { ".end_schedule" } else { "" });
            }
            Construct::Choice(one, other, meet) => {
                let barrier = self.register("B", &format!("b{}", self.barriers), self.barriers, 0);
                let (open, leave, close) = match (*meet && self.barriers < MOST_BARRIERS, self.arch) {
                    (false, _) => (String::new(), format!("BRA `({second});"), String::new()),
                    (true, ..70) => (format!("SSY `({end});"), "SYNC;".into(), String::new()),
                    (true, _) => (
                        format!("BSSY {barrier}, `({end});"),
                        format!("BRA `({second});"),
                        format!("BSYNC {barrier};"),
                    ),
                };
                self.barriers += usize::from(*meet);
                self.line(&format!("{open}\n@{guard} BRA `({first});"));
                self.all(one);
                self.line(&format!("{leave}\n{first}:"));
                self.all(other);
                self.line(&format!("{leave}\n{second}:\n{close}\n{end}:"));
            }
            Construct::Loop(body) => {
                self.line(&format!("{first}:"));
                self.all(body);
                self.line(&format!("@{guard} BRA `({first});"));
            }
            Construct::Jump(body) => {
                self.line(&format!("@{guard} BRA `({first});\nJMP `({end});\n{first}:"));
                self.all(body);
                self.line(&format!("{end}:"));
            }
            Construct::Switch(one, other) => {
                self.load_link(0, &first);
                let mnemonic = if self.arch < 70 { "MOV32I" } else { "MOV" };
                self.line(&format!("@{guard} {mnemonic} {}, `({second});", self.link(0, 0)));
                self.line(&format!("BRX {} `(k) .targets({first}, {second});\n{first}:", self.link(0, 0)));
                self.all(one);
                self.line(&format!("BRA `({end});\n{second}:"));
                self.all(other);
                self.line(&format!("{end}:"));
            }
            Construct::Call(callee) if *callee < self.routine => {}
            Construct::Call(callee) => self.call(callee + 1, &end),
            Construct::GuardedExit => self.line(&format!("@{guard} EXIT;")),
        }
    }

    fn call(&mut self, routine: usize, back: &str) {
        if self.arch < 70 {
            return self.line(&format!("CAL `(s{routine});"));
        }
        self.load_link(routine, back);
        self.line(&format!("CALL.REL.NOINC `(s{routine});\n{back}:"));
    }

    fn function(&mut self, routines: &[Vec<Construct>]) {
        self.line(&format!(".sm_{}\n.kernel: k\n.shared 256", self.arch));
        let arch = self.arch;
        let kinds = || NAMES.into_iter().filter(move |kind| kind.1 != "UR" || arch >= 75);
        let names = || {
            kinds().flat_map(|(letter, file, width, count, _)| {
                (0..count).map(move |at| (letter, file, width, at))
            })
        };
        if self.is_named {
            names().for_each(|(letter, file, width, at)| {
                self.line(&format!(".reg {letter}{at}[{width}], {file}"))
            });
            (0..=SUBROUTINES).for_each(|at| self.line(&format!(".reg link{at}[2], R")));
            (0..MOST_BARRIERS).filter(|_| arch >= 70).for_each(|at| self.line(&format!(".reg b{at}[1], B")));
        }
        self.line(match arch {
            ..80 => "",
            80..90 => "ULDC.64 UR4, c[0x0][0x118];",
            90..100 => "ULDC.64 UR4, c[0x0][0x208];",
            _ => "LDCU.64 UR4, c[0x0][0x358];",
        });
        // Each register starts with a value of its own, so that no read may stand for another.
        let elements = names()
            .flat_map(|(letter, file, width, at)| (0..width).map(move |element| (letter, file, at, element)));
        for (number, (letter, file, at, element)) in elements.enumerate() {
            let name = self.name(letter, at, element);
            self.line(&match file {
                "P" => format!("ISETP.EQ.AND {name}, PT, {}, {number}, PT;", self.name('r', at, 0)),
                "UR" => format!("UMOV {name}, {number};"),
                _ => format!("LDS {name}, [{:#x}];", 4 * number),
            });
        }
        for routine in 1..=SUBROUTINES {
            let back = self.label();
            self.call(routine, &back);
        }
        for (routine, body) in routines.iter().enumerate() {
            self.routine = routine;
            self.all(body);
            self.line(&match routine {
                0 => format!("STS [{}], {};\nEXIT;", self.name('r', 0, 0), self.name('d', 0, 1)),
                _ if arch < 70 => "RET;".into(),
                _ => format!("RET.REL.NODEC {} `(k);", self.link(routine, 0)),
            });
            self.line(&if routine < SUBROUTINES {
                format!(".subroutine s{}", routine + 1)
            } else {
                String::new()
            });
        }
    }
}

/// The function with numbers and in its written order, and what the passes make of it, with the source of that.
fn build(arch: u16, routines: &[Vec<Construct>]) -> ([Function; 2], String) {
    let [numbered, named] = [false, true].map(|is_named| {
        let mut writer = Writer { arch, is_named, text: String::new(), labels: 0, barriers: 0, routine: 0 };
        writer.function(routines);
        writer.text
    });
    let functions = [&numbered, &named].map(|text| {
        let assembled =
            Assembler::new().check(false).assemble(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        Function::read(&assembled.bytes).unwrap().remove(0)
    });
    (functions, named)
}

fn functions() -> impl Strategy<Value = (u16, Vec<Vec<Construct>>)> {
    (select(sass_encode::GENERATIONS.to_vec()), prop::collection::vec(constructs(), SUBROUTINES + 1))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_passes_change_no_value_and_leave_no_hazard((arch, routines) in functions()) {
        let ([before, after], text) = build(arch, &routines);
        prop_assert_eq!(compare(&before, &after).err(), None, "{}", text);
        // Both have been filled in, so a hazard in either is a fault.
        prop_assert_eq!((hazards(&before), hazards(&after)), (Ok(vec![]), Ok(vec![])), "{}", text);
    }

    /// Every register is written at the start, and no instruction copies one, so each of these changes is a fault.
    #[test]
    fn planted_faults_are_rejected((arch, routines) in functions(), place in any::<Index>()) {
        let ([before, after], text) = build(arch, &routines);
        prop_assume!(validate(&before, &after).is_ok());
let usages: Vec<_> = after.words.iter().map(|&word| usage(after.arch, word).unwrap()).collect();
        let reads = usages.iter().enumerate().flat_map(|(index, own)| own.accesses.iter().map(move |access| (index, access)));
        let reads: Vec<_> = reads.filter(|(_, own)| !own.writes && own.count == 1 && matches!(own.role, Role::Data(_))).collect();
        let &(index, read) = place.get(&reads);
        let mut renamed = after.clone();
        renamed.words[index] = read.renumber(after.arch, after.words[index], read.register.number ^ 1).unwrap();
        prop_assert!(compare(&before, &renamed).is_err(), "a use in word {} of\n{}", index, text);

        // Each function waits for its first loads, and stalls for its guards.
        let spoilers: [fn(Control) -> Control; 2] = [|own| Control { wait: 0, ..own }, |own| Control { stall: 1, ..own }];
        for spoil in spoilers {
            let words = after.words.iter().map(|&word| spoil(Control::of(word)).pattern().unwrap().apply(word));
            let spoilt = Function { words: words.collect(), ..after.clone() };
            prop_assert!(validate(&before, &spoilt).is_err(), "{}", text);
        }
    }
}
