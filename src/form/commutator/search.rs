//! Finding the shortest `[S: [A, B]]` for a word.
//!
//! Whether there is one shows in the word's core. Some shift of a commutator's core is a start
//! `A` of whole runs, followed by `[B: A']`; for a cube this follows from the forms in Wicks,
//! "Commutators in free products" (1962). Each such cut gives a form, but seldom the shortest.
//!
//! The other forms of a cut differ in two ways. The set-up can take a move from both parts or
//! give them one. And `A` can end with anything that commutes with `B`, such as `B` itself, and
//! the other way round. So the set-ups are walked, and the parts are shortened at each.

use super::conjugacy::Conjugate;
use super::group::{Letter, Letters, MoveGroup, members, parts_of};

/// Set-ups to try before the shortest form so far is taken. Only a dozen or so moves that all
/// commute with each other come near it.
const MOST_SET_UPS: u32 = 20_000;

/// `A` and `B`.
type Parts = [Letters; 2];

#[derive(Clone, Debug)]
pub struct Bracketing {
    pub set_up: Letters,
    pub parts: Parts,
}

impl Bracketing {
    /// Of two forms with as many moves, the one with less set-up is the plainer.
    fn cost(&self) -> (usize, usize) {
        (self.set_up.len() + length(&self.parts), self.set_up.len())
    }
}

fn length([a, b]: &Parts) -> usize {
    a.len() + b.len()
}

/// Each move that is written stands for two.
fn fewest_for(word: &[Letter]) -> usize {
    word.len().div_ceil(2)
}

pub fn shortest(group: &MoveGroup, word: &Letters) -> Option<Bracketing> {
    if !group.is_balanced(word) {
        return None;
    }
    let cuts = cuts(group, word);
    let best = cuts.iter().min_by_key(|cut| cut.cost())?.clone();
    let mut search = SetUpWalk { group, best, set_ups_left: MOST_SET_UPS };
    let mut seen = Vec::new();
    for Bracketing { set_up, parts } in cuts {
        if !search.could_improve(&[], word) {
            break;
        }
        let parts = shortened(group, parts.map(|part| group.set_up(&set_up, &part)), word);
        if !seen.contains(&parts) {
            seen.push(parts.clone());
            search.walk(Bracketing { set_up: Letters::new(), parts }, word);
        }
    }
    Some(descended(group, search.best, word, search.set_ups_left == 0))
}

/// Changes the set-up by one move for as long as that lowers the cost. After a search that was not
/// `cut_short`, all that can be left to gain is a shorter set-up.
fn descended(group: &MoveGroup, form: Bracketing, word: &[Letter], cut_short: bool) -> Bracketing {
    let undone = group.lasts(&form.set_up).map(|(_, last)| group.undo(last));
    let others = group.letters(if cut_short { parts_of(word) } else { 0 });
    let neighbours = undone.chain(others).map(|letter| {
        let set_up = group.product(&form.set_up, [letter]);
        let parts = form.parts.each_ref().map(|part| group.inside(&[letter], part));
        Bracketing { parts: shortened(group, parts, &group.inside(&set_up, word)), set_up }
    });
    match neighbours.min_by_key(Bracketing::cost) {
        Some(better) if better.cost() < form.cost() => descended(group, better, word, cut_short),
        _ => form,
    }
}

/// A form for each cut of each shift of the core, or just one if nothing cancels in it.
fn cuts(group: &MoveGroup, word: &Letters) -> Vec<Bracketing> {
    let core = group.core(word.clone());
    let mut cuts = Vec::new();
    for Conjugate { set_up: shift, inner } in group.shifts(&core.inner) {
        // A cut with the longer side first is another shift's, with the sides exchanged.
        for start in group.starts(&inner, inner.len() / 2) {
            let side = |places| group.word(members(places).map(|at| inner[at]));
            let (a, rest) = (side(start), side(!start & ((1 << inner.len()) - 1)));
            if let Some(b) = group.set_up_between(rest, group.word(group.undoing(&a))) {
                let mut set_up = group.product(&core.set_up, shift.iter().copied());
                group.trim(&mut set_up, &inner);
                let cut = Bracketing { set_up, parts: [a, b] };
                if cut.cost().0 == fewest_for(word) {
                    return vec![cut];
                }
                cuts.push(cut);
            }
        }
    }
    cuts
}

/// Parts whose commutator is still `inner`, as short as they get.
fn shortened(group: &MoveGroup, mut parts: Parts, inner: &[Letter]) -> Parts {
    while length(&parts) > fewest_for(inner) {
        let [a, b] = &mut parts;
        group.trim(b, a);
        group.trim(a, b);
        match twisted(group, &parts) {
            Some(shorter) => parts = shorter,
            None => break,
        }
    }
    parts
}

/// `[A, B]` is also `[A B, B]`, `[A B', B]`, `[A, B A]` and `[A, B A']`. Where three stretches
/// cancel, any one of them can be the one that is written twice, and the way from one choice to
/// another may take two of these steps.
fn twisted(group: &MoveGroup, parts: &Parts) -> Option<Parts> {
    let ended = |word: &Letters, other: &Letters| {
        [group.product(word, other.iter().copied()), group.product(word, group.undoing(other))]
    };
    let (mut best, mut fewest) = (None, length(parts));
    for side in 0..2 {
        let kept = &parts[1 - side];
        for changed in ended(&parts[side], kept) {
            if changed.len() + 1 >= fewest {
                continue;
            }
            let [one, another] = ended(kept, &changed);
            let other = [kept, &one, &another].into_iter().min_by_key(|other| other.len())?;
            if changed.len() + other.len() < fewest {
                fewest = changed.len() + other.len();
                best.insert([changed, other.clone()]).rotate_left(side);
            }
        }
    }
    best
}

struct SetUpWalk<'a> {
    group: &'a MoveGroup,
    best: Bracketing,
    set_ups_left: u32,
}

impl SetUpWalk<'_> {
    /// Whether a form that begins with `set_up` might be shorter than the best.
    fn could_improve(&self, set_up: &[Letter], inner: &[Letter]) -> bool {
        set_up.len() + fewest_for(inner) < self.best.cost().0
    }

    /// Tries `form`, whose parts make `inner`, and those whose set-ups go on from its own.
    fn walk(&mut self, form: Bracketing, inner: &[Letter]) {
        let group = self.group;
        if form.cost() < self.best.cost() {
            self.best = form.clone();
        }
        // A move that meets neither end of `inner` would begin both parts, for nothing.
        let ends = group.firsts(inner).chain(group.lasts(inner));
        for letter in group.letters(ends.fold(0, |parts, (_, end)| parts | 1 << end.part)) {
            let set_up = group.product(&form.set_up, [letter]);
            // Each set-up is reached once, in the order in which it is written.
            if set_up.split_last() != Some((&letter, &form.set_up)) {
                continue;
            }
            let inner = group.inside(&[letter], inner);
            if self.set_ups_left > 0 && self.could_improve(&set_up, &inner) {
                self.set_ups_left -= 1;
                let parts = form.parts.each_ref().map(|part| group.inside(&[letter], part));
                self.walk(Bracketing { set_up, parts: shortened(group, parts, &inner) }, &inner);
            }
        }
    }
}
