//! Listings as input. The text decides each instruction, and the hex beside it gives only what the text lacks.

use cubin_write::Name;
use regex_lite::Regex;
use sass_encode::{
    Arch, Control, Encoded, Flow, Instruction, Part, Syntax, decode, decode_exactly, may_have_target,
};
use sass_ir::is_table_jump;
use sass_syntax::{Header, Hex, Span, Statement};

use super::code::{Code, Opening, Reference, Symbolic};
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::dialect::pattern;
use crate::names::choose;

/// What a listing shows beside an instruction.
pub struct Listed {
    pub address: Option<u64>,
    pub word: Option<u128>,
    pub control: Option<Control>,
}

/// What nvdisasm prints for `word`.
fn text(arch: Arch, address: u64, word: u128) -> Option<String> {
    let (mut instruction, mut text) = (Instruction::default(), String::new());
    decode(arch, address, word, &mut instruction)
        .then(|| instruction.push(arch, Syntax::Nvdisasm, &mut text))
        .map(|()| text)
}

/// The control code that CUDA 12.8 prints as `&req={1,0} &rd=0x1 &wr=0x0 ?trans1`.
#[inline]
fn control_of_notes(line: &str) -> Option<Control> {
    let notes = &line[memchr::memchr2(b'&', b'?', line.as_bytes())?..];
    let number = |pattern: &Regex| pattern.captures(notes).and_then(|found| found[1].parse::<u8>().ok());
    let waits = pattern!(r"&req=\{([\d,]*)\}").captures(notes);
    let waits = waits.iter().flat_map(|found| found[1].split(',')).filter_map(|own| own.parse::<u8>().ok());
    let (held, ended) = (number(pattern!(r"\?trans(\d+)")), number(pattern!(r"\?WAIT(\d+)_END_GROUP")));
    let control = Control {
        wait: waits.fold(0, |mask, own| mask | 1 << own.min(7)),
        read: number(pattern!(r"&rd=0x(\d)")),
        write: number(pattern!(r"&wr=0x(\d)")),
        yields: held.is_none(),
        stall: held.or(ended).unwrap_or(0),
    };
    Some(control).filter(|&own| own != Control::IDLE)
}

impl<'s> Session<'s> {
    pub(super) fn listing_header(&mut self, header: Header<'s>, span: Span) -> Outcome {
        self.listing.start.get_or_insert(span);
        match header {
            Header::Architecture(name) => {
                let (text, wanted) = (self.prepared.text(), self.options.arch.map(Arch::number));
                let is_other = |wanted: &u16| name.parse::<Arch>().ok().map(Arch::number) != Some(*wanted);
                let is_there = |wanted| {
                    *self
                        .listing
                        .is_wanted_there
                        .get_or_insert_with(|| text.contains(&format!("code for sm_{wanted}")))
                };
                let was_skipping = self.listing.is_skipping;
                self.listing.is_skipping = wanted.filter(is_other).is_some_and(is_there);
                match self.listing.is_skipping {
                    true if was_skipping && !text[span.start..].starts_with("code") => {}
                    true => self.listing.other_images.note(span),
                    false => self.set_architecture(name, span)?,
                }
            }
            Header::Function(name) => {
                let name = cubin_write::name_of(name.as_bytes());
                let wanted =
                    self.host.map(|host| host.function().name.clone()).or_else(|| self.listed_choice());
                self.listing.is_in_other_function =
                    wanted.is_some_and(|wanted| wanted != name) || self.is_repeated(&name, span);
                match self.listing.is_in_other_function {
                    true => self.listing.other_functions.push(name),
                    false => self.open_function(name, true, Opening::ListingHeader, span)?,
                }
            }
            Header::OtherSection(_) => self.listing.skipped.note(span),
            Header::Registers(count) => {
                if let Block::Function(code) = &mut self.block {
                    code.function.resources.registers = Some(
                        count
                            .parse::<u8>()
                            .map_err(|_| Problem::new(span, "expected a register count up to 255"))?
                            .into(),
                    );
                }
            }
        }
        Ok(())
    }

    /// Fails unless the one function that the options choose is all that has been read.
    pub(super) fn require_chosen(&self) -> Outcome {
        let Some(name) = self.options.chosen_function.as_ref().filter(|_| self.errors.is_empty()) else {
            return Ok(());
        };
        let names = Vec::from_iter(self.listing.other_functions.iter().chain(&self.function_names));
        let chosen = names[choose(names.iter().map(|own| own.as_str()), name)?];
        let cause = "one function can be chosen only from a listing, and this is a source with several";
        let is_alone = self.function_names.len() == 1 || self.options.keeps_other_functions;
        if is_alone && self.function_names.contains(chosen) {
            Ok(())
        } else {
            Err(Problem::new(None, cause).code(DiagnosticCode::NoMatch))
        }
    }

    /// The function of a listing that the options choose. If they fit none or several, it is one that is not there.
    fn listed_choice(&mut self) -> Option<Name> {
        let (wanted, text) = (self.options.chosen_function.as_ref()?, self.prepared.text());
        let find = || {
            let headers = ["Function :", ".text."].into_iter().flat_map(|head| text.split(head).skip(1));
            let names = headers
                .filter_map(|rest| rest.trim_start().split([' ', '\t', '\r', '\n', ',', ':', ')']).next());
            let names: Vec<Name> = names.map(|own| cubin_write::name_of(own.as_bytes())).collect();
            let chosen = choose(names.iter().map(String::as_str), wanted);
            chosen.map_or_else(|_| cubin_write::name_of(wanted.as_bytes()), |at| names[at].clone())
        };
        Some(self.listing.chosen.get_or_insert_with(find).clone())
    }

