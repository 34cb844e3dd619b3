//! How many general registers a warp has at each instruction, in a kernel that changes that as it runs.

use crate::cfg::Cfg;
use crate::exit::Exit;
use crate::fixpoint::Worklist;
use crate::op::{Guard, Ops};

/// The register counts that a warp may have at one instruction, over all ways to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Limit {
    pub least: u16,
    pub most: u16,
}

impl Limit {
    fn exactly(count: u16) -> Self {
        Self { least: count, most: count }
    }

    fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

/// The limit before each instruction of a kernel that starts with `start` registers. `None` if no instruction changes it.
pub fn register_limits(ops: &Ops, cfg: &Cfg, start: u16) -> Option<Vec<Limit>> {
    let mut changes = ops.iter().filter_map(|op| op.register_limit()).map(Limit::exactly).peekable();
    changes.peek()?;
    // Code that no known edge reaches may run under any of them.
    let any = changes.fold(Limit::exactly(start), Limit::join);
    let mut limits = vec![any; ops.len()];
    if (0..ops.len()).any(|position| cfg.exit(position) == Exit::Unknown) {
        return Some(limits);
    }
    let (mut entering, mut work) = (vec![None; cfg.block_count()], Worklist::forward(cfg.block_count()));
    entering[0] = Some(Limit::exactly(start));
    while let Some(block) = work.pop() {
        let Some(mut limit) = entering[block] else { continue };
        for position in cfg.block(block) {
            limits[position] = limit;
            if let Some(new) = ops[position].register_limit().map(Limit::exactly) {
                limit = if ops[position].guard == Guard::ALWAYS { new } else { new.join(limit) };
            }
        }
        // A subroutine that both kinds of warp call gives each back its own limit.
        let last = cfg.block(block).end - 1;
        let after_call = Some(last + 1).filter(|&next| cfg.exit(last) == Exit::Call && next < ops.len());
        let targets = cfg.targets(last).filter(|_| cfg.exit(last) != Exit::Return);
        for next in targets.chain(cfg.next(last)).chain(after_call).map(|position| cfg.block_of(position)) {
            let joined = Some(entering[next].map_or(limit, |old: Limit| old.join(limit)));
            if std::mem::replace(&mut entering[next], joined) != joined {
                work.push(next);
            }
        }
    }
    Some(limits)
}
