//! Keeps the WebAssembly within what the oldest supported browsers can run.

use std::path::Path;

use anyhow::{Context, Result};
use wasmparser::{Validator, WasmFeatures};

use crate::files;

/// What Chrome 90, Firefox 115 and Safari 15.4 all have. `web/public/check.js` tests for the same.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

/// Rust's own library marks every module as free to use reference types, and `wasm-bindgen` then
/// does. They came in Chrome 96, and Android 5 stops at 95, so the mark is turned off.
pub(crate) fn without_reference_types(mut module: Vec<u8>) -> Vec<u8> {
    const MARK: &[u8] = b"+\x0freference-types";
    if let Some(at) = module.windows(MARK.len()).rposition(|bytes| bytes == MARK) {
        module[at] = b'-';
    }
    module
}

/// Fails the build, rather than an old phone, when a new compiler starts to use a new feature.
pub(crate) fn check(module: &Path, simd: bool) -> Result<()> {
    let mut features = FEATURES;
    features.set(WasmFeatures::SIMD, simd);
    Validator::new_with_features(features)
        .validate_all(&files::read(module)?)
        .with_context(|| format!("old browsers cannot run {}", module.display()))?;
    Ok(())
}
