//! What instructions do, beyond how they are encoded: the `.txt` files of the description.

mod attributes;
mod effects;
mod latency;
mod operands;
mod read;
mod rule;
mod tables;
mod unit;

pub use attributes::Attribute;
pub use effects::{Asynchrony, Convergence, EffectSetting, Effects, Flow, Order, Purpose, Spaces, Token};
pub use latency::{Dependence, GENERATIONS, LatencyRow, Port, latency_rows};
pub use operands::{Channels, Shape, ShapeSetting, Sources, Width};
pub use read::Semantics;
pub use tables::semantic_tables;
pub use unit::{Timing, Unit};
