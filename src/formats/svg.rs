//! Parses an SVG's XML, and refuses one that would exhaust the stack or the memory when it is drawn.

use std::collections::HashMap;

use usvg::roxmltree::{self, Attribute, Node, NodeId, ParsingOptions};

use crate::base::limits;
use crate::piece::Refusal;

const MOST_LEVELS: usize = 200;

pub fn parse_checked(text: &str) -> Result<roxmltree::Document<'_>, Refusal> {
    if is_too_deep(text) || expands_too_far(text) {
        return Err(too_large());
    }
    let source = parse(text.trim_start())?;
    let id_of = |one: &Attribute| one.name() == "id" && one.namespace().is_none();
    let by_id = source.descendants().filter_map(|node| Some((node.attributes().find(id_of)?.value(), node))).collect();
    if count(source.root_element(), &by_id, &mut HashMap::new(), 0) > limits::ELEMENTS {
        return Err(too_large());
    }
    if let Some(node) = source.descendants().find(has_vast_arc) {
        let line = source.text_pos_at(node.range().start).row;
        return Err(Refusal::new(format!(":{line}: a curve is too large to be real"), "remove that shape"));
    }
    Ok(source)
}

pub fn too_large() -> Refusal {
    let limits = format!("the limits are {} elements and {MOST_LEVELS} levels", limits::ELEMENTS);
    Refusal::new(format!("is too large a drawing: {limits}"), "export only the layers that are needed")
}

pub fn parse(text: &str) -> Result<roxmltree::Document<'_>, Refusal> {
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
