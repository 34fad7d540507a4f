//! Runs a piece's Lua tests. Each gets a fresh world, and a machine of its own from which it looks on. The test is a
//! coroutine that yields whenever it wants the world changed or stepped.

use std::collections::HashMap;
use std::sync::Arc;

use glam::Vec3;
use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, MultiValue, Thread, Value as LuaValue};

use super::exports::export;
use super::failure;
use super::host::worded;
use super::loading::LoadState;
use super::meter::{self, Allowance};
use super::runtime::Runtime;
use super::values::{self, handle, subject_from_wire};
use super::vm::Vm;
use crate::base::{Diagnostic, Files, Lanes, Name, Source, Span, Value, Workers, limits, time};
use crate::piece::{Budget, Clock, Piece, Refusal, Vocabulary};
use crate::space::Subject;
use crate::world::script_api::ScriptWorld;
use crate::world::{AvatarCommand, AvatarTarget, Drawing, Endowment, ErrandTarget, Input, VisitorTag, World};

/// A test looks through many creatures, and has no tick to keep.
const ALLOWANCE: Allowance = Allowance { steps: limits::CALL_STEPS as u64 * 50, time: None };

pub struct TestFile<'a> {
    pub piece: &'a Arc<Piece>,
    pub files: &'a Files,
    pub source: &'a Arc<Source>,
    pub vocabulary: &'a Vocabulary,
    pub clock: Clock,
}

pub struct TestResult {
    pub problems: Vec<Diagnostic>,
    pub printed: String,
    pub ticks: u64,
}

/// The names of a file's tests, or its problems; and the files that it required but was not given.
pub type TestList = (Result<Vec<String>, Vec<Diagnostic>>, Vec<String>);

impl TestFile<'_> {
    fn load(&self) -> mlua::Result<(Vm, LoadState)> {
        let vm = Vm::new(self.vocabulary)?;
        let loading = vm.run_top_level(LoadState::new(self.files, HashMap::new()), self.source, ALLOWANCE);
        Ok((vm, loading))
    }

    pub fn list(&self) -> TestList {
        let listed = self.load().and_then(|(vm, LoadState { problems, wanted, .. })| {
            Ok((if problems.is_empty() { Ok(export(&vm.lua, "test_names")?) } else { Err(problems) }, wanted))
        });
        listed.unwrap_or_else(|error| (Err(vec![super::runtime::broken(error)]), Vec::new()))
    }

    pub fn run(&self, index: usize, seed: u64) -> Result<TestResult, Diagnostic> {
        let mut scripts = Runtime::new(self.vocabulary, self.clock)?;
        let world =
            World::new(self.piece.clone(), seed, &Default::default(), Workers::new(1, Lanes::Widest), &mut scripts)?;
        let (vm, _) = self.load().map_err(super::runtime::broken)?;
        vm.shared.watched.replace(Some(scripts.vm.lua.clone()));
        let mut bench = TestWorld {
            world,
            scripts,
            inputs: Vec::new(),
            printed: String::new(),
            read: 0,
            cues: Vec::new(),
            participants: Vec::new(),
        };
        let failure = bench.drive(&vm, index, &Span::line_of(self.source, 1)).map_err(super::runtime::broken)?;
        let errors =
            bench.world.core.log.problems.iter().map(|problem| problem.diagnostic.clone()).filter(Diagnostic::is_error);
        let problems = errors.chain(failure).collect();
        Ok(TestResult {
            problems,
            printed: bench.printed + &bench.world.core.log.take_printed(),
            ticks: bench.world.core.tick,
        })
    }
}

struct TestWorld {
    world: World,
    scripts: Runtime,
    /// For the next tick.
    inputs: Vec<Input>,
    printed: String,
    /// How much of that the test has been given.
    read: usize,
    /// Those that the test has not been given, each with its name.
    cues: Vec<(Name, Value)>,
    /// What each participant's page keeps saying.
    participants: Vec<Input>,
}

