//! All the words that a piece may use.

use std::sync::Arc;

use super::words;
use crate::base::{Class, Data, Param, Type, Word};
use crate::steer::{self, Primitive, Steering};

type NativeCode = dyn Fn(&[Data]) -> Result<Data, String> + Send + Sync;

/// A function for scripts, from another crate.
#[derive(Clone)]
pub(crate) struct NativeFunction {
    pub word: Word,
    pub code: Arc<NativeCode>,
}

/// The words of the language: the built-in ones, and any steering primitives and functions of your own.
#[derive(Clone)]
pub struct Vocabulary {
    fixed: Arc<[Word]>,
    primitives: Vec<Arc<Primitive>>,
    pub(crate) functions: Vec<NativeFunction>,
}

impl Vocabulary {
    /// The built-in words. The world, which knows what functions do, adds theirs.
    pub(crate) fn new(functions: &[Word]) -> Self {
        Self { fixed: [&words::all(), functions].concat().into(), primitives: steer::built_in(), functions: Vec::new() }
    }

    /// Adds a steering word. It takes the place of any word of the same name, so a word that is built in later never
    /// breaks a program.
    pub fn with(mut self, steering: impl Steering) -> Self {
        let primitive = Primitive::foreign(steering);
        self.primitives.retain(|known| known.word.name != primitive.word.name);
        self.functions.retain(|known| known.word.name != primitive.word.name);
        self.primitives.push(primitive);
        self
    }

    /// Adds a function that scripts can call, at load or during life. It has the name, the sentence and the example of
    /// `word`, and takes the place of any word of that name.
    ///
    /// An `Err` or a panic fails the script's call, with its file and line. The function runs on the loop and cannot be
    /// interrupted, so it must be quick. For a piece to repeat exactly, its result must depend on its arguments alone.
    pub fn with_function(
        mut self,
        word: Word,
        code: impl Fn(&[Data]) -> Result<Data, String> + Send + Sync + 'static,
    ) -> Self {
        let word = Word::of(Class::Anywhere, word.name, word.summary, word.example)
            .param(Param::of(Type::Lua("any"), "...", "Its arguments.").positional().required())
            .returns("any");
        self.primitives.retain(|known| known.word.name != word.name);
        self.functions.retain(|known| known.word.name != word.name);
        self.functions.push(NativeFunction { word, code: Arc::new(code) });
        self
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        let fixed = self.fixed.iter().filter(|word| word.named || self.primitive(word.name).is_none());
        let fixed = fixed.filter(|word| self.functions.iter().all(|function| function.word.name != word.name));
        let added = self.primitives.iter().map(|primitive| &*primitive.word);
        fixed.chain(added).chain(self.functions.iter().map(|function| &function.word))
    }

    /// A word that the engine itself reads, even if a primitive has taken its name.
    pub(crate) fn built_in(&self, name: &str) -> &Word {
        self.fixed.iter().find(|word| word.name == name).expect("the engine reads only words that it declares")
    }

    pub(crate) fn word(&self, name: &str) -> Option<&Word> {
        self.primitive(name)
            .map(|primitive| &*primitive.word)
            .or_else(|| self.fixed.iter().find(|word| word.name == name))
    }

    /// A declaration that takes a name may share its word with steering, which never does: `path "river" { … }` and
    /// `path { "river" }`.
    pub(crate) fn used(&self, word: &str, has_name: bool) -> Option<&Word> {
        self.fixed.iter().find(|known| has_name && known.named && known.name == word).or_else(|| self.word(word))
    }

    pub(crate) fn primitive(&self, name: &str) -> Option<&Arc<Primitive>> {
        self.primitives.iter().find(|primitive| primitive.word.name == name)
    }
}
