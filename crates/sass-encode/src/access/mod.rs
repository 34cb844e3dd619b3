//! What a word does: the registers that it reads and writes, its effects and its unit.

mod texture;

use arrayvec::ArrayVec;
use sass_isa::{
    Attribute, Convergence, Effects, File, Flow, Kind, Order, Port, Scoreboards, Shape, Spaces, Unit, Width,
};

use crate::arch::Arch;
use crate::common_fields::{DESCRIPTOR_MASK, REUSE, guard_start};
use crate::decode::{form_of, register_in};
use crate::index::opcode;
use crate::instruction::Register;
use crate::machine::Endpoint;
use crate::slot::Slot;
use crate::tables::{CHOICES, Form, Piece, Symbol, piece};

/// What an instruction has a register for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It decides whether the instruction runs.
    Guard,
    /// It is, or is inside, the operand with this position among those that are no predicates and no names.
    Data(u8),
    /// A predicate operand.
    Predicate,
    /// The old value of the result before it in the list, of which the instruction keeps or copies a part.
    Merged,
    /// The text does not show it as a register.
    Implied,
}

/// A run of registers that an instruction reads or writes. Zero registers are left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Access {
    /// The first.
    pub register: Register,
    /// How many.
    pub count: u8,
    /// Whether it writes them. One that does both has two accesses.
    pub writes: bool,
    /// Whether it is a write that may leave them as they were, even where the guard holds.
    pub may_skip: bool,
    /// What for.
    pub role: Role,
    /// Whether they stand in brackets.
    pub is_address: bool,
    /// The field of the first one's number.
    pub slot: Option<Slot>,
    /// Which of the four reuse flags is the operand's, from 0.
    pub reuse: Option<u8>,
}

impl Access {
    /// When an instruction of `unit` reads them.
    #[inline]
    pub fn port(&self, unit: &Unit) -> Port {
        match self.role {
            Role::Guard => Port::Guard,
            Role::Data(3) if unit.adds => Port::Addend,
            _ if self.is_address => Port::Address,
            _ => Port::Operand,
        }
    }

    /// That of the register with this number, which is one of them, in an instruction of `unit`.
    #[inline]
    pub fn endpoint(&self, unit: &Unit, number: u16) -> Endpoint {
        Endpoint::new(unit, self.port(unit), (number - self.register.number).into(), self.count)
    }

    /// `word` with another first register, if its field can hold that.
    pub fn renumber(&self, arch: Arch, word: u128, number: u16) -> Option<u128> {
        match (self.slot, self.role) {
            (Some(slot), _) => slot.set(arch, 0, word, number.into()).ok(),
            (None, Role::Guard) => {
                Some(word & !(7 << guard_start(arch)) | u128::from(number & 7) << guard_start(arch))
            }
            _ => None,
        }
    }
}

/// An operand in a constant bank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ConstantOperand {
    /// The bank's number.
    pub bank: u8,
    /// The number in its address.
    pub offset: u16,
    /// How many 32-bit words it reads.
    pub words: u8,
    /// Whether a register is added to the offset.
    pub is_indexed: bool,
}

/// What a word does with registers, and the names that say what it is.
#[derive(Debug, Clone)]
pub struct Usage {
    /// The word's mnemonic.
    pub mnemonic: Symbol,
    /// The mnemonic's modifiers, and then the operands that are names. An alias is not among them.
    pub names: ArrayVec<Symbol, 24>,
    /// Its guard's four bits: a predicate's number, plus 8 if that is negated.
    pub guard: u8,
    /// The registers that the word reads and writes.
    pub accesses: ArrayVec<Access, 20>,
    /// How many numbers its text has.
    pub number_count: u8,
    /// Its first number.
    pub first_number: Option<i64>,
    /// Its last number, and that number's field. A target is given as if the word stood at address 0.
    pub last_number: Option<(i64, Slot)>,
    /// Its operand in a constant bank.
    pub constant: Option<ConstantOperand>,
    /// The field of that operand's offset.
    pub constant_slot: Option<Slot>,
    /// The first of the two uniform registers that hold its memory descriptor.
    pub descriptor: Option<u8>,
    /// What its control code may do with scoreboards.
    pub scoreboards: Scoreboards,
    /// What it does beyond its registers.
    pub effects: Effects,
    /// The unit that runs it.
    pub unit: &'static Unit,
    /// Whether it starts to write its result before it has read all its sources.
    pub clobbers_early: bool,
    /// Whether bits that nvdisasm ignores differ from those of compiled code. What they do is not known.
    pub has_stray_bits: bool,
    /// A file of predicates, and the mask of those that it reads only to write them back. It would undo a write that is still under way.
    pub written_back: Option<(File, u8)>,
}

