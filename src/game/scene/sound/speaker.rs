//! The thread that owns the audio device. It opens the system's default one when there is something
//! to play, and lets go of it on an error or after a silence. So sound follows the device, and a
//! silent game costs nothing. Bevy's own audio opens one device for good.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Player, cpal::StreamError};

use super::{Mixer, Sound, clips::PHRASE_BEATS};
use crate::game::prelude::*;

/// The device is kept for this long after the last order, which is longer than any effect.
const SILENCE: Duration = Duration::from_secs(8);
/// How long to wait after finding no device, before looking again.
const RETRY: Duration = Duration::from_secs(2);

/// From 0 to 1.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub ambience: f32,
    pub music: f32,
}

impl Volumes {
    fn of(self, sound: Sound) -> f32 {
        match sound {
            Sound::Ambience => self.ambience,
            Sound::Phrase => self.music,
            _ => self.effects,
        }
    }
}

enum Order {
    Play(Sound),
    Set(Volumes),
    /// The key to play in, and whether the music goes on.
    Tune(Music, bool),
    /// The device has failed.
    Release,
}

#[derive(Resource)]
pub struct Speaker(Sender<Order>);

impl Default for Speaker {
    fn default() -> Self {
        let (sender, orders) = mpsc::channel();
        let own = sender.clone();
        thread::spawn(move || serve(&orders, &own));
        Self(sender)
    }
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        self.0.send(Order::Play(sound)).ok();
    }

    pub fn tune(&self, music: Music, heard: bool) {
        self.0.send(Order::Tune(music, heard)).ok();
    }

    pub fn set(&self, volumes: Volumes) {
        self.0.send(Order::Set(volumes)).ok();
    }
}

struct Device {
    sink: MixerDeviceSink,
    voices: Vec<(Sound, Player)>,
}

impl Device {
    fn open(orders: Sender<Order>) -> Result<Self, DeviceSinkError> {
        let failed = Arc::new(AtomicBool::new(false));
        // A device that has gone reports it without end.
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun)
                && !failed.swap(true, Ordering::Relaxed)
            {
                warn!("the audio device has gone: {error}");
                orders.send(Order::Release).ok();
            }
        };
        let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback()?;
        sink.log_on_drop(false);
        info!("the audio device is open");
        Ok(Self { sink, voices: Vec::new() })
    }
}

fn serve(orders: &Receiver<Order>, own: &Sender<Order>) {
    // With no sound card, ALSA prints a page of complaints unless given somewhere else to put them.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let (mut counts, began) = ([0; Sound::ALL.len()], Instant::now());
    let (mut music, mut heard, mut next_phrase) = (Music::default(), false, began);
    let (mut mixer, mut volumes) = (Mixer::default(), Volumes::default());
    let (mut device, mut missed): (Option<Device>, Option<Instant>) = (None, None);
    loop {
        // With no device, music waits for another sound to find one.
        let plays_music = heard && volumes.music > 0.0 && missed.is_none();
        let order = if plays_music {
            orders.recv_timeout(next_phrase.saturating_duration_since(Instant::now()))
        } else {
            orders.recv_timeout(if device.is_some() { SILENCE } else { Duration::MAX })
        };
        match order {
            Err(RecvTimeoutError::Timeout) if plays_music => {
                next_phrase =
                    Instant::now() + Duration::from_secs_f32(music.beat * f32::from(PHRASE_BEATS));
                own.send(Order::Play(Sound::Phrase)).ok();
            }
            Ok(Order::Tune(key, goes_on)) => (music, heard) = (key, goes_on),
            Ok(Order::Play(sound)) if volumes.of(sound) > 0.0 => {
                if device.is_none() && missed.is_none_or(|missed| missed.elapsed() > RETRY) {
                    let opened = Device::open(own.clone());
                    if let (Err(why), None) = (&opened, missed) {
                        warn!("there is no sound until an audio device is found: {why}");
                    }
                    (missed, device) = (opened.is_err().then(Instant::now), opened.ok());
                }
                let Some(device) = &mut device else { continue };
                let clip = sound.clip(music, counts[sound as usize]);
                if mixer.admit(sound, clip.seconds(), began.elapsed().as_secs_f32()) {
                    counts[sound as usize] += 1;
                    let voice = Player::connect_new(device.sink.mixer());
                    voice.set_volume(volumes.of(sound));
                    voice.append(clip.source());
                    device.voices.retain(|(_, voice)| !voice.empty());
                    device.voices.push((sound, voice));
                }
            }
            Ok(Order::Play(_)) => {}
            Ok(Order::Set(chosen)) => {
                volumes = chosen;
                for (sound, voice) in device.iter().flat_map(|device| &device.voices) {
                    voice.set_volume(volumes.of(*sound));
                }
            }
            Ok(Order::Release) | Err(RecvTimeoutError::Timeout) => device = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
