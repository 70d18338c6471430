//! Clean judge text, read as a submission would read it.

use super::{Position, cave::Cave, gears::Gears};

pub enum Input {
    Cave(Cave, Vec<usize>),
    /// The last part says that the answer is the four-wheel score.
    Gears(Gears, Vec<(usize, bool)>, bool),
}

pub fn read(text: &str) -> Input {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let number = |word: &&str| word.parse::<usize>().expect("judge text is clean");
    if text.contains(['.', 'x']) {
        let (rows, rest) = words[2..].split_at(number(&words[0]));
        return Input::Cave(Cave::new(rows), rest[1..].iter().map(number).collect());
    }
    let scored = words[0].len() == 8;
    let (wheels, rest) =
        if scored { words.split_at(4) } else { words[1..].split_at(number(&words[0])) };
    let turns = rest[1..].chunks(2).map(|turn| (number(&turn[0]), turn[1] == "1"));
    Input::Gears(Gears::new(wheels), turns.collect(), scored)
}

/// What a correct submission prints, without the final line break.
pub fn answer(text: &str) -> String {
    match read(text) {
        Input::Cave(cave, heights) => after(cave, &heights).rows().join("\n"),
        Input::Gears(gears, turns, true) => after(gears, &turns).score().to_string(),
        Input::Gears(gears, turns, false) => after(gears, &turns).count().to_string(),
    }
}

pub fn after<P: Position>(mut position: P, moves: &[P::Move]) -> P {
    moves.iter().for_each(|&mv| position.play(mv));
    position
}
