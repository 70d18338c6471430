//! The crate's source as modules, each with the paths and the words that its code holds.

use std::{collections::HashMap, fs, iter::Peekable, path::Path, slice};

use crate::common::project;

pub struct Crate {
    pub modules: Vec<Module>,
    /// Where each name that a module brings in with `use` comes from.
    aliases: HashMap<String, String>,
}

pub struct Module {
    /// Such as `sim::cave`. That of the crate's root is empty.
    pub path: String,
    /// Words and single marks, without comments or `mod` lines. `::` is one mark.
    tokens: Vec<String>,
}

pub fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

impl Crate {
    pub fn read() -> Self {
        let mut modules = Vec::new();
        read_folder(&project("src"), "", &mut modules);
        let mut aliases = HashMap::new();
        for module in &modules {
            for target in module.paths(|before, _| before == "use") {
                let alias = joined(&module.path, target.rsplit("::").next().unwrap());
                aliases.insert(alias, target);
            }
        }
        Self { modules, aliases }
    }

    /// What `module` reaches in this crate, each by the path at which it is defined.
    pub fn imports(&self, module: &Module) -> impl Iterator<Item = String> {
        let paths = module.paths(|_, first| matches!(first, "crate" | "super"));
        paths.into_iter().map(|path| self.defined_at(path))
    }

    fn defined_at(&self, mut path: String) -> String {
        let mut followed = Vec::new();
        while let Some(target) = self.aliases.get(&path).filter(|target| !followed.contains(target))
        {
            followed.push(target);
            path.clone_from(target);
        }
        path
    }
}

impl Module {
    /// Each part of each name, in small letters: `CaveEdit` and `CAVE_SIDE` both hold `cave`.
    pub fn words(&self) -> Vec<String> {
        let mut spaced = String::new();
        for c in self.tokens.join(" ").chars() {
            if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(c);
        }
        spaced.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
    }

    /// The paths that start where `starts` holds of the token before and the first token.
    fn paths(&self, starts: fn(&str, &str) -> bool) -> Vec<String> {
        let (mut tokens, mut before, mut paths) = (self.tokens.iter().peekable(), "", Vec::new());
        while let Some(&first) = tokens.peek() {
            if starts(before, first) && tokens.clone().nth(1).is_some_and(|next| next == "::") {
                expand(self.path.clone(), &mut tokens, &mut paths);
            }
            before = tokens.next().map_or("", String::as_str);
        }
        paths
    }
}

type Tokens<'a> = Peekable<slice::Iter<'a, String>>;

/// Reads one path, or a tree of them in braces, that goes on from `path`.
fn expand(mut path: String, tokens: &mut Tokens, paths: &mut Vec<String>) {
    while let Some(token) = tokens.next() {
        match token.as_str() {
            "{" => {
                while tokens.next_if(|next| *next == "}").is_none() && tokens.peek().is_some() {
                    expand(path.clone(), tokens, paths);
                    while tokens.next_if(|next| *next != "," && *next != "}").is_some() {}
                    tokens.next_if(|next| *next == ",");
                }
                return;
            }
            "crate" => path.clear(),
            "super" => path.truncate(path.rfind("::").unwrap_or(0)),
            "self" | "*" => {}
            name => path = joined(&path, name),
        }
        if tokens.next_if(|next| *next == "::").is_none() {
            break;
        }
    }
    paths.push(path);
}

fn joined(module: &str, name: &str) -> String {
    if module.is_empty() { name.into() } else { format!("{module}::{name}") }
}

fn read_folder(folder: &Path, module: &str, modules: &mut Vec<Module>) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let path = match file.file_stem().unwrap().to_str().unwrap() {
            "mod" | "lib" | "main" => module.to_owned(),
            name => joined(module, name),
        };
        if file.is_dir() {
            read_folder(&file, &path, modules);
        } else if file.extension().is_some_and(|ending| ending == "rs") {
            modules.push(Module { path, tokens: tokens(&fs::read_to_string(file).unwrap()) });
        }
    }
}

fn tokens(source: &str) -> Vec<String> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let lists_a_child =
        |line: &&str| line.ends_with(';') && line.split(' ').any(|word| word == "mod");
    let mut tokens = Vec::new();
    for line in source.lines().filter(|line| !lists_a_child(line)) {
        let mut rest = line.split("//").next().unwrap_or_default().trim();
        while let Some(first) = rest.chars().next() {
            let length = match first {
                _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
                _ if rest.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.push(rest[..length].to_owned());
            rest = rest[length..].trim_start();
        }
    }
    tokens
}
