//! Builds a table. The patterns within all but its last two distances are [listed](super::lists).
//! The rest are too many for that: they are made from the last list, and go straight into a filter.

use std::sync::Mutex;
use std::{array, mem};

use super::cache::Cache;
use super::lists::{self, KNOWN, List, Origin, Rows};
use super::pattern::{pieces, tabulation, turn_effects};
use super::table::{Hash, LAST_RATIO, Size, Table, Word};
use super::{Report, for_each_shared};
use crate::model::{Error, IgnorePoison};
use crate::simd::{self, Mover, Moving, Pairs, Pieces};
use crate::solver::cube3::Cubies;

/// A listed pattern gets so many bits of its filter, which is then wrong once in a hundred times.
const BITS_IF_LISTED: usize = 12;

/// About so many patterns are added between two reports.
const ROUND: usize = 15_000_000;

/// A filter is cut into so many parts, each with a lock. A thread saves up hashes for each.
const PARTS: usize = 16;
const SAVED: usize = 256;

/// So many hashes go through each loop together.
const BATCH: usize = 256;

/// A table whose filters are all listed, so that it takes little time.
pub fn listed(depth: usize) -> Table {
    let report = Report { supervisor: &(), length: 0 };
    let built = build_from(depth, Size { depth, megabytes: 0, memory: 0 }, &(), &report);
    built.expect("it is small, and nothing stops it")
}

pub fn table(size: Size, cache: &dyn Cache, report: &Report<'_>) -> Result<Table, Error> {
    build_from(size.depth - 2, size, cache, report)
}

fn build_from(
    listed: usize,
    size: Size,
    cache: &dyn Cache,
    report: &Report<'_>,
) -> Result<Table, Error> {
    let rows = Rows::new();
    let lists = rows.lists(listed, report)?;
    // For each distance, a list and the turns that lead on from it.
    let sources: Vec<(&List, Effects)> = (0..=size.depth)
        .map(|distance| (&lists[distance.min(listed)], effects(distance.saturating_sub(listed))))
        .collect();
    let last = (size.megabytes * 1_000_000 / 8) as usize;
    let lengths = (0..=size.depth).map(|distance| match lists.get(distance) {
        Some(list) => (lists::count(list) * BITS_IF_LISTED).div_ceil(64),
        None if distance < size.depth => last / LAST_RATIO,
        None => last,
    });
    let lengths: Vec<usize> = lengths.map(|words| words.next_multiple_of(PARTS)).collect();
    let bytes = 8 * (Table::HEADER_WORDS + lengths.iter().sum::<usize>());
    let mut memory = cache.allocate(bytes).ok_or_else(|| {
        Error::limit(format!("there is no room in memory for a table of {} MB", bytes / 1_000_000))
    })?;

    let work = |(list, effects): &(&List, Effects)| (lists::count(list) * effects[0].len()) as f64;
    let (total, mut done) = (sources.iter().map(work).sum::<f64>(), 0.0);
    let mut empty: &mut [Word] = &mut (*memory).as_mut().as_chunks_mut().0[Table::HEADER_WORDS..];
    for ((list, effects), &length) in sources.iter().zip(&lengths) {
        let words = empty.split_off_mut(..length).expect("the filters fit");
        let parts: Vec<_> = words.chunks_mut(length / PARTS).map(Mutex::new).collect();
        let mut rest = list.iter().enumerate().filter(|(_, edges)| !edges.is_empty()).peekable();
        while rest.peek().is_some() {
            let (mut round, mut count) = (Vec::new(), 0);
            while count < ROUND
                && let Some((row, edges)) = rest.next()
            {
                count += edges.len() * effects[0].len();
                round.push((row, edges));
            }
            let round = Mutex::new(round.into_iter());
            report.supervisor.share_all(&|| {
                let mut writer = FilterWriter::new(&parts, effects);
                for_each_shared(&round, |(row, edges)| {
                    writer.patterns.extend(rows.patterns(row, edges));
                    simd::with_mover(&mut writer);
                });
                (0..PARTS).for_each(|part| writer.write(part));
            });
            done += count as f64;
            report.built(done / total)?;
        }
    }
    Table::seal((*memory).as_mut(), &lengths, size);
    Ok(Table::open(memory, size).expect("it has just been sealed"))
}

/// For each [`Origin`] of a pattern, what leads on from it.
type Effects = [Vec<Pieces>; KNOWN + 1];

/// Those of at most so many turns, up to two. Two turns lead to nothing new from a known pattern,
/// or if the first is of the pattern's origin.
fn effects(length: usize) -> Effects {
    let turns = turn_effects();
    array::from_fn(|origin| {
        let mut found = vec![Cubies::solved()];
        found.extend(turns.iter().filter(|_| length > 0));
        for first in (0..turns.len()).filter(|_| length > 1 && origin != KNOWN) {
            for second in 0..turns.len() {
                let (one, other) = (first / 3, second / 3);
                // Opposite faces commute, so either may be the first, and one order is enough.
                let is_needed = one % 3 != other % 3 || one < other && other != origin;
                found.extend(
                    (is_needed && one != origin).then(|| turns[first].then(&turns[second])),
                );
            }
        }
        found.iter().map(pieces).collect()
    })
}

/// Adds one thread's patterns to a filter. The order in which bits are set makes no difference.
struct FilterWriter<'a, 'b> {
    parts: &'a [Mutex<&'b mut [Word]>],
    effects: &'a Effects,
    /// Each is to be added after each of the effects.
    patterns: Vec<(Pieces, Origin)>,
    /// The first `counts` of each part.
    saved: Vec<[Hash; SAVED]>,
    counts: [usize; PARTS],
}

impl<'a, 'b> FilterWriter<'a, 'b> {
    fn new(parts: &'a [Mutex<&'b mut [Word]>], effects: &'a Effects) -> Self {
        let saved = vec![[Hash::new(0); SAVED]; PARTS];
        Self { parts, effects, patterns: Vec::new(), saved, counts: [0; PARTS] }
    }

    #[inline(always)]
    fn write(&mut self, part: usize) {
        let words = &mut **self.parts[part].lock().ignore_poison();
        let (length, start) = (words.len() * PARTS, words.len() * part);
        let saved = &self.saved[part][..mem::take(&mut self.counts[part])];
        // A loop that only asks for words gets them soonest.
        let mut places = [0; SAVED];
        for at in 0..saved.len() {
            places[at] = saved[at].word(length) - start;
            simd::prefetch(&words[places[at]]);
        }
        for at in 0..saved.len() {
            saved[at].add_to(&mut words[places[at]]);
        }
    }
}

impl Moving for &mut FilterWriter<'_, '_> {
    #[inline(always)]
    fn run(self, mover: impl Mover) {
        let (table, effects) = (tabulation(), self.effects);
        let (mut pairs, mut hashes) = ([Pairs::default(); BATCH], [Hash::new(0); BATCH]);
        while let Some((pattern, origin)) = self.patterns.pop() {
            for effects in effects[origin].chunks(BATCH) {
                let count = effects.len().min(BATCH);
                for at in 0..count {
                    pairs[at] = mover.pairs(&mover.then(&pattern, &effects[at]));
                }
                for at in 0..count {
                    hashes[at] = Hash::new(mover.hash(table, &pairs[at]));
                }
                for &hash in &hashes[..count] {
                    let part = hash.word(PARTS);
                    self.saved[part][self.counts[part] % SAVED] = hash;
                    self.counts[part] += 1;
                    if self.counts[part] == SAVED {
                        self.write(part);
                    }
                }
            }
        }
    }
}
