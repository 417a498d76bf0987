//! Reading a record: its text, its label and its start, for one and the same puzzle.

use std::sync::Arc;

use super::settings::{Content, Needs, Settings};
use super::texts::{Field, Misread, Readers, SecondText, no_moves};
use crate::Judgement;
use crate::cli::args::NamedPuzzle;
use crate::cli::input::{Object, Origin, Record};
use crate::model::{Error, Puzzle, Span};
use crate::notation::{Notation, Options, Reader, Reading, has_label};
use crate::state::State;

/// What messages call the sequence to compare with.
pub const FIRST_ARGUMENT: &str = "<first argument>";

/// Holds what was read last.
pub struct Intake {
    pub settings: Arc<Settings>,
    pub readers: Readers,
    pub scramble: SecondText,
    pub other: SecondText,
    /// What its row or object calls the sequence.
    pub label: String,
    pub from: Option<State>,
    pub is_undone: bool,
    /// Whether all of this is as for a line of moves with nothing beside it.
    pub is_plain: bool,
    /// The last puzzle that a record has named, and that name.
    named: (Option<NamedPuzzle>, String),
}

impl Intake {
    pub fn new(settings: Arc<Settings>, options: Options) -> Self {
        let mut for_scramble = Options { niss: false, ..options.clone() };
        if let Some(notation) = settings.plan.scrambled.scramble_notation {
            (for_scramble.notation, for_scramble.notation_chosen) = (notation, true);
        }
        Self {
            scramble: SecondText::new(Field::Scramble, for_scramble),
            other: SecondText::new(Field::Other, options.clone()),
            readers: Readers::new(options),
            label: String::new(),
            from: settings.plan.from.clone(),
            is_undone: settings.plan.undoes,
            is_plain: false,
            named: (None, String::new()),
            settings,
        }
    }

    #[inline]
    pub fn reading(&self) -> &Reading {
        &self.readers.current.reading
    }

    /// What is wrong with a second text that is the same for every record.
    pub fn check_arguments(&mut self) -> Result<(), Misread> {
        let settings = Arc::clone(&self.settings);
        let seconds = [&mut self.scramble, &mut self.other];
        for second in seconds.into_iter().filter(|_| settings.keys.puzzle.is_none()) {
            if let Some(argument) = settings.argument(second.field) {
                let mut read = |puzzle| second.read(argument.text, puzzle, true);
                read(settings.puzzle)
                    .or_else(|error| read(settings.given_puzzle).or(Err(error)))?;
            }
        }
        Ok(())
    }

    /// Whether `record` is to be cut into the scrambles of a multi-blind attempt.
    pub fn is_multi_blind(&mut self, record: &Record<'_>) -> bool {
        let named = self.named_puzzle(record).ok().flatten();
        let plan = &self.settings.plan;
        named.map_or(self.settings.is_multi_blind, |named| named.is_multi_blind)
            && !(plan.keeps_whole || plan.is_solution || plan.scrambled.is_given())
    }

    /// `error` is one that the record has before any notation is looked at.
    pub fn read(&mut self, record: &Record<'_>, error: Option<&Error>) -> Result<(), Misread> {
        let object = record.object().filter(|_| error.is_none());
        self.begin(record, object);
        error.cloned().map_or(Ok(()), Err)?;
        let settings = &self.settings;
        let has_second = settings.plan.scrambled.is_given() || settings.plan.other.is_some();
        if (has_second || !matches!(record.origin, Origin::Text)) && !record.is_filled() {
            return Ok(());
        }
        let (given, usual) = (settings.given_puzzle, settings.puzzle);
        let is_moves = settings.plan.content == Content::Moves && !settings.plan.is_solution;
        let is_text = settings.plan.content == Content::Text;
        // A row's puzzle overrides that of the options.
        let mut named = if is_text { None } else { self.named_puzzle(record)?.map(|it| it.puzzle) };
        if let Some(object) = object {
            named = self.read_start(record, object, self.puzzle_of(object, named)?)?;
        }
        if !has_second && given == usual && is_moves && record.scramble().is_none() {
            return Ok(self.readers.current.read(record.text, named.or(usual))?);
        }
        let read = self.read_texts(record, named.or(usual));
        if read.is_ok() || named.is_some() || given == usual {
            return read;
        }
        // The stage's puzzle yields to one that the text reveals.
        let is_revealed = self.read_texts(record, given).is_ok() && is_certain(self.reading());
        if is_revealed { Ok(()) } else { self.read_texts(record, usual) }
    }

