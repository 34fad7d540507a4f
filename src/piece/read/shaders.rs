//! Gives each input of a shader its value: knobs, a picture or a scent.

use super::PieceReader;
use super::args::{Args, table_of};
use crate::base::{Param, Slot, Type};
use crate::piece::{Node, NodeData, PictureRequest, PictureUse, Shader, ShaderInput, ShaderValue, SheetLayout};

impl<'a> PieceReader<'a> {
    pub fn shader_values(&mut self, shader: &Shader, args: &Args<'a>) -> Vec<(String, ShaderValue)> {
        let value = |input: &ShaderInput| {
            let other = args.others.iter().find(|entry| entry.key == input.name).map(|entry| &entry.value);
            let given = other.or(args.get(&input.name).filter(|_| input.name != "shader"));
            let value = match input.default.is_empty() {
                true => self.shader_picture(input, given, args)?,
                false => ShaderValue::Numbers(self.shader_numbers(input, given, args)),
            };
            Some((input.name.clone(), value))
        };
        shader.inputs.iter().filter_map(value).collect()
    }

    fn shader_picture(&mut self, input: &ShaderInput, given: Option<&Node>, args: &Args<'a>) -> Option<ShaderValue> {
        let (file, span) = match given {
            Some(node) if node.text().is_some_and(|text| !text.contains('.')) => {
                return self.scent(node).map(ShaderValue::Scent);
            }
            Some(node) => (self.file_at(node, args, &input.name, "")?, &node.span),
            None => (input.file.clone()?, &args.get("shader")?.span),
        };
        let request = PictureRequest { file, layout: SheetLayout::default(), purpose: PictureUse::Layer };
        self.picture(&request, span).map(ShaderValue::Picture)
    }

    fn shader_numbers(&mut self, input: &ShaderInput, given: Option<&Node>, args: &Args<'a>) -> Vec<Slot> {
        let (parts, form): (&[&str], _) = match &*input.kind {
            "color" => (&["/red", "/green", "/blue", "/alpha"], "\"#rrggbb\", or three or four numbers in braces"),
            "point2D" => (&["/x", "/y"], "two numbers in braces"),
            _ => (&[""], "a number, or true or false"),
        };
        let kind = if matches!(&*input.kind, "bool" | "event" | "long") { Type::Whole } else { Type::Number };
        let param = Param { range: input.range, ..Param::of(kind, "input", "An input of the shader.") };
        let members = given.map_or(Some(Vec::new()), |node| {
            members_of(node, parts.len()).or_else(|| self.mismatch(&input.name, form, node, "as its shader declares"))
        });
        let members = members.unwrap_or_default();
        let slot = |(place, (part, &default)): (usize, (&&str, &f32))| {
            let name = format!("{}/{}{part}", args.path, input.name);
            let written = members.get(place).and_then(|node| self.slot_for(node, &param, name.clone()));
            written.unwrap_or_else(|| self.new_slot(name, default, &param, &args.span))
        };
        parts.iter().zip(&input.default).enumerate().map(slot).collect()
    }
}

/// A value as `count` numbers. A colour may leave out its opacity.
fn members_of(node: &Node, count: usize) -> Option<Vec<Node>> {
    let number = |value: f64| Node { data: NodeData::Number(value), span: node.span.clone() };
    let members = match &node.data {
        NodeData::Flag(flag) => vec![number(u8::from(*flag).into())],
        NodeData::Text(text) if count > 1 => {
            let rgb = u32::from_str_radix(text.strip_prefix('#').filter(|digits| digits.len() == 6)?, 16).ok()?;
            [16, 8, 0].map(|shift| number(f64::from(rgb >> shift & 255) / 255.0)).into()
        }
        NodeData::Table(_) => table_of(node).list.clone(),
        _ => vec![node.clone()],
    };
    (members.len() == count || (members.len(), count) == (3, 4)).then_some(members)
}
