//! Cutting a stream at its terminators, in bounded memory.

use std::io::Read;
use std::mem;

use super::BadFile;
use super::encoding::{Transcoder, decode};
use crate::model::limits;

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
    chunk: Vec<u8>,
    /// What has been read of the next piece, and then whatever came with the last read.
    buffer: Vec<u8>,
    decoded: String,
    /// A CR ends its line at once, so that a coprocess never waits to see whether LF follows.
    after_cr: bool,
    /// The current piece has been reported as too long, and the rest of it is dropped.
    skipping: bool,
}

impl<'a> Pieces<'a> {
    pub fn new(source: &'a mut dyn Read, terminator: Terminator) -> Self {
        let (source, chunk) = (Transcoder::new(source), vec![0; CHUNK]);
        Self {
            source,
            terminator,
            chunk,
            buffer: Vec::new(),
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
        mut take: impl FnMut(Option<&str>) -> anyhow::Result<()>,
    ) -> anyhow::Result<bool> {
        let (one, other) = self.terminator.bytes();
        let scanned = self.buffer.len();
        let more =
            self.source.read_into(&mut self.buffer, &mut self.chunk).map_err(BadFile::from)?;
        if !more && self.buffer.last().is_some_and(|&last| last != one && last != other) {
            self.buffer.push(one);
        }
        let complete = memchr::memrchr2(one, other, &self.buffer[scanned..])
            .map_or(0, |last| scanned + last + 1);
        let bytes = &self.buffer[..complete];
        // Checking many lines in one go is several times faster than checking each.
        let all_utf8 = std::str::from_utf8(bytes).ok();
        let mut start = 0;
        for end in memchr::memchr2_iter(one, other, bytes) {
            let piece = mem::replace(&mut start, end + 1)..end;
            let ends_crlf = mem::replace(&mut self.after_cr, bytes[end] == b'\r')
                && piece.is_empty()
                && bytes[end] == b'\n';
            if !mem::take(&mut self.skipping) && !ends_crlf {
                take((piece.len() <= limits::BYTES).then(|| match all_utf8 {
                    Some(text) => &text[piece],
                    None => decode(&bytes[piece], &mut self.decoded),
                }))?;
            }
        }
        self.buffer.drain(..complete);
        if self.skipping || self.buffer.len() > limits::BYTES {
            self.buffer.clear();
            if !mem::replace(&mut self.skipping, true) {
                take(None)?;
            }
        }
        Ok(more)
    }
}
