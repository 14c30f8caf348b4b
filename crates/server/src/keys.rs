//! What is derived from a secret, which itself is never kept, and what is drawn at random.

use dama_protocol::{Code, RoomId, Secret};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The hash of a seat's secret. A secret has 128 random bits, so a fast hash is enough.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatKey(String);

impl SeatKey {
    pub(crate) fn of(secret: &Secret) -> SeatKey {
        let hash = hash("seat", secret);
        SeatKey(hash.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// A host whose answer was lost asks again, and gets the same room.
pub(crate) fn room_of(secret: &Secret) -> RoomId {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let letter = |byte: &u8| char::from(LETTERS[usize::from(byte % 32)]);
    let hash = hash("room", secret);
    let id: String = hash[..RoomId::LENGTH].iter().map(letter).collect();
    id.try_into().expect("the letters are those of a room")
}

/// Six digits, and more only when code after code proves to be taken.
pub(crate) fn draw_code(taken: u32) -> Code {
    let least = 10_u64.pow(5 + (taken / 2).min(3));
    let code = (least + random() % (9 * least)).to_string();
    code.try_into().expect("a code may have 6 to 9 digits")
}

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

/// Enough of a room's id to follow it through a log, and too little to enter it.
pub(crate) fn for_log(room: &RoomId) -> &str {
    &room.as_str()[..5]
}

fn hash(purpose: &str, secret: &Secret) -> [u8; 32] {
    Sha256::digest(format!("{purpose}:{}", secret.as_str())).into()
}
