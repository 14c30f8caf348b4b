//! The built page, which the build script lists.

pub(crate) static FILES: dama_server::Files = include!(concat!(env!("OUT_DIR"), "/page.rs"));
