use std::collections::HashSet;

use super::projection::{Projection, Viewpoint};
use super::shape::Shape;
use super::{Picture, PictureOptions, View};
use crate::model::{Face, Move, Part, Pins, Puzzle};
use crate::puzzles::fto::FtoFace;
use crate::puzzles::look::{Ink, Point, Tiling};
use crate::puzzles::megaminx::MinxFace;
use crate::puzzles::{Vector, pyraminx};
use crate::state::testing::{official_scrambles, state_after};
use crate::state::{Engine, Model, State};

const STICKER_PUZZLES: [Puzzle; 7] = {
    use Puzzle::{Cube, Fto, Megaminx, Pyraminx, Skewb};
    [Cube(2), Cube(3), Cube(6), Pyraminx, Skewb, Megaminx, Fto]
};

const WIDTH: u32 = 200;

/// Every view of a scrambled state of each puzzle, up to the 5x5x5.
fn pictures() -> impl Iterator<Item = (State, Picture)> {
    let fto = state_after(Puzzle::Fto, &FtoFace::ALL.map(|face| face.turned(1)));
    let states = official_scrambles().step_by(40).map(|(_, state)| state).chain([fto]);
    let mut seen = HashSet::new();
    let states =
        states.filter(move |state| state.puzzle().size() < Some(6) && seen.insert(state.puzzle()));
    states.flat_map(|state| {
        [View::Net, View::Top, View::Solid].into_iter().filter_map(move |view| {
            let picture = Picture::new(&state, &PictureOptions::new().view(view).width(WIDTH));
            Some((state.clone(), picture.ok()?))
        })
    })
}

fn shapes(state: &State) -> Vec<Shape> {
    Picture::new(state, &PictureOptions::new()).unwrap().shapes()
}

/// How far `point` is outside a convex shape. It is negative within.
fn outside(shape: &Shape, point: Point) -> f64 {
    let sides = || shape.corners.iter().zip(shape.corners.iter().cycle().skip(1));
    let distance = |(&from, &to): (&Point, &Point)| {
        let along = (point - from).dot(to - from) / (to - from).dot(to - from).max(1e-12);
        (point - from.towards(to, along.clamp(0.0, 1.0))).length()
    };
    let lefts =
        sides().filter(|&(&from, &to)| (to - from).turned().dot(point - from) < 0.0).count();
    let is_within = shape.corners.len() > 2 && (lefts == 0 || lefts == shape.corners.len());
    sides().map(distance).fold(f64::MAX, f64::min) * if is_within { -1.0 } else { 1.0 }
        - shape.margin
}

fn ink_at(shapes: &[Shape], point: Point) -> Option<Ink> {
    shapes.iter().rev().find(|shape| outside(shape, point) < 0.0).map(|shape| shape.ink)
}

fn middle(shape: &Shape) -> Point {
    Point::mean(&shape.corners)
}

#[test]
fn each_sticker_shows_the_colour_of_its_letter() {
    for (state, picture) in pictures() {
        let (Model::Stickers(stickers), super::Drawing::Tiled(tiled)) =
            (state.model(), &picture.content)
        else {
            continue;
        };
        let (engine, shapes) = (stickers.engine(), picture.shapes());
        for tile in &tiled.projection.tiles {
            let paint =
                engine.definition.look.paints()[engine.face_of(stickers.letters()[tile.position])];
            assert_eq!(
                ink_at(&shapes, middle(&tile.shape)),
                Some(paint.ink),
                "{picture:?} of {state:?}"
            );
        }
    }
}

