//! Chain reports: what came of an event, for the studio and for scripts.

use glam::Vec2;
use serde::Serialize;

use super::ThingContext;
use super::pending::{ChainOutcome, Participants, PendingEvent};
use crate::base::{Name, Value, time};
use crate::cause::{CauseObject, Chain, ChainProblem, ChainStep};

const MAX_CHAIN_REPORTS: usize = 8;
const CHAINS: usize = 6;

#[derive(Clone, Serialize)]
pub struct ChainReport {
    number: u64,
    tick: u64,
    ticks: u64,
    event: &'static str,
    thing: Name,
    at: Vec2,
    default: Option<Name>,
    outcome: &'static str,
    disruption: f32,
    /// Unless nothing came of it, the first was played and the rest were rejected.
    chains: Vec<(f32, Vec<ChainReportStep>)>,
}

#[derive(Clone, Serialize)]
struct ChainReportStep {
    effect: Name,
    thing: Name,
    at: Vec2,
    to: Option<Vec2>,
}

impl ThingContext<'_> {
    fn kind_name(&self, object: &CauseObject) -> Name {
        object
            .species
            .and_then(|species_id| self.core.piece.species.get(usize::from(species_id)))
            .map_or("visitor".into(), |it| it.name.clone())
    }

    /// The objects that a chain's steps refer to: those of the event, and then what it spills.
    fn involved(problem: &ChainProblem, chain: &Chain) -> Vec<CauseObject> {
        let mut objects = problem.objects.clone();
        objects.extend(problem.follow(&chain.steps).iter().flat_map(|after| &after.1[problem.objects.len()..]));
        objects
    }

    pub(super) fn report_outcome(
        &mut self,
        participants: &Participants,
        problem: &ChainProblem,
        opened: u64,
        default: Option<ChainStep>,
        outcome: ChainOutcome,
        chains: &[Chain],
    ) {
        let name = |step: ChainStep| problem.table.effects[usize::from(step.effect)].name.clone();
        let links = |chain: &Chain| {
            let objects = Self::involved(problem, chain);
            let object = |place: u8| objects.get(usize::from(place));
            let link = |&step: &ChainStep| {
                let (own, to) = (object(step.subject)?, step.other.and_then(object).map(|other| other.extent.centre));
                Some(ChainReportStep { effect: name(step), thing: self.kind_name(own), at: own.extent.centre, to })
            };
            (chain.risk, chain.steps.iter().filter_map(link).collect())
        };
        let chain_report = ChainReport {
            number: self.things.settled + 1,
            tick: self.core.tick,
            ticks: self.core.tick - opened + 1,
            event: participants.event.verb.name(),
            thing: self.kind_name(&problem.objects[0]),
            at: problem.objects[0].extent.centre,
            default: default.map(name),
            outcome: ["chain", "default", "direct", "nothing"][outcome as usize],
            disruption: problem.policy.disruption,
            chains: chains.iter().take(CHAINS).map(links).collect(),
        };
        self.things.settled += 1;
        self.things.chain_reports.push_front(chain_report);
        self.things.chain_reports.truncate(MAX_CHAIN_REPORTS);
    }

    pub fn latest_chain_report(&self) -> Value {
        let Some(it) = self.things.chain_reports.front() else { return Value::Nil };
        let (risk, links) = it.chains.first().filter(|_| it.outcome != "nothing").cloned().unwrap_or_default();
        Value::record([
            ("number", Value::Number(it.number as f64)),
            ("seconds", Value::Number(time::seconds(it.ticks))),
            ("event", Value::text(it.event)),
            ("thing", Value::text(&it.thing)),
            ("position", Value::Vector(it.at.extend(0.0))),
            ("outcome", Value::text(it.outcome)),
            ("effects", Value::list(links.iter().map(|link| Value::text(&link.effect)))),
            ("risk", Value::decimal(risk)),
            ("disruption", Value::decimal(it.disruption)),
        ])
    }

    pub(super) fn chain_for_script(&self, pending: &PendingEvent, chain: &Chain) -> Value {
        let problem = &pending.search.problem;
        let name = |step: ChainStep| Value::text(&problem.table.effects[usize::from(step.effect)].name);
        let someone = |place: Option<u8>| {
            let who = place.and_then(|place| pending.participants.handles.get(usize::from(place)));
            who.map_or(Value::Nil, |&who| Value::Someone(who))
        };
        let steps = chain.steps.iter().map(|&step| {
            Value::record([("effect", name(step)), ("thing", someone(Some(step.subject))), ("to", someone(step.other))])
        });
        let about = Value::record([
            ("event", Value::text(pending.participants.event.verb.name())),
            ("default", pending.default.map_or(Value::Nil, name)),
            ("plausibility", Value::decimal(chain.plausibility)),
            ("risk", Value::decimal(chain.risk)),
        ]);
        Value::Table([Value::list(steps).entries(), about.entries()].concat().into())
    }
}
