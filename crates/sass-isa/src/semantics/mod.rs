//! What instructions do, beyond how they are encoded: the `.txt` files of the description.

mod attributes;
mod cost;
mod effects;
mod latency;
mod machine;
mod operands;
mod read;
mod rule;
mod tables;
mod unit;

pub use attributes::Attribute;
pub use cost::{Cost, CostRule, MOST_PIPES, PipeUse, cost_rules};
pub use effects::{Asynchrony, Convergence, EffectSetting, Effects, Flow, Order, Purpose, Spaces, Token};
pub use latency::{Dependence, Figure, LatencyRule, Operands, Port, latency_rules};
pub use machine::{GENERATIONS, Source};
pub use operands::{Channels, Shape, ShapeSetting, Sources, Width};
pub use read::Semantics;
pub use tables::semantic_tables;
pub use unit::{Timing, Unit};
