//! Whatever cubenote writes as JSON, the next command reads as it was meant, or refuses.

use cubenote::{Notation, Puzzle, Sequence, State};
use serde_json::{Value, json};

use crate::generate::{all_puzzles, moves, read, sample, state_of};
use crate::hosts::call;
use crate::run::objects;

/// What a command does to the scramble and the moves of a record.
#[derive(Clone, Copy)]
enum Effect {
    Keeps,
    Inverts,
    Mirrors,
    Solves,
}

use Effect::{Inverts, Keeps, Mirrors, Solves};

const COMMANDS: [(&str, Effect); 23] = [
    ("parse", Keeps),
    ("count", Keeps),
    ("check", Keeps),
    ("apply", Keeps),
    ("analyze", Keeps),
    ("case", Keeps),
    ("memo", Keeps),
    ("link", Keeps),
    ("draw", Keeps),
    ("verify", Keeps),
    ("uniq", Keeps),
    ("select --by etm", Keeps),
    ("equal () -f -", Keeps),
    ("commutator", Keeps),
    ("normalize", Keeps),
    ("normalize --keep", Keeps),
    ("normalize --to sign", Keeps),
    ("normalize --to wca2010", Keeps),
    ("normalize --keep --to wca2025", Keeps),
    ("invert", Inverts),
    ("invert --keep --to sign", Inverts),
    ("mirror", Mirrors),
    ("solve", Solves),
];

/// A scramble, and the moves after it.
#[derive(Clone)]
struct Meaning(Sequence, Sequence);

impl Meaning {
    /// `None` if a solver has chosen the moves, and they are no longer known.
    fn after(known: Option<Self>, effect: Effect) -> Option<Self> {
        let Self(scramble, moves) = known?;
        let nothing = read("()", moves.puzzle());
        match effect {
            Keeps => Some(Self(scramble, moves)),
            Inverts => Some(Self(nothing, moves.invert())),
            Mirrors => Some(Self(nothing, moves.mirror().ok()?)),
            Solves => None,
        }
    }

    /// A Skewb's conversion may change how it ends up held.
    fn gives(&self, state: &str) -> bool {
        let (puzzle, all) = (self.1.puzzle(), self.0.then(&self.1).unwrap().normalize());
        let tops =
            if puzzle == Puzzle::Skewb { &["()", "x", "x2", "x'", "z", "z'"][..] } else { &[] };
        let holds = tops.iter().flat_map(|top| (0..4).map(move |turns| format!("{top} y{turns}")));
        ["()".to_owned()].into_iter().chain(holds).any(|hold| {
            let mut own = State::solved(puzzle);
            own.apply(&all.then(&read(&hold, puzzle)).unwrap()).is_ok() && own.to_string() == state
        })
    }
}

/// The same moves as options and input: with labels, definitions, in a table, a link or a record.
fn spellings(meaning: &Meaning, notation: Notation) -> Vec<(Vec<String>, String, Meaning)> {
    let Meaning(scramble, moves) = meaning;
    let (puzzle, name) = (moves.puzzle().to_string(), notation.to_string());
    let (Ok(first), Ok(text)) = (scramble.write(notation), moves.write(notation)) else {
        return Vec::new();
    };
    let with = |more: &[&str]| {
        ["-p", &puzzle, "-N", &name].iter().chain(more).map(|it| it.to_string()).collect()
    };
    let alone = Meaning(read("()", moves.puzzle()), moves.clone());
    let record = json!({"puzzle": puzzle, "written": name, "scramble": first, "sequence": text, "label": "F"});
    let mut spellings = vec![
        (with(&["--labels"]), format!("U: {text} // so"), alone.clone()),
        (with(&["--define", &format!("mine={text}")]), "7. mine".to_owned(), alone.clone()),
        (with(&["-c", "2", "--label-column", "1"]), format!("U\t{text}"), alone.clone()),
        (Vec::new(), record.to_string(), meaning.clone()),
    ];
    if moves.puzzle().size().is_some() && !text.contains('(') {
        spellings.push((with(&["--niss"]), format!("({text})"), Meaning(alone.0, moves.invert())));
    }
    let link = call(&["link", "-p", &puzzle, "-N", &name, "--scramble", &first], &text);
    if link.status == 0 {
        spellings.push((Vec::new(), link.out, meaning.clone()));
    }
    spellings
}

