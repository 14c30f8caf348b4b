//! Version 1 keeps its spelling, and nothing that a client sends gets past the limits.

use dama_protocol::{Act, ClientMessage, Code, Name, Reason, ServerMessage};
use serde_json::json;

const CLIENT: &str = include_str!("fixtures/v1-client.jsonl");
const SERVER: &str = include_str!("fixtures/v1-server.jsonl");

#[test]
fn version_1_reads_and_writes_as_it_always_did() {
    for line in CLIENT.lines() {
        let message = ClientMessage::parse(line).unwrap();
        assert_eq!(serde_json::to_string(&message).unwrap(), line);
    }
    for line in SERVER.lines() {
        let message: ServerMessage = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&message).unwrap(), line);
    }
}

#[test]
fn a_refusal_names_the_cause() {
    let create = CLIENT.lines().next().unwrap();
    for (good, bad, cause) in [
        ("spanish", "chess", "unknown rule set \"chess\""),
        ("huffing", "never", "unknown capture rule"),
        ("300000", "999", "1 second to 3 hours"),
        ("3000}", "180001}", "3 minutes a move"),
        ("300000", "-1", "-1"),
        ("eeff", "", "32 to 128"),
        ("المضيف", &"م".repeat(31), "30 characters"),
        ("create", "destroy", "destroy"),
        ("\"name\"", "\"nom\"", "name"),
    ] {
        let refusal = ClientMessage::parse(&create.replace(good, bad)).unwrap_err();
        assert_eq!(refusal.reason, Reason::Malformed);
        assert!(refusal.detail.contains(cause), "{}", refusal.detail);
    }
    let padded = |bytes| ClientMessage::parse(&format!("{:bytes$}", r#"{"type":"pong"}"#));
    assert_eq!(padded(2048), Ok(ClientMessage::Pong));
    assert_eq!(padded(2049).unwrap_err().reason, Reason::TooLarge);
}

#[test]
fn a_name_stays_text_on_one_line() {
    let name = |text: &str| Name::try_from(text.to_owned()).unwrap().as_str().to_owned();
    assert_eq!(name(" a\0\u{202e}b\r\n\tc\u{2067} "), "ab c");
    for kept in ["<b>\"x\"</b>'; --", "👩‍🔧 أبو الدامة", &"م".repeat(30)] {
        assert_eq!(name(kept), kept);
    }
}

#[test]
fn a_code_is_read_in_any_script() {
    for typed in ["402917", "402 917", "٤٠٢-٩١٧", "۴۰۲۹۱۷", "4٠2۹17"] {
        assert_eq!(Code::try_from(typed.to_owned()).unwrap().as_str(), "402917");
    }
    for typed in ["", "40291", "4029170000", "40291x"] {
        assert!(Code::try_from(typed.to_owned()).is_err(), "{typed}");
    }
}

#[test]
fn fields_from_a_later_client_are_ignored() {
    let text = json!({"type": "act", "after": 1, "act": {"kind": "resign", "why": 1}, "lag": 20});
    let act = Act::Resign;
    let read = ClientMessage::parse(&text.to_string());
    assert_eq!(read, Ok(ClientMessage::Act { after: 1, act }));
}

#[test]
fn a_secret_never_prints() {
    for line in CLIENT.lines() {
        assert!(!format!("{:?}", ClientMessage::parse(line)).contains("aabbcc"));
    }
}

#[test]
fn a_mangled_message_is_refused_or_reads_back_the_same() {
    let lines: Vec<_> = CLIENT.lines().map(str::as_bytes).collect();
    let mut random = fastrand::Rng::with_seed(6);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let [line, other] = [(); 2].map(|()| *random.choice(&lines).unwrap());
        let (at, from) = (random.usize(..line.len()), random.usize(..other.len()));
        let cut = at..line.len().min(at + random.usize(..4));
        let patch = other[from..].iter().take(random.usize(..6));
        let mut bytes = line.to_vec();
        bytes.splice(cut, patch.copied());
        if let Ok(message) = ClientMessage::parse(&String::from_utf8_lossy(&bytes)) {
            let written = serde_json::to_string(&message).unwrap();
            assert_eq!(ClientMessage::parse(&written), Ok(message));
            accepted += 1;
        }
    }
    assert!((500..10_000).contains(&accepted), "{accepted}");
}
