//! Nothing clips, clicks or piles up.

use bevy::{ecs::message::MessageCursor, prelude::Messages};
use lodestone::game::{
    base::{Look, Music},
    scene::sound::{Mixer, PlaySound, Sound},
};

use super::{
    ARCH, CARRIED,
    rig::{FRAME, Rig},
};

#[test]
fn every_clip_reaches_its_peak_and_starts_and_ends_in_silence() {
    for sound in Sound::ALL {
        let samples = sound.clip(Music::default(), 0).0;
        let loudest = samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap();
        assert!((loudest - sound.peak()).abs() < 0.005, "{sound:?} peaks at {loudest}");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{sound:?}");
    }
}

#[test]
fn every_sound_asked_for_in_every_frame_never_adds_up_past_full_scale() {
    let clips = Sound::ALL.map(|sound| (sound, sound.clip(Music::default(), 0)));
    let rate = clips[0].1.0.len() as f32 / clips[0].1.seconds();
    let (mut mixer, mut mix) = (Mixer::default(), vec![0.0; 20 * rate as usize]);
    let (mut rng, mut started) = (fastrand::Rng::with_seed(1), 0);
    for now in (0..300).map(|frame| frame as f32 / 60.0) {
        for (sound, clip) in (0..12).map(|_| &clips[rng.usize(..clips.len())]) {
            if mixer.admit(*sound, clip.seconds(), now) {
                let under = mix[(now * rate) as usize..].iter_mut();
                under.zip(clip.0.iter()).for_each(|(sum, sample)| *sum += sample.abs());
                started += 1;
            }
        }
    }
    assert!(mix.iter().all(|&sum| sum <= 1.0));
    assert!((20..150).contains(&started), "{started}");
}

#[test]
fn a_move_sounds_as_what_happens_in_it() {
    use Sound::*;
    for (text, moves, expected) in [
        (ARCH, "2 1", &[Throw, Break, Landing, Throw, Clang][..]),
        (ARCH, "4", &[Throw, Break, LightLanding, Win]),
        (ARCH, "2 3", &[Throw, Break, Landing, Throw, Gem, Loss]),
        (CARRIED, "1ccw", &[Grip, Click, Win]),
        (super::LETTING_GO, "3", &[Throw, Clang, Grip, Click, Snap, LightLanding, Win]),
    ] {
        let (mut rig, mut sounds, mut heard) =
            (Rig::playing(text), MessageCursor::<PlaySound>::default(), Vec::new());
        for mv in moves.split(' ') {
            rig.begin(mv);
            while rig.playback().is_running() {
                rig.frame(FRAME);
                heard.extend(sounds.read(rig.get::<Messages<PlaySound>>()).map(|asked| asked.0));
            }
        }
        assert_eq!(heard, expected);
    }
}

#[test]
fn each_place_has_music_of_its_own_which_does_not_repeat() {
    let opening = |music, count| Sound::Phrase.clip(music, count).0[..100_000].to_vec();
    let mut phrases: Vec<_> = Look::all().iter().map(|look| opening(look.music, 0)).collect();
    phrases.extend((1..6).map(|count| opening(Look::all()[0].music, count)));
    assert!(phrases.iter().enumerate().all(|(index, phrase)| !phrases[..index].contains(phrase)));
}
