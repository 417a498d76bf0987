//! Links to Twizzle, the player of cubing.js.

mod moves;
mod text;

use crate::model::{Error, Puzzle, Sequence};
use crate::notation::Reading;
use moves::write_moves;
use text::playable;

const EDITOR: &str = "https://alpha.twizzle.net/edit/?";

/// A reading, and the text that it was read from.
type Typed<'a> = (&'a Reading, &'a str);

/// The link that plays a text after its scramble, or after its own set-up if it is a link itself.
pub fn link_to_text(
    (reading, text): Typed<'_>,
    scramble: Option<Typed<'_>>,
) -> Result<String, Error> {
    let puzzle = match scramble.map(|(scramble, _)| &scramble.sequence) {
        Some(scramble)
            if reading.sequence.puzzle == Puzzle::OpenCube && scramble.puzzle.size().is_some() =>
        {
            scramble.puzzle
        }
        _ => reading.sequence.sized_puzzle()?,
    };
    require_playable(puzzle)?;
    reading.sequence.check_fits(puzzle)?;
    let set_up_of = |reading: &Reading| {
        reading
            .link
            .as_ref()
            .and_then(|link| link.set_up.as_ref())
            .map(|set_up| write_moves(puzzle, &set_up.moves, false))
            .transpose()
    };
    let set_up = match (set_up_of(reading)?, scramble) {
        (own, None) => own,
        (Some(_), Some(_)) => {
            return Err(Error::ambiguous("the link has a set-up, and there is a scramble too"));
        }
        (None, Some((scramble, text))) => {
            scramble.refuse_anchor_at_end()?;
            check_scramble(&scramble.sequence, &reading.sequence, puzzle)?;
            // Its errors have their places in another text.
            let moves = playable(scramble, text, puzzle).map_err(|error| error.at(reading.body))?;
            Some(set_up_of(scramble)?.map(|first| first + "\n").unwrap_or_default() + &moves)
        }
    };
    // A scramble is a start, whatever the link said.
    let ends_at_set_up =
        scramble.is_none() && reading.link.as_ref().is_some_and(|link| link.is_anchored_at_end);
    Ok(address(puzzle, set_up.as_deref(), ends_at_set_up, &playable(reading, text, puzzle)?))
}

pub fn link_to_moves(sequence: &Sequence) -> Result<String, Error> {
    let puzzle = sequence.sized_puzzle()?;
    require_playable(puzzle)?;
    Ok(address(puzzle, None, false, &write_moves(puzzle, &sequence.moves, false)?))
}

fn check_scramble(scramble: &Sequence, solution: &Sequence, puzzle: Puzzle) -> Result<(), Error> {
    match scramble.puzzle {
        Puzzle::OpenCube if solution.puzzle == Puzzle::OpenCube => {
            scramble.sized_puzzle().map(drop)
        }
        own if own == puzzle || own == Puzzle::OpenCube => scramble.check_fits(puzzle),
        own => Err(Error::unsupported(format!("the scramble is for a {own}, not a {puzzle}"))),
    }
}

fn address(puzzle: Puzzle, set_up: Option<&str>, ends_at_set_up: bool, moves: &str) -> String {
    let mut link = form_urlencoded::Serializer::for_suffix(EDITOR.to_owned(), EDITOR.len());
    if puzzle != Puzzle::Cube(3) {
        // Its names for the puzzles are ours.
        link.append_pair("puzzle", &puzzle.to_string());
    }
    link.extend_pairs(set_up.map(|set_up| ("setup-alg", set_up)));
    link.extend_pairs(ends_at_set_up.then_some(("setup-anchor", "end")))
        .append_pair("alg", moves)
        .finish()
}

pub fn require_playable(puzzle: Puzzle) -> Result<(), Error> {
    if matches!(puzzle.size(), None | Some(2..=7 | 40)) {
        return Ok(());
    }
    Err(Error::unsupported(format!(
        "Twizzle has no {puzzle}; its cubes are 2x2x2 to 7x7x7, and 40x40x40"
    )))
}
