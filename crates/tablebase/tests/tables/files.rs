use std::io;

use dama_rules::Variant;
use dama_tablebase::{BuildError, FileError, Tables, most_buildable_pieces};

use crate::{bundled, random_position};

const VERSION_1: &[u8] = include_bytes!("../fixtures/v1-pool-3.dtb");

fn refusal(file: Vec<u8>) -> FileError {
    Tables::from_bytes(file).unwrap_err()
}

#[test]
fn a_version_1_file_still_gives_the_right_verdicts() {
    let stored = Tables::from_bytes(VERSION_1).unwrap();
    assert_eq!((stored.variant(), stored.max_pieces()), (Variant::Pool, 3));
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..20_000 {
        let position = random_position(Variant::Pool, rng.usize(2..=3), &mut rng);
        assert_eq!(
            stored.probe(&position),
            bundled(Variant::Pool).probe(&position)
        );
    }
}

#[test]
fn any_changed_byte_or_lost_end_is_refused() {
    let file = Tables::built(Variant::English, 2).unwrap().to_bytes();
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 2;
        let expected = match at {
            ..8 => FileError::NotTables,
            8 => FileError::Version(3),
            9 => FileError::Version(513),
            _ => FileError::Checksum,
        };
        assert_eq!(refusal(changed), expected);
        refusal(file[..at].to_vec());
    }
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_unanswered() {
    let mut rng = fastrand::Rng::with_seed(3);
    let file = Tables::built(Variant::English, 2).unwrap().to_bytes();
    let (mut refused, mut unanswered) = (0, 0);
    for _ in 0..300 {
        let mut bytes = file[..file.len() - 4].to_vec();
        bytes[rng.usize(10..80)] = rng.u8(..);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let Ok(tables) = Tables::from_bytes(bytes) else {
            refused += 1;
            continue;
        };
        let mut positions = (0..20).map(|_| random_position(Variant::English, 2, &mut rng));
        unanswered += usize::from(positions.any(|position| tables.probe(&position).is_none()));
    }
    assert!(refused > 0 && unanswered > 0);
}

#[test]
fn another_rule_sets_file_is_refused() {
    let error = Tables::new(Variant::Russian).add(VERSION_1).unwrap_err();
    assert_eq!(error.to_string(), "it holds pool endings, not russian ones");
}

#[test]
fn an_interrupted_build_goes_on_to_the_same_bytes() {
    let mut saved = Vec::new();
    let until_full = |_: &str, file: &[u8]| {
        if saved.len() == 5 {
            return Err(io::ErrorKind::StorageFull.into());
        }
        saved.push(file.to_vec());
        Ok(())
    };
    let stopped = Tables::new(Variant::Italian).build(3, |_| {}, until_full);
    assert!(matches!(stopped, Err(BuildError::Save { .. })));

    let mut tables = Tables::new(Variant::Italian);
    saved.into_iter().for_each(|file| tables.add(file).unwrap());
    assert_eq!(tables.max_pieces(), 2);
    let (mut files, mut reports) = (0, Vec::new());
    let count = |_: &str, _: &[u8]| {
        files += 1;
        Ok(())
    };
    tables
        .build(3, |progress| reports.push(progress), count)
        .unwrap();
    assert_eq!(files, 4, "of the nine, five were saved before");
    assert!(reports.is_sorted_by(|earlier, later| earlier.done < later.done));
    assert_eq!(reports[4].done, reports[4].total);
    assert_eq!(tables.to_bytes(), bundled(Variant::Italian).to_bytes());
}

#[test]
fn a_build_that_cannot_fit_is_refused_at_once() {
    let variants = [Variant::English, Variant::International, Variant::Turkish];
    assert_eq!(variants.map(most_buildable_pieces), [6, 5, 4]);
    let error = Tables::built(Variant::English, 7).unwrap_err();
    assert!(error.to_string().starts_with("at most 6 pieces"));
}

#[test]
fn the_bundled_tables_fit_their_budget() {
    let size = |variant| bundled(variant).to_bytes().len();
    assert!(Variant::ALL.map(size).iter().sum::<usize>() <= 6_500_000);
}
