//! The host functions for moving between states, asking about others, choosing and learning.

use std::rc::Rc;

use mlua::{Lua, Table, Value as LuaValue};

use super::host::{act, addressee, define_function, worded};
use super::meter;
use super::values::{self, handle, subject_from_wire};
use super::vm::Shared;
use crate::base::{Value, limits};
use crate::space::Subject;
use crate::species::{Action, Entering, Origin, Piece, Question, Refusal, Stage, Summary};

const SUMMARIES: [Summary; 5] = [Summary::List, Summary::Nearest, Summary::Count, Summary::Position, Summary::Velocity];

type Answer = mlua::Result<(LuaValue, Option<String>)>;

/// Creatures in the answer are handles, which the prelude turns into actors.
pub fn ask(
    lua: &Lua,
    shared: &Shared,
    question: impl FnOnce(&mut dyn Stage) -> Result<(Value, usize), Refusal>,
) -> Answer {
    match shared.stage.with(question)? {
        Ok((answer, looked_at)) => {
            meter::charge(looked_at as u64);
            Ok((values::to_wire(lua, &answer)?, None))
        }
        Err(refusal) => Ok((LuaValue::Nil, Some(worded(refusal)))),
    }
}

fn origin(shared: &Shared, piece: &Piece, chunk: usize, line: u32) -> Origin {
    let chunks = shared.chunks.borrow();
    Piece::origin(&piece.files, chunks.source(&shared.name(chunk)).map_or("", |source| &source.path), line)
}

fn plain(lua: &Lua, value: &LuaValue) -> Result<Value, Refusal> {
    values::from_lua(lua, value, &mut { limits::MESSAGE_ENTRIES })
}

pub fn define(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_moves(lua, host, shared)?;
    define_questions(lua, host, shared)?;
    define_ties(lua, host, shared)
}

fn define_moves(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    type Given = (u8, LuaValue, Option<usize>, LuaValue, LuaValue, usize, u32);
    define_function(lua, host, shared, "enter", |lua, shared, (how, whom, state, it, params, chunk, line): Given| {
        let state = state.map(|state| shared.name(state));
        let refusal = act(shared, |stage| {
            let piece = stage.piece();
            let how = [Entering::Go, Entering::Start, Entering::Call].get(usize::from(how)).copied();
            let how = how.map_or_else(|| addressee(&whom, piece).map(Entering::Cue), Ok)?;
            let (it, origin) = (subject_from_wire(&it, piece)?, origin(shared, piece, chunk, line));
            stage.act(Action::Enter { how, state: state.as_deref(), it, params: &plain(lua, &params)?, origin })
        })?;
        Ok((refusal, shared.stage.with(|stage| stage.is_replaced())?))
    })?;
    define_function(
        lua,
        host,
        shared,
        "use",
        |lua, shared, (lender, offer, chunk, line): (f64, usize, usize, u32)| {
            ask(lua, shared, |stage| {
                stage.ask(Question::Use {
                    lender: handle(lender),
                    offer: &shared.name(offer),
                    origin: origin(shared, stage.piece(), chunk, line),
                })
            })
        },
    )?;
    define_function(lua, host, shared, "stop_using", |_, shared, ()| {
        act(shared, |stage| stage.act(Action::StopUsing))
    })?;
    define_function(lua, host, shared, "fade_to", |_, shared, (preset, seconds): (usize, f64)| {
        super::meter::charge(1000);
        act(shared, |stage| stage.act(Action::FadeTo(&shared.name(preset), seconds)))
    })?;
    define_function(lua, host, shared, "flash", |_, shared, (strength, seconds): (f32, f32)| {
        act(shared, |stage| stage.act(Action::Flash { strength, seconds }))
    })?;
    define_function(lua, host, shared, "stop_acting", |_, shared, group: usize| {
        act(shared, |stage| stage.act(Action::StopActing(&shared.name(group))))
    })?;
    define_function(lua, host, shared, "look_at", |_, shared, wire: mlua::Value| {
        act(shared, |stage| stage.act(Action::LookAt(super::values::subject_from_wire(&wire, stage.piece())?)))
    })?;
    define_function(lua, host, shared, "cut_to", |_, shared, scene: usize| {
        act(shared, |stage| stage.act(Action::CutTo(&shared.name(scene))))
    })?;
    define_function(
        lua,
        host,
        shared,
        "pick",
        |lua, shared, (options, criterion, chunk, line): (Table, Option<usize>, usize, u32)| {
            let options =
                options.sequence_values::<LuaValue>().take(limits::NEARBY + 1).collect::<mlua::Result<Vec<_>>>()?;
            ask(lua, shared, |stage| {
                if options.len() > limits::NEARBY {
                    return Err(Refusal::new(
                        "too many options to pick among",
                        format!("the limit is {}", limits::NEARBY),
                    ));
                }
                let options = options.iter().map(|option| plain(lua, option)).collect::<Result<Vec<_>, _>>()?;
                let (criterion, origin) =
                    (criterion.map(|name| shared.name(name)), origin(shared, stage.piece(), chunk, line));
                stage.ask(Question::Pick { options: &options, criterion: criterion.as_deref(), origin })
            })
        },
    )
}

