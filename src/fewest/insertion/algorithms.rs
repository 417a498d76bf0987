//! The algorithms for each effect that an insertion may have, worked out as a search asks.

use std::rc::Rc;
use std::sync::LazyLock;

use super::pieces::{ByEffect, CORNERS, EDGES, Effect, TURNS};
use super::short;
use super::turns::{Algorithm, Axial, conjugate, joined};
use crate::search::Seen;

/// Of the algorithms that are made from others, so many are kept for an effect.
const MOST_DERIVED: usize = 32;

/// The effects that [`Shape::insertions`](super::pieces::Shape::insertions) counts as one, each with
/// its pieces.
pub static SIMPLE: LazyLock<Vec<(u32, Effect)>> = LazyLock::new(|| {
    let swaps = [Effect::swaps(CORNERS), Effect::swaps(EDGES)].concat();
    let pairs = swaps.iter().flat_map(|one| swaps.iter().map(|other| one.then(other)));
    let all = pairs.chain(Effect::twists(CORNERS, 3)).chain(Effect::twists(EDGES, 4));
    let mut seen = Seen::default();
    all.filter(|it| *it != Effect::NONE && seen.is_new(it.words()))
        .map(|it| (it.pieces(), it))
        .collect()
});

/// Each effect that could help to make `whole`, and what must then come before it. It is simple, or
/// leaves only three pieces.
pub fn first_parts(whole: &Effect) -> Vec<(Effect, Effect)> {
    let (own, size) = (whole.pieces(), whole.shape().size());
    let near = SIMPLE.iter().filter(|(pieces, _)| (pieces & !own).count_ones() <= 1);
    let simple = near.clone().map(|(_, part)| (*part, whole.then(&part.inverse())));
    let cycles = near.filter(|(pieces, _)| pieces.count_ones() == 3);
    let larger = cycles.map(|(_, rest)| (rest.inverse().then(whole), *rest));
    let larger = larger.filter(|(part, _)| part.shape().insertions() > 1 && short::may_have(part));
    simple.chain(larger).filter(|(_, rest)| (1..size).contains(&rest.shape().size())).collect()
}

#[derive(Default)]
pub struct Algorithms {
    /// Whether a simple effect with no short algorithm gets one by set-up moves.
    pub sets_up: bool,
    short: ByEffect<Rc<[Algorithm]>>,
    derived: ByEffect<Rc<[Algorithm]>>,
}

impl Algorithms {
    /// The shortest first.
    pub fn of(&mut self, effect: &Effect) -> Rc<[Algorithm]> {
        let short = self.short(effect);
        if !short.is_empty() {
            return short;
        }
        let shape = effect.shape();
        if shape.insertions() != 1 || !(self.sets_up || shape.only_turns_pieces()) {
            return short;
        }
        if !self.derived.contains_key(effect) {
            let mut all = if shape.only_turns_pieces() { self.in_two(effect) } else { Vec::new() };
            if all.is_empty() {
                all = self.with_set_up(effect);
            }
            all.sort_unstable();
            all.dedup();
            all.truncate(MOST_DERIVED);
            self.derived.insert(*effect, all.into());
        }
        Rc::clone(&self.derived[effect])
    }

    fn short(&mut self, effect: &Effect) -> Rc<[Algorithm]> {
        Rc::clone(self.short.entry(*effect).or_insert_with(|| short::algorithms(effect).into()))
    }

    /// No short algorithm only turns pieces, but two in a row do.
    fn in_two(&mut self, effect: &Effect) -> Vec<Algorithm> {
        const MOST_TRIED: usize = 6;
        let (own, mut all) = (effect.pieces(), Vec::new());
        let most_pieces = own.count_ones().max(3);
        let is_near = |(pieces, part): &&(u32, Effect)| {
            pieces & own == own
                && pieces.count_ones() == most_pieces
                && part.count_differences(&Effect::NONE).contains(&0)
        };
        for (_, part) in SIMPLE.iter().filter(is_near) {
            let (firsts, seconds) = (self.short(part), self.short(&part.inverse().then(effect)));
            for first in firsts.iter().take(MOST_TRIED) {
                let both =
                    |second: &Algorithm| Algorithm::new(&joined(&[first.turns(), second.turns()]));
                all.extend(seconds.iter().take(MOST_TRIED).filter_map(both));
            }
        }
        all
    }

    /// By the fewest set-up moves after which there is an algorithm.
    fn with_set_up(&mut self, effect: &Effect) -> Vec<Algorithm> {
        let turns_pieces = effect.shape().only_turns_pieces();
        let (mut reached, mut all) = (vec![(*effect, Vec::new())], Vec::new());
        let mut seen = Seen::default();
        seen.is_new(effect.words());
        while all.is_empty() && !reached.is_empty() {
            for (effect, set_up) in std::mem::take(&mut reached) {
                for turn in Axial::all().filter(|turn| turn.length() == 1) {
                    let carried = effect.carried_by(&TURNS[turn.index()]);
                    if seen.is_new(carried.words()) {
                        reached.push((carried, joined(&[&set_up, &[turn]])));
                    }
                }
            }
            for (effect, set_up) in &reached {
                let inner =
                    if turns_pieces { self.in_two(effect).into() } else { self.short(effect) };
                all.extend(
                    inner.iter().filter_map(|it| Algorithm::new(&conjugate(set_up, it.turns()))),
                );
            }
        }
        all
    }
}
