//! Reads numbers, and gives each a slot.

use super::PieceReader;
use super::args::{Args, table_of};
use crate::base::{Digest, LerpInput, Number, Param, Slot, Span, Type, did_you_mean};
use crate::piece::{Node, NodeData, Quality, Tunable};

impl<'a> PieceReader<'a> {
    pub fn new_slot(&mut self, name: String, value: f32, param: &Param, span: &Span) -> Slot {
        self.numbers.push(value);
        let (name, alias) = (self.knob_names.name(&name), name);
        self.tunables.push(Tunable {
            alias: Some(alias).filter(|alias| *alias != name),
            name,
            span: span.clone(),
            range: param.range,
            is_whole: param.kind == Type::Whole,
            is_written: false,
            unit: param.unit,
            summary: param.summary,
        });
        Slot(self.numbers.len() as u32 - 1)
    }

    /// A plain number within the parameter's range.
    pub fn checked(&mut self, node: &Node, param: &Param) -> Option<f64> {
        let (name, (low, high)) = (param.name, param.range);
        let number = match &node.data {
            NodeData::Number(number) if number.is_finite() => *number,
            NodeData::Number(_) => return self.mismatch(name, "a real number", node, "look for a division by zero"),
            NodeData::Word { word: "between", .. } => {
                return self.mismatch(
                    name,
                    "one number",
                    node,
                    "`between` works in `steer`, `drift`, `on`, `feelings` and `traits`",
                );
            }
            NodeData::Text(text) if text.trim().parse::<f64>().is_ok() => {
                return self.mismatch(name, "a number", node, "take away the quotes");
            }
            _ => return self.mismatch(name, "a number", node, param.summary),
        };
        let spaced = |bound: f32| format!("{bound} {}", param.unit).trim_end().to_owned();
        if (number as f32) < low {
            self.mismatch(name, &format!("at least {}", spaced(low)), node, "this is too small")
        } else if number as f32 > high {
            self.mismatch(name, &format!("at most {}", spaced(high)), node, format!("the limit is {}", spaced(high)))
        } else if param.kind == Type::Whole && number.fract() != 0.0 {
            self.mismatch(name, "a whole number", node, "round it with math.floor")
        } else {
            Some(number)
        }
    }

    pub fn slot_for(&mut self, node: &Node, param: &Param, name: String) -> Option<Slot> {
        // Other numbers take part in building the room or the routes, or cannot be 0.
        let is_shown = ["backdrop/", "foreground/", "mark/", "view/", "lights/", "fixture/"]
            .iter()
            .any(|start| name.starts_with(start));
        let can_follow = is_shown && param.kind == Type::Number && param.range.0 <= 0.0 && param.range.1 >= 1.0;
        if let Some(value) = node.text().and_then(|name| self.value(name)).filter(|_| can_follow) {
            return Some(value);
        }
        if can_follow && matches!(node.data, NodeData::Word { word: "lerp", .. }) {
            let fix = "name one of the piece's `values` here, and keep a second value if this must go the other way";
            return self.mismatch(param.name, "a number or the name of a value", node, fix);
        }
        let value = self.checked(node, param)?;
        let slot = self.new_slot(name, value as f32, param, &node.span);
        // An omitted z has the whole point as its span, and the weight of a lone `go` has the state's
        // name. Neither is written.
        self.tunables[slot.0 as usize].is_written = !node.span.text().starts_with(['{', '"', '\''])
            && (value != 0.0 || !self.tunables[slot.0 as usize].name.ends_with("/z"));
        Some(slot)
    }

    /// A number that is the same for all creatures: the one given, or else the default if there is one.
    pub fn slot(&mut self, args: &Args, name: &str) -> Option<Slot> {
        let (param, path) = (args.param(name), format!("{}/{name}", args.path));
        let given = args.get(name).and_then(|node| self.slot_for(node, param, path.clone()));
        given.or_else(|| Some(self.new_slot(path, param.default?, param, &args.span)))
    }

    /// A number that may also be `between(a, b)`, or the name of a trait or feeling.
    pub fn number(&mut self, args: &Args, name: &str) -> Option<Number> {
        match args.get(name) {
            Some(node) => self.per_creature_number(node, args.param(name), format!("{}/{name}", args.path)),
            None => self.slot(args, name).map(Number::Fixed),
        }
    }

    pub fn per_creature_number(&mut self, node: &Node, param: &Param, path: String) -> Option<Number> {
        match &node.data {
            NodeData::Text(name) if name.trim().parse::<f64>().is_err() => self.quality(name, &node.span),
            NodeData::Word { word: "mine", table, .. } => {
                self.quality(table.list.first().and_then(Node::text).unwrap_or_default(), &node.span)
            }
            NodeData::Word { word: "lerp", table, .. } => self.lerp(&table.list, param, &path, &node.span),
            NodeData::Function(_) => self.mismatch(
                param.name,
                "a number",
                node,
                "name a trait or feeling here, and set that from a function",
            ),
            _ => self.drawn(node, param, path),
        }
    }

