//! Commands that cannot work, and what to write in their place.

use std::{
    ffi::{OsStr, OsString},
    io,
    path::Path,
};

use crate::text::printable;

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const BUILT: &str = if cfg!(windows) { r".\solution.exe" } else { "./solution" };
const COMPILERS: [&str; 8] = ["g++", "gcc", "c++", "cc", "clang++", "clang", "javac", "rustc"];

/// What launchers say when they have no script or class to run.
const NOTHING_TO_RUN: [&str; 4] = [
    "can't open file",
    "java.lang.ClassNotFoundException",
    "(wrong name: ",
    "Could not find or load main class",
];

/// Why the command is of no use, if `name` is a compiler.
pub fn only_compiles(name: &OsStr, args: &[OsString]) -> Option<String> {
    let compiler = Path::new(name).file_stem()?.to_str().filter(|stem| COMPILERS.contains(stem))?;
    let advice = args.iter().find_map(|arg| how_to_run(Path::new(arg)));
    let advice = advice.unwrap_or_else(|| "name the program that it builds".into());
    Some(format!("`{compiler}` only compiles a program, and does not run it; {advice}"))
}

/// Why `program` did not start, given the system's `error`.
pub fn cannot_start(program: &Path, error: &io::Error) -> String {
    let name = shown(program);
    let is_bare_name = program.components().count() == 1;
    if let Some(advice) = how_to_run(program) {
        let fault = if program.is_file() { "is not a program" } else { "is not there" };
        return format!("`{name}` {fault}; {advice}");
    }
    if let Some(advice) = how_to_run_class(program).filter(|_| !program.is_file()) {
        return format!("cannot find the program `{name}`; {advice}");
    }
    match error.kind() {
        io::ErrorKind::NotFound if is_bare_name && program.is_file() => {
            format!("cannot find the program `{name}`; for the one in this folder, write ./{name}")
        }
        io::ErrorKind::NotFound if program.is_file() => {
            format!("cannot find the interpreter that the first line of `{name}` names")
        }
        io::ErrorKind::NotFound if name.contains(' ') => format!(
            "cannot find the program `{name}`; no shell splits it, so leave out the quotes \
             around a program and its arguments"
        ),
        io::ErrorKind::NotFound => format!("cannot find the program `{name}`"),
        _ => format!(
            "cannot start `{name}`: {error}; give a compiled program, or an interpreter and its \
             script"
        ),
    }
}

/// What is wrong with the command, if a run that failed without reading its input, and wrote
/// `errors`, got no further than the interpreter `name`.
pub fn nothing_to_run(name: &OsStr, args: &[OsString], errors: &str) -> Option<String> {
    let is_missing_script = |arg: &&OsString| {
        let path = Path::new(arg);
        how_to_run(path).is_some() && !path.exists() && errors.contains(&*arg.to_string_lossy())
    };
    let advice = match args.iter().find(is_missing_script) {
        Some(script) => format!("there is no `{}` here; check its name", shown(script)),
        None if NOTHING_TO_RUN.iter().any(|words| errors.contains(words)) => {
            let last = args.last().map(Path::new);
            let mended = last.and_then(|arg| how_to_run(arg).or_else(|| how_to_run_class(arg)));
            mended.unwrap_or_else(|| "check the name of the script or class, and its folder".into())
        }
        None => return None,
    };
    let said = super::layout::excerpt("It said:", errors)?;
    Some(format!("`{}` found nothing to run; {advice}\n{said}", shown(name)))
}

/// How the Java class called `name` is run, if its source is here.
fn how_to_run_class(name: &Path) -> Option<String> {
    Some(name.with_extension("java")).filter(|source| source.is_file()).and_then(|s| how_to_run(&s))
}

/// How a solution in `file` is run, going by its ending.
fn how_to_run(file: &Path) -> Option<String> {
    let name = Some(shown(file));
    // A whole command in quotes ends as its script does, but is no file.
    let name = name.filter(|name| file.is_file() || !name.contains(' '))?;
    let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
    let with = |launcher: &str| format!("write `-- {launcher} {name}`");
    let built = |compiler: &str| {
        format!("build it with `{compiler} -o solution {name}`, then write `-- {BUILT}`")
    };
    Some(match file.extension()?.to_str()? {
        "py" => with(PYTHON),
        "js" | "mjs" => with("node"),
        "rb" => with("ruby"),
        "java" => with("java"),
        "jar" => with("java -jar"),
        "class" => {
            let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
            let folder = shown(folder.unwrap_or(Path::new(".")));
            format!("write `-- java -cp {folder} {}`", shown(file.file_stem()?))
        }
        "cpp" | "cc" | "cxx" => built("g++ -O2"),
        "c" => built("gcc -O2"),
        "rs" => built("rustc -O"),
        "go" => built("go build"),
        _ => return None,
    })
}

/// A name as it is shown, on one line.
fn shown(name: impl AsRef<OsStr>) -> String {
    printable(&name.as_ref().to_string_lossy()).into_owned()
}
