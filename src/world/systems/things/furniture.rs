//! The surfaces and containers that things can come to rest on, found by where they stand.

use glam::Vec2;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use super::Grip;
use super::ThingContext;
use crate::base::Handle;
use crate::cause::Extent;

/// Building an R-tree costs about as much as this many scans of the list.
const SCANS: usize = 32;

#[derive(Clone, Copy)]
pub struct Support {
    pub holder: Handle,
    /// Its extent when it was indexed.
    pub extent: Extent,
    pub grip: Grip,
    /// Settles ties.
    order: (usize, bool, usize),
}

type IndexedSupport = GeomWithData<Rectangle<[f32; 2]>, Support>;

/// An index of supports. It is valid for one pass over the things, and is built on the first query.
#[derive(Default)]
pub struct Furniture {
    list: Option<Vec<IndexedSupport>>,
    /// Replaces `list` after `SCANS` queries.
    tree: Option<RTree<IndexedSupport>>,
    asked: usize,
}

impl Furniture {
    /// The supports whose outline covers a point.
    pub fn under(&mut self, point: Vec2, world: &ThingContext) -> Vec<Support> {
        let list = self.list.get_or_insert_with(|| {
            let by_species = (0..world.core.minds.len()).filter(|&species_id| {
                world.thing_of(species_id).is_some_and(|thing| thing.is_surface || thing.is_container)
            });
            let rows = by_species.flat_map(|species_id| {
                (0..world.core.space.by_species[species_id].len()).map(move |row| (species_id, row))
            });
            rows.flat_map(|(species_id, row)| entries(world, species_id, row)).collect()
        });
        self.asked += 1;
        if self.asked == SCANS {
            self.tree = Some(RTree::bulk_load(std::mem::take(list)));
        }
        let near = list.iter().chain(self.tree.iter().flat_map(|tree| tree.locate_all_at_point(point.to_array())));
        let mut found = Vec::from_iter(near.map(|entry| entry.data).filter(|it| it.extent.covers(point)));
        found.sort_unstable_by_key(|it| it.order);
        found
    }

    /// Adds a thing that is born during the pass.
    pub fn add(&mut self, who: Handle, world: &ThingContext) {
        let born = world.thing_row(who).into_iter().flat_map(|(species_id, row)| entries(world, species_id, row));
        match (&mut self.tree, &mut self.list) {
            (Some(tree), _) => born.for_each(|entry| tree.insert(entry)),
            (None, Some(list)) => list.extend(born),
            (None, None) => {}
        }
    }
}

fn entries(world: &ThingContext, species_id: usize, row: usize) -> impl Iterator<Item = IndexedSupport> {
    let bodies = &world.core.space.by_species[species_id];
    let (holder, extent) =
        (bodies.handle[row], world.extent_of(species_id, bodies.position[row], bodies.body[row].forward));
    let reach = extent.half + extent.radius + 0.01;
    let outline = Rectangle::from_corners((extent.centre - reach).to_array(), (extent.centre + reach).to_array());
    let grips =
        world.thing_of(species_id).map(|it| [it.is_container.then_some(Grip::In), it.is_surface.then_some(Grip::On)]);
    let support = move |grip| Support { holder, extent, grip, order: (species_id, grip == Grip::On, row) };
    grips.into_iter().flatten().flatten().map(move |grip| IndexedSupport::new(outline, support(grip)))
}
