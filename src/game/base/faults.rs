//! A level's faults in the game's language. Their English comes with them.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Language;
use crate::{
    level::{Fault, Reading, Severity},
    text::{Wording, printable},
};

/// In the order of [`Language::ALL`].
static FAULTS: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(Language::faults));

impl Language {
    fn translator(self) -> impl Fn(&str, &[(&str, String)]) -> Option<String> {
        move |id, arguments| {
            let bundle = &FAULTS[self as usize];
            let pattern = bundle.get_message(id)?.value()?;
            let arguments: FluentArgs =
                arguments.iter().map(|(name, value)| (*name, value.as_str())).collect();
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
        }
    }

    /// Something that the core says, in this language.
    pub(crate) fn word(self, wording: impl Into<Wording>) -> String {
        wording.into().translated(&self.translator())
    }

    /// With its message and help in this language.
    pub fn fault(self, fault: &Fault) -> Fault {
        fault.translated(&self.translator())
    }

    /// All the faults of `reading`, laid out as the command line prints them.
    pub fn report(self, reading: &Reading) -> String {
        self.report_of(reading, reading.faults())
    }

    /// The same for any faults in its text.
    pub fn report_of<'a>(
        self,
        reading: &Reading,
        faults: impl IntoIterator<Item = &'a Fault>,
    ) -> String {
        let rendered = |fault| {
            self.fault(fault).render_tagged(reading.name(), reading.text(), &self.translator())
        };
        faults.into_iter().map(rendered).collect::<Vec<_>>().join("\n\n")
    }

    /// A report of an error in `reading` that has no place in its text.
    pub(crate) fn refusal(self, reading: &Reading, why: impl Into<Wording>) -> String {
        let (name, tag) = (printable(reading.name()), self.word(Severity::Unreadable.tag()));
        format!("{name}: {tag}: {}", self.word(why))
    }
}

/// Whether a report in either language has a fault that is tagged as one of `severity` is.
pub fn is_reported(severity: Severity, report: &str) -> bool {
    let tags = Language::ALL.map(|language| language.word(severity.tag()));
    tags.iter().any(|tag| report.contains(&format!(": {tag}: ")))
}
