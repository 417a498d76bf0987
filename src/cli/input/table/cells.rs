//! Splitting one row into cells, by whichever delimiter is being tried.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

/// In the order in which they are tried. A comma is also notation, so it comes last.
pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// A CSV reader for each delimiter. They are costly to build, so each is rewound for every row.
pub struct Splitter {
    readers: [csv::Reader<Cursor<Vec<u8>>>; 3],
}

impl Splitter {
    pub fn new() -> Self {
        Self {
            readers: DELIMITERS.map(|delimiter| {
                ReaderBuilder::new()
                    .delimiter(delimiter)
                    .has_headers(false)
                    .flexible(true)
                    .from_reader(Cursor::default())
            }),
        }
    }

    /// Fills `cells`, and gives their number.
    pub fn split(&mut self, row: &str, delimiter: u8, cells: &mut StringRecord) -> usize {
        let reader =
            &mut self.readers[DELIMITERS.iter().position(|&known| known == delimiter).unwrap_or(0)];
        let bytes = reader.get_mut().get_mut();
        bytes.clear();
        bytes.extend_from_slice(row.as_bytes());
        let rewound = reader.seek_raw(SeekFrom::Start(0), Position::new());
        // Neither can fail: the row is in memory, and is UTF-8.
        if rewound.and_then(|()| reader.read_record(cells)).is_err() {
            cells.clear();
        }
        cells.len()
    }
}
