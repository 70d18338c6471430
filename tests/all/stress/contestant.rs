//! A solution to the judge's problems, with the fault that its first argument names.
//!
//! It shares no code with Lodestone, so that it checks the models as well as the command.

use std::{env, fs::File, io, io::Write, process, thread, time::Duration};

type Rows = Vec<Vec<u8>>;
/// A row from the floor, and a column.
type Place = (usize, usize);

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let fault = args[0].as_str();
    match fault {
        "reads-a-file" => return Ok(()),
        "floods" => loop {
            println!("{:1000}", "more");
        },
        "lingers" => return linger(&args[1]),
        "forks-and-ends" | "forks-and-hangs" => fork(&args[1], fault == "forks-and-hangs")?,
        "echoes-its-arguments" => println!("{}", args[1..].join("|")),
        _ => {}
    }
    let input = io::read_to_string(io::stdin())?;
    let words: Vec<_> = input.split_whitespace().collect();
    let is_cave = input.contains(['.', 'x']);
    let answer = if is_cave { cave(&words, fault) } else { gears(&words, fault) };
    match fault {
        "pads-its-lines" => print!("{} \r\n\r\n", answer.replace('\n', "\t\r\n")),
        _ => println!("{answer}"),
    }
    Ok(())
}

/// Starts a child, and waits until it holds the lock on `path`.
fn fork(path: &str, hangs: bool) -> io::Result<()> {
    let mut command = process::Command::new(env::current_exe()?);
    let mut child = command.args(["lingers", path]).stdout(process::Stdio::piped()).spawn()?;
    io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0])?;
    File::create(format!("{path}.ready"))?;
    if hangs {
        child.wait()?;
    }
    Ok(())
}

/// Holds the lock on `path` for far longer than any test, and then writes there.
fn linger(path: &str) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.lock()?;
    println!();
    thread::sleep(Duration::from_secs(60));
    file.write_all(b"left running")
}

fn cave(words: &[&str], fault: &str) -> String {
    let height: usize = words[0].parse().unwrap();
    let mut rows: Rows =
        words[2..2 + height].iter().rev().map(|row| row.bytes().collect()).collect();
    let mut from_left = true;
    for word in &words[3 + height..] {
        let number: usize = word.parse().unwrap();
        let y = if fault == "heights-from-top" { height - number } else { number - 1 };
        let mut tiles = (0..rows[y].len()).filter(|&x| rows[y][x] == b'x');
        let hit = if from_left { tiles.next() } else { tiles.next_back() };
        from_left ^= fault != "same-side";
        match hit {
            Some(x) => rows[y][x] = b'.',
            None if fault == "panics-on-a-miss" && !from_left && y > 0 => panic!("nothing to hit"),
            None => from_left ^= fault == "miss-keeps-the-side",
        }
        let loose = loose(&rows);
        let is_above_hit = hit.is_some_and(|x| loose.contains(&(y + 1, x)));
        if !loose.is_empty() && (is_above_hit || fault != "only-above-hit") {
            fall(&mut rows, &loose, fault);
        }
    }
    let rows: Vec<_> = rows.iter().rev().map(|row| String::from_utf8_lossy(row)).collect();
    rows.join("\n")
}

fn is_tile(rows: &Rows, (y, x): Place) -> bool {
    rows.get(y).and_then(|row| row.get(x)) == Some(&b'x')
}

/// The tiles that are not joined to the floor, lowest first.
fn loose(rows: &Rows) -> Vec<Place> {
    let (mut left, width) = (rows.clone(), rows[0].len());
    let mut stack: Vec<Place> = (0..width).map(|x| (0, x)).collect();
    while let Some((y, x)) = stack.pop() {
        if is_tile(&left, (y, x)) {
            left[y][x] = b'.';
            stack.extend([(y + 1, x), (y.wrapping_sub(1), x), (y, x + 1), (y, x.wrapping_sub(1))]);
        }
    }
    let places = (0..rows.len()).flat_map(|y| (0..width).map(move |x| (y, x)));
    places.filter(|&place| is_tile(&left, place)).collect()
}

fn fall(rows: &mut Rows, cluster: &[Place], fault: &str) {
    let before = rows.clone();
    cluster.iter().for_each(|&(y, x)| rows[y][x] = b'.');
    let air = |rows: &Rows, (y, x): Place| (0..y).rev().take_while(|&y| rows[y][x] == b'.').count();
    let room = |&(y, x): &Place| {
        let beside = |y| is_tile(rows, (y, x + 1)) || is_tile(rows, (y, x.wrapping_sub(1)));
        match fault {
            "lowest-row-only" if y > cluster[0].0 => y,
            "column-bottoms-only" if cluster.iter().any(|low| low.1 == x && low.0 < y) => y,
            "stopped-by-itself" => air(&before, (y, x)),
            "stopped-by-its-hollow" if before[y - 1][x] == b'.' => air(&before, (y, x)),
            "falls-one-row" => 1,
            "ignores-tiles" => y,
            "never-falls" => 0,
            "falls-two-rows-at-most" => air(rows, (y, x)).min(2),
            "sticks-to-walls" => {
                (0..air(rows, (y, x))).take_while(|down| !beside(y - down)).count()
            }
            _ => air(rows, (y, x)),
        }
    };
    let drop = cluster.iter().map(room).min().unwrap();
    for &(y, x) in cluster {
        let more = if fault == "falls-again" { air(rows, (y - drop, x)) } else { 0 };
        rows[y - drop - more][x] = b'x';
    }
}

fn gears(words: &[&str], fault: &str) -> String {
    let is_wheel = |word: &&&str| word.len() == 8;
    let mut wheels: Rows =
        words.iter().filter(is_wheel).map(|word| word.bytes().collect()).collect();
    let scored = words[0].len() == 8;
    assert!(fault != "holds-999-wheels" || wheels.len() < 1000, "too many wheels");
    let (right, left) = if fault == "wrong-teeth" { (3, 7) } else { (2, 6) };

    for turn in words[wheels.len() + if scored { 1 } else { 2 }..].chunks(2) {
        let crank = turn[0].parse::<usize>().unwrap() - 1;
        let clockwise = (turn[1] == "1") != (fault == "reversed-clockwise");
        let before = wheels.clone();
        rotate(&mut wheels[crank], clockwise);
        for step in [-1, 1] {
            let (mut near, mut way) = (crank, clockwise);
            while let Some(far) = near.checked_add_signed(step).filter(|&far| far < wheels.len()) {
                let judged = if fault == "judged-after-turning" { &wheels } else { &before };
                way ^= fault != "same-direction";
                if judged[near.min(far)][right] != judged[near.max(far)][left] {
                    rotate(&mut wheels[far], way);
                } else if fault != "runs-past-slip" {
                    break;
                }
                if fault == "carries-neighbours-only" {
                    break;
                }
                near = far;
            }
        }
    }
    let south = wheels.iter().enumerate().filter(|(_, wheel)| wheel[0] == b'1');
    south.map(|(index, _)| if scored { 1 << index } else { 1 }).sum::<usize>().to_string()
}

fn rotate(wheel: &mut [u8], clockwise: bool) {
    wheel.rotate_right(if clockwise { 1 } else { 7 });
}
