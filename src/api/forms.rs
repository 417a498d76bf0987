//! Transforms, commutators, memos, links and extraction.

use crate::extract::{Extracted, Extractor, Query};
use crate::form::{self, Keeper, Rewrite, Rewriter};
use crate::model::Place;
use crate::notation::{Options, Reader};
use crate::{Annotated, Error, Notation, ReadOptions, Sequence};

impl Rewrite {
    /// The new moves.
    ///
    /// ```
    /// use cubenote::{Metric, Notation, Rewrite, Sequence};
    ///
    /// let slices = Sequence::parse("M2 U M2", Notation::Sign)?;
    /// let faces = Rewrite::normalize().face_turns().apply(&slices)?;
    /// assert_eq!(faces.write(Notation::Sign)?, "R2 L2 D R2 L2");
    /// assert_eq!(faces.count(Metric::Stm)?, 5);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the puzzle lacks this mirror or cannot do with these turns, and if a conversion needs
    /// the size of an open cube.
    pub fn apply(self, sequence: &Sequence) -> Result<Sequence, Error> {
        let mut rewriter = Rewriter::new(self);
        rewriter.apply(sequence.puzzle, &sequence.moves, Notation::Sign)?;
        Ok(rewriter.sequence)
    }

    /// The new moves as text. `notation` is the one that the sequence was read in, and the text
    /// reads back in it, unless it is converted [`to`](Self::to) another.
    ///
    /// ```
    /// use cubenote::{Notation, Rewrite, Sequence};
    ///
    /// let old = Sequence::parse("r2 U2 3R", Notation::Wca2010)?;
    /// let convert = Rewrite::respell().to(Notation::Sign);
    /// assert_eq!(convert.write(&old, Notation::Wca2010)?, "2R2 U2 3r");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::apply`], and if the target has no spelling for a move.
    pub fn write(self, sequence: &Sequence, notation: Notation) -> Result<String, Error> {
        let mut rewriter = Rewriter::new(self);
        rewriter.write(sequence.puzzle, &sequence.moves, notation, notation)?;
        Ok(String::from_utf8_lossy(&rewriter.text).into_owned())
    }

    /// Rewrites the moves of `text` and nothing else. Its label, brackets, comments and spacing
    /// stay, `r` does not become `Rw`, a half turn keeps a direction, and nothing cancels.
    ///
    /// ```
    /// use cubenote::{Notation, Plane, ReadOptions, Rewrite};
    ///
    /// let sign = ReadOptions::new(Notation::Sign);
    /// let left = Rewrite::mirror(Plane::M).keep("(r U2' R') [R, U] // fast", &sign)?;
    /// assert_eq!(left, "(l' U2 L) [L', U'] // fast");
    /// assert_eq!(Rewrite::invert().keep("[F: [R, U]]", &sign)?, "[F: [U, R]]");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`ReadOptions::read`] and [`Self::write`], and if no text of this form has the new
    /// moves, as when a rotation is to be taken out of a repeated group.
    pub fn keep(self, text: &str, options: &ReadOptions) -> Result<String, Error> {
        let read = options.read(text)?;
        Keeper::new(self, &options.options)
            .keep(&read.reading, text)
            .map_err(|error| error.located_in(text))
    }
}

impl Sequence {
    /// A link to Twizzle that plays these moves. [`Annotated::link`] keeps a text's comments too.
    ///
    /// ```
    /// use cubenote::{Notation, Sequence};
    ///
    /// let link = Sequence::parse("r U'", Notation::Wca2010)?.link()?;
    /// assert_eq!(link, "https://alpha.twizzle.net/edit/?alg=2R+U%27");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For a cube that Twizzle lacks, and if the sequence [needs a size](crate#cubes-of-open-size).
    pub fn link(&self) -> Result<String, Error> {
        form::link_to_moves(self)
    }
}

impl Annotated {
    /// A link to Twizzle that plays this text, with its line breaks, comments and brackets. What
    /// cubing.js would misread or refuse is respelled.
    ///
    /// # Errors
    ///
    /// As for [`Sequence::link`], and for a link whose set-up is anchored at its end.
    pub fn link(&self) -> Result<String, Error> {
        form::link_to_text((&self.reading, self.text()), None)
            .map_err(|error| error.located_in(self.text()))
    }

    /// As [`Self::link`], with `scramble` made before it plays.
    ///
    /// ```
    /// use cubenote::{Notation, ReadOptions};
    ///
    /// let sign = ReadOptions::new(Notation::Sign);
    /// let link = sign.read("(U' R') # easy")?.link_after(&sign.read("R U")?)?;
    /// assert!(link.ends_with("?setup-alg=R+U&alg=%28U%27+R%27%29+%2F%2F+easy"));
    /// assert!(sign.read(&link)?.state()?.is_solved());
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Also if the scramble is for another puzzle, or this is a link with a set-up of its own.
    pub fn link_after(&self, scramble: &Self) -> Result<String, Error> {
        form::link_to_text((&self.reading, self.text()), Some((&scramble.reading, scramble.text())))
            .map_err(|error| error.located_in(self.text()))
    }
}

impl ReadOptions {
    /// Finds the stretches of any text that read as at least `min_moves` moves, and the links to
    /// known sites. It undoes HTML, Markdown, BBCode and JSON escapes, and takes no English word
    /// for moves. What it finds in doubtful cases may change between releases.
    ///
    /// ```
    /// use cubenote::{Notation, ReadOptions};
    ///
    /// let post = "<p>Blue is used by us:</p>\n<p>R U <b>R&#39;</b> F T2 D</p>";
    /// let found: Vec<_> = ReadOptions::new(Notation::Sign).extract(post, 4)?.collect();
    /// assert_eq!((found[0].text(), found[0].line(), found[0].column()), ("R U R' F", 2, 4));
    /// assert!(found[0].may_be_cut_short() && found.len() == 1);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For [`Notation::Karnaukh`], whose moves cannot be told from prose.
    pub fn extract<'a>(
        &self,
        text: &'a str,
        min_moves: usize,
    ) -> Result<impl Iterator<Item = Extracted> + use<'a>, Error> {
        let mut extractor = Extractor::new(
            &Query::new(&self.options, self.puzzle, min_moves as u64)?,
            text,
            Place::START,
        );
        let mut reader = Reader::new(Options { strict: false, ..self.options.clone() });
        let all = std::iter::from_fn(move || extractor.next(&mut reader));
        Ok(Extracted::among(all))
    }
}
