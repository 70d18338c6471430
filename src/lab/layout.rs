//! Fitting prose and a program's output, whatever it is, to a terminal.

/// Characters in a line of the report.
const WIDTH: usize = 80;
/// Characters shown of each answer's lines, so that two answers and their marks fit in a line.
const PANE: usize = 24;
/// Lines shown of two answers.
const PAGE: usize = 24;
/// Lines shown from each end of a long output, and beyond the length of the right answer.
const FEW_LINES: usize = 6;

/// The lines of an output that a judge looks at: it ignores white space at their ends and its own.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// `text` with its lines broken between words.
pub fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        let first = lines.len();
        for word in line.split(' ') {
            match lines[first..].last_mut() {
                Some(last) if last.len() + word.len() < WIDTH => last.extend([" ", word]),
                _ => lines.push(word.into()),
            }
        }
    }
    lines.join("\n")
}

/// The start and the end of `output` under a heading, or `None` if it is blank.
pub fn excerpt(heading: &str, output: &str) -> Option<String> {
    let shown = |line| format!("    {}", String::from_iter(visible(line).take(2 * WIDTH)));
    let mut lines: Vec<_> = lines(output).filter(|line| !line.is_empty()).collect();
    if lines.len() > 2 * FEW_LINES + 1 {
        lines.splice(FEW_LINES..lines.len() - FEW_LINES, ["[…]"]);
    }
    let lines: Vec<_> = lines.into_iter().map(shown).collect();
    (!lines.is_empty()).then(|| format!("{heading}\n{}", lines.join("\n")))
}

/// Two answers in columns, and a third that marks with `^` where they differ.
pub fn side_by_side(expected: &str, given: &str) -> String {
    let expected: Vec<Vec<char>> = lines(expected).map(|line| visible(line).collect()).collect();
    let given: Vec<Vec<char>> = lines(given).map(|line| visible(line).collect()).collect();
    let shown = given.len().clamp(expected.len(), expected.len() + FEW_LINES);
    let first_wrong = (0..shown).find(|&index| expected.get(index) != given.get(index));
    let top = first_wrong.unwrap_or(0).saturating_sub(PAGE / 4).min(shown.saturating_sub(PAGE));
    let page = top..shown.min(top + PAGE);
    let rows: Vec<_> = page.clone().map(|at| row(expected.get(at), given.get(at))).collect();

    let first_mark = rows.iter().filter_map(|[.., marks]| marks.iter().position(|&c| c == '^'));
    let from = first_mark.min().filter(|&at| at >= PANE).map_or(0, |at| at - PANE / 2);
    let widest = rows.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let pane = widest.clamp("expected".len(), PANE);
    let line = |[left, right, marks]: [String; 3]| {
        format!("{left:pane$}   {right:pane$}   {marks}").trim_end().to_owned()
    };

    let crop = |cell: Vec<char>| cell.into_iter().skip(from).take(PANE).collect();
    let mut table = vec![line(["expected", "yours", "differences"].map(String::from))];
    table.extend(rows.into_iter().map(|row| line(row.map(crop))));
    if widest > PANE {
        table.push(format!("(columns {} to {} of {widest})", from + 1, widest.min(from + PANE)));
    }
    if shown > PAGE {
        table.push(format!("(lines {} to {})", page.start + 1, page.end));
    }
    if given.len() != expected.len() {
        table.push(format!("(lines: {} expected, {} in yours)", expected.len(), given.len()));
    }
    table.join("\n")
}

/// A line of each answer, and its marks.
fn row(expected: Option<&Vec<char>>, given: Option<&Vec<char>>) -> [Vec<char>; 3] {
    let [expected, given] = [expected, given].map(|line| line.cloned().unwrap_or_default());
    let mark = |at| if expected.get(at) == given.get(at) { '.' } else { '^' };
    let marks = (0..expected.len().max(given.len())).map(mark).collect();
    [expected, given, marks]
}

/// The characters of `line`, with a stand-in for each that is hidden or would upset a terminal.
fn visible(line: &str) -> impl Iterator<Item = char> {
    line.chars().map(|c| match c {
        '\t' => ' ',
        c if c.is_control() || c == '\u{feff}' => char::REPLACEMENT_CHARACTER,
        c => c,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn differing_cells_and_missing_lines_are_marked() {
        let table = "\
expected   yours      differences
x..        x.x        ..^
xx.        xx.        ...
xxx                   ^^^
(lines: 3 expected, 2 in yours)";
        assert_eq!(side_by_side("x..\nxx.\nxxx", "x.x \r\nxx.\r\n\r\n"), table);
    }

    #[test]
    fn wide_answers_are_shown_around_the_first_difference() {
        let table = side_by_side(&".".repeat(100), &format!("{}x", ".".repeat(99)));
        assert!(table.ends_with("............^\n(columns 88 to 100 of 100)"), "{table}");
        assert!(table.lines().all(|line| line.len() <= WIDTH));
    }

    #[test]
    fn tall_answers_are_shown_around_the_first_difference() {
        let table = side_by_side(&".\n".repeat(100), &format!("{}x", ".\n".repeat(99)));
        assert!(table.ends_with("x          ^\n(lines 77 to 100)"), "{table}");
    }

    #[test]
    fn escape_codes_do_not_reach_the_terminal() {
        assert!(!side_by_side("1", "\x1b[2J1").contains('\x1b'));
        assert_eq!(excerpt("Said:", "\x1b[2J").as_deref(), Some("Said:\n    \u{fffd}[2J"));
    }
}