#[cfg(feature = "png")]
#[test]
fn the_pixels_agree_with_the_shapes() {
    let arrows = PictureOptions::new().arrows(true).width(WIDTH);
    let turned = Picture::new(&state_after(Puzzle::Cube(3), &[Move::face(Face::U, 1)]), &arrows);
    for picture in pictures().map(|(_, picture)| picture).chain(turned) {
        let pixmap = tiny_skia::Pixmap::decode_png(&picture.encode_png()).unwrap();
        assert_eq!((pixmap.width(), pixmap.height()), (WIDTH, picture.height()));
        let (shapes, bounds) = (picture.shapes(), picture.bounds());
        let (pixel, mut compared) = (bounds.size.x / f64::from(WIDTH), 0);
        for (x, y) in (0..WIDTH * pixmap.height()).step_by(61).map(|at| (at % WIDTH, at / WIDTH)) {
            let point =
                bounds.top_left + Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) * pixel;
            // An edge blends two colours.
            if shapes.iter().all(|shape| outside(shape, point).abs() > 1.5 * pixel) {
                let (found, ink) = (pixmap.pixel(x, y).unwrap(), ink_at(&shapes, point));
                let channels = [found.red(), found.green(), found.blue()];
                let expected = ink.map_or([0; 3], Ink::channels);
                // Where a margin overlaps its polygon, blending may round down.
                let is_near = (0..3).all(|at| channels[at].abs_diff(expected[at]) <= 1);
                assert!(is_near, "{picture:?}: {channels:?} for {expected:?}");
                assert_eq!(found.alpha(), if ink.is_some() { u8::MAX } else { 0 });
                compared += 1;
            }
        }
        assert!(compared > 100, "{picture:?}");
    }
}

#[cfg(feature = "png")]
#[test]
fn a_png_holds_its_pixels_only_once() {
    let options = PictureOptions::new().width(600);
    let picture = Picture::new(&State::solved(Puzzle::Cube(2)), &options).unwrap();
    let pixels = 4 * u64::from(picture.width() * picture.height());
    let taken = allocation_counter::measure(|| drop(picture.encode_png())).bytes_max;
    assert!((pixels..2 * pixels).contains(&taken), "{taken} bytes for {pixels}");
}

#[test]
fn nothing_is_drawn_beyond_the_bounds() {
    for (_, picture) in pictures() {
        let bounds = picture.bounds();
        for shape in picture.shapes() {
            for corner in shape.corners.iter().map(|&corner| corner - bounds.top_left) {
                let space =
                    [corner.x, corner.y, bounds.size.x - corner.x, bounds.size.y - corner.y];
                assert!(space.iter().all(|&space| space >= shape.margin), "{picture:?}");
            }
        }
    }
}

/// The executor's geometry and the look are written apart.
#[test]
fn on_the_solid_each_sticker_lies_on_its_piece() {
    for puzzle in STICKER_PUZZLES {
        let definition = Engine::of(puzzle).definition;
        let (tiling, stickers) = (definition.look.tiling(), &definition.geometry.stickers);
        let unit = |vector: Vector| vector * vector.dot(vector).sqrt().recip();
        let mut position = 0;
        for (face, corners) in definition.look.solid().into_iter().enumerate() {
            for polygon in &tiling.stickers {
                let middle = unit(Tiling::placed(&[Point::mean(polygon)], corners)[0]);
                let nearness = |&at: &usize| middle.dot(unit(stickers[at].piece));
                let on_face = (0..stickers.len()).filter(|&at| stickers[at].face == face);
                let mut nearest: Vec<usize> = on_face.collect();
                nearest.retain(|&at| stickers[at].kind == stickers[position].kind);
                nearest.sort_by(|one, other| nearness(other).total_cmp(&nearness(one)));
                assert!(
                    nearest[0] == position && nearness(&position) > 0.8,
                    "{puzzle}: {position}"
                );
                position += 1;
            }
        }
        assert_eq!(position, stickers.len(), "{puzzle}");
    }
}

