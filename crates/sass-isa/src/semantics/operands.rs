//! Which operands are results, and how wide each is: `registers.txt`.

use super::rule::{Parsed, no_clause, number, one_of};
use crate::model::File;

const MOST_OPERANDS: usize = 8;

/// How many registers an operand has.
#[derive(Debug, Clone, Copy)]
pub enum Width {
    /// It is always the same.
    #[allow(missing_docs)]
    Fixed { plain: u8, in_brackets: u8 },
    /// This many for each repetition that `.xN` asks for.
    Repeated(u8),
    /// The `N` of a shape `64xNxK`, divided by this.
    Accumulator(u8),
    /// Up to the highest of four bits of the last number, from this bit on.
    Masked(u8),
    /// It follows from a texture's dimensions, the modifiers and the mask.
    Texture,
    /// One for each channel of a texel.
    Texel,
}

/// How a texture or surface instruction shares its inputs between its two sources.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sources {
    /// The coordinates, and then all else.
    Sample,
    /// Half of all in each.
    Packed,
    /// The coordinates with the handle, and then the gradients.
    Gradient,
    /// The handle and a level.
    Query,
    /// The coordinates, and then the handle.
    Level,
    /// The coordinates, and then one register.
    Surface,
}

/// What tells the channels that a texture or surface instruction moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Channels {
    /// Its last number.
    Mask,
    /// Letters such as `RGB`, or else its last number.
    LettersOrMask,
    /// Those letters, or else it is all four.
    LettersOrAll,
    /// It is always all four.
    All,
}

/// What the rules say about one instruction's operands.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    /// How many of the first data operands it writes.
    pub results: u8,
    /// How many of the first predicates it writes. By default it is those that stand before every source.
    pub predicates: Option<u8>,
    /// The width of each data operand, where that is not 1.
    pub widths: [Option<Width>; MOST_OPERANDS],
    /// The width of `gdesc[…]`.
    pub matrix_descriptor: u8,
    /// The width of a uniform register outside brackets, if it is not 0.
    pub uniform: u8,
    /// The carry flag or a whole file of predicates, and whether it writes that.
    pub implied: Option<(File, bool)>,
    /// Whether a name in first place stands for a result that is no register.
    pub has_named_result: bool,
    /// Whether a part of its result is the old value of that register.
    pub merges: bool,
    /// Whether it clears the `B` register that it reads.
    pub clears: bool,
    /// Whether a last number of four bits says which threads of each quad get the result.
    pub has_lane_mask: bool,
    /// Whether it starts to write its result before it has read all its sources.
    pub clobbers_early: bool,
    /// For a texture or a surface, how its inputs are laid out.
    pub sources: Sources,
    /// For a texture or a surface, what tells its channels.
    pub channels: Channels,
    /// Whether its first modifier names a channel, so that `.B` there is no bindless handle.
    pub gathers: bool,
}

/// One clause of `registers.txt`. Each sets the field of [`Shape`] with its name.
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs)]
pub enum ShapeSetting {
    Results(u8),
    Predicates(u8),
    Width(u8, Width),
    Implied(File, bool),
    MatrixDescriptor(u8),
    Uniform(u8),
    NamedResult,
    Merges,
    Clears,
    LaneMask,
    ClobbersEarly,
    Sources(Sources),
    Channels(Channels),
    Gathers,
}

impl Shape {
    /// What the rules start from.
    pub const PLAIN: Self = Self {
        results: 0,
        predicates: None,
        widths: [None; MOST_OPERANDS],
        matrix_descriptor: 2,
        uniform: 0,
        implied: None,
        has_named_result: false,
        merges: false,
        clears: false,
        has_lane_mask: false,
        clobbers_early: false,
        sources: Sources::Sample,
        channels: Channels::Mask,
        gathers: false,
    };

