//! What to tell the author of a program that fails for something other than its logic.

use crate::lab::{Input, Problem, Symptom};

const STANDARD_INPUT: &str = "The input comes on standard input, as it does at the judge.";
/// Bytes of input with too few tiles or wheels for a sound recursion to run out of stack.
const SHALLOW: usize = 200;

/// What `symptom` means on `input`, and what to do. It says nothing that the runs have not shown.
pub fn advice(symptom: Symptom, input: &Input) -> Option<String> {
    let (reads, prints) = forms(input.problem);
    let parts: &[&str] = match symptom {
        Symptom::DoesNotStart => return None,
        Symptom::OpensAFile => &["It tried to open a file.", STANDARD_INPUT],
        Symptom::AnswersUnasked => &[
            "It printed that without reading anything. Is a sample input left in?",
            STANDARD_INPUT,
        ],
        Symptom::NeverReads => &["It read nothing.", STANDARD_INPUT],
        Symptom::Misreads => &["That error comes from reading.", reads],
        Symptom::Overflows if input.text().len() <= SHALLOW => &[
            "Likely cause: recursion that never ends, since this input is too small to need much.",
        ],
        Symptom::Overflows => &["Likely cause: recursion that goes too deep. A search that calls \
             itself for each tile or wheel runs out of stack on a long chain of them. Keep a stack \
             or a queue of your own, or raise the limit: sys.setrecursionlimit in Python, -Xss in \
             Java."],
        Symptom::OutOfMemory => &["It ran out of memory."],
        Symptom::CrashesWhenLarge => &["It passed all the smaller inputs that were tried."],
        Symptom::ReadsPastTheEnd => {
            &["It printed the right answer, and then read past the end.", reads]
        }
        Symptom::CrashesAfterAnswering => {
            &["It printed the right answer first, but the judge also needs an exit status of 0."]
        }
        Symptom::Silent => &[prints, "It must reach standard output."],
        Symptom::Spacing => &["Only the spaces or line breaks are wrong.", prints],
        Symptom::Chatter => &["The right answer is there, but so is other text, and the judge \
             takes nothing else. Remove prompts and debug lines, or print them to standard error."],
        Symptom::Shapeless => &[prints],
        Symptom::WrongAtRest if input.problem.is_about_caves() => &["The throws are not to \
             blame: given the right final cave and no throw, it prints the same wrong rows."],
        Symptom::WrongAtRest => &[
            "The turns are not to blame, and the score is wrong: given the right final wheels and \
             no turn, it prints the same wrong number.",
            match input.problem {
                Problem::ManyWheels => "Each wheel whose first tooth is 1 counts one.",
                _ => "Wheels 1 to 4 score 1, 2, 4 and 8 if their first tooth is 1.",
            },
        ],
        Symptom::CarriesOver => &["It goes wrong only when there are several cases. It must read \
             all T of them, start each afresh, and number the answers from 1."],
    };
    Some(parts.join(" "))
}

/// The form of a problem's input, and of its answer.
fn forms(problem: Problem) -> (&'static str, &'static str) {
    const NUMBER: &str = "The answer is one number, alone on a line.";
    match problem {
        Problem::PlainCaves | Problem::HookedCaves => (
            "The input has R and C on one line, R rows with no spaces in them, N on a line, and all N \
             heights on one line.",
            "The answer is R lines of C characters, each `.` or `x`.",
        ),
        Problem::ManyWheels => (
            "The input has T on a line, T wheels of 8 digits with no spaces, K on a line, and K lines of \
             a wheel and a direction.",
            NUMBER,
        ),
        Problem::FourWheels => (
            "The input has four wheels of 8 digits with no spaces and no count before them, K on a line, \
             and K lines of a wheel and a direction.",
            NUMBER,
        ),
        Problem::NumberedCases => (
            "The input has T on a line. Each of the T cases has K on a line, four wheels of 8 digits with \
             spaces between them, and K lines of a wheel and a direction.",
            "The answer is a line such as `#1 10` for each case: its number from 1, and its score.",
        ),
    }
}
