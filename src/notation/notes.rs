//! The places where the reader chose one of two common readings.

use super::fault::excerpt;
use crate::model::Span;

/// Which of two common readings the reader has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    /// `r` was read as one inner layer, because no notation was chosen.
    LowercaseLetter,
    /// `3R` was read as three layers, because no notation was chosen.
    NumberedLetter,
    /// `m` was read as `M`, because no notation was chosen.
    LowercaseMiddle,
    /// A slice was added to each Square-1 pair, because no notation was chosen.
    ImpliedSlice,
    /// A comma outside square brackets was read as a commutator.
    BareComma,
    /// `)x2` was read as a repeat.
    RepeatNotRotation,
    /// `x3`, or `x2` after a group, was read as a rotation.
    RotationNotRepeat,
    /// A closing `(2f)` was read as a move count.
    CountNotMove,
    /// A closing `(3)` that touches a bracket was read as a move count.
    CountNotRepeat,
    /// `Rr` was read as two moves.
    TwoMovesNotWide,
    /// `Ub` or `by` was read as two moves.
    TwoMovesNotWord,
    /// `F2L` among spaced moves was read as moves.
    MovesNotStep,
    /// `BR` among spaced moves was read as two moves of a cube.
    TwoMovesNotFace,
    /// `UB:` was read as a set-up.
    SetUpNotName,
    /// A line named `Scramble:` was read as part of a longer sequence.
    ScrambleInSolution,
    /// A tab within a line of spaced moves was read as a space.
    SpaceNotColumn,
    /// What looks like a state string was read as moves.
    MovesNotState,
    /// The sequence looks like one row of a Megaminx scramble.
    MegaminxRow,
    /// What looks like a big cube's sequence was executed on a 3x3x3.
    DefaultSize,
    /// `r` was read as `R` in a Fewest Moves solution.
    FaceNotWide,
    /// Several numbered lines, each as long as a scramble, were read as one sequence.
    SequenceNotList,
    /// A line has a label and no moves.
    LabelWithoutMoves,
    /// A run on a big cube has both `M` and `m`, which blindfold sheets mean the other way round.
    TwoKindsOfMiddle,
    /// The FTO's `[U]` was read as `U`.
    TurnNotRotation,
    /// A Clock's `R(1,-2)` was read as a wheel in front and one behind.
    TwoWheels,
    /// A Megaminx's `DR` or `DL` was read as a face at the back.
    BackFace,
    /// A defined word stands for moves that would get a note.
    DoubtInDefinition,
    /// `2R` among plain face turns was read with a layer number.
    LayerNotAmount,
    /// A lone `(r)` was read as a turn.
    LayerNotRotation,
    /// `(A)3x` was read as a repeat and a rotation.
    RepeatAndRotation,
    /// `MR` among spaced moves was read as two moves.
    TwoMovesNotInner,
    /// `(UF UB)` after spaced moves was read as moves.
    MovesNotPieces,
    /// A comment that begins with a dash has moves after another.
    MovesInComment,
    /// `[@1]` was read as a time.
    TimeNotMark,
    /// `* ` was read as a list's bullet.
    BulletNotInsertion,
    /// No slice was added beyond a Karnaukh name at the start or the end.
    NoOuterSlice,
    /// A line named `Premove:` was read as moves like any others.
    PremovesInOrder,
    /// What looks like a Skewb's or a Pyraminx's scramble was read for a cube.
    CubeNotSkewb,
    /// What looks like an FTO's scramble was read for a cube.
    CubeNotFto,
}

