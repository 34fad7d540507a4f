//! The manual and the editor stubs say what the program does.

use crate::support::*;

#[test]
fn generated_files_are_current() {
    for (format, path) in [("markdown", "docs/reference/words.md"), ("selene", ".ci/bestiary.yml")] {
        let written = std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap_or_default();
        let current = Piece::new(&[]).succeed(&format!("words --format {format}")).out;
        assert!(written.replace('\r', "") == current, "run: cargo run -- words --format {format} > {path}");
    }
}

fn lua_blocks(page: &str) -> impl Iterator<Item = &str> {
    page.split("```lua\n").skip(1).map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn every_example_in_the_reference_runs() {
    let reference = Piece::new(&[]).succeed("words").out;
    let mut examples = 0;
    for section in reference.split("\n## ") {
        for example in lua_blocks(section) {
            let (in_piece, in_species) = match section.lines().next().unwrap() {
                "In piece.lua" => (example, String::new()),
                "Steering" => ("", format!("state 'first' {{ steer = {{ {example} }} }}")),
                "Events" => ("", format!("state 'first' {{ run = function() end, on = {{ {example} }} }}")),
                "In a list of rules" => ("", format!("rules {{ {example} }}")),
                _ if example.starts_with("test ") => ("", String::new()),
                "During life" => ("", format!("state 'first' {{ run = function(me) {example} end }}")),
                _ => ("", example.to_owned()),
            };
            let landmarks = if in_piece.is_empty() {
                "scene 'night' {} zone 'shallows' { rect = { 0, 0, 4, 4 } } place 'door' { 1, 1 } preset 'night' {} scent 'musk' {}
                 path 'river' { { 1, 1 }, { 9, 2 } } door 'gate' { { 8, 6 }, { 8, 7 } } mark 'splash' {} values { dusk = 0 }
                 output 'rig' { to = '127.0.0.1', format = 'ddp' } fixture 'moon' { output = 'rig' }"
            } else {
                ""
            };
            let shared = if example.contains("layer") {
                ""
            } else {
                "layer 'voice' {} state 'chirp' { layer = 'voice' } offers { drink = {} }"
            };
            let acts = if example.contains("action \"") { "" } else { "action 'wave' { group = 'gesture' }" };
            let piece = Piece::new(&[
                ("fish.gltf", include_str!("../fixtures/fish.gltf")),
                ("piece.lua", &format!("{landmarks} populate {{ 'minnow', count = 2 }} {in_piece}")),
                (
                    "minnow.lua",
                    &format!(
                        "body {{ gravity = 9 }} feelings {{ fear = 0 }} {in_species} for _, name in ipairs {{ 'school', 'rest', 'greet', 'scatter' }} do state(name) {{ tags = 'transport' }} end {shared} {acts}"
                    ),
                ),
                ("lib/moods.lua", "return {}"),
                ("hills.pgm", "P2 2 1 9 0 9"),
            ]);
            assert_eq!(piece.show().seconds(3.0).trouble(), "", "{example}");
            examples += 1;
        }
    }
    assert_eq!(examples, reference.matches("\n### ").count());
}

/// A block whose first line is a comment naming a file is that file of a piece.
#[test]
fn the_rig_in_the_guide_to_lights_is_sound() {
    let piece = Piece::new(&[("minnow.lua", "body { max_speed = 1 } on { message { 'alarm', emit = 'splash' } }")]);
    let blocks = Vec::from_iter(lua_blocks(include_str!("../../docs/guides/lights.md")));
    for name in ["piece.lua", "moth.lua"] {
        let own = blocks.iter().filter(|block| block.starts_with(&format!("-- {name}")));
        piece.save(name, String::from_iter(own.map(|block| format!("{block}\n"))));
    }
    assert!(!piece.succeed("check .").log.contains("warning"));
}

#[test]
fn the_pieces_in_the_guides_run() {
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/guides/language.md"),
        include_str!("../../docs/guides/unattended.md"),
        include_str!("../../docs/guides/machines.md"),
        include_str!("../../docs/guides/pictures.md"),
        include_str!("../../docs/guides/drawings.md"),
    ] {
        let piece = Piece::new(&[]);
        ["art/fish.png", "art/weed.png"].iter().for_each(|name| piece.save(name, crate::pictures::plain(4, 4, [9; 4])));
        for block in lua_blocks(page) {
            piece.save(block.lines().next().unwrap().strip_prefix("-- ").unwrap(), block);
        }
        assert_eq!(piece.succeed("sim . --seconds 30 --made-up-visitors 3").log, "");
    }
}

#[test]
fn the_page_of_targets_has_every_word_that_takes_one() {
    let (reference, targets) = (Piece::new(&[]).succeed("words").out, include_str!("../../docs/reference/targets.md"));
    let sections =
        reference.split("\n## ").filter(|section| section.starts_with("Steering\n") || section.starts_with("Events\n"));
    let entries =
        sections.flat_map(|section| section.split("\n### ").skip(1)).filter(|entry| entry.contains("| target"));
    let words = Vec::from_iter(entries.map(|entry| entry.lines().next().unwrap()));
    assert!(words.contains(&"seek") && words.contains(&"see"));
    assert_eq!(
        Vec::from_iter(words.iter().filter(|word| !targets.contains(&format!("[`{word}`](words.md#")))),
        [&""; 0]
    );
}
