//! Text of any length. egui lays out all that it is given, at about a kilobyte a character, so long
//! text is clipped for reading and shown a page at a time for editing.

use std::{borrow::Cow, ops::Range};

use bevy_egui::egui::{Id, Response, ScrollArea, TextBuffer, TextEdit, TextStyle, Ui};
use egui_phosphor::bold as icon;

use super::UiKit;
use crate::game::base::say;

/// A page ends at the last line break within so many bytes.
const PAGE_BYTES: usize = 16 << 10;

/// At most `most` characters of `text`, and a sign of the rest.
pub fn clipped(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// Where the pages start. There is always one.
fn page_starts(text: &str) -> Vec<usize> {
    let next = |&start: &usize| {
        let limit = text.floor_char_boundary(start + PAGE_BYTES);
        let end = text[start..limit].rfind('\n').map_or(limit, |at| start + at + 1);
        (limit < text.len()).then_some(end)
    };
    std::iter::successors(Some(0), next).collect()
}

/// The part of a text that is in a field.
#[derive(Clone, Default)]
struct Page {
    /// It grows and shrinks with what is typed, so that nothing leaves it under the cursor.
    range: Range<usize>,
    /// The length of the whole text that the range is good for.
    of: usize,
}

/// Has `field` edit one page of `text`, which it is given with its offset, under buttons that turn
/// the pages if there are several. At first the page holds byte `start_at`. Returns the field, and
/// the whole text if it was changed.
pub fn paged_ui(
    ui: &mut Ui,
    id: Id,
    text: &str,
    start_at: usize,
    kit: &UiKit,
    field: impl FnOnce(&mut Ui, &mut String, usize) -> Response,
) -> (Response, Option<String>) {
    let (starts, known) = (page_starts(text), ui.data(|data| data.get_temp::<Page>(id)));
    let at = known.as_ref().map_or(start_at, |page| page.range.start);
    let was = starts.partition_point(|&start| start <= at) - 1;
    let index = if starts.len() > 1 { turn_ui(ui, was, starts.len(), kit) } else { was };
    let still_good = |page: &Page| {
        let fits = text.get(page.range.clone()).is_some_and(|part| part.len() < 2 * PAGE_BYTES);
        index == was && page.of == text.len() && fits && starts.len() > 1
    };
    let whole_page = starts[index]..starts.get(index + 1).copied().unwrap_or(text.len());
    let Range { start, end } = known.filter(still_good).map_or(whole_page, |page| page.range);

    let mut part = text[start..end].to_owned();
    let response = field(ui, &mut part, start);
    let page =
        Page { range: start..start + part.len(), of: text.len() - (end - start) + part.len() };
    ui.data_mut(|data| data.insert_temp(id, page));
    let changed = response.changed().then(|| [&text[..start], &part, &text[end..]].concat());
    (response, changed)
}

fn turn_ui(ui: &mut Ui, index: usize, count: usize, kit: &UiKit) -> usize {
    let buttons = |ui: &mut Ui| {
        let back = kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "page-back"), false).clicked();
        let on = kit.icon_ui(ui, icon::CARET_RIGHT, &say!(kit, "page-next"), false).clicked();
        ui.label(kit.dim(say!(kit, "page-of", number = index + 1, count = count)));
        (index + usize::from(on)).saturating_sub(back.into()).min(count - 1)
    };
    ui.horizontal(buttons).inner
}

/// A box for pasting into. Returns whether the text changed.
pub fn text_box_ui(ui: &mut Ui, text: &mut String, hint: String, kit: &UiKit) -> bool {
    let id = ui.id().with(&hint);
    let area = ScrollArea::vertical().id_salt(&hint).max_height(150.0).min_scrolled_height(150.0);
    let (_, changed) = paged_ui(ui, id, text, 0, kit, |ui, page, _| {
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width| {
            let (font, ink) = (TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
            ui.painter().layout(at_most_a_page(text.as_str()).into(), font, ink, width)
        };
        let field = TextEdit::multiline(page).id(id).hint_text(hint).layouter(&mut layouter);
        let field = field.code_editor().lock_focus(false).desired_rows(8).margin(8);
        area.show(ui, |ui| ui.add(field.desired_width(f32::INFINITY))).inner
    });
    changed.map(|changed| *text = changed).is_some()
}

/// What a field may lay out. It holds more only in the frame in which that was pasted.
pub fn at_most_a_page(text: &str) -> &str {
    &text[..text.floor_char_boundary(2 * PAGE_BYTES)]
}
