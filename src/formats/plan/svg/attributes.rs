//! Reads an XML element's attributes.

use usvg::roxmltree::{Attribute, Node};

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    plain_attribute(node, name).map(|attribute| attribute.value())
}

/// roxmltree's own search would take `serif:id` for `id`.
pub fn plain_attribute<'a, 'input>(node: Node<'a, 'input>, name: &str) -> Option<Attribute<'a, 'input>> {
    node.attributes().find(|attribute| attribute.name() == name && attribute.namespace().is_none())
}
