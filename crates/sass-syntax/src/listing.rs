//! The lines that cuobjdump and nvdisasm print around the instructions of a listing.

/// What such a line says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Header<'s> {
    /// The architecture, as `sm_86` or `SM86`.
    Architecture(&'s str),
    /// The code of this function follows.
    Function(&'s str),
    /// The function's register count.
    Registers(&'s str),
    /// A section that is not code. Its lines are passed over.
    OtherSection(&'s str),
}

/// Lines that say nothing about the code, by how they start.
const NOISE: [&str; 20] = [
    "====",
    "....",
    "arch =",
    "code version",
    "producer",
    "host =",
    "compile_size",
    "compressed",
    "identifier",
    "has debug info",
    "ptxasOptions",
    "member ",
    ".elftype",
    ".section",
    ".align",
    ".global",
    ".weak",
    ".type",
    ".size",
    ".other",
];

/// How a line that shows the text to be a listing may start.
const KEYWORDS: [&str; 6] = ["code", "Function", "Fatbin", ".headerflags", ".section", ".target"];
const STARTS: [&str; 5] = ["code for ", "Function :", ".headerflags", ".target", "Fatbin "];

/// Whether `line` starts with `start`, with any blank for each of its spaces.
fn starts_with(line: &str, start: &str) -> bool {
    let mut rest = line.chars();
    start
        .chars()
        .all(|wanted| rest.next().is_some_and(|own| own == wanted || (wanted == ' ' && own.is_whitespace())))
}

#[derive(Default)]
pub(crate) struct Listing {
    /// A line that only a listing has was seen.
    is_listing: bool,
    in_other_section: bool,
}

impl Listing {
    /// `None` if `text` starts with a statement. Otherwise the length of what it starts with, and what that says.
    #[inline]
    pub fn header<'s>(&mut self, text: &'s str) -> Option<(usize, Option<Header<'s>>)> {
        if !self.is_listing && !KEYWORDS.iter().any(|keyword| text.starts_with(keyword)) {
            return None;
        }
        let line_end = || text.find(['\r', '\n']).unwrap_or(text.len());
        // Lines may have been joined, so a header ends where code or another header starts.
        let stops = |&at: &usize| {
            let rest = &text.as_bytes()[at..];
            matches!(rest, [b'\r' | b'\n' | b';', ..] | [b'/', b'*', ..])
                || (rest[0].is_ascii_whitespace()
                    && STARTS.iter().any(|start| rest[1..].starts_with(start.as_bytes())))
        };
        let end = (0..text.len()).find(stops).unwrap_or(text.len());
        match (!text[end..].starts_with(';')).then(|| self.classify(text[..end].trim_end())).flatten() {
            Some(header) => Some((end, header)),
            None => self.in_other_section.then(|| (line_end(), None)),
        }
    }

    fn classify<'s>(&mut self, line: &'s str) -> Option<Option<Header<'s>>> {
        let after = |keyword: &str| {
            line.strip_prefix(keyword).filter(|rest| rest.starts_with(char::is_whitespace)).map(str::trim)
        };
        let ends_word = |c: char| c.is_whitespace() || ",\"".contains(c);
        let word = |text: &'s str| text.split(ends_word).next();
        let header = if let Some(name) = after("code")
            .and_then(|rest| rest.strip_prefix("for"))
            .filter(|rest| rest.starts_with(char::is_whitespace))
            .map(str::trim)
            .or(after(".target"))
        {
            word(name).map(Header::Architecture)
        } else if let Some(flags) = after(".headerflags") {
            flags
                .split(ends_word)
                .find_map(|flag| flag.strip_prefix("EF_CUDA_").filter(|name| name.starts_with("SM")))
                .map(Header::Architecture)
        } else if let Some(name) = after("Function").and_then(|rest| rest.strip_prefix(':')) {
            Some(Header::Function(name.trim()))
        } else if let Some(name) = after(".section").filter(|rest| !rest.starts_with(':')).and_then(word) {
            Some(name.strip_prefix(".text.").map_or(Header::OtherSection(name), Header::Function))
        } else if let Some((_, count)) =
            after(".sectioninfo").and_then(|rest| rest.split_once("SHI_REGISTERS="))
        {
            word(count).map(Header::Registers)
        } else if after("Fatbin").is_some() {
            None
        } else {
            return (self.is_listing && NOISE.iter().any(|start| starts_with(line, start))).then_some(None);
        };
        self.is_listing = true;
        self.in_other_section = matches!(header, Some(Header::OtherSection(_)));
        Some(header)
    }
}
