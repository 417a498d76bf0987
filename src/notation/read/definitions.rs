//! Words that the user has defined.
//!
//! A definition is kept as text, since its moves depend on the puzzle and the notation of the
//! sequence that uses it. It is read once for each of those.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex};

use super::options::{Options, Pass};
use super::{Reading, detect, parser};
use crate::model::{Error, ErrorKind, IgnorePoison, Move, Puzzle, Span, limits};
use crate::notation::accelerator::Accelerator;
use crate::notation::dialect::{Context, Dialect};
use crate::notation::fault::{Cause, excerpt};
use crate::notation::grammar::ignored::{Ignored, ignored, is_space, line_is_over, rest_of_line};
use crate::notation::grammar::moves::is_prime;
use crate::notation::spelling::{Name, Spelling};

/// All definitions together expand to at most this many moves, since each is kept expanded.
const MOST_MOVES: u64 = 2 * limits::MOVES;

/// The definitions of a run. A clone shares them.
#[derive(Clone, Debug)]
pub struct Definitions {
    table: Option<Arc<Table>>,
    /// How many of them count. Within a definition, only the earlier ones do.
    visible: usize,
}

#[derive(Clone, Debug, Default)]
struct Table {
    entries: Vec<Arc<Body>>,
    by_name: BTreeMap<String, usize>,
    moves: u64,
}

#[derive(Debug)]
struct Body {
    name: String,
    text: String,
    /// The one that it was found to read on.
    puzzle: Puzzle,
    /// How many definitions deep it reaches.
    depth: usize,
    meanings: Mutex<Vec<Arc<Meaning>>>,
}

/// What a defined word stands for at one place.
#[derive(Debug)]
pub struct Meaning {
    read_in: (Dialect, Context),
    pub moves: Vec<Move>,
    /// That of the word after it.
    pub context: Context,
    pub has_notes: bool,
}

#[derive(Clone, Copy)]
pub struct DefinedWord<'a> {
    definitions: &'a Definitions,
    entry: &'a Body,
    index: usize,
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_prime(character)
}

/// Those outside comments.
fn runs_of_letters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            let first = text.chars().next()?;
            if is_letter(first) {
                let run;
                (run, text) =
                    text.split_at(text.find(|next| !is_letter(next)).unwrap_or(text.len()));
                return Some(run);
            }
            text = match ignored(text) {
                Ok((rest, Ignored::Space)) if rest.starts_with("- ") => rest_of_line(rest).ok()?.0,
                Ok((rest, _)) => rest,
                Err(_) => &text[first.len_utf8()..],
            };
        }
    })
}

impl Definitions {
    pub const NONE: Self = Self { table: None, visible: 0 };

    pub fn is_empty(&self) -> bool {
        self.visible == 0
    }

