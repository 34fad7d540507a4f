//! Matches a word's arguments to the parameters in its definition.

use super::{PieceReader, uses};
use crate::base::{Class, Diagnostic, Param, Span, Type, Word, closest, did_you_mean, limits};
use crate::piece::{Node, NodeData, NodeEntry, NodeTable};

/// One use of a word.
#[derive(Clone)]
pub struct Args<'a> {
    pub word: &'a Word,
    pub span: Span,
    /// The span of the name that follows the word, if one does.
    pub name_span: Span,
    /// What the names of its numbers begin with.
    pub path: String,
    given: Vec<(&'static str, &'a Node)>,
    /// The values with no key, if it takes any number of them.
    pub rest: &'a [Node],
    /// The entries that its definition does not name, if it takes any.
    pub others: Vec<&'a NodeEntry>,
}

impl<'a> Args<'a> {
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        self.given.iter().rev().find(|given| given.0 == name).map(|given| given.1)
    }

    /// The same, as if these keys had been left out.
    pub fn without(&self, is_left_out: impl Fn(&str) -> bool) -> Self {
        Self { given: self.given.iter().copied().filter(|given| !is_left_out(given.0)).collect(), ..self.clone() }
    }

    /// The same, with this value for a key.
    pub fn with<'b>(&self, name: &'static str, node: &'b Node) -> Args<'b>
    where
        'a: 'b,
    {
        Args { given: self.given.iter().copied().chain([(name, node)]).collect(), ..self.clone() }
    }

    /// One value, or each of a list.
    pub fn each(&self, name: &str) -> Vec<&'a Node> {
        match self.get(name) {
            Some(Node { data: NodeData::Table(table), .. }) => table.list.iter().collect(),
            one => Vec::from_iter(one),
        }
    }

    pub fn param(&self, name: &str) -> &'a Param {
        self.word.find(name).expect("a word is read by the parameters in its record")
    }

    pub fn usage(&self) -> String {
        format!("for example: {}", self.word.example.lines().next().unwrap_or_default())
    }
}

/// The table of a word or a plain table. For any other node it is empty.
pub fn table_of(node: &Node) -> &NodeTable {
    static EMPTY: NodeTable = NodeTable { list: Vec::new(), entries: Vec::new() };
    match &node.data {
        NodeData::Word { table, .. } | NodeData::Table(table) => table,
        _ => &EMPTY,
    }
}

