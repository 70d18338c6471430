//! A level's faults in the game's language. Their English comes with them.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Language;
use crate::{
    level::{Fault, Reading, Severity},
    text::{Wording, printable},
};

/// In the order of [`Language::ALL`].
static FAULTS: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(Language::faults));

/// Faults as the command line prints them, each with its severity. One that has a place is a line
/// that says what is wrong, then a quotation of the text, and last a line of help.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaultReport(pub Vec<(Severity, String)>);

impl FaultReport {
    pub fn error(message: String) -> Self {
        Self(vec![(Severity::Unreadable, message)])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|(severity, _)| severity.is_error())
    }
}

impl fmt::Display for FaultReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|(_, text)| &**text)).join("\n\n"))
    }
}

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

    /// All the faults of `reading`.
    pub fn report(self, reading: &Reading) -> FaultReport {
        self.report_of(reading, reading.faults())
    }

    /// The same for any faults in its text.
    pub fn report_of<'a>(
        self,
        reading: &Reading,
        faults: impl IntoIterator<Item = &'a Fault>,
    ) -> FaultReport {
        let (name, text, translator) = (reading.name(), reading.text(), self.translator());
        let rendered = |fault: &Fault| {
            (fault.severity, self.fault(fault).render_tagged(name, text, &translator))
        };
        FaultReport(faults.into_iter().map(rendered).collect())
    }

    /// A report of an error in `reading` that has no place in its text.
    pub(crate) fn refusal(self, reading: &Reading, why: impl Into<Wording>) -> FaultReport {
        let (name, tag) = (printable(reading.name()), self.word(Severity::Unreadable.tag()));
        FaultReport::error(format!("{name}: {tag}: {}", self.word(why)))
    }
}
