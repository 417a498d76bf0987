//! Telling moves from the words that their letters can spell.

use crate::notation::is_prime;

/// The words and the jargon that have only face letters, and none of them twice in a row.
const WORDS: [&str; 24] = [
    "BLUB", "BLUR", "BLURB", "BRB", "BUB", "BUD", "BULB", "BUR", "BURL", "DUB", "DUD", "FLU",
    "FLUB", "FUD", "FUR", "FURL", "RUB", "URDU", "URL", "BLD", "LBL", "B2B", "F2B", "F2L",
];

/// What a word that reads as moves is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Moves,
    /// Only its neighbours can tell.
    Doubtful,
    Prose,
}

/// `is_glued` says that the word is several moves.
pub fn judge(word: &str, is_glued: bool) -> Verdict {
    if is_glued { glued(word) } else { single(word) }
}

fn single(word: &str) -> Verdict {
    match *word.as_bytes() {
        // A model number, such as `F16`.
        [.., b'0'..=b'9', b'0'..=b'9'] => Verdict::Prose,
        // An `i` is a prime only after a face.
        [b'a'..=b'z', b'i'] => Verdict::Prose,
        [b'U' | b'R' | b'F' | b'D' | b'L' | b'B', b'i'] | [b'A'..=b'z', b'w'] => Verdict::Moves,
        // Such as `3D`, `Si`, and the `Dr` of a Megaminx.
        [b'2' | b'3', b'D' | b'd'] | [b'A'..=b'z', b'a'..=b'z'] => Verdict::Doubtful,
        _ => Verdict::Moves,
    }
}

/// Signs, primes and half turns are what words and abbreviations lack.
fn glued(word: &str) -> Verdict {
    let letters = || word.chars().filter(char::is_ascii_alphabetic);
    if word.contains(['+', '-']) {
        return Verdict::Moves;
    }
    if word.bytes().any(|byte| byte.is_ascii_digit() && !matches!(byte, b'2' | b'3')) {
        return Verdict::Prose;
    }
    if let Some((stem, ending)) = word.split_once(is_prime) {
        return if has_apostrophe(stem, ending) { Verdict::Prose } else { Verdict::Moves };
    }
    let twos = word.matches('2').count();
    if twos > 1 && !word.contains('3') {
        return Verdict::Moves;
    }
    let is_doubled = word.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    let is_faces = letters().all(|letter| "URFDLBw".contains(letter)) && !word.starts_with('3');
    let is_slices = word.len() > 2 && twos == 1 && letters().all(|letter| "MU".contains(letter));
    // Two layers that one flick turns together.
    let is_at_once = ["UE", "DE", "RM", "LM"].contains(&word);
    if !(is_faces || is_slices || is_at_once) || is_doubled || WORDS.contains(&word) {
        if is_doubled || WORDS.contains(&word) { Verdict::Prose } else { mixed(word) }
    } else if twos == 1 && (word.len() > 3 || word.ends_with('2')) {
        Verdict::Moves
    } else {
        Verdict::Doubtful
    }
}

/// For glued moves that are not all faces. No word has the shape of `rU2`, `yx` or `Rr`.
fn mixed(word: &str) -> Verdict {
    let is_face = |letter: u8| b"URFDLB".contains(&letter.to_ascii_uppercase());
    let is_rotation = |letter: u8| b"xyz".contains(&letter);
    let has_lowercase = word.contains(|letter: char| letter.is_ascii_lowercase());
    let is_before_capital =
        |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    match *word.as_bytes() {
        _ if word.starts_with(|first: char| first.is_ascii_digit()) || word.contains('i') => {
            Verdict::Prose
        }
        // Such as `L2E` and `f2l`, which are steps.
        [first, b'2', last]
            if !is_rotation(first)
                && !is_rotation(last)
                && first.is_ascii_lowercase() == last.is_ascii_lowercase() =>
        {
            Verdict::Prose
        }
        [.., b'2'] if has_lowercase => Verdict::Moves,
        _ if word.contains('2') => {
            if has_lowercase {
                Verdict::Moves
            } else {
                Verdict::Doubtful
            }
        }
        [one, other] if is_rotation(one) && is_rotation(other) => Verdict::Moves,
        [one @ b'A'..=b'Z', other] if is_face(one) && other == one.to_ascii_lowercase() => {
            Verdict::Moves
        }
        [b'U' | b'R' | b'F' | b'D' | b'L', other] if is_rotation(other) => Verdict::Doubtful,
        _ if word.as_bytes().windows(2).any(is_before_capital) && !word.contains('3') => {
            if word.starts_with(['r', 'u', 'f', 'l', 'x', 'y', 'z']) {
                Verdict::Moves
            } else {
                Verdict::Doubtful
            }
        }
        _ => Verdict::Prose,
    }
}

