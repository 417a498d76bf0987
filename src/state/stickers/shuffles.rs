//! On a puzzle of at most 64 stickers, each move is one shuffle of the whole state.

use super::engine::{Engine, Start};
use crate::model::{Axis, Face, Move, Ordered, Part};
use crate::simd::{self, InLanes, Lanes, Shuffle, Split};

/// No part of such a puzzle needs more than four steps to come round, so the table has a row of
/// four entries for each part. An index is one byte.
const ENTRIES: usize = 256;
/// A cube's layer turns take the rows before this one.
const AXIS_ROWS: u8 = 45;

pub struct Shuffles {
    lanes: Lanes,
    table: Box<[Split; ENTRIES]>,
    solved: InLanes,
    is_cube: bool,
}

impl Shuffles {
    pub fn new(engine: &Engine) -> Self {
        let (lanes, is_cube) = (lanes(engine), engine.puzzle.is_cube());
        let index = if is_cube { cube_index } else { grip_index };
        let table = vec![lanes.adapt(&Shuffle::identity()); ENTRIES];
        let mut table: Box<[_; ENTRIES]> = table.try_into().expect("it has that length");
        for part in parts(engine) {
            for turn in (1..part.order()).map(|amount| Move::new(part, amount)) {
                let mut shuffle = Shuffle::identity();
                engine.permute(&mut shuffle.0, &[turn]);
                table[usize::from(index(turn))] = lanes.adapt(&shuffle);
            }
        }
        let solved = lanes.arrange(engine.padded.first_chunk().expect("it is padded to a row"));
        Self { lanes, table, solved, is_cube }
    }

    #[inline(always)]
    pub fn execute(&self, stickers: &mut [u8; simd::WIDTH], start: Start, moves: &[Move]) {
        let start = (start == Start::Solved).then_some(&self.solved);
        let (table, moves) = (&*self.table, moves.iter());
        let entry = move |index: u8| &table[usize::from(index)];
        if self.is_cube {
            simd::shuffle(
                stickers,
                start,
                &self.lanes,
                moves.map(move |&turn| entry(cube_index(turn))),
            );
        } else {
            simd::shuffle(
                stickers,
                start,
                &self.lanes,
                moves.map(move |&turn| entry(grip_index(turn))),
            );
        }
    }
}

/// No move mixes two kinds of piece. So the kind of the first sticker gets one lane, filled up with
/// padding, and the other kinds share the second.
fn lanes(engine: &Engine) -> Lanes {
    let stickers = &engine.definition.geometry.stickers;
    let mut order = Shuffle::identity().0;
    order.order_by_key(|&at| match stickers.get(usize::from(at)) {
        Some(sticker) if sticker.kind == stickers[0].kind => 0,
        None => 1,
        Some(_) => 2,
    });
    Lanes::new(order)
}

/// It makes no call, which would push the state out of its registers between two shuffles.
#[inline(always)]
fn cube_index(Move { part, amount }: Move) -> u8 {
    let quarters = amount.rem_euclid(4) as u8;
    if let Part::Layers { face, first, last } = part {
        // With up to three layers, `face * 7 + first * 2 + last` differs for every part. One
        // multiplication adds up that row and the quarters, in the top byte.
        let bytes = u64::from_le_bytes([0, face as u8, first, last, quarters, 0, 0, 0]);
        return (bytes.wrapping_mul(u64::from_be_bytes([0, 28, 8, 4, 1, 0, 0, 0])) >> 56) as u8;
    }
    let (Part::Middle(axis) | Part::AllInner(axis) | Part::Rotation(axis)) = part else {
        unreachable!("a cube has no such part")
    };
    (AXIS_ROWS + 2 * axis as u8 + u8::from(matches!(part, Part::Rotation(_)))) * 4 + quarters
}

#[inline(always)]
fn grip_index(Move { part, amount }: Move) -> u8 {
    let Part::Grip(grip) = part else { unreachable!("this puzzle has only grips") };
    // With a constant order there is no division.
    let steps = if grip.order() == 3 { amount.rem_euclid(3) } else { amount.rem_euclid(4) };
    grip.index() as u8 * 4 + steps as u8
}

fn parts(engine: &Engine) -> Vec<Part> {
    let Some(size) = engine.puzzle.layers() else {
        let grips = engine.definition.grips.iter().map(|grip_turn| grip_turn.grip);
        assert!(grips.clone().all(|grip| grip.order() <= 4 && grip.index() * 4 < ENTRIES));
        return grips.map(Part::Grip).collect();
    };
    let ranges = (1..=size).flat_map(|last| (1..=last).map(move |first| (first, last)));
    let layers =
        ranges.flat_map(|(first, last)| Face::ALL.map(|face| Part::Layers { face, first, last }));
    layers.chain(Axis::ALL.map(Part::Middle)).chain(Axis::ALL.map(Part::Rotation)).collect()
}
