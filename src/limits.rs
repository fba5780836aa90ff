//! How much a file may hold. Each limit is far above real use, and is checked before the work or the
//! memory that it spares. `docs/limits.md` lists them.

use crate::fault::{Fault, Result};

const MB: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Limit {
    pub most: u64,
    /// What is counted, in the plural.
    unit: &'static str,
    cure: &'static str,
}

const fn limit(most: u64, unit: &'static str, cure: &'static str) -> Limit {
    Limit { most, unit, cure }
}

const JOIN: &str = "join objects that have the same properties";
const SIMPLIFY: &str = "simplify its meshes";
const SHRINK: &str = "use fewer or smaller images";
const WRONG_FILE: &str = "check that it is the right file";

/// With the files that it refers to.
pub const LEVEL_BYTES: Limit = limit(250 * MB, "bytes", "use smaller images and simpler meshes");
pub const JSON_DEPTH: Limit = limit(64, "levels of nesting", "simplify its custom properties");
pub const JSON_GROUPS: Limit = limit(500_000, "JSON lists and objects", JOIN);
pub const JSON_VALUES: Limit = limit(4_000_000, "JSON values", JOIN);
pub const OBJECTS: Limit = limit(50_000, "objects", JOIN);
pub const LABEL_BYTES: Limit =
    limit(8 * MB, "bytes of names and properties", "remove those that add-ons have left");
pub const TRIANGLES: Limit = limit(5_000_000, "triangles", SIMPLIFY);
pub const VERTICES: Limit = limit(15_000_000, "vertices", SIMPLIFY);
pub const MATERIALS: Limit = limit(4_000, "materials", "share them between objects");
pub const IMAGE_SIDE: Limit = limit(8_192, "pixels along a side", "scale it down");
pub const PIXELS: Limit = limit(400_000_000, "pixels in its images", SHRINK);
pub const SOLID_TRIANGLES: Limit =
    limit(2_000_000, "solid triangles", "give small details the property surface = decor");
pub const ENTITIES: Limit = limit(5_000, "entities", "remove some");
pub const GUARDS: Limit = limit(500, "guards", "remove some");
pub const LAMPS: Limit = limit(1_000, "lamps", "remove some");

/// A recording or a pose CSV.
pub const TAPE_BYTES: Limit = limit(500 * MB, "bytes", "use a shorter run");
pub const RECORDED_HOURS: Limit = limit(12, "hours of play", "use a shorter run");
pub const RECORDED_LEVEL_BYTES: Limit = limit(128 * MB, "bytes of level", WRONG_FILE);
pub const RECORDED_BLOCK_BYTES: Limit = limit(MB, "bytes in half a second", WRONG_FILE);
pub const TABLE_LINES: Limit =
    limit(3_000_000, "lines", "use a shorter run, or fewer rows a second");
pub const TABLE_LINE_BYTES: Limit = limit(20_000, "bytes in one line", "remove unused columns");

/// Packed or not.
pub const SAVE_BYTES: Limit = limit(64 * MB, "bytes", "move it out of the folder");
/// Settings or bindings.
pub const TOML_BYTES: Limit = limit(100_000, "bytes", WRONG_FILE);

impl Limit {
    pub fn check(self, count: impl TryInto<u64>) -> Result<()> {
        if count.try_into().is_ok_and(|count| count <= self.most) {
            return Ok(());
        }
        Err(Fault::new(format!("it has over {self}, which is the limit"), self.cure))
    }
}

impl std::fmt::Display for Limit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digits = self.most.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        write!(formatter, "{} {}", groups.collect::<Vec<_>>().join(","), self.unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_itself_is_allowed_and_a_refusal_names_it() {
        assert_eq!(OBJECTS.check(50_000), Ok(()));
        let refusal = OBJECTS.check(50_001).unwrap_err().to_string();
        assert!(refusal.starts_with("it has over 50,000 objects, which is the limit; join"));
    }

    #[test]
    fn the_manual_lists_every_limit() {
        #[rustfmt::skip]
        let all = [
            LEVEL_BYTES, JSON_DEPTH, JSON_GROUPS, JSON_VALUES, OBJECTS, LABEL_BYTES, TRIANGLES,
            VERTICES, MATERIALS, IMAGE_SIDE, PIXELS, SOLID_TRIANGLES, ENTITIES, GUARDS, LAMPS,
            TAPE_BYTES, RECORDED_HOURS, RECORDED_LEVEL_BYTES, RECORDED_BLOCK_BYTES, TABLE_LINES,
            TABLE_LINE_BYTES, SAVE_BYTES, TOML_BYTES,
        ];
        for limit in all {
            assert!(include_str!("../docs/limits.md").contains(&limit.to_string()), "{limit}");
        }
    }
}
