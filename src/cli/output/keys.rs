//! A result's named values, which become JSON keys or a table's new cells.

use std::io;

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
            // Converted, because serde_json's own error would hide a closed pipe.
            Self::Json(screen) => {
                serde_json::to_writer(begin(key, screen), &value).map_err(io::Error::from)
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

    /// For a name, a sequence or a state string of our own: ASCII with nothing to escape.
    #[inline]
    pub fn put_ascii(&mut self, key: &'static str, value: &[u8]) -> io::Result<()> {
        let Self::Json(screen) = self else { return self.put(key, String::from_utf8_lossy(value)) };
        let out = begin(key, screen).raw();
        out.push(b'"');
        out.extend_from_slice(value);
        out.push(b'"');
        Ok(())
    }

    /// For a value that is already JSON. No table has a column for one.
    #[inline]
    pub fn put_json(&mut self, key: &'static str, write: impl FnOnce(&mut Vec<u8>)) {
        if let Self::Json(screen) = self {
            write(begin(key, screen).raw());
        }
    }
}

#[inline]
fn begin<'s>(key: &str, screen: &'s mut Screen) -> &'s mut Screen {
    let out = screen.raw();
    out.extend_from_slice(b",\"");
    out.extend_from_slice(key.as_bytes());
    out.extend_from_slice(b"\":");
    screen
}
