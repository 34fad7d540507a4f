//! Steering words from another crate.

use bestiary::{Options, Param, Pull, Show, Situation, Steering, Vec3, Vocabulary, Word};

use crate::support::*;

struct Custom(fn(&Situation) -> Pull);

impl Steering for Custom {
    fn word(&self) -> Word {
        Word::new("custom", "For tests.", "custom {}")
            .param(Param::target("Any."))
            .param(Param::number("amount", "Any.").unit("m").range(0.0, 3.0).default(1.0))
    }

    fn steer(&self, me: &Situation) -> Pull {
        self.0(me)
    }
}

fn open(steer: fn(&Situation) -> Pull, list: &str) -> Result<Show, bestiary::Error> {
    let piece = Piece::of(
        ALONE,
        &format!("body {{ max_speed = 5 }} traits {{ huge = 9 }} state 's' {{ steer = {{ {list} }} }}"),
    );
    Show::open(piece.path(), Options::default().vocabulary(Vocabulary::default().with(Custom(steer))))
}

#[test]
fn a_custom_word_is_checked_and_suggested_like_a_built_in_one() {
    for (list, part) in [
        ("custon {}", "did you mean \"custom\"?"),
        ("custom { amont = 1 }", "did you mean \"amount\"?"),
        ("custom { amount = 4 }", "at most 3 m"),
    ] {
        assert_has(&open(|_| Pull::None, list).err().unwrap().to_string(), &[part]);
    }
}

#[test]
fn its_numbers_have_defaults_and_keep_within_range() {
    let east = |me: &Situation| Pull::Velocity(Vec3::X * me.number("amount"));
    assert_near(open(east, "custom { weight = 4 }").unwrap().seconds(3.0).velocity(), [1.0, 0.0], 1e-3);
    assert_near(
        open(east, "custom { weight = 4, amount = 'huge' }").unwrap().seconds(3.0).velocity(),
        [3.0, 0.0],
        1e-3,
    );
}

#[test]
fn it_can_answer_with_a_force_a_goal_or_a_limit() {
    let with_seek = |steer| open(steer, "custom {}, seek { { 99, 99 }, weight = 2 }").unwrap().seconds(5.0).velocity();
    assert_near(
        open(|_| Pull::Force(Vec3::Y * 50.0), "custom { weight = 2 }").unwrap().seconds(1.0).velocity(),
        [0.0, 2.0],
        1e-4,
    );
    assert_near(
        open(|_| Pull::Goal(Vec3::new(52.0, 53.0, 0.0)), "custom {}").unwrap().seconds(12.0).position(),
        [52.0, 53.0],
        0.01,
    );
    assert!((with_seek(|_| Pull::SpeedLimit(0.5)).length() - 0.5).abs() < 1e-5);
    let limited = with_seek(|_| Pull::LimitAlong { direction: Vec3::X * 9.0, speed: 0.2 });
    assert!((limited.x - 0.2).abs() < 1e-5 && limited.y > 1.0, "{limited}");
}

#[test]
fn it_can_visit_neighbours() {
    let count = |me: &Situation| {
        let mut found = 0.0;
        me.neighbours(2.0, |_| found += 1.0);
        Pull::Velocity(Vec3::X * found / 10.0)
    };
    let mut show = open(count, "custom { 'visitor', weight = 100 }").unwrap();
    assert_near(
        show.visitor(1, 51.0, 50.0).visitor(2, 50.0, 51.5).visitor(3, 50.0, 47.0).ticks(3).velocity(),
        [0.2, 0.0],
        1e-4,
    );
}

#[test]
fn an_answer_that_is_not_finite_is_ignored() {
    let answers: [fn(&Situation) -> Pull; 5] = [
        |_| Pull::Force(Vec3::NAN),
        |_| Pull::Velocity(Vec3::INFINITY),
        |_| Pull::Goal(Vec3::NAN),
        |_| Pull::SpeedLimit(f32::NAN),
        |_| Pull::LimitAlong { direction: Vec3::NAN, speed: -1.0 },
    ];
    for answer in answers {
        assert_near(open(answer, "custom {}, seek { { 99, 50 } }").unwrap().seconds(1.0).velocity(), [1.0, 0.0], 1e-4);
    }
}
