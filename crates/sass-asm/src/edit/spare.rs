//! The general registers that loaded code leaves free.

use std::ops::ControlFlow;

use sass_encode::File;
use sass_ir::{Body, Cfg, Convention, Liveness, Ops, Reg, register_limits};

use crate::derive::CodeNeeds;

#[derive(Debug, Clone, Copy)]
pub(super) struct Spare {
    /// The lowest.
    pub first: u16,
    /// If they are free only in the code of the warps with the fewest registers, how many those have.
    pub only_under: Option<u16>,
}

impl Spare {
    /// Those of `body`, which starts with `count` registers.
    pub fn find(body: &Body, code_needs: &CodeNeeds, count: u32) -> Self {
        let everywhere =
            Self { first: code_needs.highest.map_or(0, |highest| highest.0 + 1), only_under: None };
        if code_needs.raised_limit == 0 {
            return everywhere;
        }
        let (ops, cfg, convention) = (Ops::new(body), Cfg::new(body), Convention::default());
        let limits = register_limits(&ops, &cfg, count.min(255) as u16).unwrap_or_default();
        // The hardware takes two.
        let Some(lowest) =
            limits.iter().map(|limit| limit.least).min().filter(|&own| everywhere.first + 3 > own)
        else {
            return everywhere;
        };
        let mut first = 0;
        let _ = Liveness::new(&ops, &cfg, &convention).for_each(|position, live| {
            if limits[position].most == lowest {
                let used = ops.ranges(position).iter().flat_map(|range| range.regs());
                let general =
                    live.iter().chain(used).filter_map(Reg::as_physical).filter(|own| own.file == File::R);
                first = general.map(|own| own.number + 1).fold(first, u16::max);
            }
            ControlFlow::<()>::Continue(())
        });
        Self { first, only_under: Some(lowest) }
    }
}
