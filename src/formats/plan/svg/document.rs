//! From an SVG's text to usvg's tree, keeping the layer names, labels and classes that usvg drops.

use std::collections::HashMap;
use std::ops::Range;

use usvg::roxmltree::{self, Attribute, Node, NodeId, ParsingOptions};
use usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::attributes::{attribute, plain_attribute};
use super::styles::{Styles, is_sheet};
use crate::base::limits;
use crate::piece::Refusal;

const MOST_LEVELS: usize = 200;

/// What the ids that are given to unnamed elements begin with.
const GENERATED_ID: &str = "bestiary-element-";

type ElementNames = HashMap<String, Vec<String>>;

pub struct SvgDocument {
    pub tree: Tree,
    /// For each id, all that its element is called.
    pub names: ElementNames,
    /// The width of the page in the file's own units, where that is not what usvg gives.
    pub units_across: Option<f32>,
    pub has_images: bool,
}

fn too_large() -> Refusal {
    let limits = format!("the limits are {} elements and {MOST_LEVELS} levels", limits::ELEMENTS);
    Refusal::new(format!("is too large a drawing: {limits}"), "export only the layers that have walls")
}

fn parse(text: &str) -> Result<roxmltree::Document<'_>, Refusal> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: limits::ELEMENTS as u32 * 3, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => too_large(),
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode | roxmltree::Error::NoRootNode => {
            Refusal::new(
                format!(":{}: the XML is broken: it ends too soon", text.lines().count().max(1)),
                "save it again from the drawing program",
            )
        }
        _ => Refusal::new(
            format!(":{}: the XML is broken: {error}", error.pos().row),
            "save it again from the drawing program",
        ),
    })
}

impl SvgDocument {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if is_too_deep(text) || expands_too_far(text) {
            return Err(too_large());
        }
        let source = parse(text.trim_start())?;
        let by_id = source.descendants().filter_map(|node| Some((attribute(node, "id")?, node))).collect();
        if count(source.root_element(), &by_id, &mut HashMap::new(), 0) > limits::ELEMENTS {
            return Err(too_large());
        }
        if let Some(node) = source.descendants().find(has_vast_arc) {
            let line = source.text_pos_at(node.range().start).row;
            return Err(Refusal::new(format!(":{line}: a curve is too large to be real"), "remove that shape"));
        }
        let (text, names) = rewritten(&source)?;
        // Nothing outside the file is fetched, and no picture inside it is unpacked.
        let image_href =
            ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
        let tree = Tree::from_xmltree(&parse(&text)?, &Options::default(), &Resolvers { image_href });
        let view = source.root_element().attribute("viewBox").unwrap_or_default().split([' ', ',', '\n', '\t']);
        Ok(Self {
            tree: tree.map_err(|error| {
                Refusal::new(format!("is not an SVG that can be drawn: {error}"), "save it again as plain SVG")
            })?,
            units_across: view
                .filter(|part| !part.is_empty())
                .nth(2)
                .and_then(|width| width.parse().ok())
                .filter(|&width| width > 0.0),
            has_images: source.descendants().any(|node| node.has_tag_name("image")),
            names,
        })
    }
}

/// The parser recurses, so depth is measured before it is let near.
fn is_too_deep(text: &str) -> bool {
    let mut steps = text.split('<').skip(1).map(|tag| match tag.split('>').next().unwrap_or_default() {
        tag if tag.starts_with('/') => -1,
        tag => i32::from(!tag.starts_with(['!', '?']) && !tag.ends_with('/')),
    });
    steps
        .try_fold(0, |depth: i32, step| Some((depth + step).max(0)).filter(|&depth| depth <= MOST_LEVELS as i32))
        .is_none()
}

/// Illustrator names its namespaces with entities, but none that is real is long or holds another.
fn expands_too_far(text: &str) -> bool {
    text.split("<!ENTITY")
        .skip(1)
        .map(|rest| rest.split('>').next().unwrap_or_default())
        .any(|entity| entity.len() > 1000 || entity.contains('&'))
}