    /// Applies one clause.
    #[inline]
    pub fn set(&mut self, setting: ShapeSetting) {
        match setting {
            ShapeSetting::Results(count) => self.results = count,
            ShapeSetting::Predicates(count) => self.predicates = Some(count),
            ShapeSetting::Width(position, width) => self.widths[usize::from(position)] = Some(width),
            ShapeSetting::Implied(file, writes) => self.implied = Some((file, writes)),
            ShapeSetting::MatrixDescriptor(count) => self.matrix_descriptor = count,
            ShapeSetting::Uniform(count) => self.uniform = count,
            ShapeSetting::NamedResult => self.has_named_result = true,
            ShapeSetting::Merges => self.merges = true,
            ShapeSetting::Clears => self.clears = true,
            ShapeSetting::LaneMask => self.has_lane_mask = true,
            ShapeSetting::ClobbersEarly => self.clobbers_early = true,
            ShapeSetting::Sources(sources) => self.sources = sources,
            ShapeSetting::Channels(channels) => self.channels = channels,
            ShapeSetting::Gathers => self.gathers = true,
        }
    }
}

impl Width {
    fn parse(text: &str) -> Parsed<Self> {
        let (plain, in_brackets) = text.trim_end_matches(']').split_once('[').unwrap_or((text, text));
        Ok(match (text, text.strip_prefix("N/"), text.strip_suffix('x')) {
            (_, Some(divisor), _) => Self::Accumulator(number(divisor)?),
            (_, _, Some(count)) => Self::Repeated(number(count)?),
            ("low_mask", ..) => Self::Masked(0),
            ("high_mask", ..) => Self::Masked(4),
            ("texture", ..) => Self::Texture,
            ("texel", ..) => Self::Texel,
            _ => Self::Fixed { plain: number(plain)?, in_brackets: number(in_brackets)? },
        })
    }
}

impl ShapeSetting {
    pub(super) fn parse(words: &[&str], all: &mut Vec<Self>) -> Parsed<()> {
        const FILES: [(&str, File); 3] = [("CC", File::CC), ("PR", File::P), ("UPR", File::UP)];
        const SOURCES: [(&str, Sources); 5] = [
            ("packed", Sources::Packed),
            ("gradient", Sources::Gradient),
            ("query", Sources::Query),
            ("level", Sources::Level),
            ("surface", Sources::Surface),
        ];
        all.push(match *words {
            ["results", count] => Self::Results(number(count)?),
            ["predicates", count] => Self::Predicates(number(count)?),
            ["gdesc", count] => Self::MatrixDescriptor(number(count)?),
            ["uniform", count] => Self::Uniform(number(count)?),
            [verb @ ("reads" | "writes"), name] => Self::Implied(one_of(&FILES, name)?, verb == "writes"),
            ["named", "result"] => Self::NamedResult,
            ["merges"] => Self::Merges,
            ["clears"] => Self::Clears,
            ["lane", "mask"] => Self::LaneMask,
            ["clobbers", "early"] => Self::ClobbersEarly,
            ["sources", kind] => Self::Sources(one_of(&SOURCES, kind)?),
            ["channels", "letters", "mask"] => Self::Channels(Channels::LettersOrMask),
            ["channels", "letters", "all"] => Self::Channels(Channels::LettersOrAll),
            ["channels", "all"] => Self::Channels(Channels::All),
            ["gathers"] => Self::Gathers,
            _ if words.len() > MOST_OPERANDS => return Err(no_clause(words)),
            _ => {
                for (position, text) in (0..).zip(words).filter(|width| *width.1 != "_") {
                    all.push(Self::Width(position, Width::parse(text).map_err(|_| no_clause(words))?));
                }
                return Ok(());
            }
        });
        Ok(())
    }

    /// No operand that it is about has more registers.
    pub(super) fn widest(self) -> u8 {
        match self {
            Self::Width(_, Width::Fixed { plain, in_brackets }) => plain.max(in_brackets),
            Self::Width(_, Width::Masked(_)) => 4,
            Self::Width(..) => u8::MAX,
            _ => 0,
        }
    }
}
