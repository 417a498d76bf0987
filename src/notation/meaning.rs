//! What a spelling means on a given puzzle, in a given notation.

use super::Notation;
use super::conventions::{Core, Reach, Slices};
use super::dialect::{Context, Dialect};
use super::fault::Cause;
use super::spelling::{Amount, Hours, Lettercase, Name, PIN_NAMES, Pairs, Prefix, Prime, Spelling};
use crate::model::{Axis, Error, Face, Move, Part, Pins, Puzzle, limits};
use crate::puzzles::{Amounts, Shift, Word};
use crate::state::Engine;

impl Amount {
    pub fn checked(self) -> Result<i32, Cause> {
        if self.prime == Prime::Doubled {
            Err(Cause::TwoPrimes)
        } else {
            within_limit(self.signed())
        }
    }
}

fn within_limit(amount: i64) -> Result<i32, Cause> {
    if amount.abs() > i64::from(limits::AMOUNT) {
        Err(Cause::AmountLimit)
    } else {
        Ok(amount as i32)
    }
}

impl Dialect {
    /// Appends the moves that `spelling` stands for: mostly one, but there may be none or many.
    pub fn meaning(
        self,
        Spelling { name, amount: written }: Spelling,
        context: &mut Context,
        moves: &mut Vec<Move>,
    ) -> Result<(), Cause> {
        let (Self { puzzle, notation }, amount) = (self, written.checked()?);
        let turn = |part| {
            puzzle.check_layers(part).map_err(Cause::Worded)?;
            Ok::<_, Cause>(Move::new(part, amount))
        };
        match name {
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
            let hint =
                format!("write the raised pin's wheel first, and the signs first: {name}(1,-2)");
            return Err(Cause::Worded(error.with_hint(hint)));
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
