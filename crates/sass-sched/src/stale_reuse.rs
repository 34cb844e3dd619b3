//! Follows each operand that stays in the reuse cache, until something takes it out.

use sass_encode::{File, Timing};
use sass_ir::RegRange;

use crate::banks::shares_entry;
use crate::hazard::{Finding, Hazard, Remedy};
use crate::timeline::Timeline;

impl Timeline<'_> {
    /// The first read that gets an old value of what the instruction at `keeper` leaves in the cache.
    #[inline]
    pub(crate) fn stale_reuse(self, keeper: usize) -> Option<Finding> {
        let sources = self.kept(keeper).filter(|own| !own.writes);
        sources.filter_map(|own| self.stale_read(keeper, own)).min_by_key(|own| own.position)
    }

    /// The read, if there is one, that finds `cached` of the instruction at `keeper` after its register has been overwritten.
    fn stale_read(self, keeper: usize, cached: &RegRange) -> Option<Finding> {
        let (ops, mut writer) = (self.ops, None);
        for position in (keeper..ops.len() - 1).take_while(|&own| !self.cfg.jumps(own)) {
            if ops.ranges(position).iter().any(|own| own.writes && own.meets(cached)) {
                writer = Some(position);
            }
            let (reader, op) = (position + 1, &ops[position + 1]);
            if op.unit.has_own_cache && !ops[keeper].unit.has_own_cache {
                continue;
            }
            let mut reads = ops.ranges(reader).iter().filter(|own| own.file == File::R && !own.writes);
            if let Some(&range) = reads.clone().find(|own| shares_entry(self.body.arch(), cached, own)) {
                let is_hit =
                    |&writer: &usize| range.first == cached.first && !op.guard.excludes(ops[writer].guard);
                return writer.filter(is_hit).map(|writer| Finding {
                    position: reader,
                    earlier: Some(keeper),
                    hazard: Hazard::StaleReuse { range, is_own_write: writer == keeper },
                    remedy: Remedy::Advice("take `.reuse` off the earlier instruction"),
                });
            }
            // It is not known what the reads of the other units do to the cache.
            if op.is_opaque() || (op.unit.timing != Timing::Stall && reads.next().is_some()) {
                break;
            }
        }
        None
    }
}
