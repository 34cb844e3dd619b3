//! A body as the issue logic sees it: control codes, and the cycles that they take.

use sass_encode::{Control, Convergence, Figure, File, Flow, Machine, Purpose, Timing};
use sass_ir::{Body, Cfg, CountedWait, Exit, Ops, RegRange};

/// A scoreboard is set this many cycles after its instruction issues.
pub(crate) const SCOREBOARD_DELAY: u32 = 2;
/// The end of a group of warpgroup operations counts after this many. On an H100 an earlier wait passes it by.
pub(crate) const GROUP_DELAY: u32 = 3;
/// Instructions with no register in common may depend on each other within this many cycles.
pub(crate) const LONGEST_SETTING: u32 =
    if GROUP_DELAY > SCOREBOARD_DELAY { GROUP_DELAY } else { SCOREBOARD_DELAY };
pub(crate) const LONGEST_STALL: u32 = 15;
/// The least stall that needs `Y`.
pub(crate) const YIELDING_STALL: u8 = 12;
/// What basalt has measured for an instruction with `Y` and a stall of 0 on sm_120.
const DRAIN_CYCLES: u32 = 37;
/// A jump with more targets than this is a hub. Following each way through it would take time with the square of their number.
const MOST_FOLLOWED_TARGETS: usize = 8;

/// A scoreboard as a bit of a wait mask.
#[inline]
pub(crate) fn bit(scoreboard: Option<u8>) -> u8 {
    scoreboard.map_or(0, |scoreboard| 1 << scoreboard)
}

/// A body with its decoded instructions and its control-flow graph.
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs)]
pub struct Timeline<'a> {
    pub body: &'a Body,
    pub ops: &'a Ops,
    pub cfg: &'a Cfg,
}

impl<'a> Timeline<'a> {
    /// `ops` and `cfg` must be those of `body`.
    #[inline]
    pub fn new(body: &'a Body, ops: &'a Ops, cfg: &'a Cfg) -> Self {
        Self { body, ops, cfg }
    }

    /// The control code of the instruction at `position`.
    #[inline]
    pub fn control(self, position: usize) -> Control {
        self.body[position].control()
    }

    /// Whether its word has reuse flags or a batch number, which tie its yield flag.
    #[inline]
    pub(crate) fn has_high_bits(self, position: usize) -> bool {
        self.body[position].word >> 122 & 0xf != 0
    }

    /// Its reuse flags.
    #[inline]
    pub(crate) fn reuse(self, position: usize) -> u8 {
        let is_batch = self.control(position).yields && !self.body.arch().is_grouped();
        if is_batch { 0 } else { (self.body[position].word >> 122) as u8 & 0xf }
    }

    /// The scoreboards that it waits on until they are free.
    #[inline]
    pub(crate) fn waits(self, position: usize) -> u8 {
        let counted = |CountedWait { scoreboard, most, all }| all | bit(scoreboard.filter(|_| most == 0));
        let op = &self.ops[position];
        let own = if op.effects.asynchrony.joins_group() { 0 } else { self.control(position).wait };
        own | op.counted_wait().map_or(0, counted)
    }

    /// Whether it waits for its own results, as all in code from `ptxas -O0` do.
    #[inline]
    pub fn drains(self, position: usize) -> bool {
        matches!(Control::of(self.body[position].word), Control { stall: 0, yields: true, .. })
            && !self.body.arch().is_grouped()
    }

    /// Whether it can be made to wait for its own results.
    pub(crate) fn may_drain(self, position: usize) -> bool {
        !self.body.arch().is_grouped() && !self.has_high_bits(position)
    }

    /// The least time from its issue to the next one's.
    #[inline]
    pub fn cycles(self, position: usize) -> u32 {
        if self.drains(position) { DRAIN_CYCLES } else { Control::of(self.body[position].word).stall.into() }
    }

    /// The largest `number` of any pair that starts at `position` and that stalls may have to cover.
    #[inline]
    pub(crate) fn span(self, position: usize, machine: &Machine, number: impl Fn(Figure) -> u8) -> u32 {
        let unit = self.ops[position].unit;
        let ranges =
            self.ops.ranges(position).iter().filter(|range| !self.is_left_to_scoreboards(position, range));
        ranges.map(|range| number(machine.most(unit, range.file, range.writes))).max().unwrap_or(0).into()
    }

    /// The largest `number` of any pair of the body.
    pub(crate) fn horizon(self, machine: &Machine, number: impl Fn(Figure) -> u8) -> u32 {
        (0..self.ops.len())
            .map(|position| self.span(position, machine, &number))
            .fold(LONGEST_SETTING, u32::max)
    }

    /// Whether it is certain to call or return to code that is not known, which may use any register at once.
    #[inline]
    pub(crate) fn leaves(self, position: usize) -> bool {
        self.cfg.may_leave(position)
            && (self.cfg.exit(position) == Exit::UnknownCall || self.cfg.targets(position).len() == 0)
    }

    /// Whether what runs after it may be anything.
    #[inline]
    pub(crate) fn may_escape(self, position: usize) -> bool {
        self.cfg.may_leave(position)
            || self.cfg.exit(position) == Exit::Unknown
            || self.ops[position].is_opaque()
    }

    /// Whether it may be what ptxas puts after a load that acquires: an invalidation, or within a block an idle instruction that only waits.
    #[inline]
    pub(crate) fn may_end_acquire(self, position: usize) -> bool {
        matches!(self.ops[position].effects.purpose, Purpose::Invalidation | Purpose::Idle)
    }

    /// Whether it may acquire, and no result tells when it is done.
    #[inline]
    pub(crate) fn acquires_without_result(self, position: usize) -> bool {
        let op = &self.ops[position];
        op.writes == 0 && op.scoreboards.write && op.effects.may_acquire()
    }

    /// Whether it jumps to so many places that the ways through it are not followed one by one.
    #[inline]
    pub(crate) fn is_hub(self, position: usize) -> bool {
        self.cfg.jumps(position) && self.cfg.targets(position).len() > MOST_FOLLOWED_TARGETS
    }

    /// Whether its unit holds one of its operands or results for an unknown time.
    #[inline]
    pub fn holds(self, position: usize, range: &RegRange) -> bool {
        let op = &self.ops[position];
        op.unit.timing != Timing::Stall
            && match range.file {
                File::R => true,
                File::B => false,
                File::UR => {
                    range.writes || op.unit.holds_uniform || op.effects.convergence == Convergence::Uniform
                }
                _ => range.writes,
            }
    }

    /// Whether ptxas has the instruction at `holder` read `range` before that at `position`, whatever that writes.
    /// It does so with a uniform operand before the warp may end, and before the holder issues again.
    #[inline]
    pub(crate) fn must_release(self, holder: usize, range: &RegRange, position: usize) -> bool {
        range.file == File::UR
            && !range.writes
            && (holder == position || self.ops[position].effects.flow == Flow::Exit)
    }

    /// Whether a new schedule may count on these two running in order, if they share a queue.
    #[inline]
    pub(crate) fn are_kin(self, first: usize, second: usize) -> bool {
        let (first, second) = (&self.ops[first], &self.ops[second]);
        first.unit.id == second.unit.id && (first.mnemonic == second.mnemonic || first.unit.chains)
    }
}

/// Changes the control code of the instruction at `position`.
#[inline]
pub(crate) fn update(body: &mut Body, position: usize, change: impl FnOnce(&mut Control)) {
    let inst = &mut body[position];
    let mut control = inst.control();
    change(&mut control);
    inst.word = control.pattern().expect("the passes keep each field in range").apply(inst.word);
}
