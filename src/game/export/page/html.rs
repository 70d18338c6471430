//! What the page's template is given. It escapes all but the intros and the pictures, which are
//! made safe here.

use std::{
    fs::File,
    io::{self, Write},
};

use minijinja::{Environment, context, value::Serde};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use serde::Serialize;

use crate::game::prelude::*;

/// The pack, a chapter or a level.
#[derive(Default, Serialize)]
pub struct Part {
    pub id: String,
    pub title: String,
    pub note: String,
    pub author: String,
    /// How many chapters it is within.
    pub depth: usize,
    pub is_chapter: bool,
    /// The page is of this, and has its title.
    pub is_whole: bool,
    /// A level's share code.
    pub code: String,
    pub slides: Vec<PageSlide>,
}

#[derive(Default, Serialize)]
pub struct PageSlide {
    pub id: String,
    /// As HTML. A slide of an intro has nothing else.
    pub intro: String,
    pub label: String,
    /// It leads up to the step with its label.
    pub is_round: bool,
    pub heading: String,
    pub result: String,
    pub task: String,
    /// Paragraphs, in which code is marked.
    pub caption: Vec<Vec<Run>>,
    /// Lines, of which the one that is being carried out is marked.
    pub pseudocode: Vec<Run>,
    pub pictures: Vec<Picture>,
    /// On a worksheet, the numbers of the boxes for an answer.
    pub boxes: Option<Vec<usize>>,
}

#[derive(Serialize)]
pub struct Run {
    pub text: String,
    pub marked: bool,
}

#[derive(Default, Serialize)]
pub struct Picture {
    /// In base64.
    pub png: String,
    pub width: u32,
    pub height: u32,
    pub alt: String,
    /// Of the run that it shows, if there are two.
    pub name: String,
    pub summary: String,
}

/// Its headings come under those of the page and the level.
pub fn intro_html(slide: &str) -> String {
    let lower = |level| HeadingLevel::try_from(level as usize + 2).unwrap_or(HeadingLevel::H6);
    let events = slide_events(slide).map(|event| match event {
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: lower(level), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lower(level))),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The first of `parts` is the whole.
pub fn write(mut file: File, parts: &[Part], theme: &Theme, words: &Words) -> io::Result<()> {
    let colours = &theme.colours;
    let colours = [
        ("ground", colours.panel),
        ("card", colours.card),
        ("button", colours.button),
        ("outline", colours.outline),
        ("text", colours.text),
        ("dim", colours.dim),
        ("accent", colours.accent),
        ("on-accent", colours.on_accent),
        ("danger", colours.danger),
    ];
    let say = context! {
        contents => say!(words, "page-contents"),
        back => say!(words, "back"),
        next => say!(words, "next"),
        all => say!(words, "page-all"),
        intro => say!(words, "page-intro"),
        link => say!(words, "page-link"),
        code => say!(words, "page-code"),
        copy => say!(words, "copy"),
        copied => say!(words, "page-copied"),
        pseudocode => say!(words, "pseudocode"),
    };
    let values = context! {
        parts => Serde(parts),
        colours => Serde(colours.map(|(name, paint)| (name, paint.0.to_hex()))),
        is_dark => theme.dark,
        language => words.tag(),
        style => include_str!("../../../../assets/page/page.css"),
        script => include_str!("../../../../assets/page/page.js"),
        say => say,
    };
    // The ending of its name turns escaping on.
    let (name, template) = ("page.html", include_str!("../../../../assets/page/page.html"));
    let html = Environment::new().render_named_str(name, template, values);
    file.write_all(html.map_err(io::Error::other)?.as_bytes())
}
