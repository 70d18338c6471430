//! An author's markup: CommonMark in an intro, and code between backticks in a caption.

use std::{borrow::Cow, ops::Range};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// The slides of an intro. Outside a block of code, a line of `---` starts the next.
pub fn intro_slides(intro: &str) -> Vec<String> {
    let text = unindented(intro);
    let is_code = |(event, _): &(Event, _)| matches!(event, Event::Start(Tag::CodeBlock(_)));
    let code: Vec<Range<usize>> =
        Parser::new(&text).into_offset_iter().filter(is_code).map(|(_, range)| range).collect();
    let (mut slides, mut start, mut at) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        let block = code.get(code.partition_point(|block| block.end <= at));
        if line.trim_end() == "---" && block.is_none_or(|block| !block.contains(&at)) {
            slides.push(&text[start..at]);
            start = at + line.len();
        }
        at += line.len();
    }
    slides.push(&text[start..]);
    slides.into_iter().filter(|slide| !slide.trim().is_empty()).map(str::to_owned).collect()
}

/// A text that is indented to suit its file would otherwise be one block of code.
pub fn unindented(text: &str) -> Cow<'_, str> {
    let indent = |line: &str| line.chars().take_while(|it| it.is_whitespace()).count();
    let (first, rest) = text.split_at(text.find('\n').map_or(text.len(), |end| end + 1));
    let lines = rest.lines().filter(|line| !line.trim().is_empty());
    // Under words on the line of the opening quote, a small indent may belong to a list.
    let is_the_files = |&common: &usize| common >= if first.trim().is_empty() { 1 } else { 4 };
    let Some(common) = lines.map(indent).min().filter(is_the_files) else { return text.into() };
    let rest =
        rest.lines().map(|line| line.char_indices().nth(common).map_or("", |(at, _)| &line[at..]));
    let all = first.lines().filter(|line| !line.is_empty()).chain(rest);
    all.collect::<Vec<_>>().join("\n").into()
}

/// What a slide says. Raw HTML is text, and of a link or a picture only its words are left.
pub fn slide_events(slide: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new(slide).filter_map(|event| match event {
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) => None,
        Event::End(TagEnd::Link | TagEnd::Image) => None,
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::CodeBlock(_)) => {
            Some(Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)))
        }
        other => Some(other),
    })
}

/// The runs of a caption, each with whether it is code. A backtick with no partner on its line is text.
pub fn caption_runs(caption: &str) -> Vec<(&str, bool)> {
    let mut runs = Vec::new();
    for mut rest in caption.split_inclusive('\n') {
        while let Some((before, after)) = rest.split_once('`')
            && let Some((code, after)) = after.split_once('`')
        {
            runs.extend([(before, false), (code, true)]);
            rest = after;
        }
        runs.push((rest, false));
    }
    runs.retain(|(text, _)| !text.is_empty());
    runs
}
