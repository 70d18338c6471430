//! The sounds that can be asked for.

macro_rules! sounds {
    ($($name:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($name,)+
        }

        impl Sound {
            /// In order, so that a sound as a number is its place here.
            pub const ALL: [Self; [$(Sound::$name),+].len()] = [$(Self::$name),+];
        }
    };
}

sounds! {
    Throw,
    Break,
    Gem,
    Clang,
    LightLanding,
    Landing,
    HeavyLanding,
    Grip,
    Click,
    Snap,
    Win,
    Loss,
    Star,
    Ambience,
    Phrase,
}
