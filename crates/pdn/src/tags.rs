//! The name and value pairs above a game.

/// The standard's tags and ours, as they are spelled.
const KNOWN: [&str; 22] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "GameType",
    "FEN",
    "SetUp",
    "Variant",
    "CaptureRule",
    "FirstMove",
    "PlyCount",
    "Termination",
    "TimeControl",
    "Annotator",
    "Opening",
    "WhiteElo",
    "BlackElo",
    "WhiteRating",
    "BlackRating",
];

/// A game's tags, in file order. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of the first tag of this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// Gives the tag this one value, in its old place if it has one. Any text is safe.
    pub fn set(&mut self, name: &str, value: &str) {
        let place = self
            .0
            .iter()
            .position(|(own, _)| own.eq_ignore_ascii_case(name));
        self.remove(name);
        self.0
            .insert(place.unwrap_or(self.0.len()), tidy(name, value));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The first of these tags that says something.
    pub(crate) fn known(&self, names: &[&str]) -> Option<&str> {
        let says_something = |value: &&str| value.chars().any(|letter| !"?-.* ".contains(letter));
        names
            .iter()
            .filter_map(|name| self.get(name))
            .find(says_something)
    }

    pub(crate) fn push(&mut self, name: &str, value: &str) {
        self.0.push(tidy(name, value));
    }
}

pub(crate) fn standard_name(name: &str) -> Option<&'static str> {
    KNOWN
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
}

/// A name that the grammar allows, and a value that fits on its line.
fn tidy(name: &str, value: &str) -> (String, String) {
    let name = standard_name(name).map(String::from).unwrap_or_else(|| {
        let mut name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        if !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            name.insert(0, 'X');
        }
        name[..1].make_ascii_uppercase();
        name
    });
    (name, value.replace(char::is_control, " ").trim().to_owned())
}
