//! A result's named values, which become JSON keys or a table's new cells.

use std::io::{self, Write};

use serde::Serialize;

use super::Screen;

pub enum Keys<'a> {
    /// An object that already has a key.
    Json(&'a mut Screen),
    Cells {
        columns: &'a [&'static str],
        cells: &'a mut [String],
    },
}

impl Keys<'_> {
    #[inline]
    pub fn put(&mut self, key: &'static str, value: impl Serialize) -> io::Result<()> {
        match self {
            Self::Json(screen) => {
                for part in [",\"", key, "\":"] {
                    screen.write_all(part.as_bytes())?;
                }
                // Converted, because serde_json's own error would hide a closed pipe.
                serde_json::to_writer(&mut **screen, &value).map_err(io::Error::from)
            }
            Self::Cells { columns, cells } => {
                if let Some(index) = columns.iter().position(|&column| column == key) {
                    let json = serde_json::to_string(&value)?;
                    cells[index] = match json.as_bytes() {
                        b"null" => String::new(),
                        [b'"', ..] => serde_json::from_str(&json)?,
                        _ => json,
                    };
                }
                Ok(())
            }
        }
    }

    /// For a sequence or a state string, which are kept as ASCII bytes.
    #[inline]
    pub fn put_ascii(&mut self, key: &'static str, value: &[u8]) -> io::Result<()> {
        self.put(key, std::str::from_utf8(value).map_err(io::Error::other)?)
    }
}