fn json_of(command: &str, options: &[String], input: &str) -> Option<String> {
    let options = options.iter().map(String::as_str);
    let arguments: Vec<&str> = command.split(' ').chain(["--json"]).chain(options).collect();
    let outcome = call(&arguments, input);
    (outcome.status < 2).then_some(outcome.out).filter(|out| !out.is_empty())
}

#[test]
fn every_pair_of_commands_keeps_the_meaning() {
    let mut inputs = Vec::new();
    for puzzle in all_puzzles() {
        let own = match puzzle {
            Puzzle::Skewb => Notation::Rubikskewb,
            Puzzle::Square1 => Notation::Karnaukh,
            _ => Notation::Bld,
        };
        let notations = [Notation::Wca2010, Notation::Wca2025, Notation::Sign, own];
        for (text, notation) in sample(moves(puzzle), 4).into_iter().zip(notations) {
            let all = read(&text, puzzle);
            let part = |skipped, taken| {
                let mut own = all.moves().skip(skipped).take(taken);
                own.try_fold(read("()", puzzle), |part, next| part.then(&next)).unwrap()
            };
            inputs.extend(spellings(&Meaning(part(0, 3), part(3, 99)), notation));
        }
    }
    // Their solvers take seconds to start.
    let is_slow = |meaning: &Meaning| {
        meaning.1.puzzle() == Puzzle::Fto || meaning.1.puzzle().size() == Some(4)
    };
    let (mut checked, mut next) = (0, 0);
    for (first, second) in COMMANDS.iter().flat_map(|first| COMMANDS.map(|second| (*first, second)))
    {
        // Each pair gets other inputs, so that each command meets all of them.
        for _ in 0..6 {
            next += 7;
            let (options, input, meaning) = &inputs[(next + next / inputs.len()) % inputs.len()];
            let solves = [first.1, second.1].map(|effect| matches!(effect, Solves));
            // A conversion may drop a Skewb's last rotations, which the inverse would begin with.
            let is_rotated = meaning.1.puzzle() == Puzzle::Skewb
                && first.0.contains("--to")
                && matches!(second.1, Inverts);
            if is_rotated || solves.contains(&true) && is_slow(meaning) {
                continue;
            }
            let piped =
                json_of(first.0, options, input).and_then(|out| json_of(second.0, &[], &out));
            let Some(applied) = piped.and_then(|out| json_of("apply", &[], &out)) else { continue };
            let [result] = &objects(&applied)[..] else { panic!("{applied}") };
            let is_right =
                match Meaning::after(Meaning::after(Some(meaning.clone()), first.1), second.1) {
                    Some(meant) => meant.gives(result["state"].as_str().unwrap()),
                    None => result["solved"] == true || matches!(second.1, Inverts | Mirrors),
                };
            assert!(is_right, "{input}\n{} {options:?} | {}\n{applied}", first.0, second.0);
            checked += 1;
        }
    }
    assert!(checked > 1500, "only {checked} pipelines were not refused");
}

#[test]
fn a_state_to_start_from_and_an_inverse_are_honoured_or_refused() {
    let from = state_of(&read("R U", "2".parse().unwrap())).to_string();
    for options in [vec!["--from".to_owned(), from], vec!["--inverse".to_owned()]] {
        let first = json_of("apply", &options, "F R2").unwrap();
        let state = |json: &str| objects(json)[0]["state"].clone();
        let kept = COMMANDS.iter().filter(|(_, effect)| matches!(effect, Keeps));
        let piped =
            kept.filter_map(|(command, _)| json_of("apply", &[], &json_of(command, &[], &first)?));
        assert!(piped.inspect(|last| assert_eq!(state(last), state(&first))).count() > 10);
    }
}

#[test]
fn a_users_keys_come_back_unchanged() {
    let own =
        r#"{"id":123456789012345678901234567890,"t":1.50,"é":["\u00e9", {"a":null}],"alg":"R"}"#;
    let first = call(&["invert", "--json", "-c", "alg"], own).out;
    let last = call(&["count", "--json"], &call(&["solve", "--json"], &first).out).out;
    assert!(last.contains(&format!("\"row\":{own}")), "{last}");
}

#[test]
fn a_record_that_is_nested_too_deeply_costs_only_itself() {
    let deep =
        format!("{{\"sequence\":\"R\",\"a\":{}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    let results = objects(&call(&["count", "--json"], &format!("{deep}\n{{\"input\":\"R\"}}")).out);
    let found: Vec<_> =
        results.iter().map(|it| (it["error"]["kind"].clone(), it["htm"].clone())).collect();
    assert_eq!(found, [(json!("limit"), Value::Null), (Value::Null, json!(1))]);
}
