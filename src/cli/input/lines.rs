//! Cutting a stream into lines, in bounded memory.

use std::io::{self, Read};
use std::mem;
use std::ops::Range;

use super::encoding::{decode, without_mark};
use super::{BadFile, Batch, Entry};
use crate::model::{Error, Place, Span, limits};
use crate::simd;

const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terminator {
    /// LF, CRLF or CR.
    LineBreak,
    Nul,
}

/// The text up to a terminator, or `None` if it is over the limit.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: Option<&'a str>,
}

pub struct Lines {
    source: Box<dyn Read + Send>,
    pub terminator: Terminator,
    /// What has been read and not cut, and then space for the next read.
    buffer: Vec<u8>,
    filled: usize,
    /// So much of it is known to hold no terminator.
    scanned: usize,
    /// That of the next line.
    pub number: u64,
    pub bytes_read: u64,
    /// A CR ends its line at once, so that a coprocess never waits to see whether LF follows.
    is_after_cr: bool,
    /// The current line has been reported as too long, and the rest of it is dropped.
    is_skipping: bool,
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>, terminator: Terminator) -> io::Result<Self> {
        Ok(Self {
            source: without_mark(source)?,
            terminator,
            buffer: Vec::new(),
            filled: 0,
            scanned: 0,
            number: 1,
            bytes_read: 0,
            is_after_cr: false,
            is_skipping: false,
        })
    }

    /// Reads once, which may wait. `false` at the end of the stream.
    pub fn fill(&mut self) -> io::Result<bool> {
        self.buffer.resize(self.buffer.len().max(self.filled + CHUNK), 0);
        let length = loop {
            match self.source.read(&mut self.buffer[self.filled..self.filled + CHUNK]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.filled += length;
        self.bytes_read += length as u64;
        Ok(length > 0)
    }

    /// What has been read and not cut.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[..self.filled]
    }

    /// All the rest of the stream, if that is at most so many bytes.
    pub fn read_rest(&mut self, most: usize) -> Result<String, BadFile> {
        let mut bytes = self.unread().to_vec();
        self.source.by_ref().take(most as u64).read_to_end(&mut bytes)?;
        if bytes.len() > most {
            return Err(BadFile(format!("it is over the limit of {} MiB", most >> 20)));
        }
        Ok(String::from_utf8(bytes).unwrap_or_else(|error| decode(error.as_bytes()).into_owned()))
    }

    /// Makes an `entry` of each whole line.
    #[inline(always)]
    pub fn cut_into(&mut self, batch: &mut Batch, has_more: bool, entry: fn(u64, Span) -> Entry) {
        let whole = self.whole_lines(has_more);
        let bytes = &self.buffer[whole.clone()];
        // Checking and copying many lines in one go is several times faster than doing each.
        let kept = str::from_utf8(bytes).ok().map(|text| batch.keep(text).start());
        for line in self.ranges(bytes) {
            let span = match kept {
                _ if line.len() > limits::BYTES => {
                    batch.push(Entry::Unreadable(self.number, Error::too_long()));
                    self.number += 1;
                    continue;
                }
                Some(start) => Span::new(start + line.start, start + line.end),
                None => batch.keep(&decode(&bytes[line])),
            };
            batch.push(entry(self.number, span));
            self.number += match self.terminator {
                Terminator::LineBreak => 1,
                // A NUL ends a line too, so that records of one line are numbered 1, 2, 3.
                Terminator::Nul => Place::START.after(&batch.text(span)).line,
            };
        }
        if self.pass(whole) {
            batch.push(Entry::Unreadable(self.number - 1, Error::too_long()));
        }
    }

    /// Passes on each whole line.
    pub fn cut(
        &mut self,
        has_more: bool,
        take: &mut dyn FnMut(Line<'_>) -> Result<(), BadFile>,
    ) -> Result<(), BadFile> {
        let whole = self.whole_lines(has_more);
        let bytes = &self.buffer[whole.clone()];
        let all = str::from_utf8(bytes).ok();
        for line in self.ranges(bytes) {
            let is_short = line.len() <= limits::BYTES;
            let text =
                all.map_or_else(|| decode(&bytes[line.clone()]), |all| all[line.clone()].into());
            take(Line { number: self.number, text: is_short.then_some(&text) })?;
            self.number += 1;
        }
        if self.pass(whole) { take(Line { number: self.number - 1, text: None }) } else { Ok(()) }
    }

    fn terminators(&self) -> (u8, u8) {
        match self.terminator {
            Terminator::LineBreak => (b'\n', b'\r'),
            Terminator::Nul => (0, 0),
        }
    }

    /// Where in the buffer they are, with their terminators.
    fn whole_lines(&mut self, has_more: bool) -> Range<usize> {
        let (one, other) = self.terminators();
        // The last line needs no terminator.
        if !has_more && self.unread().last().is_some_and(|&last| last != one && last != other) {
            self.buffer[self.filled] = one;
            self.filled += 1;
        }
        let new = &self.buffer[self.scanned..self.filled];
        let end = memchr::memrchr2(one, other, new).map_or(0, |last| self.scanned + last + 1);
        match memchr::memchr2(one, other, &self.buffer[..end]).filter(|_| self.is_skipping) {
            Some(first) => {
                (self.is_skipping, self.is_after_cr) = (false, self.buffer[first] == b'\r');
                first + 1..end
            }
            None => 0..end,
        }
    }

    #[inline(always)]
    fn ranges<'b>(&self, bytes: &'b [u8]) -> impl Iterator<Item = Range<usize>> + use<'b> {
        let ((one, other), is_after_cr, mut start) = (self.terminators(), self.is_after_cr, 0);
        let mut ends = simd::positions(bytes, one, other);
        // The loop of `filter_map` is not always inlined.
        std::iter::from_fn(
            #[inline(always)]
            move || loop {
                let end = ends.next()?;
                let line = mem::replace(&mut start, end + 1)..end;
                let follows_cr =
                    || end.checked_sub(1).map_or(is_after_cr, |last| bytes[last] == b'\r');
                if !line.is_empty() || bytes[end] != b'\n' || !follows_cr() {
                    return Some(line);
                }
            },
        )
    }

    /// Drops the `whole` lines. Says whether the next one has just turned out to be too long.
    fn pass(&mut self, whole: Range<usize>) -> bool {
        self.is_after_cr =
            self.buffer[whole.clone()].last().map_or(self.is_after_cr, |&last| last == b'\r');
        if whole.end > 0 {
            self.buffer.copy_within(whole.end..self.filled, 0);
            self.filled -= whole.end;
        }
        let is_too_long = self.filled > limits::BYTES && !self.is_skipping;
        self.is_skipping |= is_too_long;
        self.filled = if self.is_skipping { 0 } else { self.filled };
        self.scanned = self.filled;
        self.number += u64::from(is_too_long);
        is_too_long
    }
}
