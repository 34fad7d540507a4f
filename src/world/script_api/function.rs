//! The definition of a function that scripts can call.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::script_world::ScriptWorld;
use crate::base::{Class, Handle, Name, Param, Type, Value, Word};
use crate::piece::Refusal;
use crate::space::Subject;

/// Counts the keys of a table of options too.
pub const MOST_ARGUMENTS: usize = 12;

/// What a function is called on: the part before the colon in Lua.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Receiver {
    /// Nothing: it is a word, such as `emit("splash")`.
    None,
    /// Only the creature that is being called.
    Own,
    /// Any creature or visitor.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArgumentKind {
    /// Text of which a piece has few, such as a state's name. It crosses from Lua without being copied.
    Name,
    /// Any value, as the name that `tostring` gives it.
    Key,
    Text,
    /// A real number.
    Number,
    Flag,
    Vector,
    Target,
    Creature,
    /// A creature, a species or `"all"`.
    Addressee,
    /// Anything that a message can hold.
    Data,
    /// A table, which comes last. Its keys are the parameters that follow this one.
    Options,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: ArgumentKind,
    pub is_required: bool,
    summary: &'static str,
}

/// How a result goes back to Lua.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Returns {
    Value,
    /// `Creature` and `Creatures` are quicker than returning creatures as a `Value`.
    Creature,
    Creatures,
    /// A list, as several results.
    Several,
}

pub enum CallArgument {
    Nil,
    Name(Name),
    Number(f64),
    Subject(Subject),
    Data(Value),
}

/// The arguments of one call, looked up by parameter name.
pub struct Arguments<'a> {
    pub function: &'a ScriptFunction,
    /// The receiver: the creature or visitor before the colon.
    pub who: Handle,
    pub values: ArrayVec<CallArgument, MOST_ARGUMENTS>,
}

type FunctionBody = fn(&mut ScriptWorld, &Arguments) -> Result<Value, Refusal>;

pub struct ScriptFunction {
    pub name: &'static str,
    pub summary: &'static str,
    pub example: &'static str,
    pub receiver: Receiver,
    pub parameters: Vec<Parameter>,
    pub returns: Returns,
    /// The type in the editor's stubs.
    pub result_type: &'static str,
    /// What it costs beyond the call itself, in steps of Lua.
    pub steps: u64,
    /// The declaration that does the same job at load time.
    counterpart: &'static str,
    pub code: FunctionBody,
}

impl ScriptFunction {
    pub fn new(receiver: Receiver, name: &'static str, summary: &'static str, example: &'static str) -> Self {
        let (parameters, returns, code): (_, _, FunctionBody) = (Vec::new(), Returns::Value, |_, _| Ok(Value::Nil));
        Self { name, summary, example, receiver, parameters, returns, result_type: "", steps: 0, counterpart: "", code }
    }

    pub fn required(mut self, name: &'static str, kind: ArgumentKind, summary: &'static str) -> Self {
        self.parameters.push(Parameter { name, kind, is_required: true, summary });
        self
    }

    pub fn optional(mut self, name: &'static str, kind: ArgumentKind, summary: &'static str) -> Self {
        self.parameters.push(Parameter { name, kind, is_required: false, summary });
        self
    }

    /// A key of the table of options.
    pub fn key(self, name: &'static str, kind: ArgumentKind) -> Self {
        self.optional(name, kind, "")
    }

    pub fn returns(self, returns: Returns, result_type: &'static str) -> Self {
        Self { returns, result_type, ..self }
    }

    pub fn costs(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    pub fn at_load_use(self, counterpart: &'static str) -> Self {
        Self { counterpart, ..self }
    }

    pub fn runs(self, code: FunctionBody) -> Self {
        Self { code, ..self }
    }

    /// The parameters that a call has in its brackets, each with its type for the editor's stubs.
    pub fn positional(&self) -> impl Iterator<Item = (&Parameter, String)> {
        let options = self.parameters.iter().position(|parameter| parameter.kind == ArgumentKind::Options);
        let (positional, keys) = self.parameters.split_at(options.map_or(self.parameters.len(), |place| place + 1));
        positional.iter().map(move |parameter| (parameter, lua_type(parameter.kind, keys)))
    }

    /// Its entry among the words of the language. It is made once, and lasts as long as the program.
    pub fn word(&self) -> Word {
        let word = Word::of(Class::Life, self.name, self.summary, self.example);
        self.positional().fold(word.or_else(self.counterpart).returns(self.result_type), |word, (parameter, kind)| {
            let param = Param::of(Type::Lua(kind.leak()), parameter.name, parameter.summary).positional();
            word.param(if parameter.is_required { param.required() } else { param })
        })
    }
}

fn lua_type(kind: ArgumentKind, keys: &[Parameter]) -> String {
    match kind {
        ArgumentKind::Name | ArgumentKind::Key | ArgumentKind::Text => "string",
        ArgumentKind::Number => "number",
        ArgumentKind::Flag => "boolean",
        ArgumentKind::Vector => "vector",
        ArgumentKind::Target => "bestiary.Target",
        ArgumentKind::Creature => "bestiary.Creature",
        ArgumentKind::Addressee => "bestiary.Creature|string",
        ArgumentKind::Data => "any",
        ArgumentKind::Options => {
            let keys = keys.iter().map(|key| format!("{}: {}?", key.name, lua_type(key.kind, &[])));
            return format!("{{ {} }}", Vec::from_iter(keys).join(", "));
        }
    }
    .into()
}

impl Arguments<'_> {
    #[inline]
    fn get(&self, name: &str) -> &CallArgument {
        let place = self.function.parameters.iter().position(|parameter| parameter.name == name);
        &self.values[place.expect("a function reads only the parameters in its record")]
    }

    pub fn maybe_name(&self, name: &str) -> Option<&Name> {
        if let CallArgument::Name(given) = self.get(name) { Some(given) } else { None }
    }

    /// The value of a required name parameter.
    pub fn name(&self, name: &str) -> &Name {
        self.maybe_name(name).expect("the prelude refuses a call without a required name")
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        if let CallArgument::Number(given) = self.get(name) { Some(*given) } else { None }
    }

    /// A number clamped to these bounds, or the default if it was not given.
    pub fn clamped(&self, name: &str, default: f32, [low, high]: [f32; 2]) -> f32 {
        self.number(name).map_or(default, |number| (number as f32).clamp(low, high))
    }

    pub fn subject(&self, name: &str) -> Subject {
        if let CallArgument::Subject(given) = self.get(name) { *given } else { Subject::Nothing }
    }

    pub fn creature(&self, name: &str) -> Option<Handle> {
        if let Subject::Someone(who) = self.subject(name) { Some(who) } else { None }
    }

    pub fn data(&self, name: &str) -> &Value {
        if let CallArgument::Data(given) = self.get(name) { given } else { &Value::Nil }
    }

    pub fn flag(&self, name: &str) -> bool {
        *self.data(name) == Value::Flag(true)
    }

    pub fn vector(&self, name: &str) -> Vec3 {
        if let Value::Vector(given) = self.data(name) { *given } else { Vec3::ZERO }
    }
}
