//! The sounds that a view can ask for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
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
    Ambience,
}
