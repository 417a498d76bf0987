//! A mirrored sequence gives the mirror image of the state, as worked out here from the shapes.

use cubenote::Puzzle;

use crate::generate::{STICKER_PUZZLES, moves, puzzle, read, sample, state_after};
use crate::run::lines;

type Point = [i32; 3];

/// For each sticker, the position of its image.
fn images<T: PartialEq>(stickers: &[T], reflect: impl Fn(&T) -> T) -> Vec<usize> {
    let position = |image| stickers.iter().position(|sticker| *sticker == image).unwrap();
    stickers.iter().map(reflect).map(position).collect()
}

/// Where the stickers are, given their places on a face and how far out the faces lie.
fn on_cube_faces(places: &[(i32, i32)], n: i32) -> Vec<Point> {
    let on_each = |&(a, b): &(i32, i32)| {
        [[a, n, -b], [n, b, -a], [a, b, n], [a, -n, b], [-n, b, a], [-a, b, -n]]
    };
    (0..6).flat_map(|face| places.iter().map(move |place| on_each(place)[face])).collect()
}

fn cube_images(size: i32, axis: usize) -> Vec<usize> {
    let offsets = || (0..size).map(|index| 2 * index - (size - 1));
    let places: Vec<_> = offsets().flat_map(|down| offsets().map(move |a| (a, -down))).collect();
    images(&on_cube_faces(&places, size), |&(mut point)| {
        point[axis] = -point[axis];
        point
    })
}

fn skewb_images() -> Vec<usize> {
    let places = [(-1, 1), (1, 1), (0, 0), (-1, -1), (1, -1)];
    images(&on_cube_faces(&places, 2), |&[x, y, z]| [z, y, x])
}

fn pyraminx_images() -> Vec<usize> {
    let faces = [0, 2, 1, 3].into_iter();
    faces.flat_map(|face| [0, 3, 2, 1, 8, 7, 6, 5, 4].map(|at| 9 * face + at)).collect()
}

/// Each face is reflected in its own middle, as on a Pyraminx, and left and right change places.
fn fto_images() -> Vec<usize> {
    let faces = [0, 3, 2, 1, 4, 7, 6, 5].into_iter();
    faces.flat_map(|face| [0, 3, 2, 1, 8, 7, 6, 5, 4].map(|at| 9 * face + at)).collect()
}

/// A sticker is its face and the set of the other faces of its piece.
fn megaminx_images() -> Vec<usize> {
    let neighbours = "bfedc acgkf adhgb aeihc afjid abkje bchlk cdilg dejlh efkli bgljf ghijk";
    let bit = |face: u8| 1_u16 << (face - b'a');
    let mut stickers = Vec::new();
    for (face, around) in (b'a'..).zip(neighbours.split(' ').map(str::as_bytes)) {
        stickers.push([bit(face), 0]);
        for side in 0..5 {
            stickers.push([bit(face), bit(around[side])]);
            stickers.push([bit(face), bit(around[side]) | bit(around[(side + 1) % 5])]);
        }
    }
    let reflect = |set: u16| {
        let pairs = (b'a'..).zip(*b"abfedckjihgl");
        pairs.filter(|&(face, _)| set & bit(face) != 0).map(|(_, image)| bit(image)).sum()
    };
    images(&stickers, |sticker| sticker.map(reflect))
}

fn assert_mirrors(name: &str, plane: &str, images: &[usize]) {
    let puzzle = puzzle(name);
    let mut texts = sample(moves(puzzle), 200);
    texts.retain(|text| puzzle != Puzzle::Megaminx || !text.contains(['+', '-']));
    assert!(texts.len() > 50);
    let mirror = |texts| lines(&format!("mirror -q -N sign -p {name} --plane {plane}"), texts);
    let mirrored = mirror(&texts);

    let solved = state_after("()", puzzle).to_string().into_bytes();
    let recolour = |colour| solved[images[solved.iter().position(|&it| it == colour).unwrap()]];
    for (text, mirrored) in texts.iter().zip(&mirrored) {
        let state = state_after(text, puzzle).to_string().into_bytes();
        let image: String = images.iter().map(|&at| char::from(recolour(state[at]))).collect();
        assert_eq!(state_after(mirrored, puzzle).to_string(), image, "{text} on a {puzzle}");
    }
    let respelled = lines(&format!("normalize -q --no-cancel -N sign -p {name}"), &texts);
    // The image of a Megaminx's x is several rotations.
    let has_no_x = |at: &usize| puzzle != Puzzle::Megaminx || !texts[*at].contains('x');
    let twice = mirror(&mirrored);
    (0..texts.len()).filter(has_no_x).for_each(|at| assert_eq!(twice[at], respelled[at]));
}

#[test]
fn cubes_are_mirrored_in_each_plane() {
    for size in 2..=7 {
        for (axis, plane) in ["M", "E", "S"].into_iter().enumerate() {
            assert_mirrors(&size.to_string(), plane, &cube_images(size, axis));
        }
    }
}

#[test]
fn the_other_sticker_puzzles_are_mirrored_left_to_right() {
    assert_mirrors("pyram", "M", &pyraminx_images());
    assert_mirrors("skewb", "M", &skewb_images());
    assert_mirrors("minx", "M", &megaminx_images());
    assert_mirrors("fto", "M", &fto_images());
}

#[test]
fn the_library_mirrors_as_the_command_does() {
    for name in STICKER_PUZZLES {
        let mirrored = read("R U' L2", puzzle(name)).mirror().unwrap();
        let printed = lines(&format!("mirror -p {name}"), &["R U' L2"]);
        assert_eq!(mirrored.write(cubenote::Notation::Sign).unwrap(), printed[0]);
    }
}
