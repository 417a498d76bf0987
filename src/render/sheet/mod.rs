//! Pictures with their captions, laid out as one SVG document or one HTML page.

mod caption;
mod html;
mod svg;
#[cfg(test)]
mod tests;

use std::{fmt, io};

use super::picture::{Picture, PictureOptions};
use crate::model::{Error, Puzzle, Sequence};
use crate::notation::{Notation, Writer};
use crate::puzzles::Definition;
use crate::stage::{Case, Setting, Stage};
use crate::state::State;

/// Wider sheets have no use, and their arithmetic would need care.
const MOST_COLUMNS: usize = 100;

/// Pictures with their labels and algorithms, to read or to print.
///
/// Labels and algorithms may hold anything: they stay text, and very long ones are cut short.
///
/// ```
/// use cubenote::{Notation, PictureOptions, Puzzle, Sequence, Sheet, Stage};
///
/// let oll = Stage::parse("oll", Puzzle::cube(3)?)?;
/// let mut sheet = Sheet::new(PictureOptions::new());
/// for text in ["R U R' U R U2 R'", "R' U2 R U R' U R"] {
///     sheet.add_case(&oll, &Sequence::parse(text, Notation::Sign)?, Some("Sune"), text)?;
/// }
/// let mut page = Vec::new();
/// sheet.write_html(&mut page)?;
/// assert_eq!(String::from_utf8(page)?.matches("<svg").count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Sheet {
    options: PictureOptions,
    columns: Option<usize>,
    is_bare: bool,
    /// The top of a document depends on all of them, so they are held until the end.
    cards: Vec<Card>,
    /// How many pictures and stickers were added, those that share a card too.
    size: (u64, u64),
    /// What the last card shows, if that is a case, and the label that it was given.
    last_case: Option<(Setting, Option<String>)>,
    /// The name of the first case's stage.
    title: Option<String>,
}

/// A picture, and the text that goes with it.
#[derive(Clone)]
struct Card {
    picture: Picture,
    label: String,
    family: Option<&'static str>,
    algorithms: Vec<Listed>,
}

#[derive(Clone)]
struct Listed {
    /// The turn that it needs first to solve the card's picture, in parentheses; or nothing.
    adjustment: String,
    text: String,
}

