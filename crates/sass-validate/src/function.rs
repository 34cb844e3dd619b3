//! A function as the validator takes it.

use cubin_write::attribute::Mark;
use cubin_write::convention::names;
use cubin_write::{Home, Name, ReadError, Relocation, kind};
use rustc_hash::FxHashMap;
use sass_encode::Arch;

/// One code section, with all that tells how it runs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Function {
    /// Its name, by which relocations refer to places in it.
    pub name: Name,
    /// Its architecture.
    pub arch: Arch,
    /// Its instructions, with their control codes.
    pub words: Vec<u128>,
    /// Whether the host launches it. If not, its callers are unknown and follow the calling convention.
    pub is_kernel: bool,
    /// Whether it is written from scratch. Then only R4, R5 and those of R4 to R15 that it uses are
    /// arguments or results, and a pass may spare a callee-saved register that it overwrites.
    pub is_from_scratch: bool,
    /// The index at which each subroutine starts, in order.
    pub subroutines: Vec<usize>,
    /// What attributes say about single instructions, with the targets of indirect branches.
    pub marks: Vec<Mark>,
    /// The relocations in its code.
    pub relocations: Vec<Relocation>,
    /// The words of its own constant bank, which holds its jump tables.
    pub constants: Vec<u32>,
}

impl Function {
    /// A kernel that is nothing but these words.
    pub fn kernel(arch: Arch, words: Vec<u128>) -> Self {
        let (name, subroutines, marks, relocations, constants) = Default::default();
        let (is_kernel, is_from_scratch) = (true, false);
        Self { name, arch, words, is_kernel, is_from_scratch, subroutines, marks, relocations, constants }
    }

    /// The functions of a cubin.
    pub fn read(cubin: &[u8]) -> Result<Vec<Self>, ReadError> {
        Self::of_module(&cubin_write::skim(cubin)?)
    }

    /// The functions of a module, in its order.
    pub fn of_module(module: &cubin_write::Module) -> Result<Vec<Self>, ReadError> {
        let refusal = |cause| ReadError { offset: 0, cause };
        let arch = format!("sm_{}", module.target.sm).parse::<Arch>();
        let arch = arch.map_err(|error| refusal(error.to_string()))?;
        let mut starts = FxHashMap::<&str, Vec<usize>>::default();
        for symbol in module.symbols.iter().filter(|symbol| symbol.kind == kind::FUNCTION) {
            if let Home::Code(home) = &symbol.home {
                starts.entry(home).or_default().push(arch.index_at(symbol.start.value() as u64));
            }
        }
        let banks: FxHashMap<&str, &[u8]> = (module.sections.iter())
            .filter_map(|section| Some((section.name.strip_prefix(names::TABLES)?, &section.bytes[..])))
            .collect();
        let read = |function: &cubin_write::Function| {
            let &cubin_write::Function { kernel, ref code, .. } = function;
            let (name, marks, relocations) =
                (function.name.clone(), function.marks.clone(), function.relocations.clone());
            let words = arch.unpack(code).map_err(|_| refusal(format!("`{name}` ends inside a word")))?;
            let mut subroutines = starts.remove(&*name).unwrap_or_default();
            subroutines.sort_unstable();
            let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
            let constants = banks.get(&*name).iter().flat_map(|bank| bank.chunks(4)).map(word).collect();
            let bare = Self::kernel(arch, words);
            Ok(Self { name, is_kernel: kernel, subroutines, marks, relocations, constants, ..bare })
        };
        module.functions.iter().map(read).collect()
    }
}
