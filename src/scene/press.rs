//! Keeps the cards that were shown a frame ago, so that words are only made when they change.

use std::fmt::{self, Display, Write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::Card;

#[derive(Clone, Debug, Default)]
pub struct Press {
    /// This frame's and the last one's, each with a hash of what it was made from.
    cards: [Vec<(u64, Arc<Card>)>; 2],
}

struct Hashing(DefaultHasher);

impl Write for Hashing {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

impl Press {
    pub(super) fn next_frame(&mut self) {
        self.cards.swap(0, 1);
        self.cards[0].clear();
        self.cards[0].reserve(64);
    }

    /// `make` must depend on nothing but `words` and `style`.
    pub fn print(
        &mut self,
        words: impl Display,
        style: impl Hash,
        make: impl FnOnce() -> Card,
    ) -> Arc<Card> {
        let mut hashing = Hashing(DefaultHasher::new());
        style.hash(&mut hashing.0);
        write!(hashing, "{words}").ok();
        let key = hashing.0.finish();
        let known = self.cards.iter().flatten().find(|(other, _)| *other == key);
        let card = known.map_or_else(|| Arc::new(make()), |(_, card)| card.clone());
        self.cards[0].push((key, card.clone()));
        card
    }
}
