//! Cutting a stream at its terminators, in bounded memory.

use std::io::Read;
use std::mem;

use super::BadFile;
use super::encoding::{Transcoder, decode};
use crate::model::limits;
use crate::notation::Text;
use crate::simd;

const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terminator {
    /// LF, CRLF or CR.
    LineBreak,
    Nul,
}

impl Terminator {
    fn bytes(self) -> (u8, u8) {
        match self {
            Self::LineBreak => (b'\n', b'\r'),
            Self::Nul => (0, 0),
        }
    }
}

pub struct Pieces<'a> {
    source: Transcoder<'a>,
    terminator: Terminator,
    /// What has been read of the next piece, and then room for the next read.
    buffer: Vec<u8>,
    filled: usize,
    decoded: String,
    /// A CR ends its line at once, so that a coprocess never waits to see whether LF follows.
    after_cr: bool,
    /// The current piece has been reported as too long, and the rest of it is dropped.
    skipping: bool,
}

impl<'a> Pieces<'a> {
    pub fn new(source: &'a mut dyn Read, terminator: Terminator) -> Self {
        Self {
            source: Transcoder::new(source),
            terminator,
            buffer: vec![0; 2 * CHUNK],
            filled: 0,
            decoded: String::new(),
            after_cr: false,
            skipping: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.source.bytes_read
    }

    /// Reads once, which may wait, and passes on each piece that this completes: `None` for one
    /// that is over the limit. `false` at the end of the stream.
    pub fn read(
        &mut self,
        mut take: impl FnMut(Option<Text<'_>>) -> anyhow::Result<()>,
    ) -> anyhow::Result<bool> {
        let (one, other) = self.terminator.bytes();
        let scanned = self.filled;
        self.buffer.resize(self.buffer.len().max(scanned + CHUNK), 0);
        let room = &mut self.buffer[scanned..scanned + CHUNK];
        let length = self.source.read(room).map_err(BadFile::from)?;
        self.filled += length;
        // The last piece needs no terminator. What is left is never a whole one.
        if length == 0 && scanned > 0 {
            (self.buffer[scanned], self.filled) = (one, scanned + 1);
        }
        let complete = memchr::memrchr2(one, other, &self.buffer[scanned..self.filled])
            .map_or(0, |last| scanned + last + 1);
        let mut bytes = &self.buffer[..complete];
        if self.skipping
            && let Some(end) = memchr::memchr2(one, other, bytes)
        {
            (self.skipping, self.after_cr) = (false, bytes[end] == b'\r');
            bytes = &bytes[end + 1..];
        }
        // Checking many lines in one go is several times faster than checking each.
        let all_utf8 = std::str::from_utf8(bytes).ok();
        let mut start = 0;
        for end in simd::positions(bytes, one, other) {
            let piece = mem::replace(&mut start, end + 1)..end;
            let after_cr = || end.checked_sub(1).map_or(self.after_cr, |last| bytes[last] == b'\r');
            if piece.is_empty() && bytes[end] == b'\n' && after_cr() {
                continue;
            }
            take(match all_utf8 {
                _ if piece.end - piece.start > limits::BYTES => None,
                Some(text) => {
                    Some(Text::at_start_of(&text[piece.start..], piece.end - piece.start))
                }
                None => Some(decode(&bytes[piece], &mut self.decoded).into()),
            })?;
        }
        self.after_cr = bytes.last().map_or(self.after_cr, |&last| last == b'\r');
        if complete > 0 {
            self.buffer.copy_within(complete..self.filled, 0);
            self.filled -= complete;
        }
        if self.skipping || self.filled > limits::BYTES {
            self.filled = 0;
            if !mem::replace(&mut self.skipping, true) {
                take(None)?;
            }
        }
        Ok(length > 0)
    }
}
