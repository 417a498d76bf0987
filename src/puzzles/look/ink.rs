//! The colours of drawings, on paper and on a terminal.

use std::fmt;

use anstyle::{Ansi256Color, Style};

/// It displays as SVG writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink {
    rgb: u32,
    terminal: u8,
}

impl Ink {
    pub const WHITE: Self = Self::new(0xffffff, 231);
    pub const RED: Self = Self::new(0xe8141c, 160);
    pub const GREEN: Self = Self::new(0x14c03c, 40);
    pub const YELLOW: Self = Self::new(0xffe814, 226);
    pub const ORANGE: Self = Self::new(0xff9014, 208);
    pub const BLUE: Self = Self::new(0x1460f0, 27);
    pub const DARK_BLUE: Self = Self::new(0x1830b4, 19);
    pub const LIGHT_BLUE: Self = Self::new(0x8fd8ff, 117);
    pub const GREY: Self = Self::new(0xb8b8b8, 246);
    pub const BLACK: Self = Self::new(0x141414, 16);

    /// `terminal` is one of 256 colours, and none of the first sixteen, which themes redefine.
    pub const fn new(rgb: u32, terminal: u8) -> Self {
        Self { rgb, terminal }
    }

    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.rgb.to_be_bytes();
        channels
    }

    /// Readable text on a background of this colour.
    pub fn background(self) -> Style {
        let [red, green, blue] = self.channels().map(u32::from);
        let is_dark = 3 * red + 6 * green + blue < 1000;
        let text = if is_dark { Self::WHITE } else { Self::BLACK };
        Ansi256Color(text.terminal).on(Ansi256Color(self.terminal))
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.rgb)
    }
}
