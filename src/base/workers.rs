//! The threads and vector lanes that passes run on. Neither ever changes a result.

use std::sync::{Arc, Mutex};

use fearless_simd::Level;

/// The widest vector instructions that may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lanes {
    #[default]
    Widest,
    /// At most eight lanes.
    Avx2,
    /// Plain arithmetic.
    Portable,
}

impl Lanes {
    fn level(self) -> Level {
        match self {
            Self::Portable => Level::fallback(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Level::new().as_avx2().map_or_else(Level::new, Level::Avx2),
            _ => Level::new(),
        }
    }
}

/// With fewer creatures than this, waking a thread costs more than it saves.
const WORTH_WAKING: usize = 2000;

/// The same, for threads that have just been at work and are still awake.
const WORTH_SHARING: usize = 200;

#[derive(Clone)]
pub struct Workers {
    pool: Option<Arc<rayon::ThreadPool>>,
    pub level: Level,
}

impl Workers {
    pub fn new(threads: usize, lanes: Lanes) -> Self {
        // A machine that refuses threads still gives the same results on one.
        let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten();
        Self { pool: pool.map(Arc::new), level: lanes.level() }
    }

    /// Runs several passes from one of the threads, which then need not be woken and waited for at each.
    pub fn during(&self, creatures: usize, passes: impl FnOnce() + Send) {
        match self.pool.as_ref().filter(|_| creatures >= WORTH_WAKING) {
            Some(pool) => pool.install(passes),
            None => passes(),
        }
    }

    /// Does each of the `jobs`, which between them cover so many `creatures`, in no particular order.
    pub fn each<J: Send>(&self, creatures: usize, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
        let least = |pool: &rayon::ThreadPool| pool.current_thread_index().map_or(WORTH_WAKING, |_| WORTH_SHARING);
        let Some(pool) = self.pool.as_ref().filter(|pool| creatures >= least(pool)) else {
            return jobs.for_each(work);
        };
        let jobs = Mutex::new(jobs);
        let take = || jobs.lock().ok()?.next();
        let drain = || std::iter::from_fn(take).for_each(&work);
        pool.install(|| on_threads(pool.current_num_threads(), &drain));
    }

    /// Whether there are other threads, and enough creatures to wake them for.
    pub fn are_worth_waking(&self, creatures: usize) -> bool {
        self.pool.is_some() && creatures >= WORTH_WAKING
    }

    /// Runs `own` on this thread while the others do the `jobs`, and then helps with any that are left.
    pub fn beside<J: Send, R>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) + Sync,
        own: impl FnOnce() -> R,
    ) -> R {
        let jobs = Mutex::new(jobs);
        let drain = || std::iter::from_fn(|| jobs.lock().ok()?.next()).for_each(&work);
        let own_then_help = || (own(), drain()).0;
        let Some(pool) = &self.pool else { return own_then_help() };
        pool.in_place_scope(|scope| {
            (1..pool.current_num_threads()).for_each(|_| scope.spawn(|_| drain()));
            own_then_help()
        })
    }
}

fn on_threads(count: usize, work: &(dyn Fn() + Sync)) {
    if count == 1 {
        work();
    } else {
        rayon::join(|| on_threads(count / 2, work), || on_threads(count - count / 2, work));
    }
}
