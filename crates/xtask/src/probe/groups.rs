//! Sorts the bits that choose names into independent groups, and finds where each group's text goes.

use sass_isa::{Bits, Choice, Flag, Pattern, Piece, Signs, ones};

use super::base::Base;
use super::control::REUSE;
use super::oracle::Oracle;
use super::reading::{Mark, Reading};

pub const WIDEST_GROUP: u32 = 12;

/// Every name and sign of a reading, with the bone that it belongs to.
fn decorations(reading: &Reading) -> Vec<(usize, Mark<'static>)> {
    let mut all = Vec::new();
    for (index, bone) in reading.bones.iter().enumerate() {
        all.extend(bone.marks.iter().map(|mark| (index, *mark)));
        let signs = ["!", "~", "-", "|"].into_iter().zip(bone.signs).filter(|sign| sign.1);
        all.extend(signs.map(|(text, _)| (index, Mark { keyword: false, text })));
    }
    all
}

/// The reading, if it differs from the base's in names and signs only.
fn kin<'a>(base: &Base, reading: &'a Option<Reading>) -> Option<&'a Reading> {
    reading.as_ref().filter(|reading| reading.agrees(&base.reading, |a, b| a.value == b.value))
}

/// Joins the groups that touch `mask` into one.
pub fn merge(groups: &mut Vec<u128>, mask: u128) {
    let joined = groups.iter().filter(|&&group| group & mask != 0).fold(mask, |joined, group| joined | group);
    groups.retain(|group| group & joined == 0);
    groups.push(joined);
    groups.sort_unstable();
}

/// Groups the bits outside `values`. Two bits belong together if their effects do not add up.
/// `extra` is asked in the same batch.
pub fn find(oracle: &Oracle, base: &Base, values: u128, extra: &[u128]) -> Vec<u128> {
    let flip = |bit: u8| kin(base, &base.flips[&bit]);
    let silent = |bit: u8| flip(bit).is_some_and(|flip| flip.bones == base.reading.bones);
    let rest = base.free & !values;
    // A reuse bit that shows nothing belongs to the control code.
    let active = ones(rest).filter(|&bit| !silent(bit) && (REUSE >> bit & 1 == 0 || flip(bit).is_some()));
    let active = Bits(active.collect()).mask();
    let candidates = active | (active << 1 | active >> 1) & rest & !REUSE;

    let pairs: Vec<(u8, u8)> = ones(candidates)
        .flat_map(|a| ones(candidates).filter(move |&b| a < b).map(move |b| (a, b)))
        .collect();
    let words: Vec<u128> =
        pairs.iter().map(|(a, b)| base.word ^ 1 << a ^ 1 << b).chain(extra.iter().copied()).collect();
    let sum = |a: &Reading, b: &Reading| {
        let mut sum = [decorations(a), decorations(b)].concat();
        sum.sort_unstable();
        sum
    };
    let mut groups: Vec<u128> = ones(active).map(|bit| 1 << bit).collect();
    for (&(a, b), both) in pairs.iter().zip(base.read(oracle, &words)) {
        let interact = match (flip(a), flip(b), kin(base, &both)) {
            (Some(first), Some(second), Some(both)) => sum(first, second) != sum(both, &base.reading),
            (Some(_), Some(_), None) => !silent(a) && !silent(b) || a + 1 == b,
            (_, _, both) => both.is_some(),
        };
        // A reuse bit that only some modifiers allow stays a flag, and refinement splits the form.
        if interact && (REUSE >> a ^ REUSE >> b) & 1 == 0 {
            merge(&mut groups, 1 << a | 1 << b);
        }
    }
    groups
}

/// A group with the reading for each of its values that stays in the form.
pub struct Table {
    pub bits: Bits,
    pub rows: Vec<(u64, Reading)>,
}

/// Every word that differs from the base in one group only.
pub fn words(base: &Base, groups: &[u128]) -> Vec<u128> {
    let all = |&group: &u128| {
        (0..1 << group.count_ones()).map(move |value| Bits::of(group).pattern(value).apply(base.word))
    };
    groups.iter().flat_map(all).collect()
}

pub fn tables(oracle: &Oracle, base: &Base, groups: &[u128], dropped: &[Pattern]) -> Vec<Table> {
    let mut readings = base.read(oracle, &words(base, groups)).into_iter();
    let table = |&group: &u128| {
        let bits = Bits::of(group);
        let is_dropped = |value| dropped.iter().any(|row| bits.pattern(value).implies(*row));
        let row =
            |(value, reading)| Some((value, kin(base, &reading).filter(|_| !is_dropped(value))?.clone()));
        Table { rows: (0..=bits.max_value()).zip(&mut readings).filter_map(row).collect(), bits }
    };
    groups.iter().map(table).collect()
}

/// A stretch of the base's marks after one bone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Window {
    pub bone: usize,
    pub start: usize,
    pub end: usize,
}

