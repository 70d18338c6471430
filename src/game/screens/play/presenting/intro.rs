//! The slides of words that come before a level: its own, after those of any chapter that it begins.

use bevy_egui::egui::{Align2, Sense, UiBuilder, vec2};
use egui_phosphor::bold as icon;

use super::deck::{Deck, turn_page};
use crate::game::{
    input::{Asked, AskedOfIntro},
    navigation::OpenLevel,
    playback::{Cue, Playback},
    prelude::*,
    profile::Library,
    scene::Explain,
    view::title_of,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Intro>();
    app.add_systems(Update, (gather, begin).chain().before(turn_page).in_set(Phase::React));
    app.add_observer(step_back_from_the_start.run_if(in_state(Screen::Play))).add_observer(answer);
    app.add_panels(Draw::Dialogs, intro_ui.run_if(in_state(Dialog::Intro)));
}

#[derive(Resource, Default)]
struct Intro {
    /// Each with the title of the level or chapter that it belongs to.
    slides: Vec<(String, String)>,
    at: usize,
}

fn gather(
    mut cues: MessageReader<Cue>,
    open: If<Res<OpenLevel>>,
    playback: Res<Playback>,
    library: Res<Library>,
    words: Res<Words>,
    mut intro: ResMut<Intro>,
) {
    if Cue::last_cut(cues.read()).is_none() && !words.is_changed() && !library.is_changed() {
        return;
    }
    let (level, tag) = (playback.level(), words.tag());
    let shelved = library.locate(&open.origin).zip(library.entry(&open.origin));
    let chapters =
        shelved.into_iter().flat_map(|((shelf, _), it)| library.shelves[shelf].pack.begun_by(it));
    let intros = chapters
        .map(|chapter| (clipped(chapter.title_in(tag), 200).into_owned(), chapter.intro_in(tag)));
    let titled = |(title, text): (String, &str)| {
        intro_slides(text).into_iter().map(move |it| (title.clone(), it))
    };
    intro.slides =
        intros.chain([(title_of(level, &words), level.intro_in(tag))]).flat_map(titled).collect();
    intro.at = intro.at.min(intro.slides.len().saturating_sub(1));
}

/// A player who comes back to an unfinished attempt has read it already.
fn begin(
    mut cues: MessageReader<Cue>,
    open: If<Res<OpenLevel>>,
    mode: If<Res<State<PlayMode>>>,
    (dialog, deck): (Res<State<Dialog>>, Res<Deck>),
    playback: Res<Playback>,
    mut intro: ResMut<Intro>,
    mut commands: Commands,
) {
    let opened = Cue::last_cut(cues.read()).is_some_and(|(_, opened)| opened);
    let is_due = match *mode.get() {
        PlayMode::Presenting => {
            (opened || mode.is_changed()) && deck.going_back_to.as_ref() != Some(&open.origin)
        }
        PlayMode::Normal => opened && playback.committed().is_empty() && !playback.is_playing(),
    };
    if is_due && !intro.slides.is_empty() && **dialog != Dialog::ReplayOffer {
        intro.at = 0;
        commands.set_state(Dialog::Intro);
    }
}

fn step_back_from_the_start(
    asked: On<Asked>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    place: CurrentScreen,
    mut intro: ResMut<Intro>,
    mut deck: ResMut<Deck>,
    mut commands: Commands,
) {
    if **asked != Action::StepBack || !playback.committed().is_empty() || explain.lesson.is_some() {
        return;
    }
    if let Some(last) = intro.slides.len().checked_sub(1) {
        intro.at = last;
        commands.set_state(Dialog::Intro);
    } else if place.is_presenting() {
        deck.go_back(&mut commands);
    }
}

fn answer(
    asked: On<AskedOfIntro>,
    place: CurrentScreen,
    mut intro: ResMut<Intro>,
    mut deck: ResMut<Deck>,
    mut commands: Commands,
) {
    match **asked {
        Action::StepBack | Action::Left if intro.at > 0 => intro.at -= 1,
        Action::StepBack | Action::Left if place.is_presenting() => deck.go_back(&mut commands),
        Action::StepBack | Action::Left => {}
        _ if intro.at + 1 < intro.slides.len() => intro.at += 1,
        _ => commands.set_state(Dialog::None),
    }
}

fn intro_ui(screen: PaneOf<WholeScreen>, intro: Res<Intro>, mut commands: Commands, kit: UiKit) {
    let Some((title, slide)) = intro.slides.get(intro.at) else {
        return commands.set_state(Dialog::None);
    };
    let (whole, colours) = (screen.ctx().viewport_rect(), kit.colours());
    let size = (whole.size() / vec2(40.0, 24.0)).min_elem().round().max(15.0);
    let column = whole.shrink2(vec2((whole.width() / 2.0 - size * 17.0).max(20.0), 0.0));
    floating("intro", Align2::LEFT_TOP, whole.min).fade_in(false).show(screen.ctx(), |ui| {
        ui.allocate_rect(whole, Sense::hover());
        ui.painter().rect_filled(whole, 0.0, colours.panel);
        let place = say!(
            kit,
            "intro-place",
            title = title.as_str(),
            number = intro.at + 1,
            count = intro.slides.len()
        );
        let place = set_in_rows(
            ui,
            plain_text(&place, regular((size * 0.6).max(13.0).round()), colours.dim),
            column.width() - 60.0,
            1,
        );
        words_ui(ui, column.min + vec2(0.0, 34.0 - place.size().y / 2.0), place);
        let room = UiBuilder::new().max_rect(column.shrink2(vec2(0.0, 64.0)));
        slide_ui(&mut ui.new_child(room), slide, size, colours);

        let skip = vec![(Pill::icon(icon::X, say!(kit, "skip")), Action::Back)];
        let ways = vec![
            (Pill::new(say!(kit, "back")), Action::StepBack),
            (Pill::new(say!(kit, "next")).lit(true), Action::StepForward),
        ];
        let rows = [
            (whole.right_top() + vec2(-16.0, 34.0), skip),
            (whole.right_bottom() - vec2(16.0, 32.0), ways),
        ];
        for (at, pills) in rows {
            pills_ui(ui, Align2::RIGHT_CENTER, at, pills, &kit)
                .1
                .map(|action| commands.write_message(action));
        }
    });
}
