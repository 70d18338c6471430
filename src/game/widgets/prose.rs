//! An author's markup, set in egui.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, FontId, Galley, Rect, ScrollArea, Stroke, TextFormat, Ui, UiBuilder, Vec2,
    text::LayoutJob, vec2,
};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::{bold, clipped, regular, words_ui};
use crate::game::base::{Colours, caption_runs, slide_events};

/// In characters. No screen has room for more.
const LONGEST_SLIDE: usize = 6000;
/// A slide that does not fit at this size scrolls.
const LEAST_SIZE: f32 = 13.0;

fn code_format(size: f32, colours: &Colours) -> TextFormat {
    let plain = TextFormat::simple(FontId::monospace((size * 0.92).round()), colours.text.into());
    TextFormat { background: colours.button.into(), valign: Align::Center, ..plain }
}

/// Adds `caption` to a text, `lead` points after what is there.
pub fn append_caption(job: &mut LayoutJob, caption: &str, lead: f32, size: f32, colours: &Colours) {
    let plain = TextFormat::simple(regular(size), colours.text.into());
    for (index, (text, is_code)) in caption_runs(&clipped(caption, 2500)).into_iter().enumerate() {
        let format = if is_code { code_format(size, colours) } else { plain.clone() };
        job.append(text, if index == 0 { lead } else { 0.0 }, format);
    }
}

/// A slide of an intro that fills `ui`, in the largest type up to `size` at which it fits.
pub fn slide_ui(ui: &mut Ui, slide: &str, mut size: f32, colours: &Colours) {
    let (slide, room) = (clipped(slide, LONGEST_SLIDE), ui.available_size());
    let (blocks, height) = loop {
        let blocks = set(ui, blocks(&slide, size, colours), room.x, size);
        let height = blocks.last().map_or(0.0, |last| last.area.bottom());
        if size <= LEAST_SIZE || height <= room.y && blocks.iter().all(|it| !it.wraps_code) {
            break (blocks, height);
        }
        size = (size * 0.94).floor();
    };
    ScrollArea::vertical().id_salt(&*slide).auto_shrink(false).show(ui, |ui| {
        let above = (room.y - height).max(0.0) * 0.35;
        let origin = ui.allocate_space(vec2(room.x, above + height)).1.min + vec2(0.0, above);
        for (index, block) in blocks.into_iter().enumerate() {
            let ui = ui.new_child(UiBuilder::new().id_salt(index));
            block.show(&ui, origin.to_vec2(), size, colours);
        }
    });
}

/// A paragraph, a heading, an item of a list, or code.
#[derive(Default)]
struct Block {
    words: LayoutJob,
    /// How many lists and quotations it is in.
    depth: usize,
    /// The bullet or the number of the item that it begins.
    marker: String,
    is_code: bool,
    is_quoted: bool,
}

fn blocks(slide: &str, size: f32, colours: &Colours) -> Vec<Block> {
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    let (mut lists, mut quotes, mut strong, mut slanted) = (Vec::new(), 0, 0, 0);
    let mut heading = None;
    for event in slide_events(slide) {
        let (own_size, is_bold) = (heading.unwrap_or(size), heading.is_some() || strong > 0);
        let font = if is_bold { bold(own_size) } else { regular(own_size) };
        let ink = if heading.is_some() { colours.accent } else { colours.text };
        let plain = TextFormat { italics: slanted > 0, ..TextFormat::simple(font, ink.into()) };
        match &event {
            Event::Text(text) if block.is_code => {
                let format =
                    TextFormat::simple(FontId::monospace((size * 0.85).round()), ink.into());
                block.words.append(text, 0.0, format);
            }
            Event::Text(text) => block.words.append(text, 0.0, plain),
            Event::Code(text) => block.words.append(text, 0.0, code_format(own_size, colours)),
            Event::SoftBreak => block.words.append(" ", 0.0, plain),
            Event::HardBreak => block.words.append("\n", 0.0, plain),
            Event::Start(Tag::Strong) => strong += 1,
            Event::End(TagEnd::Strong) => strong -= 1,
            Event::Start(Tag::Emphasis) => slanted += 1,
            Event::End(TagEnd::Emphasis) => slanted -= 1,
            _ if block.words.is_empty() => {}
            _ => {
                (block.depth, block.is_quoted) = (lists.len() + quotes, quotes > 0);
                blocks.push(std::mem::take(&mut block));
            }
        }
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => {
                heading = Some((size * 1.6).round())
            }
            Event::Start(Tag::Heading { .. }) => heading = Some((size * 1.25).round()),
            Event::End(TagEnd::Heading(_)) => heading = None,
            Event::Start(Tag::CodeBlock(_)) => block.is_code = true,
            Event::End(TagEnd::CodeBlock) => block.is_code = false,
            Event::Start(Tag::BlockQuote(_)) => quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => quotes -= 1,
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::End(TagEnd::List(_)) => _ = lists.pop(),
            Event::Start(Tag::Item) if let Some(Some(number)) = lists.last_mut() => {
                block.marker = format!("{number}.");
                *number += 1;
            }
            Event::Start(Tag::Item) => block.marker = "•".into(),
            Event::End(TagEnd::Item) => block.marker.clear(),
            _ => {}
        }
    }
    blocks
}

/// A block that is laid out. Its `area` is measured from the slide's corner.
struct SetBlock {
    area: Rect,
    words: Arc<Galley>,
    marker: String,
    is_code: bool,
    is_quoted: bool,
    wraps_code: bool,
}

fn padding(is_code: bool, size: f32) -> Vec2 {
    if is_code { vec2(0.7, 0.5) * size } else { Vec2::ZERO }
}

fn set(ui: &Ui, blocks: Vec<Block>, width: f32, size: f32) -> Vec<SetBlock> {
    let mut top = 0.0;
    let set = |Block { mut words, depth, marker, is_code, is_quoted }| {
        let (left, padding) =
            ((depth as f32 * size * 1.6).min(width / 2.0), padding(is_code, size));
        words.wrap.max_width = width - left - 2.0 * padding.x;
        let lines = words.text.split('\n').count();
        let words = ui.painter().layout_job(words);
        // Code ends in a line break, which would show as an empty row.
        let blank = words.rows.last().filter(|_| is_code).map_or(0.0, |row| row.rect().height());
        let extent = vec2(width - left, words.size().y - blank + 2.0 * padding.y);
        let area = Rect::from_min_size([left, top].into(), extent);
        top = area.bottom() + size * if depth > 0 { 0.45 } else { 0.7 };
        SetBlock {
            area,
            wraps_code: is_code && words.rows.len() > lines,
            words,
            marker,
            is_code,
            is_quoted,
        }
    };
    blocks.into_iter().map(set).collect()
}

impl SetBlock {
    fn show(self, ui: &Ui, origin: Vec2, size: f32, colours: &Colours) {
        let (area, painter) = (self.area.translate(origin), ui.painter());
        if self.is_code {
            painter.rect_filled(area, size * 0.35, colours.card);
        }
        if self.is_quoted {
            painter.vline(
                area.left() - size * 0.6,
                area.y_range(),
                Stroke::new(3.0, colours.outline),
            );
        }
        let marker = painter.layout_no_wrap(self.marker, regular(size), colours.dim.into());
        painter.galley(
            area.min - vec2(marker.size().x + size * 0.45, 0.0),
            marker,
            colours.dim.into(),
        );
        words_ui(ui, area.min + padding(self.is_code, size), self.words);
    }
}
