//! Pose CSV: input as a table that people can write, and bring from elsewhere.

mod columns;
mod sanity;
mod write;

use std::path::Path;

use crate::fault::{Fault, Result};
use crate::input::Sample;
use crate::{limits, text};
use columns::Columns;

pub use write::write;

const VERSION: &str = "1";
const SEPARATORS: [u8; 4] = *b",;\t|";
const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"];
/// A header is looked for this far down.
const MOST_TITLE_LINES: usize = 1000;

#[derive(Debug)]
pub struct PoseCsv {
    /// The leading `# key = value` lines.
    pub notes: Vec<Note>,
    pub samples: Vec<Sample>,
    pub warnings: Vec<Fault>,
}

#[derive(Debug, PartialEq)]
pub struct Note {
    pub line: usize,
    pub key: String,
    pub value: String,
}

impl PoseCsv {
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self> {
        let table = check_limits(bytes).and_then(|()| Self::decode(&text::decode(bytes)));
        let mut table = table.map_err(|fault| fault.in_file(path))?;
        table.warnings = table.warnings.into_iter().map(|fault| fault.in_file(path)).collect();
        Ok(table)
    }

    fn decode(text: &str) -> Result<Self> {
        let (header_line, separator) = find_header(text)?;
        let titles: usize = text.split_inclusive('\n').take(header_line).map(str::len).sum();
        let mut notes: Vec<_> = text[..titles].lines().enumerate().filter_map(note).collect();
        let mut warnings = check_version(&mut notes);

        let mut rows =
            rows(&text[titles..], separator).map(|(line, cells)| (header_line + line, cells));
        let at_header = |fault: Fault| fault.at(format!("line {}", header_line + 1));
        let (_, header) = rows.next().unwrap_or_default();
        let columns = Columns::new(&header).map_err(at_header)?;
        warnings.extend(columns.warnings.iter().cloned().map(at_header));

        let mut lines = Vec::new();
        let mut samples = Vec::new();
        for (line, cells) in rows {
            // Files that were joined end to end repeat their header.
            if cells != header {
                samples.push(
                    columns.sample(&cells).map_err(|fault| fault.at(format!("line {line}")))?,
                );
                lines.push(line);
            }
        }
        if samples.is_empty() {
            return Err(at_header(Fault::new(
                "there is no row below the header",
                "add at least one",
            )));
        }
        warnings.extend(sanity::check(&samples, &lines)?);
        Ok(Self { notes, samples, warnings })
    }
}

/// A line may end in either of two characters, or in both.
fn check_limits(bytes: &[u8]) -> Result<()> {
    let (mut feeds, mut returns, mut length) = (0u64, 0u64, 0);
    for &byte in bytes {
        match byte {
            b'\n' => (feeds, length) = (feeds + 1, 0),
            b'\r' => (returns, length) = (returns + 1, 0),
            _ => length += 1,
        }
        if length > limits::TABLE_LINE_BYTES.most {
            let line = format!("line {}", feeds.max(returns) + 1);
            return limits::TABLE_LINE_BYTES.check(length).map_err(|fault| fault.at(line));
        }
    }
    limits::TABLE_LINES.check(feeds.max(returns))
}

/// The rows that hold something, each with its line counted from 1.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (usize, csv::StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory can fail neither to be read nor to be Unicode.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |cells| {
        let position = cells.position()?;
        let blank_lines =
            text[position.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count();
        let is_data = cells.iter().any(|cell| !cell.is_empty()) && !is_comment(&cells[0]);
        is_data.then(|| (position.line() as usize + blank_lines, cells.clone()))
    })
}

fn is_comment(cell: &str) -> bool {
    cell.starts_with('#') && !SPREADSHEET_ERRORS.contains(&cell)
}

/// The line, counted from 0, that names the most columns, and the separator with which it does.
fn find_header(text: &str) -> Result<(usize, u8)> {
    let names_in = |line: &str, separator: u8| {
        line.split(char::from(separator)).filter(|cell| columns::is_known(cell)).count()
    };
    let lines = text.lines().enumerate().take(MOST_TITLE_LINES);
    let lines = lines.filter(|(_, line)| !line.trim_start_matches([' ', '"']).starts_with('#'));
    let tries = lines.flat_map(|(index, line)| {
        SEPARATORS.map(|separator| (names_in(line, separator), index, separator))
    });
    match tries.min_by_key(|&(names, index, _)| (std::cmp::Reverse(names), index)) {
        Some((1.., index, separator)) => Ok((index, separator)),
        _ => {
            let cure =
                "a pose CSV starts with t,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw";
            Err(Fault::new("this is neither a recording nor a pose CSV with a header row", cure)
                .at("line 1"))
        }
    }
}

fn note((index, line): (usize, &str)) -> Option<Note> {
    // A spreadsheet pads the line with empty cells, and may quote it.
    let line = line.trim().trim_end_matches(SEPARATORS.map(char::from));
    let quoted = line
        .strip_prefix('"')
        .map(|line| line.trim_end_matches(['"', ',', ';']).replace("\"\"", "\""));
    let (key, value) = quoted.as_deref().unwrap_or(line).strip_prefix('#')?.split_once('=')?;
    let key = key.trim().to_lowercase();
    let is_key = !key.is_empty() && !key.contains(' ');
    is_key.then(|| Note { line: index + 1, key, value: value.trim().to_owned() })
}

fn check_version(notes: &mut Vec<Note>) -> Vec<Fault> {
    let versions = notes.extract_if(.., |note| note.key == "version");
    let others = versions.filter(|note| note.value != VERSION).map(|note| {
        let problem = format!("this is version {} of pose CSV, not {VERSION}", note.value);
        Fault::new(problem, "update Outcast if it plays wrongly").at(format!("line {}", note.line))
    });
    others.collect()
}

#[cfg(test)]
mod tests;
