//! Checks what the files declared against the words' definitions, and turns it into a [`Piece`].

mod actions;
mod args;
mod body_settings;
mod causes;
mod choices;
mod colors;
mod company;
mod connections;
mod devices;
mod events;
mod kinds;
mod knob_names;
mod landmarks;
mod lending;
mod lights;
mod look_mixes;
mod looks;
mod midi;
mod numbers;
mod pictures;
mod population;
mod presets;
mod projection;
mod rig;
mod room;
mod rules;
mod settings;
mod shaders;
mod social;
mod species;
mod states;
mod steering;
mod targets;
mod timeline;
mod unused;
mod venue;

use std::collections::HashMap;
use std::sync::Arc;

use self::args::Args;
use super::{
    AssetReader, CompanyQueries, Draft, FunctionId, Node, NodeData, PIECE_FILE, Piece, Quality, Script, SourceLine,
    TargetParam, Tunable, Vocabulary,
};
use crate::base::{Class, Diagnostic, Files, Name, Slot, Span};
use crate::space::{BodyKind, Subject, ZoneRole};

struct PieceReader<'a> {
    vocabulary: &'a Vocabulary,
    files: &'a Files,
    asset_reader: &'a mut dyn AssetReader,

    problems: Vec<Diagnostic>,
    numbers: Vec<f32>,
    tunables: Vec<Tunable>,
    /// How often each path has been used, so that a word that appears twice gets two distinct paths.
    paths: HashMap<String, usize>,
    knob_names: knob_names::KnobNames,
    names: Vec<(Name, Subject)>,
    /// False when `piece.lua` failed part-way, and a name may be unknown only for that reason.
    names_complete: bool,
    /// The role of each zone.
    roles: Vec<ZoneRole>,
    place_spans: Vec<Span>,
    has_waypoints: bool,
    plan_failed: bool,
    /// The feelings, traits and relations of the species being read.
    feelings: Vec<Quality>,
    traits: Vec<Quality>,
    relations: Vec<Quality>,
    /// The parameters of the state being read.
    params: Vec<(Name, Slot)>,
    target_params: Vec<TargetParam>,
    /// The numbers of the whole piece.
    values: Vec<(Name, Slot)>,
    company: CompanyQueries,
    /// Where each watched state is named, and among whom it is looked for.
    watched_at: Vec<(Name, Span, Vec<BodyKind>)>,
    /// The names that presets set.
    preset_keys: Vec<&'a str>,
    scenes: Vec<Name>,
    /// The names of the piece's `audio`.
    sounds: Vec<Name>,
    declared_kinds: Vec<kinds::DeclaredKind>,
    /// One for each species that has been read.
    things: Vec<Option<crate::cause::Thing>>,
    /// Species that are named where only a thing will do.
    wanted_things: Vec<(u16, Span)>,
    first_function: u32,
    /// The skills that offers teach, which every species with a body has.
    skills: Vec<&'a super::NodeEntry>,
}

/// All that a piece is read from.
pub struct PieceInputs<'a> {
    pub draft: &'a Draft,
    pub scripts: Vec<Arc<Script>>,
    /// The problems that running the scripts has found.
    pub problems: Vec<Diagnostic>,
    pub vocabulary: &'a Vocabulary,
    pub asset_reader: &'a mut dyn AssetReader,
    /// Another version, whose walls and navigation graphs are reused where they are the same.
    pub earlier: Option<&'a Piece>,
}