impl TestWorld {
    /// Gives the test's own failure, if it has one.
    fn drive(&mut self, vm: &Vm, index: usize, start: &Span) -> mlua::Result<Option<Diagnostic>> {
        let (lua, step) = (&vm.lua, export::<Function>(&vm.lua, "test_step")?);
        let mut answer = (index + 1).into_lua_multi(lua)?;
        loop {
            lua.set_memory_limit(limits::LUA_BYTES)?;
            meter::begin_call(ALLOWANCE);
            let stepped = vm.shared.world.lend(&mut ScriptWorld::for_reading(&mut self.world), || {
                step.call::<(Thread, bool, LuaValue, MultiValue)>(answer)
            });
            let stop = meter::end_call();
            lua.set_memory_limit(0)?;
            lua.gc_restart();
            let (thread, ok, request, given) = stepped?;
            let Some(request) = request.as_string().map(|request| request.to_string_lossy()).filter(|_| ok) else {
                return Ok((!ok).then(|| {
                    failure::explain(&request, Some(&thread), stop, &vm.shared.chunks.borrow(), start).diagnostic
                }));
            };
            answer = match self.serve(lua, &request, given)? {
                Ok(value) => values::to_wire(lua, &value)?.into_lua_multi(lua)?,
                Err(refusal) => (LuaValue::Nil, worded(refusal)).into_lua_multi(lua)?,
            };
        }
    }

