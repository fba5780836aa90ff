//! The one kind of error, and warning, that people see: what is wrong, where, and the cure.

use std::fmt;
use std::io;
use std::path::Path;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Outermost first: the file, then the place in it.
    places: Vec<String>,
    problem: String,
    cure: String,
}

impl Fault {
    pub fn new(problem: impl fmt::Display, cure: impl fmt::Display) -> Self {
        Self { places: Vec::new(), problem: problem.to_string(), cure: cure.to_string() }
    }

    /// Names the place that encloses whatever has been named so far.
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        self.places.insert(0, place.to_string());
        self
    }

    pub fn in_file(self, path: &Path) -> Self {
        self.at(path.display())
    }

    pub fn in_object(self, name: &str) -> Self {
        self.at(format_args!("object \"{name}\""))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        let cure = match error.kind() {
            io::ErrorKind::NotFound => "check the path's spelling",
            io::ErrorKind::IsADirectory => "name a file inside it",
            _ => "check that the file exists and that you may read it",
        };
        Self::new(format!("cannot read it: {error}"), cure).in_file(path)
    }

    pub fn writing(path: &Path, error: &dyn fmt::Display) -> Self {
        let cure = "choose a folder that exists, that you may write to and that has room";
        Self::new(format!("cannot write it: {error}"), cure).in_file(path)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in &self.places {
            write!(formatter, "{}: ", printable(place))?;
        }
        write!(
            formatter,
            "{}; {}.",
            printable(self.problem.trim_end_matches([';', '.', ' '])),
            printable(&self.cure)
        )
    }
}

impl std::error::Error for Fault {}

/// Escapes control characters, so that text from a file cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// The cure for a misspelt word: the nearest known one.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_WORD: usize = 80;
    let word: String = word.chars().take(LONGEST_WORD).flat_map(char::to_lowercase).collect();
    match known.into_iter().min_by_key(|known| strsim::damerau_levenshtein(&word, known)) {
        Some(nearest) => format!("the nearest known one is `{nearest}`"),
        None => "remove it".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_file_then_place_then_problem_then_cure() {
        let fault = Fault::new("too tall", "lower it").at("line 3").in_file(Path::new("a.csv"));
        assert_eq!(fault.to_string(), "a.csv: line 3: too tall; lower it.");
    }

    #[test]
    fn escape_sequences_are_shown_not_obeyed() {
        assert_eq!(printable("a\u{1b}[2J\n"), "a\\u{1b}[2J\\n");
    }

    #[test]
    fn suggests_the_nearest_word() {
        assert!(did_you_mean("Gruond", ["climb", "ground", "decor"]).contains("`ground`"));
    }
}