    /// Whether an earlier image of the listing has had this very function, as the images of a library often do.
    fn is_repeated(&mut self, name: &Name, header: Span) -> bool {
        let rest = &self.prepared.text()[header.end..];
        let code = &rest[..memchr::memmem::find(rest.as_bytes(), b"Function :").unwrap_or(rest.len())];
        let code = &code[..code.find("......").unwrap_or(code.len())];
        let span = Span { start: header.end, end: header.end + code.len() };
        let earlier = self.listing.functions.entry(name.clone()).or_insert(span);
        *earlier != span && self.prepared.text()[earlier.start..earlier.end] == *code
    }

    /// Reads the comments around a line that has no control code.
    pub(super) fn listed_line(&mut self, code: &mut Code, statement: &Statement) -> Listed {
        let (arch, index) = (code.arch, code.body.len());
        let address = statement
            .address
            .and_then(|digits| u64::from_str_radix(digits, 16).ok())
            .filter(|&address| address < 1 << 48 && arch.address(arch.index_at(address)) == address);
        code.listed.extend(address.map(|address| (address, index)));
        let value = |digits| u128::from_str_radix(digits, 16).ok();
        let Hex { mut before, mut own, after } = statement.hex;
        // CUDA 8 puts a control word beside the second half of a pair, and that half's own word on the next line.
        before = before.filter(|_| !std::mem::take(&mut self.listing.is_next_hex_taken));
        if arch.is_grouped()
            && before.is_none()
            && after.is_some()
            && address.is_some_and(|own| own % 32 == 8)
        {
            (before, own) = (own.and_then(|digits| u64::from_str_radix(digits, 16).ok()), after);
            self.listing.is_next_hex_taken = true;
        }
        if let Some(control) = before {
            self.listing.group = Some((control, 0));
        }
        let word = match own {
            Some(digits) if digits.len() == 32 => value(digits),
            Some(digits) if arch.is_grouped() => self.listing.group.as_mut().and_then(|(control, taken)| {
                let slot = address.map_or(*taken, |address| address % 32 / 8 - 1);
                // Without its own control word, a line must not take that of the group before.
                let is_own = (*taken..3).contains(&slot);
                *taken = if is_own { slot + 1 } else { 3 };
                is_own
                    .then(|| Some(value(digits)? | u128::from(*control >> (21 * slot) & 0x1f_ffff) << 105))?
            }),
            Some(low) => after.and_then(value).zip(value(low)).map(|(high, low)| high << 64 | low),
            None => None,
        };
        let of_hex = word.map(|word| Control::of(word | Control::seventh_scoreboards(word)));
        let of_notes = control_of_notes(&self.prepared.text()[statement.span.start..statement.span.end]);
        self.listing.has_notes |= of_notes.is_some();
        let idle = (self.listing.has_notes && address.is_some()).then_some(Control::IDLE);
        let Some(bits) =
            of_notes.filter(|&own| of_hex.is_some_and(|hex| hex != own)).and_then(|own| own.pattern().ok())
        else {
            return Listed { address, word, control: of_notes.or(of_hex).or(idle) };
        };
        self.warn(
            DiagnosticCode::NoEffect,
            statement.span,
            "the hex beside this instruction has another control code than its notes, which win",
        );
        Listed { address, word: word.map(|word| bits.apply(word)), control: of_notes }
    }

    /// Gives `encoded` the hidden bits of the hex, and lets its target follow the line that has that address.
    /// Returns whether the hex has settled the descriptor and a NaN's payload.
    pub(super) fn follow_listing(
        &mut self,
        code: &mut Code<'s>,
        listed: &Listed,
        encoded: &mut Encoded,
        span: Span,
    ) -> bool {
        let (arch, index) = (code.arch, code.body.len());
        let (address, mut shown) = (listed.address.unwrap_or(arch.address(index)), Instruction::default());
        code.has_moved |= address != arch.address(index);
        let mnemonic = sass_encode::mnemonic(arch, encoded.word);
        // Below sm_70 a return address is on the branch stack.
        if (mnemonic.plain_effects().flow == Flow::Call && !arch.is_grouped())
            || is_table_jump(arch, encoded.word)
        {
            code.listed_call.get_or_insert(span);
        }
        if listed.address.is_some()
            && encoded.slots[0].is_none()
            && may_have_target(arch, encoded.word)
            && decode(arch, address, encoded.word, &mut shown)
        {
            for part in &shown.parts {
                if let &Part::Integer(target, Some(slot)) = part
                    && slot.is_relative()
                {
                    code.references.push(Reference {
                        position: index,
                        slot,
                        span,
                        value: Symbolic::Listed { target, from: address },
                    });
                }
            }
        }
        let Some(hex) = listed.word else { return false };
        let hex = encoded.slots.iter().flatten().fold(hex, |hex, slot| hex & !slot.mask());
        let written = (hex != encoded.word).then(|| text(arch, address, encoded.word));
        let Some(written) = written.filter(|written| *written != text(arch, address, hex)) else {
            encoded.word = hex;
            code.lines_as_listed += usize::from(listed.address.is_some());
            return true;
        };
        self.warn(
            DiagnosticCode::NoEffect,
            span,
            "the hex beside this instruction is stale: the text wins, and keeps its control code",
        );
        if !decode_exactly(arch, address, hex, &mut shown) || shown.mnemonic != mnemonic {
            return false;
        }
        let descriptor =
            encoded.descriptor.zip(shown.descriptor).map(|(start, register)| u128::from(register) << start);
        let batch = if Control::of(hex).yields { u128::from(shown.batch) << 122 } else { 0 };
        let merged = shown.bits.apply(encoded.word) | batch;
        encoded.word = if text(arch, address, merged) == written { merged } else { encoded.word }
            | descriptor.unwrap_or(0);
        descriptor.is_some()
    }
}