    fn serve(&mut self, lua: &Lua, request: &str, given: MultiValue) -> mlua::Result<Result<Value, Refusal>> {
        let (name, who, number, first, second) =
            <(String, f64, Option<f64>, LuaValue, LuaValue)>::from_lua_multi(given, lua)?;
        let (piece, tag) = (self.world.core.piece.clone(), VisitorTag(VisitorTag::PROGRAM, who as u64));
        let subject = |wire: &LuaValue| subject_from_wire(wire, &piece);
        let plain = |value: &LuaValue| values::from_lua(lua, value, &mut { limits::MESSAGE_ENTRIES });
        let vector = |value: &LuaValue| value.as_vector().map(|vector| Vec3::new(vector.x(), vector.y(), vector.z()));
        let visitor =
            || Input::Visitor { tag, position: vector(&first).unwrap_or_default(), velocity: vector(&second) };
        let mut serve = || {
            match request {
                "tick" => self.tick()?,
                "arrive" => {
                    self.world.admit(&[visitor()], &mut self.scripts);
                    return Ok(self.world.systems.visitors.handle_of(tag).map(Value::Someone).unwrap_or_default());
                }
                "move" => self.inputs.push(visitor()),
                "leave" => self.inputs.push(Input::VisitorLeft(tag)),
                "send" => {
                    let to = first.to_string().unwrap_or_default();
                    (to != "all").then(|| self.world.core.species_named(&to)).transpose()?;
                    self.inputs.push(Input::Message { to, name: name.clone(), value: plain(&second)? });
                }
                "drawing" => {
                    let [name, species] =
                        [&first, &second].map(|text| text.as_string().map(|text| text.to_string_lossy()));
                    species.as_ref().map(|species| self.world.core.species_named(species)).transpose()?;
                    let drawing = Drawing::new(
                        who as u64,
                        "".into(),
                        &name.unwrap_or_default(),
                        species.map(Into::into),
                        Vec::new(),
                    );
                    self.inputs.push(Input::Drawing(drawing.into()));
                }
                "spawn" => {
                    let (species_id, heading) =
                        (self.world.core.species_named(&name)?, number.map(|degrees| degrees as f32));
                    return Ok(Value::Someone(self.world.core.give_birth(species_id, subject(&first)?, heading)));
                }
                "endow" => {
                    let (species_id, _) = self.world.core.row_of(handle(who)).unwrap_or_default();
                    let (state, it) = (Some(&*name).filter(|name| !name.is_empty()), subject(&first)?);
                    Endowment::of(&piece, species_id, state, it, &plain(&second)?)?
                        .give_later(&mut self.world.core, handle(who));
                }
                "emitted" => {
                    let wanted = self.cues.extract_if(.., |cue| name.is_empty() || *cue.0 == *name);
                    return Ok(Value::list(wanted.map(|cue| cue.1)));
                }
                "set_value" => {
                    self.world.systems.values.glide(&self.world.core, &name, number.unwrap_or_default() as f32, 0.0)?
                }
                "overload" => self.inputs.push(Input::Shed(number.unwrap_or_default() as u8)),
                "command" => {
                    let id = |who| self.world.core.view(who).map_or(0, |view| view.body.id);
                    let target = match subject(&first)? {
                        Subject::Someone(other) => ErrandTarget::Id(id(other)),
                        Subject::Point(point) => ErrandTarget::Point(point.truncate()),
                        named => ErrandTarget::Name(piece.name_of(named).map(ToString::to_string).unwrap_or_default()),
                    };
                    self.inputs.push(Input::Control(
                        AvatarTarget::Id(id(handle(who))),
                        AvatarCommand::Command(name.clone(), target),
                    ));
                }
                "join" => {
                    let key = format!("participant {}", self.participants.len());
                    self.participants.push(Input::Control(
                        AvatarTarget::Participant { participant: key.clone() },
                        AvatarCommand::Steer(Default::default()),
                    ));
                    self.world.admit(&self.participants[self.participants.len() - 1..], &mut self.scripts);
                    let avatar = self.world.systems.participants.here().find(|own| own.0 == key);
                    return Ok(avatar.map_or(Value::Nil, |own| Value::Someone(own.1)));
                }
                "set" => self.set(who, &name, number.unwrap_or_default())?,
                "start" => self.world.core.force_state(
                    handle(who),
                    &name,
                    Some(subject(&first)?).filter(|&it| it != Subject::Nothing),
                    &plain(&second)?,
                )?,
                "clear" => {
                    (0..piece.species.len()).for_each(|species_id| self.world.remove_youngest(species_id, usize::MAX))
                }
                "cut_to" => self.world.systems.timeline.cut_to(&self.world.core, &name)?,
                "creatures" => {
                    return Ok(Value::list(
                        self.world.core.space.by_species[self.world.core.species_named(&name)?]
                            .handle
                            .iter()
                            .copied()
                            .map(Value::Someone),
                    ));
                }
                _ => {
                    self.printed += &self.world.core.log.take_printed();
                    let unread = &self.printed[std::mem::replace(&mut self.read, self.printed.len())..];
                    return Ok(Value::list(unread.lines().map(Value::text)));
                }
            }
            Ok(Value::Nil)
        };
        Ok(serve())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        if self.world.core.tick >= time::ticks(limits::TEST_SECONDS as f64) {
            return Err(Refusal::new(
                "this test has run too long",
                format!("the limit is {} seconds of piece time", limits::TEST_SECONDS),
            ));
        }
        self.world.tick(&self.inputs, &mut self.scripts, &Budget::Work(limits::TICK_STEPS as u64), &mut |_| {});
        self.inputs.clone_from(&self.participants);
        let cues = self.world.systems.cues.of_tick().0.iter().take(limits::QUEUED.saturating_sub(self.cues.len()));
        self.cues.extend(cues.map(|cue| (cue.name.clone(), cue.value())));
        let printed = self.world.core.log.take_printed();
        self.printed.extend((self.printed.len() < limits::LUA_BYTES).then_some(printed));
        Ok(())
    }

    fn set(&mut self, who: f64, name: &str, value: f64) -> Result<(), Refusal> {
        let is_set = self.world.core.set_either(handle(who), name, value);
        is_set.then_some(()).ok_or_else(|| {
            Refusal::new(
                format!("\"{name}\" cannot be set"),
                "it must be a feeling or a plain trait, of a creature that is here",
            )
        })
    }
}
