//! What is in frame in an exported picture, over sizes, counts and languages. The layout is the
//! exporter's own, with no renderer behind it.

use std::sync::atomic::AtomicBool;

use bevy::prelude::{Rect, vec2};
use bevy_egui::egui;
use lodestone::{
    game::{
        base::Language,
        export::{FigureFrame, Film, FilmStyle, Storyboard, WholeFigure},
        playback::{Command, Speed, Timeline},
        scene::{Explain, Teach, caption},
        view::Stage,
    },
    level,
};

use super::{
    LETTING_GO, figure, gripping_train,
    rig::{Rig, draw_panels},
};

const SIZES: [[u32; 2]; 5] = [[400, 400], [640, 360], [1920, 1080], [1080, 1920], [2400, 600]];

struct Figure {
    rig: Rig,
    context: egui::Context,
    film: Film,
    /// Each text that is drawn whole, and where.
    texts: Vec<(String, egui::Rect)>,
}

impl Figure {
    fn new(text: &str, explain: bool, language: Language) -> Self {
        let mut rig = Rig::playing(text);
        rig.settings().language = Some(language);
        rig.app.insert_resource(Speed::Instant);
        rig.send(Teach::Enable(explain));
        let level = level::read("", text).level().unwrap().clone();
        let film = Film::new(level.clone(), level.moves, "film.gif".into());
        let film = Film { explain, style: FilmStyle { language, ..film.style }, ..film };
        let mut figure = Self { rig, context: egui::Context::default(), film, texts: Vec::new() };
        figure.resize(SIZES[0]);
        figure
    }

    fn resize(&mut self, size: [u32; 2]) {
        self.film.style.size = size;
        let storyboard = Storyboard::of(&self.film, &AtomicBool::new(false)).unwrap();
        self.rig.app.insert_resource(FigureFrame::new(&self.film, &storyboard));
        self.rig.app.world_mut().resource_mut::<Explain>().runs = storyboard.slides.runs;
        self.draw();
    }

    fn show(&mut self, message: impl bevy::prelude::Message) {
        self.rig.send(message);
        self.draw();
    }

    fn draw(&mut self) {
        for _ in 0..4 {
            let size = egui::Vec2::from(self.film.style.size.map(|side| side as f32));
            let screen =
                egui::Rect::from_min_size(egui::Pos2::ZERO, size / self.context.zoom_factor());
            let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
            let world = self.rig.app.world_mut();
            let mut output =
                self.context.run_ui(input, |ui| draw_panels(world, ui.ctx(), WholeFigure));
            output.textures_delta.clear();
            let whole = |clipped: &egui::epaint::ClippedShape| {
                let egui::Shape::Text(text) = &clipped.shape else { return None };
                let rect = text.visual_bounding_rect();
                let shown =
                    !text.galley.elided && clipped.clip_rect.intersect(screen).contains_rect(rect);
                shown.then(|| (text.galley.text().to_owned(), rect))
            };
            self.texts = output.shapes.iter().filter_map(whole).collect();
        }
    }

    fn stage(&self) -> &Stage {
        self.rig.get()
    }

    /// Whether `text` is written over this part of the world.
    fn has_over(&self, text: impl ToString, area: Rect) -> bool {
        let (text, area) =
            (text.to_string(), self.stage().screen_rect(area).intersect(self.stage().free));
        self.texts.iter().any(|(own, rect)| *own == text && area.contains(rect.center()))
    }

    fn has(&self, part: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(part))
    }

    fn has_number_of_wheel(&self, number: usize) -> bool {
        self.has_over(number, self.stage().framing.bounds)
    }

    #[track_caller]
    fn assert_caption_is_whole_and_clear_of_the_board(&self) {
        let Some(caption) = caption(self.rig.playback(), self.rig.get(), self.rig.get()) else {
            return;
        };
        let found = self.texts.iter().find(|(text, _)| *text == caption.replace('`', ""));
        let size = self.film.style.size;
        assert!(
            found.is_some_and(|(_, rect)| rect.top() >= self.stage().free.bottom()),
            "{size:?}: {caption}"
        );
    }
}

