//! Stars, best solutions, unfinished attempts, and where the player was.

use jiff::civil::Date;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Days, Home,
    store::{FormatNumber, Saved},
};
use crate::{
    level::{self, Level, PackFolder},
    sim::{Board, Difficulty, Kind, Line, Move, Puzzle},
};

const MOST_RECENT: usize = 8;
/// Pasted levels longer than this are not kept for Continue, since records are written at every move.
const LONGEST_KEPT_CODE: usize = 8 << 10;

/// Where a level came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// A path within `levels/`.
    BuiltIn(PathBuf),
    File(PathBuf),
    /// A pasted level, as its share code.
    Code(String),
    /// A generated level, as its difficulty and share code.
    Endless(u8, String),
    /// A daily level, as its date and share code.
    Daily(Date, String),
}

/// Names a puzzle by its board, rules and goal alone: a renamed level keeps it, and a changed one does not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelKey(String);

impl LevelKey {
    pub fn of(board: &Board) -> Self {
        let text = level::to_ron(&Level::new("", board.clone()));
        let puzzle = text.split_once("puzzle:").map_or(&*text, |(_, puzzle)| puzzle);
        let digest = Sha256::digest(puzzle.replace(|c: char| c.is_whitespace() || c == ',', ""));
        Self(digest[..12].iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Progress", default, deny_unknown_fields)]
pub struct Records {
    format: FormatNumber<{ Records::FORMAT }>,
    /// What Continue opens.
    pub last: Option<Origin>,
    /// Files and folders, latest first.
    pub recent: Vec<PathBuf>,
    /// The packs that have been opened and not removed.
    pub packs: BTreeSet<PathBuf>,
    levels: BTreeMap<LevelKey, Record>,
    /// The generated levels won, by puzzle and difficulty. Unlike counts, sets merge without loss.
    endless: BTreeMap<(String, u8), BTreeSet<LevelKey>>,
    /// The puzzle and the difficulty that were last chosen for Endless.
    endless_choice: Option<(String, u8)>,
    pub days: Days,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    stars: u8,
    /// The shortest win, or nothing if the level was never won.
    best: Vec<String>,
    attempt: Vec<Line<String>>,
}

/// Of generated levels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EndlessTally {
    pub won: usize,
    /// Won with three stars.
    pub perfect: usize,
}

impl Record {
    fn improve(&mut self, stars: u8, moves: Vec<String>) {
        self.stars = self.stars.max(stars);
        if self.best.is_empty() || (1..self.best.len()).contains(&moves.len()) {
            self.best = moves;
        }
    }
}

impl Records {
    pub fn stars(&self, key: &LevelKey) -> u8 {
        self.levels.get(key).map_or(0, |record| record.stars.min(3))
    }

    /// The length of the shortest win.
    pub fn best(&self, key: &LevelKey) -> Option<usize> {
        self.levels.get(key).map(|record| record.best.len()).filter(|&moves| moves > 0)
    }

    /// The moves of the shortest win.
    pub fn best_win(&self, key: &LevelKey, board: &Board) -> Option<Vec<Move>> {
        let moves = level::read_moves(board, &self.levels.get(key)?.best.join(" ")).ok()?;
        board.is_solved_by(&moves).then_some(moves)
    }

    pub fn has_won(&self, key: &LevelKey) -> bool {
        self.best(key).is_some()
    }

    /// How far an attempt has got, if one is in progress.
    pub fn moves_made(&self, key: &LevelKey) -> Option<usize> {
        let line = self.levels.get(key)?.attempt.last()?;
        Some(line.playhead.min(line.moves.len())).filter(|&made| made > 0 && !line.shown)
    }

    pub fn tally(&self, kind: Kind, difficulty: u8) -> EndlessTally {
        let won = self.endless.get(&(kind.name().into(), difficulty));
        won.map_or_else(EndlessTally::default, |won| EndlessTally {
            won: won.len(),
            perfect: won.iter().filter(|key| self.stars(key) == 3).count(),
        })
    }

    /// Adds a generated level to its tally, in which it counts once.
    pub fn count_endless(&mut self, key: &LevelKey, kind: Kind, difficulty: u8) {
        self.endless.entry((kind.name().into(), difficulty)).or_default().insert(key.clone());
    }

    pub fn endless_choice(&self) -> Option<(Kind, Difficulty)> {
        let (name, number) = self.endless_choice.as_ref()?;
        Kind::named(name).zip(Difficulty::new(*number))
    }

    pub fn choose_endless(&mut self, kind: Kind, difficulty: Difficulty) {
        self.endless_choice = Some((kind.name().into(), difficulty.number()));
    }

    /// The unfinished attempt at `board`, or no lines if there is none.
    pub fn attempt(&self, key: &LevelKey, board: &Board) -> Vec<Line<Move>> {
        let read =
            |line: &Line<String>| line.convert(|text| level::read_moves(board, text).ok()?.pop());
        self.levels
            .get(key)
            .map(|record| record.attempt.iter().map(read).collect())
            .unwrap_or_default()
    }

    pub fn set_attempt(&mut self, key: &LevelKey, lines: &[Line<Move>]) {
        if !lines.is_empty() || self.levels.contains_key(key) {
            let attempt = lines.iter().map(|line| line.convert(|mv| Some(mv.to_string())));
            self.levels.entry(key.clone()).or_default().attempt = attempt.collect();
        }
    }

    /// Keeps the most stars and the shortest win.
    pub fn record_win(&mut self, key: &LevelKey, stars: u8, moves: &[Move]) {
        self.levels
            .entry(key.clone())
            .or_default()
            .improve(stars, moves.iter().map(Move::to_string).collect());
    }

    /// Makes it what Continue opens, if it can be kept.
    pub fn note_last(&mut self, origin: &Origin) {
        let can_keep = match origin {
            Origin::Code(code) => code.len() <= LONGEST_KEPT_CODE,
            Origin::File(path) => path.to_str().is_some(),
            Origin::BuiltIn(_) | Origin::Endless(..) | Origin::Daily(..) => true,
        };
        if can_keep {
            self.last = Some(origin.clone());
        }
    }

    /// What Continue opens, unless that has been removed from its pack.
    pub fn to_continue(&self) -> Option<&Origin> {
        let is_removed =
            |last: &Origin| matches!(last, Origin::File(path) if PackFolder::is_removed(path));
        self.last.as_ref().filter(|last| !is_removed(last))
    }

    /// The recent files and folders that have not been removed from their packs.
    pub fn recent_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.recent.iter().filter(|path| !PackFolder::is_removed(path))
    }

    /// Every file and folder that it remembers.
    pub fn paths(&self) -> Vec<PathBuf> {
        let last = if let Some(Origin::File(last)) = &self.last { Some(last) } else { None };
        self.recent.iter().chain(&self.packs).chain(last).cloned().collect()
    }

    /// Keeps each path on its own level or chapter. It follows a removal too, since that can be undone.
    pub fn follow(&mut self, moved: &BTreeMap<PathBuf, PathBuf>) {
        let follow = |path: &PathBuf| {
            Some(moved.get(path).unwrap_or(path).clone()).filter(|new| new.to_str().is_some())
        };
        if let Some(Origin::File(last)) = &self.last {
            self.last = follow(last).map(Origin::File);
        }
        self.recent = self.recent.iter().filter_map(follow).collect();
        self.packs = self.packs.iter().filter_map(follow).collect();
    }

    pub fn note_pack(&mut self, path: PathBuf) {
        self.packs.extend(path.to_str().map(PathBuf::from));
        self.note_recent(path);
    }

    pub fn forget_pack(&mut self, path: &Path) {
        self.packs.remove(path);
        self.recent.retain(|known| known != path);
    }

    /// The pack, of those opened, that a level's file is in. Format 1 listed packs only among the recent.
    pub fn pack_around(&self, file: &Path) -> Option<&PathBuf> {
        self.recent.iter().chain(&self.packs).find(|pack| file != *pack && file.starts_with(pack))
    }

    /// RON holds only Unicode, so any other path is left out.
    pub fn note_recent(&mut self, path: PathBuf) {
        if path.to_str().is_some() {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT);
        }
    }
}

