//! Wheels: their teeth and poles, and the goals that read them.
//!
//! ```
//! use lodestone::sim::wheel::{Pole, Wheel};
//!
//! let wheel: Wheel = "NSNNNNNN".parse()?;
//! assert_eq!(wheel.turned(-1).pole(Wheel::TOP), Pole::S);
//! # Ok::<(), lodestone::sim::Misfit>(())
//! ```

pub(super) mod drawn;
mod goal;
pub(super) mod notation;
mod number;
mod outlook;
mod terms;

pub(super) use goal::next_lamp;
pub use goal::{Goal, Lamp};
pub use number::WheelNumber;
pub use outlook::{Meeting, Outlook};
pub use terms::{Direction, Pole, Wheel};
