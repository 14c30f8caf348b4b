//! The tags that state a game's rules.

use dama_rules::{Capture, Color, Rules, Variant};

use crate::problem::Finding;
use crate::syntax::Draft;
use crate::text::{excerpt, plain};
use crate::{Fault, Record, Tags};

pub(crate) const CZECH: &str = "29";

/// The PDN 3.0 numbers of the games that Dama lacks.
const LACKING: [(&str, &str); 8] = [
    ("0", "chess"),
    ("1", "Chinese chess"),
    ("27", "Canadian draughts"),
    (CZECH, "Czech draughts"),
    ("31", "Thai draughts"),
    ("40", "Frisian draughts"),
    ("41", "Spantsiretti draughts"),
    ("50", "Othello"),
];

/// Other words by which sites name our rule sets.
const ALIASES: [(&str, Variant); 4] = [
    ("american", Variant::English),
    ("portuguese", Variant::Spanish),
    ("moroccan", Variant::Spanish),
    ("polish", Variant::International),
];

/// Values of the Variant tag that leave the rules open.
const NEUTRAL: [&str; 4] = ["standard", "fromposition", "normal", "checkers"];

/// Words that make another game of a rule set, as in "Russian giveaway".
const TWISTS: [&str; 5] = ["anti", "giveaway", "losing", "suicide", "breakthrough"];

fn game_type(variant: Variant) -> &'static str {
    match variant {
        Variant::International => "20,W,10,10,N2,0",
        Variant::English => "21,B,8,8,N1,0",
        Variant::Italian => "22,W,8,8,N2,1",
        Variant::Pool => "23,B,8,8,N1,0",
        Variant::Spanish => "24,W,8,8,N1,1",
        Variant::Russian => "25,W,8,8,A0,0",
        Variant::Brazilian => "26,W,8,8,A0,0",
        Variant::Turkish => "30,W,8,8,A0,0",
    }
}

/// What the tags say of the rules.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stated {
    pub variant: Option<Variant>,
    /// The GameType's starting colour, which may only be another name for the usual side.
    pub start_color: Option<Color>,
    pub capture: Capture,
    pub first: Option<Color>,
}

impl Stated {
    pub(crate) fn read(draft: &Draft) -> Result<Self, Box<Finding>> {
        let value = |name| draft.tags.known(&[name]);
        let unknown = |name, rules| {
            Box::new(Finding::at(
                draft.tag_offset(name),
                Fault::UnknownRules(rules),
            ))
        };
        let quoted = |name| {
            unknown(
                name,
                format!("{name} \"{}\"", excerpt(value(name).unwrap_or_default())),
            )
        };
        let mut stated = Self::default();
        if let Some(text) = value("GameType").map(plain) {
            let number = text.split(',').next().unwrap_or_default();
            if let Some((_, name)) = LACKING.iter().find(|(lacking, _)| *lacking == number) {
                return Err(unknown("GameType", format!("{name} (GameType {number})")));
            }
            stated.variant = Some(
                numbered(&text)
                    .or_else(|| named(&text))
                    .ok_or_else(|| quoted("GameType"))?,
            );
            stated.start_color = text.split(',').nth(1).and_then(color);
        }
        if let Some(text) = value("Variant")
            .map(plain)
            .filter(|text| !NEUTRAL.contains(&text.as_str()))
        {
            // Beside a GameType, an unknown name may be that of an opening.
            let is_twist = TWISTS.iter().any(|twist| text.contains(twist));
            let variant = stated
                .variant
                .or_else(|| named(&text))
                .filter(|_| !is_twist);
            stated.variant = Some(variant.ok_or_else(|| quoted("Variant"))?);
        }
        if let Some(text) = value("CaptureRule") {
            stated.capture = plain(text).parse().map_err(|_| quoted("CaptureRule"))?;
        }
        // Other programs use this name for other things, so a value that is no colour is let be.
        stated.first = value("FirstMove").and_then(|text| color(&plain(text)));
        Ok(stated)
    }

    pub(crate) fn rules(self, variant: Variant) -> Rules {
        Rules {
            variant,
            capture: self.capture,
            first: self.first.unwrap_or(variant.rule_set().first),
        }
    }
}

fn color(text: &str) -> Option<Color> {
    match text {
        "w" | "white" => Some(Color::White),
        "b" | "black" => Some(Color::Black),
        _ => None,
    }
}

fn numbered(text: &str) -> Option<Variant> {
    let fields: Vec<&str> = text.split(',').collect();
    // Portuguese draughts is the Spanish game on the other colour.
    let number = if fields[0] == "28" { "24" } else { fields[0] };
    let variant = Variant::ALL
        .into_iter()
        .find(|&variant| game_type(variant)[..2] == *number)?;
    let size = variant.geometry().size().to_string();
    let board_fits = fields.iter().skip(2).take(2).all(|field| *field == size);
    let is_jamaican = variant == Variant::Pool && fields.get(4) == Some(&"a1");
    (board_fits && !is_jamaican).then_some(variant)
}

fn named(text: &str) -> Option<Variant> {
    let ids = Variant::ALL
        .into_iter()
        .rev()
        .map(|variant| (variant.id(), variant));
    ids.chain(ALIASES)
        .find(|(name, _)| text.contains(name))
        .map(|(_, variant)| variant)
}

/// The record's tags, with those that state its rules and position brought up to date.
pub(crate) fn complete_tags(record: &Record) -> Tags {
    let Record { rules, start, .. } = *record;
    let usual = Rules::from(rules.variant);
    let mut tags = record.tags.clone();
    tags.set("GameType", game_type(rules.variant));
    if rules.capture != usual.capture || tags.get("CaptureRule").is_some() {
        tags.set("CaptureRule", rules.capture.id());
    }
    if rules.first != usual.first
        || tags
            .get("FirstMove")
            .is_some_and(|text| color(&plain(text)).is_some())
    {
        tags.set("FirstMove", &rules.first.to_string());
    }
    // A FEN tells programs that know nothing of FirstMove who starts.
    if start != usual.start() || start != rules.start() || tags.get("FEN").is_some() {
        tags.set("SetUp", "1");
        tags.set("FEN", &start.fen(rules.variant));
    }
    tags
}