impl Saved for Records {
    const FORMAT: u32 = 3;

    fn path(home: &Home) -> PathBuf {
        home.progress()
    }

    fn merge_back(&mut self, aside: Self) {
        self.last = self.last.take().or(aside.last.clone());
        let unknown = aside.recent.iter().filter(|path| !self.recent.contains(path));
        self.recent = self.recent.iter().chain(unknown).take(MOST_RECENT).cloned().collect();
        self.merge(&Self::default(), aside);
    }

    fn merge(&mut self, base: &Self, theirs: Self) {
        if self.recent == base.recent {
            self.recent = theirs.recent;
        }
        self.packs.retain(|pack| theirs.packs.contains(pack) || !base.packs.contains(pack));
        self.packs.extend(theirs.packs.difference(&base.packs).cloned());
        for (tally, won) in theirs.endless {
            self.endless.entry(tally).or_default().extend(won);
        }
        if self.endless_choice == base.endless_choice {
            self.endless_choice = theirs.endless_choice;
        }
        self.days.merge(theirs.days);
        for (key, their) in theirs.levels {
            let before = base.levels.get(&key).map_or(&[][..], |record| &record.attempt);
            let ours = self.levels.entry(key).or_default();
            ours.improve(their.stars, their.best);
            if ours.attempt == before {
                ours.attempt = their.attempt;
            }
        }
    }
}
