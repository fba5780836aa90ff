//! How each action is done on the device in use, for signs to quote.

/// Words by their placeholders: a sign's `{jump}` becomes the entry for `jump`.
#[derive(Hash, Clone, Debug, Default, PartialEq)]
pub struct Legend(pub Vec<(&'static str, String)>);

impl Legend {
    pub fn fill_in(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (name, words)| {
            text.replace(&format!("{{{name}}}"), words)
        })
    }
}
