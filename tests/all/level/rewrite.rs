//! Rewriting a file changes what differs, and keeps the author's comments and layout.

use fastrand::Rng;
use lodestone::{
    level::{self, Level},
    sim::{Board, Move, cave::Height},
};
use proptest::prelude::*;

use super::{arbitrary, clean, file};
use crate::common::{gears, seeded};

/// The written level, split after each bracket, comma and colon that is not inside text.
fn pieces(ron: &str) -> Vec<&str> {
    let (mut in_text, mut escaped) = (false, false);
    let mut ends = Vec::new();
    for (at, c) in ron.char_indices() {
        in_text ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        if !in_text && "()[]{},:".contains(c) {
            ends.extend([at, at + 1]);
        }
    }
    let starts = [0].into_iter().chain(ends.clone());
    starts.zip(ends).map(|(start, end)| &ron[start..end]).filter(|p| !p.is_empty()).collect()
}

/// The level as some author might have written it, and how many numbered comments that has.
fn restyled(level: &Level, rng: &mut Rng) -> (String, usize) {
    let mut ron = level::to_ron(level);
    if let Board::Gears(gears) = &level.board
        && gears.cranks().count() == gears.wheel_count()
    {
        let all: Vec<_> = (1..=gears.wheel_count()).collect();
        let spelt_out = format!("Gears(cranks: {all:?},");
        ron = if rng.bool() { ron.replacen("Gears(", &spelt_out, 1) } else { ron };
    }
    if level.note.is_empty() {
        let spelt_out = ["", "note: None,", "note: \"\","][rng.usize(..3)];
        ron = ron.replacen("Level(", &format!("Level({spelt_out}"), 1);
    }

    let (one_line, bare_ends, chatty) = (rng.bool(), rng.bool(), rng.u8(..3));
    let pieces = pieces(&ron);
    let (mut text, mut comments) = (String::new(), 0);
    for (index, &piece) in pieces.iter().enumerate() {
        let mut following = pieces[index + 1..].iter().map(|next| next.trim());
        let is_last =
            following.find(|next| !next.is_empty()).is_some_and(|next| ")]}".contains(next));
        let is_value = index > 0 && pieces[index - 1] == ":" && pieces[index + 1] == ",";
        match piece {
            "," if is_last && bare_ends => {}
            _ if is_value && !piece.contains("None") && rng.bool() => {
                text += &format!(" Some({piece})")
            }
            _ if one_line => text += piece.trim_start_matches(['\n', ' ']),
            _ => text += piece,
        }
        if rng.u8(..12) < chatty {
            let next_is_a_line = pieces.get(index + 1).is_some_and(|next| next.starts_with('\n'));
            text += &match (rng.bool(), next_is_a_line && !one_line) {
                (true, _) => format!(" /* <{comments}> \"), */"),
                (_, true) => format!(" // <{comments}> ],"),
                _ => format!(" // <{comments}> ],\n"),
            };
            comments += 1;
        }
    }
    (text.replace('\n', ["\n", "\r\n", "\r"][rng.usize(..3)]), comments)
}

/// `level`, with some of the parts of `other`.
fn blend(mut level: Level, other: Level, rng: &mut Rng) -> Level {
    if rng.bool() {
        (level.board, level.moves) = (other.board, other.moves);
    } else if rng.bool() {
        level.moves.truncate(rng.usize(..3));
    }
    if rng.bool() {
        (level.title, level.note, level.author) = (other.title, other.note, other.author);
    }
    if rng.bool() {
        level.hint = other.hint;
    }
    if rng.bool() {
        (level.captions, level.translations) = (other.captions, other.translations);
    }
    level
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_change_to_any_layout_reads_back_with_every_comment(
        old in arbitrary::level(),
        other in arbitrary::level(),
        seed: u64,
    ) {
        let mut rng = Rng::with_seed(seed);
        let (text, comments) = restyled(&old, &mut rng);
        let reading = level::read("old", &text);
        prop_assert_eq!(reading.draft(), Some(&old), "{}\n{}", text, reading);
        prop_assert_eq!(&reading.rewrite(&old), &text);

        let new = blend(old, other, &mut rng);
        let rewritten = reading.rewrite(&new);
        let back = level::read("new", &rewritten);
        prop_assert!(back.draft() == Some(&new), "{}\n=>\n{}\n{}", text, rewritten, back);
        for comment in 0..comments {
            let kept = rewritten.matches(&format!("<{comment}>")).count();
            prop_assert_eq!(kept, 1, "{}\n=>\n{}", text, rewritten);
        }
        if text.contains("\r\n") {
            prop_assert_eq!(rewritten.matches('\n').count(), rewritten.matches("\r\n").count());
        }
    }
}

#[test]
fn a_solution_goes_on_a_line_of_its_own_after_the_goal() {
    let before = file("Cave(\n\t\trows: [\"*\"],\n\t\tgoal: Shatter // break it\n\t)");
    let solved = clean(&before).with_moves(vec![Move::Cave(Height::new(1))]);
    assert_eq!(
        level::read("a", &before).rewrite(&solved),
        file("Cave(\n\t\trows: [\"*\"],\n\t\tgoal: Shatter, // break it\n\t\tmoves: [1],\n\t)")
    );
}

#[test]
fn a_comment_stays_beside_its_row_when_another_row_goes() {
    let cave = |top: &str| file(&format!("Cave(rows: [\n{top}  \"x.\", // stalk\n  \"xx\",\n])"));
    assert_eq!(level::read("a", &cave("  \"*.\",\n")).rewrite(&clean(cave(""))), cave(""));
}

#[test]
fn a_list_of_every_crank_goes_when_a_cranked_wheel_is_added() {
    let reading = level::read("a", &file(r#"Gears(wheels: ["NNNNNNNN"], cranks: [1])"#));
    let longer = Level::new("A", Board::Gears(gears("NNNNNNNN SSSSSSSS")));
    assert_eq!(clean(reading.rewrite(&longer)), longer);
}

#[test]
fn text_in_another_form_is_rewritten_as_fresh_ron() {
    let reading = level::read("a", "1 1\nx\n0");
    let level = reading.level().unwrap();
    assert_eq!(reading.rewrite(level), level::to_ron(level));
}
