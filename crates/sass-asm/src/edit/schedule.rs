//! Edits that keep what the code computes, and that mend its control codes.

use std::borrow::Cow;
use std::ops::Range;

use sass_encode::{Asynchrony, Machine};
use sass_ir::{DepGraph, Open};
use sass_sched::{Mender, Timeline};

use super::kernel::Kernel;
use super::queries::Analyses;
use crate::diagnostic::Error;

impl Kernel {
    pub(super) fn require_range(&self, indices: &Range<usize>) -> Result<(), Error> {
        self.require(indices.start.max(indices.end), self.body.len() + 1, None)
    }

    /// Runs `edit`, and shows users the words that it leaves.
    fn mending<T>(&mut self, edit: impl FnOnce(&mut Mender) -> T) -> T {
        let Analyses { mut ops, cfg, horizon } =
            self.analyses.take().unwrap_or_else(|| Analyses::new(&self.body));
        let machine = Machine::of(self.body.arch());
        let outcome = edit(&mut Mender { body: &mut self.body, ops: &mut ops, cfg: &cfg, machine, horizon });
        self.analyses = Analyses { ops, cfg, horizon }.into();
        for (shown, word) in self.instructions.iter_mut().zip(self.body.words()) {
            (shown.word, shown.is_uncoded) = (word, false);
        }
        outcome
    }

    /// Chooses the control codes that edits have left open.
    pub(super) fn settle(&mut self) {
        if std::mem::take(&mut self.has_open) && self.body.iter().any(|inst| inst.open != Open::Nothing) {
            self.mending(|mender| mender.mend(0..mender.body.len()));
        }
    }

    pub(super) fn settled(&self) -> Cow<'_, Self> {
        let mut own = Cow::Borrowed(self);
        if self.has_open {
            own.to_mut().settle();
        }
        own
    }

    /// What keeps the instruction at `from` from getting the index `to`.
    fn obstacle(&self, from: usize, to: usize) -> Option<String> {
        let (Timeline { ops, cfg, .. }, window) = (self.timeline(), from.min(to)..from.max(to) + 1);
        if cfg.block_of(from) != cfg.block_of(to) {
            return Some("that is in another basic block".into());
        }
        let (graph, last) = (DepGraph::new(ops, window.clone()), window.len() - 1);
        let other = match from < to {
            true => graph.successors(0).first().copied(),
            false => (0..last).rfind(|&own| graph.successors(own).contains(&last)),
        };
        other.map(|own| {
            format!(
                "it must keep its order with `{}` at {}",
                self.instructions[window.start + own],
                window.start + own
            )
        })
    }

    /// Whether [`Self::move_to`] would succeed: both indices are in one basic block, and the instruction passes none that it must keep its order with.
    pub fn can_move(&self, from: usize, to: usize) -> bool {
        from.max(to) < self.body.len() && self.obstacle(from, to).is_none()
    }

    /// Gives the instruction at `from` the index `to`, with its id, relocation, attributes and source position. The control codes around both places are mended.
    pub fn move_to(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.require(from.max(to), self.body.len(), None)?;
        if let Some(cause) = self.obstacle(from, to) {
            return Err(self
                .refusal(format!("`{}` cannot move from {from} to {to}: {cause}", self.instructions[from])));
        }
        if from != to {
            self.settle();
            let window = &mut self.instructions[from.min(to)..=from.max(to)];
            if from < to {
                window.rotate_left(1)
            } else {
                window.rotate_right(1)
            }
            // Whether a copy is waited for is not known from the code nearby.
            let waits = (from.min(to)..=from.max(to)).any(|own| self.body[own].control().wait != 0);
            let has_copies =
                waits && self.timeline().ops.iter().any(|op| op.effects.asynchrony == Asynchrony::Copy);
            self.is_checked &= self.mending(|mender| mender.move_to(from, to)) && !has_copies;
            (self.is_edited, self.has_moved) = (true, true);
        }
        Ok(())
    }

    /// Chooses the control codes and reuse flags at `indices` anew, and mends those around them.
    pub fn fill(&mut self, indices: Range<usize>) -> Result<(), Error> {
        self.refill(indices, false)
    }

    /// As [`Self::fill`], after each straight stretch has got a quicker order, if the cycle model finds one.
    pub fn reorder(&mut self, indices: Range<usize>) -> Result<(), Error> {
        self.refill(indices, true)
    }

    fn refill(&mut self, indices: Range<usize>, reorders: bool) -> Result<(), Error> {
        self.require_range(&indices)?;
        self.settle();
        let before: rustc_hash::FxHashMap<_, _> = indices
            .clone()
            .map(|own| (self.body.ids()[own], (own, self.instructions[own].descriptor)))
            .collect();
        self.mending(|mender| mender.refill(indices.clone(), reorders));
        for index in indices {
            let (old, descriptor) = before[&self.body.ids()[index]];
            (self.instructions[index].descriptor, self.has_moved) =
                (descriptor, self.has_moved || old != index);
        }
        (self.is_edited, self.is_checked) = (true, false);
        Ok(())
    }
}