/// usvg cuts an arc into more pieces the larger it is, until memory runs out.
fn has_vast_arc(node: &Node) -> bool {
    let is_curve = |one: &Attribute| match one.name() {
        "d" => one.value().contains(['a', 'A']),
        name => ["r", "rx", "ry"].contains(&name),
    };
    let is_gap = |letter: char| letter.is_alphabetic() && !letter.eq_ignore_ascii_case(&'e');
    let lists = node.attributes().filter(is_curve).flat_map(|one| one.value().split(is_gap));
    lists
        .flat_map(|list| svgtypes::NumberListParser::from(list).map_while(Result::ok))
        .any(|number| number.abs() > 1e15)
}

/// How many elements one stands for, with all that it uses.
fn count(node: Node, by_id: &HashMap<&str, Node>, known: &mut HashMap<NodeId, usize>, depth: usize) -> usize {
    if let Some(&count) = known.get(&node.id()).or((depth > MOST_LEVELS).then_some(&usize::MAX)) {
        return count;
    }
    // One that uses itself is drawn once.
    known.insert(node.id(), 1);
    let link = node.attributes().find(|attribute| attribute.name() == "href" && node.has_tag_name("use"));
    let used = link.and_then(|link| by_id.get(link.value().trim_start_matches('#')));
    let inner = node.children().filter(Node::is_element).chain(used.copied());
    let total = inner.fold(1, |total: usize, inner| total.saturating_add(count(inner, by_id, known, depth + 1)));
    known.insert(node.id(), total);
    total
}

/// Inkscape has labels, Illustrator `data-name`, and Affinity `serif:id` for a name that will not do as an id.
fn names_of(node: Node) -> Vec<String> {
    let labels = node.attributes().filter(|attribute| ["label", "data-name", "id"].contains(&attribute.name()));
    let classes = attribute(node, "class").unwrap_or_default().split_whitespace();
    labels.map(|label| label.value()).chain(classes).map(String::from).collect()
}

/// The text with an id for each element that has some other name, with its style sheets applied, and with the
/// namespace that hand-written files omit.
fn rewritten(source: &roxmltree::Document) -> Result<(String, ElementNames), Refusal> {
    let (text, root) = (source.input_text(), source.root_element());
    let content = |node: Node| node.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
    let sheets: Vec<String> = source.descendants().filter(is_sheet).map(content).collect();
    let (styles, mut names, mut new, mut copied) = (Styles::read(&sheets), ElementNames::new(), String::new(), 0);
    // What comes out of an entity lies before the root, and is left as it is.
    let mut replace = |bytes: Range<usize>, with: &str| {
        if bytes.start >= copied.max(root.range().start) {
            new.extend([&text[copied..bytes.start], with]);
            copied = bytes.end;
        }
        if new.len() > limits::ASSET_BYTES * 4 { Err(too_large()) } else { Ok(()) }
    };
    for node in source.descendants().filter(Node::is_element) {
        if is_sheet(&node) {
            replace(node.range(), "")?;
            continue;
        }
        let (own, style, mut added) = (names_of(node), styles.inline(node), String::new());
        let id = attribute(node, "id").map_or_else(|| format!("{GENERATED_ID}{}", node.id().get()), String::from);
        if attribute(node, "id").is_none() && !own.is_empty() {
            added += &format!(" id=\"{id}\"");
        }
        if node == root && node.tag_name().namespace().is_none() && node.default_namespace().is_none() {
            added += " xmlns=\"http://www.w3.org/2000/svg\"";
        }
        if let Some(style) = &style {
            added += &format!(" style=\"{}\"", style.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"));
        }
        let after_tag = node.range().start + text[node.range()].find([' ', '\n', '\t', '/', '>']).unwrap_or_default();
        replace(after_tag..after_tag, &added)?;
        if let Some(old) = style.and(plain_attribute(node, "style")) {
            replace(old.range(), "")?;
        }
        names.extend((!own.is_empty()).then_some((id, own)));
    }
    Ok((new + &text[copied..], names))
}
