//! One instruction at a time.

use sass_encode::{Arch, BitField, Instruction, Symbol, Syntax, decode_exactly};

use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::options::Assembler;

/// The word for one line of source, as the first instruction of some code.
///
/// A line with no control code gets a slow one that waits for everything. Below sm_70 the instruction is the low 64 bits, and its control code and reuse flags are bits 105 to 125.
///
/// ```
/// let word = sass_asm::encode("sm_86".parse()?, "--:--:-:-:-:1 IMAD R1, R2, R3, R4;")?;
/// assert_eq!(word, 0x000f_e200_078e_0204_0000_0003_0201_7224);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn encode(arch: Arch, line: &str) -> Result<u128, Error> {
    Assembler::new().arch(arch).lone_line(line).map(|own| own.word)
}

/// The line of source that [`encode`] turns back into `word`, or `None` if that is no instruction of `arch`.
pub fn decode(arch: Arch, word: u128) -> Option<String> {
    decode_at(arch, 0, word)
}

/// The line of the word with this index in its function. A target is an address.
pub(crate) fn text_at(arch: Arch, index: usize, word: u128) -> String {
    decode_at(arch, index, word).unwrap_or_else(|| format!(".inst {word:#034x}"))
}

fn decode_at(arch: Arch, index: usize, word: u128) -> Option<String> {
    let (mut instruction, mut line) = (Instruction::default(), String::new());
    decode_exactly(arch, arch.address(index), word, &mut instruction).then(|| {
        instruction.control.push(instruction.descriptor, &mut line);
        line.push(' ');
        instruction.push(arch, Syntax::Native, &mut line);
        line + ";"
    })
}

/// The mnemonics of `arch`, in alphabetical order.
pub fn mnemonics(arch: Arch) -> Vec<&'static str> {
    sass_encode::mnemonics(arch).into_iter().map(|(mnemonic, _)| mnemonic).collect()
}

/// What the instructions with this mnemonic do, in a sentence or two. `None` if no architecture has it.
///
/// ```
/// assert!(sass_asm::describe("ldg").is_some_and(|summary| summary.contains("global")));
/// ```
pub fn describe(mnemonic: &str) -> Option<&'static str> {
    Some(Symbol::new(&mnemonic.trim().to_ascii_uppercase()).summary()).filter(|summary| !summary.is_empty())
}

/// What [`explain`] has to say.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// About an instruction.
    #[non_exhaustive]
    Instruction {
        /// What its mnemonic does, as [`describe`] has it.
        summary: &'static str,
        /// The instruction's encoding.
        word: u128,
        /// Its line of source.
        text: String,
        /// Every bit of the word, lowest first.
        fields: Vec<BitField>,
        /// The registers that it reads. A run of them is spelt `R4-R7`.
        reads: Vec<String>,
        /// Those that it writes.
        writes: Vec<String>,
    },
    /// The forms of a mnemonic. Braces hold what may be left out, and parentheses a choice that must be made.
    Forms(Vec<String>),
}

/// The word in `0x…`, or in the two halves that a listing shows, low half first.
fn hex_word(arch: Arch, query: &str) -> Option<u128> {
    let pieces =
        query.split(|c: char| c.is_whitespace() || ",/*".contains(c)).filter(|piece| !piece.is_empty());
    let number = |piece: &str| {
        u128::from_str_radix(
            &piece.strip_prefix("0x").or((piece.len() >= 16).then_some(piece))?.replace('_', ""),
            16,
        )
        .ok()
    };
    match pieces.map(number).collect::<Option<Vec<_>>>()?[..] {
        // With no control word, it gets the control code of padding.
        [word] if arch.is_grouped() && word >> 64 == 0 => Some(word | arch.padding() >> 64 << 64),
        [word] => Some(word),
        [low, high] if (low | high) >> 64 == 0 => Some(high << 64 | low),
        _ => None,
    }
}

/// Explains an instruction, given as text or in hex, or lists the forms of a bare mnemonic.
pub fn explain(arch: Arch, query: &str) -> Result<Explanation, Error> {
    let query = query.trim();
    let forms = sass_encode::forms(arch, Symbol::new(&query.to_ascii_uppercase()));
    if !forms.is_empty() {
        return Ok(Explanation::Forms(forms));
    }
    let word = match hex_word(arch, query) {
        Some(word) => word,
        None if query.contains(';') => encode(arch, query)?,
        None => encode(arch, &format!("{query};"))?,
    };
    let unknown = || {
        Error::whole(DiagnosticCode::InvalidInstruction, format!("{word:#034x} is no instruction of {arch}"))
    };
    let (text, fields) = decode(arch, word).zip(sass_encode::fields(arch, word)).ok_or_else(unknown)?;
    let sass_encode::Usage { mnemonic, accesses, .. } = sass_encode::usage(arch, word).ok_or_else(unknown)?;
    let [reads, writes] = [false, true].map(|writes| {
        accesses.iter().filter(|access| access.writes == writes).map(ToString::to_string).collect()
    });
    Ok(Explanation::Instruction { summary: mnemonic.summary(), word, text, fields, reads, writes })
}
