//! A text that is read in place of the one that was typed, and the way back to that.

use crate::model::Span;

/// The moves of a link, or a solution as a judge takes it.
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
        let offset = |typed: usize| self.places.binary_search(&(typed as u32)).ok();
        self.text.get(offset(span.start())?..offset(span.end())?)
    }
}
