//! Piece cycles, against a cube that is nothing but points and quarter turns.

use std::collections::HashSet;

use proptest::prelude::{Strategy, prop};

use crate::generate::{puzzle, read, sample};

type Point = [i32; 3];

/// Where a sticker's piece is, and the way that the sticker looks.
type Sticker = (Point, Point);

const FACES: [(char, Point); 6] = [
    ('R', [1, 0, 0]),
    ('L', [-1, 0, 0]),
    ('U', [0, 1, 0]),
    ('D', [0, -1, 0]),
    ('F', [0, 0, 1]),
    ('B', [0, 0, -1]),
];

fn dot(one: Point, other: Point) -> i32 {
    (0..3).map(|axis| one[axis] * other[axis]).sum()
}

fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn turned(point: Point, axis: Point) -> Point {
    let across = cross(point, axis);
    [0, 1, 2].map(|at| across[at] + axis[at] * dot(point, axis))
}

/// Layers are two units apart.
fn sticker_named(name: &str, size: i32) -> Sticker {
    let normal =
        |letter: char| FACES.iter().find(|face| face.0 == letter.to_ascii_uppercase()).unwrap().1;
    let place = name.chars().fold([0; 3], |place, letter| {
        let distance = if letter.is_uppercase() { size - 1 } else { size - 3 };
        [0, 1, 2].map(|at| place[at] + normal(letter)[at] * distance)
    });
    (place, normal(name.chars().next().unwrap()))
}

/// Each move is a face and a layer, from 1.
fn moved(sticker: Sticker, moves: &[(usize, i32)], size: i32) -> Sticker {
    moves.iter().fold(sticker, |(place, normal), &(face, layer)| {
        let axis = FACES[face].1;
        let is_in_layer = dot(place, axis) == size + 1 - 2 * layer;
        if is_in_layer { (turned(place, axis), turned(normal, axis)) } else { (place, normal) }
    })
}

fn stickers(size: i32) -> Vec<Sticker> {
    let line = || (0..size).map(move |at| 2 * at + 1 - size);
    let places = line().flat_map(|x| line().flat_map(move |y| line().map(move |z| [x, y, z])));
    let all = places.flat_map(|place| FACES.map(|(_, normal)| (place, normal)));
    all.filter(|&(place, normal)| dot(place, normal) == size - 1).collect()
}

#[test]
fn cycles_say_where_every_piece_goes() {
    for size in 2..=5 {
        // No move takes a middle layer, so the centres stay in place.
        for moves in sample(prop::collection::vec((0..6_usize, 1..=size / 2), 0..14).boxed(), 80) {
            let text: String =
                moves.iter().map(|&(face, layer)| format!("{layer}{} ", FACES[face].0)).collect();
            let analysis =
                read(&format!("() {text}"), puzzle(&size.to_string())).analyze().unwrap();
            let mut listed = HashSet::new();
            for cycle in analysis.cycles().unwrap() {
                let path: Vec<Sticker> =
                    cycle.stickers().iter().map(|name| sticker_named(name, size)).collect();
                assert!(path.iter().all(|sticker| listed.insert(sticker.0)), "{text}");
                assert!(
                    path.windows(2).all(|pair| moved(pair[0], &moves, size) == pair[1]),
                    "{text}"
                );
                let ((place, first), (end, back)) =
                    (path[0], moved(path[path.len() - 1], &moves, size));
                let twist = match dot(cross(first, back), place).signum() {
                    _ if first == back => 0,
                    1 => 2,
                    _ => 1,
                };
                assert_eq!((end, cycle.twist()), (place, twist), "{text}");
            }
            let disturbed = stickers(size)
                .into_iter()
                .filter(|&sticker| moved(sticker, &moves, size) != sticker);
            assert_eq!(listed, disturbed.map(|(place, _)| place).collect(), "{text}");
        }
    }
}