    fn named(&self, name: &str) -> Option<DefinedWord<'_>> {
        let table = self.table.as_ref()?;
        let index = *table.by_name.get(name).filter(|&&index| index < self.visible)?;
        Some(DefinedWord { definitions: self, entry: &table.entries[index], index })
    }

    /// The definition of the whole run of letters that starts at `offset`.
    pub(super) fn at(
        &self,
        text: &str,
        offset: usize,
        dialect: Dialect,
    ) -> Option<DefinedWord<'_>> {
        if self.is_empty() {
            return None;
        }
        let (before, input) = text.split_at_checked(offset)?;
        if before.ends_with(is_letter) && !before.ends_with("\\n") {
            return None;
        }
        let run = input.split(|next| !is_letter(next)).next()?;
        let spelling = || dialect.spelling(run).ok().filter(|(rest, _)| rest.is_empty());
        if dialect.is_link && spelling().is_some() {
            return None;
        }
        self.named(run).or_else(|| {
            match (dialect.puzzle == Puzzle::Megaminx).then(spelling)?? {
                // Its longer faces have their names in any letter case.
                (_, Spelling { name: Name::Word(word), .. }) if word.any_case => {
                    let cased = |capitals: usize| -> String {
                        let letter = |(at, letter): (usize, char)| {
                            if capitals >> at & 1 == 1 {
                                letter
                            } else {
                                letter.to_ascii_lowercase()
                            }
                        };
                        word.text.char_indices().map(letter).collect()
                    };
                    let names = (0..1 << word.text.len()).rev().map(cased);
                    names.filter(|name| name.len() == run.len()).find_map(|name| self.named(&name))
                }
                _ => None,
            }
        })
    }

    /// The length of the defined word that `input` starts with.
    pub fn word_length(&self, input: &str, dialect: Dialect) -> Option<usize> {
        Some(self.at(input, 0, dialect)?.name().len())
    }

    /// Whether `text` has the word `name`, itself or through the definitions that it uses.
    fn leads_to(&self, text: &str, name: &str) -> bool {
        let (mut texts, mut seen) = (vec![text], vec![false; self.visible]);
        while let Some(text) = texts.pop() {
            for run in runs_of_letters(text) {
                if run == name {
                    return true;
                }
                let unseen =
                    self.named(run).filter(|used| !mem::replace(&mut seen[used.index], true));
                texts.extend(unseen.map(|used| used.entry.text.as_str()));
            }
        }
        false
    }
}

impl<'a> DefinedWord<'a> {
    pub fn name(self) -> &'a str {
        &self.entry.name
    }

    pub fn meaning(self, pass: &Pass<'_>, context: Context) -> Result<Arc<Meaning>, Cause> {
        /// A definition longer than this is kept for one puzzle at a time.
        const SHORT: usize = 1000;
        let Self { definitions, entry, index } = self;
        let mut meanings = entry.meanings.lock().ignore_poison();
        let read_in = (pass.dialect, context);
        if let Some(meaning) = meanings.iter().find(|known| known.read_in == read_in) {
            return Ok(Arc::clone(meaning));
        }
        let options = Options {
            notation_chosen: pass.options.notation_chosen,
            accelerated: pass.options.accelerated,
            definitions: Definitions { visible: index, ..definitions.clone() },
            ..Options::new(pass.dialect.notation)
        };
        let pass = Pass { context, ..Pass::first(&options, Some(pass.puzzle())) };
        let mut reading = Reading::new(options.notation);
        let after = analyse(&entry.text, &pass, &mut reading)
            .map_err(|error| Cause::InDefinition { error, puzzle: entry.puzzle })?;
        reading.expand();
        let meaning = Arc::new(Meaning {
            read_in,
            has_notes: !reading.notes.as_slice().is_empty(),
            moves: reading.sequence.moves,
            // Only a slice that is implied between two words reaches out of a definition.
            context: if pass.dialect.has_slices() { after } else { context },
        });
        if meaning.moves.len() > SHORT {
            meanings.clear();
        }
        meanings.push(Arc::clone(&meaning));
        Ok(meaning)
    }
}

fn analyse(text: &str, pass: &Pass<'_>, reading: &mut Reading) -> Result<Context, Error> {
    let analysed = parser::analyse_unlabelled(reading, text, pass, &mut Accelerator::default());
    let context = analysed.map_err(|fault| fault.worded_as_moves(text, pass.dialect))?;
    if reading.tokens.has_regrips && !pass.dialect.has_slices() {
        return Err(Error::unsupported("a definition cannot rename the faces")
            .with_hint("write the braces in the sequence itself"));
    }
    Ok(context)
}

