//! The pins of a Clock.

/// Which pins are raised. Moves that commute are written in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pins {
    UR,
    DR,
    DL,
    UL,
    U,
    R,
    D,
    L,
    All,
    AllButUR,
    AllButDR,
    AllButDL,
    AllButUL,
    /// UR and DL.
    Slash,
    /// UL and DR.
    Backslash,
}

impl Pins {
    /// Those of a scramble, in its order.
    pub const ALL: [Self; 9] = {
        use Pins::{All, D, DL, DR, L, R, U, UL, UR};
        [UR, DR, DL, UL, U, R, D, L, All]
    };

    /// Those that only solvers write.
    pub const UNOFFICIAL: [Self; 6] = {
        use Pins::{AllButDL, AllButDR, AllButUL, AllButUR, Backslash, Slash};
        [AllButUR, AllButDR, AllButDL, AllButUL, Slash, Backslash]
    };

    pub fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::UNOFFICIAL)
    }

    /// Whether UR, DR, DL and UL are raised.
    pub fn raised(self) -> [bool; 4] {
        let bits = match self {
            Self::UR | Self::DR | Self::DL | Self::UL => 1 << self as u8,
            Self::U => 0b1001,
            Self::R => 0b0011,
            Self::D => 0b0110,
            Self::L => 0b1100,
            Self::All => 0b1111,
            Self::AllButUR => 0b1110,
            Self::AllButDR => 0b1101,
            Self::AllButDL => 0b1011,
            Self::AllButUL => 0b0111,
            Self::Slash => 0b0101,
            Self::Backslash => 0b1010,
        };
        [0, 1, 2, 3].map(|pin| bits >> pin & 1 == 1)
    }

    /// Where these pins are once the Clock has been turned clockwise in its own plane.
    pub fn rotated(self, quarter_turns: i32) -> Self {
        let mut raised = self.raised();
        raised.rotate_right(quarter_turns.rem_euclid(4) as usize);
        Self::every().find(|pins| pins.raised() == raised).unwrap_or(self)
    }

    /// The pins that stand out behind, named as from there. Behind `All` there are none, and a
    /// move there means all of them again.
    pub fn on_far_side(self) -> Self {
        let [ur, dr, dl, ul] = self.raised();
        Self::every().find(|far| far.raised() == [!ul, !dl, !dr, !ur]).unwrap_or(Self::All)
    }
}
