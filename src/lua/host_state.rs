//! What host functions and their callers both need.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::Lua;

use super::batch::CallBatch;
use super::chunks::Chunks;
use super::loading::LoadState;
use super::raw::LentWorld;
use crate::base::Name;
use crate::piece::Vocabulary;

pub struct HostState {
    pub vocabulary: Vocabulary,
    pub world: Rc<LentWorld>,
    pub loading: RefCell<Option<LoadState>>,
    pub batch: RefCell<CallBatch>,
    pub chunks: RefCell<Chunks>,
    pub symbols: RefCell<Symbols>,
    /// In a test's machine, the machine of the piece that it looks on.
    pub watched: RefCell<Option<Lua>>,
}

/// Names cross from Lua as numbers, since reading a Lua string through mlua allocates. The oldest number is dealt
/// again when they run out, and the prelude then forgets its name too.
#[derive(Default)]
pub struct Symbols {
    names: Vec<Name>,
    interned: usize,
}

impl Symbols {
    const MOST: usize = 8192;

    pub fn intern(&mut self, name: Name) -> usize {
        let symbol = self.interned % Self::MOST;
        self.names.resize(self.names.len().max(symbol + 1), name.clone());
        (self.names[symbol], self.interned) = (name, self.interned + 1);
        symbol
    }
}

impl HostState {
    #[inline]
    pub fn name(&self, symbol: usize) -> Name {
        self.symbols.borrow().names[symbol].clone()
    }
}
