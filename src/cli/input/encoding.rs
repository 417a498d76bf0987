//! UTF-8 with or without a byte order mark, UTF-16 with one, and Windows-1252.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};

/// The text of one line. What is not UTF-8 is taken as Windows-1252, which cannot fail.
pub fn decode<'a>(bytes: &'a [u8], scratch: &'a mut String) -> &'a str {
    std::str::from_utf8(bytes).unwrap_or_else(|_| {
        *scratch = WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
        scratch
    })
}

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
pub struct Transcoder<'a> {
    source: &'a mut dyn Read,
    mode: Mode,
    /// Bytes that have been read but not yet passed on.
    held: Vec<u8>,
    pub bytes_read: u64,
}

enum Mode {
    /// Too little has come to rule out a byte order mark.
    Undecided,
    Bytes,
    Utf16(Decoder),
}

impl<'a> Transcoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, mode: Mode::Undecided, held: Vec::new(), bytes_read: 0 }
    }

    /// Reads once, waiting for no more than is there, and appends what that gives to `out`.
    /// `false` at the end.
    pub fn read_into(&mut self, out: &mut Vec<u8>, chunk: &mut [u8]) -> io::Result<bool> {
        let length = loop {
            match self.source.read(chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        self.bytes_read += length as u64;
        let (mut bytes, more) = (&chunk[..length], length > 0);
        if let Mode::Undecided = self.mode {
            self.held.extend_from_slice(bytes);
            if more && matches!(self.held[..], [0xff | 0xfe | 0xef] | [0xef, 0xbb]) {
                return Ok(true);
            }
            let (encoding, mark) = Encoding::for_bom(&self.held).unwrap_or((UTF_8, 0));
            self.mode = if encoding == UTF_8 {
                Mode::Bytes
            } else {
                Mode::Utf16(encoding.new_decoder_without_bom_handling())
            };
            bytes = &self.held[mark..];
        }
        if let Mode::Utf16(decoder) = &mut self.mode {
            let start = out.len();
            out.resize(start + decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default(), 0);
            let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut out[start..], !more);
            out.truncate(start + written);
        } else {
            out.extend_from_slice(bytes);
        }
        Ok(more)
    }
}
