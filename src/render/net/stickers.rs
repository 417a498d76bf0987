//! The text nets of cubes, Skewb, Pyraminx and Megaminx.

use super::canvas::Canvas;
use crate::model::{Face, Puzzle};
use crate::puzzles::megaminx::MinxFace;
use crate::render::cube_faces::CubeFaces;
use crate::render::picture::megaminx::Pentagon;
use crate::render::picture::{cube, pyraminx};
use crate::render::point::Point;
use crate::render::scheme::{Paint, Painted, StickerText};
use crate::state::Stickers;

/// Two columns are about as wide as a row is high.
const STICKER_WIDTH: usize = 2;

pub fn draw(stickers: &Stickers, text: StickerText, canvas: &mut Canvas) {
    if let Some(faces) = CubeFaces::from_stickers(stickers, text) {
        return draw_cube(&faces, canvas);
    }
    let mut net = NamedFaces { painted: &Painted::new(stickers), text, canvas };
    match stickers.puzzle() {
        Puzzle::Skewb => net.skewb(),
        Puzzle::Pyraminx => net.pyraminx(),
        Puzzle::Megaminx => net.megaminx(),
        puzzle => unreachable!("a {puzzle} has no text net of stickers"),
    }
}

fn draw_cube(faces: &CubeFaces<'_>, canvas: &mut Canvas) {
    let (size, width) = (faces.size(), faces.text_width() + 1);
    for face in Face::ALL {
        let (down, across) = cube::place(face);
        let (top, left) = (down * size, across * (size * width + 1));
        for row in 0..size {
            for column in 0..size {
                let (colour, text) =
                    (faces.colour(face, row, column), faces.sticker(face, row, column));
                canvas.patch(top + row, left + column * width, width, colour, text);
            }
        }
    }
}

/// A net with the name of each face above it.
struct NamedFaces<'a> {
    painted: &'a Painted<'a>,
    text: StickerText,
    canvas: &'a mut Canvas,
}

impl NamedFaces<'_> {
    /// Names a face whose middle sticker is in `column`.
    fn name(&mut self, face: usize, row: usize, column: usize) {
        self.canvas.text(row, column - 1, &format!("({})", self.painted.face_name(face)));
    }

    fn sticker(&mut self, row: usize, column: usize, paint: &Paint) {
        self.canvas.patch(row, column, STICKER_WIDTH, paint.colour, paint.text(self.text));
    }

    /// The cross of a cube, each face like the five on a die.
    fn skewb(&mut self) {
        const PER_FACE: usize = 5;
        for face in Face::ALL {
            let (down, across) = cube::place(face);
            let (top, left) = (down * 5 + 1, across * 10);
            self.name(face as usize, top - 1, left + STICKER_WIDTH);
            let first = face as usize * PER_FACE;
            let centre = self.painted.at(first + PER_FACE / 2);
            for cell in 0..9 {
                let (row, column) = (top + cell / 3, left + cell % 3 * STICKER_WIDTH);
                if cell % 2 == 0 {
                    self.sticker(row, column, self.painted.at(first + cell / 2));
                } else {
                    // The centre reaches to the middle of each side.
                    self.canvas.patch(row, column, STICKER_WIDTH, centre.colour, "");
                }
            }
        }
    }

    fn pyraminx(&mut self) {
        // The rows and columns by which F, R, L and D move, to leave room between them.
        const SHIFTS: [(usize, usize); 4] = [(1, 3), (1, 6), (1, 0), (3, 3)];
        for (face, (stickers, (down, across))) in pyraminx::lattice().iter().zip(SHIFTS).enumerate()
        {
            let cell = |point: Point| {
                (point.y as usize + down, (point.x.round() as usize - 1) * STICKER_WIDTH + across)
            };
            let cells = stickers.map(|corners| cell(Point::mean(&corners)));
            let (top, _) = cells.into_iter().fold(cells[0], Ord::min);
            let (_, middle) = cell(Point::mean(stickers.as_flattened()));
            self.name(face, top - 1, middle);
            for (paint, (row, column)) in self.painted.on_face(face).zip(cells) {
                self.sticker(row, column, paint);
            }
        }
    }

    fn megaminx(&mut self) {
        // Rows and columns from the centre of a face that points up, clockwise from its top.
        #[rustfmt::skip]
        const RIM: [(isize, isize); 10] =
            [(-2, 0), (-1, 3), (0, 4), (1, 4), (2, 3), (2, 0), (2, -3), (1, -4), (0, -4), (-1, -3)];
        const CENTRE_OF_U: Point = Point::new(17.0, 9.0);
        const BETWEEN_FLOWERS: usize = 4;
        for face in MinxFace::ALL {
            let Pentagon { centre, heading } = Pentagon::of(face);
            let centre = CENTRE_OF_U + centre.stretched(13.7, 7.0);
            let gap = if Pentagon::is_round_u(face) { 0 } else { BETWEEN_FLOWERS };
            let (row, column) = (centre.y.round() as usize, centre.x.round() as usize + gap);
            self.name(face as usize, row - 3, column);
            // A face with an edge straight up is the other kind, turned half way round.
            let (first, sign) = if heading % 2 == 0 { (heading + 5, -1) } else { (heading, 1) };
            let rim = RIM.into_iter().cycle().skip(first);
            for (paint, (down, across)) in
                self.painted.on_face(face as usize).zip([(0, 0)].into_iter().chain(rim))
            {
                let row = row.saturating_add_signed(sign * down);
                self.sticker(row, column.saturating_add_signed(sign * across), paint);
            }
        }
    }
}
