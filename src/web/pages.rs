//! The pages' own files, which are built into the program.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

/// The page fetches nothing from outside, and cannot be put inside another. The editor writes its own styles.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; \
                      media-src 'self' blob:; connect-src 'self' blob: data:; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "src/web/pages"]
struct Pages;

pub fn file(path: &str) -> Response {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    Pages::get(path).map_or_else(|| StatusCode::NOT_FOUND.into_response(), |file| (headers, file.data).into_response())
}
