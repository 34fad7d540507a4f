//! From an SVG's text to usvg's tree, keeping the layer names, labels and classes that usvg drops.

use std::collections::HashMap;
use std::ops::Range;

use usvg::roxmltree::{self, Node};
use usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::attributes::{attribute, plain_attribute};
use super::styles::{Styles, is_sheet};
use crate::base::limits;
use crate::formats::svg::{self, too_large};
use crate::piece::Refusal;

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

impl SvgDocument {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let source = svg::parse_checked(text)?;
        let (text, names) = rewritten(&source)?;
        // Nothing outside the file is fetched, and no picture inside it is unpacked.
        let image_href =
            ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
        let tree = Tree::from_xmltree(&svg::parse(&text)?, &Options::default(), &Resolvers { image_href });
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
