//! Finds numbers that no game could hold, wherever in a message they are.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::link::Parting;

/// Far past any distance or time, and small enough that products of a few stay finite.
const LARGEST: f64 = 1e7;

pub fn checked<T: Serialize>(message: T) -> Result<T, Parting> {
    // Encoded again, because MessagePack says which of its values are floats and postcard does not.
    // Events arrive as MessagePack, but a float could be sent there as a huge integer.
    let described = rmp_serde::to_vec(&message).map_err(|_| Parting::Malformed)?;
    rmp_serde::from_slice::<Sane>(&described).map(|_| message).map_err(|_| Parting::Malformed)
}

struct Sane;

impl<'de> Deserialize<'de> for Sane {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($kind:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $kind)?) -> Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for Sane {
    type Value = Self;

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64));
    accept!(visit_str(&str), visit_bytes(&[u8]));

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("numbers of a usual size")
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        (number.abs() <= LARGEST).then_some(self).ok_or_else(|| E::custom(number))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        while entries.next_entry::<Self, Self>()?.is_some() {}
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_is_none_or_is_huge_is_found_at_any_depth() {
        let holding = |number: f32| checked((u128::MAX, "name", [None, Some(vec![1.0, number])]));
        assert!(holding(-5000.0).is_ok());
        assert!([f32::NAN, f32::INFINITY, -1e9].into_iter().all(|it| holding(it).is_err()));
    }
}
