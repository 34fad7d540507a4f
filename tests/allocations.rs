//! A steady tick allocates nothing in Rust. This has a binary of its own, since it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use bestiary::{Options, Show, Vec3};

struct Counting;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut show = Show::open("starter", Options::default().threads(1)).unwrap();
    let mut count_over = |ticks: u32| {
        let before = ALLOCATIONS.get();
        for _ in 0..ticks {
            show.place_visitor(1, Vec3::new(8.0, 5.0, 0.0));
            show.step();
            show.frame();
        }
        ALLOCATIONS.get() - before
    };
    assert!(count_over(3000) > 0);
    assert_eq!(count_over(600), 0);
}
