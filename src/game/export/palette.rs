//! A GIF's colours. The first frame's palette serves all the others, so that what stays put keeps
//! its colour. A frame with colours that it lacks puts them in the places that it does not use.

use std::cmp::Reverse;

use bevy::platform::collections::HashMap;
use color_quant::NeuQuant;

pub type Rgb = [u8; 3];

/// One index of a GIF's 256 is kept for pixels that stay as they were.
pub const COLOURS: usize = 255;
/// The commonest colours of the first frame are kept exactly, which keeps its gradients smooth.
const EXACT_COLOURS: usize = 104;
/// With fewer pixels than this to learn from, the quantiser leaves some of its colours as greys.
const LEAST_LEARNT: usize = 60_000;
/// The square of the distance beyond which one colour cannot stand for another.
const NEAR: u32 = 12 * 12;
/// Fewer pixels than this are left in a colour that is not near.
const LEAST_NOTICED: usize = 24;
/// A frame may take over so many places even if it uses them all.
const LEAST_TAKEN: usize = 96;

pub struct Palette {
    pub colours: Vec<Rgb>,
    nearest: HashMap<Rgb, (u8, u32)>,
}

/// How one frame is coloured.
pub struct Colouring {
    /// A palette of its own, if it needs one.
    pub own: Option<Vec<Rgb>>,
    pub indices: HashMap<Rgb, u8>,
}

/// Each colour with its number of pixels, the commonest first.
pub fn tally(pixels: impl Iterator<Item = Rgb>) -> Vec<(Rgb, usize)> {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    pixels.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut by_use: Vec<_> = counts.into_iter().collect();
    by_use.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    by_use
}

impl Palette {
    pub fn of(tally: &[(Rgb, usize)]) -> Self {
        let (common, rest) = tally.split_at(EXACT_COLOURS.min(tally.len()));
        let weighted = |&([red, green, blue], count): &(Rgb, usize)| {
            [red, green, blue, 255].repeat(count.isqrt())
        };
        let sample: Vec<u8> = rest.iter().flat_map(weighted).collect();
        let mut colours: Vec<_> = common.iter().map(|&(colour, _)| colour).collect();
        if !sample.is_empty() {
            let sample = sample.repeat((4 * LEAST_LEARNT).div_ceil(sample.len()));
            colours.extend(
                NeuQuant::new(1, COLOURS - EXACT_COLOURS, &sample).color_map_rgb().as_chunks().0,
            );
        }
        colours.resize(COLOURS, colours[0]);
        Self { colours, nearest: HashMap::new() }
    }

    pub fn colour(&mut self, tally: &[(Rgb, usize)]) -> Colouring {
        if self.nearest.len() > 1 << 18 {
            self.nearest.clear();
        }
        let (mut uses, mut strays, mut indices) = ([0; COLOURS], Vec::new(), HashMap::new());
        for &(colour, count) in tally {
            let (index, distance) =
                *self.nearest.entry(colour).or_insert_with(|| nearest(&self.colours, colour));
            indices.insert(colour, index);
            if distance > NEAR {
                strays.push((colour, count))
            } else {
                uses[usize::from(index)] += count
            }
        }
        if strays.iter().map(|(_, count)| count).sum::<usize>() < LEAST_NOTICED {
            return Colouring { own: None, indices };
        }

        let mut places: Vec<_> = (0..COLOURS).collect();
        places.sort_by_key(|&place| uses[place]);
        places.truncate(uses.iter().filter(|&&count| count == 0).count().max(LEAST_TAKEN));
        let (mut own, mut added) = (self.colours.clone(), Vec::new());
        for (colour, count) in strays {
            let Some(&place) = places.get(added.len()).filter(|&&place| uses[place] < count) else {
                break;
            };
            if added.is_empty() || nearest(&added, colour).1 > NEAR / 4 {
                own[place] = colour;
                added.push(colour);
            }
        }
        for (&colour, index) in &mut indices {
            if distance(own[usize::from(*index)], colour) > NEAR {
                *index = nearest(&own, colour).0;
            }
        }
        Colouring { own: Some(own), indices }
    }
}

/// The index of the nearest of `colours`, and the square of its distance.
fn nearest(colours: &[Rgb], colour: Rgb) -> (u8, u32) {
    let distances =
        (0..=u8::MAX).zip(colours).map(|(index, &other)| (index, distance(colour, other)));
    distances.min_by_key(|&(_, distance)| distance).unwrap_or_default()
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
