//! Reads a source from a stream, and keeps only what is wanted of a listing.

use std::io::{self, BufRead, BufReader, Read};

use sass_encode::Arch;

use crate::names::distance;
use crate::options::Assembler;
use crate::source::LARGEST_SOURCE;

const IMAGE: &str = "code for ";
const FUNCTION: &str = "Function : ";

impl Assembler {
    /// The text in a stream of UTF-8, or of UTF-16 with a byte-order mark.
    ///
    /// Where [`arch`](Self::arch) or [`kernel`](Self::kernel) choose from a listing of cuobjdump's, all other code
    /// becomes empty lines as it is read, so the listing may be far larger than memory.
    pub fn read_source(&self, input: impl Read) -> io::Result<String> {
        let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(input);
        let (mut input, mut text) = (BufReader::with_capacity(1 << 16, decoded), String::new());
        let (mut in_other_image, mut in_other_function) = (false, false);
        loop {
            let (start, room) = (text.len(), (LARGEST_SOURCE + 1).saturating_sub(text.len()) as u64);
            if self.arch.is_none() && self.chosen_function.is_none() {
                input.by_ref().take(room).read_to_string(&mut text)?;
            } else {
                input.by_ref().take(room).read_line(&mut text)?;
            }
            if text.len() > LARGEST_SOURCE {
                let most = LARGEST_SOURCE >> 20;
                return Err(io::Error::other(format!(
                    "a source may have {most} MiB; `--arch` and `--kernel` choose from a larger listing"
                )));
            } else if text.len() == start {
                return Ok(text);
            }
            let line = text[start..].trim();
            // Lines that have been joined are left to the parser.
            let header = |keyword| line.strip_prefix(keyword).filter(|rest| !rest.contains([';', ' ', '\r']));
            if line.contains(IMAGE) {
                let own = header(IMAGE).and_then(|name| name.parse::<Arch>().ok());
                in_other_image =
                    own.zip(self.arch).is_some_and(|(own, wanted)| own.number() != wanted.number());
                in_other_function = false;
            } else if line.contains(FUNCTION) {
                in_other_function = header(FUNCTION)
                    .zip(self.chosen_function.as_deref())
                    .is_some_and(|(own, wanted)| distance(own, wanted).is_none());
            } else if (in_other_image || in_other_function) && line.starts_with("/*") && line.ends_with("*/")
            {
                text.replace_range(start.., "\n");
            }
        }
    }
}
