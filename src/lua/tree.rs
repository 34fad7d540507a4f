//! Copies a declaration out of Lua, giving each value its place in the text.

use std::ops::Range;
use std::rc::Rc;

use mlua::{Function, Lua, Value};

use super::compile::Compiled;
use super::exports::export;
use super::outline::{CallSite, ExpressionLayout};
use crate::base::{Span, limits};
use crate::piece::{Node, NodeData, NodeEntry, NodeTable};

/// One call of a word.
pub struct WordCall {
    pub word: &'static str,
    pub span: Span,
    /// Its file, and its place among that file's calls, if it was found there.
    pub call: Option<(Rc<Compiled>, usize)>,
}

impl WordCall {
    pub fn call(&self) -> Option<&CallSite> {
        self.call.as_ref().map(|(file, index)| &file.outline.calls[*index])
    }
}

pub struct TreeCopier<'a> {
    pub lua: &'a Lua,
    pub sites: &'a [WordCall],
    pub functions: &'a mut Vec<Function>,
    pub copied: &'a mut usize,
}

fn within(span: &Span, bytes: Option<&Range<usize>>) -> Span {
    bytes.filter(|bytes| !bytes.is_empty()).map_or_else(|| span.clone(), |bytes| Span::new(&span.source, bytes.clone()))
}

impl TreeCopier<'_> {
    /// A value that was not written out in place takes the span of whatever stood for it.
    pub fn node(
        &mut self,
        value: Value,
        outer: &Span,
        layout: Option<&ExpressionLayout>,
        depth: usize,
    ) -> mlua::Result<Node> {
        let span = within(outer, layout.map(|layout| &layout.bytes));
        *self.copied += 1;
        if *self.copied > limits::DECLARED_VALUES || depth > limits::NESTING {
            let (values, depth) = (limits::DECLARED_VALUES, limits::NESTING);
            return Err(mlua::Error::runtime(format!(
                "the declarations are too large, or a table contains itself: the limits are {values} values and {depth} levels"
            )));
        }
        let data = match value {
            Value::Boolean(flag) => NodeData::Flag(flag),
            Value::Integer(number) => NodeData::Number(number as f64),
            Value::Number(number) => NodeData::Number(number),
            Value::String(text) if text.as_bytes().len() > 4096 => NodeData::Other("a very long text".into()),
            Value::String(text) => NodeData::Text(text.to_string_lossy()),
            Value::Vector(vector) => NodeData::Vector([vector.x(), vector.y(), vector.z()].into()),
            Value::Function(function)
                if export::<mlua::Table>(self.lua, "markers")?.raw_get::<Function>("rules")? == function =>
            {
                NodeData::Rules
            }
            Value::Function(function) => {
                self.functions.push(function);
                NodeData::Function(self.functions.len() - 1)
            }
            Value::Table(table) if table == export::<mlua::Table>(self.lua, "it")? => NodeData::It,
            Value::Table(table) if table.metatable() == Some(export(self.lua, "marker_metatable")?) => {
                return self.word(&table, &span, depth);
            }
            Value::Table(table) => NodeData::Table(self.table(&table, &span, layout, depth)?),
            other => NodeData::Other(other.type_name().into()),
        };
        Ok(Node { data, span })
    }

    fn word(&mut self, marker: &mlua::Table, outer: &Span, depth: usize) -> mlua::Result<Node> {
        let sites = self.sites;
        let Some(site) = sites.get(marker.raw_get::<usize>("site")?) else {
            return Ok(Node { data: NodeData::Other("a word from elsewhere".into()), span: outer.clone() });
        };
        let name = marker.raw_get::<Option<mlua::LuaString>>("name")?.map(|name| {
            let span = within(&site.span, site.call().and_then(|call| call.name.as_ref()));
            Box::new(Node { data: NodeData::Text(name.to_string_lossy()), span })
        });
        let table = self.table(&marker.raw_get("given")?, &site.span, site.call().map(|call| &call.given), depth)?;
        Ok(Node { data: NodeData::Word { word: site.word, name, table }, span: site.span.clone() })
    }

    /// Goes in order of key, so that functions are numbered alike wherever the file is run.
    fn table(
        &mut self,
        table: &mlua::Table,
        span: &Span,
        layout: Option<&ExpressionLayout>,
        depth: usize,
    ) -> mlua::Result<NodeTable> {
        let (mut list, mut entries) = (Vec::new(), Vec::new());
        for pair in table.pairs::<Value, Value>().take(limits::DECLARED_VALUES + 1) {
            match pair? {
                (Value::Integer(index), value) if index > 0 => list.push((index as usize, value)),
                (Value::String(key), value) => entries.push((key.to_string_lossy().chars().take(200).collect(), value)),
                (key, value) => entries.push((format!("[a {}]", key.type_name()), value)),
            }
        }
        list.sort_by_key(|item| item.0);
        entries.sort_by(|a: &(String, _), b| a.0.cmp(&b.0));
        let mut copy = NodeTable::default();
        for (index, value) in list {
            copy.list.push(self.node(value, span, layout.and_then(|layout| layout.list.get(index - 1)), depth + 1)?);
        }
        for (key, value) in entries {
            let written = layout.and_then(|layout| layout.entries.iter().rfind(|entry| entry.0 == key));
            let value = self.node(value, span, written.map(|entry| &entry.2), depth + 1)?;
            copy.entries.push(NodeEntry { key, key_span: within(span, written.map(|entry| &entry.1)), value });
        }
        Ok(copy)
    }
}