/// A square cave whose one throw cuts a bar of three from the top of a post in the last column but four.
fn lone_post(side: usize) -> String {
    let row = |tiles: &str| format!("{}{tiles:.<5}\n", ".".repeat(side - 5));
    format!("{side} {side}\n{}{}1\n{}\n", row("xxx"), row("x").repeat(side - 1), side - 1)
}

#[test]
fn a_train_is_whole_where_it_can_be_read_and_otherwise_shows_its_crank_and_what_is_left_out() {
    for (count, crank) in
        [(1, 1), (8, 8), (9, 9), (12, 12), (16, 1), (40, 39), (1000, 127), (1000, 1000)]
    {
        let mut figure = Figure::new(&gripping_train(count, crank), false, Language::English);
        figure.show(Command::Timeline(Timeline::Seek(1)));
        for size in SIZES {
            figure.resize(size);
            let whole = !figure.stage().is_cropped();
            assert!(whole || count > 16, "{count} wheels at {size:?}");
            assert!(
                figure.has(&format!("Wheel {crank} clockwise"))
                    && figure.has_number_of_wheel(crank)
            );
            assert!(!whole || (1..=count).all(|number| figure.has_number_of_wheel(number)));
            assert_eq!(figure.has(&format!("of {count}")), !whole, "{count} wheels at {size:?}");
        }
    }
}

#[test]
fn the_cluster_and_the_column_that_a_caption_names_are_numbered_at_any_size() {
    for side in [6, 20, 60, 100, 300] {
        let mut figure = Figure::new(&lone_post(side), true, Language::English);
        let (left, top) = (side as f32 - 5.0, side as f32);
        for size in SIZES {
            figure.resize(size);
            figure.show(Teach::Show { made: 0, step: 1 });
            let column = Rect::new(left, -top, left + 1.0, top - 2.0);
            assert!(
                figure.has(&format!("column {}", side - 4)) && figure.has_over(side - 4, column),
                "{side} at {size:?}"
            );
            for step in [3, 4] {
                figure.show(Teach::Show { made: 0, step });
                assert!(
                    figure.has_over(1, Rect::new(left, top - 2.0, left + 3.0, top)),
                    "{side} at {size:?}, step {step}"
                );
            }
        }
    }
}

#[test]
fn a_larger_picture_never_shows_less() {
    for text in [figure("twenty-square.txt"), lone_post(100), gripping_train(200, 90)] {
        let mut figure = Figure::new(&text, true, Language::English);
        for step in 0..4 {
            figure.show(Teach::Show { made: 0, step });
            let shown = [1, 2, 3, 6].map(|times| {
                figure.resize([640 * times, 360 * times]);
                let part = figure.stage().in_frame().intersect(figure.stage().framing.bounds);
                (part.size().element_product(), figure.stage().scale() * times as f32)
            });
            let grows =
                |pair: &[(f32, f32)]| pair[1].0 >= pair[0].0 * 0.98 && pair[1].1 > pair[0].1;
            assert!(shown.windows(2).all(grows), "step {step}: {shown:?}");
        }
    }
}

#[test]
fn every_step_has_its_subject_in_frame_and_its_caption_whole_in_both_languages() {
    let machine = LETTING_GO.replace("goal: Deliver", "moves: [3]");
    let levels = [
        figure("long-caption.ron"),
        figure("twelve-wheels.txt"),
        gripping_train(1000, 500),
        lone_post(100),
        machine,
    ];
    for (text, language) in
        levels.iter().flat_map(|text| [(text, Language::English), (text, Language::Korean)])
    {
        let mut figure = Figure::new(text, true, language);
        for (size, pseudocode) in SIZES.into_iter().zip([false, true].into_iter().cycle()) {
            figure.film.pseudocode = pseudocode;
            figure.resize(size);
            figure.show(Command::Timeline(Timeline::Seek(0)));
            figure.assert_caption_is_whole_and_clear_of_the_board();
            for step in 0.. {
                figure.show(Teach::Show { made: 0, step });
                figure.assert_caption_is_whole_and_clear_of_the_board();
                let lesson = figure.rig.get::<Explain>().lesson.as_ref().unwrap();
                let (heart, frame) =
                    (lesson.subject().heart, figure.stage().in_frame().inflate(0.01));
                let on_board = heart.intersect(figure.stage().framing.bounds);
                assert_eq!(frame.union(on_board), frame, "{size:?}, step {step} of {text:.20}");
                assert_eq!(figure.has(&format!("{}  ", lesson.line() + 1)), pseudocode);
                if lesson.is_at_end() {
                    break;
                }
            }
        }
    }
}

