//! A solution to the judge's problems, with the fault that its first argument names.
//!
//! It shares no code with Lodestone, so that it checks the models as well as the command.

mod cave;
mod gears;

use std::{env, fs::File, io, io::Write, process, thread, time::Duration};

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let fault = args[0].as_str();
    match fault {
        "reads-a-file" => return Ok(()),
        "opens-a-missing-file" => crash("FileNotFoundError: 'input.txt'"),
        "complains" => crash(&args[1]),
        "floods" => loop {
            println!("{:1000}", "more");
        },
        "lingers" => return linger(&args[1]),
        "forks-and-ends" | "forks-and-hangs" => fork(&args[1], fault == "forks-and-hangs")?,
        "echoes-its-arguments" => println!("{}", args[1..].join("|")),
        _ => {}
    }
    let input = io::read_to_string(io::stdin())?;
    let (first, last) = (input.lines().next().unwrap(), input.lines().last().unwrap());
    let answer = answer(&input, fault);
    match fault {
        "reads-a-height-a-line" if last.contains(' ') => {
            crash(&format!("ValueError: invalid literal for int() with base 10: '{last}'"))
        }
        "recurses" if first.parse::<usize>().unwrap() >= 500 => crash("RecursionError"),
        _ => {}
    }
    match fault {
        "pads-its-lines" => print!("{} \r\n\r\n", answer.replace('\n', "\t\r\n")),
        "prints-debug-lines" => println!("size {first}\n{answer}\ndone"),
        "prompts" => println!("Enter the input: {answer}"),
        "spaces-its-cells" => println!("{}", answer.replace('.', ". ").replace('x', "x ")),
        "prints-nothing" => {}
        _ => println!("{answer}"),
    }
    if fault == "exits-with-1" { crash("") } else { Ok(()) }
}

/// What a solution with `fault` in its logic prints.
pub fn answer(input: &str, fault: &str) -> String {
    let words: Vec<_> = input.split_whitespace().collect();
    if input.contains(['.', 'x']) {
        cave::answer(&words, fault)
    } else if words.iter().any(|word| word.len() == 8) {
        gears::answer(&words, fault)
    } else {
        gears::numbered_answers(&words, fault)
    }
}

fn crash(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1)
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
