//! The looks that a level or a pack can name. Their colours are for the game to read.

use std::sync::LazyLock;

use serde::Deserialize;

/// The names that `look` may hold, in any case.
pub fn looks() -> &'static [&'static str] {
    #[derive(Deserialize)]
    struct Named {
        name: &'static str,
    }
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let all = ron::from_str::<Vec<Named>>(include_str!("../../assets/themes/looks.ron"));
        all.expect("the looks are tested").iter().map(|look| look.name).collect()
    });
    &NAMES
}
