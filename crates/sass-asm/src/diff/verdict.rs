//! Judges one function of two cubins: what it declares, the data that it reaches, and with the validator its code.

use cubin_write::attribute::{Attribute, Value, Word, code, label};
use cubin_write::convention::{names, owner};
use cubin_write::{Home, Section, kind};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{ConstantOperand, Purpose, mnemonic, usage};
use sass_validate::{Function, compare};

use super::report::Verdict;
use super::side::{Contents, Side};
use crate::names::shown;
use crate::spelling::USER_BANK;

/// The attributes that tell how a function was built: the releases of CUDA and of Mercury, the language, and the most registers.
const NOT_LAUNCHED: [u8; 4] = [code::API_VERSION, 0x5f, 0x66, code::MAX_REGISTERS];

/// Why the two are not the same.
type Judged<T = ()> = Result<T, String>;

pub struct Judgement<'a> {
    /// Without what it calls.
    pub verdict: Verdict,
    pub reason: Option<String>,
    /// The other functions that it may reach.
    pub callees: Vec<&'a str>,
    /// Its words in each cubin, where the same constant has the same address. They are left out if it is identical.
    pub words: [Vec<u128>; 2],
}

struct Pair<'s, 'a> {
    sides: [&'s Side<'a>; 2],
    name: &'a str,
    /// The names that have been met, and those of them that are still to be compared.
    met: FxHashSet<&'a str>,
    work: Vec<&'a str>,
    callees: Vec<&'a str>,
}

fn same<T: PartialEq>([before, after]: [T; 2], what: impl FnOnce() -> String) -> Judged {
    if before == after { Ok(()) } else { Err(what()) }
}

fn says_something(record: &Attribute) -> bool {
    // Older releases leave out the mask of sparse products and the count of tensor-memory blocks, where those are 0.
    let is_blank = matches!((record.code, &record.value), (0x50, Value::Short(0)) | (0x4a, Value::Byte(0)));
    !is_blank && !NOT_LAUNCHED.contains(&record.code)
}

fn declarations(functions: [&cubin_write::Function; 2]) -> Judged {
    same(functions.map(|own| own.kernel), || "it is a kernel in only one file".into())?;
    same(functions.map(|own| &own.parameters), || "its parameters differ".into())?;
    same(functions.map(|own| own.shared.map_or(0, |shared| shared.size)), || {
        "its shared memory differs".into()
    })?;
    same(functions.map(|own| own.barriers), || "its barrier count differs".into())?;
    let stacks = functions.map(|own| {
        [own.resources.stack, own.resources.min_stack.or(own.resources.stack), own.resources.max_stack]
            .map(Option::unwrap_or_default)
    });
    same(stacks, || "its stack differs".into())?;
    let lacked = |[own, other]: [&cubin_write::Function; 2]| {
        let is_lacked = |record: &&Attribute| says_something(record) && !other.attributes.contains(record);
        own.attributes.iter().find(is_lacked).map(|record| record.code)
    };
    let differing = lacked(functions).or(lacked([functions[1], functions[0]]));
    differing.map_or(Ok(()), |own| Err(format!("its attribute `{}` differs", label(own))))
}

