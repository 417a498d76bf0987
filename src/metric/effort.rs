//! The metric `effort`: the cheapest way for two hands to execute a cube algorithm.
//!
//! Each wrist has four positions. It turns `R` or `L` by moving between them, and its fingers
//! flick the other layers, each from some positions only. The search keeps the least cost of each
//! pair of positions, and so finds the best first grip, hand for each turn and places to regrip.

use super::Turned;
use crate::model::{Axis, Face, Move, Puzzle};

type Cost = u8;

/// Letting go, to take the cube with the wrist in another position.
const REGRIP: Cost = 20;
/// A wrist turn by the hand that was holding the cube for the other.
const HANDOVER: Cost = 15;
/// A flick by the finger that has just made one, and must first go back.
const SAME_FINGER: Cost = 6;
/// A flick straight after one across it, which must first line up.
const CROSSING: Cost = 8;
/// A flick by the thumb that is holding the cube.
const HOLDING_THUMB: Cost = 10;
const WIDE_WRIST_TURN: Cost = 4;
const WIDE_FLICK: Cost = 8;
/// Most people are right-handed, so of an algorithm and its mirror image the right one wins.
const LEFT_WRIST: Cost = 1;
/// The wrists can tilt the cube by `x`, but for `y` and `z` it must be passed from hand to hand.
const TILT: Cost = 15;
const ROTATION: Cost = 25;
const HALF_ROTATION: Cost = 10;
/// More than any way round, so that it is never chosen. With every extra it stays below 128.
const NEVER: Cost = 85;

/// For each position of a wrist: with the thumb below, in front, on top, and behind.
type ByWrist = [Cost; 4];

/// Taking the cube, at the start and after a rotation.
const FIRST_GRIP: ByWrist = [2, 0, 2, 8];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mover {
    Wrist,
    Thumb,
    Index,
    Ring,
}

/// How one hand makes a turn.
#[derive(Clone, Copy)]
struct Technique {
    mover: Mover,
    /// By the position in which it leaves the wrist.
    costs: ByWrist,
    /// The same for each position of the other wrist.
    grips: Grips,
    /// By how many positions it moves the wrist on, modulo 4.
    twist: usize,
}

const fn by(mover: Mover, costs: ByWrist) -> Technique {
    Technique { mover, costs, grips: Grips::by_first_wrist(costs), twist: 0 }
}

/// The layers that hands tell apart: the faces in their order, and then `E`, `M` and `S`.
const LAYERS: usize = 9;
const M: usize = 7;

/// The right hand's quarter turn of each layer, clockwise and anticlockwise.
const RIGHT_HAND: [[Technique; 2]; LAYERS] = {
    use Mover::{Index, Ring, Thumb, Wrist};
    const X: Cost = NEVER;
    [
        /* U */ [by(Index, [14, 10, 10, X]), by(Index, [X, 15, X, X])],
        /* R */ [by(Wrist, [X, 10, 10, 18]), by(Wrist, [10, 10, 10, X])],
        /* F */ [by(Index, [12, 18, X, X]), by(Thumb, [12, 14, X, X])],
        /* D */ [by(Ring, [X, 20, X, X]), by(Ring, [15, 15, X, X])],
        /* L */ [by(Wrist, [X; 4]), by(Wrist, [X; 4])],
        /* B */ [by(Ring, [24, X, 24, X]), by(Index, [X, X, 20, X])],
        /* E */ [by(Index, [X, 22, X, X]), by(Index, [X, 18, X, X])],
        /* M */ [by(Ring, [X, 18, X, X]), by(Ring, [X, 10, X, X])],
        /* S */ [by(Index, [X, 18, X, X]), by(Index, [X, 22, X, X])],
    ]
};

const RIGHT: usize = 0;
const LEFT: usize = 1;

/// For each layer, each number of quarter turns less one, and each hand.
static TECHNIQUES: [[[Technique; 2]; 3]; LAYERS] = {
    let mut all = [[[RIGHT_HAND[0][0]; 2]; 3]; LAYERS];
    let mut at = 0;
    while at < LAYERS * 3 {
        let (layer, quarters) = (at / 3, at % 3 + 1);
        // A mirror exchanges R and L, and reverses every turn but M.
        let (r, l) = (Face::R as usize, Face::L as usize);
        let mirrored = if layer == r || layer == l { r + l - layer } else { layer };
        let reversed = if layer == M { quarters } else { 4 - quarters };
        all[layer][quarters - 1] = [right_hand(layer, quarters), right_hand(mirrored, reversed)];
        at += 1;
    }
    all
};