#[test]
fn stickers_that_meet_across_a_fold_are_on_one_piece() {
    // The joins between faces in each net, times the stickers along a join.
    let meetings = [5 * 2, 5 * 3, 5 * 6, 3 * 3, 6 * 2, 11 * 3, 8 * 3];
    for (puzzle, meetings) in STICKER_PUZZLES.into_iter().zip(meetings) {
        let definition = Engine::of(puzzle).definition;
        let (tiling, stickers) = (definition.look.tiling(), &definition.geometry.stickers);
        let polygons: Vec<Vec<Point>> = (definition.look.net().into_iter())
            .flat_map(|face| {
                tiling.stickers.iter().map(move |polygon| Tiling::placed(polygon, face))
            })
            .collect();
        let mut found = 0;
        for (one, other) in
            (0..polygons.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let is_shared = |corner: &&Point| {
                polygons[other].iter().any(|&near| (near - **corner).length() < 1e-6)
            };
            if stickers[one].face != stickers[other].face
                && polygons[one].iter().filter(is_shared).count() == 2
            {
                assert_eq!(
                    stickers[one].piece.rounded(),
                    stickers[other].piece.rounded(),
                    "{puzzle}"
                );
                found += 1;
            }
        }
        assert_eq!(found, meetings, "{puzzle}");
    }
}

#[test]
fn a_u_turn_turns_the_top_view_clockwise() {
    for (puzzle, turn, order, moving) in [
        (Puzzle::Cube(2), Move::face(Face::U, 1), 4, 12),
        (Puzzle::Cube(5), Move::face(Face::U, 1), 4, 44),
        (Puzzle::Megaminx, MinxFace::U.turned(1), 5, 25),
        (Puzzle::Pyraminx, Move::grip(pyraminx::LAYERS[0], 1), 3, 12),
    ] {
        let engine = Engine::of(puzzle);
        let tiles = &Projection::of(engine, Viewpoint::Top).tiles;
        let at =
            |position| middle(&tiles.iter().find(|tile| tile.position == position).unwrap().shape);
        let sources = engine.sources(&[turn]);
        let moved = (0..sources.len()).filter(|&to| sources[to] as usize != to);
        assert_eq!(moved.clone().count(), moving);
        for (from, to) in moved.map(|to| (at(sources[to] as usize), at(to))) {
            let step = Point::polar(1.0, 1.0 / f64::from(order));
            assert!((from * -step.y + from.turned() * step.x - to).length() < 1e-6, "{puzzle}");
        }
    }
}

#[test]
fn the_solid_view_of_a_cube_has_u_above_and_f_left_of_r() {
    let viewpoint = Viewpoint::Corner { left: false, behind: false };
    let tiles = &Projection::of(Engine::of(Puzzle::Cube(3)), viewpoint).tiles;
    assert!(tiles.iter().map(|tile| tile.position).eq(0..27));
    let [up, right, front] = [4, 13, 22].map(|centre| middle(&tiles[centre].shape));
    assert!(up.y < front.y.min(right.y) && front.x < up.x && up.x < right.x);
}

/// The colours round a Square-1 layer, slot by slot: on its face, and on its side.
fn square1_layer(shapes: &[Shape], is_top: bool) -> Vec<[Ink; 2]> {
    let slice = &shapes[usize::from(!is_top)];
    let (centre, start) = (middle(slice), if is_top { 0.5 + 1.0 / 24.0 } else { -1.0 / 24.0 });
    let slot = |slot: u8| {
        let at = |radius| centre + Point::polar(radius, start + (f64::from(slot) + 0.5) / 12.0);
        let inks = (10..33).filter_map(|tenths| ink_at(shapes, at(f64::from(tenths) / 10.0)));
        let inks: Vec<Ink> = inks.filter(|&ink| ink != Ink::BLACK).collect();
        [inks[0], inks[inks.len() - 1]]
    };
    (0..12).map(slot).collect()
}

