//! A result's named values, which become JSON keys or a table's new cells.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::Output;

pub enum Keys<'a> {
    /// An object that already has a key.
    Json(&'a mut Output),
    /// Each value is appended to the cell of its column, if it has one.
    Cells { columns: &'a [&'static str], cells: &'a mut [Vec<u8>] },
}

impl Keys<'_> {
    pub fn put(&mut self, key: &'static str, value: impl Serialize) {
        if let Self::Json(out) = self {
            // Only a closed console makes it fail.
            let _ = serde_json::to_writer(begin(key, out), &value);
        } else if let Some(cell) = self.cell(key) {
            let start = cell.len();
            serde_json::to_writer(&mut *cell, &value).expect("a Vec takes any write");
            unquote(cell, start);
        }
    }

    #[inline]
    pub fn put_number(&mut self, key: &'static str, number: u64) {
        if let Self::Json(out) = self {
            begin(key, out).push_number(number);
        } else if let Some(cell) = self.cell(key) {
            cell.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    }

    /// Every key of one of the library's results.
    pub fn put_all(&mut self, result: &impl Serialize) {
        self.put_members(&serde_json::to_string(result).expect("a result is JSON"));
    }

    fn put_members(&mut self, object: &str) {
        if let Self::Json(out) = self {
            out.push(",");
            return out.push(&object[1..object.len() - 1]);
        }
        let members: BTreeMap<&str, &RawValue> = serde_json::from_str(object).expect("an object");
        for (key, value) in members {
            if let Some(cell) = self.cell(key) {
                let start = cell.len();
                cell.extend_from_slice(value.get().as_bytes());
                unquote(cell, start);
            }
        }
    }

    /// For a name, a sequence or a state string of our own: ASCII, with nothing to escape but the
    /// backslash of a Clock's pins.
    #[inline]
    pub fn put_ascii(&mut self, key: &'static str, value: &[u8]) {
        if memchr::memchr(b'\\', value).is_some() {
            self.put(key, String::from_utf8_lossy(value));
        } else if let Self::Json(out) = self {
            let out = begin(key, out).raw();
            out.push(b'"');
            out.extend_from_slice(value);
            out.push(b'"');
        } else if let Some(cell) = self.cell(key) {
            cell.extend_from_slice(value);
        }
    }

    /// For a value that is already JSON. No table has a column for one.
    pub fn put_json(&mut self, key: &'static str, write: impl FnOnce(&mut Output)) {
        if let Self::Json(out) = self {
            write(begin(key, out));
        }
    }

    pub fn is_json(&self) -> bool {
        matches!(self, Self::Json(_))
    }

    fn cell(&mut self, key: &str) -> Option<&mut Vec<u8>> {
        let Self::Cells { columns, cells } = self else { return None };
        Some(&mut cells[columns.iter().position(|&column| column == key)?])
    }
}

/// A cell holds a string without its quotes, and nothing for null.
fn unquote(cell: &mut Vec<u8>, start: usize) {
    if matches!(cell[start], b'n' | b'"') {
        let text: Option<String> =
            serde_json::from_slice(&cell[start..]).expect("it was just written");
        cell.truncate(start);
        cell.extend_from_slice(text.unwrap_or_default().as_bytes());
    }
}

#[inline]
fn begin<'o>(key: &str, out: &'o mut Output) -> &'o mut Output {
    let bytes = out.raw();
    bytes.extend_from_slice(b",\"");
    bytes.extend_from_slice(key.as_bytes());
    bytes.extend_from_slice(b"\":");
    out
}
