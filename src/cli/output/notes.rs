//! The words for each note: what was chosen, and the way to the other reading.

use crate::notation::{Note, excerpt};

pub fn wording(note: Note, found: &str) -> String {
    let found = excerpt(found);
    match note {
        Note::LowercaseLetter => format!(
            "`{found}` is read as one inner layer, as in the 2010 Regulations; pass -N sign for \
             a wide move, -p pyraminx for a tip, or -N wca2010 to keep this"
        ),
        Note::NumberedLetter => format!(
            "`{found}` is read as a block of outer layers, as in the 2010 Regulations; pass -N \
             sign for one inner layer, or -N wca2010 to keep this"
        ),
        Note::LowercaseMiddle => format!(
            "`{found}` is read as the middle layer; pass -N sign for all inner layers, or -N \
             wca2010 to keep this"
        ),
        Note::ImpliedSlice => {
            "with no `/` in the text, each pair ends with a slice, as in the 2010 Regulations; \
             pass -N wca2025 for no slices, or -N wca2010 to keep this"
                .to_owned()
        }
        Note::BareComma => {
            "this comma is read as a commutator, [A, B]; if it separates alternatives, put each \
             on a line of its own"
                .to_owned()
        }
        Note::RepeatNotRotation => {
            format!("`{found}` is read as a repeat; for the rotation, put a space before it")
        }
        Note::RotationNotRepeat => {
            format!("`{found}` is read as a rotation; for a repeat, write (A){found} with no space")
        }
        Note::CountNotMove => format!(
            "`{found}` is read as a move count and ignored; for the move, leave out the \
             parentheses"
        ),
        Note::CountNotRepeat => {
            format!("`{found}` is read as a move count and ignored; write a repeat as (R U)3")
        }
        Note::TwoMovesNotWide => format!(
            "`{found}{}` is read as two moves; for the one wide move of older texts, write \
             {found}w or pass -N wca2010",
            found.to_lowercase()
        ),
        Note::SetUpNotName => {
            format!("`{found}` is read as a set-up; if it is a name, pass --labels")
        }
        Note::TwoMovesNotWord => format!(
            "`{found}` is read as two moves; put `:` after a name, and `//` before a comment"
        ),
        Note::ScrambleInSolution => {
            "this line is read as part of the sequence; leave it out, and give a scramble with \
             --scramble"
                .to_owned()
        }
        Note::SpaceNotColumn => {
            "this tab is read as a space; if it separates columns, choose one with --column"
                .to_owned()
        }
        Note::MovesNotState => {
            "this looks like a state string, but is read as moves; a state goes to solve --state \
             or apply --from"
                .to_owned()
        }
        Note::FaceNotWide => {
            let face = found.to_uppercase();
            format!(
                "`{found}` is read as {face}, as a judge must (E2c6); write a wide move as {face}w"
            )
        }
        Note::SolutionsNotSteps => {
            "each line is judged as a whole solution; to join the lines, pass --per paragraph or \
             --per file"
                .to_owned()
        }
        Note::MegaminxRow => {
            "this looks like one row of a Megaminx scramble; to join the rows, pass --per \
             paragraph or --per file"
                .to_owned()
        }
        Note::DefaultSize => {
            "this looks like a bigger cube's sequence, but is executed on a 3x3x3; give the size \
             with --puzzle"
                .to_owned()
        }
        Note::GroupNotInverse => {
            "parentheses are read as a group; for moves on the inverse scramble, pass --niss"
                .to_owned()
        }
    }
}
