//! What a comparison finds, as data and in words.

use std::fmt::{self, Display};
use std::str::FromStr;

use sass_encode::Arch;

#[cfg(feature = "serde")]
use crate::analyze::as_text;
use crate::analyze::{KernelAnalysis, Line, Loop, WIDTH};
use crate::diagnostic::Diagnostic;
use crate::names::clipped;

/// The most in which two kernels differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Verdict {
    /// In nothing that runs or is launched. Addresses of data and debug tables may differ.
    Identical,
    /// In control codes, reuse flags and `NOP`s.
    Control,
    /// In which registers hold the values, and so in their count.
    Renamed,
    /// In the order of independent instructions.
    Reordered,
    /// In anything else, or they cannot be shown to be the same.
    Changed,
    /// Only the second file has it.
    Added,
    /// Only the first file has it.
    Removed,
}

impl Verdict {
    /// Each with its name, from the closest on.
    pub const ALL: [(Self, &str); 7] = [
        (Self::Identical, "identical"),
        (Self::Control, "control"),
        (Self::Renamed, "renamed"),
        (Self::Reordered, "reordered"),
        (Self::Changed, "changed"),
        (Self::Added, "added"),
        (Self::Removed, "removed"),
    ];
}

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(Self::ALL[*self as usize].1)
    }
}

impl FromStr for Verdict {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let unknown = || format!("`{name}` is none of {}", Self::ALL.map(|own| own.1).join(", "));
        Self::ALL.iter().find(|own| own.1 == name).map(|own| own.0).ok_or_else(unknown)
    }
}

/// How the kernels of two files differ. It prints what is not identical.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Diff {
    /// The kernels and device functions of the first file, and then those that only the second has.
    pub kernels: Vec<KernelDiff>,
}

/// How one kernel or device function differs.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct KernelDiff {
    /// Its name in the files.
    pub name: String,
    /// Its name in its source, or else the same again.
    pub demangled: String,
    /// Its architecture in the first file that has it.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    pub arch: Arch,
    /// The most in which it differs, with all that it calls.
    pub verdict: Verdict,
    /// The first thing that has kept the verdict from being closer, where its code alone does not show that.
    pub reason: Option<String>,
    /// What it was in the first file, unless it is identical.
    pub before: Option<KernelAnalysis>,
    /// What it is in the second, unless it is identical.
    pub after: Option<KernelAnalysis>,
    /// The hazards that it has only in the second file.
    pub new_hazards: Vec<Diagnostic>,
    /// The lines that differ, with two around each.
    pub lines: Vec<AlignedLine>,
    /// How many more of those there are. All are given only where one kernel is compared.
    pub lines_left_out: usize,
    /// The lines that differ only in their control codes, and are left out since they would bury the others.
    pub controls_left_out: usize,
}

/// An instruction of either file, with its counterpart in the other if it has one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct AlignedLine {
    /// That of the first file.
    pub before: Option<Line>,
    /// That of the second.
    pub after: Option<Line>,
    /// Whether the two differ in nothing but addresses.
    pub is_same: bool,
}

impl Diff {
    /// Whether no kernel is beyond `most`. [`Verdict::Added`] and [`Verdict::Removed`] allow each other.
    pub fn is_within(&self, most: Verdict) -> bool {
        self.kernels.iter().all(|own| own.verdict.min(Verdict::Added) <= most)
    }
}

impl KernelDiff {
    /// Whether it loads or stores more bytes of local memory in the second file.
    pub fn has_new_spills(&self) -> bool {
        let [before, after] = [&self.before, &self.after]
            .map(|own| own.as_ref().map_or((0, 0), |own| (own.local_loads, own.local_stores)));
        after.0 > before.0 || after.1 > before.1
    }
}

