//! Cutting a stream at its terminators, in bounded memory.

use std::io::{self, Read};

use super::encoding::Transcoder;
use crate::model::limits;

const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terminator {
    /// LF, CRLF or CR.
    LineBreak,
    Nul,
}

pub struct Pieces<'a> {
    source: Transcoder<'a>,
    terminator: Terminator,
    chunk: Vec<u8>,
    buffer: Vec<u8>,
    /// Where the next piece starts, and how far it is known to have no terminator.
    start: usize,
    scanned: usize,
    /// A CR ends its line at once, so that a coprocess never waits to see whether LF follows.
    after_cr: bool,
    /// The current piece has been reported as too long, and the rest of it is dropped.
    skipping: bool,
    ended: bool,
}

impl<'a> Pieces<'a> {
    pub fn new(source: &'a mut dyn Read, terminator: Terminator) -> Self {
        let (source, chunk, buffer) = (Transcoder::new(source), vec![0; CHUNK], Vec::new());
        Self {
            source,
            terminator,
            chunk,
            buffer,
            start: 0,
            scanned: 0,
            after_cr: false,
            skipping: false,
            ended: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.source.bytes_read
    }

    /// The next piece that is already here; within that, `None` for one that is over the limit.
    #[inline]
    pub fn next(&mut self) -> Option<Option<&[u8]>> {
        loop {
            let unscanned = &self.buffer[self.scanned..];
            let found = match self.terminator {
                Terminator::LineBreak => memchr::memchr2(b'\n', b'\r', unscanned),
                Terminator::Nul => memchr::memchr(0, unscanned),
            };
            let Some(end) = found.map(|found| self.scanned + found) else {
                return self.unterminated();
            };
            let start = self.start;
            (self.start, self.scanned) = (end + 1, end + 1);
            let ends_crlf = self.after_cr && start == end && self.buffer[end] == b'\n';
            self.after_cr = self.buffer[end] == b'\r';
            if !std::mem::take(&mut self.skipping) && !ends_crlf {
                return Some((end - start <= limits::BYTES).then(|| &self.buffer[start..end]));
            }
        }
    }

    fn unterminated(&mut self) -> Option<Option<&[u8]>> {
        let (start, end) = (self.start, self.buffer.len());
        self.scanned = end;
        if self.skipping || end - start > limits::BYTES {
            self.start = end;
            return (!std::mem::replace(&mut self.skipping, true)).then_some(None);
        }
        (self.ended && start < end).then(|| {
            self.start = end;
            Some(&self.buffer[start..])
        })
    }

    /// Reads more, which may wait. `false` once there is nothing left for [`Self::next`].
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.buffer.drain(..self.start);
        (self.start, self.scanned) = (0, self.scanned - self.start);
        self.ended = !self.source.read_into(&mut self.buffer, &mut self.chunk)?;
        Ok(true)
    }
}