impl Window {
    /// What stands in the window, if `reading` equals the base everywhere else.
    fn contents<'a>(self, base: &Reading, reading: &'a Reading) -> Option<&'a [Mark<'static>]> {
        let mut pairs = base.bones.iter().zip(&reading.bones).enumerate();
        pairs
            .all(|(index, (a, b))| a.signs == b.signs && (index == self.bone || a.marks == b.marks))
            .then_some(())?;
        let around = &base.bones[self.bone].marks;
        reading.bones[self.bone].marks.strip_prefix(&around[..self.start])?.strip_suffix(&around[self.end..])
    }

    fn crosses(self, other: Self) -> bool {
        self.bone == other.bone && self.start < other.end && other.start < self.end
    }
}

/// What the groups do to the text.
#[derive(Default)]
pub struct Placement {
    pub choices: Vec<(Window, Piece)>,
    /// A bone, one of its signs, and the bit behind it.
    pub flags: Vec<(usize, usize, Flag)>,
    /// The bits of groups that a choice or a flag could not take.
    pub fixed: u128,
}

/// The window that keeps most of a table's rows. The other rows become other forms.
fn best_choice(base: &Base, table: &Table, taken: &[(Window, Piece)]) -> Option<(Window, Piece)> {
    let mut best: Option<((usize, isize), Window, Piece)> = None;
    let own = table.bits.get(base.word);
    for (bone, marks) in base.reading.bones.iter().map(|bone| &bone.marks).enumerate() {
        let changes = table.rows.iter().any(|row| row.1.bones[bone].marks != *marks);
        let spans = (0..=marks.len()).flat_map(|start| (start..=marks.len()).map(move |end| (start, end)));
        for (start, end) in spans.filter(|_| changes || bone == 0) {
            let window = Window { bone, start, end };
            for keyword in
                [false, true].into_iter().filter(|_| !taken.iter().any(|other| other.0.crosses(window)))
            {
                let entry = |(value, reading): &(u64, Reading)| {
                    let marks = window.contents(&base.reading, reading)?;
                    let uniform =
                        marks.iter().all(|mark| mark.keyword == keyword) && (!keyword || marks.len() < 2);
                    uniform
                        .then(|| (*value, marks.iter().map(|mark| mark.text).collect::<Vec<_>>().join(".")))
                };
                let entries: Vec<_> = table.rows.iter().filter_map(entry).collect();
                let score = (entries.len(), start as isize - end as isize);
                if entries.iter().any(|entry| entry.0 == own)
                    && best.as_ref().is_none_or(|best| score > best.0)
                {
                    let choice = Choice { bits: table.bits.clone(), entries };
                    best = Some((
                        score,
                        window,
                        if keyword { Piece::Keyword(choice) } else { Piece::Suffix(choice) },
                    ));
                }
            }
        }
    }
    best.map(|(_, window, piece)| (window, piece))
}

/// A bit of the table that only turns one sign on and off.
fn sign_flag(base: &Base, table: &Table) -> Option<(usize, usize, Flag)> {
    table.bits.0.iter().find_map(|&bit| {
        let (_, flip) = table.rows.iter().find(|row| row.0 == table.bits.get(base.word ^ 1 << bit))?;
        let (ours, theirs) = (&base.reading.bones, &flip.bones);
        let signs = (0..ours.len()).flat_map(|bone| (0..Signs::MARKS.len()).map(move |sign| (bone, sign)));
        let changed: Vec<_> =
            signs.filter(|&(bone, sign)| ours[bone].signs[sign] != theirs[bone].signs[sign]).collect();
        let [(bone, sign)] = changed[..] else { return None };
        let flag = if ours[bone].signs[sign] == (base.word >> bit & 1 == 1) {
            Flag::Set(bit)
        } else {
            Flag::Clear(bit)
        };
        flip.agrees(&base.reading, |a, b| a.marks == b.marks).then_some((bone, sign, flag))
    })
}

pub fn place(base: &Base, tables: &[Table]) -> Placement {
    // Narrow windows go first, so that a group whose text spans another's is the one that is cut.
    let mut order: Vec<&Table> = tables.iter().collect();
    order.sort_by_cached_key(|table| {
        best_choice(base, table, &[]).map(|(window, _)| window.end - window.start)
    });
    let mut placement = Placement::default();
    for table in order {
        let choice = best_choice(base, table, &placement.choices);
        let rows =
            choice.as_ref().and_then(|choice| choice.1.choice()).map_or(0, |choice| choice.entries.len());
        let unclaimed = |flag: &(usize, usize, Flag)| {
            !placement.flags.iter().any(|other| (other.0, other.1) == (flag.0, flag.1))
        };
        match (sign_flag(base, table).filter(unclaimed), choice) {
            (Some(flag), _) if rows <= 2 => {
                placement.fixed |= table.bits.mask() & !flag.2.absent().mask;
                placement.flags.push(flag);
            }
            (_, Some(choice)) if rows > 1 => placement.choices.push(choice),
            _ => placement.fixed |= table.bits.mask(),
        }
    }
    placement
}
