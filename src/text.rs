//! Reads text files as editors and spreadsheets save them.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::fault::{Fault, Result};
use crate::{files, limits};

pub fn read_toml(path: &Path) -> Result<String> {
    files::read(path, limits::TOML_BYTES).map(|bytes| decode(&bytes).into_owned())
}

/// Decodes UTF-8 or UTF-16, drops a byte-order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    if !text.starts_with('\u{feff}') && !text.contains('\r') {
        return text;
    }
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into()
}

/// The line, counted from 1, on which a byte offset lies.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

pub fn toml_fault(text: &str, error: &toml::de::Error) -> Fault {
    let is_toml = text.parse::<toml::Table>().is_ok();
    let cure = if is_toml {
        "correct that key"
    } else {
        "write it as TOML: `key = value`, with words in straight quotes"
    };
    let fault = Fault::new(error.message().trim().replace('\n', ", "), cure);
    match error.span() {
        Some(span) => fault.at(format!("line {}", line_at(text, span.start))),
        None => fault,
    }
}

/// Reads the ways in which people and exporters write yes and no.
pub fn truth(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "true" | "1" | "1.0" | "yes" | "on" => Some(true),
        "false" | "0" | "0.0" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// The one lasting copy of a word. There are only so many, or the network could fill the memory.
pub fn intern(word: &str) -> &'static str {
    const MOST_WORDS: usize = 256;
    const LONGEST_WORD: usize = 32;
    static WORDS: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let mut words = WORDS.lock().unwrap_or_else(PoisonError::into_inner);
    match words.iter().find(|known| **known == word) {
        Some(known) => known,
        None if words.len() == MOST_WORDS || word.len() > LONGEST_WORD => "unknown",
        None => words.push_mut(word.to_owned().leak()),
    }
}

/// Minutes and seconds.
pub fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

pub fn capitals(words: &str) -> impl std::fmt::Display {
    let letters = || words.chars().flat_map(char::to_uppercase);
    std::fmt::from_fn(move |formatter| letters().try_for_each(|it| write!(formatter, "{it}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let utf16: Vec<u8> = "\u{feff}a\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [b"a\nb".as_slice(), b"\xef\xbb\xbfa\r\nb", b"a\rb", &utf16, &utf16[2..]] {
            assert_eq!(decode(bytes), "a\nb");
        }
    }
}
