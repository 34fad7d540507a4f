//! All the words that a piece may use.

use std::sync::Arc;

use super::words;
use crate::base::Word;
use crate::steer::{self, Primitive, Steering};

/// The words of the language: the built-in ones, and any steering primitives of your own.
#[derive(Clone)]
pub struct Vocabulary {
    fixed: Arc<[Word]>,
    primitives: Vec<Arc<Primitive>>,
}

impl Vocabulary {
    /// The built-in words. The world, which knows what functions do, adds theirs.
    pub(crate) fn new(functions: &[Word]) -> Self {
        Self { fixed: [&words::all(), functions].concat().into(), primitives: steer::built_in() }
    }

    /// Adds a steering word. It takes the place of any word of the same name, so a word that is built in later never
    /// breaks a program.
    pub fn with(mut self, steering: impl Steering) -> Self {
        let primitive = Primitive::new(steering);
        self.primitives.retain(|known| known.word.name != primitive.word.name);
        self.primitives.push(primitive);
        self
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        let fixed = self.fixed.iter().filter(|word| word.named || self.primitive(word.name).is_none());
        fixed.chain(self.primitives.iter().map(|primitive| &*primitive.word))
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