/// A half turn is two quarter turns in the better direction, with no wait between them.
const fn right_hand(layer: usize, quarters: usize) -> Technique {
    let [forwards, backwards] = RIGHT_HAND[layer];
    let is_wrist = matches!(forwards.mover, Mover::Wrist);
    let is_forwards =
        if quarters == 2 { least(forwards.costs) <= least(backwards.costs) } else { quarters == 1 };
    let Technique { mover, costs: [a, b, c, d], .. } =
        if is_forwards { forwards } else { backwards };
    let costs = match quarters {
        // From each position, only one of the directions is within reach.
        2 if is_wrist && b != NEVER => {
            let back = backwards.costs;
            [back[1] + back[0], back[2] + back[1], b + c, c + d]
        }
        2 => [twice(a), twice(b), twice(c), twice(d)],
        _ => [a, b, c, d],
    };
    Technique { twist: if is_wrist { quarters } else { 0 }, ..by(mover, costs) }
}

const fn twice(cost: Cost) -> Cost {
    if cost == NEVER { NEVER } else { 2 * cost }
}

const fn least([a, b, c, d]: ByWrist) -> Cost {
    let (one, other) = (if a < b { a } else { b }, if c < d { c } else { d });
    if one < other { one } else { other }
}

/// Eight costs, each a byte below 128, so that one sum or difference serves them all.
#[derive(Clone, Copy)]
struct Costs(u64);

impl Costs {
    const ONES: u64 = u64::MAX / 0xff;
    const TOP_BITS: u64 = Self::ONES << 7;

    fn all(cost: Cost) -> Self {
        Self(u64::from(cost) * Self::ONES)
    }

    /// Four of each.
    const fn of(low: Cost, high: Cost) -> Self {
        Self((low as u64 | (high as u64) << 32) * (Self::ONES >> 32))
    }

    /// 127 in each byte whose top bit is set.
    fn filled(bytes: u64) -> u64 {
        let top_bits = bytes & Self::TOP_BITS;
        top_bits - (top_bits >> 7)
    }

    /// For sums that are known to stay below 128.
    fn plus_little(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// It stops at 127, which is far more than regripping both hands costs.
    fn plus(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        Self((sum | Self::filled(sum)) & !Self::TOP_BITS)
    }

    fn min(self, other: Self) -> Self {
        let excess = (self.0 | Self::TOP_BITS) - other.0;
        Self(self.0 - (excess & Self::filled(excess)))
    }
}

/// The least cost of each position of one hand's wrist, and within it of the other's.
#[derive(Clone, Copy)]
struct Grips(Costs, Costs);

impl Grips {
    const fn by_first_wrist([a, b, c, d]: ByWrist) -> Self {
        Self(Costs::of(a, b), Costs::of(c, d))
    }

    #[inline(always)]
    fn with(self, other: Self, join: fn(Costs, Costs) -> Costs) -> Self {
        Self(join(self.0, other.0), join(self.1, other.1))
    }

    fn from_bytes(bytes: u128) -> Self {
        Self(Costs(bytes as u64), Costs((bytes >> 64) as u64))
    }

    fn bytes(self) -> u128 {
        u128::from(self.0.0) | u128::from(self.1.0) << 64
    }

    /// For each position of the second wrist, twice, the least over those of the first.
    fn least(self) -> Costs {
        let halves = self.0.min(self.1);
        halves.min(Costs(halves.0.rotate_left(32)))
    }

    /// With the other hand's wrist first: a square of four by four, transposed.
    fn exchanged(self) -> Self {
        let within = |Costs(eight)| {
            let change = (eight ^ eight >> 24) & 0xff00_ff00;
            eight ^ change ^ change << 24
        };
        let (low, high) = (within(self.0), within(self.1));
        let change = (low >> 16 ^ high) & 0xffff_0000_ffff;
        Self(Costs(low ^ change << 16), Costs(high ^ change))
    }
}

/// All the ways to have made the moves so far.
struct Hands {
    /// By the hand that made the last turn, whose wrist comes first.
    grips: [Grips; 2],
    /// What each hand would have made the last turn with.
    movers: [Mover; 2],
    /// The axis of the last turn, if it was a flick. `M` runs beside the wrists, and is none.
    flick: Option<Axis>,
    /// The hand that holds the cube still, since the other has made the last wrist turn.
    holder: Option<usize>,
}

impl Hands {
    fn taking_the_cube() -> Self {
        let first = Grips::by_first_wrist(FIRST_GRIP);
        let grips = first.with(first.exchanged(), Costs::plus);
        Self { grips: [grips; 2], movers: [Mover::Wrist; 2], flick: None, holder: None }
    }

