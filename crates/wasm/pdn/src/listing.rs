//! A game as a list shows it, and what is wrong with it as facts for the page to word.

use dama_pdn::{Entry, Fault, Problem, Record, Score, Tags};
use dama_rules::{Color, Variant};
use dama_wasm_shared::Json;

/// Tags that nobody searches for.
const TECHNICAL: [&str; 4] = ["GameType", "FEN", "SetUp", "PlyCount"];

pub(crate) fn describe(entry: &Entry) -> Json {
    let (tags, record) = (entry.tags(), entry.record());
    let variant = record.map(|record| record.rules.variant);
    let name = |color, tag| record.map_or_else(|| tags.get(tag), |record| record.player(color));
    let words = tags.iter().filter(|(name, _)| !TECHNICAL.contains(name));
    let words: Vec<&str> = words.map(|(_, value)| value).collect();
    let worded = |problem| self::problem(problem, tags, variant);
    Json::object(&[
        ("number", &entry.number),
        ("pdn", &entry.to_string()),
        ("variant", &variant.map(Variant::id)),
        ("white", &name(Color::White, "White")),
        ("black", &name(Color::Black, "Black")),
        ("event", &tags.get("Event")),
        ("date", &tags.get("Date")),
        ("words", &words.join(" ")),
        ("result", &record.and_then(result)),
        ("problem", &entry.problem.as_ref().map(worded)),
        ("warnings", &Json::list(entry.warnings.iter().map(worded))),
    ])
}

pub(crate) fn result(record: &Record) -> Option<&'static str> {
    match record.score()? {
        Score::Win(side) => Some(side.id()),
        Score::Draw => Some("draw"),
        Score::LostByBoth => None,
    }
}

fn problem(problem: &Problem, tags: &Tags, variant: Option<Variant>) -> Json {
    let game_type = tags.get("GameType").and_then(|text| text.split(',').next());
    // A game that no board can show, though its moves were tried, fits only rules that we lack.
    let fault = match (&problem.fault, variant) {
        (Fault::Refused(_), None) => &Fault::UnknownRules(String::new()),
        (fault, _) => fault,
    };
    Json::object(&[
        ("line", &problem.line),
        ("move", &problem.written),
        ("gameType", &game_type),
        ("fault", &facts(fault, variant.unwrap_or_default())),
    ])
}

fn facts(fault: &Fault, variant: Variant) -> Json {
    let coded = |code: &str, detail: &str, squares: &[String], moves: &[String], cause| {
        Json::object(&[
            ("code", &code),
            ("detail", &detail),
            ("squares", &Json::list(squares)),
            ("moves", &Json::list(moves)),
            ("cause", &cause),
        ])
    };
    let plain = |code, detail| coded(code, detail, &[], &[], None);
    let caused = |cause| coded(fault.code(), "", &[], &[], Some(cause));
    match fault {
        Fault::Refused(refusal) => {
            let squares = variant.square_names(refusal.squares.iter().copied().collect());
            let routes = refusal.routes.iter().map(|route| route.text(variant));
            let routes: Vec<String> = routes.collect();
            let code = refusal.reason.code();
            caused(coded(code, &refusal.text, &squares, &routes, None))
        }
        Fault::Position(error) => {
            let code = format!("fen-{}", error.code());
            caused(coded(&code, &error.culprit(), &[], &[], None))
        }
        Fault::Variation(cause) => caused(facts(cause, variant)),
        Fault::Unsettled(moves) => coded(fault.code(), "", &[], moves, None),
        Fault::Crowned(squares) => coded(fault.code(), "", squares, &[], None),
        Fault::NoSuchSquare(text, _) | Fault::UnknownRules(text) | Fault::LooseText(text) => {
            plain(fault.code(), text)
        }
        Fault::TwoResults(result) => plain(fault.code(), result),
        _ => plain(fault.code(), ""),
    }
}
