//! The words for an error's hint, with the options that its suggestions stand for.

use crate::model::{Choice, Error, Suggestion};

/// The whole hint. It leaves out the choices that have been `made` already.
pub fn wording(error: &Error, made: &[Choice]) -> Option<String> {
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
