//! `lodestone convert`.

use super::{CARRIED, stalk};
use crate::common::command::piped;

#[test]
fn judge_text_goes_through_ron_and_a_code_and_comes_back() {
    let judge = "2 2\nx.\nxx\n1\n1\n";
    let ron = piped(judge, &["convert", "-", "--to", "ron"]).out;
    assert!(ron.contains("gravity: OnePerThrow"), "{ron}");
    let code = piped(&ron, &["convert", "-", "--to", "code"]).out;
    assert_eq!(piped("", &["convert", code.trim(), "--to", "judge"]).result(), (0, judge));
}

#[test]
fn what_would_change_the_answer_is_refused() {
    piped(&stalk(""), &["convert", "-", "--to", "judge"]).assert_refused("no gems or iron");
}

#[test]
fn what_is_only_left_out_is_warned_of() {
    let ran = piped(CARRIED, &["convert", "-", "--to", "judge"]);
    assert_eq!(ran.result(), (0, "2\n00100000\n00000001\n0\n"));
    assert!(ran.err.contains("no goal") && ran.err.contains("`cranks`"), "{ran:?}");
}
