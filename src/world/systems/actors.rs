//! The pass that poses every body, and what scripts ask of it.

use std::cell::RefCell;

use glam::{Vec3, Vec3Swizzles};

use crate::base::{Handle, Value, Values, did_you_mean};
use crate::mind::{Context, Layer, News};
use crate::pose::{AXES, Action, Actor, Moment, Owner, Rig};
use crate::space::{Kind, Subject};
use crate::species::{Piece, Refusal};
use crate::world::{World, context};

const JOB: usize = 256;

thread_local! {
    static BENEATH: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Where a creature's target is, in its own axes, from eye to eye.
fn regard(piece: &Piece, context: &Context, row: usize, subject: Subject) -> Option<Vec3> {
    let eyes = |kind| {
        if let Kind::Species(herd) = kind {
            piece.species[usize::from(herd)].rig.gaze.as_ref().map(|gaze| context.numbers[gaze.height])
        } else {
            None
        }
    };
    let (own, viewer) = (eyes(context.kind)?, context.viewer(row));
    let other =
        viewer.locate(subject, true).filter(|other| other.offset.length() <= viewer.range_for(other.subject))?;
    let rise = viewer
        .kind_of(other.subject)
        .map_or(own, |kind| eyes(kind).unwrap_or(if kind == Kind::Visitor { own } else { 0.0 }))
        - own;
    let ahead = context.bodies.body[row].forward.xy().normalize_or_zero();
    Some(Vec3::new(ahead.dot(other.offset.xy()), ahead.perp_dot(other.offset.xy()), other.offset.z + rise))
}

impl World {
    pub(crate) fn animate(&mut self) {
        for (index, herd) in
            self.herds.iter_mut().enumerate().filter(|(index, _)| self.piece.species[*index].is_actor())
        {
            let (context, minds) = (context(&self.piece, &self.scene, index, self.tick), &herd.minds);
            let rig = &*context.species.rig;
            self.workers.each(context.bodies.len() * 8, herd.actors.chunks_mut(JOB).enumerate(), |(job, actors)| {
                for (row, actor) in (job * JOB..).zip(actors) {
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
                    let values =
                        Values { draw: &context.bodies.id[row], ..minds.values(row, &layers[0], context.numbers) };
                    let moment = Moment {
                        values,
                        travelled: context.bodies.body[row].travelled,
                        speed: context.bodies.velocity[row].xy().length(),
                    };
                    let is_there = |(layer, entries): Owner| {
                        layers.get(layer).is_some_and(|layer: &Layer| layer.entries == entries)
                    };
                    let target = regard(&self.piece, &context, row, actor.watching.unwrap_or(layers[0].it));
                    BENEATH.with_borrow_mut(|beneath| actor.perform(rig, &moment, is_there, target, beneath));
                }
            });
            for (row, actor) in herd.actors.iter().enumerate() {
                actor.ended.iter().for_each(|&action| {
                    _ = herd.minds.creature(row, &context).receive(News::Acted(action), Subject::Nothing)
                });
            }
        }
    }

    /// After a save. `old` is the rig that the herd had in the `earlier` piece.
    pub(crate) fn recast(&mut self, herd: usize, old: Option<&Rig>, earlier: &Piece) {
        let (species, actors) = (&self.piece.species[herd], &mut self.herds[herd].actors);
        if let Some(old) = old.filter(|old| !std::ptr::eq(*old, &*species.rig)) {
            let place = |&channel: &_| {
                old.channels.iter().position(|&known| old.describe(known) == species.rig.describe(channel))
            };
            let places: Vec<_> = species.rig.channels.iter().map(place).collect();
            for actor in actors.iter_mut() {
                actor.recast(old, &species.rig, &places);
                // What has a name is known by number, which a save may change.
                actor.watching = actor.watching.and_then(|subject| match subject {
                    Subject::Someone(_) | Subject::Point(_) => Some(subject),
                    named => self.piece.named(earlier.name_of(named)?),
                });
            }
        }
        actors.resize_with(if species.is_actor() { self.scene.herds[herd].len() } else { 0 }, Actor::default);
    }

    pub(crate) fn actor(&mut self, who: Handle) -> Result<(&mut Actor, &Rig), Refusal> {
        let actor = self.scene.registry.get(who).and_then(|address| {
            let Kind::Species(herd) = address.kind else { return None };
            Some((
                self.herds[usize::from(herd)].actors.get_mut(address.row as usize)?,
                &*self.piece.species[usize::from(herd)].rig,
            ))
        });
        actor.ok_or_else(|| Refusal::new("this one has no actions", "declare them with `action`"))
    }

    /// Gives the seconds that it will take, with its buffers.
    pub(crate) fn act(&mut self, who: Handle, name: &str, owner: Option<Owner>) -> Result<f32, Refusal> {
        let piece = self.piece.clone();
        let tempo = |world: &Self, action: &Action| {
            let portrait = world.view(who)?;
            let values = Values {
                numbers: &piece.numbers,
                feelings: portrait.feelings,
                traits: portrait.traits,
                params: &portrait.layers[0].params,
                draw: &portrait.body.id,
            };
            Some(values.get(action.tempo?).clamp(0.01, 100.0))
        };
        let (actor, rig) = self.actor(who)?;
        let action = find(rig, name)?;
        let way_in: f32 = rig
            .buffered(Some(action))
            .skip(1)
            .filter(|_| actor.weight(action) == 0.0)
            .map(|step| piece.numbers[..][rig.actions[usize::from(step)].ease])
            .sum();
        actor.act(rig, action, owner);
        let own = self
            .view(who)
            .and_then(|portrait| portrait.species)
            .map(|species| &species.rig.actions[usize::from(action)]);
        Ok(own.map_or(0.0, |own| way_in + own.length(&piece.numbers) / tempo(self, own).unwrap_or(1.0)))
    }

    pub(crate) fn stop_acting(&mut self, who: Handle, name: &str) -> Result<(), Refusal> {
        let (actor, rig) = self.actor(who)?;
        let unknown = || {
            Refusal::new(
                format!("no group of actions called \"{name}\""),
                did_you_mean(name, rig.groups.iter().map(|group| &*group.name)),
            )
        };
        actor.stop(rig.groups.iter().position(|group| *group.name == *name).ok_or_else(unknown)?);
        Ok(())
    }

    pub(crate) fn weight_of(&mut self, who: Handle, name: &str) -> Result<Value, Refusal> {
        let Ok((actor, rig)) = self.actor(who) else { return Ok(Value::Number(0.0)) };
        Ok(Value::decimal(actor.weight(find(rig, name)?)))
    }

    pub(crate) fn joint_of(&mut self, who: Handle, name: &str) -> Result<Value, Refusal> {
        let (actor, rig) = self.actor(who)?;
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