impl<'a> PieceReader<'a> {
    fn word_of(&self, node: &Node) -> Option<&'a Word> {
        match node.data {
            NodeData::Word { word, ref name, .. } => self.vocabulary.used(word, name.is_some()),
            _ => None,
        }
    }

    /// Whether `node` is a word of this class, with a message if it is not.
    pub fn is_of(&mut self, node: &Node, class: Class) -> bool {
        match self.word_of(node) {
            Some(word) if word.class == class => return true,
            Some(word) => {
                let fix = format!("it goes {}", word.class.home());
                self.error(format!("`{}` cannot be used {}", word.name, class.home()), &node.span, fix);
            }
            None => {
                let words = self.vocabulary.words().filter(|word| word.class == class);
                let meant = closest(node.span.text().trim_matches('"'), words.clone().map(|word| word.name));
                let example = meant.and_then(|name| self.vocabulary.word(name)).or(words.clone().next());
                let fix = format!("write a word with its braces, as in {}", example.map_or("", |word| word.example));
                self.error(format!("{} cannot be used {}", node.describe(), class.home()), &node.span, fix);
            }
        }
        false
    }

    /// A path that no other use of a word has.
    pub fn unique(&mut self, path: String) -> String {
        let count = self.paths.entry(path.clone()).or_default();
        *count += 1;
        if *count == 1 { path } else { format!("{path}.{count}") }
    }

    /// `node` must be a word, as [`Self::is_of`] makes sure.
    pub fn bind(&mut self, node: &'a Node, path: &str) -> Args<'a> {
        self.bind_to(self.word_of(node).expect("only words are bound"), node, path)
    }

    /// Binds a plain table that has a definition of its own, named `form`.
    pub fn bind_form(&mut self, form: &str, node: &'a Node, path: &str) -> Option<Args<'a>> {
        let word = self.vocabulary.built_in(form);
        match node.data {
            NodeData::Table(_) => Some(self.bind_to(word, node, path)),
            _ => self.mismatch(form, "a table", node, format!("for example: {}", word.example)),
        }
    }

    /// The uses of a word that declares names, refusing any name that comes twice.
    pub fn distinct(&mut self, declared: &[&'a Node], word: &str, path: &str, most: usize) -> Vec<(&'a str, Args<'a>)> {
        let mut found: Vec<(&str, Args)> = Vec::new();
        for node in uses(declared, word) {
            let args = self.bind(node, path);
            let Some((name, span)) = self.name_of(node) else { continue };
            if let Some((_, first)) = found.iter().find(|known| known.0 == name) {
                let twice = Diagnostic::error(format!("there are two {word}s called \"{name}\""));
                self.problems.push(twice.at(span, "give this one another name").at(&first.span, "the first"));
            } else if found.len() == most {
                self.error(format!("too many {word}s"), span, format!("the limit is {most}"));
                break;
            } else {
                found.push((name, args));
            }
        }
        found
    }

    fn bind_to(&mut self, word: &'a Word, node: &'a Node, path: &str) -> Args<'a> {
        let (own, name_span) = match &node.data {
            NodeData::Word { name: Some(name), .. } => (name.text().unwrap_or(word.name), name.span.clone()),
            _ => (word.name, node.span.clone()),
        };
        let mut args = Args {
            word,
            span: node.span.clone(),
            name_span,
            path: self.unique(format!("{path}/{own}")),
            given: Vec::new(),
            rest: &[],
            others: Vec::new(),
        };
        self.fill(&mut args, node);
        let first = word.params.iter().find(|param| param.positional).filter(|_| own == word.name && !word.whole_table);
        if let Some(subject) = first.and_then(|param| args.get(param.name)).and_then(Node::text) {
            self.knob_names.note(&args.path, path, own, subject);
        }
        for param in word.params.iter().filter(|param| param.required && args.get(param.name).is_none()) {
            self.error(format!("`{}` needs its {}", word.name, param.name), &args.span, args.usage());
        }
        self.warn_of_unused_keys(&args);
        args
    }

    /// All the uses of a word as one, the later winning, so that a species can adjust what shared code declared.
    pub fn merged(&mut self, declared: &[&'a Node], name: &str, path: &str, anchor: &Span) -> Args<'a> {
        let word = self.vocabulary.built_in(name);
        let mut args = Args {
            word,
            span: anchor.clone(),
            name_span: anchor.clone(),
            path: format!("{path}/{name}"),
            given: Vec::new(),
            rest: &[],
            others: Vec::new(),
        };
        for node in uses(declared, name) {
            args.span = node.span.clone();
            self.fill(&mut args, node);
        }
        args
    }

    fn fill(&mut self, args: &mut Args<'a>, node: &'a Node) {
        let word = args.word;
        if word.whole_table {
            return args.given.push((word.params[0].name, node));
        }
        let table = table_of(node);
        let mut positional = word.params.iter().filter(|param| param.positional);
        if word.params.iter().any(|param| param.kind == Type::Tables) {
            args.rest = &table.list;
        }
        // A word whose only value without a key may be a list takes its members without braces too.
        let takes_list = matches!(positional.clone().collect::<Vec<_>>()[..], [Param { kind: Type::Texts, .. }]);
        let (own, more) = table.list[args.rest.len()..].split_at(if takes_list {
            table.list.len().min(1)
        } else {
            table.list.len() - args.rest.len()
        });
        if takes_list {
            args.rest = more;
        }
        for value in own {
            let Some(param) = positional.next() else {
                let fix = match self.word_of(value) {
                    Some(inner) if word.find(inner.name).is_some() => format!("write {} = {{ … }}", inner.name),
                    Some(inner) => format!("it goes {}", inner.class.home()),
                    None => args.usage(),
                };
                self.error(
                    format!("`{}` has no use for {} without a key", word.name, value.describe()),
                    &value.span,
                    fix,
                );
                break;
            };
            args.given.push((param.name, value));
        }
        for entry in &table.entries {
            match word.find(&entry.key) {
                Some(param) => args.given.push((param.name, &entry.value)),
                None if word.is_open => args.others.push(entry),
                None => {
                    let keys = word.params.iter().filter(|param| !param.positional).map(|param| param.name);
                    let title = format!("`{}` has no key called \"{}\"", word.name, entry.key);
                    self.error(title, &entry.key_span, did_you_mean(&entry.key, keys));
                }
            }
        }
    }

    pub fn mismatch<T>(&mut self, name: &str, wanted: &str, node: &Node, fix: impl Into<String>) -> Option<T> {
        self.error(format!("`{name}` must be {wanted}, not {}", node.describe()), &node.span, fix);
        None
    }

    pub fn text<'b>(&mut self, args: &Args<'b>, name: &str) -> Option<&'b str> {
        let node = args.get(name)?;
        node.text().or_else(|| self.mismatch(name, "text in quotes", node, args.usage()))
    }

    pub fn flag(&mut self, args: &Args, name: &str) -> Option<bool> {
        let node = args.get(name)?;
        match node.data {
            NodeData::Flag(flag) => Some(flag),
            _ => self.mismatch(name, "true or false", node, format!("write {name} = true")),
        }
    }

    pub fn one_of(&mut self, args: &Args, name: &str) -> Option<&'static str> {
        let (text, Type::OneOf(choices)) = (self.text(args, name)?, args.param(name).kind) else { return None };
        let choice = choices.iter().copied().find(|&choice| choice == text);
        if choice.is_none() {
            let fix = did_you_mean(text, choices.iter().copied());
            self.error(format!("`{name}` cannot be \"{text}\""), &args.get(name)?.span, fix);
        }
        choice
    }

    /// Names go out in OSC and onto the page, so they are short and printable.
    pub fn is_name(&mut self, name: &str, span: &Span) -> bool {
        let fine = (1..=limits::NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control);
        if !fine {
            let fix = format!("a name has 1 to {} bytes, on one line", limits::NAME_BYTES);
            self.error(format!("{name:?} cannot be a name"), span, fix);
        }
        fine
    }

    /// The name in `state "rest" { … }`.
    pub fn name_of(&mut self, node: &'a Node) -> Option<(&'a str, &'a Span)> {
        let word = self.word_of(node)?;
        let NodeData::Word { name: Some(name), .. } = &node.data else {
            self.error(format!("`{}` needs a name", word.name), &node.span, format!("for example: {}", word.example));
            return None;
        };
        name.text().filter(|text| self.is_name(text, &name.span)).map(|text| (text, &name.span))
    }

    /// The words of a `steer`, `on` or `rules` list. Lists within it are opened and `false` is skipped, so lists can be
    /// shared and made conditional.
    pub fn list(&mut self, args: &Args<'a>, name: &str) -> Vec<&'a Node> {
        let (Some(node), Type::List(class)) = (args.get(name), args.param(name).kind) else { return Vec::new() };
        let mut words = Vec::new();
        if args.word.whole_table {
            self.open(table_of(node), class, &mut words);
        } else {
            self.flatten(node, class, &mut words);
        }
        // Rules have a limit of their own, which counts those of all a species' lists.
        if let Some(extra) = words.get(limits::LIST_WORDS).filter(|_| class != Class::Rule) {
            self.error("this list is too long", &extra.span, format!("the limit is {} words", limits::LIST_WORDS));
            words.truncate(limits::LIST_WORDS);
        }
        words
    }

    fn open(&mut self, table: &'a NodeTable, class: Class, words: &mut Vec<&'a Node>) {
        table.list.iter().for_each(|node| self.flatten(node, class, words));
        for entry in &table.entries {
            let fix = "it belongs inside a word's braces, or outside the list";
            self.error(format!("a list of words has no key called \"{}\"", entry.key), &entry.key_span, fix);
        }
    }

    fn flatten(&mut self, node: &'a Node, class: Class, words: &mut Vec<&'a Node>) {
        match &node.data {
            NodeData::Flag(false) => {}
            NodeData::Table(table) => self.open(table, class, words),
            _ => words.extend(Some(node).filter(|node| self.is_of(node, class))),
        }
    }
}
