use super::*;
use crate::model::{Axis, Face, MinxBlock, MinxFace, Part, Vertex};

/// Listed apart from the shuffle table's own list, so that a part missing there fails the test.
fn parts(puzzle: Puzzle) -> Vec<Part> {
    let (vertices, rotations) = (Vertex::ALL.map(Part::Vertex), Axis::ALL.map(Part::Rotation));
    match puzzle {
        Puzzle::Cube(size) => {
            let ranges = (1..=size).flat_map(|last| (1..=last).map(move |first| (first, last)));
            let layers = ranges
                .flat_map(|(first, last)| Face::ALL.map(|face| Part::Layers { face, first, last }));
            let inner = [Part::Middle, Part::AllInner].map(|part| Axis::ALL.map(part)).concat();
            layers.chain(rotations).chain(inner.into_iter().filter(|_| size > 2)).collect()
        }
        Puzzle::Skewb => [&vertices[..], &rotations].concat(),
        Puzzle::Pyraminx => [&vertices[..], &Vertex::ALL.map(Part::Tip), &rotations[..1]].concat(),
        _ => {
            let blocks = [MinxBlock::R, MinxBlock::D].map(Part::MinxBlock);
            [&MinxFace::ALL.map(Part::MinxFace)[..], &blocks, &rotations[..1]].concat()
        }
    }
}

#[test]
fn shuffles_and_gathers_move_each_sticker_as_the_cycles_do() {
    let others = [Puzzle::Pyraminx, Puzzle::Skewb, Puzzle::Megaminx];
    for puzzle in (2..=8).map(Puzzle::Cube).chain(others) {
        let turns = |part| (-6..=6).map(move |amount| Move::new(part, amount));
        for turn in parts(puzzle).into_iter().flat_map(turns) {
            let mut stickers = Stickers::solved(puzzle);
            // A prime, so that stickers a whole number of rows apart get different marks.
            let mark = |at: u32| (at % 251) as u8;
            stickers.bytes.iter_mut().zip(0..).for_each(|(byte, at)| *byte = mark(at));
            let expected: Vec<u8> = stickers.sources(&[turn]).into_iter().map(mark).collect();
            stickers.execute(&[turn]);
            assert_eq!(stickers.letters(), expected, "{turn:?} on a {puzzle}");
        }
    }
}