#[test]
fn square1_pieces_keep_their_colours() {
    let [red, blue, orange, green] = [Ink::RED, Ink::BLUE, Ink::ORANGE, Ink::GREEN];
    let corners = [[red, blue], [blue, orange], [orange, green], [green, red]];
    let corners = [corners, [[red, green], [green, orange], [orange, blue], [blue, red]]].concat();
    let edges = [blue, orange, green, red, red, green, orange, blue];
    let slots = |name: u8| {
        let (index, sides) = match usize::from(name & 0xf) - 1 {
            index if name.is_ascii_digit() => (index, vec![edges[index]]),
            index => (index, corners[index].to_vec()),
        };
        sides.into_iter().map(move |side| [if index < 4 { Ink::YELLOW } else { Ink::WHITE }, side])
    };
    for (_, state) in official_scrambles().filter(|(_, state)| state.puzzle() == Puzzle::Square1) {
        let (shapes, names) = (shapes(&state), state.to_string());
        let drawn = [square1_layer(&shapes, true), square1_layer(&shapes, false)].concat();
        assert_eq!(drawn, names[..16].bytes().flat_map(slots).collect::<Vec<_>>(), "{names}");
    }
    // Corner A then lies across the slice, with its blue half in slot 0.
    let top = square1_layer(&shapes(&state_after(Puzzle::Square1, &[Move::pair(-1, 0)])), true);
    assert_eq!([top[11][1], top[0][1]], [red, blue]);
}

#[test]
fn a_slice_flips_the_right_of_the_middle_layer() {
    for (moves, right) in [(&[][..], Ink::RED), (&[Move::SLICE], Ink::ORANGE)] {
        let shapes = shapes(&state_after(Puzzle::Square1, moves));
        assert_eq!(
            [-1.5, 0.5].map(|x| ink_at(&shapes, Point::new(x, 3.7))),
            [Ink::RED, right].map(Some)
        );
    }
}

fn clock_hands(state: &State) -> Vec<Shape> {
    shapes(state).into_iter().filter(|shape| shape.ink == Ink::YELLOW).collect()
}

#[test]
fn clock_hands_point_at_their_hours() {
    for (_, state) in official_scrambles().filter(|(_, state)| state.puzzle() == Puzzle::Clock) {
        let hour = |hand: &Shape| {
            let towards_tip = hand.corners[0] - middle(hand);
            let hour = (towards_tip.x.atan2(-towards_tip.y).to_degrees() / 30.0).round();
            char::from_digit(hour.rem_euclid(12.0) as u32, 12).unwrap()
        };
        assert_eq!(clock_hands(&state).iter().map(hour).collect::<String>(), state.to_string());
    }
}

#[test]
fn a_clock_wheel_turns_the_hands_round_its_pin() {
    let before = clock_hands(&State::solved(Puzzle::Clock));
    let after = clock_hands(&state_after(Puzzle::Clock, &[Move::new(Part::Wheel(Pins::UR), 1)]));
    let turned: Vec<usize> = (0..18).filter(|&dial| before[dial] != after[dial]).collect();
    let from_middle = |dial: usize| {
        let offset = before[dial].corners[0] - before[dial / 9 * 9 + 4].corners[0];
        [offset.x, offset.y].map(|length| (length.round() as i32).signum())
    };
    let front: HashSet<_> = turned[..4].iter().map(|&dial| from_middle(dial)).collect();
    assert_eq!(front, HashSet::from([[0, 0], [1, 0], [0, -1], [1, -1]]));
    assert!(turned[4..].iter().map(|&dial| from_middle(dial)).eq([[-1, -1]]));
}

#[test]
fn turning_a_clock_over_swaps_the_colours_of_its_sides() {
    let bodies = |moves: &[Move]| {
        let shapes = shapes(&state_after(Puzzle::Clock, moves)).into_iter();
        let bodies = shapes.filter(|shape| shape.margin > 3.0 && shape.ink != Ink::BLACK);
        bodies.map(|shape| shape.ink).collect::<Vec<_>>()
    };
    assert_eq!(bodies(&[]), [Ink::DARK_BLUE, Ink::LIGHT_BLUE]);
    assert_eq!(bodies(&[Move::TURN_OVER]), [Ink::LIGHT_BLUE, Ink::DARK_BLUE]);
}
