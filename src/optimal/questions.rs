//! Asks a filter about many cubes at once.
//!
//! Much of the time goes into waiting for memory, and a processor waits for several places at once
//! only if few instructions lie between them. So all are hashed first, and then all are read.

use std::mem;

use super::pattern::tabulation;
use super::table::{Hash, Word};
use crate::simd::{self, Mover, Pairs};

/// So many cubes are hashed together.
const BATCH: usize = 96;

/// A word is read so many questions after it has been asked for.
const WAIT: usize = 64;

pub struct Questions<'a> {
    /// The first `waiting` are not hashed yet.
    cubes: [Pairs; BATCH],
    waiting: usize,
    /// The first `hashed` of each belong to the questions so far. They never shrink.
    places: Vec<(&'a Word, Hash)>,
    answers: Vec<bool>,
    hashed: usize,
}

impl<'a> Questions<'a> {
    pub fn new() -> Self {
        let cubes = [Pairs::default(); BATCH];
        Self { cubes, waiting: 0, places: Vec::new(), answers: Vec::new(), hashed: 0 }
    }

    /// Asks whether `filter` may hold these patterns.
    #[inline(always)]
    pub fn ask<const N: usize>(
        &mut self,
        mover: impl Mover,
        filter: &'a [Word],
        cubes: [Pairs; N],
    ) {
        *self.cubes[self.waiting..].first_chunk_mut().expect("there is room") = cubes;
        self.waiting += N;
        if self.waiting + N > BATCH {
            self.hash(mover, filter);
        }
    }

    #[inline(always)]
    fn hash(&mut self, mover: impl Mover, filter: &'a [Word]) {
        let (table, count) = (tabulation(), mem::take(&mut self.waiting).min(BATCH));
        if self.places.len() < self.hashed + count {
            self.places.resize(self.hashed + BATCH, (&[0; 8], Hash::new(0)));
            self.answers.resize(self.hashed + BATCH, false);
        }
        let places = &mut self.places[self.hashed..][..count];
        for at in 0..count {
            let hash = Hash::new(mover.hash(table, &self.cubes[at]));
            places[at] = (&filter[hash.word(filter.len())], hash);
        }
        self.hashed += count;
    }

    /// To each question since the last call. All must have been for this filter.
    #[inline(always)]
    pub fn answers(&mut self, mover: impl Mover, filter: &'a [Word]) -> &[bool] {
        self.hash(mover, filter);
        let count = mem::take(&mut self.hashed);
        let (places, answers) = (&self.places[..count], &mut self.answers[..count]);
        let (first, later) = places.split_at(count.min(WAIT));
        for place in first {
            simd::prefetch(place.0);
        }
        for at in 0..later.len().min(count) {
            simd::prefetch(later[at].0);
            answers[at] = places[at].1.is_in(places[at].0);
        }
        for at in later.len()..count {
            answers[at] = places[at].1.is_in(places[at].0);
        }
        answers
    }
}
