//! What is added to a problem before it is shown.

use crate::base::{Diagnostic, counted};
use crate::world::{Problem, World};

pub fn repeated(problem: &Problem) -> Diagnostic {
    let diagnostic = problem.diagnostic.clone();
    if problem.count > 1 { diagnostic.note(format!("this has happened {} times", problem.count)) } else { diagnostic }
}

/// Adds what the piece does about a file that failed.
pub fn with_fallback_note(error: Diagnostic, world: &World) -> Diagnostic {
    let species_id = world
        .core
        .piece
        .species
        .iter()
        .zip(world.core.space.by_species.iter().map(|bodies| bodies.len()))
        .find(|(species, _)| error.span().is_some_and(|span| span.source.path == species.source.path));
    let who = match species_id {
        Some((species, count @ 2..)) => format!("the {} carry", counted(count, &species.name)),
        Some((species, 1)) => format!("the {} carries", species.name),
        _ => "the piece carries".into(),
    };
    error.note(format!("{who} on with the last version that worked"))
}