/// Whether the first prime is that of `R's`, `FRED'S`, `MEMBERS'` or `u're`. In `U'D` it is not.
fn has_apostrophe(stem: &str, ending: &str) -> bool {
    let is_ending =
        ["s", "d", "m", "ll", "re"].iter().any(|known| known.eq_ignore_ascii_case(ending));
    let is_letters = stem.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_faces = stem.bytes().all(|byte| b"URFDLBMw".contains(&byte));
    match ending {
        "" => is_letters && stem.len() > 2 && (!is_faces || WORDS.contains(&stem) && stem != "FUR"),
        "s" => true,
        "D" | "M" => is_letters && !is_faces,
        "S" => stem.len() > 1 && (is_letters || WORDS.contains(&stem)),
        _ => is_letters && is_ending,
    }
}

/// Whether `word` is a face of an FTO or a Megaminx, which a cube would take for two moves.
pub fn is_two_letter_face(word: &str) -> bool {
    let name = word.trim_end_matches(|end| is_prime(end) || end == '2');
    ["BR", "BL", "FR", "FL", "DR", "DL"].contains(&name)
}

/// How much a word that is no move looks like one with a typo of the finger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typo {
    /// Such as `R''`, `T2` or `RW`.
    Likely,
    /// Such as `K` or `2`, which means little unless there are moves on both sides.
    BetweenMoves,
}

/// `None` if it looks like nothing but prose.
pub fn typo(word: &str) -> Option<Typo> {
    if word.chars().nth(5).is_some() || WORDS.contains(&word) || word.starts_with(is_unspaced) {
        return None;
    }
    let stem = word.trim_end_matches(is_prime);
    let letters = stem.chars().filter(|letter| letter.is_alphabetic()).count();
    let has_prime = word.contains(is_prime);
    let is_one_of = |letters: &str| stem.chars().all(|letter| letters.contains(letter));
    match *stem.as_bytes() {
        // A superscript, a prime in another encoding, and a character that is not known.
        _ if letters == 1 && stem.ends_with(['²', '³']) || stem == "\u{fffd}" => {
            Some(Typo::Likely)
        }
        [b'U' | b'R' | b'F' | b'D' | b'L' | b'B' | b'M', ..] if &stem[1..] == "â" => {
            Some(Typo::Likely)
        }
        [_, _] if is_one_of("urfdlb") => Some(Typo::BetweenMoves),
        [_, _, _, ..] if is_one_of("URFDLBMES") => Some(Typo::BetweenMoves),
        [b'A'..=b'Z', b'W', ..]
            if letters == 2 && stem.starts_with(['U', 'R', 'F', 'D', 'L', 'B']) =>
        {
            Some(Typo::Likely)
        }
        [b'A'..=b'Z', b'2', b'w'] | [b'A'..=b'Z', b'2', b'0'..=b'9'] | [b'A'..=b'Z', b'2'] => {
            Some(Typo::Likely)
        }
        _ if has_prime && letters == 1 => Some(Typo::Likely),
        [b'A'..=b'Z', ..] if stem.len() < word.len() && letters == 2 => Some(Typo::Likely),
        [b'A' | b'a' | b'I'] | [b'O', b'R' | b'r'] => None,
        [] if word == "‘" => None,
        [] | [b'2' | b'a'..=b'z'] | [b'A'..=b'Z'] | [b'A'..=b'Z', _] => Some(Typo::BetweenMoves),
        _ if letters == 1 && stem.chars().count() <= 3 => Some(Typo::BetweenMoves),
        _ => None,
    }
}

/// Whether it joins the letters beside it into one word.
pub fn is_joining(character: char) -> bool {
    character.is_alphanumeric() && !is_unspaced(character)
}

/// Whether it is a letter of a script that puts no space between its words and the moves that
/// they quote: Thai, Lao, Chinese, Japanese or Korean.
pub fn is_unspaced(character: char) -> bool {
    matches!(character,
        '\u{e00}'..='\u{eff}'
        | '\u{3005}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7ff}'
        | '\u{f900}'..='\u{faff}'
        | '\u{ff66}'..='\u{ffdc}'
        | '\u{20000}'..='\u{3ffff}'
    ) && character.is_alphanumeric()
}
