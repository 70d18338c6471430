//! Words in a level or a `pack.ron` that players will miss. They are no fault of the level's play,
//! so they are looked for only on request.

use std::collections::BTreeSet;

use crate::{
    level::{Form, LANGUAGES, Reading, keyed_step, looks, wrapping},
    sim::Puzzle,
    text::{
        Fault, Faults, Severity, Wording, counted,
        ron::{Node, Tree, suggest},
        wording,
    },
};

/// The fields of text that a translation can have.
const WORDS: [&str; 4] = ["title", "note", "hint", "intro"];

impl Reading {
    /// Warnings of a caption past the last move, a look or a language that the game lacks, and a
    /// translation that leaves something out. They are not among its [`faults`](Self::faults).
    pub fn dead_text(&self) -> &[Fault] {
        self.dead_text.get_or_init(|| self.find_dead_text())
    }

    /// Adds to a `pack.ron`'s dead text each name in its `order` that the folder `lacks`.
    pub(in crate::level) fn with_dead_names(mut self, lacks: impl Fn(&str) -> bool) -> Self {
        let mut found = self.find_dead_text();
        if let Ok(tree) = Tree::parse(self.text(), wrapping::unwrapped(self.text())) {
            let names = tree.root().field("order").into_iter().flat_map(Node::children);
            for (_, name) in names.filter(|(_, name)| name.text().is_some_and(&lacks)) {
                let message =
                    wording!("absent-name", "this folder has no level or chapter of this name");
                let help = wording!(
                    "write-whole-name",
                    "write the whole name, with an ending such as `.ron`, or remove it"
                );
                found.push(warning(name, message, help));
            }
        }
        found.sort_by_key(|fault| fault.span.start);
        self.dead_text = found.into();
        self
    }

    fn find_dead_text(&self) -> Vec<Fault> {
        let is_sound = self.form() != Form::Judge && self.worst() != Some(Severity::Unreadable);
        let tree = is_sound.then(|| Tree::parse(self.text(), wrapping::unwrapped(self.text())));
        let Some(Ok(tree)) = tree else { return Vec::new() };
        let (root, mut found) = (tree.root(), Faults::default());
        self.check_captions(root, &mut found);
        found.0.extend(root.field("look").and_then(unknown_look));
        for (key, words) in entries(root, "translations") {
            match key.text() {
                Some(tag) if LANGUAGES.contains(&tag) => check_whole(root, key, words, &mut found),
                Some(tag) => found.push(unknown_language(key, tag)),
                None => {}
            }
            self.check_captions(words, &mut found);
        }
        found.0.sort_by_key(|fault| fault.span.start);
        found.0
    }

    fn check_captions(&self, owner: Node, found: &mut Faults) {
        let steps = entries(owner, "steps").map(|(key, _)| (key, key.text().and_then(keyed_step)));
        let (sound, unsound): (Vec<_>, Vec<_>) = steps.partition(|(_, step)| step.is_some());
        for (key, _) in unsound {
            let message = wording!("no-such-step", "this names no step, so it is never shown");
            let help = wording!(
                "write-step",
                "write the sixth step of move 2 as \"2.6\"; both count from 1"
            );
            found.push(warning(key, message, help));
        }
        let steps = sound.into_iter().filter_map(|(key, step)| Some((key, step?.0)));
        for (key, made) in captions(owner).chain(steps) {
            let Some(level) = self.draft() else {
                let message = wording!("pack-captions", "a pack shows no captions");
                found.push(warning(
                    key,
                    message,
                    wording!("move-to-level", "move this to a level"),
                ));
                continue;
            };
            // With no moves to go by, a player may make any number.
            let last = level.moves.len();
            if last > 0 && made > last {
                let list = if level.board.is_sandbox() {
                    wording!("script", "script")
                } else {
                    wording!("solution", "solution")
                };
                let moves = counted(last, "move");
                let english = format!("this caption is past the last move: the {list} has {moves}");
                let message = wording!("late-caption", like english, list, last);
                let help = wording!(
                    "renumber-caption",
                    "give it a number from {first} to {last}, or remove it",
                    first = usize::from(key.text().is_some()),
                    last
                );
                found.push(warning(key, message, help));
            }
        }
    }
}

fn check_whole<'a>(original: Node<'a>, key: Node, words: Node<'a>, found: &mut Faults) {
    let has = |owner: Node, name| {
        owner.field(name).is_some_and(|node| node.text().is_some_and(|text| !text.is_empty()))
    };
    let fields = WORDS.into_iter().filter(|&name| has(original, name) && !has(words, name));
    let mut translated: Vec<_> = captions(words).map(|(_, made)| made).collect();
    translated.sort_unstable();
    let lacking = captions(original).filter(|(_, made)| translated.binary_search(made).is_err());
    let keys = |owner| entries(owner, "steps").filter_map(|(key, _)| key.text().map(str::to_owned));
    let translated_steps: BTreeSet<_> = keys(words).collect();
    let steps = keys(original).filter(|key| !translated_steps.contains(key));
    let captions = lacking.map(|(_, made)| made.to_string()).chain(steps);
    let mut missing = (fields.map(|name| Wording::verbatim(format!("`{name}`"))))
        .chain(captions.map(|made| wording!("caption", "caption {made}", made)));
    let listed = |first, next| wording!("listed", "{first}, {next}", first, next);
    if let Some(named) = missing.by_ref().take(6).reduce(listed) {
        let parts = match missing.count() {
            0 => named,
            count => wording!("and-more", "{named} and {count} more", named, count),
        };
        let message = wording!("half-translated", "this translation lacks {parts}", parts);
        let help = wording!("add-translation", "add it, or players will see two languages mixed");
        found.push(warning(key, message, help));
    }
}

fn unknown_look(look: Node) -> Option<Fault> {
    let name = look.text().filter(|name| !name.is_empty())?;
    let is_known = looks().iter().any(|known| known.eq_ignore_ascii_case(name));
    let message = wording!("no-such-look", "the game has no such look, so it shows none");
    (!is_known).then(|| warning(look, message, suggest(look, looks())))
}

fn unknown_language(key: Node, tag: &str) -> Fault {
    let tag = tag.to_lowercase();
    // `kr` is the country, and a longer tag such as `ko-KR` or `korean` begins with the short one.
    let meant = LANGUAGES.iter().find(|&&it| tag.starts_with(it) || (&*tag, it) == ("kr", "ko"));
    let help = match meant {
        Some(&meant) => wording!("write-language", "write \"{meant}\"", meant),
        None => {
            let (tags, joined) = (LANGUAGES.join("\", \""), LANGUAGES.join("\" and \""));
            wording!("languages", like format!("the game's languages are \"{joined}\""), tags)
        }
    };
    let message = wording!(
        "no-such-language",
        "the game has no such language, so these words are never shown"
    );
    warning(key, message, help)
}

fn entries<'a>(
    owner: Node<'a>,
    field: &str,
) -> impl Iterator<Item = (Node<'a>, Node<'a>)> + use<'a> {
    owner.field(field).into_iter().flat_map(Node::entries)
}

/// The key of each caption, and its number.
fn captions(owner: Node<'_>) -> impl Iterator<Item = (Node<'_>, usize)> {
    entries(owner, "captions").filter_map(|(key, _)| Some((key, key.number()?)))
}

fn warning(at: Node, message: impl Into<Wording>, help: impl Into<Wording>) -> Fault {
    Fault::worded(Severity::Warning, at.span(), message, help)
}
