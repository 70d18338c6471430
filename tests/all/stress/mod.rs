//! `lodestone stress` and the `lab` layer behind it.

mod answers;
// It is built as a program of its own. Naming it here has it formatted and linted too.
#[allow(dead_code)]
mod contestant;
mod inputs;
mod mistakes;
mod naming;
mod processes;
mod shrinking;
mod support;