    /// A number, or `between(a, b)`.
    pub fn drawn(&mut self, node: &Node, param: &Param, path: String) -> Option<Number> {
        let NodeData::Word { word: "between", table, .. } = &node.data else {
            return self.slot_for(node, param, path).map(Number::Fixed);
        };
        let [low, high] = &table.list[..] else {
            self.error("`between` needs two numbers", &node.span, "for example: between(1, 2)");
            return None;
        };
        let (low, high) =
            (self.slot_for(low, param, format!("{path}/low")), self.slot_for(high, param, format!("{path}/high")));
        Some(Number::Between { low: low?, high: high?, salt: Digest::of(&path) as u32 })
    }

    fn lerp(&mut self, given: &[Node], param: &Param, path: &str, span: &Span) -> Option<Number> {
        let [low, high, by] = given else {
            self.error("`lerp` needs two numbers and a name", span, "for example: lerp(2, 0.5, \"dusk\")");
            return None;
        };
        let (low, high) =
            (self.slot_for(low, param, format!("{path}/low"))?, self.slot_for(high, param, format!("{path}/high"))?);
        let by = match self.quality(by.text().unwrap_or_default(), &by.span)? {
            Number::Fixed(slot) => LerpInput::Value(slot),
            Number::Feeling(index) => LerpInput::Feeling(index),
            Number::Trait(index) => LerpInput::Trait(index),
            _ => {
                return self.mismatch(
                    "share",
                    "a value, a feeling or a trait",
                    by,
                    "give the parameter itself as the number",
                );
            }
        };
        Some(Number::Lerp { low, high, by })
    }

    /// A species' own names win over the piece's values.
    pub fn number_named(&self, name: &str) -> Option<Number> {
        let param = self.params.iter().zip(0..).find(|(param, _)| &*param.0 == name);
        (param.map(|(param, index)| Number::Param { index, default: param.1 }))
            .or_else(|| Quality::find(&self.feelings, name).map(|index| Number::Feeling(index as u16)))
            .or_else(|| Quality::find(&self.traits, name).map(|index| Number::Trait(index as u16)))
            .or_else(|| self.value(name).map(Number::Fixed))
    }

    pub fn quality(&mut self, name: &str, span: &Span) -> Option<Number> {
        let found = self.number_named(name);
        if found.is_none() {
            let own = self.feelings.iter().chain(&self.traits).map(|quality| &*quality.name);
            let known = own.chain(self.params.iter().chain(&self.values).map(|named| &*named.0));
            self.error(format!("no trait or feeling called \"{name}\""), span, did_you_mean(name, known));
        }
        found
    }

    pub fn feeling(&mut self, name: &str, span: &Span) -> Option<u16> {
        let found = Quality::find(&self.feelings, name);
        if found.is_none() {
            let fix = match self.feelings.is_empty() || Quality::find(&self.traits, name).is_some() {
                _ if self.value(name).is_some() => {
                    "it is one of the piece's values, which `level` and `set_value` are for".into()
                }
                true => format!("declare it with feelings {{ {name} = 0 }}"),
                false => did_you_mean(name, self.feelings.iter().map(|feeling| &*feeling.name)),
            };
            self.error(format!("no feeling called \"{name}\""), span, fix);
        }
        found.map(|index| index as u16)
    }

    /// The members of a list such as `{ x, y }`, which may also be given by name or as a vector. Those that are
    /// optional and left out are 0.
    pub fn members(&mut self, node: &Node, param: &Param) -> Option<Vec<(&'static str, Node)>> {
        let (names, required) = match param.kind {
            Type::Numbers(names, required) => (names, required),
            _ => (&["x", "y", "z"][..], 2),
        };
        let number = |value: f32| Node { data: NodeData::Number(value.into()), span: node.span.clone() };
        let table = table_of(node);
        let by_name =
            |name: &&str| table.entries.iter().find(|entry| entry.key == *name).map(|entry| entry.value.clone());
        let (members, all_used): (Vec<Node>, bool) = match &node.data {
            NodeData::Vector(vector) => (vector.to_array().map(number).into(), true),
            NodeData::Word { word: "between", .. } => (Vec::new(), false),
            _ if table.entries.is_empty() => (table.list.clone(), true),
            _ => {
                let named: Vec<Node> = names.iter().map_while(by_name).collect();
                let all_used = table.list.is_empty() && named.len() == table.entries.len();
                (named, all_used)
            }
        };
        if all_used && (required..=names.len()).contains(&members.len()) {
            return Some(
                names.iter().copied().zip(members.into_iter().chain(std::iter::repeat(number(0.0)))).collect(),
            );
        }
        let form = format!("{{ {} }}", names[..required].join(", "));
        self.error(
            format!("`{}` must be written {form}", param.name),
            &node.span,
            format!("give {required} numbers in braces"),
        );
        None
    }

    pub fn slots<const N: usize>(&mut self, node: &Node, param: &Param, path: &str) -> Option<[Slot; N]> {
        let members = self.members(node, param)?;
        let slots: Vec<_> =
            members.iter().map(|(name, node)| self.slot_for(node, param, format!("{path}/{name}"))).collect();
        slots.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    pub fn slots_of<const N: usize>(&mut self, args: &Args<'a>, name: &str) -> Option<[Slot; N]> {
        self.slots(args.get(name)?, args.param(name), &format!("{}/{name}", args.path))
    }
}
