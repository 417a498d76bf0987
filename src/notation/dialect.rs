//! A puzzle and a notation together, which is all that the meaning of one move's text depends on.

use super::conventions::{Core, Reach, Slices};
use super::fault::Cause;
use super::grammar::{Parsed, moves, words};
use super::spelling::{
    Amount, Hours, Lettercase, Name, PIN_NAMES, Pairs, Prefix, Spelling, within_limit,
};
use super::{Notation, Note, hints};
use crate::model::{Axis, Error, Face, Family, GripKind, Move, Part, Pins, Puzzle, limits};
use crate::puzzles::{Amounts, Definition, Lettering, Shift, Word};
use crate::state::Engine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub puzzle: Puzzle,
    pub notation: Notation,
    /// In a link, each move means what it means to cubing.js, or is refused.
    pub is_link: bool,
}

/// What the other moves of a sequence change about the meaning of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context {
    /// Each Square-1 pair ends with a slice.
    pub implies_slices: bool,
    /// A Karnaukh word came last, so a slice is understood before the next.
    pub after_word: bool,
    /// The puzzle's second set of names is in use.
    pub is_shifted: bool,
    /// A word has shown that the whole sequence uses that set.
    pub is_shift_revealed: bool,
}

impl Dialect {
    pub const fn new(puzzle: Puzzle, notation: Notation) -> Self {
        Self { puzzle, notation, is_link: false }
    }

    /// For the moves of a link.
    pub const fn of_link(puzzle: Puzzle) -> Self {
        Self { is_link: true, ..Self::lenient(puzzle) }
    }

    pub fn lettering(self) -> Lettering {
        if self.is_link { Lettering::CubingJs } else { self.notation.conventions().lettering }
    }

    /// The dialect that has a meaning for every ordinary spelling on `puzzle`.
    pub const fn lenient(puzzle: Puzzle) -> Self {
        Self::new(puzzle, Notation::Sign)
    }

