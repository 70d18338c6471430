//! Which module uses which: each path is followed to the module that defines what it names.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
};

use super::source::{Path, Source};
use crate::common::project;

/// Each file by its module's path, such as `sim::cave`. That of the crate's root is empty.
pub struct Crate(pub BTreeMap<String, Source>);

/// The names that a module takes from each other module.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

pub fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn joined(module: &str, name: &str) -> String {
    if module.is_empty() { name.into() } else { format!("{module}::{name}") }
}

impl Crate {
    pub fn read() -> Self {
        let mut all = Self(BTreeMap::new());
        all.read_folder(&project("src"), "");
        all
    }

    fn read_folder(&mut self, folder: &std::path::Path, module: &str) {
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let path = match file.file_stem().unwrap().to_str().unwrap() {
                "main" => continue,
                "mod" | "lib" => module.to_owned(),
                name => joined(module, name),
            };
            if file.is_dir() {
                self.read_folder(&file, &path);
            } else if file.extension().is_some_and(|ending| ending == "rs") {
                self.0.insert(path, Source::parse(&fs::read_to_string(file).unwrap()));
            }
        }
    }

    /// What `paths`, which are written in `module`, name in other modules.
    pub fn imports<'a>(&self, module: &str, paths: impl IntoIterator<Item = &'a Path>) -> Imports {
        let mut imports = Imports::new();
        for path in paths {
            if let Some((home, Some(name))) = self.resolve(module, path)
                && home != module
            {
                imports.entry(home).or_default().insert(name);
            }
        }
        imports
    }

    /// The module that `path` leads to, and the item in it unless the path names the module itself.
    /// A path into another crate is taken for an item of `module`.
    fn resolve(&self, module: &str, path: &[String]) -> Option<(String, Option<String>)> {
        let Some((first, rest)) = path.split_first() else { return Some((module.into(), None)) };
        let (child, aliases) = (joined(module, first), &self.0[module].aliases);
        // A child and a function that it exports may share a name. Only the child has members.
        let alias = aliases.get(first).filter(|_| rest.is_empty() || !self.0.contains_key(&child));
        match (first.as_str(), alias) {
            ("crate", _) => self.resolve("", rest),
            ("self", _) => self.resolve(module, rest),
            ("super", _) => self.resolve(module.rsplit_once("::").unwrap_or_default().0, rest),
            // Such as `use bevy::bevy`, which starts in another crate.
            (_, Some(target)) if target[0] == *first && !self.0.contains_key(&child) => None,
            (_, Some(target)) => match self.resolve(module, target)? {
                (home, None) => self.resolve(&home, rest),
                item => Some(item),
            },
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            _ => match self.0[module].glob_that_brings(first) {
                Some(target) => self.resolve(module, &target),
                None => Some((module.into(), Some(first.clone()))),
            },
        }
    }

    /// Each group of modules that all reach one another, with the imports between them.
    pub fn circles(&self, wanted: impl Fn(&str) -> bool) -> String {
        let imports: BTreeMap<&str, _> =
            self.0.iter().map(|(path, file)| (&**path, self.imports(path, &file.used))).collect();
        let reach = |start| {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
            while let Some(module) = waiting.pop() {
                let next = imports[module].keys().map(String::as_str);
                waiting.extend(next.filter(|&next| reached.insert(next)));
            }
            (start, reached)
        };
        let reached: BTreeMap<_, _> = imports.keys().copied().map(reach).collect();
        let circle = |module: &str| -> Vec<&str> {
            reached[module]
                .iter()
                .copied()
                .filter(|other| reached[other].contains(module))
                .collect()
        };
        let circles: BTreeSet<_> =
            imports.keys().copied().filter(|module| wanted(module)).map(circle).collect();

        let mut report = String::new();
        for circle in circles.iter().filter(|circle| !circle.is_empty()) {
            writeln!(report, "a circle of {} modules:", circle.len()).unwrap();
            for module in circle {
                for (home, names) in imports[module].iter().filter(|it| circle.contains(&&**it.0)) {
                    let names = Vec::from_iter(names.iter().cloned()).join(", ");
                    writeln!(report, "  {module} -> {home}: {names}").unwrap();
                }
            }
        }
        report
    }
}