    /// Forgets the record before.
    fn begin(&mut self, record: &Record<'_>, object: Option<&Object>) {
        let Settings { plan, puzzle, .. } = &*self.settings;
        self.label.clear();
        record.write_label(&mut self.label);
        let reader = self.readers.choose(object.and_then(|object| object.notation));
        reader.options.labels |= object.is_some() && has_label(record.text, &self.label);
        reader.reading.clear(puzzle.unwrap_or(Puzzle::OpenCube));
        (self.scramble.is_present, self.other.is_present) = (false, false);
        self.is_undone = plan.undoes;
        self.from.take_if(|_| plan.from.is_none());
        self.is_plain = matches!(record.origin, Origin::Text)
            && matches!(plan.content, Content::Moves | Content::StrictMoves)
            && !(plan.scrambled.is_given() || plan.other.is_some() || plan.is_solution)
            && !self.settings.is_multi_blind;
    }

    #[inline]
    fn named_puzzle(&mut self, record: &Record<'_>) -> Result<Option<NamedPuzzle>, Misread> {
        record.puzzle().map_or(Ok(None), |name| self.puzzle_called(name.text))
    }

    fn puzzle_called(&mut self, text: &str) -> Result<Option<NamedPuzzle>, Misread> {
        let (puzzle, name) = &mut self.named;
        if name != text {
            let misread = |error: Error| Misread(error.at(Span::new(0, text.len())), Field::Puzzle);
            *puzzle = Some(text.parse().map_err(misread)?);
            name.replace_range(.., text);
        }
        Ok(*puzzle)
    }

    /// A record's puzzle must agree with that of the options, as a link's must.
    fn puzzle_of(&self, object: &Object, named: Option<Puzzle>) -> Result<Option<Puzzle>, Misread> {
        let implied = object.notation.and_then(Notation::implied_puzzle);
        let Some(named) = named.or(implied) else { return Ok(None) };
        let Settings { given_puzzle, puzzle: usual, .. } = *self.settings;
        let agreed = given_puzzle.into_iter().chain(implied).try_fold(named, |named, given| {
            named.agreed_with(given).ok_or_else(|| {
                let error =
                    Error::unsupported(format!("this record is for a {named}, not a {given}"));
                let hint = "a record names its own puzzle; leave out the option that names another";
                Misread(error.with_hint(hint), Field::Puzzle)
            })
        })?;
        Ok(usual.and_then(|usual| agreed.agreed_with(usual)).or(Some(agreed)))
    }

    /// Takes a record's `from` and `inverse`. Gives its puzzle, which a state may show.
    fn read_start(
        &mut self,
        record: &Record<'_>,
        object: &Object,
        puzzle: Option<Puzzle>,
    ) -> Result<Option<Puzzle>, Misread> {
        let Settings { plan, given_puzzle, .. } = &*self.settings;
        let refuse =
            |message, hint| Err(Misread(Error::unsupported(message).with_hint(hint), Field::Whole));
        if plan.content == Content::States {
            return Ok(puzzle);
        }
        let takes_undone =
            !matches!(plan.needs, Needs::Effect | Needs::Scramble) && !plan.is_solution;
        if object.is_undone && plan.undoes {
            return refuse("this record's moves are undone already", "leave out --inverse");
        } else if object.is_undone && !takes_undone {
            let hint = "leave --inverse out of the command that wrote it";
            return refuse(
                "this record's moves are undone, and this command only makes them",
                hint,
            );
        }
        self.is_undone |= object.is_undone;
        let Some(Record { text, .. }) = record.from() else { return Ok(puzzle) };
        if plan.from.is_some() {
            return refuse("this record has a state of its own to start from", "leave out --from");
        } else if plan.needs == Needs::Scramble {
            let hint = "give a scramble in place of the state";
            return refuse("this record starts from a state, and this command needs moves", hint);
        }
        let state = parse_state(text, puzzle.or(*given_puzzle));
        Ok(Some(self.from.insert(state.map_err(|error| Misread(error, Field::From))?).puzzle()))
    }

