//! Moves as cubing.js spells them. Of its spellings, these are the ones that `sign` reads alike.

use crate::model::{Axis, Block, Error, Face, GripKind, Move, Part, Pins, Puzzle, Sequence};
use crate::notation::{Amount, Notation, Writer};
use crate::puzzles::{Definition, Lettering, Word};

/// `moves` with a space between each two. With `lowercase`, a wide move is `r` rather than `Rw`.
pub fn write_moves(puzzle: Puzzle, moves: &[Move], lowercase: bool) -> Result<String, Error> {
    let (mut text, mut known) = (Vec::new(), Sequence::new(puzzle, Vec::new()));
    // On some puzzles it takes `x0` for `x`. A Clock's scrambles do have `UR0+`.
    for &turn in moves.iter().filter(|turn| turn.amount != 0 || !puzzle.has_stickers()) {
        text.extend((!text.is_empty()).then_some(b' '));
        if let Some(word) = other_word(puzzle, turn.part) {
            text.extend(word.bytes().chain(Amount::of(turn.amount).text().bytes()));
            continue;
        }
        known.moves.clear();
        push_known(puzzle, turn, &mut known.moves);
        // `(3f)` at the end of a line would read back as a count of moves.
        let could_be_count = matches!(
            known.moves[..],
            [Move { part: Part::Layers { face: Face::F, first: 1, last: 3.. }, .. }]
        );
        let writer = if lowercase && puzzle.is_cube() && !could_be_count {
            Writer::Strict
        } else {
            Writer::Common
        };
        writer(Notation::Sign).write(&known, &mut text)?;
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The word for a grip whose usual one cubing.js lacks: it has `r`, `2R` and `Rv` for an FTO's
/// `Rw`, `Rs` and `Ro`, and `Lv` for `oL`.
fn other_word(puzzle: Puzzle, part: Part) -> Option<&'static str> {
    let is_known = |word: &Word| match part.grip_kind() {
        Some(GripKind::Wide) => word.text.starts_with(char::is_lowercase),
        Some(GripKind::Inner) => word.text.starts_with('2'),
        Some(GripKind::Rotation) => word.text == "y" || word.text.ends_with('v'),
        Some(GripKind::Face | GripKind::Tip | GripKind::Block) | None => false,
    };
    let words = Definition::gripped(puzzle)?.alphabet.words.iter();
    let mut known = words.filter(|word| word.is_in(Lettering::Official) && is_known(word));
    known.find(|word| word.moves == [Move::new(part, 1)]).map(|word| &*word.text)
}

/// Appends moves that cubing.js has, and that together are `turn`.
fn push_known(puzzle: Puzzle, turn: Move, out: &mut Vec<Move>) {
    let Move { part, amount } = turn;
    match part {
        Part::Layers { .. } | Part::Middle(_) | Part::AllInner(_) => {
            out.push(on_cube(puzzle, turn))
        }
        // Only double steps have a spelling, and two of them back are one step on.
        Part::Grip(grip) if grip.kind == GripKind::Block => match turn.reduced() {
            Some(Move { amount: step @ (-1 | 1), .. }) => {
                out.extend([Move::new(part, -2 * step); 2])
            }
            reduced => out.extend(reduced),
        },
        Part::Wheel(pins) => {
            out.extend(
                official_wheels(pins)
                    .into_iter()
                    .map(|(pins, way)| Move::new(Part::Wheel(pins), way * amount)),
            );
        }
        Part::Rotation(Axis::X | Axis::Y) if puzzle == Puzzle::Clock => out.extend(turn.reduced()),
        Part::Slice => out.extend(turn.reduced()),
        Part::Rotation(_) | Part::Grip(_) | Part::Pair { .. } | Part::Pin(_) => out.push(turn),
    }
}

/// It has `M` only on odd cubes and `m` only from 4x4x4, and no layers that reach the far face.
fn on_cube(puzzle: Puzzle, turn: Move) -> Move {
    let size = puzzle.layers().unwrap_or(3);
    let layers =
        |Block { face, first, last }, amount| Move::new(Part::Layers { face, first, last }, amount);
    match (turn.as_rotation(puzzle), turn.part, turn.part.block(size)) {
        (Some((axis, amount)), ..) => Move::new(Part::Rotation(axis), amount),
        (_, Part::AllInner(axis), _) if size == 3 => Move::new(Part::Middle(axis), turn.amount),
        (_, Part::Middle(_), Some(block)) if size.is_multiple_of(2) => layers(block, turn.amount),
        (_, _, Some(block)) if block.last == size => {
            layers(block.seen_from_behind(size), -turn.amount)
        }
        _ => turn,
    }
}

/// The wheels of a scramble that add up to this one, each with its direction.
fn official_wheels(pins: Pins) -> Vec<(Pins, i32)> {
    use Pins::{
        All, AllButDL, AllButDR, AllButUL, AllButUR, Backslash, D, DL, DR, L, R, Slash, U, UL, UR,
    };
    let sides = [(U, 1), (R, 1), (D, 1), (L, 1), (All, -1)];
    match pins {
        AllButUR => vec![(D, 1), (L, 1), (DL, -1)],
        AllButDR => vec![(U, 1), (L, 1), (UL, -1)],
        AllButDL => vec![(U, 1), (R, 1), (UR, -1)],
        AllButUL => vec![(D, 1), (R, 1), (DR, -1)],
        Slash => [&sides[..], &[(UL, -1), (DR, -1)]].concat(),
        Backslash => [&sides[..], &[(UR, -1), (DL, -1)]].concat(),
        UR | DR | DL | UL | U | R | D | L | All => vec![(pins, 1)],
    }
}
