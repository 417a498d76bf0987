use std::collections::HashSet;

use super::*;
use crate::model::{Face, Move, Part, Pins};
use crate::puzzles::megaminx::MinxFace;
use crate::puzzles::pyraminx::{LAYERS, TIPS};
use crate::render::colour::Colour::*;
use crate::state::PieceKind;
use crate::state::testing::{official_scrambles, state_after};

/// Wider than the gap between faces, and narrower than any sticker.
const GAP: f64 = 0.35;

fn distance(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

fn polygons(state: &State) -> Vec<(Polygon, Colour)> {
    let polygon = |Shape { figure, colour }| match figure {
        Figure::Polygon(corners) => Some((corners, colour)),
        Figure::Disc { .. } => None,
    };
    Picture::of(state).shapes.into_iter().filter_map(polygon).collect()
}

fn shared_corners(one: &Polygon, other: &Polygon, within: f64) -> usize {
    one.iter().filter(|&&corner| other.iter().any(|&near| distance(corner, near) < within)).count()
}

/// The positions whose colours `turn` changes on the solved puzzle.
fn changed(puzzle: Puzzle, turn: Move) -> Vec<usize> {
    let (before, after) =
        (polygons(&State::solved(puzzle)), polygons(&state_after(puzzle, &[turn])));
    (0..before.len()).filter(|&index| before[index] != after[index]).collect()
}

fn standard_colour(puzzle: Puzzle, letter: char) -> Colour {
    let (letters, colours): (_, &[Colour]) = match puzzle {
        Puzzle::Pyraminx => ("FRLD", &[Green, Blue, Red, Yellow]),
        Puzzle::Megaminx => (
            "abcdefghijkl",
            &[
                White, DarkGreen, Red, DarkBlue, Yellow, Purple, Cream, Pink, LightGreen, Orange,
                LightBlue, Grey,
            ],
        ),
        _ => ("UDFBRL", &[White, Yellow, Green, Blue, Red, Orange]),
    };
    colours[letters.find(letter).unwrap()]
}

#[test]
fn each_sticker_has_the_colour_of_its_letter() {
    for (_, state) in
        official_scrambles().filter(|(_, state)| matches!(state.model(), Model::Stickers(_)))
    {
        let drawn = polygons(&state).into_iter().map(|(_, colour)| colour);
        let letters = state.to_string();
        let expected = letters.chars().map(|letter| standard_colour(state.puzzle(), letter));
        assert!(drawn.eq(expected), "{state:?}");
    }
}

#[test]
fn stickers_that_meet_across_a_fold_are_on_one_piece() {
    // The joins between faces in each net, times the stickers along a join.
    for (puzzle, meetings) in [
        (Puzzle::Cube(2), 5 * 2),
        (Puzzle::Cube(5), 5 * 5),
        (Puzzle::Pyraminx, 3 * 3),
        (Puzzle::Skewb, 6 * 2),
        (Puzzle::Megaminx, 11 * 3),
    ] {
        let stickers = Stickers::solved(puzzle);
        let kinds = [PieceKind::Corner, PieceKind::Edge, PieceKind::Wing, PieceKind::Tip];
        let pieces: Vec<_> = kinds.iter().flat_map(|&kind| stickers.piece_stickers(kind)).collect();
        let shapes = polygons(&State::solved(puzzle));
        let mut found = 0;
        for (one, (corners, colour)) in shapes.iter().enumerate() {
            for (other, (other_corners, other_colour)) in shapes[..one].iter().enumerate() {
                if colour != other_colour && shared_corners(corners, other_corners, GAP) == 2 {
                    let holds_both =
                        |piece: &&[usize]| piece.contains(&one) && piece.contains(&other);
                    assert!(pieces.iter().any(holds_both), "{puzzle}: {one} and {other}");
                    found += 1;
                }
            }
        }
        assert_eq!(found, meetings, "{puzzle}");
    }
}

#[test]
fn a_face_turn_changes_the_ring_round_that_face() {
    for (puzzle, turn, colour) in [
        (Puzzle::Cube(4), Move::face(Face::F, 1), Green),
        (Puzzle::Megaminx, MinxFace::U.turned(1), White),
        (Puzzle::Megaminx, MinxFace::D.turned(1), Grey),
    ] {
        let shapes = polygons(&State::solved(puzzle));
        let on_face = shapes.iter().filter(|shape| shape.1 == colour);
        let face: Polygon = on_face.flat_map(|shape| shape.0.clone()).collect();
        let ring = (0..shapes.len())
            .filter(|&at| shapes[at].1 != colour && shared_corners(&shapes[at].0, &face, GAP) > 0);
        assert_eq!(changed(puzzle, turn), ring.collect::<Vec<_>>(), "{puzzle}");
    }
}

#[test]
fn a_vertex_turn_changes_the_stickers_nearest_that_vertex() {
    let shapes = polygons(&State::solved(Puzzle::Pyraminx));
    let apex = shapes[0].0[0];
    let mut nearest: Vec<usize> = (0..shapes.len()).collect();
    nearest.sort_by_key(|&at| (distance(Point::mean(&shapes[at].0), apex) * 100.0) as u32);
    for (part, count) in [(Part::Grip(TIPS[0]), 3), (Part::Grip(LAYERS[0]), 12)] {
        nearest[..count].sort_unstable();
        assert_eq!(changed(Puzzle::Pyraminx, Move::new(part, 1)), nearest[..count]);
    }
}

/// The wedges of a Square-1's layer, each as its colour and the sides that touch it.
fn wedges(state: &State, is_top: bool) -> Vec<(Colour, Vec<Colour>)> {
    let mut shapes = polygons(state);
    shapes.retain(|(corners, _)| corners.iter().all(|corner| (corner.y < 0.0) == is_top));
    let sides_of = |wedge: &Polygon| {
        let is_side = |colour: &Colour| [Red, Green, Orange, Blue].contains(colour);
        let touching = shapes.iter().filter(|shape| shared_corners(wedge, &shape.0, 1e-6) == 2);
        touching.map(|shape| shape.1).filter(is_side).collect()
    };
    let faces = shapes.iter().filter(|shape| [White, Yellow].contains(&shape.1));
    faces.map(|(wedge, colour)| (*colour, sides_of(wedge))).collect()
}

#[test]
fn square1_pieces_keep_their_colours() {
    let pieces = |name: char| match name {
        'A' => (Yellow, vec![Red, Blue]),
        'B' => (Yellow, vec![Blue, Orange]),
        'C' => (Yellow, vec![Orange, Green]),
        'D' => (Yellow, vec![Green, Red]),
        'E' => (White, vec![Red, Green]),
        'F' => (White, vec![Green, Orange]),
        'G' => (White, vec![Orange, Blue]),
        'H' => (White, vec![Blue, Red]),
        _ => {
            let edge = name as usize - '1' as usize;
            let side = [Blue, Orange, Green, Red, Red, Green, Orange, Blue][edge];
            (if edge < 4 { Yellow } else { White }, vec![side])
        }
    };
    for (_, state) in official_scrambles().filter(|(_, state)| state.puzzle() == Puzzle::Square1) {
        let expected: Vec<_> = state.to_string()[..16].chars().map(pieces).collect();
        assert_eq!([wedges(&state, true), wedges(&state, false)].concat(), expected);
    }
}

#[test]
fn a_square1_corner_across_slot_0_is_one_wedge() {
    let top = wedges(&state_after(Puzzle::Square1, &[Move::pair(-1, 0)]), true);
    assert_eq!(top.len(), 8);
    // Corner A comes last, but its blue half is in slot 0.
    assert_eq!(top[7], (Yellow, vec![Blue, Red]));
}

#[test]
fn a_slice_changes_the_right_half_of_a_square1() {
    let solved = polygons(&State::solved(Puzzle::Square1));
    let sliced = polygons(&state_after(Puzzle::Square1, &[Move::SLICE]));
    for shape in &solved {
        // The slice is slanted, but it leaves the centre of each shape on its own side.
        let x = Point::mean(&shape.0).x;
        assert!(x > -0.01 || sliced.contains(shape), "{shape:?} moved");
        assert!(x < 0.01 || shape.1 != Yellow || !sliced.contains(shape), "{shape:?} stayed");
    }
    let crosses_middle = |shape: &&(Polygon, Colour)| Point::mean(&shape.0).y.abs() < 0.01;
    assert!(sliced.iter().filter(crosses_middle).map(|shape| shape.1).eq([Red, Orange]));
}

#[test]
fn clock_hands_point_at_their_hours() {
    for (_, state) in official_scrambles().filter(|(_, state)| state.puzzle() == Puzzle::Clock) {
        let hour = |(hand, _): (Polygon, Colour)| {
            let towards_tip = hand[0] - Point::mean(&hand);
            let hour = (towards_tip.x.atan2(-towards_tip.y).to_degrees() / 30.0).round();
            char::from_digit(hour.rem_euclid(12.0) as u32, 12).unwrap()
        };
        assert_eq!(polygons(&state).into_iter().map(hour).collect::<String>(), state.to_string());
    }
}

#[test]
fn a_clock_wheel_turns_the_hands_round_its_pin() {
    let shapes = polygons(&State::solved(Puzzle::Clock));
    let turned = changed(Puzzle::Clock, Move::new(Part::Wheel(Pins::UR), 1));
    let from_middle = |dial: usize| {
        let offset = shapes[dial].0[0] - shapes[dial / 9 * 9 + 4].0[0];
        [offset.x, offset.y].map(|length| (length.round() as i32).signum())
    };
    let front: HashSet<_> = turned[..4].iter().map(|&dial| from_middle(dial)).collect();
    assert_eq!(front, HashSet::from([[0, 0], [1, 0], [0, -1], [1, -1]]));
    assert!(turned[4..].iter().map(|&dial| from_middle(dial)).eq([[-1, -1]]));
}

#[test]
fn turning_a_clock_over_swaps_the_colours_of_its_sides() {
    let bodies = |moves: &[Move]| {
        let shapes = Picture::of(&state_after(Puzzle::Clock, moves)).shapes;
        let is_body = |shape: &Shape| matches!(shape.figure, Figure::Disc { radius: 3.0.., .. });
        let colours = shapes.into_iter().filter(is_body).map(|shape| shape.colour);
        colours.filter(|&colour| colour != Black).collect::<Vec<_>>()
    };
    assert_eq!(bodies(&[]), [DarkBlue, LightBlue]);
    assert_eq!(bodies(&[Move::TURN_OVER]), [LightBlue, DarkBlue]);
}