/// A register field, before the rules have said what it is for.
struct Field {
    slot: Slot,
    position: u8,
    is_predicate: bool,
    /// The count of data operands before it.
    data_before: u8,
    bracket: Option<Symbol>,
    suffix: Option<Symbol>,
    reuse: Option<u8>,
    /// Whether its operand has `!`.
    is_negated: bool,
}

impl Access {
    /// That of `count` registers from `number` on, which no field of the word names.
    pub fn implied(file: File, number: u16, count: u8, writes: bool) -> Self {
        let (register, role) = (Register { file, number }, Role::Implied);
        Self { register, count, writes, may_skip: false, role, is_address: false, slot: None, reuse: None }
    }
}

impl Usage {
    /// The guard of an instruction that always runs.
    pub const ALWAYS: u8 = 7;
    /// The guard of one that never does.
    pub const NEVER: u8 = 15;

    /// What it calls for in the cubin around it.
    pub fn attributes(&self, arch: Arch) -> impl Iterator<Item = Attribute> {
        self.mnemonic.attributes(arch, &self.names)
    }

    /// Whether it has this modifier or name.
    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.text() == name)
    }

    fn add(&mut self, mut access: Access) {
        // A run that reaches the zero register ends there.
        access.count = access.count.min(255u16.saturating_sub(access.register.number) as u8);
        if access.count > 0 {
            self.accesses.push(access);
        }
    }

    /// Takes a constant's bank, and then its offset. Until the shape is known, `words` has the operand's position.
    fn note_constant(&mut self, number: i64, position: u8) {
        match &mut self.constant {
            None => {
                self.constant = Some(ConstantOperand {
                    bank: number as u8,
                    offset: 0,
                    words: position,
                    is_indexed: false,
                })
            }
            Some(constant) => constant.offset = number as u16,
        }
    }

    /// `constant` with what its instruction's registers and shape tell.
    fn completed(&self, constant: ConstantOperand, shape: &Shape) -> ConstantOperand {
        let result = || self.accesses.iter().find(|own| own.writes).map(|own| own.count);
        let words = match shape.widths.get(usize::from(constant.words)) {
            _ if self.effects.loads == Spaces::CONSTANT => result().unwrap_or(1),
            Some(&Some(Width::Fixed { plain, .. })) => plain,
            _ => 1,
        };
        ConstantOperand { words, is_indexed: self.accesses.iter().any(|own| own.is_address), ..constant }
    }

    /// Collects the names and numbers, and returns the register fields.
    fn scan(&mut self, arch: Arch, word: u128, form: &Form) -> ArrayVec<Field, 16> {
        let mut fields = ArrayVec::<Field, 16>::new();
        let (mut data, mut predicates, mut in_operands, mut is_counted) = (0, 0, false, true);
        let (mut space, mut in_bracket, mut follows_register) = (Symbol::UNKNOWN, false, false);
        let mut is_negated = false;
        for piece in form.pieces().iter().map(|&index| piece(index)) {
            match piece {
                Piece::Operand { signs, .. } => {
                    (in_operands, is_counted, space, is_negated) =
                        (true, false, Symbol::UNKNOWN, signs[0].holds(word))
                }
                Piece::Keyword(choice) | Piece::Suffix(choice) => {
                    let names =
                        || CHOICES[usize::from(choice)].entry(word).map_or(&[][..], |entry| entry.names());
                    let reuse = CHOICES[usize::from(choice)].reuse_flag();
                    data += u8::from(
                        !in_operands
                            && matches!(piece, Piece::Keyword(_))
                            && self.mnemonic.shape(arch, &[]).has_named_result,
                    );
                    match fields.last_mut() {
                        _ if !in_operands || matches!(piece, Piece::Keyword(_)) => {
                            self.names.extend(names().iter().copied())
                        }
                        Some(field) if follows_register && reuse.is_some() => field.reuse = reuse,
                        Some(field) if follows_register => {
                            field.suffix = field.suffix.or(names().first().copied())
                        }
                        _ => {}
                    }
                    continue;
                }
                Piece::Space(name) => space = name,
                Piece::Open => in_bracket = true,
                Piece::Close => {
                    in_bracket = false;
                    space = if space.text() == "desc" { Symbol::UNKNOWN } else { space };
                }
                Piece::Value(index) => {
                    let value = Slot(index).value();
                    let is_predicate = matches!(value.kind, Kind::Register(File::P | File::UP));
                    let count = if is_predicate { &mut predicates } else { &mut data };
                    *count += u8::from(!std::mem::replace(&mut is_counted, true));
                    let position = count.saturating_sub(1);
                    follows_register = matches!(value.kind, Kind::Register(_));
                    if follows_register {
                        let bracket = in_bracket.then_some(space);
                        fields.push(Field {
                            slot: Slot(index),
                            position,
                            is_predicate,
                            data_before: data,
                            bracket,
                            suffix: None,
                            reuse: None,
                            is_negated,
                        });
                    } else {
                        let number = value.decode(value.origin(arch, 0), word) as i64;
                        self.number_count += 1;
                        if in_bracket && space.text() == "c" {
                            self.note_constant(number, position);
                            self.constant_slot = Some(Slot(index));
                        }
                        (self.first_number, self.last_number) =
                            (self.first_number.or(Some(number)), Some((number, Slot(index))));
                    }
                }
                _ => {}
            }
        }
        fields
    }

    fn width(&self, shape: &Shape, field: &Field, file: File) -> u8 {
        let rule = shape.widths.get(usize::from(field.position)).copied().flatten();
        let number = |prefix| {
            self.names
                .iter()
                .find_map(|name| name.text().strip_prefix(prefix)?.split('x').next()?.parse::<u16>().ok())
        };
        if field.is_predicate || (rule.is_none() && field.bracket.is_none() && file == File::R) {
            return 1;
        }
        match (field.bracket.map(Symbol::text), field.suffix.map(Symbol::text), rule) {
            (Some("cx"), ..) => 1 + u8::from(file == File::UR),
            (Some("desc"), ..) | (Some(_), Some("64"), _) => 2,
            (Some("c"), ..) | (Some(_), Some("U32"), _) | (None, Some("F32"), _) => 1,
            (Some("gdesc"), ..) => shape.matrix_descriptor,
            (None, ..) if file == File::UR && shape.uniform > 0 => shape.uniform,
            (bracket, _, Some(Width::Fixed { plain, in_brackets })) => bracket.map_or(plain, |_| in_brackets),
            (_, _, Some(Width::Accumulator(columns))) => {
                (number("64x").unwrap_or(0) / u16::from(columns)) as u8
            }
            (_, _, Some(Width::Repeated(count))) => {
                (number("x").unwrap_or(1) * u16::from(count)).min(255) as u8
            }
            (_, _, Some(Width::Masked(shift))) => self
                .last_number
                .map_or(4, |mask| 8 - ((mask.0 >> shift) as u8 & 0xf | 1).leading_zeros() as u8),
            (_, _, Some(Width::Texture)) if file == File::R => {
                texture::width(&self.names, self.last_number, shape, field.position).max(1)
            }
            (_, _, Some(Width::Texel)) if file == File::R => {
                texture::texel(&self.names, self.last_number, shape).max(1)
            }
            _ => 1,
        }
    }
}

