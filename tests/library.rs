//! What an embedder has with no Cargo features.

use bestiary::{Options, Show, Vec3};

#[test]
fn a_show_reads_a_plan_runs_lua_and_reloads() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let wall = r#"<path d="M50 0V80" stroke="black" stroke-width="4"/>"#;
    write("plan.svg", &format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{wall}</svg>"#));
    write("piece.lua", "room { plan = 'plan.svg', width = 10 } populate { 'ant', at = { 1, 9 } }");
    write("ant.lua", "state 'go' { steer = { travel { { 9, 9 } } }, run = function() print('one') end }");
    let mut show = Show::open(folder.path(), Options::default()).unwrap();

    // The wall hangs from the top of the page, and ends 2 m from the bottom.
    let route = show.route("ant", Vec3::new(1.0, 9.0, 0.0), Vec3::new(9.0, 9.0, 0.0)).unwrap();
    assert!(route.iter().any(|bend| bend.y < 2.0), "{route:?}");

    show.step();
    write("ant.lua", "state 'new' { run = function() print('two') end }");
    show.reload().unwrap();
    (0..2).for_each(|_| show.step());
    assert_eq!(show.take_printed(), "one\ntwo\n");
}
