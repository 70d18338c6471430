//! `lodestone stress` and the `lab` layer behind it.

mod advice;
mod answers;
// It is also built as a program of its own, which is all that uses its `main`.
#[allow(dead_code)]
mod contestant;
mod inputs;
mod mistakes;
mod mutants;
mod naming;
mod processes;
mod shrinking;
mod support;
mod symptoms;
