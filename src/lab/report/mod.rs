//! A counterexample in words.

mod advice;

use std::fmt;

use super::{
    Counterexample, Mistake, RunEnd, Shrunk, Suspect, Symptom,
    layout::{self, excerpt},
};
use crate::{
    level::Level,
    sim::{
        Board, Move,
        cave::Side,
        gears::{Direction, Turn},
    },
};

impl fmt::Display for Counterexample {
    /// Paragraphs, each of which ends with a blank line; or only the error, if it did not start.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(Symptom::DoesNotStart), RunEnd::Crashed(status, errors)) =
            (self.symptom, &self.trial.run.ending)
        {
            writeln!(f, "Your program stopped before it read any input ({status}).")?;
            let said = excerpt("Its standard error:", errors);
            return said.map_or(Ok(()), |said| writeln!(f, "\n{said}"));
        }
        let input = &self.trial.input;
        let shown = match input.is_large() {
            true => format!("(too large to show; {})", input.size()),
            false => input.text(),
        };
        let advice = self.symptom.and_then(|symptom| advice::advice(symptom, input));
        let prose = [advice, self.comment(), self.suspect.map(accusation)].into_iter().flatten();
        let mut paragraphs = vec![layout::wrapped(&self.headline()), shown];
        paragraphs.extend(self.evidence());
        paragraphs.extend(prose.map(|text| layout::wrapped(&text)));
        paragraphs.iter().try_for_each(|paragraph| writeln!(f, "{}\n", paragraph.trim_end()))
    }
}

impl Counterexample {
    fn headline(&self) -> String {
        let fault = match (&self.trial.run.ending, self.symptom) {
            (RunEnd::TimedOut(limit), _) => format!("timed out after {} s on", limit.as_secs_f64()),
            (RunEnd::Flooded, _) => "printed endless output on".into(),
            _ if !self.trial.run.read_input => "never read".into(),
            (_, Some(Symptom::Misreads)) => "crashed while reading".into(),
            (RunEnd::Crashed(status, _), _) => format!("crashed ({status}) on"),
            (_, Some(Symptom::Silent)) => "printed nothing for".into(),
            (_, Some(Symptom::Chatter)) => "printed more than the answer to".into(),
            (_, Some(Symptom::Spacing | Symptom::Shapeless)) => {
                "answers in the wrong form on".into()
            }
            (RunEnd::Finished, _) => "gives a wrong answer to".into(),
        };
        format!("Your program {fault} this input:")
    }

    /// What the program printed, and what it should have.
    fn evidence(&self) -> Vec<String> {
        let (run, input) = (&self.trial.run, &self.trial.input);
        let is_answer = !matches!(self.symptom, Some(Symptom::Chatter | Symptom::Silent));
        let said = match &run.ending {
            RunEnd::Finished if is_answer && run.read_input => {
                return vec![layout::side_by_side(&input.answer(), &run.output)];
            }
            RunEnd::Crashed(_, errors) => excerpt("Its standard error:", errors),
            _ => excerpt("Its output:", &run.output),
        };
        let right = (run.read_input && !input.is_large())
            .then(|| format!("The right answer is:\n{}", input.answer()));
        right.into_iter().chain(said).collect()
    }

    /// What shrinking has shown.
    fn comment(&self) -> Option<String> {
        let comment = match self.shrunk {
            Shrunk::Fully => return self.departure(),
            Shrunk::UntilMerelySlow => {
                "It seems slow rather than stuck, so the input was not shrunk all the way."
            }
            Shrunk::UntilOutOfTime => "Shrinking ran out of time, so a smaller input may fail too.",
            Shrunk::UntilInterrupted => {
                "Shrinking was interrupted, so a smaller input may fail too."
            }
        };
        Some(comment.into())
    }

    /// Names the last move, since a program is right on every shorter part of a fully shrunk input.
    fn departure(&self) -> Option<String> {
        let case = self.trial.input.only_case().filter(|_| self.is_right_at_rest)?;
        Some(format!(
            "Its answer first goes wrong at move {}: {}.",
            case.moves.len(),
            last_move(case)?
        ))
    }
}

fn last_move(case: &Level) -> Option<String> {
    let (&last, earlier) = case.moves.split_last()?;
    match (case.clone().with_moves(earlier.to_vec()).end(), last) {
        (Board::Cave(cave), Move::Cave(height)) => {
            let side = if cave.side() == Side::Left { "left" } else { "right" };
            Some(format!("a throw from the {side} at height {height}"))
        }
        (_, Move::Gears(Turn { wheel, direction })) => {
            let way = if direction == Direction::Cw { "clockwise" } else { "counter-clockwise" };
            Some(format!("wheel {wheel} turned {way}"))
        }
        _ => None,
    }
}

fn accusation(Suspect { mistake, matched, tried }: Suspect) -> String {
    let evidence = match mistake {
        Mistake::RowsForColumns => format!(
            "It is right on this cave and {} others once air pads them to squares.",
            tried - 1
        ),
        _ if matched == tried => {
            format!("Your answers match that mistake here, and on all {tried} further inputs.")
        }
        _ => format!(
            "Your answers match that mistake here, and on {matched} of {tried} further inputs."
        ),
    };
    format!("Likely mistake: {}\n{}\n({evidence})", mistake.id(), mistake.advice())
}
