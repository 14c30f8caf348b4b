//! The page's files, sent precompressed, with cache headers and a content security policy.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

/// Paths and contents. `x.br` and `x.gz` are compressed copies of `x`.
pub type Files = &'static [(&'static str, &'static [u8])];

/// HTTP's name for each compression, and its file extension, best first.
const CODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

const POLICY: &str = "default-src 'none'; worker-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; script-src 'self'";

struct File {
    bytes: &'static [u8],
    etag: String,
}

type Page = HashMap<&'static str, File>;

pub(crate) fn routes(files: Files) -> Router {
    let page = files.iter().map(|&(path, bytes)| {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let etag = format!("\"{:016x}\"", hasher.finish());
        (path, File { bytes, etag })
    });
    Router::new().fallback_service(get(send).with_state(Arc::new(page.collect::<Page>())))
}

async fn send(State(page): State<Arc<Page>>, uri: Uri, request: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let safety = safety(&request);
    let Some(plain) = page.get(path) else {
        return (StatusCode::NOT_FOUND, safety, "غير موجود\nNot found\n").into_response();
    };
    let compressed = CODINGS
        .iter()
        .filter(|(coding, _)| accepts(&request, coding))
        .find_map(|(coding, extension)| Some((*coding, page.get(&*format!("{path}{extension}"))?)));
    let file = compressed.map_or(plain, |(_, file)| file);
    let caching = [
        (header::ETAG, file.etag.as_str()),
        (header::CACHE_CONTROL, cache_control(path)),
        (header::VARY, "accept-encoding"),
    ];
    if list(&request, header::IF_NONE_MATCH).any(|tag| tag.trim_start_matches("W/") == file.etag) {
        return (StatusCode::NOT_MODIFIED, safety, caching).into_response();
    }
    let kind = [(header::CONTENT_TYPE, media_type(path))];
    let coding = compressed.map(|(coding, _)| [(header::CONTENT_ENCODING, coding)]);
    (safety, caching, kind, coding, file.bytes).into_response()
}

fn safety(request: &HeaderMap) -> [(HeaderName, String); 3] {
    let browser = request.get(header::USER_AGENT);
    let browser = browser.and_then(|name| name.to_str().ok()).unwrap_or("");
    let compiling = if predates_wasm_keyword(browser) {
        "'unsafe-eval'"
    } else {
        "'wasm-unsafe-eval'"
    };
    [
        (
            header::CONTENT_SECURITY_POLICY,
            format!("{POLICY} {compiling}"),
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
    ]
}

/// Chrome before 97, which is all that Android 5 has, and Safari before 16 compile WebAssembly only
/// under the wider keyword. Every browser on an iPhone is Safari within.
fn predates_wasm_keyword(browser: &str) -> bool {
    let is_before = |(name, first): (&str, u32)| {
        let (_, rest) = browser.split_once(name)?;
        let major = rest.split(['.', '_']).next()?;
        Some(major.parse::<u32>().ok()? < first)
    };
    [
        ("Chrome/", 97),
        ("iPhone OS ", 16),
        ("CPU OS ", 16),
        ("Version/", 16),
    ]
    .into_iter()
    .find_map(is_before)
    .unwrap_or(false)
}

/// The items of a comma-separated header.
pub(crate) fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter();
    values.flat_map(|value| value.to_str().unwrap_or("").split(',').map(str::trim))
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    list(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, quality) = item.split_once(';').unwrap_or((item, ""));
        let refused = quality.trim().trim_start_matches("q=").parse() == Ok(0.0);
        name.trim().eq_ignore_ascii_case(coding) && !refused
    })
}

/// The bundler puts a hash of the contents in the name of everything under `assets/`.
fn cache_control(path: &str) -> &'static str {
    if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt" | "ftl") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        Some("ico") => "image/x-icon",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::predates_wasm_keyword;

    #[test]
    fn only_old_browsers_get_the_wider_policy() {
        for (browser, old) in [
            (
                "(Linux; Android 5.1) Chrome/95.0.4638.74 Mobile Safari/537.36",
                true,
            ),
            (
                "(Linux; Android 9; wv) Version/4.0 Chrome/120.0.0.0 Mobile",
                false,
            ),
            (
                "(iPhone; CPU iPhone OS 15_8 like Mac OS X) CriOS/125.0",
                true,
            ),
            (
                "(iPhone; CPU iPhone OS 17_1 like Mac OS X) Version/17.1",
                false,
            ),
            ("(Macintosh) Version/15.6.1 Safari/605.1.15", true),
            ("(X11; rv:115.0) Gecko/20100101 Firefox/115.0", false),
            ("Chrome/", false),
        ] {
            assert_eq!(predates_wasm_keyword(browser), old, "{browser}");
        }
    }
}