/// Reads a piece, reporting every problem that it can find.
pub fn read(
    PieceInputs { draft, scripts, problems, vocabulary, asset_reader, earlier }: PieceInputs,
) -> Result<Piece, Vec<Diagnostic>> {
    let files = &draft.files;
    let piece_file = scripts.iter().find(|script| script.source.path == PIECE_FILE);
    let mut reader = PieceReader {
        vocabulary,
        files,
        asset_reader,
        problems,
        numbers: Vec::new(),
        tunables: Vec::new(),
        paths: HashMap::new(),
        knob_names: Default::default(),
        names: vec![("visitor".into(), Subject::Any(BodyKind::Visitor))],
        names_complete: piece_file.is_none_or(|script| script.complete),
        roles: Vec::new(),
        place_spans: Vec::new(),
        has_waypoints: false,
        plan_failed: false,
        feelings: Vec::new(),
        traits: Vec::new(),
        relations: Vec::new(),
        params: Vec::new(),
        target_params: Vec::new(),
        values: Vec::new(),
        company: CompanyQueries::default(),
        watched_at: Vec::new(),
        preset_keys: Vec::new(),
        scenes: Vec::new(),
        sounds: Vec::new(),
        declared_kinds: Vec::new(),
        things: Vec::new(),
        wanted_things: Vec::new(),
        first_function: 0,
        skills: PieceReader::skills(scripts.iter().map(|script| &**script)),
    };
    let species_files = || scripts.iter().filter(|script| script.source.path != PIECE_FILE);
    for (index, script) in species_files().enumerate() {
        reader.claim(script.name(), &Span::line_of(&script.source, 1), Subject::Any(BodyKind::Species(index as u16)));
    }
    let Some(anchor) = piece_file.or(scripts.first()).map(|script| Span::line_of(&script.source, 1)) else {
        reader.problems.push(Diagnostic::error("the piece has no Lua files").note("start one with `bestiary new DIR`"));
        return Err(reader.problems);
    };

    let declared = piece_file.map(|script| reader.declarations(script, Class::Piece));
    reader.name_preset_keys(declared.as_deref().unwrap_or_default());
    reader.values(declared.as_deref().unwrap_or_default());
    let plan = reader.plan(declared.as_deref().unwrap_or_default(), &anchor);
    let trackers = reader.trackers(declared.as_deref().unwrap_or_default());
    let tracking = reader.tracking(declared.as_deref().unwrap_or_default(), &anchor);
    let settings = reader.settings(declared.as_deref().unwrap_or_default(), &anchor, &trackers);
    let scenes = reader.scenes(declared.as_deref().unwrap_or_default());
    let venue = Arc::new(reader.venue(declared.as_deref().unwrap_or_default()));
    reader.declared_kinds(declared.as_deref().unwrap_or_default());
    reader.name_sounds(declared.as_deref().unwrap_or_default());
    let firsts =
        scripts.iter().scan(0, |first, script| Some(std::mem::replace(first, *first + script.functions.len() as u32)));
    let lenders = Vec::from_iter(
        scripts.iter().zip(firsts).map(|(script, first_function)| lending::Lender { script, first_function }),
    );
    let mut species = Vec::new();
    for script in &scripts {
        if script.source.path != PIECE_FILE {
            let is_lent = |node: &&Node| lending::borrower(node).and_then(Node::text) == Some(script.name());
            let lent: Vec<&Node> = species_files().flat_map(|lender| &lender.declarations).filter(is_lent).collect();
            let others = Vec::from_iter(
                lenders.iter().filter(|lender| lender.script.complete && lender.script.name() != script.name()),
            );
            species.push(Arc::new(reader.species(script, BodyKind::Species(species.len() as u16), &lent, &others)));
        }
        reader.first_function += script.functions.len() as u32;
    }

    let before_piece_file = scripts.iter().take_while(|script| script.source.path != PIECE_FILE);
    reader.first_function = before_piece_file.map(|script| script.functions.len() as u32).sum();
    // A file that failed part-way would get false errors for the kinds and facts that the rest of it declares.
    let is_whole = scripts.iter().all(|script| script.complete);
    let causes = is_whole.then(|| reader.causes(declared.as_deref().unwrap_or_default(), &species, &anchor)).flatten();

    if is_whole {
        reader.check_watched_states(&species);
    }
    let populations = match &declared {
        Some(declared) => reader.populations(declared),
        None => reader.default_populations(&species, &anchor),
    };

    let projectors = reader.projectors(declared.as_deref().unwrap_or_default());
    let scenery = reader.scenery(declared.as_deref().unwrap_or_default(), &anchor);
    let projection = reader.projection(declared.as_deref().unwrap_or_default(), &anchor);
    let lighting = Arc::new(reader.lighting(declared.as_deref().unwrap_or_default(), &settings.outputs));
    let presets = reader.presets(declared.as_deref().unwrap_or_default(), &species);
    let room = plan.build(&reader.numbers, earlier.map(|earlier| &*earlier.room));
    reader.warn_of_outsiders(&populations, &room);
    reader.warn_of_buried_points(&plan, &room);
    // A shape with an error is replaced by the whole room, which would mislead these checks.
    if !reader.problems.iter().any(Diagnostic::is_error) {
        match room.floor {
            Some(_) => reader.warn_of_misfits(&populations, &species, &room),
            None => reader.refuse_for_no_floor(declared.as_deref().unwrap_or_default(), &room, &anchor),
        }
    }

    let PieceReader { mut problems, numbers, tunables, names, values, company, .. } = reader;
    problems.sort_by_cached_key(|problem| problem.span().map(|span| (span.source.path.clone(), span.bytes.start)));
    // A mistake in a required file is found once for each species that uses it.
    problems.dedup_by(|a, b| a.title == b.title && a.span() == b.span());
    if problems.iter().any(Diagnostic::is_error) {
        return Err(problems);
    }
    let nav_graphs = super::checked::build_nav_graphs(
        &species,
        &numbers,
        &room,
        plan.waypoint_table(&numbers, &room, earlier.map(|earlier| &earlier.nav_graphs)),
        earlier,
    )
    .map_err(|problem| vec![problem])?;
    Ok(Piece {
        files: files.clone(),
        assets: draft.assets.clone(),
        nav_graphs,
        functions: scripts.iter().flat_map(|script| script.functions.iter().cloned()).collect(),
        scripts,
        species,
        populations,
        names,
        scenes,
        values: values.into(),
        company: Arc::new(company),
        venue,
        settings,
        trackers,
        tracking,
        warnings: problems,
        room: Arc::new(room),
        declared: numbers[..].into(),
        numbers,
        projectors,
        scenery: Arc::new(scenery),
        projection: Arc::new(projection),
        lighting,
        presets: presets.into(),
        causes: causes.map(Arc::new),
        tunables: tunables.into(),
        plan: Arc::new(plan),
    })
}