/// See [`Options::define`].
pub fn define(
    options: &mut Options,
    name: &str,
    moves: &str,
    puzzle: Option<Puzzle>,
) -> Result<(), Error> {
    let (name, definitions) = (name.trim_matches(is_space), &options.definitions);
    let shown = excerpt(name);
    if name.is_empty() || !name.chars().all(is_letter) {
        return Err(Error::syntax(format!("`{shown}` cannot be defined: a name is letters only"))
            .with_hint("digits and primes after a name are its amount, as in sexy2'"));
    }
    if moves.len() > limits::BYTES {
        return Err(Error::too_long());
    }
    if let Some(earlier) = definitions.named(name) {
        let twice = || Error::ambiguous(format!("`{shown}` is defined twice"));
        return (earlier.entry.text == moves).then_some(()).ok_or_else(twice);
    }
    if definitions.leads_to(moves, name) {
        return Err(Error::syntax(format!("`{shown}` is defined by itself"))
            .with_hint("a definition may use only earlier ones"));
    }
    let used = runs_of_letters(moves).filter_map(|run| definitions.named(run));
    let depth = 1 + used.map(|used| used.entry.depth).max().unwrap_or(0);
    if depth > limits::DEPTH {
        let message = format!("`{shown}` nests definitions past the limit of {}", limits::DEPTH);
        return Err(Error::limit(message));
    }
    let (puzzle, length) = measure(options, moves, puzzle.or(options.notation.implied_puzzle()))
        .map_err(|error| {
            let message = format!("in the definition of `{shown}`: {}", error.message());
            error.reworded(message)
        })?;
    let table = Arc::make_mut(options.definitions.table.get_or_insert_default());
    if table.moves + length > MOST_MOVES {
        return Err(Error::limit(format!(
            "with `{shown}`, the definitions expand past the limit of {MOST_MOVES} moves in all"
        )));
    }
    table.moves += length;
    table.by_name.insert(name.to_owned(), table.entries.len());
    let (name, text, meanings) = (name.to_owned(), moves.to_owned(), Mutex::default());
    table.entries.push(Arc::new(Body { name, text, puzzle, depth, meanings }));
    options.definitions.visible = table.entries.len();
    Ok(())
}

/// The puzzle that `moves` read on, and how many they are.
fn measure(options: &Options, moves: &str, given: Option<Puzzle>) -> Result<(Puzzle, u64), Error> {
    let plain = Options {
        notation_chosen: options.notation_chosen,
        definitions: options.definitions.clone(),
        ..Options::new(options.notation)
    };
    let on = |puzzle| {
        let mut reading = Reading::new(options.notation);
        analyse(moves, &Pass::first(&plain, Some(puzzle)), &mut reading)?;
        if reading.blank {
            return Err(
                Error::syntax("there are no moves").with_hint("the empty sequence is written ()")
            );
        }
        Ok((puzzle, reading.structure.length()))
    };
    let revealed = || {
        let mut used = runs_of_letters(moves).filter_map(|run| options.definitions.named(run));
        let inherited = used.find(|used| !used.entry.puzzle.is_cube());
        inherited.map(|used| used.entry.puzzle).or(Some(detect::puzzle(moves, false)?.0))
    };
    let first = on(given.unwrap_or(Puzzle::OpenCube));
    match first {
        Err(error) if given.is_none() && error.kind() != ErrorKind::Limit => match revealed() {
            Some(puzzle) => on(puzzle),
            // Rows of a table may yet name such a puzzle, but the word does not reveal it.
            None => (detect::undetected_puzzles().find_map(|puzzle| on(puzzle).ok()))
                .map(|(_, length)| (Puzzle::OpenCube, length))
                .ok_or(error),
        },
        first => first,
    }
}

/// The name and the moves on a `name: moves` line; `None` if it is blank or a comment.
pub fn definition_in(line: &str) -> Result<Option<(&str, &str)>, Error> {
    if line_is_over(line) {
        return Ok(None);
    }
    let (name, moves) = line.split_once(':').ok_or_else(|| {
        Error::syntax("this line defines nothing")
            .with_hint("write a name, a colon and its moves, as in sexy: R U R' U'")
            .at(Span::new(0, line.len()))
    })?;
    Ok(Some((name.trim_matches(is_space), moves)))
}