    fn turn(&mut self, layer: usize, quarters: usize, is_wide: bool) {
        let techniques = &TECHNIQUES[layer][quarters - 1];
        let axis = Axis::ALL[layer % 3];
        let is_wrist = techniques[RIGHT].mover == Mover::Wrist;
        let flick = (axis != Axis::X).then_some(axis);
        let crosses = flick.is_some() & self.flick.is_some() & (flick != self.flick);
        let wide = if is_wrist { WIDE_WRIST_TURN } else { WIDE_FLICK };
        let shared = only_if(crosses, CROSSING) + only_if(is_wide, wide);
        self.grips = [
            self.turned::<RIGHT>(&techniques[RIGHT], shared),
            self.turned::<LEFT>(&techniques[LEFT], shared),
        ];
        self.movers = [techniques[RIGHT].mover, techniques[LEFT].mover];
        self.flick = flick;
        if is_wrist {
            self.holder = Some(if layer == Face::R as usize { LEFT } else { RIGHT });
        }
    }

    /// The grips if this hand makes the turn. `shared` is what it costs with either.
    #[inline(always)]
    fn turned<const HAND: usize>(&self, technique: &Technique, shared: Cost) -> Grips {
        let &Technique { mover, grips: costs, twist, .. } = technique;
        let (is_wrist, is_holder) = (mover == Mover::Wrist, self.holder == Some(HAND));
        let extra = shared
            + only_if(is_wrist & is_holder, HANDOVER)
            + only_if(is_wrist & (HAND == LEFT), LEFT_WRIST)
            + only_if((mover == Mover::Thumb) & is_holder, HOLDING_THUMB);
        let again = only_if(!is_wrist & (mover == self.movers[HAND]), SAME_FINGER);
        let (again, extra) = (Costs::all(again), Costs::all(extra));
        // Settling has taken at least ten off each.
        let same = self.grips[HAND].with(Grips(again, again), Costs::plus_little);
        let ready = same.with(self.grips[1 - HAND].exchanged(), Costs::min);
        let regripped = ready.least().plus(Costs::all(REGRIP));
        let twisted = Grips::from_bytes(ready.bytes().rotate_left(32 * twist as u32));
        let costs = costs.with(Grips(extra, extra), Costs::plus_little);
        twisted.with(Grips(regripped, regripped), Costs::min).with(costs, Costs::plus)
    }

    /// Takes the least cost so far out of all the ways, which keeps their numbers small.
    fn settle(&mut self) -> u64 {
        let both = self.grips[RIGHT].with(self.grips[LEFT], Costs::min);
        let [a, b, c, d, ..] = both.least().0.to_le_bytes();
        let least = a.min(b).min(c.min(d));
        let less = |Costs(eight)| Costs(eight - Costs::all(least).0);
        for grips in &mut self.grips {
            *grips = Grips(less(grips.0), less(grips.1));
        }
        least.into()
    }
}

/// Which turn comes next is anyone's guess, so nothing branches on it.
fn only_if(condition: bool, cost: Cost) -> Cost {
    Cost::from(condition) * cost
}

/// `puzzle` must be a cube.
pub fn effort(moves: &[Move], puzzle: Puzzle) -> u64 {
    let (mut hands, mut total) = (Hands::taking_the_cube(), 0);
    for &turn in moves {
        let (turned, amount) = Turned::by(turn, puzzle);
        let quarters = amount.rem_euclid(4) as usize;
        let (layer, is_wide) = match turned {
            _ if quarters == 0 => continue,
            Turned::Face(face) => (face as usize, false),
            Turned::Wide(face) => (face as usize, true),
            Turned::Slice(axis) => (Face::ALL.len() + axis as usize, false),
            Turned::Cube(axis) => {
                let cost = if axis == Axis::X { TILT } else { ROTATION };
                total += u64::from(cost + only_if(quarters == 2, HALF_ROTATION));
                hands = Hands::taking_the_cube();
                continue;
            }
        };
        hands.turn(layer, quarters, is_wide);
        total += hands.settle();
    }
    total
}
