//! ELF's fixed-size structures as rows of named numbers, so that any field can be compared and overridden by name.

macro_rules! record {
    ($name:ident { $($field:ident: $size:literal),* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
        pub(crate) struct $name { $(pub $field: u64),* }

        impl Record for $name {
            const SIZE: usize = 0 $(+ $size)*;

            fn fields(&mut self) -> impl Iterator<Item = (&'static str, usize, &mut u64)> {
                [$((stringify!($field), $size, &mut self.$field)),*].into_iter()
            }
        }
    };
}

pub(crate) trait Record: Copy + Default {
    const SIZE: usize;

    /// Each field's name, size in bytes, and value.
    fn fields(&mut self) -> impl Iterator<Item = (&'static str, usize, &mut u64)>;

    /// Reads the fields that `bytes` has. The rest are zero.
    fn parse(mut bytes: &[u8]) -> Self {
        let mut record = Self::default();
        for (_, size, value) in record.fields() {
            let Some((field, rest)) = bytes.split_at_checked(size) else { break };
            (*value, bytes) = (field.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)), rest);
        }
        record
    }

    /// Appends the record, or names the field whose value does not fit.
    fn push(mut self, out: &mut Vec<u8>) -> Result<(), (&'static str, u64)> {
        for (name, size, &mut value) in self.fields() {
            if u128::from(value) >> (8 * size) != 0 {
                return Err((name, value));
            }
            out.extend_from_slice(&value.to_le_bytes()[..size]);
        }
        Ok(())
    }
}

record!(FileHeader {
    ident: 7,
    osabi: 1,
    abiversion: 1,
    pad: 7,
    kind: 2,
    machine: 2,
    version: 4,
    entry: 8,
    phoff: 8,
    shoff: 8,
    flags: 4,
    ehsize: 2,
    phentsize: 2,
    phnum: 2,
    shentsize: 2,
    shnum: 2,
    shstrndx: 2
});
record!(SectionHeader {
    name: 4,
    kind: 4,
    flags: 8,
    addr: 8,
    offset: 8,
    size: 8,
    link: 4,
    info: 4,
    addralign: 8,
    entsize: 8
});
record!(ProgramHeader { kind: 4, flags: 4, offset: 8, vaddr: 8, paddr: 8, filesz: 8, memsz: 8, align: 8 });
record!(SymbolEntry { name: 4, info: 1, other: 1, shndx: 2, value: 8, size: 8 });
record!(RelocationEntry { offset: 8, kind: 4, symbol: 4, addend: 8 });
