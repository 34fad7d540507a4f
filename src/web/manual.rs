//! The manual, which is built into the program so that it needs no network. The page renders and searches it.

use std::collections::BTreeMap;

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::pages;
use crate::formats::manual;
use crate::piece::Vocabulary;

/// A page of Markdown, by its path in `docs/`.
type ManualTexts = BTreeMap<String, String>;

#[derive(rust_embed::Embed)]
#[folder = "docs"]
struct ManualFiles;

/// The list of words is this program's own, with any that another crate has added.
pub fn routes<S: Clone + Send + Sync + 'static>(vocabulary: &Vocabulary) -> Router<S> {
    let vocabulary = vocabulary.clone();
    let texts = async move || {
        let text = |path: &str| Some((path.to_owned(), String::from_utf8(ManualFiles::get(path)?.data.into()).ok()?));
        let mut texts: ManualTexts =
            ManualFiles::iter().filter(|path| path.ends_with(".md")).filter_map(|path| text(&path)).collect();
        texts.insert("reference/words.md".into(), manual::reference(&vocabulary));
        ([(header::CONTENT_TYPE, "application/json")], serde_json::to_string(&texts).unwrap_or_default())
    };
    Router::new()
        .route("/manual", get(async || pages::file("manual.html")))
        .route("/manual.json", get(texts))
        .route("/manual/images/{*name}", get(image))
}

async fn image(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "image/jpeg",
    };
    let file = ManualFiles::get(&format!("images/{name}"));
    file.map_or_else(
        || StatusCode::NOT_FOUND.into_response(),
        |file| ([(header::CONTENT_TYPE, kind)], file.data).into_response(),
    )
}
