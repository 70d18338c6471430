//! Dragging a row of the contents to another place.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{
    CursorIcon, DragAndDrop, Response, Stroke, Ui, Vec2, style::ScrollAnimation,
};

use super::changes::PackEditor;
use crate::{game::prelude::*, level::Pack};

/// How near the top or the bottom of the list a dragged row scrolls it, and by how much in a frame.
const SCROLLING_MARGIN: f32 = 28.0;
const SCROLLING_STEP: f32 = 12.0;

/// What a row of the contents stands for.
#[derive(Clone, PartialEq)]
pub enum Row {
    Level(PathBuf),
    /// A folder, or a file of cases, which has no room for a level.
    Chapter {
        path: PathBuf,
        takes_levels: bool,
    },
    Pack(PathBuf),
}

impl Row {
    pub fn of_chapter(chapter: &Pack, pack: &Pack) -> Self {
        let path = chapter.path.clone();
        if path == pack.path {
            Self::Pack(path)
        } else {
            Self::Chapter { path, takes_levels: !chapter.is_of_cases() }
        }
    }

    fn path(&self) -> &Path {
        let (Self::Level(path) | Self::Chapter { path, .. } | Self::Pack(path)) = self;
        path
    }
}

/// Where a dragged row is to go.
enum Place {
    Before(PathBuf),
    After(PathBuf),
    StartOf(PathBuf),
}

/// Lets `row` be dragged, and takes another that is dropped on it.
pub fn drag_ui(ui: &Ui, response: &Response, row: Row, editor: &mut PackEditor, kit: &UiKit) {
    if response.drag_started() && !matches!(row, Row::Pack(_)) {
        editor.selected = row.path().into();
        DragAndDrop::set_payload(ui.ctx(), row.clone());
    }
    let (Some(dragged), Some(pointer)) =
        (DragAndDrop::payload::<Row>(ui.ctx()), ui.ctx().pointer_latest_pos())
    else {
        return;
    };
    if *dragged == row {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        ui.painter().rect_filled(response.rect, 8.0, kit.colours().night.faded(0.55));
    }
    let rect = response.rect.expand2(ui.spacing().item_spacing / 2.0);
    let is_lower_half = pointer.y > rect.center().y;
    let is_pointed_at = rect.intersect(ui.clip_rect()).contains(pointer);
    let Some(place) = place(&dragged, &row, is_lower_half).filter(|_| is_pointed_at) else {
        return;
    };

    let y = if matches!(place, Place::Before(_)) { rect.top() } else { rect.bottom() };
    ui.painter().hline(rect.x_range(), y, Stroke::new(3.0, kit.colours().accent));
    if ui.input(|input| input.pointer.any_released()) {
        DragAndDrop::clear_payload(ui.ctx());
        editor.ask(dragged.path(), move |folder, item| {
            let moved = match place {
                Place::Before(neighbour) => folder.move_beside(item, &neighbour, false),
                Place::After(neighbour) => folder.move_beside(item, &neighbour, true),
                Place::StartOf(chapter) => folder.move_to(item, &chapter, 0),
            };
            moved.map(|_| None)
        });
    }
}

/// A level goes among any levels. A chapter goes among chapters, and never into one by chance.
fn place(dragged: &Row, under: &Row, is_lower_half: bool) -> Option<Place> {
    let (item, path) = (dragged.path(), under.path());
    let beside =
        || if is_lower_half { Place::After(path.into()) } else { Place::Before(path.into()) };
    match (dragged, under) {
        _ if path.starts_with(item) => None,
        (_, Row::Pack(_)) | (Row::Level(_), Row::Chapter { takes_levels: true, .. }) => {
            Some(Place::StartOf(path.into()))
        }
        (Row::Level(_), _) | (_, Row::Chapter { .. }) => Some(beside()),
        (_, Row::Level(_)) if item.starts_with(path.parent()?) => Some(beside()),
        (_, Row::Level(_)) => Some(Place::After(path.parent()?.into())),
    }
}

/// Scrolls the list that is about to fill `ui`, while a row is held near its top or its bottom.
pub fn scroll_under_drag(ui: &Ui) {
    let calm = ui.max_rect().y_range().shrink(SCROLLING_MARGIN);
    if DragAndDrop::has_payload_of_type::<Row>(ui.ctx())
        && let Some(pointer) =
            ui.ctx().pointer_latest_pos().filter(|pointer| !calm.contains(pointer.y))
    {
        let step = Vec2::Y * SCROLLING_STEP * (calm.center() - pointer.y).signum();
        ui.scroll_with_delta_animation(step, ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}
