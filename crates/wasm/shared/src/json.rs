//! A JSON writer of a few hundred bytes. Serde's would weigh on every first visit.

use dama_rules::Color;

/// Text that is valid JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Json(String);

pub trait ToJson {
    fn to_json(&self) -> Json;
}

impl Json {
    pub fn object(fields: &[(&str, &dyn ToJson)]) -> Json {
        let mut fields = fields
            .iter()
            .map(|(name, value)| Json(name.to_json().0 + ":" + &value.to_json().0));
        Json::enclose('{', &mut fields, '}')
    }

    pub fn list<T: ToJson>(items: impl IntoIterator<Item = T>) -> Json {
        Json::enclose('[', &mut items.into_iter().map(|item| item.to_json()), ']')
    }

    fn enclose(open: char, items: &mut dyn Iterator<Item = Json>, close: char) -> Json {
        let mut text = String::from(open);
        for (index, item) in items.enumerate() {
            if index > 0 {
                text.push(',');
            }
            text.push_str(&item.0);
        }
        text.push(close);
        Json(text)
    }
}

impl From<Json> for String {
    fn from(json: Json) -> String {
        json.0
    }
}

impl ToJson for Json {
    fn to_json(&self) -> Json {
        self.clone()
    }
}

impl ToJson for str {
    fn to_json(&self) -> Json {
        let mut text = String::from('"');
        for c in self.chars() {
            match c {
                '"' | '\\' | '\0'..' ' => text.push_str(&format!("\\u{:04x}", c as u32)),
                _ => text.push(c),
            }
        }
        Json(text + "\"")
    }
}

impl ToJson for String {
    fn to_json(&self) -> Json {
        self.as_str().to_json()
    }
}

impl ToJson for Color {
    fn to_json(&self) -> Json {
        self.id().to_json()
    }
}

impl<T: ToJson + ?Sized> ToJson for &T {
    fn to_json(&self) -> Json {
        (**self).to_json()
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn to_json(&self) -> Json {
        self.as_ref()
            .map_or_else(|| Json("null".into()), T::to_json)
    }
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl ToJson for $kind {
            fn to_json(&self) -> Json {
                Json(self.to_string())
            }
        }
    )*};
}

as_displayed!(bool, u8, u16, u32, i32, usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_stays_text() {
        let text = "\"\\\n\0 دامة {}";
        let written = Json::object(&[("list", &Json::list([Some(text), None])), ("n", &-3)]);
        let read: serde_json::Value = serde_json::from_str(&String::from(written)).unwrap();
        assert_eq!(read, serde_json::json!({ "list": [text, null], "n": -3 }));
    }
}
