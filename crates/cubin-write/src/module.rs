//! What a cubin says, with names where the file has indices.

use crate::attribute::{Attribute, Mark, Value, code};
use crate::layout::Layout;
use crate::name::Name;
use crate::note::Tool;
use crate::place::{AddressKind, Offset, Place};
use crate::section::{Fixup, Relocation, Section};
use crate::target::Target;
use crate::unwind::{Frame, Step};

/// A whole cubin.
#[derive(Debug, Clone, PartialEq)]
pub struct Module {
    /// What it is for.
    pub target: Target,
    /// The program that made it, for ABI 8.
    pub tool: Option<Tool>,
    /// The records of `.nv.compat`.
    pub compat: Vec<Attribute>,
    /// The records of `.nv.info` that are no function's [`Resources`].
    pub attributes: Vec<Attribute>,
    /// The code.
    pub functions: Vec<Function>,
    /// The sections that are not derived.
    pub sections: Vec<Section>,
    /// The symbols that are not derived.
    pub symbols: Vec<Symbol>,
    /// How one particular file arranged all this.
    pub layout: Option<Layout>,
}

/// A symbol's binding.
#[allow(missing_docs)]
pub mod binding {
    pub const LOCAL: u8 = 0;
    pub const GLOBAL: u8 = 1;
    pub const WEAK: u8 = 2;
}

/// A symbol's type.
#[allow(missing_docs)]
pub mod kind {
    pub const OBJECT: u8 = 1;
    pub const FUNCTION: u8 = 2;
    pub const SECTION: u8 = 3;
    /// Data in a relocatable file.
    pub const CUDA_OBJECT: u8 = 13;
}

/// What `.nv.info` says about one function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Resources {
    /// The register count.
    pub registers: Option<u32>,
    /// The size of its own stack frame.
    pub stack: Option<u32>,
    /// The least stack that it needs with all that it calls, where that is not its own frame.
    pub min_stack: Option<u32>,
    /// The most, where that is not 0.
    pub max_stack: Option<u32>,
}

/// A kernel's parameter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Parameter {
    /// Its position in the argument list.
    pub ordinal: u16,
    /// Its address in bank 0.
    pub address: u32,
    /// Its size in bytes.
    pub size: u32,
    /// The other bits of its record, where those are not the usual ones.
    pub flags: Option<u32>,
}

/// A kernel's static shared memory, less what the hardware reserves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Shared {
    pub size: u64,
    pub align: u64,
}

/// One code section.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Function {
    /// The function's name.
    pub name: Name,
    /// Whether the host can launch it.
    pub kernel: bool,
    /// One of [`binding`].
    pub binding: u8,
    /// The alignment of its code, where that is not the usual one.
    pub align: Option<u64>,
    /// Its code, with its padding.
    pub code: Vec<u8>,
    /// Its registers and stack.
    pub resources: Resources,
    /// How many barriers it uses.
    pub barriers: u8,
    /// Its shared memory.
    pub shared: Option<Shared>,
    /// Its parameters, first to last.
    pub parameters: Vec<Parameter>,
    /// The records of `.nv.info.NAME` that are not derived.
    pub attributes: Vec<Attribute>,
    /// What attributes say about single instructions, by address.
    pub marks: Vec<Mark>,
    /// The relocations in its code, by address.
    pub relocations: Vec<Relocation>,
    /// Its entries in `.debug_frame`.
    pub frames: Vec<Frame>,
}

impl Function {
    /// The value of its first attribute with this code.
    pub fn attribute(&self, code: u8) -> Option<&Value> {
        self.attributes.iter().find(|own| own.code == code).map(|own| &own.value)
    }

    /// The most registers that it says it has.
    pub fn max_registers(&self) -> Option<u32> {
        if let &Value::Short(most) = self.attribute(code::MAX_REGISTERS)? { Some(most.into()) } else { None }
    }

    /// The threads of a block, by the attribute with this code, which gives its three sides.
    pub fn threads(&self, code: u8) -> Option<u64> {
        Some(
            self.attribute(code)?
                .as_numbers()?
                .iter()
                .fold(1, |all: u64, &side| all.saturating_mul(side.into())),
        )
    }