    /// The written move at the start of `input`.
    pub fn spelling(self, input: &str) -> Parsed<'_, Spelling> {
        moves::spelling(self, input)
    }

    /// As [`Self::spelling`], but no move that [yields to names](Spelling::yields_to_names).
    pub fn unyielding_spelling(self, input: &str) -> Parsed<'_, Spelling> {
        let (rest, found) = self.spelling(input)?;
        if found.yields_to_names(self.puzzle) {
            Err(nom::Err::Error(()))
        } else {
            Ok((rest, found))
        }
    }

    /// Whether `spelling` is one move, the same in any context, and leaves the context alone.
    /// Only such a word may be remembered.
    pub fn is_plain(self, spelling: Spelling) -> bool {
        match spelling.name {
            Name::Word(word) => {
                word.moves.len() == 1
                    && word.amounts != Amounts::Repeat
                    && word.shift == Shift::Same
            }
            // Before a colon it is not read as in a link.
            Name::Letter { prefix: Prefix::Range(..), case: Lettercase::Upper, .. } => false,
            Name::Letter { .. }
            | Name::Middle { .. }
            | Name::Rotation(_)
            | Name::CapitalRotation(_)
            | Name::Wheel { .. } => true,
            Name::Pin(_)
            | Name::Bracketed(_)
            | Name::Braces(_)
            | Name::Karnaukh(_)
            | Name::Pair { .. }
            | Name::Slice
            | Name::Wheels { .. } => false,
        }
    }

    /// The note that `spelling` needs by itself.
    pub fn note_on(
        self,
        spelling: Spelling,
        context: Context,
        notation_chosen: bool,
    ) -> Option<Note> {
        match spelling.name {
            Name::Wheels { .. } => Some(Note::TwoWheels),
            Name::Word(_) if self.is_disputed(spelling, context) => Some(Note::BackFace),
            _ if notation_chosen && self.may_mean_half_turn(spelling) => Some(Note::LayerNotAmount),
            _ if notation_chosen || !self.puzzle.is_cube() => None,
            Name::Letter {
                prefix: Prefix::None | Prefix::Layer(_),
                case: Lettercase::Lower,
                ..
            } => Some(Note::LowercaseLetter),
            Name::Letter { prefix: Prefix::Layer(_), case: Lettercase::Upper, .. } => {
                Some(Note::NumberedLetter)
            }
            Name::Middle { lowercase: true, .. } => Some(Note::LowercaseMiddle),
            _ => None,
        }
    }

    /// Whether this is `2R`, on a cube that has little use for it. Some write that for `R2`.
    pub fn may_mean_half_turn(self, Spelling { name, amount }: Spelling) -> bool {
        matches!(name, Name::Letter { prefix: Prefix::Layer(2), case: Lettercase::Upper, .. })
            && matches!(self.puzzle, Puzzle::OpenCube | Puzzle::Cube(3))
            && amount.number.is_none()
            && !self.is_link
    }

    /// Whether most sheets mean another face by this word than it has here: a Megaminx's `DR`.
    fn is_disputed(self, spelling: Spelling, context: Context) -> bool {
        let has_braces = |definition: &Definition| definition.alphabet.braces.is_some();
        matches!(spelling.name, Name::Word(word) if matches!(word.shift, Shift::Means(_)))
            && !(context.is_shifted || self.is_link)
            && !Definition::gripped(self.puzzle).is_some_and(has_braces)
    }

    /// If only the whole sequence shows how its moves are meant, the context to resolve it
    /// again with. `context` and `moves` are what the first time gave.
    pub fn revised(self, context: Context, moves: &[Move]) -> Option<Context> {
        let implies_slices = self.puzzle == Puzzle::Square1
            && !context.implies_slices
            && self.notation.implies_slices(moves);
        let is_shifted = context.is_shift_revealed && !context.is_shifted;
        (implies_slices || is_shifted).then_some(Context {
            implies_slices,
            is_shifted,
            ..Context::default()
        })
    }

    /// On a Megaminx, `FRU` is `F R U` or `FR U`. If `spelling` and the start of `after` are
    /// such a pair of names, the length of the second.
    pub fn contested_name(self, spelling: Spelling, after: &str) -> Option<usize> {
        let Spelling { name: Name::Word(word), amount: Amount::NONE } = spelling else {
            return None;
        };
        if word.kind() != Some(GripKind::Face)
            || !Definition::gripped(self.puzzle)?.alphabet.has_overlapping_names
        {
            return None;
        }
        let (_, next) = words::word_of_kind(self.puzzle, GripKind::Face, after).ok()?;
        Some(next.text.len()).filter(|length| word.text.len() + length > 2)
    }

    /// In a link, the length of the name that `input` starts with, if cubing.js takes it otherwise
    /// than as `spelling`, which is `length` long. It has names for edges and vertices too, and
    /// letter case matters to it.
    pub fn foreign_name(self, spelling: Spelling, input: &str, length: usize) -> Option<usize> {
        let is_letter = |next: char| next.is_ascii_alphabetic() || next == '_';
        let unnumbered = input.trim_start_matches(|next: char| next.is_ascii_digit());
        let name =
            &unnumbered[..unnumbered.find(|next| !is_letter(next)).unwrap_or(unnumbered.len())];
        let end = input.len() - unnumbered.len() + name.len();
        let is_foreign = match spelling.name {
            Name::Word(word) => {
                end > length
                    || word.any_case && !name.starts_with(&word.text)
                    || word.shift == Shift::Reveals
            }
            Name::Braces(_) => true,
            _ => end > length && name.ends_with('v'),
        };
        is_foreign.then_some(end.max(length))
    }

    /// Whether `//`, `/`, closing counts and bare numbers are read as on a Square-1.
    pub fn has_slices(self) -> bool {
        self.puzzle == Puzzle::Square1
    }

    /// The moves in a sentence, for someone who has typed another.
    pub fn summary(self) -> &'static str {
        match self.puzzle.family() {
            Family::Cube => {
                "cube moves are U R F D L B, Rw, M E S and x y z; a comment starts with //"
            }
            Family::Gripped if self.lettering() == Lettering::Rubikskewb => {
                "rubikskewb moves are F R B L, f r b l and x y z"
            }
            Family::Gripped => {
                Definition::gripped(self.puzzle).map_or("", |it| it.alphabet.summary)
            }
            Family::Square1 if self.has_slices_between_words() => {
                "karnaukh has pairs such as 10 and 0-1, and names such as U, M' and W, with a space \
                 or / between each two"
            }
            Family::Square1 => "Square-1 moves are pairs such as (1,-3), and /",
            Family::Clock => "Clock moves are like UR3+, ALL5-, ur2+ and R(1,-2), and y2, x2 and z",
        }
    }

    /// Appends the moves that `spelling` stands for: mostly one, but there may be none or many.
    pub fn meaning(
        self,
        Spelling { name, amount: written }: Spelling,
        context: &mut Context,
        moves: &mut Vec<Move>,
    ) -> Result<(), Cause> {
        let (Self { puzzle, notation, is_link }, amount) = (self, written.checked()?);
        let turn = |part| {
            puzzle.check_layers(part).map_err(Cause::Worded)?;
            Ok::<_, Cause>(Move::new(part, amount))
        };
        match name {
            Name::Letter { prefix: Prefix::Range(first, last), face, .. }
                if is_link && puzzle.is_cube() =>
            {
                moves.push(turn(range(face, first, last)?)?)
            }
            Name::Letter { prefix, face, case } if puzzle.is_cube() => {
                moves.push(turn(layers(prefix, face, case, notation)?)?)
            }
            Name::Middle { axis, lowercase } if puzzle.is_cube() => {
                let conventions = notation.conventions();
                let core =
                    if lowercase { conventions.lowercase_middle } else { Some(conventions.middle) };
                moves.push(turn(match core.ok_or(Cause::NotInNotation(name))? {
                    Core::Middle => Part::Middle(axis),
                    Core::AllInner => Part::AllInner(axis),
                })?)
            }
            Name::Rotation(axis) | Name::CapitalRotation(axis)
                if puzzle.is_cube()
                    || puzzle == Puzzle::Clock && (axis == Axis::Z || amount.abs() == 2) =>
            {
                moves.push(Move::new(Part::Rotation(axis), amount))
            }
            Name::Letter { .. }
            | Name::Middle { .. }
            | Name::Rotation(_)
            | Name::CapitalRotation(_) => {
                return Err(Cause::NotOnPuzzle);
            }
            Name::Bracketed(face) => moves.push(Move::rotation(face, amount)),
            Name::Word(word) if word.amounts == Amounts::Refused && written != Amount::NONE => {
                return Err(Cause::BlockWithAmount);
            }
            Name::Word(word) => by_word(word, amount, context, moves)?,
            Name::Braces(faces) => moves.extend(regrip(puzzle, faces, context)?),
            Name::Pair { top, bottom, .. } => {
                moves.push(Move::pair(within_limit(top)?, within_limit(bottom)?));
                moves.extend(context.implies_slices.then_some(Move::SLICE));
            }
            Name::Karnaukh(pairs) => with_slices_between(pairs, context, moves),
            Name::Slice => {
                context.after_word = false;
                moves.push(Move::SLICE)
            }
            Name::Wheel { pins, hours } => moves.push(wheel(pins, hours)?),
            Name::Wheels { pins, hours, signs_last } => {
                moves.extend(both_sides(pins, hours, signs_last)?)
            }
            Name::Pin(pins) => moves.push(Move::new(Part::Pin(pins), 0)),
        }
        Ok(())
    }

    /// Whether a slice is understood between two words.
    pub fn has_slices_between_words(self) -> bool {
        self.puzzle == Puzzle::Square1 && self.notation.conventions().slices == Slices::BetweenWords
    }

    /// The length of the move at the start of `input`, if this dialect has a meaning for it.
    pub fn move_length(self, input: &str) -> Option<usize> {
        let (rest, mut spelling) = self.spelling(input).ok()?;
        // The moves of `S2499999` would take long to list.
        spelling.amount.number = spelling.amount.number.map(|number| number.min(2));
        self.meaning(spelling, &mut Context::default(), &mut Vec::new()).ok()?;
        Some(input.len() - rest.len())
    }

    /// Whether `spelling` stands for just these moves.
    pub fn means(self, spelling: Spelling, mut context: Context, moves: &[Move]) -> bool {
        // Only a sticker puzzle's half turns have a direction that is worth keeping.
        let comparable = |turn: &Move| {
            if self.puzzle.has_stickers() { Some(*turn) } else { turn.reduced() }
        };
        let mut meant = Vec::new();
        if self.meaning(spelling, &mut context, &mut meant).is_err() {
            return false;
        }
        // The inverse of a Pyraminx's `d` is `d'`, though its two moves come in the other order.
        let is_swapped = matches!((&meant[..], moves), (&[a, b], &[c, d])
            if self.puzzle.has_stickers() && (a, b) == (d, c) && a.part.commutes_with(b.part, self.puzzle));
        is_swapped || meant.iter().map(comparable).eq(moves.iter().map(comparable))
    }
}

