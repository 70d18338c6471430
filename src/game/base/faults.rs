//! A level's faults in the game's language. Their English comes with them.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Language, words::bundle};
use crate::level::{Fault, Reading};

static KOREAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    bundle(Language::Korean, include_str!("../../../assets/locales/faults.ko.ftl"))
});

fn in_korean(id: &str, arguments: &[(&str, String)]) -> Option<String> {
    let pattern = KOREAN.get_message(id)?.value()?;
    let arguments: FluentArgs =
        arguments.iter().map(|(name, value)| (*name, value.as_str())).collect();
    Some(KOREAN.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
}

impl Language {
    /// With its message and help in this language.
    pub fn fault(self, fault: &Fault) -> Fault {
        match self {
            Self::English => fault.clone(),
            Self::Korean => fault.translated(&in_korean),
        }
    }

    /// All the faults of `reading`, laid out as the command line prints them.
    pub fn report(self, reading: &Reading) -> String {
        let rendered = |fault| self.fault(fault).render(reading.name(), reading.text());
        reading.faults().iter().map(rendered).collect::<Vec<_>>().join("\n\n")
    }
}
