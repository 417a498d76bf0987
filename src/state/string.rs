//! State strings as people type them.

use crate::model::{Error, Family, Puzzle};
use crate::puzzles::Definition;

const COLOURS: &str = "WRGYOB";
const FACES: &str = "URFDLB";

fn without_spaces(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|character| !character.is_whitespace())
}

/// The puzzle whose state strings look like `text`: no two puzzles share a shape.
pub fn puzzle_of(text: &str) -> Puzzle {
    let characters = without_spaces(text);
    let length = characters.clone().count();
    // A Clock's eighteen dials have no letter past b.
    let has_corners = characters.clone().any(|piece| matches!(piece, 'C'..='H' | 'c'..='h'));
    let has_edges = characters.clone().any(|piece| piece.is_ascii_digit());
    if text.trim_end().ends_with(['-', '/'])
        || (16..=18).contains(&length) && has_corners && has_edges
    {
        return Puzzle::Square1;
    }
    let fits = |&puzzle: &Puzzle| match Definition::gripped(puzzle) {
        Some(definition) => definition.geometry.stickers.len() == length,
        None => puzzle == Puzzle::Clock && length == 18,
    };
    let is_cube =
        (2..).map(|size| 6 * size * size).find(|&stickers| stickers >= length) == Some(length);
    let mut others = Puzzle::NAMED.into_iter().map(|(puzzle, _)| puzzle).filter(|_| !is_cube);
    others.find(fits).unwrap_or(Puzzle::OpenCube)
}

/// `text` in the letters that states of `puzzle` are written in.
pub fn tidied(text: &str, puzzle: Puzzle) -> Result<String, Error> {
    let text: String = without_spaces(text).collect();
    let has_capitals = match puzzle.family() {
        Family::Cube | Family::Square1 => true,
        Family::Clock => false,
        Family::Gripped => Definition::gripped(puzzle)
            .is_some_and(|definition| definition.letters.iter().all(u8::is_ascii_uppercase)),
    };
    let is_lowercase = !text.contains(|letter: char| letter.is_ascii_uppercase());
    let text = if has_capitals && is_lowercase { text.to_ascii_uppercase() } else { text };
    // R and B mean the same either way.
    let uses = |letters: &str| text.chars().find(|&letter| letters.contains(letter));
    match (uses("WGYO").filter(|_| puzzle.is_cube()), uses("UFDL")) {
        (None, _) => Ok(text),
        (Some(_), None) => {
            let face =
                |colour| COLOURS.find(colour).map_or(colour, |at| FACES.as_bytes()[at].into());
            Ok(text.chars().map(face).collect())
        }
        (Some(colour), Some(face)) => {
            Err(Error::state(format!("{colour:?} is a colour, but {face:?} is a face"))
                .with_hint(format!("use the letters {FACES} or {COLOURS}, not both")))
        }
    }
}