    /// Where its parameters end in bank 0, if it has some.
    pub fn parameters_end(&self) -> Option<u32> {
        self.parameters.iter().map(|own| own.address + own.size).max()
    }
}

/// The section that a symbol is in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Home {
    /// The code of this function.
    Code(Name),
    /// This section.
    Section(Name),
    /// A reserved index. 0 is undefined.
    Reserved(u16),
}

/// A symbol.
#[derive(Debug, Clone, PartialEq)]
pub struct Symbol {
    /// The symbol's name.
    pub name: Name,
    /// One of [`kind`], or another type.
    pub kind: u8,
    /// One of [`binding`].
    pub binding: u8,
    /// `st_other`.
    pub other: u8,
    /// The section that the symbol is in.
    pub home: Home,
    /// `st_value`: where the symbol starts in its section.
    pub start: Offset,
    /// Its size, or in code the place where it ends.
    pub extent: Offset,
    /// Its registers and stack, if it is a function.
    pub resources: Resources,
}

impl Symbol {
    /// A symbol at the start of `home`, with no size.
    pub fn new(name: impl Into<Name>, kind: u8, binding: u8, home: Home) -> Self {
        let zero = Offset::Number(0);
        Self {
            name: name.into(),
            kind,
            binding,
            other: 0,
            home,
            start: zero,
            extent: zero,
            resources: Resources::default(),
        }
    }

    /// `st_size`.
    pub fn size(&self) -> u64 {
        match self.extent {
            Offset::Number(size) => size as u64,
            Offset::Place(end) => end.0.wrapping_sub(self.start.value() as u64),
        }
    }
}

impl Module {
    /// A module with nothing in it.
    pub fn new(target: Target) -> Self {
        let (compat, attributes, functions, sections, symbols) = Default::default();
        Self { target, tool: None, compat, attributes, functions, sections, symbols, layout: None }
    }

    /// Calls `visit` on every place, with the name of the function that it is in.
    pub fn visit_places(&mut self, mut visit: impl FnMut(&str, &mut Place, AddressKind)) {
        let in_code = self.functions.iter_mut().flat_map(|function| &mut function.relocations);
        for relocation in in_code.chain(self.sections.iter_mut().flat_map(|section| &mut section.relocations))
        {
            if let Offset::Place(place) = &mut relocation.addend {
                visit(&relocation.symbol, place, AddressKind::Branch);
            }
        }
        for section in &mut self.sections {
            use crate::line_step::Step::{Advance, End, Row};
            let address_kind = section.address_kind();
            for (_, fixup) in &mut section.fixups {
                match fixup {
                    Fixup::Place(function, place) => visit(function, place, address_kind),
                    Fixup::Line(
                        Row(function, place, _) | Advance(function, place) | End(function, place),
                    ) => visit(function, place, AddressKind::Row),
                    _ => {}
                }
            }
        }
        for symbol in &mut self.symbols {
            for offset in [&mut symbol.start, &mut symbol.extent] {
                if let (Home::Code(function), Offset::Place(place)) = (&symbol.home, offset) {
                    visit(function, place, AddressKind::Branch);
                }
            }
        }
        for Function { name, marks, frames, .. } in &mut self.functions {
            marks
                .iter_mut()
                .flat_map(|mark| &mut mark.targets)
                .for_each(|place| visit(name, place, AddressKind::Branch));
            for frame in frames {
                for step in &mut frame.steps {
                    if let Step::Advance(place) = step {
                        visit(name, place, AddressKind::Row);
                    }
                }
                [&mut frame.start, &mut frame.end]
                    .into_iter()
                    .for_each(|place| visit(name, place, AddressKind::Branch));
            }
        }
    }
}

impl Section {
    /// Which address the places in this section's words have.
    pub fn address_kind(&self) -> AddressKind {
        if self.name == crate::variables::SECTION { AddressKind::Row } else { AddressKind::Branch }
    }
}
