//! Pictures of states and cases, and text nets.

use crate::model::{Error, Sequence};
use crate::render::{Net, Picture, PictureOptions, StickerText};
use crate::stage::Stage;
use crate::state::State;

impl Picture {
    /// Draws `state` as it is held.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or ask for a view or for colours that the puzzle
    /// does not have.
    ///
    /// ```
    /// use cubenote::{Picture, PictureOptions, Puzzle, State, View};
    ///
    /// let options = PictureOptions::new().view(View::Solid);
    /// assert!(Picture::of_state(&State::solved(Puzzle::Megaminx), &options).is_ok());
    /// assert!(Picture::of_state(&State::solved(Puzzle::Clock), &options).is_err());
    /// ```
    pub fn of_state(state: &State, options: &PictureOptions) -> Result<Self, Error> {
        Self::new(state, options)
    }

    /// Draws the case that `algorithm` solves, just as it must be held when the algorithm begins.
    /// The colours are the same however the algorithm ends up held, and stickers that do not
    /// matter to `stage` are grey. For a stage without cases it draws the algorithm's inverse.
    ///
    /// # Errors
    ///
    /// As for [`Picture::of_state`], and if the algorithm solves no case of the stage.
    pub fn of_case(
        stage: &Stage,
        algorithm: &Sequence,
        options: &PictureOptions,
    ) -> Result<Self, Error> {
        Ok(Self::with_setting(stage, algorithm, options)?.0)
    }

    /// One `svg` element on a transparent ground, to save as a file or to put into a page. For a
    /// caption, add the picture to a [`Sheet`](crate::Sheet).
    pub fn svg(&self) -> String {
        let mut svg = Vec::new();
        self.write_svg_document(&mut svg).expect("a Vec takes any write");
        String::from_utf8_lossy(&svg).into_owned()
    }

    /// The bytes of a PNG file with a transparent ground. It needs the feature `png`.
    ///
    /// ```
    /// use cubenote::{Picture, PictureOptions, Puzzle, State};
    ///
    /// let picture = Picture::of_state(&State::solved(Puzzle::Skewb), &PictureOptions::new())?;
    /// assert!(picture.png().starts_with(b"\x89PNG"));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    #[cfg(feature = "png")]
    pub fn png(&self) -> Vec<u8> {
        self.encode_png()
    }
}

impl State {
    /// The puzzle unfolded in ASCII, in whole lines, with the initial of each sticker's colour.
    ///
    /// ```
    /// use cubenote::{Puzzle, State};
    ///
    /// let net = State::solved(Puzzle::cube(2)?).net();
    /// assert_eq!(net.lines().nth(2), Some("O O  G G  R R  B B"));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn net(&self) -> String {
        self.net_text(StickerText::Color, false)
    }

    /// [`State::net`] with the escape codes that colour it in a terminal.
    pub fn coloured_net(&self) -> String {
        self.net_text(StickerText::Color, true)
    }

    /// [`State::net`] with something else for each sticker, as `apply --stickers` shows it.
    ///
    /// # Errors
    ///
    /// For labels, unless the puzzle is a 3x3x3.
    ///
    /// ```
    /// use cubenote::{Puzzle, State, StickerText};
    ///
    /// let net = State::solved(Puzzle::cube(2)?).net_of(StickerText::Face)?;
    /// assert_eq!(net.lines().nth(2), Some("L L  F F  R R  B B"));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn net_of(&self, stickers: StickerText) -> Result<String, Error> {
        stickers.check(self.puzzle()).map(|()| self.net_text(stickers, false))
    }

    fn net_text(&self, stickers: StickerText, coloured: bool) -> String {
        let mut net = Vec::new();
        Net { stickers, coloured }.write(self, &mut net);
        String::from_utf8_lossy(&net).into_owned()
    }
}
