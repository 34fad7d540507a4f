//! The pass that poses every body, and what scripts ask of it.

use std::cell::RefCell;

use glam::{Vec3, Vec3Swizzles};

use crate::base::{Digest, Handle, NumberInputs, Value, did_you_mean};
use crate::mind::{InboxItem, LayerState, MindContext};
use crate::piece::{Piece, Refusal};
use crate::pose::{AXES, Action, ActionOwner, ActionPlan, Actor, PoseInputs, PoseScratch, Rig};
use crate::space::{BodyKind, Subject};
use crate::world::core::{Column, Core, Rows};
use crate::world::system::{Reload, System};

const JOB: usize = 64;

thread_local! {
    static POSE_SCRATCH: RefCell<PoseScratch> = RefCell::default();
}

/// Where a creature's target is, in its own axes, from eye to eye.
fn gaze_offset(piece: &Piece, context: &MindContext, row: usize, subject: Subject) -> Option<Vec3> {
    let eyes = |kind| {
        if let BodyKind::Species(species_id) = kind {
            piece.species[usize::from(species_id)].rig.gaze.as_ref().map(|gaze| context.numbers[gaze.height])
        } else {
            None
        }
    };
    let (own, perceiver) = (eyes(context.kind)?, context.perceiver(row));
    let other =
        perceiver.locate(subject, true).filter(|other| other.offset.length() <= perceiver.range_for(other.subject))?;
    let rise = perceiver
        .kind_of(other.subject)
        .map_or(own, |kind| eyes(kind).unwrap_or(if kind == BodyKind::Visitor { own } else { 0.0 }))
        - own;
    let ahead = context.bodies.body[row].forward.xy().normalize_or_zero();
    Some(Vec3::new(ahead.dot(other.offset.xy()), ahead.perp_dot(other.offset.xy()), other.offset.z + rise))
}

#[derive(Default)]
pub struct Actors {
    /// Empty for a species that has no actions.
    actors: Column<Actor>,
    /// For the actions of the species that is being posed.
    plans: Vec<ActionPlan>,
}

impl System for Actors {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        visit(&mut self.actors);
    }

    fn reload(&mut self, core: &mut Core, reload: &Reload) {
        for (species_id, species) in core.piece.species.iter().enumerate() {
            let actors = self
                .actors
                .fit(species_id, if species.is_actor() { core.space.by_species[species_id].len() } else { 0 });
            let old = reload.old_species[species_id].map(|old| &*reload.old.species[old].rig);
            if let Some(old) = old.filter(|old| !std::ptr::eq(*old, &*species.rig)) {
                let place = |&channel: &_| {
                    old.channels.iter().position(|&known| old.describe(known) == species.rig.describe(channel))
                };
                let places: Vec<_> = species.rig.channels.iter().map(place).collect();
                for actor in actors.iter_mut() {
                    actor.remap(old, &species.rig, &places);
                    // Places and zones are held by index, which a reload may change.
                    actor.watching = actor.watching.and_then(|subject| match subject {
                        Subject::Someone(_) | Subject::Point(_) => Some(subject),
                        named => core.piece.named(reload.old.name_of(named)?),
                    });
                }
            }
        }
    }

    fn digest(&self, core: &Core, digest: &mut Digest) {
        (0..core.minds.len())
            .flat_map(|species_id| self.of(species_id))
            .for_each(|actor| _ = digest.floats(&actor.pose));
    }
}

impl Actors {
    /// A species' actors. The newest creatures may not have one yet.
    pub fn of(&self, species_id: usize) -> &[Actor] {
        self.actors.of(species_id)
    }

    pub fn animate(&mut self, core: &mut Core) {
        for index in 0..core.minds.len() {
            if !core.piece.species[index].is_actor() {
                continue;
            }
            let (context, minds) = (core.context(index), &core.minds[index]);
            let (rig, actors) = (&*context.species.rig, self.actors.fit(index, context.bodies.len()));
            self.plans.resize_with(self.plans.len().max(rig.actions.len()), ActionPlan::default);
            self.plans.iter_mut().zip(&rig.actions).for_each(|(plan, action)| plan.fit(action, context.numbers));
            core.workers.each(context.bodies.len() * 8, actors.chunks_mut(JOB).enumerate(), |(job, actors)| {
                for (row, actor) in (job * JOB..).zip(actors) {
                    if minds.flags[row].is_ghost {
                        actor.follow_report(rig);
                        continue;
                    }
                    let (layers, is_new) = (minds.layers.row(row), actor.pose.is_empty());
                    for (place, layer) in
                        layers.iter().enumerate().filter(|(_, layer)| layer.entered == context.tick || is_new)
                    {
                        context
                            .species
                            .state(layer.state)
                            .acts
                            .iter()
                            .for_each(|&action| actor.act(rig, action, Some((place, layer.entries))));
                    }
                    let values = NumberInputs {
                        draw: &context.bodies.id[row],
                        ..minds.values(row, &layers[0], context.numbers)
                    };
                    let moment = PoseInputs {
                        values,
                        travelled: context.bodies.body[row].travelled,
                        speed: context.bodies.velocity[row].xy().length(),
                    };
                    let is_there = |(layer, entries): ActionOwner| {
                        layers.get(layer).is_some_and(|layer: &LayerState| layer.entries == entries)
                    };
                    let target = gaze_offset(&core.piece, &context, row, actor.watching.unwrap_or(layers[0].it));
                    POSE_SCRATCH.with_borrow_mut(|scratch| {
                        actor.perform((rig, &self.plans), &moment, is_there, target, scratch)
                    });
                }
            });
            let (minds, context) = core.minds_in_context(index);
            for (row, actor) in actors.iter().enumerate() {
                actor.ended.iter().for_each(|&action| {
                    _ = minds.creature(row, &context).receive(InboxItem::Acted(action), Subject::Nothing)
                });
            }
        }
    }

