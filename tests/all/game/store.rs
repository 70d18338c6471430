//! A save file under a kill, a full disk, and several writers at once.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use lodestone::{
    game::profile::{Home, LevelKey, Records, Settings, Store, Trouble},
    sim::{Board, Move, cave::Height},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::common::{cave, command::Desk, project, seeded};

/// Set when a test runs itself as another process: the folder that this one saves in.
const WRITER: &str = "LODESTONE_TEST_WRITER";

fn key(number: usize) -> LevelKey {
    LevelKey::of(&Board::Cave(cave(&"x".repeat(number + 1))))
}

fn win(store: &mut Store<Records>, records: &mut Records, number: usize) -> Vec<Trouble> {
    records.record_win(&key(number), 3, &[Move::Cave(Height::new(1))]);
    store.save(records)
}

/// How many levels, from the first on, have their stars.
#[track_caller]
fn won(home: &Home) -> usize {
    let (_, records, troubles) = Store::<Records>::open(home);
    assert!(troubles.is_empty(), "{troubles:?}");
    (0..).take_while(|&number| records.stars(&key(number)) == 3).count()
}

/// The arguments that run only the test that calls this.
pub fn this_test() -> [String; 3] {
    [thread::current().name().unwrap(), "--exact", "--nocapture"].map(Into::into)
}

#[test]
fn a_kill_at_any_moment_loses_no_star_that_was_saved() {
    if let Some(home) = env::var_os(WRITER).map(Home::at) {
        let (mut store, mut records, _) = Store::open(&home);
        for number in won(&home)..1000 {
            assert!(win(&mut store, &mut records, number).is_empty());
            eprintln!("{number}");
        }
        return;
    }
    let desk = Desk::with(&[]);
    for round in 0..25 {
        let mut writer = Command::new(env::current_exe().unwrap());
        writer.args(this_test()).env(WRITER, desk.path("home"));
        let mut writer = writer.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut saved = BufReader::new(writer.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = saved.next().unwrap();
        thread::sleep(Duration::from_micros(round * 230));
        writer.kill().and_then(|()| writer.wait()).unwrap();
        let told = saved.chain([first]).map(|line| line.parse::<usize>().unwrap()).max().unwrap();
        assert!(won(&Home::at(desk.path("home"))) > told);
    }
}

/// A limit on the size of files fails a write partway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_fails_the_save_and_leaves_the_last_one_whole() {
    if let Some(home) = env::var_os(WRITER).map(Home::at) {
        let (mut store, mut records, _) = Store::open(&home);
        assert!(matches!(win(&mut store, &mut records, 50)[..], [Trouble::Failed(..)]));
        assert!(records.stars(&key(50)) == 3 && !store.is_saved(&records));
        return;
    }
    let desk = Desk::with(&[]);
    let home = Home::at(desk.path("home"));
    let (mut store, mut records, _) = Store::open(&home);
    assert!((0..50).all(|number| win(&mut store, &mut records, number).is_empty()));

    let mut writer = Command::new("sh");
    writer.args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$@""#, "sh"]);
    writer.arg(env::current_exe().unwrap()).args(this_test()).env(WRITER, &home.data);
    let said = String::from_utf8(writer.output().unwrap().stdout).unwrap();
    assert!(said.contains("1 passed"), "{said}");
    assert_eq!(won(&home), 50);
    assert_eq!(fs::read_dir(&home.data).unwrap().count(), 2, "only the save and its lock");
}

#[test]
fn writers_that_race_lose_none_of_each_others_stars() {
    let desk = Desk::with(&[]);
    let home = &Home::at(desk.path("home"));
    thread::scope(|scope| {
        for writer in 0..3 {
            scope.spawn(move || {
                let (mut store, mut records, _) = Store::open(home);
                for number in (writer..60).step_by(3) {
                    // One that waits too long for the lock tries again, as the game does.
                    while !win(&mut store, &mut records, number).is_empty() {}
                }
            });
        }
    });
    assert_eq!(won(home), 60);
}

#[test]
fn a_save_may_begin_with_the_name_of_its_type() {
    let desk = Desk::with(&[]);
    let open = |text: &str| {
        fs::write(desk.path("settings.ron"), text).unwrap();
        let (_, settings, troubles) = Store::<Settings>::open(&Home::at(desk.path("")));
        (settings.ui_scale, troubles)
    };
    assert!(matches!(open("Settings(format: 2, ui_scale: 150)"), (150, none) if none.is_empty()));
    assert!(matches!(open("Settings(format: 99)").1[..], [Trouble::Newer(_)]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_save_is_read_or_kept_unchanged(
        name in prop::sample::select(vec!["progress.ron", "settings.ron"]),
        format in 1..=2,
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut bytes = fs::read(project(&format!("tests/fixtures/format-{format}/home")).join(name)).unwrap();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        let desk = Desk::with(&[]);
        fs::write(desk.path(name), &bytes).unwrap();

        let home = Home::at(desk.path(""));
        let troubles = Store::<Records>::open(&home).2.into_iter().chain(Store::<Settings>::open(&home).2);
        let kept = match troubles.last() {
            Some(Trouble::Damaged(aside)) => aside,
            _ => desk.path(name),
        };
        prop_assert_eq!(fs::read(kept).unwrap(), bytes);
    }
}
