//! One line of the protocol: `command name=value flag name="two words"`.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub command: String,
    arguments: Vec<(String, String)>,
}

impl Message {
    pub fn new(command: &str) -> Message {
        Message {
            command: command.to_owned(),
            arguments: Vec::new(),
        }
    }

    /// The protocol has no escape for a quote or a line end, so those become plainer characters.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Message {
        let value = value
            .to_string()
            .replace('"', "'")
            .replace(char::is_control, " ");
        self.arguments.push((name.to_owned(), value));
        self
    }

    /// Any line is a message; whoever receives it ignores what they do not know.
    pub fn parse(line: &str) -> Message {
        let (command, mut rest) = split_word(line.trim(), char::is_whitespace);
        let mut message = Message::new(command);
        while !rest.trim_start().is_empty() {
            let (name, after) = split_word(rest.trim_start(), |c| c == '=' || c.is_whitespace());
            let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(value) => match value.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => split_word(value, char::is_whitespace),
                },
            };
            message.arguments.push((name.to_owned(), value.to_owned()));
            rest = after;
        }
        message
    }

    /// An argument's value, which for a flag is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.arguments
            .iter()
            .find(|argument| argument.0 == name)
            .map(|argument| argument.1.as_str())
    }
}

fn split_word(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        for (name, value) in &self.arguments {
            if value.is_empty() {
                write!(f, " {name}")?;
            } else if value.contains([' ', '=']) {
                write!(f, " {name}=\"{value}\"")?;
            } else {
                write!(f, " {name}={value}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Message;

    #[test]
    fn reads_values_quotes_and_flags() {
        let message =
            Message::parse("  pos  pos = Wbe think moves=\"1-6 2x13x8\" open=\"to the end\r\n");
        assert_eq!(message.command, "pos");
        let values = ["pos", "think", "moves", "open", "absent"].map(|name| message.get(name));
        assert_eq!(
            values,
            [
                Some("Wbe"),
                Some(""),
                Some("1-6 2x13x8"),
                Some("to the end"),
                None
            ]
        );
    }

    #[test]
    fn a_value_cannot_break_out_of_its_quotes() {
        let line = Message::new("error")
            .with("message", "a \"b\"\ndone")
            .to_string();
        assert_eq!(line, "error message=\"a 'b' done\"");
    }
}
