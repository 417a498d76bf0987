//! The options that a note or an error points to. The library knows the choices, but not these.

use crate::model::{Choice, Error, Suggestion};
use crate::notation::{Note, excerpt};

/// What was chosen, and the way to the other reading.
pub fn note(note: Note, found: &str) -> String {
    format!("{}; {}", note.reading_of(found), way_out(note, &excerpt(found)))
}

fn way_out(note: Note, found: &str) -> String {
    let words = match note {
        Note::LowercaseLetter => {
            "pass -N sign for a wide move, -p pyraminx for a tip, or -N wca2010 to keep this"
        }
        Note::NumberedLetter => "pass -N sign for one inner layer, or -N wca2010 to keep this",
        Note::LowercaseMiddle => "pass -N sign for all inner layers, or -N wca2010 to keep this",
        Note::ImpliedSlice => "pass -N wca2025 for no slices, or -N wca2010 to keep this",
        Note::BareComma => "if it separates alternatives, put each on a line of its own",
        Note::RepeatNotRotation => "for the rotation, put a space before it",
        Note::RotationNotRepeat => &format!(
            "for a repeat, write (A){} with no space",
            found.trim_start_matches(['x', 'X'])
        ),
        Note::CountNotMove => "for the move, leave out the parentheses",
        Note::CountNotRepeat => "write a repeat as (R U)3",
        Note::TwoMovesNotWide => {
            &format!("for the one wide move of older texts, write {found}w or pass -N classic")
        }
        Note::TwoMovesNotWord => "put `:` after a name, and `//` before a comment",
        Note::MovesNotStep => "if it names a step, put `//` before it",
        Note::TwoMovesNotFace => "for the Megaminx face, pass -p megaminx",
        Note::SetUpNotName => "if it is a name, pass --labels",
        Note::ScrambleInSolution => "leave it out, and give a scramble with --scramble",
        Note::SpaceNotColumn => "if it separates columns, choose one with --column",
        Note::MovesNotState => "a state goes to solve --state or apply --from",
        Note::MegaminxRow => "to join the rows, pass --per paragraph or --per file",
        Note::DefaultSize => "give the size with --puzzle",
        Note::FaceNotWide => &format!("write a wide move as {}w", found.to_uppercase()),
        Note::SequenceNotList => "for a sequence on each line, pass --per line",
        Note::LabelWithoutMoves => "write the empty sequence as (), and a heading after //",
        Note::TwoKindsOfMiddle => "if it is all inner layers, as on blindfold sheets, pass -N bld",
        Note::TurnNotRotation => {
            "for the rotation that csTimer means, write it with an o, as in Uo"
        }
        Note::TwoWheels => {
            "if they are meant otherwise, write each wheel by itself, with y2 between"
        }
        Note::BackFace => {
            let side = if found.contains(['L', 'l']) { 'L' } else { 'R' };
            &format!(
                "most sheets mean F{side} by it; for such a sheet, pass --define D{side}=F{side}"
            )
        }
        Note::LayerNotAmount => {
            let (face, prime) =
                found.trim_start_matches('2').split_at_checked(1).unwrap_or_default();
            &format!(
                "for a half turn, write {face}2{prime}; for a bigger cube, give its size with -p"
            )
        }
        Note::LayerNotRotation => {
            &format!("for the rotation, write [{}]", found.trim_matches(['(', ')', ' ']))
        }
        Note::RepeatAndRotation => {
            "for a repeat alone, leave out the x; for both, put a space before it"
        }
        Note::TwoMovesNotInner => "for the one inner layer of older guides, pass -N classic",
        Note::MovesNotPieces => "if it names pieces, put `//` before it",
        Note::MovesInComment => "to keep the moves, put the words before them in /* */",
        Note::TimeNotMark => {
            "if it marks an insertion, put the inserted moves in its place, or use fmc --steps"
        }
        Note::BulletNotInsertion => {
            "if it defines an insertion, put its moves in place of the mark, or use fmc --steps"
        }
        Note::NoOuterSlice => "if your sheet means one, write `/` there",
        Note::PremovesInOrder => "for premoves, write their inverse in ^( ), or use fmc --steps",
        Note::CubeNotSkewb => "pass -p skewb or -p pyraminx, or -p 3 to keep this",
        Note::CubeNotFto => "pass -p fto, or -p megaminx for that puzzle's faces",
        Note::DoubtInDefinition => {
            "choose a notation with -N, or give those moves to `cubenote parse` to see which"
        }
    };
    words.to_owned()
}

/// The whole hint. It leaves out the choices that have been `made` already.
pub fn hint(error: &Error, made: &[Choice]) -> Option<String> {
    let open = error.suggestions().iter().filter(|one| !made.contains(&one.choice));
    let suggestions = open.map(|Suggestion { purpose, choice }| match purpose.as_str() {
        "" => option(*choice),
        purpose => format!("{purpose}, {}", option(*choice)),
    });
    let clauses: Vec<String> =
        error.hint().map(str::to_owned).into_iter().chain(suggestions).collect();
    (!clauses.is_empty()).then(|| clauses.join("; "))
}

fn option(choice: Choice) -> String {
    match choice {
        Choice::Size => "give the size with --puzzle, as in --puzzle 5x5x5".into(),
        Choice::Puzzle(puzzle) => format!("pass -p {puzzle}"),
        Choice::Notation(name) => format!("pass -N {name}"),
        Choice::Labels => "pass --labels".into(),
        Choice::AnyPuzzle => "name it with --puzzle".into(),
        Choice::Column => "name the column with --column".into(),
        Choice::SpanLines => "use --per paragraph or --per file".into(),
        Choice::PerNul => "use --per nul".into(),
        Choice::Define => "give its moves with --define NAME=MOVES".into(),
        Choice::Target(name) => format!("pass --to {name}"),
        Choice::OtherTarget => "choose another notation for --to, or leave --to out".into(),
        Choice::DropRotations => "run normalize --no-rotations".into(),
        Choice::KeepRotations => "leave --no-rotations out".into(),
        Choice::UsualPlane => "leave --plane out".into(),
        Choice::StateStrings => "run apply --format line".into(),
    }
}
