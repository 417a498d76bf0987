//! The colours of puzzles, on paper and on a terminal.

use anstyle::{Ansi256Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
    DarkGreen,
    DarkBlue,
    Purple,
    Cream,
    Pink,
    LightGreen,
    LightBlue,
    Grey,
    Black,
}

impl Colour {
    /// As SVG writes it.
    pub fn hex(self) -> &'static str {
        match self {
            Self::White => "#ffffff",
            Self::Red => "#ee0000",
            Self::Green => "#00d800",
            Self::Yellow => "#ffee00",
            Self::Orange => "#ff8c00",
            Self::Blue => "#0a3cff",
            Self::DarkGreen => "#007020",
            Self::DarkBlue => "#0c2496",
            Self::Purple => "#8a24e0",
            Self::Cream => "#fff6b8",
            Self::Pink => "#ff9ee0",
            Self::LightGreen => "#7ce61e",
            Self::LightBlue => "#8fd8ff",
            Self::Grey => "#999999",
            Self::Black => "#000000",
        }
    }

    /// Readable text on a background of this colour.
    pub fn background(self) -> Style {
        let text = match self {
            Self::Red | Self::Blue | Self::DarkGreen | Self::DarkBlue | Self::Purple => Self::White,
            _ => Self::Black,
        };
        text.ansi().on(self.ansi())
    }

    /// None is among the first sixteen, which terminal themes redefine.
    fn ansi(self) -> Ansi256Color {
        Ansi256Color(match self {
            Self::White => 231,
            Self::Red => 160,
            Self::Green => 40,
            Self::Yellow => 226,
            Self::Orange => 208,
            Self::Blue => 27,
            Self::DarkGreen => 22,
            Self::DarkBlue => 19,
            Self::Purple => 92,
            Self::Cream => 229,
            Self::Pink => 218,
            Self::LightGreen => 118,
            Self::LightBlue => 117,
            Self::Grey => 246,
            Self::Black => 16,
        })
    }
}
