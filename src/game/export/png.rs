//! One PNG of panels in rows, written a row of panels at a time.

use std::{
    fs::File,
    io::{self, Write},
    sync::{Arc, OnceLock},
};

use bevy::color::ColorToPacked;

use super::{ExportError, film::Encoder};
use crate::game::base::Colours;

/// Pixels between panels.
const GAP: usize = 6;

pub(super) struct PngSheet {
    stream: png::StreamWriter<'static, Watched>,
    failed: Arc<OnceLock<io::ErrorKind>>,
    panel: [usize; 2],
    columns: usize,
    /// The colour between panels, and that of a place with none.
    backing: [u8; 3],
    empty: [u8; 4],
    row: Vec<Vec<u8>>,
    rows_written: usize,
}

impl PngSheet {
    /// The pixels of a sheet with so many columns and rows.
    pub fn size(panel: [u32; 2], grid: [usize; 2]) -> [u32; 2] {
        [0, 1].map(|axis| (grid[axis] * (panel[axis] as usize + GAP) - GAP) as u32)
    }

    pub fn new(
        file: File,
        panel: [u32; 2],
        grid: [usize; 2],
        colours: &Colours,
    ) -> io::Result<Self> {
        let ([width, height], failed) = (Self::size(panel, grid), Arc::default());
        let mut encoder = png::Encoder::new(Watched(file, Arc::clone(&failed)), width, height);
        encoder.set_color(png::ColorType::Rgb);
        Ok(Self {
            stream: encoder.write_header()?.into_stream_writer()?,
            failed,
            panel: panel.map(|side| side as usize),
            columns: grid[0],
            backing: colours.button.0.to_u8_array_no_alpha(),
            empty: colours.panel.0.to_u8_array(),
            row: Vec::new(),
            rows_written: 0,
        })
    }

    fn write_row(&mut self) -> io::Result<()> {
        let [width, height] = self.panel;
        let blank = self.backing.repeat(self.columns * (width + GAP) - GAP);
        if self.rows_written > 0 {
            self.stream.write_all(&blank.repeat(GAP))?;
        }
        for y in 0..height {
            let mut line = blank.clone();
            for (panel, place) in self.row.iter().zip(line.chunks_mut((width + GAP) * 3)) {
                let pixels = panel[y * width * 4..][..width * 4].chunks(4);
                pixels
                    .zip(place.chunks_mut(3))
                    .for_each(|(from, to)| to.copy_from_slice(&from[..3]));
            }
            self.stream.write_all(&line)?;
        }
        self.row.clear();
        self.rows_written += 1;
        Ok(())
    }
}

impl Encoder for PngSheet {
    fn add(&mut self, pixels: Vec<u8>, _: u32) -> Result<(), ExportError> {
        self.row.push(pixels);
        if self.row.len() == self.columns {
            self.write_row()?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<(), ExportError> {
        if !self.row.is_empty() {
            self.row.resize(self.columns, self.empty.repeat(self.panel[0] * self.panel[1]));
            self.write_row()?;
        }
        self.stream.finish().map_err(io::Error::from)?;
        self.failed.get().map_or(Ok(()), |&kind| Err(io::Error::from(kind).into()))
    }
}

/// Remembers a failed write. The PNG writer ends its file as it is dropped, and says nothing if that fails.
struct Watched(File, Arc<OnceLock<io::ErrorKind>>);

impl Write for Watched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .write_all(bytes)
            .inspect_err(|error| _ = self.1.set(error.kind()))
            .map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
