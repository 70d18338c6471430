//! The export dialog's picture of what it would write, which the exporter draws in the background.

use bevy::{
    asset::RenderAssetUsages,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
};
use bevy_egui::egui::{self, Align2, ColorImage, Sense, TextureHandle, TextureOptions, Ui};

use super::{
    form::ExportForm,
    material::{Material, MovesOf},
};
use crate::{
    game::{
        export::{ExportError, Extent, Preview, preview},
        prelude::*,
        view::Explained,
    },
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Previewing>();
    app.add_systems(OnExit(Dialog::Export), |mut previewing: ResMut<Previewing>| {
        (previewing.asked, previewing.shown, previewing.counted) = (None, None, None)
    });
    // With no graphics, as in a test of the panels, the picture's place stays empty.
    let work = (count_steps, draw.run_if(resource_exists::<RenderDevice>));
    app.add_systems(Update, work.run_if(in_state(Dialog::Export)).in_set(Phase::React));
    app.add_systems(Last, stop_at_exit.run_if(on_message::<AppExit>));
}

/// A larger picture is scaled down to this, since the panels have no mipmaps.
const MOST_PIXELS: [u32; 2] = [720, 405];

type Drawn = Result<(ColorImage, Extent), ExportError>;

#[derive(Resource, Default)]
pub struct Previewing {
    /// What the latest job was started for. One runs at a time.
    asked: Option<ExportForm>,
    job: Option<Job<Drawn>>,
    /// What the last job drew, until egui has it.
    drawn: Option<Drawn>,
    shown: Option<Result<(TextureHandle, Extent), String>>,
    /// How many steps the move of a picture has.
    pub steps: Option<usize>,
    /// Which moves, and which one of them, the steps were last counted for.
    counted: Option<(MovesOf, usize)>,
    counting: Option<Job<Option<usize>>>,
}

fn count_steps(
    material: Material,
    form: Res<ExportForm>,
    jobs: Res<Jobs>,
    mut previewing: ResMut<Previewing>,
) {
    previewing.steps = finished(&mut previewing.counting).unwrap_or(previewing.steps);
    let wanted = (form.moves_of, form.still.number);
    if previewing.counted.replace(wanted) != Some(wanted) {
        let moves = form.moves(&material).get(..form.still.number).unwrap_or_default().to_vec();
        let mut board = material.playback.history().start().clone();
        previewing.counting = Some(jobs.errand(move || {
            let (&mv, before) = moves.split_last()?;
            before.iter().try_for_each(|&mv| board.apply(mv).map(drop)).ok()?;
            Some(board.steps(mv)?.count())
        }));
    }
}

fn draw(
    material: Material,
    form: Res<ExportForm>,
    jobs: Res<Jobs>,
    mut previewing: ResMut<Previewing>,
) {
    previewing.drawn = finished(&mut previewing.job).filter(|_| previewing.asked.is_some());
    if previewing.job.is_none() && previewing.asked != Some(*form) {
        let film = form.film(&material, form.file_name().into());
        let still = form.still_in(&film);
        previewing.job =
            Some(jobs.spawn(move |cancel| preview(&film, still, &cancel).and_then(scaled_down)));
        previewing.asked = Some(*form);
    }
}

pub fn preview_ui(ui: &mut Ui, previewing: &mut Previewing, kit: &UiKit) {
    if let Some(drawn) = previewing.drawn.take() {
        let load = |(image, extent)| {
            (ui.ctx().load_texture("preview", image, TextureOptions::LINEAR), extent)
        };
        previewing.shown = Some(drawn.map(load).map_err(|why| kit.language().word(why)));
    }

    let size = egui::vec2(1.0, 9.0 / 16.0) * ui.available_width().min(360.0);
    let (frame, stale) = (ui.allocate_exact_size(size, Sense::hover()).0, previewing.job.is_some());
    ui.painter().rect_filled(frame, 6.0, kit.colours().bar);
    if let Some(Ok((texture, _))) = &previewing.shown {
        let fitted = texture.size_vec2() * (size / texture.size_vec2()).min_elem();
        let picture = egui::Image::new(texture).tint(egui::Color32::from_white_alpha(if stale {
            90
        } else {
            255
        }));
        picture.paint_at(ui, Align2::CENTER_CENTER.align_size_within_rect(fitted, frame));
    }
    ui.label(match previewing.shown.as_ref().filter(|_| !stale) {
        Some(Ok((_, extent))) => kit.strong(describe(*extent, kit), 14.0),
        Some(Err(why)) => kit.dim(why).color(kit.colours().danger),
        None => kit.dim(say!(kit, "working")),
    });
}

fn scaled_down(Preview { size: [width, height], pixels, extent }: Preview) -> Drawn {
    let size = Extent3d { width, height, ..default() };
    let image = Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let whole = image.try_into_dynamic().map_err(|_| ExportError::NoPicture)?;
    let small = whole.thumbnail(width.min(MOST_PIXELS[0]), height.min(MOST_PIXELS[1])).into_rgb8();
    Ok((
        ColorImage::from_rgb([small.width(), small.height()].map(|side| side as usize), &small),
        extent,
    ))
}

fn describe(extent: Extent, words: &Words) -> String {
    match extent {
        Extent::Film(length) => {
            let seconds = length.as_secs_f64().round() as u64;
            say!(words, "export-length", minutes = seconds / 60, seconds = seconds % 60)
        }
        Extent::Page { levels, pictures } => {
            say!(words, "export-page-extent", levels = levels, pictures = pictures)
        }
        Extent::Picture { panels, size: [width, height] } => {
            say!(words, "export-extent", panels = panels, width = width, height = height)
        }
    }
}

/// A renderer that is still at work as the program ends may crash it.
fn stop_at_exit(mut previewing: ResMut<Previewing>) {
    if let Some(job) = previewing.job.take() {
        job.stop();
    }
}
