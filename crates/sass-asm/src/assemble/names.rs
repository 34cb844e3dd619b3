//! The names that a function gives to registers and to shared memory.

use cubin_write::{Function, Shared, Target};
use rustc_hash::FxHashMap;
use sass_encode::{File, Register, Symbol};
use sass_ir::Reg;
use sass_sched::Variable;
use sass_syntax::{Node, Spanned, evaluate, is_register_name};

use super::arguments::{Arguments, fit, number};
use super::value_type::sized_type;
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;

const MOST_VARIABLES: usize = 1 << 16;
const FILES: [File; 5] = [File::R, File::UR, File::P, File::UP, File::B];

#[derive(Clone, Copy)]
enum First {
    Pinned(u16),
    Variable(usize),
}

struct Array {
    file: File,
    first: First,
    length: u16,
}

/// What a name in an operand stands for.
pub enum Named {
    Pinned(Register),
    /// The virtual register with this index.
    Virtual(File, usize),
    /// Shared memory at this address.
    Shared(u32),
}

#[derive(Default)]
pub struct Names {
    registers: FxHashMap<String, Array>,
    shared: FxHashMap<String, u32>,
    pub variables: Vec<Variable>,
    /// Whether some instruction has a virtual register.
    pub are_used: bool,
    /// Whether a name of no size stands for the shared memory that a launch adds.
    pub has_dynamic_shared: bool,
}

impl Names {
    /// `.reg sum, R5`, `.reg sum, R` or `.reg tile[16], R`, with any number of names before the register.
    pub fn declare_registers(&mut self, arguments: &mut Arguments) -> Outcome {
        let mut names = vec![arguments.next("a name")?, arguments.next("a register, or a file such as `R`")?];
        names.extend(std::iter::from_fn(|| arguments.optional()));
        let place = if let Some(Node::Name(place)) = names.pop().map(|place| &place.value) {
            place.to_ascii_uppercase()
        } else {
            String::new()
        };
        let open = FILES.into_iter().find(|file| format!("{file:?}") == place).map(|file| (file, None));
        let (file, mut pinned) = open
            .or(Register::parse(&place).map(|register| (register.file, Some(register.number))))
            .ok_or_else(|| {
                Problem::new(
                    arguments.last,
                    "expected a register such as `R5`, or one of the files `R`, `UR`, `P`, `UP` and `B`",
                )
            })?;
        for written in names {
            let (name, length): (_, u8) = match &written.value {
                Node::Name(name) => (name, 1),
                Node::Index(name, length) if length.len() == 1 => {
                    (name, fit(number(&length[0])?, length[0].span)?)
                }
                _ => return Err(Problem::new(written.span, "expected `NAME` or `NAME[LENGTH]`")),
            };
            if length == 0
                || self.variables.len() + usize::from(length) > MOST_VARIABLES
                || (length > 1 && pinned > Some(255))
            {
                return Err(Problem::new(
                    written.span,
                    format!(
                        "an array has 1 to 255 registers, and a function at most {MOST_VARIABLES} with names"
                    ),
                ));
            }
            let first = pinned.map_or(First::Variable(self.variables.len()), First::Pinned);
            self.variables.extend(
                (1..=length)
                    .filter(|_| pinned.is_none())
                    .map(|count| Variable { file, has_next: count < length }),
            );
            pinned = pinned.map(|number| {
                if number == Register::ZERO {
                    number
                } else {
                    number.saturating_add(length.into()).min(Register::ZERO - 1)
                }
            });
            if self
                .registers
                .insert(format!("{file:?}_{name}"), Array { file, first, length: length.into() })
                .is_some()
            {
                return Err(Problem::new(written.span, format!("`{file:?}_{name}` is defined twice")));
            }
        }
        Ok(())
    }