impl<'a> Pair<'_, 'a> {
    fn meet(&mut self, name: &'a str) {
        let name = name.strip_prefix(names::CODE).unwrap_or(name);
        if self.met.insert(name) {
            self.work.push(name);
        }
    }

    fn same_contents(&mut self, contents: [Contents<'a>; 2], what: &str) -> Judged {
        contents[0].links.iter().for_each(|link| self.meet(link.name));
        same(contents, || format!("`{}` differs, which it may read", shown(what)))
    }

    /// Compares a section in which the code may read anywhere, or that one side lacks.
    fn same_section(&mut self, name: &str) -> Judged {
        let [Some(old), Some(new)] = self.sides.map(|side| side.sections.get(name).copied()) else {
            return same(self.sides.map(|side| side.sections.contains_key(name)), || {
                format!("only one file has `{name}`")
            });
        };
        let layouts = self.sides.map(|side| {
            Vec::from_iter(side.variables(name).iter().map(|own| (&own.name, own.start, own.extent)))
        });
        same(layouts, || {
            format!("the variables of `{name}` lie elsewhere, and it computes their addresses")
        })?;
        let contents = [(self.sides[0], old), (self.sides[1], new)].map(|(side, section)| {
            let mut own = side.whole(section);
            // The jump tables of other kernels are nothing to this one.
            let is_kernel = |name: &str| side.functions.get(name).is_some_and(|&at| side.code[at].is_kernel);
            own.links.retain(|link| !(link.is_inside_code && link.name != self.name && is_kernel(link.name)));
            // The validator compares those of this one.
            own.bytes = if name.strip_prefix(names::TABLES) == Some(self.name) { &[] } else { own.bytes };
            own
        });
        self.same_contents(contents, name)
    }

    /// Compares what a relocation names.
    fn same_symbol(&mut self, name: &'a str) -> Judged {
        let differs = || format!("`{}` differs, which it uses", shown(name));
        same(
            self.sides.map(|side| (side.functions.contains_key(name), side.symbols.contains_key(name))),
            differs,
        )?;
        if self.sides[0].functions.contains_key(name) {
            self.callees.push(name);
            return Ok(());
        }
        let [Some(old), Some(new)] = self.sides.map(|side| side.symbols.get(name).copied()) else {
            return self.same_section(name);
        };
        same([old, new].map(|own| (own.kind, own.other, &own.home)), differs)?;
        let both = [(self.sides[0], old), (self.sides[1], new)];
        match &old.home {
            Home::Code(function) => {
                self.meet(function);
                same(both.map(|(side, own)| side.rank(function, own.start)), differs)
            }
            Home::Section(home) if old.size() == 0 || old.kind == kind::SECTION => {
                same([old.start, new.start], differs).and_then(|()| self.same_section(home))
            }
            Home::Section(home) => match self.sides.map(|side| side.sections.get(&**home).copied()) {
                [Some(first), Some(second)] if owner(home).is_none() => {
                    let contents = [(both[0], first), (both[1], second)].map(|((side, own), section)| {
                        let start = own.start.value() as u64;
                        side.contents(section, start..start.saturating_add(own.size()))
                    });
                    self.same_contents(contents, name)
                }
                _ => same([old, new].map(|own| (own.start, own.extent)), differs),
            },
            Home::Reserved(_) => same([old, new].map(|own| (own.start, own.extent)), differs),
        }
    }

    /// Compares what the code reads from the banks that functions share, and gives each such constant one address in both.
    fn same_constants(&mut self, code: &mut [Function; 2]) -> Judged {
        let window = self.sides[0].module.target.constants_window();
        let reads = code.each_ref().map(|own| {
            let relocated: FxHashSet<usize> =
                own.relocations.iter().map(|entry| own.arch.index_at(entry.offset)).collect();
            let read = |(index, &word): (usize, &u128)| match usage(own.arch, word)?.constant? {
                // That is the generic address of the user's bank.
                read @ ConstantOperand { bank: 0, .. } => (read.offset & !7 == window)
                    .then_some((index, ConstantOperand { bank: USER_BANK, is_indexed: true, ..read })),
                read => (read.is_indexed || !relocated.contains(&index)).then_some((index, read)),
            };
            own.words
                .iter()
                .enumerate()
                .filter(|each| sass_encode::may_have_constant(own.arch, *each.1))
                .filter_map(read)
                .collect::<Vec<_>>()
        });
        let mut banks: Vec<u8> = reads.iter().flatten().map(|own| own.1.bank).collect();
        banks.sort_unstable();
        banks.dedup();
        for bank in banks {
            let (name, of_bank) = (format!(".nv.constant{bank}"), |side: usize| {
                reads[side].iter().filter(move |own| own.1.bank == bank)
            });
            let is_indexed = of_bank(0).chain(of_bank(1)).any(|own| own.1.is_indexed);
            match self.sides.map(|side| side.sections.get(&*name).copied()) {
                _ if self
                    .sides
                    .iter()
                    .all(|side| side.sections.contains_key(&*format!("{name}.{}", self.name))) => {}
                [Some(old), Some(new)] if !is_indexed => {
                    self.same_reads([old, new], [0, 1].map(|side| of_bank(side).copied().collect()), code)?
                }
                // A device function reads the bank of whichever kernel calls it.
                _ => {
                    let is_bank = |own: &&Section| {
                        own.name.strip_prefix(&name).is_some_and(|rest| {
                            rest.is_empty() || (!code[0].is_kernel && rest.starts_with('.'))
                        })
                    };
                    let sections =
                        self.sides.into_iter().flat_map(|side| &side.module.sections).filter(is_bank);
                    sections.into_iter().try_for_each(|own| self.same_section(&own.name))?;
                }
            }
        }
        Ok(())
    }

    fn same_reads(
        &mut self,
        banks: [&'a Section; 2],
        reads: [Vec<(usize, ConstantOperand)>; 2],
        code: &mut [Function; 2],
    ) -> Judged {
        let mut addresses = FxHashMap::default();
        for (which, (side, bank)) in self.sides.into_iter().zip(banks).enumerate() {
            for &(index, read) in &reads[which] {
                let (start, variables) = (u64::from(read.offset), side.variables(&bank.name));
                // The host may set a variable by its name.
                let variable =
                    variables[..variables.partition_point(|own| own.start.value() as u64 <= start)].last();
                let place = variable.map(|own| (&*own.name, start - own.start.value() as u64));
                let contents = side.contents(bank, start..start + 4 * u64::from(read.words.max(1)));
                contents.links.iter().for_each(|link| self.meet(link.name));
                let (key, arch, word) = ((place, contents), side.arch, &mut code[which].words[index]);
                let address = if which == 0 {
                    Some(*addresses.entry(key).or_insert(read.offset))
                } else {
                    addresses.get(&key).copied()
                };
                let moved =
                    |to: u16| usage(arch, *word)?.constant_slot?.set(arch, 0, *word, (to as i16).into()).ok();
                let differs = || format!("it reads another constant at {:04x}", arch.address(index));
                *word = address
                    .and_then(|to| if to == read.offset { Some(*word) } else { moved(to) })
                    .ok_or_else(differs)?;
            }
        }
        Ok(())
    }

    fn judge(&mut self, indices: [usize; 2], code: &mut [Function; 2]) -> Judged<Verdict> {
        let (sides, name) = (self.sides, self.name);
        let functions = [0, 1].map(|own| &sides[own].module.functions[indices[own]]);
        same(sides.map(|own| own.arch.number()), || format!("the second is for {}", sides[1].arch))?;
        same(sides.map(|own| own.module.target.relocatable), || "only one file has been linked".into())?;
        self.same_constants(code)?;
        let verdict = match compare(&code[0], &code[1]) {
            Ok(sass_validate::Verdict::Identical) => Verdict::Identical,
            Ok(sass_validate::Verdict::Control) => Verdict::Control,
            Ok(sass_validate::Verdict::Renamed) => Verdict::Renamed,
            Ok(sass_validate::Verdict::Reordered) => Verdict::Reordered,
            Err(mismatch) => return Err(mismatch.to_string()),
        };
        declarations(functions)?;
        sides
            .into_iter()
            .flat_map(|side| side.owned(name))
            .try_for_each(|own| self.same_section(&own.name))?;
        let listed = functions[0]
            .attributes
            .iter()
            .flat_map(|own| if let Value::Words(words) = &own.value { &words[..] } else { &[] });
        let listed = listed.filter_map(|word| if let Word::Symbol(name) = word { Some(name) } else { None });
        functions[0].relocations.iter().map(|own| &own.symbol).chain(listed).for_each(|own| self.meet(own));
        while let Some(next) = self.work.pop() {
            self.same_symbol(next)?;
        }
        let sets_limit =
            |&word: &u128| mnemonic(sides[0].arch, word).plain_effects().purpose == Purpose::RegisterLimit;
        match functions[0].resources.registers == functions[1].resources.registers {
            true => Ok(verdict),
            false if code[0].words.iter().any(sets_limit) => {
                Err("its warps share another number of registers".into())
            }
            false => Ok(verdict.max(Verdict::Renamed)),
        }
    }
}

/// Judges the function that has these indices in the two cubins.
pub fn judge<'a>(sides: [&Side<'a>; 2], indices: [usize; 2]) -> Judgement<'a> {
    let (name, mut code) = (
        &*sides[0].module.functions[indices[0]].name,
        [0, 1].map(|own| sides[own].code[indices[own]].clone()),
    );
    let mut pair =
        Pair { sides, name, met: FxHashSet::from_iter([name]), work: Vec::new(), callees: Vec::new() };
    let outcome = pair.judge(indices, &mut code);
    let words =
        if outcome == Ok(Verdict::Identical) { Default::default() } else { code.map(|own| own.words) };
    Judgement {
        verdict: *outcome.as_ref().unwrap_or(&Verdict::Changed),
        reason: outcome.err(),
        callees: pair.callees,
        words,
    }
}
