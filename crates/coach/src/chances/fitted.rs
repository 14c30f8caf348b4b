//! Written by `dama-lab coach fit`.

use dama_rules::Variant;

/// The midpoint and spread on a full board, and the fade.
pub(super) fn parameters(variant: Variant) -> (f32, f32, f32) {
    match variant {
        Variant::English => (56.0, 26.0, 0.68),
        Variant::Spanish => (67.0, 28.0, 0.58),
        Variant::Turkish => (47.0, 52.0, -0.25),
        Variant::Russian => (60.0, 29.0, 0.7),
        Variant::Brazilian => (56.0, 24.0, 0.98),
        Variant::Italian => (69.0, 34.0, 0.51),
        Variant::Pool => (57.0, 27.0, 0.98),
        Variant::International => (47.0, 38.0, 0.6),
    }
}
