//! What to tell the author of a program that fails for something other than its logic.

use crate::lab::{Input, Problem, Symptom};

const STANDARD_INPUT: &str = "The input comes on standard input, as it does at the judge, and not \
    in a file. Take out any line that opens one such as input.txt, or sends standard input to it.";

/// What `symptom` means on `input`, and what to do.
pub fn advice(symptom: Symptom, input: &Input) -> String {
    let (reads, prints) = forms(input.problem);
    match symptom {
        Symptom::OpensAFile => format!("It tried to open a file. {STANDARD_INPUT}"),
        Symptom::NeverReads => STANDARD_INPUT.into(),
        Symptom::StopsEarly => "It stopped with that error before it read anything, so no input \
             is to blame. The input comes on standard input."
            .into(),
        Symptom::Misreads => format!("That error comes from reading the input. {reads}"),
        Symptom::AlwaysCrashes => format!(
            "It crashes on every input that was tried, so look at how it reads the input and \
             prints the answer before you look at the moves. {reads}"
        ),
        Symptom::Overflows if input.is_large() => "Likely cause: recursion that goes too deep. A \
             search that calls itself for each tile or wheel runs out of stack on a long chain of \
             them. Keep a stack or a queue of your own, or raise the limit: sys.setrecursionlimit \
             in Python, -Xss in Java."
            .into(),
        Symptom::Overflows => "Likely cause: recursion that never ends, since this input is too \
             small to need much. Mark each tile or wheel as seen before you go on from it."
            .into(),
        Symptom::CrashesWhenLarge => "It passed the small inputs. Likely causes: an array or a \
             queue that is too small for the problem's limits, or recursion that goes too deep."
            .into(),
        Symptom::CrashesAfterAnswering => "It printed the right answer first, but the judge also \
             needs an exit status of 0."
            .into(),
        Symptom::Silent => format!("{prints} Print it to standard output, and flush any buffer."),
        Symptom::Spacing => format!("Only the spaces or line breaks are wrong. {prints}"),
        Symptom::Chatter => "The right answer is there, but so is other text, and the judge takes \
             nothing else. Remove prompts and debug lines, or print them to standard error."
            .into(),
        Symptom::Shapeless => {
            format!("{prints} Anything else, such as a debug line, belongs on standard error.")
        }
        Symptom::CarriesOver => "It goes wrong only when there are several cases. Read all T of \
             them, start each afresh, and number the answers from 1."
            .into(),
    }
}

/// The form of a problem's input, and of its answer.
fn forms(problem: Problem) -> (&'static str, &'static str) {
    const NUMBER: &str = "The answer is one number, alone on a line.";
    match problem {
        Problem::PlainCaves | Problem::HookedCaves => (
            "It has R and C on one line, R rows with no spaces in them, N on a line, and all N \
             heights on one line.",
            "The answer is R lines of C characters, each `.` or `x`.",
        ),
        Problem::ManyWheels => (
            "It has T on a line, T wheels of 8 digits with no spaces, K on a line, and K lines of \
             a wheel and a direction.",
            NUMBER,
        ),
        Problem::FourWheels => (
            "It has four wheels of 8 digits with no spaces and no count before them, K on a line, \
             and K lines of a wheel and a direction.",
            NUMBER,
        ),
        Problem::NumberedCases => (
            "It has T on a line. Each of the T cases has K on a line, four wheels of 8 digits with \
             spaces between them, and K lines of a wheel and a direction.",
            "The answer is a line such as `#1 10` for each case: its number from 1, and its score.",
        ),
    }
}