fn by_word(
    word: &Word,
    amount: i32,
    context: &mut Context,
    moves: &mut Vec<Move>,
) -> Result<(), Cause> {
    let text = &word.text;
    context.is_shift_revealed |= word.shift == Shift::Reveals;
    let steps = match &word.shift {
        Shift::Means(shifted) if context.is_shifted => std::slice::from_ref(shifted),
        Shift::Undefined if context.is_shifted => {
            let error =
                Error::unsupported(format!("`{text}` has no meaning with an edge in front"));
            return Err(Cause::Worded(error.with_hint("regrip with braces, as in {U,R}")));
        }
        Shift::Mistypes(name) => {
            let error =
                Error::ambiguous(format!("`{text}` could be {name}, its wide move, or two moves"));
            let hint = format!("write {name} or {name}w, or put a space between the moves");
            return Err(Cause::Worded(error.with_hint(hint)));
        }
        Shift::Same | Shift::Reveals | Shift::Means(_) | Shift::Undefined => &word.moves[..],
    };
    if word.amounts != Amounts::Repeat {
        moves.extend(steps.iter().map(|step| Move::new(step.part, step.amount * amount)));
        return Ok(());
    }
    let count = steps.len() as u64 * u64::from(amount.unsigned_abs());
    if moves.len() as u64 + count > limits::MOVES {
        return Err(Cause::MoveLimit);
    }
    if amount < 0 {
        moves.extend(steps.iter().rev().map(|step| step.inverse()).cycle().take(count as usize));
    } else {
        moves.extend(steps.iter().cycle().take(count as usize));
    }
    Ok(())
}

