use super::*;
use crate::model::{Axis, Face, Part};

/// Listed apart from the shuffle table's own list, so that a part missing there fails the test.
fn parts(puzzle: Puzzle) -> Vec<Part> {
    let Some(size) = puzzle.layers() else {
        return Engine::of(puzzle).definition.grips.iter().map(|it| Part::Grip(it.grip)).collect();
    };
    let ranges = (1..=size).flat_map(|last| (1..=last).map(move |first| (first, last)));
    let layers =
        ranges.flat_map(|(first, last)| Face::ALL.map(|face| Part::Layers { face, first, last }));
    let inner = [Part::Middle, Part::AllInner].map(|part| Axis::ALL.map(part)).concat();
    layers
        .chain(Axis::ALL.map(Part::Rotation))
        .chain(inner.into_iter().filter(|_| size > 2))
        .collect()
}

#[test]
fn each_puzzle_has_its_known_holds_and_orbits() {
    /// How many pieces, and how many stickers on each.
    type Size = (usize, usize);
    let known: [(&str, usize, &[Size]); 8] = [
        ("2", 24, &[(8, 3)]),
        ("3", 24, &[(8, 3), (12, 2), (6, 1)]),
        ("4", 24, &[(8, 3), (24, 2), (24, 1)]),
        ("5", 24, &[(8, 3), (24, 2), (12, 2), (24, 1), (24, 1), (6, 1)]),
        ("pyraminx", 12, &[(4, 3), (6, 2), (4, 3)]),
        ("skewb", 24, &[(8, 3), (6, 1)]),
        ("megaminx", 60, &[(12, 1), (30, 2), (20, 3)]),
        ("fto", 24, &[(6, 4), (12, 2), (24, 1)]),
    ];
    for (name, holds, orbits) in known {
        let engine = Engine::of(name.parse().unwrap());
        let found: Vec<_> =
            engine.orbits().iter().map(|it| (it.pieces.len(), it.sides())).collect();
        assert_eq!((engine.holds().len(), &found[..]), (holds, orbits), "{name}");
        assert!(engine.definition.grips.iter().enumerate().all(|(at, it)| it.grip.index() == at));
    }
}

#[test]
fn a_corner_is_named_by_rank_and_lists_its_stickers_clockwise() {
    let mut corners = Engine::of(Puzzle::Cube(3)).pieces(crate::puzzles::PieceKind::Corner);
    assert_eq!(corners.find(|corner| corner.name == "UFR").unwrap().stickers, [8, 9, 20]);
}

#[test]
fn shuffles_and_gathers_move_each_sticker_as_the_cycles_do() {
    let others = [Puzzle::Pyraminx, Puzzle::Skewb, Puzzle::Megaminx, Puzzle::Fto];
    for puzzle in (2..=8).map(Puzzle::Cube).chain(others) {
        // From here on, the shuffles are used.
        Stickers::solved(puzzle)
            .execute(&[Move::new(parts(puzzle)[0], 1); engine::MOVES_BEFORE_SHUFFLES]);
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
