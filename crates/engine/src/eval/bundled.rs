//! The weights that come with the program. The page fetches the same files one at a time instead,
//! and its modules leave this code out because they never call it.

use dama_rules::Variant;

use super::{Network, NetworkError};

macro_rules! weights {
    ($id:literal) => {
        include_bytes!(concat!("../../../../weights/", $id, ".bin"))
    };
}

impl Network {
    pub fn bundled(variant: Variant) -> Result<Network, NetworkError> {
        Network::from_bytes(match variant {
            Variant::English => weights!("english"),
            Variant::Spanish => weights!("spanish"),
            Variant::Turkish => weights!("turkish"),
            Variant::Russian => weights!("russian"),
            Variant::Brazilian => weights!("brazilian"),
            Variant::Italian => weights!("italian"),
            Variant::Pool => weights!("pool"),
            Variant::International => weights!("international"),
        })
    }
}