/// Some forms lack an operand that others have: an atomic's result, or a warpgroup's matrix in registers. The rules count it all the same.
fn count_absent(fields: &mut [Field], shape: &Shape) {
    let follows_gap = |field: &Field| match field.bracket.map(Symbol::text) {
        Some("gdesc") => field.position == 1 && shape.results == 1,
        bracket => bracket.is_some() && field.position == 0 && shape.results == 1,
    };
    let first = fields.iter().position(follows_gap).unwrap_or(fields.len());
    for field in &mut fields[first..] {
        field.position += u8::from(!field.is_predicate);
        field.data_before += 1;
    }
}

/// The mnemonic that `word` has if it is an instruction, and a number above every general register that it uses. That is much quicker than [`usage`].
#[inline]
pub fn register_bound(arch: Arch, word: u128) -> (Symbol, u16) {
    let opcode = opcode(arch, word);
    match opcode.mnemonic.zip(opcode.register_end(arch, word)) {
        Some((mnemonic, 0)) => (mnemonic, 0),
        Some((mnemonic, end)) => (mnemonic, u16::from(end) - 1 + u16::from(mnemonic.widest_operand())),
        None => (form_of(arch, word).map_or(Symbol::UNKNOWN, |form| form.mnemonic), u16::MAX),
    }
}