fn define_questions(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_function(
        lua,
        host,
        shared,
        "nearby",
        |lua, shared, (summary, what, within, state): (usize, Option<usize>, Option<f32>, Option<usize>)| {
            ask(lua, shared, |stage| {
                let what = what
                    .map(|what| values::kind_named(&shared.name(what), stage.piece()))
                    .transpose()?
                    .unwrap_or(Subject::Nothing);
                let (state, within) =
                    (state.map(|state| shared.name(state)), within.map(|within| within.clamp(0.0, 1e5)));
                stage.ask(Question::Nearby { what, within, state: state.as_deref(), summary: SUMMARIES[summary] })
            })
        },
    )?;
    define_function(lua, host, shared, "last_seen", |lua, shared, what: usize| {
        ask(lua, shared, |stage| stage.ask(Question::LastSeen(&shared.name(what))))
    })?;
    define_function(lua, host, shared, "is", |lua, shared, (who, state): (f64, usize)| {
        ask(lua, shared, |stage| stage.ask(Question::Is { who: handle(who), state: &shared.name(state) }))
    })?;
    define_function(lua, host, shared, "is_hidden", |lua, shared, (who, name): (f64, usize)| {
        ask(lua, shared, |stage| stage.ask(Question::IsHidden { who: handle(who), name: &shared.name(name) }))
    })?;
    define_function(lua, host, shared, "members", |lua, shared, group: f64| {
        ask(lua, shared, |stage| stage.ask(Question::Members(handle(group))))
    })?;
    define_function(lua, host, shared, "act", |lua, shared, action: usize| {
        ask(lua, shared, |stage| stage.ask(Question::Act(&shared.name(action))))
    })?;
    define_function(lua, host, shared, "acting", |lua, shared, (who, action): (f64, usize)| {
        ask(lua, shared, |stage| stage.ask(Question::Acting(handle(who), &shared.name(action))))
    })?;
    define_function(lua, host, shared, "joint", |lua, shared, (who, joint): (f64, usize)| {
        ask(lua, shared, |stage| stage.ask(Question::Joint(handle(who), &shared.name(joint))))
    })?;
    define_function(lua, host, shared, "circles", |lua, shared, who: f64| {
        ask(lua, shared, |stage| stage.ask(Question::Circles(handle(who))))
    })?;
    define_function(lua, host, shared, "tagged", |lua, shared, tag: usize| {
        ask(lua, shared, |stage| stage.ask(Question::Tagged(&shared.name(tag))))
    })?;
    define_function(lua, host, shared, "offered", |lua, shared, lender: f64| {
        ask(lua, shared, |stage| stage.ask(Question::Offered(handle(lender))))
    })?;
    define_function(lua, host, shared, "playing", |lua, shared, ()| {
        ask(lua, shared, |stage| stage.ask(Question::Scene))
    })
}

fn define_ties(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_function(lua, host, shared, "relation", |lua, shared, (who, name, about): (f64, usize, LuaValue)| {
        ask(lua, shared, |stage| {
            stage.ask(Question::Relation { who: handle(who), name: &shared.name(name), about: &plain(lua, &about)? })
        })
    })?;
    define_function(
        lua,
        host,
        shared,
        "relate",
        |lua, shared, (who, name, about, value): (f64, usize, LuaValue, Option<f64>)| {
            act(shared, |stage| {
                stage.act(Action::Relate {
                    who: handle(who),
                    name: &shared.name(name),
                    about: &plain(lua, &about)?,
                    value,
                })
            })
        },
    )?;
    define_function(lua, host, shared, "learned", |lua, shared, (who, lesson, option): (f64, usize, usize)| {
        ask(lua, shared, |stage| {
            stage.ask(Question::Learned {
                who: handle(who),
                lesson: &shared.name(lesson),
                option: &shared.name(option),
            })
        })
    })?;
    define_function(lua, host, shared, "chose", |_, shared, (lesson, option): (usize, usize)| {
        act(shared, |stage| stage.act(Action::Chose { lesson: &shared.name(lesson), option: &shared.name(option) }))
    })?;
    define_function(lua, host, shared, "reward", |_, shared, (lesson, amount): (usize, f32)| {
        act(shared, |stage| {
            stage.act(Action::Reward { lesson: &shared.name(lesson), amount: amount.clamp(-100.0, 100.0) })
        })
    })?;
    define_function(lua, host, shared, "hide", |_, shared, (name, hidden): (usize, bool)| {
        act(shared, |stage| stage.act(Action::Hide { name: &shared.name(name), hidden }))
    })?;
    define_function(lua, host, shared, "sound", |_, shared, (name, loudness): (usize, f32)| {
        act(shared, |stage| stage.act(Action::Sound { name: &shared.name(name), loudness: loudness.clamp(0.0, 1e9) }))
    })?;
    define_function(lua, host, shared, "dismiss", |_, shared, member: Option<f64>| {
        act(shared, |stage| stage.act(Action::Dismiss(member.map(handle))))
    })
}
