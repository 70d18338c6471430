//! The views of all puzzles, to be asked about a board without knowing which puzzle it is.

use bevy::prelude::{App, Resource, World};
use bevy_egui::egui::{Painter, Rect, Response, Ui};

use super::{Atlas, Canvas, Marks, Member, Sound, Steps, Tiled, TooLarge, View, Wording};
use crate::{
    game::base::{Action, Colours, Timings, Words},
    sim::{
        Board, Event, Kind, Move, Outcome,
        tiles::{self, Height},
    },
};

#[derive(Resource, Clone, Copy)]
pub struct Views(pub &'static [&'static dyn AnyView]);

impl Views {
    pub fn of(self, kind: Kind) -> &'static dyn AnyView {
        *self
            .0
            .iter()
            .find(|view| view.kind() == kind)
            .expect("a test holds that each puzzle has a view")
    }

    /// Each puzzle, with what the player calls it.
    pub fn names(self, words: &Words) -> impl Iterator<Item = (Kind, String)> {
        self.0.iter().map(|view| (view.kind(), view.wording(words).name))
    }

    pub fn check_size(self, board: &Board) -> Result<(), TooLarge> {
        self.of(board.kind()).check_size(board)
    }

    pub fn tiles(self, board: &Board) -> Option<Tiled<'_>> {
        self.of(board.kind()).tiles(board)
    }

    pub fn tile_event(self, event: &Event) -> Option<&tiles::Event> {
        self.0.iter().find_map(|view| view.tile_event(event))
    }

    pub fn sound(self, event: &Event) -> Option<Sound> {
        self.0.iter().find_map(|view| view.sound(event))
    }
}

/// [`View`] in the types of any puzzle. It makes nothing of what belongs to another.
pub trait AnyView: Send + Sync {
    fn kind(&self) -> Kind;
    fn example_moves(&self) -> &'static str;
    fn build(&self, app: &mut App);
    fn check_size(&self, board: &Board) -> Result<(), TooLarge>;
    fn seconds(&self, event: &Event, board: &Board, timings: &Timings) -> f32;
    fn sound(&self, event: &Event) -> Option<Sound>;
    fn wording(&self, words: &Words) -> Wording;
    fn describe_goal(&self, board: &Board, words: &Words) -> Option<[String; 2]>;
    fn describe_move(&self, outcome: &Outcome, words: &Words) -> [String; 2];
    fn explain(&self, board: &Board, mv: Move) -> Option<Box<dyn Steps>>;
    fn differences(&self, one: &Board, other: &Board) -> Marks;
    fn paint_marks(&self, canvas: &Canvas, board: &Board, marks: &Marks);
    fn paint_thumbnail(
        &self,
        painter: &Painter,
        frame: Rect,
        board: &Board,
        marks: &Marks,
        colours: &Colours,
    );
    fn atlas<'a>(&self, board: &'a Board) -> Option<&'a dyn Atlas>;
    fn tiles<'a>(&self, board: &'a Board) -> Option<Tiled<'a>>;
    fn tile_event<'a>(&self, event: &'a Event) -> Option<&'a tiles::Event>;
    fn is_unsettled(&self, board: &Board) -> bool;
    fn height(&self, mv: Move) -> Option<Height>;
    fn act(&self, world: &mut World, action: Action) -> Option<Move>;
    fn overlay_ui(&self, ui: &mut Ui, world: &mut World);
    fn board_ui(&self, ui: &mut Ui, board: &Response, world: &mut World) -> Option<Move>;
    fn controls_ui(&self, ui: &mut Ui, world: &mut World);
    fn tools_ui(&self, ui: &mut Ui, world: &mut World);
    fn drawing_ui(&self, ui: &mut Ui, board: &Response, world: &mut World);
}

impl<P: Member + Atlas + 'static, V: View<Puzzle = P>> AnyView for V {
    fn kind(&self) -> Kind {
        P::KIND
    }

    fn example_moves(&self) -> &'static str {
        V::EXAMPLE_MOVES
    }

    fn build(&self, app: &mut App) {
        V::build(app);
    }

    fn check_size(&self, board: &Board) -> Result<(), TooLarge> {
        P::within(board).map_or(Ok(()), V::check_size)
    }

    fn seconds(&self, event: &Event, board: &Board, timings: &Timings) -> f32 {
        let own = P::event_within(event).zip(P::within(board));
        own.map_or(0.0, |(event, puzzle)| V::seconds(event, puzzle, timings))
    }

    fn sound(&self, event: &Event) -> Option<Sound> {
        V::sound(P::event_within(event)?)
    }

    fn wording(&self, words: &Words) -> Wording {
        V::wording(words)
    }

    fn describe_goal(&self, board: &Board, words: &Words) -> Option<[String; 2]> {
        V::describe_goal(P::within(board)?, words)
    }

    fn describe_move(&self, outcome: &Outcome, words: &Words) -> [String; 2] {
        P::outcome_within(outcome).map(|own| V::describe_move(own, words)).unwrap_or_default()
    }

    fn explain(&self, board: &Board, mv: Move) -> Option<Box<dyn Steps>> {
        V::explain(P::within(board)?, P::move_within(mv)?)
    }

    fn differences(&self, one: &Board, other: &Board) -> Marks {
        let both = P::within(one).zip(P::within(other));
        both.map(|(one, other)| V::differences(one, other)).unwrap_or_default()
    }

    fn paint_marks(&self, canvas: &Canvas, board: &Board, marks: &Marks) {
        if let Some(puzzle) = P::within(board) {
            V::paint_marks(canvas, puzzle, marks);
        }
    }

    fn paint_thumbnail(
        &self,
        painter: &Painter,
        frame: Rect,
        board: &Board,
        marks: &Marks,
        colours: &Colours,
    ) {
        if let Some(puzzle) = P::within(board) {
            V::paint_thumbnail(painter, frame, puzzle, marks, colours);
        }
    }

    fn atlas<'a>(&self, board: &'a Board) -> Option<&'a dyn Atlas> {
        Some(P::within(board)?)
    }

    fn tiles<'a>(&self, board: &'a Board) -> Option<Tiled<'a>> {
        V::tiles(P::within(board)?)
    }

    fn tile_event<'a>(&self, event: &'a Event) -> Option<&'a tiles::Event> {
        V::tile_event(P::event_within(event)?)
    }

    fn is_unsettled(&self, board: &Board) -> bool {
        P::within(board).is_some_and(V::is_unsettled)
    }

    fn height(&self, mv: Move) -> Option<Height> {
        V::height(P::move_within(mv)?)
    }

    fn act(&self, world: &mut World, action: Action) -> Option<Move> {
        V::act(world, action).map(P::wrap)
    }

    fn overlay_ui(&self, ui: &mut Ui, world: &mut World) {
        V::overlay_ui(ui, world);
    }

    fn board_ui(&self, ui: &mut Ui, board: &Response, world: &mut World) -> Option<Move> {
        V::board_ui(ui, board, world).map(P::wrap)
    }

    fn controls_ui(&self, ui: &mut Ui, world: &mut World) {
        V::controls_ui(ui, world);
    }

    fn tools_ui(&self, ui: &mut Ui, world: &mut World) {
        V::tools_ui(ui, world);
    }

    fn drawing_ui(&self, ui: &mut Ui, board: &Response, world: &mut World) {
        V::drawing_ui(ui, board, world);
    }
}
