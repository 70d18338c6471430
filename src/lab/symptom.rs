//! What is wrong with a failed run, where that is not its logic.

use super::{Problem, RunEnd, RunError, TestedInput, inputs, judge::Judge, layout::lines};

/// What the usual languages write to standard error, and what it means.
const SIGNS: [(Symptom, &[&str]); 3] = [
    (
        Symptom::OpensAFile,
        &["FileNotFound", "NoSuchFileException", "ENOENT", "No such file or directory"],
    ),
    (
        Symptom::Overflows,
        &[
            "RecursionError",
            "StackOverflow",
            "Maximum call stack size",
            "stack overflow",
            "stack-overflow",
            "stack level too deep",
        ],
    ),
    (
        Symptom::Misreads,
        &[
            "invalid literal for int",
            "values to unpack",
            "EOFError",
            "NumberFormatException",
            "InputMismatchException",
            "Scanner.throwFor",
            "Scanner.nextLine",
            "StringTokenizer",
            "ParseIntError",
            "what():  stoi",
        ],
    ),
];
/// How many inputs a program must crash on to be said to crash on any.
const CRASHES: usize = 12;

/// A kind of failure that no move is to blame for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It looked for its input in a file that is not there.
    OpensAFile,
    /// It stopped with an error of another kind before it read anything.
    StopsEarly,
    /// It read nothing, and did not say why.
    NeverReads,
    /// It crashed in parsing the input.
    Misreads,
    /// Its calls nested too deep.
    Overflows,
    /// It crashed on every input that it was given.
    AlwaysCrashes,
    /// It crashed on a large input, and passed all the small ones.
    CrashesWhenLarge,
    /// It printed the right answer, and then crashed.
    CrashesAfterAnswering,
    /// It printed nothing.
    Silent,
    /// It printed the right answer with other spaces or line breaks.
    Spacing,
    /// It printed the right answer among other text.
    Chatter,
    /// What it printed has not the form of an answer.
    Shapeless,
    /// It needs several cases in one input to go wrong.
    CarriesOver,
}

impl Symptom {
    /// What one run shows.
    pub(super) fn of(trial: &TestedInput) -> Option<Self> {
        let (run, answer) = (&trial.run, trial.input.answer());
        let errors = match &run.ending {
            RunEnd::Crashed(_, errors) => errors.trim(),
            _ => "",
        };
        let signs = SIGNS.iter().filter(|(_, signs)| signs.iter().any(|s| errors.contains(s)));
        let sign = signs.map(|&(symptom, _)| symptom).next();
        let symptom = match run.ending {
            _ if !run.read_input && sign == Some(Self::OpensAFile) => Self::OpensAFile,
            _ if !run.read_input && !errors.is_empty() => Self::StopsEarly,
            _ if !run.read_input => Self::NeverReads,
            RunEnd::Crashed(..) => match sign {
                Some(symptom @ (Self::Overflows | Self::Misreads)) => symptom,
                _ if lines(&run.output).eq(lines(&answer)) => Self::CrashesAfterAnswering,
                _ if trial.input.cases.len() > 1 => Self::CarriesOver,
                _ if trial.input.is_large() => Self::CrashesWhenLarge,
                _ => return None,
            },
            RunEnd::Finished if trial.input.cases.len() > 1 => Self::CarriesOver,
            RunEnd::Finished => return of_output(trial.input.problem, &run.output, &answer),
            RunEnd::TimedOut(_) | RunEnd::Flooded => return None,
        };
        Some(symptom)
    }

    /// What `failed` shows, with a few more runs if it is a crash and nothing has `passed` yet.
    pub(super) fn find(
        judge: &mut Judge,
        failed: &TestedInput,
        passed: usize,
    ) -> Result<Option<Self>, RunError> {
        let crashed = |trial: &TestedInput| matches!(trial.run.ending, RunEnd::Crashed(..));
        let symptom = Self::of(failed);
        if symptom.is_some() || passed > 0 || !crashed(failed) {
            return Ok(symptom);
        }
        for input in inputs(judge.problem, 2 * CRASHES, 0).take(CRASHES) {
            if !crashed(&judge.try_input(input, judge.patience())?) {
                return Ok(None);
            }
        }
        Ok(Some(Self::AlwaysCrashes))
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
