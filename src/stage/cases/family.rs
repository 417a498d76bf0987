//! The families of cases: how the corners of the last layer are twisted.

use super::customary::Customary;
use crate::stage::model::{Arrangement, PuzzleModel};
use crate::stage::terms::own_moves;

/// That of no twist, and then those of OLL 21 to 27.
pub const FAMILIES: [&str; 8] = ["O", "H", "Pi", "U", "T", "L", "AS", "S"];

/// Tells the family of a state of a 2x2x2 or 3x3x3.
pub struct Families {
    model: &'static PuzzleModel,
    twists: Vec<[usize; 4]>,
}

impl Families {
    pub fn new(model: &'static PuzzleModel) -> Self {
        let cube = PuzzleModel::of(crate::model::Puzzle::Cube(3)).expect("it has stages");
        let of_oll = |(_, text): &(String, &str)| {
            let moves = own_moves(text, cube.engine.puzzle).moves;
            twists(cube, &Arrangement::solved_by(cube.engine, &moves))
        };
        let olls = Customary::Oll.names();
        Self {
            model,
            twists: [[0; 4]].into_iter().chain(olls[20..27].iter().map(of_oll)).collect(),
        }
    }

    pub fn of(&self, state: &Arrangement) -> Option<&'static str> {
        let twists = twists(self.model, state);
        Some(FAMILIES[self.twists.iter().position(|&known| known == twists)?])
    }
}

/// Where each corner of the last layer has its U sticker, the same after any U turn.
fn twists(model: &PuzzleModel, state: &Arrangement) -> [usize; 4] {
    let is_top = |&at: &usize| model.engine.face_at(state[at as u8].into()) == 0;
    let twists = ["UFR", "UFL", "UBL", "UBR"]
        .map(|name| model.piece(name).stickers.iter().position(is_top).unwrap_or(0));
    let turned = (0..4).map(|first| [0, 1, 2, 3].map(|step| twists[(first + step) % 4]));
    turned.fold(twists, Ord::min)
}