    /// Any of them may be the one that shows which puzzle it is.
    fn read_texts(
        &mut self,
        record: &Record<'_>,
        mut puzzle: Option<Puzzle>,
    ) -> Result<(), Misread> {
        let Self { settings, scramble, other, readers, from, .. } = self;
        // A state has its scramble in it already.
        let is_state = settings.plan.content == Content::States;
        let own = record.scramble().filter(|own| own.is_filled() && !is_state);
        if own.is_some() && settings.plan.scrambled.scramble.is_some() {
            return Err(two_scrambles("record", Span::default()));
        }
        let notation = record.object().and_then(|object| object.scramble_notation);
        scramble.readers.choose(notation.filter(|_| own.is_some()));
        let texts =
            [own.or_else(|| settings.argument(Field::Scramble)), settings.argument(Field::Other)];
        let is_argument = [own.is_none(), true];
        let mut seconds = [scramble, other];
        for ((second, text), is_argument) in seconds.iter_mut().zip(&texts).zip(is_argument) {
            if let Some(text) = text {
                second.read(text.text, puzzle, is_argument)?;
                let reading = &second.readers.current.reading;
                puzzle = is_certain(reading).then_some(reading.sequence.puzzle).or(puzzle);
            }
        }
        if settings.plan.content == Content::FewestMoves && readers.named.is_some() {
            let checked = Judgement::check_notation(&mut readers.current, record.text);
            checked.map_err(|error| Misread(error, Field::Whole))?;
        }
        let read =
            read_content(settings.plan.content, &mut readers.current, from, record.text, puzzle);
        let reading = &readers.current.reading;
        if let Some(link) = reading.link.as_ref().filter(|link| link.set_up.is_some()) {
            if texts[0].is_some() {
                return Err(two_scrambles("link", link.set_up_span));
            }
        } else if settings.plan.is_solution && texts[0].is_none() && from.is_none() {
            return require_scramble(settings.plan.content, read, reading, record);
        }
        read?;
        for ((second, text), is_argument) in seconds.into_iter().zip(&texts).zip(is_argument) {
            let Some(Record { text, .. }) = text else { continue };
            if second.moves.puzzle != reading.sequence.puzzle {
                second.read(text, Some(reading.sequence.puzzle), is_argument)?;
            }
            second.is_present = true;
            if settings.plan.needs >= Needs::Effect && !reading.blank {
                second.execute(text, from.as_ref().filter(|_| second.field == Field::Scramble))?;
            }
        }
        Ok(())
    }

    /// The text that an error of [`Self::read`] is in.
    pub fn record_of<'a>(&'a self, field: Field, record: &Record<'a>) -> Record<'a> {
        let beside = match field {
            Field::Text | Field::Whole => None,
            Field::Scramble => {
                let own = record.scramble();
                own.filter(Record::is_filled).or(self.settings.argument(field)).or(own)
            }
            Field::Other => self.settings.argument(field),
            Field::Puzzle => record.puzzle(),
            Field::From => record.from(),
        };
        beside.unwrap_or(*record)
    }
}

impl Settings {
    fn argument(&self, field: Field) -> Option<Record<'_>> {
        match field {
            Field::Scramble => {
                Some(Record::whole(self.plan.scrambled.scramble.as_ref()?, "--scramble"))
            }
            _ => Some(Record::whole(self.plan.other.as_ref()?, FIRST_ARGUMENT)),
        }
    }
}

/// Whether a link names its puzzle, or a token reveals it.
fn is_certain(reading: &Reading) -> bool {
    !reading.sequence.puzzle.is_cube() || reading.link.is_some()
}

fn read_content(
    content: Content,
    reader: &mut Reader,
    from: &mut Option<State>,
    text: &str,
    puzzle: Option<Puzzle>,
) -> Result<(), Error> {
    match content {
        Content::Moves | Content::StrictMoves => return reader.read(text, puzzle),
        Content::FewestMoves => return reader.read_fewest_moves(text),
        Content::States | Content::WriteUp | Content::Text => {}
    }
    let (string, reading) = (text.trim(), &mut reader.reading);
    if content != Content::States {
        reading.clear(puzzle.unwrap_or(Puzzle::OpenCube));
        reading.blank = string.is_empty();
        return Ok(());
    }
    reading.clear(puzzle.unwrap_or_else(|| State::puzzle_of(string)));
    if !string.is_empty() && !string.starts_with('#') && !string.starts_with("//") {
        (reading.sequence.puzzle, reading.blank) =
            (from.insert(parse_state(text, puzzle)?).puzzle(), false);
    }
    Ok(())
}

fn parse_state(text: &str, puzzle: Option<Puzzle>) -> Result<State, Error> {
    let string = text.trim();
    let shown = State::puzzle_of(string);
    let puzzle = puzzle.map_or(shown, |puzzle| puzzle.agreed_with(shown).unwrap_or(puzzle));
    State::parse(string, puzzle).map_err(|error| error.at(Span::new(0, text.len())))
}

fn two_scrambles(owner: &str, span: Span) -> Misread {
    let error =
        Error::ambiguous(format!("there are two scrambles: this {owner} has one of its own"));
    Misread(error.with_hint("leave the other one out").at(span), Field::Whole)
}

/// For a solution that has none. Then it cannot even be a DNF.
fn require_scramble(
    content: Content,
    read: Result<(), Error>,
    reading: &Reading,
    record: &Record<'_>,
) -> Result<(), Misread> {
    match read {
        // A write-up may hold its own.
        Ok(()) if reading.blank || content == Content::WriteUp => Ok(()),
        _ if record.scramble().is_some() => Err(no_moves(Field::Scramble)),
        Err(error) => Err(Misread(error, Field::Whole)),
        Ok(()) => {
            let error = Error::unsupported("there is no scramble for this solution").with_hint(
                "give it with --scramble or --scramble-column, or paste a link that has one",
            );
            Err(Misread(error.at(reading.extent().unwrap_or_default()), Field::Whole))
        }
    }
}
