//! Frames for other threads to read. Each is used again once no thread holds it, so a steady tick allocates none.

use std::sync::Arc;

use crate::world::{Frame, World};

#[derive(Default)]
pub struct FramePool {
    frames: Vec<Arc<Frame>>,
    /// Which of them shows the world as it is now.
    current: Option<usize>,
}

impl FramePool {
    /// The world has changed.
    pub fn invalidate(&mut self) {
        self.current = None;
    }

    pub fn current(&mut self, world: &World) -> Arc<Frame> {
        let refill = |frame: &mut Arc<Frame>| Arc::get_mut(frame).map(|frame| world.refill(frame)).is_some();
        let index = self.current.or_else(|| self.frames.iter_mut().position(refill)).unwrap_or_else(|| {
            self.frames.push(Arc::new(world.frame()));
            self.frames.len() - 1
        });
        self.frames[*self.current.insert(index)].clone()
    }
}