/// The rotations that `{A,C}` stands for.
fn regrip(puzzle: Puzzle, named: [u8; 2], context: &mut Context) -> Result<&'static [Move], Cause> {
    let engine = Engine::of(puzzle);
    let braces = engine.definition.alphabet.braces.as_ref().ok_or(Cause::NotOnPuzzle)?;
    let faces = named
        .map(usize::from)
        .map(|name| if context.is_shifted { braces.shifted_faces[name] } else { name });
    for (places, is_shifted) in [(braces.vertex_grip, false), (braces.edge_grip, true)] {
        if let Some(hold) =
            engine.holds().iter().find(|hold| places.map(|place| hold.faces[place]) == faces)
        {
            context.is_shifted = is_shifted;
            return Ok(&hold.moves);
        }
    }
    let error = Error::unsupported("these two faces cannot be on top and in front");
    Err(Cause::Worded(error.with_hint("braces name two faces that share an edge or a vertex")))
}

fn with_slices_between(pairs: Pairs, context: &mut Context, moves: &mut Vec<Move>) {
    for &(top, bottom) in pairs.as_slice() {
        moves.extend(std::mem::replace(&mut context.after_word, true).then_some(Move::SLICE));
        moves.push(Move::pair(top.into(), bottom.into()));
    }
}

fn wheel(pins: Pins, hours: Hours) -> Result<Move, Cause> {
    Ok(Move::new(Part::Wheel(pins), within_limit(hours.signed())?))
}

/// A wheel at a raised pin turns the dials in front, and one at a lowered pin those behind.
fn both_sides(
    pins: Pins,
    [first, second]: [Hours; 2],
    signs_last: bool,
) -> Result<[Move; 4], Cause> {
    use Pins::{
        All, AllButDL, AllButDR, AllButUL, AllButUR, Backslash, D, DL, DR, L, R, Slash, U, UL, UR,
    };
    // With the signs last, the left hand's wheel comes first.
    let (raised, lowered) = match pins {
        _ if !signs_last => (first, second),
        UL | DL | L | AllButUR | AllButDR | Backslash => (first, second),
        UR | DR | R | AllButUL | AllButDL | Slash => (second, first),
        U | D | All => {
            let name = PIN_NAMES[pins as usize];
            let error =
                Error::ambiguous(format!("after {name}, either hand could be at a raised pin"));
            return Err(Cause::Worded(error.with_hint(hints::TWO_WHEELS)));
        }
    };
    let behind = wheel(pins.on_far_side(), lowered)?.inverse();
    Ok([wheel(pins, raised)?, Move::TURN_OVER, behind, Move::TURN_OVER])
}

fn layers(prefix: Prefix, face: Face, case: Lettercase, notation: Notation) -> Result<Part, Cause> {
    let number = match prefix {
        Prefix::Range(..) if case == Lettercase::Upper => return Err(Cause::RangeWithoutW),
        Prefix::Range(first, last) => return range(face, first, last),
        Prefix::Layer(layer) => Some(layer),
        Prefix::None => None,
    };
    let layer = number.unwrap_or(if case == Lettercase::Upper { 1 } else { 2 });
    let reach = match case {
        Lettercase::Wide => Some(Reach::Block),
        Lettercase::Upper | Lettercase::Lower => {
            notation.conventions().reach(number, case == Lettercase::Lower)
        }
    };
    match reach.ok_or(Cause::NotInNotation(Name::Letter { prefix, face, case }))? {
        Reach::Alone => range(face, layer, layer),
        Reach::Block => range(face, 1, layer),
    }
}

fn range(face: Face, first: u32, last: u32) -> Result<Part, Cause> {
    if first.max(last) > u32::from(limits::LAYERS) {
        Err(Cause::LayerLimit)
    } else if first == 0 || first > last {
        Err(Cause::NoSuchLayers)
    } else {
        Ok(Part::Layers { face, first: first as u8, last: last as u8 })
    }
}
