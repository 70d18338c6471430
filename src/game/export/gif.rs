//! A looping GIF. Each frame stores only what changed, so a still background costs nothing and never
//! shimmers.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, BufWriter, Write},
};

use super::{
    ExportError,
    film::Encoder,
    palette::{COLOURS, Palette, Rgb, tally},
};

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = COLOURS as u8;

pub(super) struct Gif {
    size: [u32; 2],
    fps: u32,
    /// Until the first frame, since the header needs the palette.
    file: Option<BufWriter<File>>,
    started: Option<(gif::Encoder<BufWriter<File>>, Palette)>,
    /// The picture that was last added, and what the viewer sees of it.
    source: Vec<Rgb>,
    canvas: Vec<Option<Rgb>>,
    /// The latest frame, kept back while identical ones lengthen it.
    held: Option<gif::Frame<'static>>,
    frames: u64,
    centiseconds_written: u64,
}

impl Gif {
    pub fn new(file: BufWriter<File>, size: [u32; 2], fps: u32) -> Self {
        Self {
            size,
            fps,
            file: Some(file),
            started: None,
            source: Vec::new(),
            canvas: vec![None; (size[0] * size[1]) as usize],
            held: None,
            frames: 0,
            centiseconds_written: 0,
        }
    }

    fn start(&mut self, file: BufWriter<File>, palette: Palette) -> Result<(), gif::EncodingError> {
        let [width, height] = self.size.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(file, width, height, &table(&palette.colours))?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        self.started = Some((encoder, palette));
        Ok(())
    }

    /// The smallest frame that sets each of these pixels, which are in order, to its index.
    fn frame(
        &self,
        changes: &[(usize, u8)],
        palette: Option<Vec<u8>>,
    ) -> Option<gif::Frame<'static>> {
        let across = self.size[0] as usize;
        let columns = || changes.iter().map(|(at, _)| at % across);
        let (left, top) = (columns().min()?, changes.first()?.0 / across);
        let (width, height) = (columns().max()? - left + 1, changes.last()?.0 / across - top + 1);
        let mut buffer = vec![UNCHANGED; width * height];
        for &(at, index) in changes {
            buffer[(at / across - top) * width + at % across - left] = index;
        }
        let [left, top, width, height] = [left, top, width, height].map(|pixels| pixels as u16);
        Some(gif::Frame {
            left,
            top,
            width,
            height,
            palette,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: Cow::Owned(buffer),
            ..gif::Frame::default()
        })
    }

    /// Delays are whole centiseconds, so their rounding is carried forward.
    fn write_held(&mut self) -> io::Result<()> {
        let (Some(mut frame), Some((encoder, _))) = (self.held.take(), &mut self.started) else {
            return Ok(());
        };
        let due = self.frames * 100 / u64::from(self.fps);
        frame.delay =
            due.saturating_sub(self.centiseconds_written).clamp(2, u16::MAX.into()) as u16;
        self.centiseconds_written += u64::from(frame.delay);
        encoder.write_frame(&frame).map_err(io::Error::other)
    }
}

/// With a last entry for [`UNCHANGED`].
fn table(colours: &[Rgb]) -> Vec<u8> {
    [colours.as_flattened(), &[0; 3]].concat()
}

impl Encoder for Gif {
    fn add(&mut self, pixels: Vec<u8>, frames: u32) -> Result<(), ExportError> {
        let source: Vec<_> =
            pixels.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let moved: Vec<_> =
            (0..source.len()).filter(|&at| self.source.get(at) != Some(&source[at])).collect();
        let tally = tally(moved.iter().map(|&at| source[at]));
        if let Some(file) = self.file.take() {
            self.start(file, Palette::of(&tally)).map_err(io::Error::other)?;
        }
        let (_, palette) = self.started.as_mut().ok_or(ExportError::NoPicture)?;
        let colouring = palette.colour(&tally);
        let colours = colouring.own.as_ref().unwrap_or(&palette.colours);
        let change = |at: usize| {
            let index = colouring.indices[&source[at]];
            let colour = colours[usize::from(index)];
            (self.canvas[at].replace(colour) != Some(colour)).then_some((at, index))
        };
        let changes: Vec<_> = moved.into_iter().filter_map(change).collect();
        if let Some(frame) = self.frame(&changes, colouring.own.as_deref().map(table)) {
            self.write_held()?;
            self.held = Some(frame);
        }
        self.source = source;
        self.frames += u64::from(frames);
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<(), ExportError> {
        self.write_held()?;
        let (encoder, _) = self.started.ok_or(ExportError::NoPicture)?;
        Ok(encoder.into_inner().map_err(io::Error::other)?.flush()?)
    }
}
