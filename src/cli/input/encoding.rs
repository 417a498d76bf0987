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
    pub bytes_read: u64,
}

enum Mode {
    /// Too little has come to rule out a byte order mark.
    Undecided,
    Bytes,
    Utf16(Decoder),
    Ended,
}

impl<'a> Transcoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, mode: Mode::Undecided, bytes_read: 0 }
    }

    /// Fills the start of `room`, which must be ample, and waits for no more than one character.
    /// Gives the length, which is 0 only at the end.
    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        // Two bytes of UTF-16 can become three of UTF-8.
        let half = room.len() / 2;
        loop {
            let (start, end) = match self.mode {
                Mode::Ended => return Ok(0),
                Mode::Bytes => return self.read_bytes(room),
                Mode::Utf16(_) => (0, self.read_bytes(&mut room[..half])?),
                Mode::Undecided => self.read_mark(&mut room[..half])?,
            };
            let length = if let Mode::Utf16(decoder) = &mut self.mode {
                let utf16 = room[start..end].to_vec();
                decoder.decode_to_utf8(&utf16, room, end == 0).2
            } else {
                room.copy_within(start..end, 0);
                end - start
            };
            if end == 0 {
                self.mode = Mode::Ended;
            }
            if length > 0 {
                return Ok(length);
            }
        }
    }

    /// Reads enough to choose the mode. Gives the ends of the mark and of what has been read.
    fn read_mark(&mut self, room: &mut [u8]) -> io::Result<(usize, usize)> {
        let mut end = 0;
        while matches!(room[..end], [] | [0xff | 0xfe | 0xef] | [0xef, 0xbb]) {
            match self.read_bytes(&mut room[end..])? {
                0 => break,
                length => end += length,
            }
        }
        let (encoding, mark) = Encoding::for_bom(&room[..end]).unwrap_or((UTF_8, 0));
        self.mode = match encoding == UTF_8 {
            true => Mode::Bytes,
            false => Mode::Utf16(encoding.new_decoder_without_bom_handling()),
        };
        Ok((mark, end))
    }

    fn read_bytes(&mut self, room: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.source.read(room) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.inspect(|&length| self.bytes_read += length as u64),
            }
        }
    }
}
