//! Words that differ only by a set-up.

use std::collections::BTreeSet;

use super::group::{Letter, Letters, MoveGroup, Set, parts_of};

/// `[set_up: inner]`.
#[derive(Clone, Debug)]
pub struct Conjugate {
    pub set_up: Letters,
    pub inner: Letters,
}

impl MoveGroup {
    /// `word` with the longest set-up that is undone exactly. No `[S: A]` is shorter.
    pub fn peeled(&self, word: Letters) -> Conjugate {
        self.peeled_while(word, |first, last| self.undo(first) == last)
    }

    /// `word` as a set-up around a core, which is as short as any set-up can make it, and whose
    /// ends do not belong to one run.
    ///
    /// A run is moves with the same blockers and none of those between them: on a cube, the
    /// moves in a row on one axis.
    pub fn core(&self, word: Letters) -> Conjugate {
        self.peeled_while(word, |first, last| self.blockers(first) == self.blockers(last))
    }

    fn peeled_while(&self, mut inner: Letters, meet: impl Fn(Letter, Letter) -> bool) -> Conjugate {
        let mut set_up = Letters::new();
        loop {
            let goes_round = |&(start, first): &(usize, Letter)| {
                self.lasts(&inner).any(|(end, last)| {
                    meet(first, last)
                        && start < end
                        && parts_of(&inner[start..end]) & self.blockers(last) != 0
                })
            };
            let Some((_, first)) = self.firsts(&inner).find(goes_round) else {
                return Conjugate { set_up, inner };
            };
            self.push(&mut set_up, first);
            inner = self.inside(&[first], &inner);
        }
    }

    /// Every core that comes of taking runs from the start of `core` to its end, itself first.
    pub fn shifts(&self, core: &[Letter]) -> Vec<Conjugate> {
        let mut shifts = vec![Conjugate { set_up: Letters::new(), inner: core.to_vec() }];
        let (mut seen, mut next) = (BTreeSet::from([core.to_vec()]), 0);
        while let Some(Conjugate { set_up, inner }) = shifts.get(next).cloned() {
            for (_, first) in self.firsts(&inner) {
                let firsts = self.firsts(&inner).map(|(_, letter)| letter);
                let run: Letters =
                    firsts.filter(|&other| self.blockers(other) == self.blockers(first)).collect();
                if run[0] == first
                    && let shifted = self.inside(&run, &inner)
                    && seen.insert(shifted.clone())
                {
                    shifts.push(Conjugate { set_up: self.product(&set_up, run), inner: shifted });
                }
            }
            next += 1;
        }
        shifts
    }

    /// Each way to cut a start of whole runs off `word`, as the set of its places.
    pub fn starts(&self, word: &[Letter], longest: usize) -> Vec<Set> {
        // Runs are added from left to right, so that each start comes up once.
        let (mut starts, mut open) = (Vec::new(), vec![(0, 0)]);
        while let Some((start, from)) = open.pop() {
            let (mut blocked, mut runs) = (0, Vec::<(Set, usize, Set)>::new());
            for (at, &letter) in word.iter().enumerate().filter(|(at, _)| start >> at & 1 == 0) {
                let blockers = self.blockers(letter);
                if blocked >> letter.part & 1 == 0 {
                    match runs.iter_mut().find(|(known, ..)| *known == blockers) {
                        Some((.., places)) => *places |= 1 << at,
                        None => runs.push((blockers, at, 1 << at)),
                    }
                }
                blocked |= blockers;
            }
            for (_, first, places) in runs {
                if first >= from && (start | places).count_ones() as usize <= longest {
                    starts.push(start | places);
                    open.push((start | places, first));
                }
            }
        }
        starts
    }

    /// A set-up that makes `outer` of `inner`, if there is one.
    pub fn set_up_between(&self, outer: Letters, inner: Letters) -> Option<Letters> {
        let (outer, inner) = (self.core(outer), self.core(inner));
        // Most pairs fail on this, which no shift changes.
        let digest = |core: &Letters| {
            let code = |letter: &Letter| u64::from(letter.part) << 8 | u64::from(letter.steps);
            (core.len(), core.iter().map(|letter| code(letter).pow(3)).sum::<u64>())
        };
        if digest(&outer.inner) != digest(&inner.inner) {
            return None;
        }
        let shift = if outer.inner == inner.inner {
            Letters::new()
        } else {
            self.shifts(&outer.inner).into_iter().find(|shift| shift.inner == inner.inner)?.set_up
        };
        Some(self.product(&outer.set_up, shift.into_iter().chain(self.undoing(&inner.set_up))))
    }

    /// Shortens `word` by ending it with whatever commutes with `other`.
    pub fn trim(&self, word: &mut Letters, other: &[Letter]) {
        let Conjugate { set_up, inner: core } = self.core(other.to_vec());
        let blockers = core.iter().fold(0, |all, &letter| all | self.blockers(letter));
        let roots = self.roots(&core);
        loop {
            let reaching = self.product(word, set_up.iter().copied());
            let free = self.lasts(&reaching).filter(|(_, last)| blockers >> last.part & 1 == 0);
            let endings = free.map(|(_, last)| vec![self.undo(last)]).chain(roots.iter().cloned());
            let ended = endings.map(|ending| {
                self.product(&reaching, ending.into_iter().chain(self.undoing(&set_up)))
            });
            match ended.min_by_key(Vec::len) {
                Some(shorter) if shorter.len() < word.len() => *word = shorter,
                _ => return,
            }
        }
    }

    /// `core` falls into words that commute with each other. For each of several letters, this
    /// gives the shortest word that it is a repeat of, and the inverse of that.
    fn roots(&self, core: &[Letter]) -> Vec<Letters> {
        let (mut roots, mut left) = (Vec::new(), parts_of(core));
        while left != 0 {
            let mut linked: Set = 1 << left.trailing_zeros();
            while let Some(letter) = core.iter().find(|&&letter| {
                linked >> letter.part & 1 == 0 && self.blockers(letter) & linked != 0
            }) {
                linked |= 1 << letter.part;
            }
            left &= !linked;
            if linked.count_ones() > 1 {
                let letters = core.iter().copied().filter(|letter| linked >> letter.part & 1 == 1);
                let root = self.root(self.word(letters));
                roots.extend([self.word(self.undoing(&root)), root]);
            }
        }
        roots
    }

    fn root(&self, word: Letters) -> Letters {
        let repeats = (2..=word.len() / 2).rev().filter(|times| word.len().is_multiple_of(*times));
        let mut candidates = repeats.filter_map(|times| {
            let count =
                |word: &[Letter], part| word.iter().filter(|other| other.part == part).count();
            let is_early = |&(at, letter): &(usize, &Letter)| {
                count(&word[..at], letter.part) < count(&word, letter.part) / times
            };
            let root =
                self.word(word.iter().enumerate().filter(is_early).map(|(_, &letter)| letter));
            (self.word(root.repeat(times)) == word).then_some(root)
        });
        candidates.next().unwrap_or(word)
    }
}
