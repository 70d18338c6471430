//! A counterexample in words.

mod layout;

use std::fmt;

use super::{Counterexample, Ending, Shrunk, Suspect};
use crate::{
    level::Level,
    sim::{
        Board, Move, Puzzle,
        cave::Side,
        gears::{Direction, Turn},
    },
};

impl fmt::Display for Counterexample {
    /// Paragraphs, each of which ends with a blank line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prose = |text: &str| layout::wrapped(text);
        let mut paragraphs = vec![prose(&self.headline()), self.trial.text()];
        paragraphs.extend(self.evidence());
        paragraphs.extend(self.comment().as_deref().map(prose));
        paragraphs.extend(self.suspect.map(|suspect| prose(&accusation(suspect))));
        paragraphs.iter().try_for_each(|paragraph| writeln!(f, "{}\n", paragraph.trim_end()))
    }
}

impl Counterexample {
    fn headline(&self) -> String {
        let run = &self.trial.run;
        let fault = match &run.ending {
            Ending::Finished if run.read_input => "gives a wrong answer to".into(),
            Ending::Finished => "never read".into(),
            Ending::Crashed(status, _) => format!("crashed ({status}) on"),
            Ending::TimedOut(limit) => format!("timed out after {} s on", limit.as_secs_f64()),
            Ending::Flooded => "printed endless output on".into(),
        };
        format!("Your program {fault} this input:")
    }

    /// What the program printed, beside what it should have.
    fn evidence(&self) -> Vec<String> {
        let (run, expected) = (&self.trial.run, self.trial.input.end().answer());
        let said = match &run.ending {
            Ending::Finished => return vec![layout::side_by_side(&expected, &run.output)],
            Ending::Crashed(_, errors) => layout::excerpt("Its standard error:", errors),
            Ending::TimedOut(_) | Ending::Flooded => layout::excerpt("Its output:", &run.output),
        };
        [format!("The right answer is:\n{expected}")].into_iter().chain(said).collect()
    }

    /// What else is known of where it goes wrong.
    fn comment(&self) -> Option<String> {
        let run = &self.trial.run;
        let comment = match self.shrunk {
            _ if !run.read_input && run.ending == Ending::Finished => {
                "The input comes on standard input, and not in a file."
            }
            _ if !run.read_input => "It never read its input.",
            Shrunk::Fully => return departure(&self.trial.input),
            Shrunk::UntilMerelySlow => {
                "It seems slow rather than stuck, so the input was not shrunk all the way."
            }
            Shrunk::UntilInterrupted => {
                "Shrinking was interrupted, so a smaller input may fail too."
            }
        };
        Some(comment.into())
    }
}

/// Names the last move, since a program is right on every shorter part of a fully shrunk input.
fn departure(input: &Level) -> Option<String> {
    let (&last, earlier) = input.moves.split_last()?;
    let what = match (input.clone().with_moves(earlier.to_vec()).end(), last) {
        (Board::Cave(cave), Move::Cave(height)) => {
            let side = if cave.side() == Side::Left { "left" } else { "right" };
            format!("a throw from the {side} at height {height}")
        }
        (_, Move::Gears(Turn { wheel, direction })) => {
            let way = if direction == Direction::Cw { "clockwise" } else { "counter-clockwise" };
            format!("wheel {wheel} turned {way}")
        }
        _ => return None,
    };
    Some(format!("It first goes wrong at move {}: {what}.", input.moves.len()))
}

fn accusation(Suspect { mistake, matched, tried }: Suspect) -> String {
    let share = if matched == tried { "all".into() } else { format!("{matched} of") };
    let (id, advice) = (mistake.id(), mistake.advice());
    format!(
        "Likely mistake: {id}\n{advice}\n\
         (Your answers match that mistake here, and on {share} {tried} further inputs.)"
    )
}
