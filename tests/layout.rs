//! The rules of `src/`: folders use only those above them, no files import each other in a circle, and no type name
//! means two things.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A module or an item, from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path that it writes, with `use` lists spread out.
    paths: Vec<Name>,
    /// What each of its `use`s brings in, by the last part.
    imports: BTreeMap<String, Name>,
    types: Vec<String>,
}

struct Crate(BTreeMap<Name, Module>);

fn is_punct(token: Option<&TokenTree>, letter: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == letter)
}

fn paths_in(tokens: TokenStream, prefix: &[String], paths: &mut Vec<Name>) {
    let (tokens, mut path) = (Vec::from_iter(tokens), prefix.to_vec());
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(name) => {
                path.push(name.to_string());
                if !is_punct(tokens.get(index + 1), ':') || !is_punct(tokens.get(index + 2), ':') {
                    paths.push(std::mem::replace(&mut path, prefix.to_vec()));
                }
            }
            TokenTree::Group(group) => {
                let list = std::mem::replace(&mut path, prefix.to_vec());
                paths_in(group.stream(), if group.delimiter() == Delimiter::Brace { &list } else { &[] }, paths);
            }
            _ if is_punct(Some(token), ':') => {}
            _ if path.len() > prefix.len() => paths.push(std::mem::replace(&mut path, prefix.to_vec())),
            _ => {}
        }
    }
}

impl Module {
    /// Its unit tests are left out.
    fn parse(text: &str) -> Self {
        let tokens = Vec::from_iter(text.split("\nmod tests {").next().unwrap().parse::<TokenStream>().unwrap());
        let mut module = Self::default();
        paths_in(tokens.iter().cloned().collect(), &[], &mut module.paths);
        for (index, token) in tokens.iter().enumerate() {
            match &*token.to_string() {
                "struct" | "enum" | "trait" | "type" => module.types.push(tokens[index + 1].to_string()),
                "use" => {
                    let (tree, mut paths) =
                        (tokens[index + 1..].iter().take_while(|token| !is_punct(Some(token), ';')), Vec::new());
                    paths_in(tree.cloned().collect(), &[], &mut paths);
                    module.imports.extend(paths.into_iter().map(|path| (path[path.len() - 1].clone(), path)));
                }
                _ => {}
            }
        }
        module
    }
}

impl Crate {
    fn read() -> Self {
        let (mut modules, root) = (BTreeMap::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let mut waiting = vec![root.clone()];
        while let Some(path) = waiting.pop() {
            if path.is_dir() {
                waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension() == Some("rs".as_ref()) {
                let inner = path.strip_prefix(&root).unwrap().with_extension("");
                let parts = inner.iter().map(|part| part.to_string_lossy().into_owned());
                let name = parts.filter(|part| part != "mod" && part != "lib").collect();
                modules.insert(name, Module::parse(&std::fs::read_to_string(path).unwrap()));
            }
        }
        Self(modules)
    }

    /// The module that defines what `path` names in `from`, through any re-exports. `None` if it is not of this crate.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Name> {
        let mut module = from.to_vec();
        for (index, part) in path.iter().enumerate() {
            let child = [&module[..], &path[index..=index]].concat();
            match &**part {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) && path.len() > 1 => module = child,
                _ if index == 0 => return None,
                _ => {
                    let import = self.0[&module].imports.get(part).filter(|_| module != from);
                    return import.and_then(|import| self.resolve(&module, import)).or(Some(module));
                }
            }
        }
        Some(module)
    }

    /// Which file or folder uses which other one of the same folder.
    fn imports(&self) -> BTreeSet<(Name, Name)> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().filter_map(|path| self.resolve(from, path)) {
                let fork = from.iter().zip(&to).position(|(own, other)| own != other);
                imports.extend(fork.map(|depth| (from[..=depth].to_vec(), to[..=depth].to_vec())));
            }
        }
        imports
    }

    /// The imports that lie on a circle, or between two.
    fn circles(&self) -> Vec<String> {
        let mut imports = self.imports();
        loop {
            let (users, used): (BTreeSet<Name>, BTreeSet<Name>) = imports.iter().cloned().unzip();
            if imports.extract_if(.., |(from, to)| !used.contains(from) || !users.contains(to)).count() == 0 {
                return imports.iter().map(|(from, to)| format!("{} > {}", from.join("/"), to.join("/"))).collect();
            }
        }
    }
}

/// The place of a folder in the list in `lib.rs`.
fn rank(folder: &str) -> Option<usize> {
    include_str!("../src/lib.rs").lines().position(|line| line == format!("mod {folder};"))
}

#[test]
fn a_folder_uses_only_those_above_it() {
    let between_folders = Vec::from_iter(Crate::read().imports().into_iter().filter(|(from, _)| from.len() == 1));
    assert!(between_folders.contains(&(vec!["world".into()], vec!["mind".into()])));
    for (from, to) in between_folders {
        assert!(rank(&to[0]).unwrap() < rank(&from[0]).unwrap(), "{from:?} uses {to:?}");
    }
}

#[test]
fn only_lua_names_mlua_and_nothing_above_show_has_a_file_a_socket_or_a_clock() {
    for (name, module) in Crate::read().0.iter().filter(|(name, _)| !name.is_empty()) {
        let is_pure = rank(&name[0]) < rank("show");
        for path in module.paths.iter().map(|path| path.join("::")) {
            let is_impure = ["std::fs", "std::net", "Instant", "SystemTime"].iter().any(|it| path.contains(it));
            assert!(!(is_pure && is_impure || name[0] != "lua" && path.starts_with("mlua")), "{path} in {name:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Crate::read().circles(), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_parent_may_use_its_children() {
    let with = |last: &str| {
        let files = [
            ("", "mod a;"),
            ("a", "pub use self::{one::One, two::Two}; pub struct Parent(three::Three);"),
            ("a/one", "use super::{Parent, Two};"),
            ("a/two", "fn call() { super::three::run() }"),
            ("a/three", last),
        ];
        let name = |path: &str| path.split_terminator('/').map(String::from).collect();
        Crate(files.map(|(path, text)| (name(path), Module::parse(text))).into()).circles()
    };
    assert_eq!(with("use super::Parent; // super::One"), [""; 0]);
    assert_eq!(with("use crate::a::One;"), ["a/one > a/two", "a/three > a/one", "a/two > a/three"]);
}

#[test]
fn no_type_name_means_two_things() {
    let (modules, mut homes) = (Crate::read().0, BTreeMap::<&str, Vec<String>>::new());
    for (name, module) in &modules {
        module.types.iter().for_each(|own| homes.entry(own).or_default().push(name.join("/")));
    }
    assert!(homes.contains_key("World"));
    homes.retain(|_, homes| homes.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}
