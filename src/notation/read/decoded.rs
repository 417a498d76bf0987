//! A text that is read in place of the one that was typed, and the way back to that.

use crate::model::Span;

/// The moves of a link, a solution as a judge takes it, or informal text made regular.
#[derive(Clone, Debug, Default)]
pub struct Decoded {
    pub text: String,
    /// Where each byte was typed, in rising order, and then where the last one ended.
    places: Vec<u32>,
}

impl Decoded {
    /// Takes each byte with its place. Fails with the place of what is not UTF-8.
    pub fn new(bytes: impl Iterator<Item = (u8, usize)>, end: usize) -> Result<Self, Span> {
        let (bytes, mut places): (Vec<u8>, Vec<u32>) =
            bytes.map(|(byte, place)| (byte, place as u32)).unzip();
        places.push(end as u32);
        match String::from_utf8(bytes) {
            Ok(text) => Ok(Self { text, places }),
            Err(error) => {
                let at = error.utf8_error().valid_up_to();
                Err(Span::new(places[at] as usize, places[at + 1] as usize))
            }
        }
    }

    /// `text` with each span replaced. The spans are in order, and do not overlap.
    pub fn edited(text: &str, edits: &[(Span, String)]) -> Self {
        let (mut edited, mut copied) = (Self::default(), 0);
        let end = (Span::new(text.len(), text.len()), String::new());
        for (span, new) in edits.iter().chain([&end]) {
            edited.text.extend([&text[copied..span.start()], new]);
            edited.places.extend(copied as u32..span.start() as u32);
            edited.places.resize(edited.text.len(), span.start() as u32);
            copied = span.end();
        }
        edited.places.push(text.len() as u32);
        edited
    }

    /// The empty text, typed at `place`.
    pub fn empty(place: usize) -> Self {
        Self { text: String::new(), places: vec![place as u32] }
    }

    /// Appends `character`, which was typed at `span`.
    pub fn push(&mut self, character: char, span: Span) {
        self.text.push(character);
        self.places.pop();
        self.places.extend((span.start()..).take(character.len_utf8()).map(|at| at as u32));
        self.places.push(span.end() as u32);
    }

    /// For a text that was made from `outer`, goes back to what that was made from.
    pub fn through(mut self, outer: &Self) -> Self {
        self.places.iter_mut().for_each(|place| *place = outer.places[*place as usize]);
        self
    }

    /// Where a piece of this text was typed.
    pub fn typed(&self, span: Span) -> Span {
        Span::new(self.places[span.start()] as usize, self.places[span.end()] as usize)
    }

    pub fn whole(&self) -> Span {
        self.typed(Span::new(0, self.text.len()))
    }

    /// What was typed at `span`, if that lies within this text.
    pub fn text_of(&self, span: Span) -> Option<&str> {
        // What an edit has inserted shares its place with what follows.
        let offset = |typed: usize| {
            let last = self.places.partition_point(|&place| place <= typed as u32).checked_sub(1);
            last.filter(|&last| self.places[last] == typed as u32)
        };
        self.text
            .get(offset(span.start())?..offset(span.end())?)
            .map(|text| text.trim_end_matches(' '))
    }
}
