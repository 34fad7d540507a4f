//! Each step of the tutorial and each recipe runs, and does what its heading says.

use std::path::Path;

use crate::support::*;

const TUTORIAL: &str = include_str!("../../docs/learning/tutorial.md");
const RECIPES: &str = include_str!("../../docs/learning/recipes.md");
const AMONG_VISITORS: &str = "sim . --seconds 10 --made-up-visitors 2";

/// The text under one `## ` heading, which is its first line.
struct Section(&'static str);

impl Section {
    fn all_of(page: &'static str) -> Vec<Self> {
        page.split("\n## ").skip(1).map(Self).collect()
    }

    fn recipe(slug: &str) -> Self {
        Self::all_of(RECIPES).into_iter().find(|recipe| recipe.slug() == slug).unwrap()
    }

    fn slug(&self) -> String {
        let heading = self.0.lines().next().unwrap().to_lowercase();
        let words = heading.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words).join("-")
    }

    fn blocks(&self, language: &str) -> Vec<&'static str> {
        let opening = format!("```{language}\n");
        self.0.split(opening.as_str()).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
    }

    /// A block whose first line is a comment naming a file is the whole of that file.
    fn save_into(&self, piece: &Piece) {
        let mut saved = 0;
        for (language, comment) in [("lua", "-- "), ("svg", "<!-- ")] {
            for block in self.blocks(language) {
                if let Some(name) = block.lines().next().unwrap().strip_prefix(comment) {
                    piece.save(name.trim_end_matches(" -->"), block);
                    saved += 1;
                }
            }
        }
        assert!(saved > 0, "{} has no file", self.slug());
    }

    fn piece(&self) -> Piece {
        let piece = Piece::new(&[]);
        self.save_into(&piece);
        piece
    }

    fn assert_runs_with_no_warning(&self, piece: &Piece) {
        let ended = piece.bestiary(AMONG_VISITORS);
        assert_eq!((ended.code, ended.log.as_str()), (0, ""), "{}", self.slug());
    }

    fn assert_passes_its_test(&self, piece: &Piece) {
        let name = format!("{}.lua", self.slug());
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/learning").join(&name);
        let test = std::fs::read(&fixture).unwrap_or_else(|error| panic!("{}: {error}", fixture.display()));
        piece.save(&format!("tests/{name}"), test);
        piece.succeed("test .");
    }
}

#[test]
fn each_step_of_the_tutorial_runs_and_the_last_greets_a_visitor() {
    let (steps, piece) = (Section::all_of(TUTORIAL), Piece::new(&[]));
    assert_eq!(steps.len(), 9);
    for step in &steps {
        step.save_into(&piece);
        step.assert_runs_with_no_warning(&piece);
    }
    steps.last().unwrap().assert_passes_its_test(&piece);
}

#[test]
fn each_recipe_runs_and_does_what_its_heading_says() {
    let recipes = Section::all_of(RECIPES);
    assert_eq!(recipes.len(), 11);
    for recipe in &recipes {
        let piece = recipe.piece();
        recipe.assert_runs_with_no_warning(&piece);
        recipe.assert_passes_its_test(&piece);
    }
}

#[test]
fn the_skaters_ripples_show() {
    let piece = Section::recipe("leave-ripples").piece();
    let picture = || {
        piece.succeed("sim . --seconds 4 --picture room.png");
        std::fs::read(piece.file("room.png")).unwrap()
    };
    let with_ripples = picture();
    piece.save("skater.lua", piece.read("skater.lua").replace("leave_mark(\"ripple\")", ""));
    assert!(picture() != with_ripples);
}

#[test]
fn the_sparks_chime_can_be_heard() {
    let piece = Section::recipe("play-a-sound-when-they-touch-someone").piece();
    let listening = "on { hear { 'chime', run = function() print('heard') end } }";
    piece.save("spark.lua", piece.read("spark.lua") + listening);
    assert_has(&piece.succeed(AMONG_VISITORS).out, &["heard"]);
}

#[test]
fn the_silent_mistake_is_explained_and_mended_as_the_page_says() {
    let recipe = Section::recipe("nothing-happens-why");
    let piece = recipe.piece();
    assert_eq!(piece.succeed("sim . --seconds 60 --explain 1").out, recipe.blocks("text")[0]);

    piece.save("fish.lua", piece.read("fish.lua") + recipe.blocks("lua").pop().unwrap());
    piece.save("tests/late.lua", include_str!("../fixtures/learning/nothing-happens-why-mended.lua"));
    piece.succeed("test .");
}
