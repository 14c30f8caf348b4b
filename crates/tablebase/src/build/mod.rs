//! Building tables, one material at a time, so that an interrupted build can go on.

mod retrograde;

use std::io;

use dama_rules::Variant;

use crate::index::Index;
use crate::material::Material;
use crate::{EXTENSION, MOST_PIECES, Tables, format};

/// The builder keeps what it has solved in memory, at a byte an entry.
const MOST_ENTRIES: u64 = 4 << 30;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    #[error("at most {most} pieces can be built for {variant}; more would not fit in memory")]
    TooManyPieces { variant: Variant, most: usize },
    #[error("there is not enough memory: this step needs {megabytes} MB")]
    Memory { megabytes: u64 },
    #[error("the smaller tables on which this one rests are damaged")]
    Damaged,
    #[error("cannot save {name}: {cause}")]
    Save { name: String, cause: io::Error },
}

/// How far a build has come, in table entries. It counts only what had yet to be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

/// The most pieces that [`Tables::build`] accepts.
pub fn most_buildable_pieces(variant: Variant) -> usize {
    let mut entries = 0;
    let fits = |&pieces: &usize| {
        entries += count_entries(variant, &Material::all(pieces));
        entries <= MOST_ENTRIES
    };
    (2..=MOST_PIECES).take_while(fits).last().unwrap_or(0)
}

impl Tables {
    /// Solves every ending of up to so many pieces, in memory.
    pub fn built(variant: Variant, pieces: usize) -> Result<Tables, BuildError> {
        let mut tables = Tables::new(variant);
        tables.build(pieces, |_| {}, |_, _| Ok(()))?;
        Ok(tables)
    }

    /// Solves the endings of up to so many pieces that are not held yet, on all cores.
    ///
    /// `save` gets the name and bytes of a file for each material as it is finished. To resume,
    /// [`add`](Self::add) those files and build again.
    pub fn build(
        &mut self,
        pieces: usize,
        mut report: impl FnMut(Progress),
        mut save: impl FnMut(&str, &[u8]) -> io::Result<()>,
    ) -> Result<(), BuildError> {
        let variant = self.variant();
        let most = most_buildable_pieces(variant);
        if pieces > most {
            return Err(BuildError::TooManyPieces { variant, most });
        }
        let missing: Vec<Vec<Material>> = (2..=pieces)
            .flat_map(Material::all)
            .filter_map(with_either_side_to_move)
            .filter(|pair| pair.iter().any(|&side| self.slice(side).is_none()))
            .collect();
        let total = count_entries(variant, &missing.concat());
        let mut done = 0;
        for pair in missing {
            report(Progress { done, total });
            let blocks = retrograde::solve(self, &pair)?;
            let file = format::write(variant, pair.iter().copied().zip(blocks));
            let name = file_name(pair[0]);
            save(&name, &file).map_err(|cause| BuildError::Save { name, cause })?;
            self.add(file).map_err(|_| BuildError::Damaged)?;
            done += count_entries(variant, &pair);
        }
        report(Progress { done, total });
        Ok(())
    }

    /// All that is held, as one file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let slices = self.slices.iter().flatten();
        let slices = slices.map(|slice| (slice.index.material, slice.packed_blocks()));
        format::write(self.variant(), slices)
    }
}

/// The one or two materials between which quiet moves alternate; `None` for the second of a pair.
fn with_either_side_to_move(material: Material) -> Option<Vec<Material>> {
    let [own_men, enemy_men, own_kings, enemy_kings] = material.0;
    let other = Material([enemy_men, own_men, enemy_kings, own_kings]);
    let mut pair = vec![material, other];
    pair.dedup();
    (material >= other).then_some(pair)
}

fn count_entries(variant: Variant, materials: &[Material]) -> u64 {
    let entries = |&material| Index::new(variant.geometry(), material).len();
    materials.iter().map(entries).sum()
}

/// Such as `2m1k-0m2k.dtb`, for two men and a king against two kings.
fn file_name(Material([own_men, enemy_men, own_kings, enemy_kings]): Material) -> String {
    format!("{own_men}m{own_kings}k-{enemy_men}m{enemy_kings}k.{EXTENSION}")
}
