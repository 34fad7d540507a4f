//! Messages for people who do not call themselves programmers: the line, the problem, the fix, and what the piece
//! does meanwhile.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Error,
    Warning,
    Remark,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub title: String,
    /// The places concerned, each with its label. The first is where the problem is.
    pub places: Vec<(Span, String)>,
    pub notes: Vec<String>,
}

impl Diagnostic {
    pub fn error(title: impl Into<String>) -> Self {
        Self { severity: Severity::Error, title: shortened(title.into()), places: Vec::new(), notes: Vec::new() }
    }

    pub fn warning(title: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(title) }
    }

    pub fn remark(title: impl Into<String>) -> Self {
        Self { severity: Severity::Remark, ..Self::error(title) }
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn at(mut self, span: &Span, label: impl Into<String>) -> Self {
        self.places.push((span.clone(), shortened(label.into())));
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn span(&self) -> Option<&Span> {
        self.places.first().map(|place| &place.0)
    }

    /// With the terminal's colour codes.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Remark => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(&self.title));
        for places in self.places.chunk_by(|a, b| a.0.source == b.0.source) {
            let source = &places[0].0.source;
            let marks = places.iter().map(|(span, label)| {
                let kind = if Some(span) == self.span() { AnnotationKind::Primary } else { AnnotationKind::Context };
                kind.span(span.first_line()).label(Some(label).filter(|label| !label.is_empty()))
            });
            group = group.element(Snippet::source(&source.text).path(&source.path).annotations(marks));
        }
        renderer.render(&[group.elements(self.notes.iter().map(|note| Level::NOTE.no_name().message(note)))])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Diagnostic {}

/// Scripts choose parts of these texts, and could make them any length.
fn shortened(mut text: String) -> String {
    if let Some((cut, _)) = text.char_indices().nth(400) {
        text.replace_range(cut.., "…");
    }
    text
}

/// The name that `given` is most likely a slip for.
pub fn closest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if given.len() > super::limits::NAME_BYTES {
        return None;
    }
    let given = given.to_lowercase();
    let slips = |name: &str| {
        let name = name.to_lowercase();
        let shortened = name.len().min(given.len()) >= 4 && (name.contains(&given) || given.contains(&name));
        strsim::osa_distance(&given, &name).min(if shortened { given.len() / 3 } else { usize::MAX })
    };
    let ranked = known.into_iter().map(|name| (slips(name), name));
    ranked.filter(|&(slips, _)| slips <= (given.len() + 1) / 3).min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// The fix for an unknown name: the closest known one, or else a list of them.
pub fn did_you_mean<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().filter(|name| !name.is_empty()).collect();
    match closest(given, known.iter().copied()) {
        Some(name) => format!("did you mean \"{name}\"?"),
        None if known.is_empty() => "there are none to choose from".into(),
        None if known.len() > 12 => format!("choose from: {}, …", known[..12].join(", ")),
        None => format!("choose from: {}", known.join(", ")),
    }
}

/// "1 minnow", "300 minnows", "2 fireflies", "5 fish".
pub fn counted(count: usize, noun: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    if count == 1 || ends(&["fish", "s", "sheep", "deer", "koi", "carp", "plankton"]) {
        format!("{count} {noun}")
    } else if ends(&["y"]) && !ends(&["ay", "ey", "oy", "uy"]) {
        format!("{count} {}ies", &noun[..noun.len() - 1])
    } else {
        format!("{count} {noun}{}", if ends(&["x", "ch", "sh"]) { "es" } else { "s" })
    }
}

/// What a caught panic said.
pub fn panic_text(panic: &(dyn std::any::Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref().copied()).unwrap_or("no cause is known")
}
