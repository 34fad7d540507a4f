//! What a creature's functions ask about those around it.

use glam::Vec3;

use super::{ScriptWorld, key_of, state_of, unknown};
use crate::base::{Digest, Handle, NO_PARAMS, Number, Value, Values, limits, time};
use crate::mind::{self, Borrowing, Cause, Choice, Creature};
use crate::space::contour::Circle;
use crate::space::{Kind, Sighting, Subject};
use crate::species::{Offer, Origin, Qualities, Quality, Question, Reading, Refusal, Species, Stage, Summary};

use crate::world::systems::things::Handling;

fn handle_of(other: &Sighting) -> Value {
    if let Subject::Someone(who) = other.subject { Value::Someone(who) } else { Value::Nil }
}

impl ScriptWorld<'_> {
    pub(crate) fn answer(&mut self, question: Question) -> Result<Value, Refusal> {
        Ok(match question {
            Question::Nearby { what, within, state, summary } => self.nearby(what, within, state, summary)?,
            Question::LastSeen(what) => self.last_seen(what)?,
            Question::Relation { who, name, about } => {
                self.relation(who, name, key_of(about)?).map_or(Value::Nil, Value::decimal)
            }
            Question::Learned { who, lesson, option } => {
                Value::decimal(self.world.ties(who).map_or(1.0, |ties| ties.lessons.factor(Digest::of(lesson), option)))
            }
            Question::Is { who, state } => {
                if let Some(own) =
                    self.world.view(who).and_then(|me| me.species).filter(|_| self.me().is_none_or(|me| me == who))
                {
                    state_of(own, state)?;
                }
                Value::Flag(self.is(who, state))
            }
            Question::IsHidden { who, name } => Value::Flag(self.showing(who, name).is_none()),
            Question::Members(group) => Value::list(self.world.members_of(group).map(Value::Someone)),
            Question::Act(name) => {
                let ((context, row), layer) = (self.context()?, self.world.rota.turn.layer());
                let (me, entries) = (
                    context.bodies.handle[row],
                    self.world.herds[self.address()?.0].minds.layers.row(row)[layer].entries,
                );
                Value::decimal(self.world.act(me, name, Some((layer, entries)))?)
            }
            Question::Acting(who, name) => self.world.weight_of(who, name)?,
            Question::Joint(who, name) => self.world.joint_of(who, name)?,
            Question::Circles(who) => self.circles(who),
            Question::Tagged(tag) => tagged(self.context()?.0.species, tag)?,
            Question::Pick { options, criterion, origin } => self.pick(options, criterion, origin)?,
            Question::IsOpen(name) => Value::Flag(self.world.is_open(name)?),
            Question::Smell(scent) => {
                let (context, row) = self.context()?;
                Value::Number(context.scene.scent_at(self.scent_named(scent)?, context.bodies.position[row]).into())
            }
            Question::Route(to) => self.route(to)?,
            Question::Offered(lender) => Value::list(self.offers(lender).map(|offer| Value::text(&offer.name))),
            Question::Use { lender, offer, origin } => self.borrow(lender, offer, origin)?,
            Question::Handle(how, target) => {
                let target = if let Subject::Any(_) = target { self.single_out(target) } else { target };
                let (context, row) = self.context()?;
                Value::Flag(self.world.handle(context.bodies.handle[row], Handling::named(how)?, target)?)
            }
            Question::Holding(who) => self.world.holding(who).map_or(Value::Nil, Value::Someone),
            Question::Holder(who) => self.world.holder(who),
            Question::IsA(who, name) => Value::Flag(self.world.is_a(who, name)?),
            Question::Things(name) => {
                let (context, row) = self.context()?;
                self.world.things_around(context.bodies.handle[row], name, context.numbers[context.species.range])?
            }
            Question::Verdict => self.world.latest_verdict(),
            Question::Scene => {
                let seconds = Value::Number(time::seconds(self.world.tick - self.world.timeline.began));
                Value::list([self.world.playing().map_or(Value::Nil, |name| Value::text(name)), seconds])
            }
        })
    }

    fn is(&self, who: Handle, state: &str) -> bool {
        let Some((portrait, species)) =
            self.showing(who, "state").and_then(|portrait| Some((portrait.layers, portrait.species?)))
        else {
            return false;
        };
        species.find_state(state).is_some_and(|state| Creature::is_in(species, portrait, state))
    }

    fn nearby(
        &mut self,
        what: Subject,
        within: Option<f32>,
        state: Option<&str>,
        summary: Summary,
    ) -> Result<Value, Refusal> {
        let mut found = std::mem::take(&mut self.world.nearby);
        found.clear();
        let (context, row) = self.context()?;
        let kinds = (0..self.world.herds.len() as u16).map(Kind::Species).chain([Kind::Visitor]);
        for kind in
            kinds.filter(|&kind| what == Subject::Any(kind) || what == Subject::Nothing && kind != Kind::Visitor)
        {
            context
                .viewer(row)
                .each(kind, within.unwrap_or(context.senses.range_for(kind)), false, |other| found.push(other));
        }
        if let Some(state) = state {
            let all = self.world.piece.species.iter().flat_map(|species| &species.states).map(|state| &state.name);
            all.clone().find(|known| &***known == state).ok_or_else(|| unknown("state", state, all))?;
        }
        let looked_at = found.len();
        found.retain(|other| {
            state.is_none_or(|state| matches!(other.subject, Subject::Someone(who) if self.is(who, state)))
        });
        let by_distance = |a: &Sighting, b: &Sighting| a.offset.length_squared().total_cmp(&b.offset.length_squared());
        let mean = |part: fn(&Sighting) -> Vec3| {
            (!found.is_empty()).then(|| found.iter().map(part).sum::<Vec3>() / found.len() as f32)
        };
        let answer = match summary {
            Summary::Count => Value::Number(found.len() as f64),
            Summary::Nearest => found.iter().min_by(|a, b| by_distance(a, b)).map(handle_of).unwrap_or_default(),
            Summary::Position => mean(|other| other.offset)
                .map_or(Value::Nil, |offset| Value::Vector(context.viewer(row).position() + offset)),
            Summary::Velocity => mean(|other| other.velocity).map_or(Value::Nil, Value::Vector),
            Summary::List => {
                found.sort_unstable_by(by_distance);
                Value::list(found.iter().take(limits::NEARBY).map(handle_of))
            }
        };
        (self.world.nearby, self.world.looked_at) = (found, looked_at);
        Ok(answer)
    }

    fn circles(&self, who: Handle) -> Value {
        let Some(outside) = self.world.view(who).map(|portrait| portrait.body) else { return Value::Nil };
        let scene = &self.world.scene;
        let own = scene
            .registry
            .get(who)
            .and_then(|at| scene.bodies(at.kind).contours.get(at.row as usize))
            .filter(|own| !own.is_empty());
        let plain = [Circle { offset: glam::Vec2::ZERO, radius: outside.radius }];
        Value::list(own.map_or(&plain[..], |own| own).iter().map(|circle| {
            Value::record([
                ("position", Value::Vector(outside.position + circle.offset.extend(0.0))),
                ("radius", Value::decimal(circle.radius)),
            ])
        }))
    }

    fn route(&mut self, to: Subject) -> Result<Value, Refusal> {
        let is_barrier = self.world.scene.is_barrier(to);
        let ((herd, row), Some(to)) = (self.address()?, self.position_of(to)) else { return Ok(Value::Nil) };
        let from = self.world.scene.herds[herd].position[row];
        let (route, work) = self.world.route(herd, from, to, is_barrier)?;
        self.world.looked_at = work / 4;
        Ok(route.map_or(Value::Nil, |points| {
            let length = points
                .iter()
                .fold((0.0, from), |(sum, last), &at| (sum + last.truncate().distance(at.truncate()), at))
                .0;
            Value::list([Value::decimal(length), Value::list(points.into_iter().map(Value::Vector))])
        }))
    }

    fn last_seen(&self, what: &str) -> Result<Value, Refusal> {
        let ((context, row), kind) = (self.context()?, Digest::of(what));
        if context.species.remembers.iter().all(|remembered| remembered.1 != kind) {
            return Err(Refusal::new(
                format!("this species does not remember \"{what}\""),
                format!("write senses {{ remember = {{ \"{what}\" }} }}"),
            ));
        }
        let seen = self
            .world
            .ties(context.bodies.handle[row])
            .and_then(|ties| ties.sightings.iter().find(|seen| seen.kind == kind));
        let fresh = seen
            .map(|seen| (seen, time::seconds(context.tick - seen.tick)))
            .filter(|(_, ago)| *ago <= context.numbers[context.species.forget].into());
        Ok(fresh.map_or(Value::Nil, |(seen, ago)| {
            Value::record([
                ("who", Value::Someone(seen.who)),
                ("position", Value::Vector(seen.position)),
                ("ago", Value::Number(ago)),
            ])
        }))
    }

    fn relation(&self, who: Handle, name: &str, about: u64) -> Option<f32> {
        let portrait = self.showing(who, name)?;
        let relations = &portrait.species?.relations;
        let Number::Fixed(default) = relations[Quality::find(relations, name)?].start else { return None };
        // The slot of a species that has been reloaded since it left may no longer be there.
        portrait.ties.and_then(|ties| ties.relations.get(Digest::of(name), about)).or(self
            .world
            .piece
            .numbers
            .get(default.0 as usize)
            .copied())
    }

    /// What a criterion sees of another: how this creature relates to it, or else what it shows.
    fn attribute_of(&self, other: Handle, name: &str) -> Option<f32> {
        let me = self.me()?;
        let shown = || {
            let portrait = self.showing(other, name)?;
            let mut readings =
                [Qualities::Feelings, Qualities::Traits].into_iter().filter_map(|among| portrait.quality(among, name));
            match (readings.next(), name) {
                (Some(Reading::Number(number)), _) => Some(number as f32),
                (Some(Reading::Relation), _) => self.relation(other, name, me.bits()),
                (_, "distance") => Some(
                    self.world
                        .piece
                        .room
                        .bounds
                        .offset(self.world.view(me)?.body.position, portrait.body.position)
                        .length(),
                ),
                (_, "speed") => Some(portrait.body.velocity.length()),
                (_, "age") => Some(time::seconds(portrait.body.age) as f32),
                _ => None,
            }
        };
        self.relation(me, name, other.bits()).or_else(shown)
    }

    fn weigh_option(
        &self,
        option: &Value,
        criterion: Option<u16>,
        species: &Species,
        values: &Values,
    ) -> Result<(Choice, f64), Refusal> {
        let score = |attribute: &dyn Fn(&str) -> Option<f32>| {
            criterion.map_or(1.0, |criterion| mind::score(species, criterion, values, attribute))
        };
        if let Value::Someone(other) = *option {
            let portrait = self.world.view(other).map(|other| other.body).filter(|other| !other.gone);
            return Ok(portrait.map_or((Choice::Nothing, 0.0), |here| {
                (Choice::Someone(here.id), score(&|name| self.attribute_of(other, name)))
            }));
        }
        let name = option.as_text().ok_or_else(|| {
            Refusal::new("`pick` is among creatures, visitors, states or criteria", "for other things, use `choose`")
        })?;
        let (choice, profile, open) = match species
            .criteria
            .iter()
            .position(|known| &*known.name == name)
            .filter(|_| species.find_state(name).is_none())
        {
            Some(place) => (Choice::Criterion(place as u16), &species.criteria[place].profile, true),
            None => {
                let state = state_of(species, name)?;
                (
                    Choice::State(state),
                    &species.state(state).profile,
                    species.state(state).needs.iter().all(|need| need.holds(values)),
                )
            }
        };
        Ok((choice, if open { score(&|name| profile.attribute(name, values.numbers)) } else { 0.0 }))
    }

    fn pick(&mut self, options: &[Value], criterion: Option<&str>, origin: Origin) -> Result<Value, Refusal> {
        let ((herd, _), (context, row)) = (self.address()?, self.context()?);
        let (species, minds) = (context.species, &self.world.herds[herd].minds);
        let names = species.criteria.iter().map(|known| &known.name);
        let find = |name| {
            names
                .clone()
                .position(|known| &**known == name)
                .map(|place| place as u16)
                .ok_or_else(|| unknown("criterion", name, names.clone()))
        };
        let (criterion, values) = (
            criterion.map(find).transpose()?,
            minds.values(row, &minds.layers.row(row)[self.world.rota.turn.layer()], context.numbers),
        );
        let weighed = options
            .iter()
            .map(|option| self.weigh_option(option, criterion, species, &values))
            .collect::<Result<Vec<_>, _>>()?;
        self.world.looked_at = options.len() * 4;
        self.with_creature(|me, _| {
            let Some((place, scores)) = mind::draw(me.mind.rng.unit(), weighed.iter().copied()) else {
                return Ok(Value::Nil);
            };
            me.note(Cause::Word("pick"), origin, Choice::Nothing, weighed[place].0, scores);
            Ok(Value::Number(place as f64 + 1.0))
        })
    }

    /// Those that this creature can use now.
    fn offers(&self, lender: Handle) -> impl Iterator<Item = &Offer> {
        let lender = self
            .world
            .view(lender)
            .filter(|lender| !lender.body.gone)
            .and_then(|lender| Some((lender.species?, lender.layers)));
        let me = self.me().and_then(|me| self.world.view(me));
        let own = move |name: &str| {
            [Qualities::Feelings, Qualities::Traits].into_iter().find_map(|among| me.as_ref()?.quality(among, name))
        };
        let offers = lender.into_iter().flat_map(|(species, layers)| {
            let is_free = move |state: u16| !species.state(layers[usize::from(species.state(state).layer)].state).busy;
            species.offers.iter().filter(move |offer| offer.go.is_none_or(is_free))
        });
        offers.filter(move |offer| {
            offer.needs.iter().all(|need| matches!(own(&need.what), Some(Reading::Number(value)) if need.admits(value as f32, &self.world.piece.numbers)))
        })
    }

    fn borrow(&mut self, lender: Handle, name: &str, origin: Origin) -> Result<Value, Refusal> {
        let all = self.world.piece.species.iter().flat_map(|species| &species.offers).map(|offer| &offer.name);
        all.clone().find(|known| &***known == name).ok_or_else(|| unknown("offer", name, all))?;
        let Some((offer, go, run)) = self
            .offers(lender)
            .find(|offer| &*offer.name == name)
            .map(|offer| (offer.name.clone(), offer.go, offer.run))
        else {
            return Ok(Value::Flag(false));
        };
        let me = self.me().map(Subject::Someone);
        // It moves at once, so that if it is busy there, nobody else can take it up on this tick.
        self.world.with_creature(lender, |lender| {
            let step = |to| mind::Move { to, it: me, params: NO_PARAMS, origin, timed: true };
            go.into_iter().for_each(|to| lender.go(step(to), Cause::Word("use"), Default::default()));
        });
        self.with_creature(|me, turn| {
            let borrowings = &mut me.mind.ties().borrowings;
            // A use that fails inside `pcall` is never ended.
            borrowings.truncate(limits::LIST_WORDS);
            borrowings.push(Borrowing { layer: turn.layer(), lender, offer });
            Ok(run.map_or(Value::Flag(true), |run| Value::Number(f64::from(run.0) + 1.0)))
        })
    }
}

fn tagged(species: &Species, tag: &str) -> Result<Value, Refusal> {
    let states = species.states.iter().map(|state| (&state.name, &state.profile));
    let all = states.chain(species.criteria.iter().map(|criterion| (&criterion.name, &criterion.profile)));
    let found = Value::list(all.clone().filter(|known| known.1.is_tagged(tag)).map(|known| Value::text(known.0)));
    if found.entries().is_empty() { Err(unknown("tag", tag, all.flat_map(|known| &known.1.tags))) } else { Ok(found) }
}