    pub fn actor<'a>(&'a mut self, core: &'a Core, who: Handle) -> Result<(&'a mut Actor, &'a Rig), Refusal> {
        let actor = core.row_of(who).filter(|at| core.piece.species[at.0].is_actor()).map(|(id, row)| {
            (&mut self.actors.fit(id, core.space.by_species[id].len())[row], &*core.piece.species[id].rig)
        });
        actor.ok_or_else(|| Refusal::new("this one has no actions", "declare them with `action`"))
    }

    /// Starts an action, and returns the seconds that it will take, including its buffer actions.
    pub fn act(&mut self, core: &Core, who: Handle, name: &str, owner: Option<ActionOwner>) -> Result<f32, Refusal> {
        let piece = &core.piece;
        let tempo = |action: &Action| {
            let portrait = core.view(who)?;
            let values = NumberInputs {
                numbers: &piece.numbers,
                feelings: portrait.feelings,
                traits: portrait.traits,
                params: &portrait.layers[0].params,
                draw: &portrait.body.id,
            };
            Some(values.get(action.tempo?).clamp(0.01, 100.0))
        };
        let (actor, rig) = self.actor(core, who)?;
        let action = find(rig, name)?;
        let way_in: f32 = rig
            .buffered(Some(action))
            .skip(1)
            .chain(actor.in_the_way(rig, action).last().into_iter().flat_map(|lower| rig.buffered(Some(lower)).skip(1)))
            .filter(|_| actor.weight(action) == 0.0)
            .map(|step| piece.numbers[..][rig.actions[usize::from(step)].ease])
            .sum();
        actor.act(rig, action, owner);
        let own = core
            .view(who)
            .and_then(|portrait| portrait.species)
            .map(|species| &species.rig.actions[usize::from(action)]);
        Ok(own.map_or(0.0, |own| way_in + own.length(&piece.numbers) / tempo(own).unwrap_or(1.0)))
    }

    /// Ends the actions that a person asked for, which no state would end.
    pub fn stop_commanded(&mut self, core: &Core, who: Handle) {
        self.actor(core, who).into_iter().for_each(|(actor, rig)| actor.stop_unowned(rig));
    }

    pub fn stop_acting(&mut self, core: &Core, who: Handle, name: &str) -> Result<(), Refusal> {
        let (actor, rig) = self.actor(core, who)?;
        let unknown = || {
            Refusal::new(
                format!("no group of actions called \"{name}\""),
                did_you_mean(name, rig.groups.iter().map(|group| &*group.name)),
            )
        };
        actor.stop(rig.groups.iter().position(|group| *group.name == *name).ok_or_else(unknown)?);
        Ok(())
    }

    pub fn weight_of(&mut self, core: &Core, who: Handle, name: &str) -> Result<Value, Refusal> {
        let Ok((actor, rig)) = self.actor(core, who) else { return Ok(Value::Number(0.0)) };
        Ok(Value::decimal(actor.weight(find(rig, name)?)))
    }

    pub fn joint_of(&mut self, core: &Core, who: Handle, name: &str) -> Result<Value, Refusal> {
        let (actor, rig) = self.actor(core, who)?;
        let known =
            rig.joints.iter().flat_map(|joint| [&joint.name].into_iter().chain(&joint.morphs)).map(|name| &**name);
        if !known.clone().any(|known| known == name) && !rig.is_placeholder {
            return Err(Refusal::new(format!("no joint called \"{name}\""), did_you_mean(name, known)));
        }
        let value = |axis| {
            rig.channels
                .iter()
                .zip(&actor.pose)
                .find(|(channel, _)| rig.describe(**channel) == (name, axis))
                .map_or(0.0, |found| *found.1)
        };
        Ok(Value::record(AXES.into_iter().chain(["weight"]).map(|axis| (axis, Value::decimal(value(axis))))))
    }
}

fn find(rig: &Rig, name: &str) -> Result<u16, Refusal> {
    rig.find_action(name).ok_or_else(|| {
        Refusal::new(
            format!("no action called \"{name}\""),
            did_you_mean(name, rig.actions.iter().map(|action| &*action.name)),
        )
    })
}