#[test]
fn the_longest_caption_allowed_is_whole() {
    for words in ["word ".repeat(200), "낱말 ".repeat(333)] {
        let text = format!(
            r#"(format: 1, title: "A", puzzle: Cave(rows: ["x"]), captions: {{0: "{}"}})"#,
            words.trim()
        );
        let mut figure = Figure::new(&text, false, Language::Korean);
        for size in SIZES {
            figure.resize(size);
            figure.assert_caption_is_whole_and_clear_of_the_board();
            assert!(figure.stage().in_frame().contains(vec2(0.5, 0.5)));
        }
    }
}

#[test]
fn two_runs_name_their_move_and_show_each_contact_as_it_was_judged() {
    let text = r#"(format: 3, title: "A", mistake: "judged-after-turning",
        puzzle: Gears(wheels: ["NSNNNNNN", "SNNNNNNN"], moves: [(1, Cw)]))"#;
    let mut figure = Figure::new(text, false, Language::English);
    figure.resize(SIZES[1]);
    figure.show(Command::Timeline(Timeline::Seek(1)));
    let verdicts =
        figure.texts.iter().filter(|(text, _)| text.contains("grips") || text.contains("slips"));
    let verdicts =
        verdicts.map(|(text, rect)| (&**text, rect.center().x < figure.stage().screen.center().x));
    assert_eq!(Vec::from_iter(verdicts), [("N=N slips", true), ("S≠N grips", false)]);
    assert!(figure.has("Wheel 1 clockwise"));
    figure.assert_caption_is_whole_and_clear_of_the_board();
}

#[test]
fn a_wheels_deque_marks_the_facing_indices_and_a_turn_takes_an_item_to_the_other_end() {
    let mut figure = Figure::new("1\n00000001\n1\n1 1\n", true, Language::English);
    let row = |figure: &Figure, y: f32| {
        let band = figure.stage().screen_rect(Rect::new(-1.0, y - 0.1, 1.0, y + 0.1));
        let mut items: Vec<_> =
            figure.texts.iter().filter(|(_, rect)| band.contains(rect.center())).collect();
        items.sort_by(|one, other| one.1.left().total_cmp(&other.1.left()));
        items.into_iter().map(|(text, _)| &**text).collect::<String>()
    };
    for (step, items) in [(0, "00000001"), (1, "10000000")] {
        figure.show(Teach::Show { made: 0, step });
        assert_eq!(row(&figure, -1.83), items);
        assert!(["2", "6"].iter().all(|index| row(&figure, -2.11).contains(index)));
    }
}

#[test]
fn judge_text_is_titled_in_the_language_of_the_picture() {
    for (text, title) in [(lone_post(6), "동굴"), (gripping_train(2, 1), "톱니바퀴")] {
        assert!(Figure::new(&text, false, Language::Korean).has(title));
    }
}

#[test]
fn at_every_step_of_a_turn_the_contacts_are_labelled_as_the_teeth_stand() {
    let mut figure = Figure::new(&figure("four-wheels.txt"), true, Language::English);
    for (step, labels) in
        [(3, "grips grips slips"), (4, "slips grips slips"), (5, "slips grips slips")]
    {
        figure.show(Teach::Show { made: 0, step });
        let written = figure
            .texts
            .iter()
            .map(|(text, _)| &**text)
            .filter(|text| ["grips", "slips"].contains(text));
        assert_eq!(written.collect::<Vec<_>>().join(" "), labels, "step {step}");
        figure.rig.assert_in_step();
    }
}
