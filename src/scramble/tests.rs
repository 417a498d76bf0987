//! The shape of each event's scrambles.

use super::*;
use crate::model::{GripKind, Pins};
use crate::puzzles::megaminx::{BLOCKS, MinxFace};
use crate::puzzles::pyraminx::TIPS;
use crate::solver::testing::assert_nothing_cancels;

/// The first scrambles of a fixed seed.
pub fn scrambles(event: &str, count: u64) -> impl Iterator<Item = Scramble> + use<> {
    let event: Event = event.parse().unwrap();
    (0..count).map(move |index| generate(event, &Seed::from_number(7), index))
}

/// The moves of some scrambles, once they are seen to be tidy.
fn checked(event: &str, count: u64) -> impl Iterator<Item = Vec<Move>> + use<> {
    scrambles(event, count).map(|Scramble { sequence: Sequence { puzzle, moves }, .. }| {
        assert_nothing_cancels(puzzle, &moves);
        moves
    })
}

/// How many layers an outer block turn takes.
fn depth(turn: &Move) -> Option<u8> {
    let Part::Layers { first: 1, last, .. } = turn.part else { return None };
    Some(last)
}

#[test]
fn a_scramble_depends_on_its_seed_and_index_alone() {
    for event in ["222", "333", "444", "555", "pyram", "skewb", "sq1", "minx", "clock", "fto"] {
        let scramble = |seed, index| {
            generate(event.parse().unwrap(), &Seed::from_number(seed), index).sequence
        };
        let first = scramble(1, 0);
        assert_ne!(scramble(2, 0), first);
        assert_ne!(scramble(1, 1), first);
        assert_eq!(scramble(1, 0), first);
    }
}

#[test]
fn a_seed_means_the_same_on_every_machine() {
    let states =
        ["222", "333", "sq1"].map(|event| scrambles(event, 1).next().unwrap().state.to_string());
    let cube_3 = "FBURUDLULFFRURBFDDBRDRFFRBUFLLFDRDLBRFUDLBLLUBUDDBLRUB";
    assert_eq!(states, ["UURRFBLBDULFFUDRBFLDLRDB", cube_3, "ABHG3C81F6752D4E/"]);
}

#[test]
fn a_2x2x2_gets_eleven_moves_of_r_u_f() {
    let parts = [Face::R, Face::U, Face::F].map(|face| Part::outer(face, 1));
    for moves in checked("222", 50) {
        assert_eq!(moves.len(), 11);
        assert!(moves.iter().all(|turn| parts.contains(&turn.part)));
    }
}

#[test]
fn a_pyraminx_gets_eleven_moves_and_then_tips_in_order() {
    for moves in checked("pyram", 100) {
        assert!(moves[..11].iter().all(|turn| turn.part.grip_kind() == Some(GripKind::Face)));
        let mut tips = TIPS.map(Part::Grip).into_iter();
        assert!(moves[11..].iter().all(|turn| tips.any(|tip| tip == turn.part)));
    }
}

#[test]
fn a_skewb_gets_eleven_moves() {
    assert!(checked("skewb", 50).all(|moves| moves.len() == 11));
}

#[test]
fn a_3x3x3_gets_at_most_21_face_turns() {
    for moves in checked("333", 100).chain(checked("333oh", 5)) {
        assert!(moves.len() <= 21 && moves.iter().all(|turn| depth(turn) == Some(1)));
    }
}

#[test]
fn fewest_moves_is_padded_at_both_ends() {
    let padding = [Move::face(Face::R, -1), Move::face(Face::U, -1), Move::face(Face::F, 1)];
    for moves in checked("333fm", 50) {
        assert!(moves.starts_with(&padding) && moves.ends_with(&padding));
        assert!(moves.len() <= 27);
    }
}

#[test]
fn blindfolded_odd_cubes_end_in_up_to_two_wide_moves_on_a_new_axis() {
    for (event, wide, lengths) in
        [("333bf", 2, 2..=21), ("333mbf", 2, 2..=21), ("555bf", 3, 60..=60)]
    {
        for moves in checked(event, 60) {
            let (turns, hold) =
                moves.split_at(moves.partition_point(|turn| depth(turn) < Some(wide)));
            assert!(lengths.contains(&turns.len()));
            assert!(hold.len() <= 2 && hold.iter().all(|turn| depth(turn) == Some(wide)));
            assert!(!share_axis(turns.last(), hold.first()));
        }
    }
}

#[test]
fn a_4x4x4_gets_at_most_55_moves_and_rotations_only_when_blindfolded() {
    for (event, most_rotations) in [("444", 0), ("444bf", 2)] {
        let rotations = checked(event, 5).map(|moves| {
            let (turns, hold) = moves.split_at(moves.partition_point(|turn| depth(turn).is_some()));
            assert!(
                turns.len() <= 55 && turns.iter().all(|turn| matches!(depth(turn), Some(1 | 2)))
            );
            assert!(hold.iter().all(|turn| matches!(turn.part, Part::Rotation(_))));
            hold.len()
        });
        assert_eq!(rotations.max(), Some(most_rotations));
    }
}

#[test]
fn big_cubes_get_outer_blocks_of_up_to_half_the_cube() {
    for (size, length) in [(5, 60), (6, 80), (7, 100), (8, 120), (128, 2520)] {
        for moves in checked(&size.to_string(), 5) {
            assert_eq!(moves.len(), length);
            assert!(moves.iter().all(|turn| depth(turn).is_some_and(|depth| depth <= size / 2)));
        }
    }
}

#[test]
fn a_square1_gets_at_most_14_slices_and_can_be_sliced_again() {
    for mut moves in checked("sq1", 40) {
        assert!(moves.len() >= 11);
        assert!(moves.iter().filter(|&&turn| turn == Move::SLICE).count() <= 14);
        moves.push(Move::SLICE);
        assert_eq!(State::solved(Puzzle::Square1).execute(&moves), Ok(()));
    }
}

#[test]
fn an_fto_gets_at_most_33_face_turns() {
    for moves in checked("fto", 10) {
        assert!((20..=33).contains(&moves.len()));
        assert!(moves.iter().all(|turn| turn.part.grip_kind() == Some(GripKind::Face)));
    }
}

#[test]
fn a_megaminx_gets_seven_rows() {
    for moves in checked("minx", 20) {
        assert_eq!(moves.len(), 7 * 11);
        for row in moves.chunks(11) {
            let blocks = BLOCKS.map(|block| (Part::Grip(block), 2));
            assert!(
                row[..10].iter().map(|turn| (turn.part, turn.amount.abs())).eq(blocks.repeat(5))
            );
            assert_eq!(row[10], MinxFace::U.turned(row[9].amount / 2));
        }
    }
}

#[test]
fn a_clock_gets_every_move_even_by_no_hours() {
    let wheels = Pins::ALL.map(Part::Wheel);
    let parts = [&wheels[..], &[Move::TURN_OVER.part], &wheels[4..]].concat();
    let mut amounts = std::collections::BTreeSet::new();
    for Scramble { sequence, .. } in scrambles("clock", 20) {
        assert_eq!(sequence.moves.iter().map(|turn| turn.part).collect::<Vec<_>>(), parts);
        amounts.extend(sequence.moves.iter().map(|turn| turn.amount));
    }
    assert!(amounts.into_iter().eq(-5..=6));
}