fn resource_changes(before: &KernelAnalysis, after: &KernelAnalysis) -> Option<String> {
    let figures = |own: &KernelAnalysis| -> [(&str, u64); 9] {
        [
            ("bytes of local loads", own.local_loads.into()),
            ("bytes of local stores", own.local_stores.into()),
            ("registers", own.registers.into()),
            ("warps", own.occupancy.map_or(0, |own| own.warps.into())),
            ("shared bytes", own.shared),
            ("stack bytes", own.stack.into()),
            ("barriers", own.barriers.into()),
            ("instructions", own.instructions as u64),
            ("loops", own.loops.len() as u64),
        ]
    };
    let changed = figures(before).into_iter().zip(figures(after)).filter(|(old, new)| old != new);
    let all: Vec<String> = changed.map(|(old, new)| format!("{} {} -> {}", old.0, old.1, new.1)).collect();
    (!all.is_empty()).then(|| all.join(", "))
}

/// Loops are paired in the order of the code. If their number has changed, only those with the most work are.
fn loop_changes<'a>(before: &'a KernelAnalysis, after: &'a KernelAnalysis) -> impl Iterator<Item = String> {
    let [old, new] = [before, after].map(|own| {
        let mut loops: Vec<&Loop> = own
            .loops
            .iter()
            .take(if before.loops.len() == after.loops.len() { usize::MAX } else { 1 })
            .collect();
        loops.sort_by_key(|own| (own.start, own.depth));
        loops
    });
    old.into_iter().zip(new).filter(|(old, new)| old.cycles != new.cycles).map(|(old, new)| {
        let [was, is] = [old, new].map(|own| {
            format!("{:.0}/{:.0}/{:.0} ({})", own.cycles.one, own.cycles.two, own.cycles.four, own.bound_by)
        });
        format!("loop at {:04x}, modelled cycles with 1/2/4 warps: {was} -> {is}", new.start)
    })
}

impl Display for KernelDiff {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", clipped(&format!("{}: {} {}", self.verdict, self.arch, self.demangled), WIDTH))?;
        let mut notes: Vec<String> = self.reason.iter().cloned().collect();
        if let Some((before, after)) = self.before.as_ref().zip(self.after.as_ref()) {
            notes.extend(resource_changes(before, after).into_iter().chain(loop_changes(before, after)));
        } else if let Some(new) = self.after.as_ref().filter(|_| self.has_new_spills()) {
            notes.push(format!("{} bytes of local loads, {} of stores", new.local_loads, new.local_stores));
        }
        notes.extend(self.new_hazards.iter().map(|own| {
            let place = if let crate::Location::Code { address, .. } = own.location() {
                format!(" at {address:04x}")
            } else {
                String::new()
            };
            format!("new hazard{place}, {}: {}", own.code(), own.message())
        }));
        notes.iter().try_for_each(|note| writeln!(out, "  {}", clipped(note, 4 * WIDTH)))?;
        let mut next = [None; 2];
        for AlignedLine { before, after, is_same } in &self.lines {
            let sides = [before, after];
            if (0..2)
                .any(|own| sides[own].as_ref().zip(next[own]).is_some_and(|(line, next)| line.index != next))
            {
                writeln!(out, "  ...")?;
            }
            next = [0, 1].map(|own| sides[own].as_ref().map(|line| line.index + 1).or(next[own]));
            let shown = if *is_same { [(' ', &None), (' ', after)] } else { [('-', before), ('+', after)] };
            for (sign, line) in shown.into_iter().filter_map(|(sign, line)| Some((sign, line.as_ref()?))) {
                writeln!(out, "{sign} {:04x}  {}", line.address, clipped(&line.text, 4 * WIDTH))?;
            }
        }
        if self.controls_left_out > 0 {
            writeln!(out, "  and {} lines that differ only in their control codes", self.controls_left_out)?;
        }
        match self.lines_left_out {
            0 => Ok(()),
            count => writeln!(out, "  and {count} more lines, which --kernel shows"),
        }
    }
}

impl Display for Diff {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kernels
            .iter()
            .filter(|own| own.verdict != Verdict::Identical)
            .try_for_each(|own| writeln!(out, "{own}"))?;
        let counts = Verdict::ALL
            .map(|(verdict, name)| (self.kernels.iter().filter(|own| own.verdict == verdict).count(), name));
        let counts: Vec<String> =
            counts.iter().filter(|own| own.0 > 0).map(|(count, name)| format!("{count} {name}")).collect();
        writeln!(
            out,
            "{}",
            if counts.is_empty() { "neither file has a function".into() } else { counts.join(", ") }
        )
    }
}
