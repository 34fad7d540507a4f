//! What a piece's functions may ask and do. The fields and functions that are listed here are all that Lua is given of
//! them: the checks of their arguments, the editor's stubs and the reference are made from these lists.

mod acting;
mod choices;
mod fields;
mod function;
mod life;
mod looks;
mod messages;
mod motion;
mod moves;
mod qualities;
mod room;
mod script_world;
mod senses;
mod show;
mod social;
mod things;

use std::sync::LazyLock;

pub use self::fields::{FIELDS, FieldSource};
pub use self::function::{
    ArgumentKind, Arguments, CallArgument, MOST_ARGUMENTS, Parameter, Receiver, Returns, ScriptFunction,
};
pub use self::moves::Entering;
pub use self::script_world::{ScriptWorld, Scripts};
use crate::base::Word;
use crate::piece::Vocabulary;

/// The native functions. Those that wait or change state need Lua code of their own, and are in `prelude/`.
pub static FUNCTIONS: LazyLock<Vec<ScriptFunction>> = LazyLock::new(|| {
    let topics = [
        senses::functions,
        motion::functions,
        messages::functions,
        life::functions,
        social::functions,
        room::functions,
        show::functions,
        acting::functions,
        things::functions,
        looks::functions,
    ];
    topics.iter().flat_map(|functions| functions()).collect()
});

impl Default for Vocabulary {
    fn default() -> Self {
        static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
            FUNCTIONS.iter().filter(|function| function.receiver == Receiver::None).map(ScriptFunction::word).collect()
        });
        Self::new(&WORDS)
    }
}
