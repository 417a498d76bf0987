//! The bound on pictures that wait in memory, as those of a sheet do until its end.

use super::Picture;
use crate::model::{Error, Puzzle};
use crate::puzzles::Definition;

const MOST_PICTURES: u64 = 100_000;
const MOST_STICKERS: u64 = 100_000_000;

/// How much a sheet holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct SheetSize {
    pictures: u64,
    stickers: u64,
}

impl SheetSize {
    /// Whether `count` nets of `puzzle` would fit, for a caller who knows before making them.
    pub fn check(puzzle: Puzzle, count: u64) -> Result<(), Error> {
        let each =
            Definition::of(puzzle).map_or(0, |definition| definition.geometry.stickers.len());
        Self::default().add_some(count, count.saturating_mul(each as u64))
    }

    pub fn add(&mut self, picture: &Picture) -> Result<(), Error> {
        self.add_some(1, picture.stickers() as u64)
    }

    fn add_some(&mut self, pictures: u64, stickers: u64) -> Result<(), Error> {
        let pictures = self.pictures.saturating_add(pictures);
        let stickers = self.stickers.saturating_add(stickers);
        if pictures > MOST_PICTURES || stickers > MOST_STICKERS {
            return Err(Error::limit(format!(
                "one sheet has a limit of {MOST_PICTURES} pictures and {MOST_STICKERS} stickers"
            ))
            .with_hint("split the input over several sheets"));
        }
        *self = Self { pictures, stickers };
        Ok(())
    }
}
