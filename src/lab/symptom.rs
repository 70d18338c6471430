//! What is wrong with a failed run, where that is not its logic.

use super::{Problem, RunEnd, TestedInput, layout::lines};

// What the usual languages write to standard error.
const NO_FILE: &[&str] = &["FileNotFound", "NoSuchFileException", "ENOENT"];
const NO_STACK: &[&str] = &[
    "RecursionError",
    "StackOverflow",
    "call stack size",
    "stack overflow",
    "stack-overflow",
    "stack level",
];
const NO_MEMORY: &[&str] = &["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];
const NO_INPUT: &[&str] = &["EOFError", "Scanner.throwFor", "No line found", "Tokenizer.nextToken"];
const NO_NUMBER: &[&str] = &["invalid literal for int", "NumberFormatException"];

/// A kind of failure that no move is to blame for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It looked for a file that is not there, and read nothing.
    OpensAFile,
    /// It crashed in another way before it read anything.
    DoesNotStart,
    /// It read nothing, and yet printed something and finished.
    AnswersUnasked,
    /// It read nothing.
    NeverReads,
    /// It wanted more input than there is, or could not parse a line of it.
    Misreads,
    /// Its calls nested too deep.
    Overflows,
    /// It ran out of memory.
    OutOfMemory,
    /// It crashed on a large input, and passed all the small ones.
    CrashesWhenLarge,
    /// It printed the right answer, and then wanted more input.
    ReadsPastTheEnd,
    /// It printed the right answer, and then crashed in another way.
    CrashesAfterAnswering,
    /// It printed nothing.
    Silent,
    /// It printed the right answer with other spaces or line breaks.
    Spacing,
    /// It printed the right answer among other text.
    Chatter,
    /// What it printed has not the form of an answer.
    Shapeless,
    /// It gives the same wrong answer when it is handed the right last board, and no moves.
    WrongAtRest,
    /// It needs several cases in one input to go wrong.
    CarriesOver,
}

impl Symptom {
    /// What one run shows.
    pub(super) fn of(trial: &TestedInput) -> Option<Self> {
        let (run, input, answer) = (&trial.run, &trial.input, trial.input.answer());
        let RunEnd::Crashed(_, errors) = &run.ending else {
            let has_finished = run.ending == RunEnd::Finished;
            return match run.read_input {
                false if has_finished && !run.output.trim().is_empty() => {
                    Some(Self::AnswersUnasked)
                }
                false => Some(Self::NeverReads),
                true if !has_finished => None,
                true if input.cases.len() > 1 => Some(Self::CarriesOver),
                true => of_output(input.problem, &run.output, &answer),
            };
        };
        let says = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
        // A program may well parse text of its own, so the error must quote the input.
        let is_quoted = |line| {
            ["'%'", "'%\\n'", "\"%\""].iter().any(|q| errors.contains(&q.replace('%', line)))
        };
        let has_answered = lines(&run.output).eq(lines(&answer));
        let signs = [
            (!run.read_input && says(NO_FILE), Self::OpensAFile),
            (!run.read_input, Self::DoesNotStart),
            (has_answered && says(NO_INPUT), Self::ReadsPastTheEnd),
            (has_answered, Self::CrashesAfterAnswering),
            (says(NO_MEMORY), Self::OutOfMemory),
            (says(NO_STACK), Self::Overflows),
            (
                says(NO_INPUT) || says(NO_NUMBER) && input.text().lines().any(is_quoted),
                Self::Misreads,
            ),
            (input.cases.len() > 1, Self::CarriesOver),
            (input.is_large(), Self::CrashesWhenLarge),
        ];
        signs.into_iter().find_map(|(shows, symptom)| shows.then_some(symptom))
    }
}

/// How `output` fails to be an answer at all, if it does.
fn of_output(problem: Problem, output: &str, answer: &str) -> Option<Symptom> {
    let packed = |text: &str| text.split_whitespace().collect::<String>();
    if has_the_form(problem, output, answer) {
        None
    } else if packed(output).is_empty() {
        Some(Symptom::Silent)
    } else if packed(output) == packed(answer) {
        Some(Symptom::Spacing)
    } else if holds(output, answer) {
        Some(Symptom::Chatter)
    } else {
        Some(Symptom::Shapeless)
    }
}

/// Whether `output` differs from the `answer` to one case only in its tiles or its number.
fn has_the_form(problem: Problem, output: &str, answer: &str) -> bool {
    let is_like = |(given, right): (&str, &str)| {
        if problem.is_about_caves() {
            return given.len() == right.len() && given.chars().all(|c| matches!(c, '.' | 'x'));
        }
        let label = right.trim_end_matches(|c: char| c.is_ascii_digit());
        given.strip_prefix(label).is_some_and(|number| number.parse::<i64>().is_ok())
    };
    lines(output).count() == lines(answer).count() && lines(output).zip(lines(answer)).all(is_like)
}

/// Whether the lines of `answer` come in order in `output`, each alone or after a prompt or label.
fn holds(output: &str, answer: &str) -> bool {
    let ends_a_label = |before: &str| before.trim_end().ends_with([':', '=', '>', '?']);
    let mut given = lines(output);
    lines(answer).all(|right| {
        given.any(|line| line.strip_suffix(right).is_some_and(|s| s.is_empty() || ends_a_label(s)))
    })
}
