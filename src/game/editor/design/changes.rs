//! Saying what is wanted of a change, and choosing among those that are offered.

use bevy_egui::egui::{Button, Label, ScrollArea, TextWrapMode, Ui, vec2};
use egui_phosphor::bold as icon;

use super::card::card_ui;
use crate::{
    edit::Edit,
    game::{
        editor::{
            Analysis, Offers, Variety, Wishes,
            offers::{Search, demands_for},
            panes::ChangesTab,
            wording::feat_name,
        },
        prelude::*,
        view::Workbench,
    },
    level::Level,
    search::{Aim, Demand, Merit},
    sim::{Puzzle, Tweak},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Board, (ask_ui, offers_ui).chain());
}

const BUTTON_HEIGHT: f32 = 32.0;
/// In a low window the wishes scroll, so that the offers keep so many points.
const ROOM_FOR_OFFERS: f32 = 170.0;

fn ask_ui(
    mut pane: PaneOf<ChangesTab>,
    (bench, jobs): (Res<Workbench>, Res<Jobs>),
    mut wishes: ResMut<Wishes>,
    mut offers: ResMut<Offers>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(level) = bench.level().filter(|level| !level.board.is_sandbox()) else {
        ui.label(kit.dim(say!(kit, "design-needs-goal")));
        return;
    };
    (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
        (vec2(5.0, 6.0), vec2(7.0, 5.0));
    let area = ScrollArea::vertical()
        .id_salt("wishes")
        .max_height(ui.available_height() - ROOM_FOR_OFFERS);
    scroll_ui(ui, area, |ui| wishes_ui(ui, level, &mut wishes, &kit));

    let searches = [
        (Search::Suggest, say!(kit, "design-suggest"), say!(kit, "design-suggest-tip")),
        (Search::Improve, say!(kit, "design-improve"), say!(kit, "design-improve-tip")),
    ];
    ui.columns(searches.len(), |columns| {
        for (ui, (search, name, tip)) in columns.iter_mut().zip(searches) {
            let is_running = offers.is_searching() && offers.search() == Some(search);
            let button =
                if is_running { Button::new(say!(kit, "design-stop")) } else { kit.primary(name) };
            match ui
                .add_sized([ui.available_width(), BUTTON_HEIGHT], button)
                .on_hover_text(tip)
                .clicked()
            {
                true if is_running => offers.stop(),
                true => {
                    wishes.locking = false;
                    offers.start(search, level, &wishes, &jobs);
                }
                false => {}
            }
        }
    });
}

fn wishes_ui(ui: &mut Ui, level: &Level, wishes: &mut Wishes, kit: &UiKit) {
    let aims = [
        (Aim::Harder, say!(kit, "aim-harder"), say!(kit, "aim-harder-tip")),
        (Aim::Tighter, say!(kit, "aim-tighter"), say!(kit, "aim-tighter-tip")),
        (Aim::Easier, say!(kit, "aim-easier"), say!(kit, "aim-easier-tip")),
    ];
    section_ui(ui, say!(kit, "design-aim"), kit);
    ui.horizontal_wrapped(|ui| {
        for (aim, name, tip) in aims {
            if switch_ui(ui, name, tip, wishes.aim == aim, kit) {
                wishes.aim = aim;
            }
        }
    });
    section_ui(ui, say!(kit, "design-demands"), kit);
    ui.horizontal_wrapped(|ui| {
        for demand in demands_for(&level.board) {
            let ([name, tip], at) =
                (describe(&demand, kit), wishes.demands.iter().position(|it| *it == demand));
            match (switch_ui(ui, name, tip, at.is_some(), kit), at) {
                (true, Some(at)) => _ = wishes.demands.remove(at),
                (true, None) => wishes.demands.push(demand),
                (false, _) => {}
            }
        }
        if wishes.can_keep(level) {
            let [name, tip] = describe(&Demand::Keeps(Vec::new()), kit);
            wishes.keeps_intended ^= switch_ui(ui, name, tip, wishes.keeps_intended, kit);
        }
    });
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        wishes.locking ^=
            kit.icon_ui(ui, icon::LOCK_SIMPLE, &say!(kit, "design-lock"), wishes.locking).clicked();
        if !wishes.locked.is_empty()
            && kit.icon_ui(ui, icon::LOCK_SIMPLE_OPEN, &say!(kit, "design-unlock"), false).clicked()
        {
            wishes.locked.clear();
        }
        let locked = say!(kit, "design-locked", count = wishes.locked.len());
        ui.add(
            Label::new(kit.dim(if wishes.locking { say!(kit, "design-locking") } else { locked }))
                .truncate(),
        );
    });
}

/// Returns whether it was clicked.
fn switch_ui(ui: &mut Ui, name: String, tip: String, is_on: bool, kit: &UiKit) -> bool {
    ui.add(kit.choice(name, is_on).wrap_mode(TextWrapMode::Extend)).on_hover_text(tip).clicked()
}

/// Its name, and what it means.
fn describe(demand: &Demand, words: &Words) -> [String; 2] {
    match demand {
        Demand::NoMoreIdle => [say!(words, "demand-idle"), say!(words, "demand-idle-tip")],
        Demand::EveryWheelMatters => {
            [say!(words, "demand-wheels"), say!(words, "demand-wheels-tip")]
        }
        Demand::Shows(feat) => {
            [feat_name(*feat, words), say!(words, "demand-feat-tip", feat = format!("{feat:?}"))]
        }
        Demand::Keeps(_) => [say!(words, "demand-intended"), say!(words, "demand-intended-tip")],
    }
}

fn offers_ui(
    mut pane: PaneOf<ChangesTab>,
    (analysis, variety, wishes): (Res<Analysis>, Res<Variety>, Res<Wishes>),
    mut offers: ResMut<Offers>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let (Some(Level { board, moves, .. }), Some(search)) = (bench.level(), offers.search()) else {
        return;
    };
    let known = analysis.grade_of(board).zip(variety.counted.found());
    let before = known.map(|(grade, counted)| Merit::new(board, grade.solutions, &counted.ideas));
    let (mut chosen, mut pointed_at) = (None, Vec::new());
    scroll_ui(&mut pane, ScrollArea::vertical().id_salt("offers").auto_shrink(false), |ui| {
        ui.label(kit.dim(match (offers.best.is_empty(), search) {
            _ if offers.is_searching() => say!(kit, "design-searching"),
            (false, _) => say!(kit, "design-choose"),
            (true, Search::Suggest) if offers.is_cut_short => say!(kit, "design-cut-short"),
            (true, Search::Suggest) => say!(kit, "design-no-suggestion"),
            (true, Search::Improve) => say!(kit, "design-no-improvement"),
        }));
        for offer in &offers.best {
            let card = card_ui(ui, offer, before, wishes.aim, &kit);
            if card.hovered() || card.has_focus() {
                pointed_at = offer.changes().map(Tweak::piece).collect();
            }
            if card.clicked() {
                chosen = Some(Edit::Board(offer.board.clone(), moves.clone()));
            }
        }
    });
    if offers.pointed_at != pointed_at {
        offers.pointed_at = pointed_at;
        pane.ctx().request_repaint();
    }
    chosen.into_iter().for_each(|edit| bench.edit(edit));
}