impl Note {
    /// How `found` was read. The way to the other reading is for the caller to add.
    pub(crate) fn reading_of(self, found: &str) -> String {
        let found = excerpt(found);
        let as_ = |reading: &str| format!("`{found}` is read as {reading}");
        match self {
            Self::LowercaseLetter => as_("one inner layer, as in the 2010 Regulations"),
            Self::NumberedLetter => as_("a block of outer layers, as in the 2010 Regulations"),
            Self::LowercaseMiddle => as_("the middle layer"),
            Self::ImpliedSlice => {
                "with no `/` in the text, each pair ends with a slice, as in the 2010 Regulations"
                    .into()
            }
            Self::BareComma => "this comma is read as a commutator, [A, B]".into(),
            Self::RepeatNotRotation => as_("a repeat"),
            Self::RotationNotRepeat => as_("a rotation"),
            Self::CountNotMove | Self::CountNotRepeat => as_("a move count and ignored"),
            Self::TwoMovesNotWide => {
                format!("`{found}{}` is read as two moves", found.to_lowercase())
            }
            Self::TwoMovesNotWord | Self::TwoMovesNotInner => as_("two moves"),
            Self::MovesNotStep | Self::MovesNotPieces => as_("moves"),
            Self::TwoMovesNotFace => as_("separate moves of a cube"),
            Self::SetUpNotName => as_("a set-up"),
            Self::ScrambleInSolution => "this line is read as part of the sequence".into(),
            Self::SpaceNotColumn => "this tab is read as a space".into(),
            Self::MovesNotState => "this looks like a state string, but is read as moves".into(),
            Self::MegaminxRow => "this looks like one row of a Megaminx scramble".into(),
            Self::DefaultSize => {
                "this looks like a bigger cube's sequence, but is executed on a 3x3x3".into()
            }
            Self::FaceNotWide => {
                let (typed, face) = (found.to_lowercase(), found.to_uppercase());
                format!("`{typed}` is read as {face}, as a judge must (E2c6)")
            }
            Self::SequenceNotList => "these numbered lines are read as one sequence".into(),
            Self::LabelWithoutMoves => as_("a label, and its line has no moves"),
            Self::TwoKindsOfMiddle => format!(
                "with `{found}` this big cube has both M and m (or E, S and e, s), and a capital \
                 is read as the middle layer"
            ),
            Self::TurnNotRotation => as_("the turn without its brackets"),
            Self::TwoWheels if found.ends_with("+)") || found.ends_with("-)") => {
                as_("two wheels turned at once, the left hand's first, both as seen from the front")
            }
            Self::TwoWheels => as_(
                "a wheel at a raised pin and then one at a lowered pin, both as seen from the front",
            ),
            Self::BackFace => as_("the lower face behind FR or FL"),
            Self::LayerNotAmount => as_("a move with a layer number"),
            Self::LayerNotRotation => as_("a turn, not a rotation"),
            Self::RepeatAndRotation => as_("a repeat and then the rotation x"),
            Self::MovesInComment => as_("part of the comment that the first dash starts"),
            Self::TimeNotMark => as_("a time in brackets, and ignored"),
            Self::BulletNotInsertion => "this `*` is read as a list's bullet".into(),
            Self::NoOuterSlice => format!(
                "this text begins or ends with the name `{found}`, and no slice is added there"
            ),
            Self::PremovesInOrder => {
                "these moves are made where they stand, not before the scramble".into()
            }
            Self::CubeNotSkewb => {
                "this looks like a Skewb or Pyraminx scramble, but is read as cube moves".into()
            }
            Self::CubeNotFto => "this looks like an FTO scramble, but is read as cube moves".into(),
            Self::DoubtInDefinition => {
                format!("the moves that `{found}` stands for have a second reading")
            }
        }
    }
}

/// The first place of each kind of note in one sequence.
#[derive(Clone, Debug, Default)]
pub struct Notes(Vec<(Note, Span)>);

impl Notes {
    pub fn add(&mut self, note: Note, span: Span) {
        if !self.has(note) {
            self.0.push((note, span));
        }
    }

    pub fn add_if(&mut self, is_due: bool, note: Note, span: Span) {
        if is_due {
            self.add(note, span);
        }
    }

    pub fn has(&self, note: Note) -> bool {
        self.0.iter().any(|&(known, _)| known == note)
    }

    pub fn remove(&mut self, note: Note) {
        self.0.retain(|&(known, _)| known != note);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn spans_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        self.0.iter_mut().map(|(_, span)| span)
    }

    pub fn as_slice(&self) -> &[(Note, Span)] {
        &self.0
    }
}
