//! A looping GIF. One palette serves all frames and each stores only what changed, so a still
//! background costs nothing and never shimmers.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, BufWriter, Write},
};

use bevy::{color::ColorToPacked, platform::collections::HashMap};
use color_quant::NeuQuant;

use super::{ExportError, FilmStyle, film::Encoder};
use crate::game::base::{Colours, Paint};

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;
/// The commonest colours of the first frame are kept exactly, which keeps its gradients smooth.
const EXACT_COLOURS: usize = 104;

pub(super) struct Gif {
    style: FilmStyle,
    /// Colours that effects bring, and that the first frame may lack.
    swatches: Vec<u8>,
    output: Output,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
    /// What the viewer sees once the held frame is drawn.
    canvas: Vec<u8>,
    /// The latest frame, kept back while identical ones lengthen it.
    held: Option<gif::Frame<'static>>,
    frames: u64,
    centiseconds_written: u64,
}

enum Output {
    /// The header needs the palette, which needs the first frame.
    Waiting(Option<BufWriter<File>>),
    Started(gif::Encoder<BufWriter<File>>),
}

impl Gif {
    pub fn new(file: BufWriter<File>, style: FilmStyle, colours: &Colours) -> Self {
        let Colours {
            accent,
            gem,
            mineral,
            mineral_light,
            north,
            south,
            spark,
            text,
            dim,
            right,
            danger,
            ..
        } = *colours;
        let ramp =
            |paint: Paint| (1..=8).map(move |step| colours.halo.mix(paint, step as f32 / 8.0));
        let swatches =
            [accent, gem, mineral, mineral_light, north, south, spark, text, dim, right, danger]
                .into_iter()
                .flat_map(ramp);
        Self {
            style,
            swatches: swatches.flat_map(|paint| paint.0.to_u8_array()).collect(),
            output: Output::Waiting(Some(file)),
            palette: Vec::new(),
            nearest: HashMap::new(),
            canvas: Vec::new(),
            held: None,
            frames: 0,
            centiseconds_written: 0,
        }
    }

    fn choose_palette(&mut self, pixels: &[[u8; 4]]) {
        let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
        pixels
            .iter()
            .for_each(|&[red, green, blue, _]| *counts.entry([red, green, blue]).or_default() += 1);
        let mut by_use: Vec<_> = counts.into_iter().collect();
        by_use.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        let (common, rest) = by_use.split_at(EXACT_COLOURS.min(by_use.len()));
        let weighted = |&([red, green, blue], count): &([u8; 3], usize)| {
            [red, green, blue, 255].repeat(count.isqrt())
        };
        let mut sample: Vec<u8> = rest.iter().flat_map(weighted).collect();
        sample.extend(self.swatches.repeat(1 + sample.len() / self.swatches.len() / 3));
        let learnt =
            NeuQuant::new(1, usize::from(UNCHANGED) - EXACT_COLOURS, &sample).color_map_rgb();
        self.palette = common
            .iter()
            .map(|&(colour, _)| colour)
            .chain(learnt.as_chunks().0.iter().copied())
            .collect();
    }

    fn index_of(&mut self, colour: [u8; 3]) -> u8 {
        if self.nearest.len() > 1 << 18 {
            self.nearest.clear();
        }
        let distance = |other: &[u8; 3]| {
            colour.iter().zip(other).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
        };
        let search = || {
            (0..)
                .zip(&self.palette)
                .min_by_key(|(_, other)| distance(other))
                .map_or(0, |(index, _): (usize, _)| index as u8)
        };
        *self.nearest.entry(colour).or_insert_with(search)
    }

    /// The smallest rectangle that brings the canvas to `indices`, or `None` if it is there already.
    fn difference(&self, indices: &[u8]) -> Option<gif::Frame<'static>> {
        let width = self.style.size[0] as usize;
        let changed = |at: usize| self.canvas.get(at) != Some(&indices[at]);
        let corners = (0..indices.len())
            .filter(|&at| changed(at))
            .map(|at| (at % width, at / width, at % width, at / width));
        let (left, top, right, bottom) =
            corners.reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))?;
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
        Some(gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: Cow::Owned(
                places.map(|at| if changed(at) { indices[at] } else { UNCHANGED }).collect(),
            ),
            ..gif::Frame::default()
        })
    }

    /// Delays are whole centiseconds, so their rounding is carried forward.
    fn write_held(&mut self) -> io::Result<()> {
        let (Some(mut frame), Output::Started(encoder)) = (self.held.take(), &mut self.output)
        else {
            return Ok(());
        };
        let due = self.frames * 100 / u64::from(self.style.fps);
        frame.delay =
            due.saturating_sub(self.centiseconds_written).clamp(2, u16::MAX.into()) as u16;
        self.centiseconds_written += u64::from(frame.delay);
        encoder.write_frame(&frame).map_err(io::Error::other)
    }
}

impl Encoder for Gif {
    fn add(&mut self, pixels: Vec<u8>, frames: u32) -> Result<(), ExportError> {
        let pixels = pixels.as_chunks::<4>().0;
        if let Output::Waiting(file) = &mut self.output
            && let Some(file) = file.take()
        {
            self.choose_palette(pixels);
            let (mut table, [width, height]) =
                (self.palette.concat(), self.style.size.map(|side| side as u16));
            table.resize(256 * 3, 0);
            let mut encoder =
                gif::Encoder::new(file, width, height, &table).map_err(io::Error::other)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            self.output = Output::Started(encoder);
        }
        let runs = pixels.chunk_by(|a, b| a == b);
        let indices: Vec<_> = runs
            .flat_map(|run| {
                std::iter::repeat_n(self.index_of([run[0][0], run[0][1], run[0][2]]), run.len())
            })
            .collect();
        if let Some(frame) = self.difference(&indices) {
            self.write_held()?;
            (self.held, self.canvas) = (Some(frame), indices);
        }
        self.frames += u64::from(frames);
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<(), ExportError> {
        self.write_held()?;
        let Output::Started(encoder) = self.output else { return Err(ExportError::NoPicture) };
        Ok(encoder.into_inner().map_err(io::Error::other)?.flush()?)
    }
}
