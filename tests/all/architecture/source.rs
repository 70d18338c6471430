//! One file's code as `syn` parses it: what it imports, the paths that it spells, and its words.

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Attribute, Ident, ItemMod, ItemUse, LitStr, Macro, UseTree, Visibility,
    visit::{self, Visit},
};

/// The segments of a path, as they are written.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Source {
    /// Where each name that `use` brings in comes from.
    pub aliases: HashMap<String, Path>,
    /// The paths in its code and its private imports. A re-export alone uses nothing.
    pub used: Vec<Path>,
    /// The paths that it exports again.
    pub exported: Vec<Path>,
    /// Its names and texts, without comments or the names of its children.
    words: Vec<String>,
    /// How many `mod … { }` are open. Their code counts as the file's.
    depth: usize,
}

impl Source {
    pub fn parse(code: &str) -> Self {
        let mut source = Self::default();
        source.visit_file(&syn::parse_file(code).unwrap());
        source
    }

    /// Each part of each word, in small letters: `CaveEdit` and `CAVE_SIDE` both hold `cave`.
    pub fn words(&self) -> Vec<String> {
        let mut spaced = String::new();
        for c in self.words.join(" ").chars() {
            if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(c);
        }
        spaced.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
    }

    /// The path of a name that this file never spells, if it exports all of another module's.
    pub fn glob_that_brings(&self, name: &str) -> Option<Path> {
        let (_, module) =
            self.exported.iter().find(|it| it.ends_with(&["*".into()]))?.split_last()?;
        let is_spelt = name == "*" || self.words.iter().any(|word| word == name);
        (!is_spelt).then(|| [module, &[name.into()]].concat())
    }

    /// `path` as it would be written at the top of the file.
    fn in_file(&self, mut path: Path) -> Path {
        let within = path.iter().take(self.depth).take_while(|&part| part == "super").count();
        path[..within].fill("self".into());
        path
    }

    fn import(&mut self, mut path: Path, tree: &UseTree, is_export: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(path.clone(), it, is_export));
            }
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(name) => (name.ident.to_string(), Some(name.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        path.extend((last != "self").then_some(last));
        let path = self.in_file(path);
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        // `use name;` exports a macro that this file defines.
        if alias != "*" && path.iter().filter(|&part| part != "self").ne([&alias]) {
            self.aliases.insert(alias, path.clone());
        }
        if is_export { &mut self.exported } else { &mut self.used }.push(path);
    }

    /// A macro's tokens may be anything, so every run of names joined by `::` counts as a path.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut marks) = (Path::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(name) => {
                    self.words.push(name.to_string());
                    if marks != "::" {
                        self.used.push(self.in_file(std::mem::take(&mut path)));
                    }
                    // After a single dot comes a field or a method.
                    path.extend((marks != ".").then(|| name.to_string()));
                }
                TokenTree::Literal(literal) => self.words.push(literal.to_string()),
                TokenTree::Group(group) if group.stream().to_string().starts_with("doc ") => {}
                TokenTree::Group(group) => self.scan(group.stream()),
            }
            marks.clear();
        }
        self.used.push(self.in_file(path));
    }
}

impl<'ast> Visit<'ast> for Source {
    fn visit_item_use(&mut self, item: &'ast ItemUse) {
        if item.leading_colon.is_none() {
            self.import(Path::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
        }
        visit::visit_item_use(self, item);
    }

    fn visit_item_mod(&mut self, item: &'ast ItemMod) {
        self.depth += 1;
        item.content.iter().flat_map(|(_, items)| items).for_each(|item| self.visit_item(item));
        self.depth -= 1;
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        if path.leading_colon.is_none() {
            let segments = path.segments.iter().map(|segment| segment.ident.to_string());
            self.used.push(self.in_file(segments.collect()));
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast Macro) {
        self.scan(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    fn visit_attribute(&mut self, attribute: &'ast Attribute) {
        if let Ok(list) = attribute.meta.require_list() {
            self.scan(list.tokens.clone());
        }
    }

    fn visit_visibility(&mut self, _: &'ast Visibility) {}

    fn visit_ident(&mut self, name: &'ast Ident) {
        self.words.push(name.to_string());
    }

    fn visit_lit_str(&mut self, text: &'ast LitStr) {
        self.words.push(text.value());
    }
}
