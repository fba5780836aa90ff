//! The surveys of the built-in levels, which would be most of the time that they take to load. Each
//! is found by what it was made from, so a level that has changed is simply surveyed again.

use super::bake::{Ground, Survey};

/// Each key, with its survey compressed.
type Shelf<'a> = Vec<(u64, &'a [u8])>;

const SHELF: &[u8] = include_bytes!("../../../assets/levels/navigation.bin");

fn key(ground: &Ground) -> Option<u64> {
    Some(xxhash_rust::xxh3::xxh3_64(&postcard::to_allocvec(ground).ok()?))
}

pub fn find(ground: &Ground) -> Option<Survey> {
    let (shelf, key) = (postcard::from_bytes::<Shelf<'_>>(SHELF).ok()?, key(ground)?);
    let (_, packed) = shelf.into_iter().find(|&(other, _)| other == key)?;
    postcard::from_bytes(&zstd::decode_all(packed).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::level::LevelFile;
    use crate::game::guards::territory::extent;

    /// With `OUTCAST_REBAKE` set, it writes them instead.
    #[test]
    fn each_is_what_a_survey_would_find_now() {
        let grounds = ["training", "depot", "tower", "lab", "reactor", "vault"].map(|name| {
            let level = LevelFile::open(name.as_ref()).unwrap().level;
            (name, Ground::of(&level, extent(&level).unwrap()))
        });
        if std::env::var_os("OUTCAST_REBAKE").is_some() {
            let shelf = grounds.map(|(_, ground)| {
                let survey = postcard::to_allocvec(&ground.survey().unwrap()).unwrap();
                (key(&ground).unwrap(), zstd::encode_all(&*survey, 19).unwrap())
            });
            let bytes = postcard::to_allocvec(shelf.as_slice()).unwrap();
            return std::fs::write("assets/levels/navigation.bin", bytes).unwrap();
        }
        for (name, ground) in grounds {
            assert!(
                find(&ground) == Some(ground.survey().unwrap()),
                "{name}: run scripts/build-assets"
            );
        }
    }
}
