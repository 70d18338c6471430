//! One picture of a film and how long the film is, for seeing before it is made.

use std::{sync::atomic::AtomicBool, time::Duration};

use super::{
    ExportError, Film, Still,
    director::set_up,
    film::{Encoder, Format, go_on},
    png::PngSheet,
    storyboard::Storyboard,
};

pub struct Preview {
    pub size: [u32; 2],
    /// Rows of RGBA bytes.
    pub pixels: Vec<u8>,
    pub extent: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Film(Duration),
    Picture { panels: usize, size: [u32; 2] },
}

/// The picture at `still`, which is in the film.
pub fn preview(film: &Film, still: Still, cancel: &AtomicBool) -> Result<Preview, ExportError> {
    film.check()?;
    let storyboard = Storyboard::of(film, cancel)?;
    let (mut studio, mut taken) = (set_up(film, &storyboard, still)?, Taken(Vec::new()));
    go_on(cancel)?;
    studio.shoot(Duration::ZERO, 1, &mut taken)?;
    studio.flush(&mut taken)?;
    let (size, panels) = (studio.picture_size(), film.panels(storyboard.parts.len())?);
    let extent = match film.format()? {
        Format::Png => Extent::Picture { panels, size: PngSheet::size(size, film.grid(panels)) },
        _ => Extent::Film(Duration::from_secs(storyboard.frames()) / film.style.fps),
    };
    Ok(Preview { size, pixels: taken.0, extent })
}

struct Taken(Vec<u8>);

impl Encoder for Taken {
    fn add(&mut self, pixels: Vec<u8>, _: u32) -> Result<(), ExportError> {
        self.0 = pixels;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<(), ExportError> {
        Ok(())
    }
}
