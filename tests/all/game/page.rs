//! A lesson as a web page, read in a real browser.

use std::{fs, sync::atomic::AtomicBool};

use lodestone::{
    game::export::{ExportError, Film, render as export},
    level::{self, Pack},
};
use serde_json::json;

use super::{ARCH, SCRIPTED, TOWER, browser::Browser, export::render, rig::eventually};
use crate::common::command::Desk;

const HEADING: &str = r##"Pack(format: 3, title: "A <b>talk</b>", intro: "
        # Welcome

        - one <script>document.title = 'taken'</script>
        - [two](page.html#elsewhere) ![three](picture.png)
        ---
        ```c
        if (a < b) queue.push(a_very_long_name_that_no_telephone_has_room_for_on_one_line);
        ---
        ```
    ")"##;

const TRAIN: &str = r#"Level(format: 3, title: "Late \"<i>\"", mistake: "judged-after-turning",
    puzzle: Gears(wheels: ["NSNNNNNN", "SNNNNNNN"], moves: [(1, Cw), (1, Cw)]),
    captions: {0: "Is `a[2] < b[6]`?"})"#;

const CAVE: &str = r#"Level(format: 3, title: "Chip", puzzle: Cave(rows: ["xx"], moves: [1]),
    steps: {"1.2": "Here is the <hit>."})"#;

const SLIDES: [&str; 10] = [
    "chapter-1-0-intro-1",
    "chapter-1-0-intro-2",
    "level-1-0",
    "level-1-1.1",
    "level-2-0",
    "level-2-1.1",
    "level-2-1.2",
    "level-2-1.3",
    "level-2-1.4",
    "level-2-1.5",
];

#[track_caller]
fn assert_at(browser: &mut Browser, slide: usize) {
    assert_eq!(browser.seen(".slide", "id"), [SLIDES[slide]]);
}

/// One test, since the pictures and the browser are both slow to start.
#[test]
fn a_pack_is_one_page_that_can_be_stepped_through_read_and_printed() {
    let files = [("talk/pack.ron", HEADING), ("talk/1.ron", TRAIN), ("talk/more/2.ron", CAVE)];
    let desk = Desk::with(&files);
    render(&desk, "talk -o page.html --pseudocode");
    let mut browser = Browser::start(&desk);
    browser.open(&desk, "page.html");
    an_authors_words_are_text(&mut browser);
    keys_buttons_and_links_step(&mut browser, &desk);
    a_phone_swipes_and_nothing_is_too_wide(&mut browser, &desk);

    browser.call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    assert_eq!(browser.seen(".slide", "id"), SLIDES);
    assert!(browser.seen("button", "id").is_empty());
    browser.call("Emulation.setEmulatedMedia", json!({"media": ""}));

    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&desk, "page.html");
    assert_eq!(browser.seen(".slide", "id"), SLIDES);
    assert!(browser.seen("button", "id").is_empty());
    assert_eq!(browser.seen("nav li > a", "innerText")[1..], ["Late \"<i>\"", "more", "Chip"]);
    assert_eq!(browser.seen("img", "naturalWidth > 0"), ["true"; 10]);
    let codes = browser.seen(".share code", "textContent");
    for (code, text) in codes.iter().zip([TRAIN, CAVE]) {
        assert_eq!(level::read("", code).level(), level::read("", text).level());
    }
    let page = desk.path("page.html").display().to_string();
    assert!(
        codes.len() == 2 && browser.requests.iter().all(|url| url.ends_with(&page)),
        "{:?}",
        browser.requests
    );
}

fn an_authors_words_are_text(browser: &mut Browser) {
    assert_eq!(browser.ask("document.title"), "A <b>talk</b>");
    assert_eq!(browser.seen(".intro h3", "innerText"), ["Welcome"]);
    assert_eq!(
        browser.seen(".intro li", "innerText"),
        ["one <script>document.title = 'taken'</script>", "two three"]
    );
    assert_eq!(
        browser.ask("document.querySelectorAll('.intro a, .intro img, b, i, hit').length"),
        0
    );
}

fn keys_buttons_and_links_step(browser: &mut Browser, desk: &Desk) {
    browser.press("ArrowRight");
    assert!(browser.seen("pre", "innerText")[0].ends_with("line);\n---\n"));
    browser.press("PageDown");
    assert_eq!(browser.seen(".caption code", "innerText"), ["a[2] < b[6]"]);
    browser.click("#next");
    assert_at(browser, 3);
    assert_eq!(
        browser.seen("figcaption", "innerText"),
        ["By the rules", "Mistake: Judged after turning"]
    );
    let alts = browser.seen("img", "alt");
    assert!(
        alts[0].ends_with("00100000 / 10000000") && alts[1].ends_with("00100000 / 00000001"),
        "{alts:?}"
    );
    browser.click("#back");
    assert_at(browser, 2);

    browser.click("summary");
    browser.click("nav a[href='#level-2-1.2']");
    assert_eq!(browser.ask("location.hash"), "#level-2-1.2");
    browser.open(desk, "page.html#level-2-1.2");
    assert_at(browser, 6);
    assert_eq!(browser.seen("[aria-current]", "innerText"), ["break the first tile, unless iron"]);
    assert_eq!(
        browser.seen(".caption p", "innerText"),
        ["It meets the tile in column 1, and breaks it.", "Here is the <hit>."]
    );
}

