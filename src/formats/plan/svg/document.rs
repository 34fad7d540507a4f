//! From an SVG's text to usvg's tree, keeping the layer names, labels and classes that usvg drops.

use std::collections::HashMap;

use usvg::roxmltree::{self, Node, NodeId, ParsingOptions};
use usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use crate::base::limits;
use crate::species::Refusal;

const MOST_LEVELS: usize = 200;

/// What the ids that are given to unnamed elements begin with.
const GIVEN: &str = "bestiary-element-";

pub struct Document {
    pub tree: Tree,
    /// For each id, all that its element is called.
    pub names: HashMap<String, Vec<String>>,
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

impl Document {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if is_too_deep(text) || expands_too_far(text) {
            return Err(too_large());
        }
        let source = parse(text.trim_start())?;
        let by_id = source.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        if count(source.root_element(), &by_id, &mut HashMap::new(), 0) > limits::ELEMENTS {
            return Err(too_large());
        }
        let (text, names) = with_ids(&source);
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

/// The text with an id for each element that has some other name, and with the namespace that hand-written files omit.
fn with_ids(source: &roxmltree::Document) -> (String, HashMap<String, Vec<String>>) {
    let (text, mut named, mut names, mut copied) = (source.input_text(), String::new(), HashMap::new(), 0);
    for node in source.descendants().filter(Node::is_element) {
        let labels = node
            .attributes()
            .filter(|attribute| ["label", "data-name"].contains(&attribute.name()))
            .map(|label| label.value());
        let classes = node.attribute("class").unwrap_or_default().split_whitespace();
        let own: Vec<String> = labels.chain(node.attribute("id")).chain(classes).map(String::from).collect();
        let id = node.attribute("id").map_or_else(|| format!("{GIVEN}{}", node.id().get()), String::from);
        let mut added =
            if node.has_attribute("id") || own.is_empty() { String::new() } else { format!(" id=\"{id}\"") };
        if node == source.root_element() && node.tag_name().namespace().is_none() && node.default_namespace().is_none()
        {
            added += " xmlns=\"http://www.w3.org/2000/svg\"";
        }
        let after_tag =
            text[node.range().start..].find([' ', '\n', '\t', '/', '>']).map(|length| node.range().start + length);
        if let Some(after_tag) =
            after_tag.filter(|&at| !added.is_empty() && at > copied.max(source.root_element().range().start))
        {
            named.extend([&text[copied..after_tag], &added]);
            copied = after_tag;
        }
        names.extend((!own.is_empty()).then_some((id, own)));
    }
    (named + &text[copied..], names)
}
