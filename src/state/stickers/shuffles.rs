//! On a puzzle of at most 64 stickers, each move is one shuffle of the whole state.

use super::Engine;
use crate::model::{Axis, Face, Move, Part};
use crate::simd::{self, LaneShuffle, Lanes, Shuffle};

/// Such a puzzle has at most three layers, and no part needs more than four steps to come
/// round. So a layer turn's index is its face, first layer, last layer and steps in base 4.
const LAYER_TURNS: usize = 6 * 4 * 4 * 4;
const ENTRIES: usize = 512;

pub struct Shuffles {
    lanes: Lanes,
    table: Box<[LaneShuffle; ENTRIES]>,
}

impl Shuffles {
    pub fn new(engine: &Engine) -> Self {
        let lanes = lanes(engine);
        let table = vec![lanes.adapt(&Shuffle::identity()); ENTRIES];
        let mut table: Box<[_; ENTRIES]> = table.try_into().expect("it has that length");
        for part in parts(engine) {
            for turn in (1..part.order(engine.puzzle)).map(|amount| Move::new(part, amount)) {
                let mut shuffle = Shuffle::identity();
                engine.permute(&mut shuffle.0, &[turn]);
                table[index(turn)] = lanes.adapt(&shuffle);
            }
        }
        Self { lanes, table }
    }

    pub fn execute(&self, stickers: &mut [u8; simd::WIDTH], moves: &[Move]) {
        let table = &*self.table;
        simd::shuffle(
            stickers,
            &self.lanes,
            moves.iter().map(|&turn| &table[index(turn) % ENTRIES]),
        );
    }
}

/// No move mixes two kinds of piece. So the kind of the first sticker gets one lane, filled up with
/// padding, and the other kinds share the second.
fn lanes(engine: &Engine) -> Lanes {
    let stickers = &engine.definition.geometry.stickers;
    let mut order = Shuffle::identity().0;
    order.sort_by_key(|&at| match stickers.get(usize::from(at)) {
        Some(sticker) if sticker.kind == stickers[0].kind => 0,
        None => 1,
        Some(_) => 2,
    });
    Lanes::new(order)
}

/// It makes no call, which would push the state out of its register between two shuffles.
#[inline(always)]
fn index(Move { part, amount }: Move) -> usize {
    let quarters = amount.rem_euclid(4) as usize;
    if let Part::Layers { face, first, last } = part {
        // One multiplication adds up `face * 16 + first * 4 + last` in the top byte.
        let bytes = u32::from_le_bytes([0, face as u8, first, last]);
        return (bytes.wrapping_mul(16 << 16 | 4 << 8 | 1) >> 24) as usize * 4 + quarters;
    }
    // Hidden from the compiler, which would else send the layer turns through this jump table too.
    let (row, steps) = match std::hint::black_box(part) {
        Part::Grip(grip) if grip.order() == 3 => (grip.index(), amount.rem_euclid(3) as usize),
        Part::Grip(grip) => (grip.index(), quarters),
        Part::Middle(axis) | Part::AllInner(axis) => (axis as usize, quarters),
        Part::Rotation(axis) => (Axis::ALL.len() + axis as usize, quarters),
        Part::Layers { .. } | Part::Pair { .. } | Part::Slice | Part::Wheel(_) | Part::Pin(_) => {
            unreachable!("no sticker puzzle has this part")
        }
    };
    LAYER_TURNS + row * 4 + steps
}

fn parts(engine: &Engine) -> Vec<Part> {
    let Some(size) = engine.puzzle.layers() else {
        let grips = engine.definition.grips.iter().map(|handle| handle.grip);
        assert!(
            grips.clone().all(|grip| grip.order() <= 4 && LAYER_TURNS + grip.index() * 4 < ENTRIES)
        );
        return grips.map(Part::Grip).collect();
    };
    let ranges = (1..=size).flat_map(|last| (1..=last).map(move |first| (first, last)));
    let layers =
        ranges.flat_map(|(first, last)| Face::ALL.map(|face| Part::Layers { face, first, last }));
    layers.chain(Axis::ALL.map(Part::Middle)).chain(Axis::ALL.map(Part::Rotation)).collect()
}