impl Sheet {
    /// An empty sheet, whose pictures will be drawn with `options`.
    pub fn new(options: PictureOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Puts this many pictures, from 1 to 100, in a row. By default it is as many as read well.
    #[must_use]
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: Some(columns.clamp(1, MOST_COLUMNS)), ..self }
    }

    /// Leaves out the labels and the algorithms.
    #[must_use]
    pub fn without_captions(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// Adds a picture of `state`, with `text` under its label.
    ///
    /// # Errors
    ///
    /// As for [`Picture::of_state`], and if the sheet would have over 100,000 pictures or
    /// 100,000,000 stickers.
    pub fn add(&mut self, state: &State, label: Option<&str>, text: &str) -> Result<(), Error> {
        let picture = Picture::new(state, &self.options)?;
        self.count(&picture)?;
        self.push(picture, label, None, text);
        self.last_case = None;
        Ok(())
    }

    /// Adds the case that `algorithm` solves, under its label or else its name, and its family if it
    /// has one. `text` is the algorithm as it is to be shown.
    ///
    /// If the last one had the same label and case, the two share its picture, and this one is
    /// shown after the U turn that it then needs.
    ///
    /// # Errors
    ///
    /// As for [`Picture::of_case`], and if the sheet is full.
    pub fn add_case(
        &mut self,
        stage: &Stage,
        algorithm: &Sequence,
        label: Option<&str>,
        text: &str,
    ) -> Result<(), Error> {
        let (picture, setting) = Picture::with_setting(stage, algorithm, &self.options)?;
        let case = setting.as_ref().and_then(|setting| setting.case.as_ref());
        let joined = self.joined(stage, case, algorithm, label, text)?;
        self.count(&picture)?;
        if let (Some(joined), Some(card)) = (joined, self.cards.last_mut()) {
            card.algorithms.push(joined);
            return Ok(());
        }
        self.push(picture, label.or(case.map(Case::name)), case.and_then(Case::family), text);
        self.title.get_or_insert_with(|| stage.name().to_owned());
        let shareable = setting.filter(|setting| setting.case.is_some());
        self.last_case = shareable.map(|setting| (setting, label.map(str::to_owned)));
        Ok(())
    }

    /// How `algorithm` is listed, if it can join the last card.
    fn joined(
        &self,
        stage: &Stage,
        case: Option<&Case>,
        algorithm: &Sequence,
        label: Option<&str>,
        text: &str,
    ) -> Result<Option<Listed>, Error> {
        let shared = (self.last_case.as_ref()).filter(|(last, last_label)| {
            last_label.as_deref() == label && last.case.as_ref() == case
        });
        let adjustment = |algorithm: &Sequence| stage.adjustment(&shared?.0, algorithm);
        let Some(mut moves) = adjustment(algorithm) else { return Ok(None) };
        // One adjustment takes the place of that which the algorithm begins with.
        let mut text = text;
        if !moves.is_empty()
            && let Some((rest, rest_text)) = without_adjustment(algorithm, text)
            && let Some(single) = adjustment(&rest)
        {
            (moves, text) = (single, rest_text);
        }
        let turns = Sequence::new(stage.puzzle(), moves);
        let adjustment = match Writer::Common(Notation::Sign).text(&turns)? {
            _ if turns.is_empty() => String::new(),
            pair if stage.puzzle() == Puzzle::Square1 => pair,
            turns => format!("({turns})"),
        };
        Ok(Some(Listed { adjustment, text: caption::algorithm(text) }))
    }

    fn push(
        &mut self,
        picture: Picture,
        label: Option<&str>,
        family: Option<&'static str>,
        text: &str,
    ) {
        let algorithms = vec![Listed { adjustment: String::new(), text: caption::algorithm(text) }];
        self.cards.push(Card {
            picture,
            label: caption::label(label.unwrap_or("")),
            family,
            algorithms,
        });
    }

    /// Refuses `count` nets of `puzzle` before anyone makes them, if they would not fit.
    pub(crate) fn check_size(puzzle: Puzzle, count: u64) -> Result<(), Error> {
        let each = Definition::of(puzzle).map_or(0, |it| it.geometry.stickers.len());
        check_limits((count, count.saturating_mul(each as u64)))
    }

    fn count(&mut self, picture: &Picture) -> Result<(), Error> {
        let size = (self.size.0 + 1, self.size.1 + picture.stickers() as u64);
        check_limits(size).map(|()| self.size = size)
    }

    /// Whether nothing has been added.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// Writes one SVG document: a lone picture with its caption, or else a grid. Unless a width
    /// was chosen, a grid is as wide as A4, and no row crosses the end of a page.
    ///
    /// # Errors
    ///
    /// Those of `out`, which gets many small pieces and so should be buffered.
    pub fn write_svg(&self, out: &mut impl io::Write) -> io::Result<()> {
        svg::write(self, out)
    }

    /// Writes one HTML page that loads nothing else, fits a phone, and prints with page breaks
    /// only between pictures.
    ///
    /// # Errors
    ///
    /// Those of `out`, which gets many small pieces and so should be buffered.
    pub fn write_html(&self, out: &mut impl io::Write) -> io::Result<()> {
        html::write(self, out)
    }

    fn has_nets(&self) -> bool {
        self.cards.iter().any(|card| card.picture.is_net())
    }
}

/// The pictures wait in memory until the end of the sheet.
fn check_limits((pictures, stickers): (u64, u64)) -> Result<(), Error> {
    const MOST_PICTURES: u64 = 100_000;
    const MOST_STICKERS: u64 = 100_000_000;
    if pictures <= MOST_PICTURES && stickers <= MOST_STICKERS {
        return Ok(());
    }
    let message =
        format!("one sheet has a limit of {MOST_PICTURES} pictures and {MOST_STICKERS} stickers");
    Err(Error::limit(message).with_hint("split the input over several sheets"))
}

/// An algorithm and its text, without the group in front that only lines the puzzle up.
fn without_adjustment<'a>(algorithm: &Sequence, text: &'a str) -> Option<(Sequence, &'a str)> {
    let (text, puzzle) = (text.trim(), algorithm.puzzle);
    let (head, rest) = text.split_at(text.find(')').filter(|_| text.starts_with('('))? + 1);
    let first = Sequence::parse_for(head, Notation::Sign, puzzle).ok()?;
    let is_free = first.without_auf().ok()?.is_empty() && rest.starts_with([' ', '/']);
    let moves = algorithm.moves.strip_prefix(&first.moves[..]).filter(|_| is_free)?;
    Some((Sequence::new(puzzle, moves.to_vec()), rest))
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sheet({} pictures)", self.cards.len())
    }
}
