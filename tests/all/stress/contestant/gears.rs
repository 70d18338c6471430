//! Problems 15662, 14891 and 4013.

type Wheels = Vec<Vec<u8>>;

/// The answer to 15662 or 14891.
pub fn answer(words: &[&str], fault: &str) -> String {
    let is_wheel = |word: &&&str| word.len() == 8;
    let wheels: Wheels = words.iter().filter(is_wheel).map(|word| word.bytes().collect()).collect();
    let scored = words[0].len() == 8;
    assert!(fault != "holds-999-wheels" || wheels.len() < 1000, "too many wheels");
    let turns = &words[wheels.len() + if scored { 1 } else { 2 }..];
    points(&turned(wheels, turns, fault), scored, fault).to_string()
}

/// The answer to 4013.
pub fn numbered_answers(words: &[&str], fault: &str) -> String {
    let cases: usize = if fault == "answers-one-case" { 1 } else { words[0].parse().unwrap() };
    let (mut rest, mut score, mut lines) = (&words[1..], 0, Vec::new());
    for number in 1..=cases {
        let (case, later) = rest.split_at(33 + 2 * rest[0].parse::<usize>().unwrap());
        let wheels = case[1..33].chunks(8).map(|teeth| teeth.concat().into_bytes()).collect();
        let kept = if fault == "keeps-the-score" { score } else { 0 };
        (rest, score) = (later, kept + points(&turned(wheels, &case[33..], fault), true, fault));
        lines.push(match fault {
            "numbers-from-0" => format!("#{} {score}", number - 1),
            "one-digit-numbers" => format!("#{} {score}", number % 10),
            _ => format!("#{number} {score}"),
        });
    }
    lines.join("\n")
}

fn points(wheels: &Wheels, scored: bool, fault: &str) -> usize {
    let pole = if fault == "counts-north" { b'0' } else { b'1' };
    let tooth = usize::from(fault == "scores-the-second-tooth");
    let worth = |(index, _): (usize, _)| match fault {
        "scores-nothing" => 0,
        _ if !scored => 1,
        "scores-1-2-3-4" => index + 1,
        _ => 1 << index,
    };
    wheels.iter().enumerate().filter(|(_, wheel)| wheel[tooth] == pole).map(worth).sum()
}

fn turned(mut wheels: Wheels, turns: &[&str], fault: &str) -> Wheels {
    for wheel in wheels.iter_mut().filter(|_| fault == "reads-wheels-as-numbers") {
        let zeros = wheel.iter().take_while(|&&tooth| tooth == b'0').count();
        wheel.rotate_left(zeros);
    }
    let (start, mut ways) = (wheels.clone(), vec![0; wheels.len()]);
    let most = if fault == "holds-19-turns" { 19 } else { usize::MAX };
    for turn in turns.chunks(2).take(most) {
        let number = if fault == "one-digit-wheels" { &turn[0][..1] } else { turn[0] };
        let crank = number.parse::<usize>().unwrap() - 1;
        let way: i32 = turn[1].parse().unwrap();
        if fault != "directions-kept" {
            ways.fill(0);
        }
        ways[crank] = if fault == "reversed-clockwise" { -way } else { way };
        spread(if fault == "judges-once" { &start } else { &wheels }, crank, &mut ways, fault);
        for (wheel, &way) in wheels.iter_mut().zip(&ways) {
            rotate(wheel, way);
            if fault == "loses-a-tooth" && way < 0 {
                wheel[7] = wheel[6];
            }
        }
    }
    wheels
}

/// Notes in `ways` how each wheel turns, given how the crank does.
fn spread(wheels: &Wheels, crank: usize, ways: &mut [i32], fault: &str) {
    let reached = match fault {
        "never-carries-the-first" => 1..wheels.len(),
        "never-carries-the-last" => 0..wheels.len() - 1,
        "carries-leftward-only" => 0..crank,
        "carries-rightward-only" => crank..wheels.len(),
        "carries-neighbours-only" => crank.saturating_sub(1)..wheels.len().min(crank + 2),
        "carries-500-at-most" => crank.saturating_sub(500)..wheels.len().min(crank + 501),
        _ => 0..wheels.len(),
    };
    let mut way = ways[crank];
    for step in [-1, 1] {
        way = match fault {
            "direction-flipped" if step > 0 => -way,
            "flips-with-each-grip" => way,
            "flips-between-the-sides" if step > 0 => -ways[crank],
            _ => ways[crank],
        };
        let mut near = crank;
        while let Some(far) = near.checked_add_signed(step).filter(|far| reached.contains(far)) {
            let mut judged =
                wheels[if fault == "judges-by-the-crank" { crank } else { near }].clone();
            rotate(&mut judged, if fault == "judged-after-turning" { ways[near] } else { 0 });
            if grips(&judged, &wheels[far], step < 0, fault) {
                ways[far] = match fault {
                    "same-direction" => ways[crank],
                    "flips-too-late" => way,
                    "odd-wheels-go-against" if far % 2 == 0 => ways[crank],
                    "odd-wheels-go-against" => -ways[crank],
                    "flips-once-to-the-left" if step < 0 => -ways[crank],
                    _ => -way,
                };
            } else if fault == "one-slip-stops-both-sides" {
                return;
            } else if fault != "runs-past-slip" {
                break;
            }
            (near, way) = (far, -way);
        }
        let last = wheels.len() - 1;
        let goes_round = fault == "wraps-round" && step < 0 && near == 0 && crank < last;
        if goes_round && grips(&wheels[0], &wheels[last], true, fault) {
            ways[last] = -way;
        }
    }
    let carried = ways.iter().filter(|&&way| way != 0).count() - 1;
    match fault {
        "lone-crank-stays" if carried == 0 => ways[crank] = 0,
        "crank-turns-for-each-side" if crank > 0 && ways[crank - 1] != 0 => {
            ways[crank] *= if ways.get(crank + 1).is_some_and(|&way| way != 0) { 2 } else { 1 };
        }
        _ => {}
    }
}

fn grips(near: &[u8], far: &[u8], is_leftward: bool, fault: &str) -> bool {
    let (right, left) = if fault == "wrong-teeth" { (3, 7) } else { (2, 6) };
    let poles = match is_leftward && fault != "same-teeth-on-both-sides" {
        true => (far[right], near[left]),
        false => (near[right], far[left]),
    };
    match fault {
        "like-poles-grip" => poles.0 == poles.1,
        "two-souths-grip" => poles != (b'0', b'0'),
        "only-south-drives" => poles == (b'1', b'0'),
        _ => poles.0 != poles.1,
    }
}

fn rotate(wheel: &mut [u8], way: i32) {
    wheel.rotate_right(way.rem_euclid(8) as usize);
}