fn a_phone_swipes_and_nothing_is_too_wide(browser: &mut Browser, desk: &Desk) {
    let phone = json!({"width": 340, "height": 640, "deviceScaleFactor": 1, "mobile": true});
    browser.call("Emulation.setDeviceMetricsOverride", phone);
    browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    browser.open(desk, "page.html");
    for (slide, id) in SLIDES.into_iter().enumerate() {
        assert_at(browser, slide);
        assert_eq!(browser.ask("document.documentElement.scrollWidth"), 340, "{id}");
        browser.press(" ");
    }
    for (from, to, slide) in [([60, 200], [280, 210], 8), ([280, 200], [60, 190], 9)] {
        browser.swipe(from, to);
        eventually("the swipe turns the slide", || browser.seen(".slide", "id") == [SLIDES[slide]]);
    }
}

#[test]
fn a_worksheet_gives_the_goal_and_par_and_nothing_of_the_solution() {
    let told = TOWER.replace("puzzle:", r#"hint: "Secret.", captions: {0: "Secret."}, puzzle:"#);
    let desk = Desk::with(&[
        ("told.ron", &told),
        ("untold.ron", &TOWER.replace(", moves: [2, 2, 2]", "")),
    ]);
    for ending in ["png", "html"] {
        let [told, untold] = ["told", "untold"].map(|name| {
            render(&desk, &format!("{name}.ron --worksheet -o {name}.{ending}"));
            fs::read(desk.path(&format!("{name}.{ending}"))).unwrap()
        });
        assert!(told == untold, "{ending}");
    }
    let page = fs::read_to_string(desk.path("told.html")).unwrap();
    assert!(
        page.contains("Break every gem. Par is 3 moves.") && page.contains("<span>3</span></p>")
    );
}

#[test]
fn what_cannot_be_a_page_is_refused_before_anything_is_drawn() {
    let long = format!("1 2\nxx\n2000\n{}", "1 ".repeat(2000));
    let files = [
        ("long.txt", &*long),
        ("mixed/1.ron", ARCH),
        ("mixed/2.ron", "Level(format: 3"),
        ("none/notes.txt", "words"),
        ("sound/1.txt", SCRIPTED),
        ("headless/1.txt", SCRIPTED),
        ("headless/pack.ron", "Pack("),
    ];
    let desk = Desk::with(&files);
    for (arguments, words) in [
        ("long.txt -o new.html", "the limit of 2000 pictures"),
        ("mixed -o new.html", "2.ron has errors"),
        ("headless -o new.html", "pack.ron has errors"),
        ("none -o new.html", "no level to show"),
        ("sound -o new.html --at 1", "this is a pack"),
        ("sound -o new.html --mistake wrong-teeth", "another puzzle"),
        ("sound -o new.gif", "name a level in it"),
        ("long.txt -o new.gif --worksheet", ".png or .html"),
    ] {
        let mut command = desk.command(&["render"]);
        // With no adapter, anything that came to be drawn would fail otherwise.
        command
            .args(arguments.split(' '))
            .env("WGPU_BACKEND", "vulkan")
            .env("VK_ICD_FILENAMES", "none");
        crate::common::command::Ran::from(command.output().unwrap()).assert_refused(words);
        assert!(!desk.path("new.html").exists());
    }
}

#[test]
fn a_page_tells_its_progress_in_pictures_and_can_be_cancelled() {
    let (desk, cancel) =
        (Desk::with(&[("talk/1.ron", TRAIN), ("talk/2.ron", CAVE)]), AtomicBool::new(false));
    let (pack, level) =
        (Pack::open(&desk.path("talk")).unwrap(), level::read("", CAVE).level().unwrap().clone());
    let film =
        Film { pack: Some(pack.into()), ..Film::new(level, Vec::new(), desk.path("page.html")) };
    let report = |_, total| {
        assert_eq!(total, 6);
        cancel.store(true, std::sync::atomic::Ordering::Relaxed);
    };
    assert!(matches!(export(&film, &report, &cancel), Err(ExportError::Cancelled)));
    assert!(!desk.path("page.html").exists());
}
