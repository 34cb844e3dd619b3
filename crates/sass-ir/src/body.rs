//! A function's instructions and labels.

use std::ops::{Index, IndexMut};

use sass_encode::Arch;

use crate::inst::{Inst, InstId, Label, Target};

/// The code of one function. Instructions lie in an arena, and their order is kept apart.
///
/// Index it with a position in that order, or with an [`InstId`].
#[derive(Debug, Clone)]
pub struct Body {
    arch: Arch,
    arena: Vec<Inst>,
    order: Vec<InstId>,
    /// For each label, the position of the instruction after it.
    labels: Vec<u32>,
    /// The labels that stand for an instruction's own address, so that nothing comes between the two.
    bound: Vec<Label>,
    /// The starts of its subroutines, in order.
    subroutines: Vec<Label>,
}

impl Body {
    /// One with no instruction.
    pub fn new(arch: Arch) -> Self {
        Self::of_words(arch, &[])
    }

    /// The instruction at each position has that id, and the label with that number stands before it.
    pub(crate) fn of_words(arch: Arch, words: &[u128]) -> Self {
        let count = words.len() as u32;
        Self {
            arch,
            arena: words.iter().map(|&word| Inst::new(word)).collect(),
            order: (0..count).map(InstId).collect(),
            labels: (0..count.max(1)).collect(),
            bound: Vec::new(),
            subroutines: Vec::new(),
        }
    }

    /// Its architecture.
    #[inline]
    pub fn arch(&self) -> Arch {
        self.arch
    }

    /// How many instructions it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// Whether it has no instruction.
    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    /// The ids of its instructions, in order.
    #[inline]
    pub fn ids(&self) -> &[InstId] {
        &self.order
    }

    /// Its instructions, in order.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Inst> + ExactSizeIterator + Clone {
        self.order.iter().map(|id| &self.arena[id.index()])
    }

    /// Their words, in order.
    #[inline]
    pub fn words(&self) -> impl DoubleEndedIterator<Item = u128> + ExactSizeIterator + Clone {
        self.iter().map(|inst| inst.word)
    }

    /// Adds an instruction at the end.
    #[inline]
    pub fn push(&mut self, inst: Inst) -> InstId {
        let id = InstId(self.arena.len() as u32);
        self.arena.push(inst);
        self.order.push(id);
        id
    }

    /// Puts an instruction before the one at `position`. What branched to that one now reaches the new one.
    pub fn insert(&mut self, position: usize, inst: Inst) -> InstId {
        self.arena.push(inst);
        let id = InstId(self.arena.len() as u32 - 1);
        self.restore(position, id);
        id
    }

    /// Puts an instruction that has been taken out back in, as [`Self::insert`] does.
    pub fn restore(&mut self, position: usize, id: InstId) {
        self.make_room(position, 1);
        self.order.insert(position, id);
    }

    fn make_room(&mut self, position: usize, count: u32) {
        self.labels.iter_mut().filter(|own| **own as usize > position).for_each(|own| *own += count);
        for label in &self.bound {
            let own = &mut self.labels[label.0 as usize];
            *own += if *own as usize == position { count } else { 0 };
        }
    }

    /// Puts in all of `other`, with labels of its own. What branched to `position` reaches it, unless it `is_bypassed`.
    pub fn splice(&mut self, position: usize, other: &Self, is_bypassed: bool) {
        self.make_room(position, other.len() as u32);
        let bypassing = self.labels.iter_mut().filter(|own| is_bypassed && **own as usize == position);
        bypassing.for_each(|own| *own += other.len() as u32);
        for mut inst in other.iter().cloned() {
            for target in inst.targets_mut() {
                target.label = self.add_label(position + other.position(target.label));
            }
            self.push(inst);
        }
        self.order[position..].rotate_right(other.len());
    }

    /// The instruction with this id, whether or not it has been taken out.
    pub fn get(&self, id: InstId) -> Option<&Inst> {
        self.arena.get(id.index())
    }

    /// Takes out the instruction at `position`. What branched to it now reaches the next one.
    pub fn remove(&mut self, position: usize) -> InstId {
        self.labels.iter_mut().for_each(|own| *own -= u32::from(*own as usize > position));
        self.order.remove(position)
    }

    /// Puts another instruction, with an id of its own, in place of the one at `position`.
    pub fn replace(&mut self, position: usize, inst: Inst) -> InstId {
        let id = self.push(inst);
        self.order.swap_remove(position);
        id
    }

    /// Drops the instructions from `length` on.
    pub fn truncate(&mut self, length: usize) {
        self.order.truncate(length);
        self.labels.iter_mut().for_each(|own| *own = (*own).min(length as u32));
    }

    /// Gives the positions from `start` on the instructions that are now at `positions`. Labels stay where they are.
    pub(crate) fn permute(&mut self, start: usize, positions: &[usize]) {
        let ids: Vec<InstId> = positions.iter().map(|&position| self.order[position]).collect();
        self.order[start..][..ids.len()].copy_from_slice(&ids);
    }

    /// A new label before the instruction at `position`.
    pub fn add_label(&mut self, position: usize) -> Label {
        self.labels.push(position as u32);
        Label(self.labels.len() as u32 - 1)
    }

    /// A new label for the own address of the instruction at `position`. What is inserted there comes before it.
    pub(crate) fn add_bound_label(&mut self, position: usize) -> Label {
        let label = self.add_label(position);
        self.bound.push(label);
        label
    }

    /// The labels that stand for an instruction's own address.
    pub fn bound_labels(&self) -> &[Label] {
        &self.bound
    }

    /// Says that a subroutine starts at `label`, after those that it has.
    pub fn add_subroutine(&mut self, label: Label) {
        self.subroutines.push(label);
    }

    /// The positions at which its subroutines start, in order.
    pub fn subroutines(&self) -> impl ExactSizeIterator<Item = usize> {
        self.subroutines.iter().map(|&label| self.position(label))
    }

    /// The position of the instruction after `label`. At the end it is the body's length.
    #[inline]
    pub fn position(&self, label: Label) -> usize {
        self.labels.get(label.0 as usize).map_or(self.len(), |&position| position as usize)
    }

    /// The position of the instruction that `target` falls in. It may be beyond the end.
    #[inline]
    pub fn position_of(&self, target: Target) -> Option<usize> {
        let offset = self.arch.place(self.position(target.label)).checked_add_signed(target.addend)?;
        Some(self.arch.index_at(offset))
    }

    pub(crate) fn label_positions(&self) -> &[u32] {
        &self.labels
    }
}

impl Index<InstId> for Body {
    type Output = Inst;

    #[inline]
    fn index(&self, id: InstId) -> &Inst {
        &self.arena[id.index()]
    }
}

impl IndexMut<InstId> for Body {
    #[inline]
    fn index_mut(&mut self, id: InstId) -> &mut Inst {
        &mut self.arena[id.index()]
    }
}

impl Index<usize> for Body {
    type Output = Inst;

    #[inline]
    fn index(&self, position: usize) -> &Inst {
        &self[self.order[position]]
    }
}

impl IndexMut<usize> for Body {
    #[inline]
    fn index_mut(&mut self, position: usize) -> &mut Inst {
        let id = self.order[position];
        &mut self[id]
    }
}
