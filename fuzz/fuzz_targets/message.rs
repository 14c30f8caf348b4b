//! Any text as a client's message.

#![no_main]

use dama_protocol::{Act, ClientMessage, Name};
use dama_rules::{Game, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let message = match ClientMessage::parse(text) {
        Ok(message) => message,
        Err(refusal) => return assert!(!refusal.detail.is_empty()),
    };
    let written = serde_json::to_string(&message).unwrap();
    assert_eq!(serde_json::from_str(&written).ok().as_ref(), Some(&message));
    match message {
        ClientMessage::Create { name, .. }
        | ClientMessage::Enter { name, .. }
        | ClientMessage::Act {
            act: Act::Rename { name },
            ..
        } => {
            assert!(name.as_str().chars().count() <= Name::LONGEST);
            assert!(!name.as_str().contains(char::is_control));
        }
        ClientMessage::Act {
            act: Act::Play { action },
            ..
        } => {
            let mut game = Game::new(Variant::ALL[text.len() % Variant::ALL.len()].into());
            let played = game.play_text(&action).is_ok();
            assert_eq!(game.history().len(), usize::from(played));
        }
        _ => {}
    }
});