/// The flags, or the predicates of a whole file, that no operand names.
fn add_implied(usage: &mut Usage, file: File, writes: bool) {
    if file == File::CC {
        return usage.add(Access::implied(file, 0, 1, writes));
    }
    // A narrower number is an address in a constant bank, and the mask that it holds is not known.
    let mask = usage.last_number.filter(|number| number.1.value().bits.width >= 19).map(|number| number.0);
    usage.written_back = writes.then_some((file, !(mask.unwrap_or(0) as u8) & 0x7f));
    for bit in (0..7).filter(|bit| mask.is_none_or(|mask| mask >> bit & 1 == 1)) {
        usage.add(Access { may_skip: writes && mask.is_none(), ..Access::implied(file, bit, 1, writes) });
    }
}

/// What `word` does, or `None` if it is no instruction.
pub fn usage(arch: Arch, word: u128) -> Option<Usage> {
    let form = form_of(arch, word)?;
    let guard = form.guard.map_or(Usage::ALWAYS, |_| (word >> guard_start(arch)) as u8 & 0xf);
    let mut usage = Usage {
        mnemonic: form.mnemonic,
        names: ArrayVec::new(),
        guard,
        accesses: ArrayVec::new(),
        number_count: 0,
        first_number: None,
        last_number: None,
        constant: None,
        constant_slot: None,
        descriptor: None,
        scoreboards: form.scoreboards,
        effects: Effects::OPAQUE,
        unit: &Unit::OTHER,
        clobbers_early: false,
        written_back: None,
        has_stray_bits: (word ^ form.hidden) & form.hidden_mask & !(REUSE | arch.ignored_bits()) != 0,
    };
    if let Some(file) = form.guard.filter(|_| guard & 7 != 7) {
        usage.add(Access { role: Role::Guard, ..Access::implied(file, (guard & 7).into(), 1, false) });
    }
    let mut fields = usage.scan(arch, word, form);
    let shape = form.mnemonic.shape(arch, &usage.names);
    usage.effects = form.mnemonic.effects(arch, &usage.names);
    if usage.has_stray_bits {
        usage.effects.order = usage.effects.order.max(Order::Fixed);
    }
    usage.unit = form.mnemonic.unit(arch, &usage.names);
    usage.clobbers_early = shape.clobbers_early;
    count_absent(&mut fields, &shape);
    let has_condition = usage.effects.flow != Flow::Next
        || matches!(
            usage.effects.convergence,
            Convergence::Opens | Convergence::Closes | Convergence::Leaves
        );
    let skips_lanes = shape.has_lane_mask
        && usage.last_number.is_some_and(|(mask, slot)| slot.value().bits.width == 4 && mask != 0xf);
    for field in &fields {
        let Some(register) = register_in(arch, word, field.slot) else { continue };
        let writes = match shape.predicates {
            _ if field.bracket.is_some() => false,
            _ if !field.is_predicate => field.position < shape.results,
            Some(count) => field.position < count,
            None => field.data_before <= shape.results,
        };
        usage.effects.is_conditional |=
            has_condition && field.is_predicate && (field.is_negated || register.number != Register::ZERO);
        let is_cleared = shape.clears && !writes && register.file == File::B;
        // What is cleared is read only if some result takes it.
        let keeps_old =
            if is_cleared { usage.accesses.iter().any(|own| own.writes) } else { writes && shape.merges };
        let writes = writes || is_cleared;
        let access = Access {
            register,
            count: usage.width(&shape, field, register.file),
            writes,
            may_skip: writes && (skips_lanes || usage.effects.is_conditional),
            role: if field.is_predicate { Role::Predicate } else { Role::Data(field.position) },
            is_address: field.bracket.is_some(),
            slot: Some(field.slot),
            reuse: field.reuse,
        };
        usage.add(access);
        if register.file == File::UR
            && access.count == 2
            && field.bracket.is_some_and(|own| own.text() == "desc")
        {
            usage.descriptor = u8::try_from(register.number).ok();
        }
        if keeps_old {
            usage.add(Access { writes: false, role: Role::Merged, ..access });
        }
        if field.suffix.is_some_and(|suffix| suffix.text() == "CC") {
            usage.add(Access::implied(File::CC, 0, 1, true));
        }
    }
    if let Some(start) = form.descriptor {
        let number = (word >> start & DESCRIPTOR_MASK) as u16;
        usage.add(Access::implied(File::UR, number, if number == 63 { 0 } else { 2 }, false));
        usage.descriptor = (number != 63).then_some(number as u8);
    }
    usage.constant = usage.constant.map(|own| usage.completed(own, &shape));
    if let Some((file, writes)) = shape.implied {
        add_implied(&mut usage, file, writes);
    }
    Some(usage)
}
