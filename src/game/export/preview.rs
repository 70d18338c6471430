//! One picture of a film and how long the film is, for seeing before it is made.

use std::{sync::atomic::AtomicBool, time::Duration};

use super::{
    ExportError, Film, Still,
    director::set_up,
    film::{Format, go_on},
    page::Page,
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
    Page { levels: usize, pictures: usize },
}

/// The picture at `still`, which is in the film. Of a pack, the start of its first level.
pub fn preview(film: &Film, still: Still, cancel: &AtomicBool) -> Result<Preview, ExportError> {
    film.check()?;
    let page = (film.format()? == Format::Html).then(|| Page::of(film, cancel)).transpose()?;
    let still = if film.pack.is_some() { Still::default() } else { still };
    let film = page.as_ref().map_or(film, Page::first_film);
    let storyboard = Storyboard::of(film, cancel)?;
    let mut studio = set_up(film, &storyboard, still)?;
    go_on(cancel)?;
    let pixels = studio.picture()?;
    let (size, panels) = (studio.picture_size(), film.panels(storyboard.parts.len())?);
    let extent = match (&page, film.format()?) {
        (Some(page), _) => Extent::Page { levels: page.level_count(), pictures: page.pictures },
        (_, Format::Png) => {
            Extent::Picture { panels, size: PngSheet::size(size, film.grid(panels)) }
        }
        _ => Extent::Film(Duration::from_secs(storyboard.frames()) / film.style.fps),
    };
    Ok(Preview { size, pixels, extent })
}