    /// `.shared NAME, TYPE[COUNT]`
    pub fn declare_shared(
        &mut self,
        target: Target,
        function: &mut Function,
        arguments: &mut Arguments,
    ) -> Outcome {
        let (name, span) = (arguments.name()?, arguments.last);
        let (size, align) = sized_type(arguments)?;
        let before = function.shared.unwrap_or(Shared { size: 0, align: 4 });
        let start = before.size.next_multiple_of(align.into());
        let cause = match () {
            _ if target.relocatable => {
                "in a relocatable file, only the linker knows where shared memory starts"
            }
            _ if function.shared.is_some() && !self.has_shared() => {
                "this kernel has given the size of its shared memory already"
            }
            _ if self.shared.contains_key(&name) => "this name is defined twice",
            _ if Register::parse(&name.to_ascii_uppercase()).is_some() || name == "c" => {
                "this name means something else in an operand"
            }
            _ if start + u64::from(size) > 1 << 23 || align > 0x400 => {
                "shared memory has less than 8 MiB, and an alignment of at most 1024"
            }
            _ => {
                function.shared =
                    Some(Shared { size: start + u64::from(size), align: before.align.max(align.into()) });
                self.has_dynamic_shared |= size == 0;
                self.shared.insert(name, (target.reserved_shared() + start) as u32);
                return Ok(());
            }
        };
        Err(Problem::new(span, cause))
    }

    #[inline]
    pub fn are_none(&self) -> bool {
        self.registers.is_empty() && self.shared.is_empty()
    }

    pub fn has_shared(&self) -> bool {
        !self.shared.is_empty()
    }

    /// The address of some shared memory.
    pub fn shared(&self, name: &str) -> Option<u32> {
        self.shared.get(name).copied()
    }

    /// The registers that names are pinned to.
    pub fn pinned(&self) -> impl Iterator<Item = Reg> {
        self.registers.values().flat_map(|&Array { file, first, length }| {
            let numbers = if let First::Pinned(number @ ..255) = first {
                number..(number + length).min(255)
            } else {
                0..0
            };
            numbers
                .filter(move |&number| number < 16 || matches!(file, File::R | File::UR))
                .map(move |number| Reg::new(file, number))
        })
    }

    /// What a word of an instruction stands for, if it is one of these names.
    #[inline]
    pub fn meaning(&self, word: Spanned<&str>) -> Outcome<Option<Named>> {
        if is_register_name(word.value)
            && (!self.registers.is_empty() || Symbol::new(word.value) == Symbol::UNKNOWN)
        {
            return self.register(word).map(Some);
        }
        Ok(self.shared(word.value).map(Named::Shared))
    }

    fn register(&self, word: Spanned<&str>) -> Outcome<Named> {
        let (name, position) = word.value.trim_end_matches(']').split_once('[').unwrap_or((word.value, "0"));
        let &Array { file, first, length } = self.registers.get(name).ok_or_else(|| {
            let (file, stem) = name.split_once('_').unwrap_or_default();
            let problem = Problem::new(word.span, format!("`{name}` is not declared in this function"))
                .code(DiagnosticCode::UndefinedName)
                .help(format!("write `.reg {stem}, {file}` before it"));
            problem.suggest(name, self.registers.keys().map(String::as_str))
        })?;
        let position = position
            .parse::<u8>()
            .map(Into::into)
            .or_else(|_| evaluate(position))
            .map_err(|cause| Problem::new(word.span, cause))?;
        let position = u16::try_from(position).ok().filter(|&position| position < length);
        let position = position.ok_or_else(|| {
            Problem::new(word.span, format!("the indices of `{name}` go from 0 to {}", length - 1))
        })?;
        Ok(match first {
            First::Pinned(number) => Named::Pinned(Register { file, number: number + position }),
            First::Variable(first) => Named::Virtual(file, first + usize::from(position)),
        })
    }

    /// How a variable is written.
    pub fn spelling(&self, variable: usize) -> String {
        let spelt = |(name, array): (&String, &Array)| match array.first {
            First::Variable(first) if array.length == 1 && first == variable => Some(name.clone()),
            First::Variable(first) if (first..first + usize::from(array.length)).contains(&variable) => {
                Some(format!("{name}[{}]", variable - first))
            }
            _ => None,
        };
        self.registers.iter().find_map(spelt).unwrap_or_default()
    }
}
