//! Applies style sheets. usvg would try every rule on every element, and some programs write a rule for each.

use std::collections::HashMap;

use simplecss::{AttributeOperator, Declaration, DeclarationTokenizer, PseudoClass, Rule, StyleSheet};
use simplecss::{SelectorToken, SelectorTokenizer};
use usvg::roxmltree::Node;

use super::attributes::attribute;

pub struct Styles<'a> {
    /// The weakest first.
    rules: Vec<Rule<'a>>,
    /// The rules that can apply only within an element of some id or class, and under `None` the rest.
    by_name: HashMap<Option<String>, Vec<usize>>,
}

pub fn is_sheet(node: &Node) -> bool {
    node.has_tag_name("style")
        && attribute(*node, "type").is_none_or(|kind| kind.is_empty() || kind.eq_ignore_ascii_case("text/css"))
}

/// simplecss counts lines from the start of its text at each declaration, so it is given one rule at a time.
fn statements(sheet: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut last, mut is_comment) = (0usize, ' ', false);
    sheet.split_inclusive(move |letter| {
        match (std::mem::replace(&mut last, letter), letter) {
            ('/', '*') => is_comment = true,
            ('*', '/') => is_comment = false,
            _ if is_comment => {}
            (_, '{') => depth += 1,
            (_, '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == '}' && depth == 0 && !is_comment
    })
}

/// The ids and classes that an element or those round it must have, for a selector to match.
fn names_needed(selector: &str) -> Vec<String> {
    let mut names = Vec::new();
    for token in SelectorTokenizer::from(selector).map_while(Result::ok) {
        match token {
            SelectorToken::AttributeSelector("class", AttributeOperator::Contains(name))
            | SelectorToken::AttributeSelector("id", AttributeOperator::Matches(name)) => names.push(name.into()),
            SelectorToken::AdjacentCombinator => names.clear(),
            _ => {}
        }
    }
    names
}

impl<'a> Styles<'a> {
    pub fn read(sheets: &'a [String]) -> Self {
        let statements = sheets.iter().flat_map(|sheet| statements(sheet));
        let mut rules: Vec<Rule> = statements.flat_map(|statement| StyleSheet::parse(statement).rules).collect();
        rules.sort_by_key(|rule| rule.selector.specificity());
        let mut by_name: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, rule) in rules.iter().enumerate() {
            let names = names_needed(&rule.selector.to_string()).into_iter().map(Some);
            let rarest = names.min_by_key(|name| by_name.get(name).map_or(0, Vec::len)).flatten();
            by_name.entry(rarest).or_default().push(index);
        }
        Self { rules, by_name }
    }

    /// The `style` attribute that says all that an element's rules and its own do, unless its own will do.
    pub fn inline(&self, node: Node) -> Option<String> {
        let names = node.ancestors().flat_map(|node| {
            attribute(node, "class").unwrap_or_default().split(' ').chain(attribute(node, "id")).map(String::from)
        });
        let keys = names.take_while(|_| !self.rules.is_empty()).map(Some).chain([None]);
        let mut rules: Vec<usize> = keys.filter_map(|key| self.by_name.get(&key)).flatten().copied().collect();
        rules.sort_unstable();
        rules.dedup();
        let rules = rules.iter().map(|&index| &self.rules[index]).filter(|rule| rule.selector.matches(&Element(node)));
        let mut all: Vec<Declaration> = rules.flat_map(|rule| rule.declarations.iter().copied()).collect();
        let has_rules = !all.is_empty();
        all.extend(DeclarationTokenizer::from(attribute(node, "style").unwrap_or_default()));

        let value = |name| {
            let strongest = all.iter().filter(|one| one.name == name).max_by_key(|one| one.important);
            strongest.map(|one| one.value).or(attribute(node, name))
        };
        // Its width is on the screen and not on the floor, so it is a line, which is what a width of 1 gives.
        let is_line = value("vector-effect") == Some("non-scaling-stroke")
            && value("stroke-width").is_none_or(|width| width.trim_end_matches(char::is_alphabetic).parse() != Ok(0.0))
            && !["svg", "g", "a", "symbol", "defs", "switch"].contains(&node.tag_name().name());
        let line = is_line.then_some(Declaration { name: "stroke-width", value: "1", important: true });
        let text =
            |one: &Declaration| format!("{}:{}{};", one.name, one.value, if one.important { "!important" } else { "" });
        (has_rules || is_line).then(|| line.iter().chain(&all).map(text).collect())
    }
}

struct Element<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        attribute(self.0, name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
