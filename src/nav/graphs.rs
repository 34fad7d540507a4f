//! A piece's navigation graphs. They are slow to build, so species share them and reloads keep those
//! that are still valid.

use std::sync::Arc;

use super::WaypointTable;
use super::graph::NavGraph;
use crate::base::Digest;
use crate::space::{Room, Shape};

/// What a species' navigation graph depends on, beside the walls.
pub struct NavProfile<'a> {
    pub radius: f32,
    pub bans: Vec<&'a Shape>,
}

#[derive(Clone, Default)]
pub struct NavGraphs {
    /// The graph of each species that finds routes, with a digest of its inputs.
    graphs: Vec<Option<(u64, Arc<NavGraph>)>>,
    pub waypoint_table: Arc<WaypointTable>,
}

impl NavGraphs {
    /// Fails with the species for which the room is too intricate.
    pub fn new(
        room: &Room,
        species: &[Option<NavProfile>],
        waypoint_table: Arc<WaypointTable>,
        earlier: Option<&Self>,
    ) -> Result<Self, usize> {
        let mut graphs: Vec<Option<(u64, Arc<NavGraph>)>> = Vec::new();
        for (index, nav_profile) in species.iter().enumerate() {
            let graph = |NavProfile { radius, bans }: &NavProfile| {
                let mut digest = Digest::default();
                digest.number(room.walls.fixed.key).floats(&[*radius]);
                let key = bans
                    .iter()
                    .flat_map(|ban| ban.outline())
                    .fold(&mut digest, |digest, at| digest.floats(at.as_ref()))
                    .finish();
                let mut known = graphs.iter().chain(earlier.iter().flat_map(|earlier| &earlier.graphs)).flatten();
                let drawn = || Some((key, Arc::new(NavGraph::new(room, *radius, bans)?)));
                known.find(|known| known.0 == key).cloned().or_else(drawn).ok_or(index)
            };
            graphs.push(nav_profile.as_ref().map(graph).transpose()?);
        }
        Ok(Self { graphs, waypoint_table })
    }

    /// Whether it shares all its graphs with `other`.
    pub fn is_same(&self, other: &Self) -> bool {
        let [own, other] =
            [self, other].map(|nav_graphs| nav_graphs.graphs.iter().flatten().map(|graph| Arc::as_ptr(&graph.1)));
        own.eq(other)
    }

    pub(super) fn graph(&self, species: usize) -> Option<&Arc<NavGraph>> {
        self.graphs.get(species)?.as_ref().map(|graph| &graph.1)
    }
}
