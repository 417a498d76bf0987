//! A result's named values, which become JSON keys or a table's new cells.

use std::io;

use serde::Serialize;

use super::Screen;

pub enum Keys<'a> {
    /// An object that already has a key.
    Json(&'a mut Screen),
    /// Each value is appended to the cell of its column, if it has one.
    Cells { columns: &'a [&'static str], cells: &'a mut [Vec<u8>] },
}

impl Keys<'_> {
    pub fn put(&mut self, key: &'static str, value: impl Serialize) -> io::Result<()> {
        if let Self::Json(screen) = self {
            // Converted, because serde_json's own error would hide a closed pipe.
            return serde_json::to_writer(begin(key, screen), &value).map_err(io::Error::from);
        }
        let Some(cell) = self.cell(key) else { return Ok(()) };
        let start = cell.len();
        serde_json::to_writer(&mut *cell, &value)?;
        match cell[start..] {
            [b'n', ..] => cell.truncate(start),
            [b'"', ..] => {
                let text: String = serde_json::from_slice(&cell[start..])?;
                cell.truncate(start);
                cell.extend_from_slice(text.as_bytes());
            }
            _ => {}
        }
        Ok(())
    }

    /// For a name, a sequence or a state string of our own: ASCII, with nothing to escape but the
    /// backslash of a Clock's pins.
    pub fn put_ascii(&mut self, key: &'static str, value: &[u8]) -> io::Result<()> {
        if memchr::memchr(b'\\', value).is_some() {
            return self.put(key, String::from_utf8_lossy(value));
        }
        if let Self::Json(screen) = self {
            let out = begin(key, screen).raw();
            out.push(b'"');
            out.extend_from_slice(value);
            out.push(b'"');
        } else if let Some(cell) = self.cell(key) {
            cell.extend_from_slice(value);
        }
        Ok(())
    }

    /// For a value that is already JSON. No table has a column for one.
    pub fn put_json(&mut self, key: &'static str, write: impl FnOnce(&mut Vec<u8>)) {
        if let Self::Json(screen) = self {
            write(begin(key, screen).raw());
        }
    }

    /// Whether a value for `key` would be written, and so is worth working out.
    pub fn wants(&self, key: &'static str) -> bool {
        match self {
            Self::Json(_) => true,
            Self::Cells { columns, .. } => columns.contains(&key),
        }
    }

    fn cell(&mut self, key: &'static str) -> Option<&mut Vec<u8>> {
        let Self::Cells { columns, cells } = self else { return None };
        Some(&mut cells[columns.iter().position(|&column| column == key)?])
    }
}

fn begin<'s>(key: &str, screen: &'s mut Screen) -> &'s mut Screen {
    let out = screen.raw();
    out.extend_from_slice(b",\"");
    out.extend_from_slice(key.as_bytes());
    out.extend_from_slice(b"\":");
    screen
}
