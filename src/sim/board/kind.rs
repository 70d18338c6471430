//! The puzzles by name.

macro_rules! kinds {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
        /// Which puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("See [`", stringify!($module), "`](crate::sim::", stringify!($module), ").")] $name),+
        }

        impl Kind {
            /// Every puzzle.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The [`title`](Self::title) of each.
            pub(crate) const TITLES: &[&str] = &[$(stringify!($name)),+];

            /// Its name in commands and in JSON, in small letters.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($module)),+ }
            }

            /// Its name in a level file, with a capital.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),+ }
            }
        }

        /// Runs `$body` with `$P` standing for the type of a kind's puzzle.
        macro_rules! with_kind {
            ($kind:expr, $P:ident => $body:expr) => {
                match $kind {
                    $(crate::sim::Kind::$name => {
                        type $P = crate::sim::$module::$name;
                        $body
                    }),+
                }
            };
        }

        pub(crate) use with_kind;
    };
}

super::puzzles!(kinds);

impl Kind {
    /// The puzzle of this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}