/// The declarations that use one word.
fn uses<'n>(declared: &[&'n Node], wanted: &str) -> impl Iterator<Item = &'n Node> {
    declared.iter().copied().filter(move |node| matches!(node.data, NodeData::Word { word, .. } if word == wanted))
}

impl<'a> PieceReader<'a> {
    fn error(&mut self, title: impl Into<String>, span: &Span, fix: impl Into<String>) {
        self.problems.push(Diagnostic::error(title).at(span, fix));
    }

    fn warn(&mut self, title: impl Into<String>, span: &Span, fix: impl Into<String>) {
        self.problems.push(Diagnostic::warning(title).at(span, fix));
    }

    fn origin(&self, span: &Span) -> SourceLine {
        Piece::origin(self.files, &span.source.path, span.line())
    }

    fn declarations(&mut self, script: &'a Script, class: Class) -> Vec<&'a Node> {
        script.declarations.iter().filter(|node| self.is_of(node, class)).collect()
    }

    fn function(&mut self, args: &Args, name: &str) -> Option<FunctionId> {
        let node = args.get(name)?;
        match node.data {
            NodeData::Function(index) => Some(FunctionId(self.first_function + index as u32)),
            _ => self.mismatch(name, "a function", node, format!("write {name} = function(me, it) … end")),
        }
    }
}
