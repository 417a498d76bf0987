//! UTF-8 with or without a byte order mark, UTF-16 with one, and Windows-1252.
//!
//! JavaScript hands over only strings, so WebAssembly does without the decoders and their tables.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

/// The text of one line. What is not UTF-8 is taken as Windows-1252, which cannot fail.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    #[cfg(not(target_family = "wasm"))]
    let other = |_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    #[cfg(target_family = "wasm")]
    let other = |_| String::from_utf8_lossy(bytes);
    str::from_utf8(bytes).map_or_else(other, Cow::from)
}

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
pub fn without_mark(source: Box<dyn Read + Send>) -> io::Result<Box<dyn Read + Send>> {
    let mut source = BufReader::with_capacity(64 << 10, source);
    // The decoder waits for three bytes, and a coprocess may send only `R\n`.
    Ok(match source.fill_buf()?.first() {
        None => Box::new(io::empty()),
        #[cfg(not(target_family = "wasm"))]
        Some(0xef | 0xfe | 0xff) => {
            let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
            Box::new(decoder.utf8_passthru(true).strip_bom(true).build(source))
        }
        Some(_) => Box::new(source),
    })
}
