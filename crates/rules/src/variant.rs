//! The names of the rule sets.

use std::{fmt, str::FromStr};

use crate::{Geometry, RuleSet, rule_set};

/// One of the eight rule sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    English,
    Spanish,
    Turkish,
    Russian,
    Brazilian,
    Italian,
    Pool,
    International,
}

impl Variant {
    pub const ALL: [Variant; 8] = [
        Variant::English,
        Variant::Spanish,
        Variant::Turkish,
        Variant::Russian,
        Variant::Brazilian,
        Variant::Italian,
        Variant::Pool,
        Variant::International,
    ];

    #[inline]
    pub const fn rule_set(self) -> &'static RuleSet {
        match self {
            Variant::English => &rule_set::ENGLISH,
            Variant::Spanish => &rule_set::SPANISH,
            Variant::Turkish => &rule_set::TURKISH,
            Variant::Russian => &rule_set::RUSSIAN,
            Variant::Brazilian => &rule_set::BRAZILIAN,
            Variant::Italian => &rule_set::ITALIAN,
            Variant::Pool => &rule_set::POOL,
            Variant::International => &rule_set::INTERNATIONAL,
        }
    }

    pub const fn id(self) -> &'static str {
        self.rule_set().id
    }

    #[inline]
    pub const fn geometry(self) -> Geometry {
        self.rule_set().geometry
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_id("rule set", text, &Self::ALL, Self::id)
    }
}

/// Text that names no rule set, capture rule or side.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} \"{text}\": choose one of {choices}")]
pub struct UnknownName {
    kind: &'static str,
    text: String,
    choices: String,
}

pub(crate) fn find_by_id<T: Copy>(
    kind: &'static str,
    text: &str,
    all: &[T],
    id: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let found = all
        .iter()
        .find(|&&value| id(value).eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| UnknownName {
        kind,
        text: crate::notation::excerpt(text),
        choices: all
            .iter()
            .map(|&value| id(value))
            .collect::<Vec<_>>()
            .join(", "),
    })
}
