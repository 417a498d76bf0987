//! HTML's entities, such as `&rsquo;` and `&#39;`.

use entities::{Codepoints, ENTITIES};

const SLOTS: usize = 4096;

/// An open-addressed table from the hash of each name to its first character. The crate's own list
/// is full of pointers, which would have to be relocated at every start of the program.
static BY_NAME: [(u64, u32); SLOTS] = {
    let (mut table, mut index) = ([(0, 0); SLOTS], 0);
    while index < ENTITIES.len() {
        let key = hash(ENTITIES[index].entity.as_bytes());
        let (Codepoints::Single(first) | Codepoints::Double(first, _)) = ENTITIES[index].codepoints;
        let slot = slot_for(&table, key);
        (table[slot], index) = ((key, first), index + 1);
    }
    table
};

/// What browsers take `&#128;` to `&#159;` for.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// FNV-1a.
const fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), rest);
    }
    hash
}

const fn slot_for(table: &[(u64, u32); SLOTS], key: u64) -> usize {
    let mut slot = key as usize % SLOTS;
    while table[slot].0 != 0 && table[slot].0 != key {
        slot = (slot + 1) % SLOTS;
    }
    slot
}

/// The length of the entity that `text` starts with, and its character. That is U+FFFD for a name
/// or a number that HTML lacks.
pub fn entity(text: &str) -> Option<(usize, char)> {
    const LONGEST: usize = 32;
    let rest = text.strip_prefix('&')?;
    let (start, radix) = match rest.as_bytes() {
        [b'#', b'x' | b'X', ..] => (3, Some(16)),
        [b'#', ..] => (2, Some(10)),
        _ => (1, None),
    };
    let is_in_it = |&byte: &u8| char::from(byte).is_digit(radix.unwrap_or(36));
    let end = start + text.bytes().skip(start).take(LONGEST).take_while(is_in_it).count();
    let length = end + usize::from(text[end..].starts_with(';'));
    let code = match radix {
        _ if end == start => return None,
        Some(radix) => u32::from_str_radix(&text[start..end], radix).ok(),
        // Without its semicolon, a name may be a key of a link.
        None if text[end..].starts_with('=') => return None,
        None => match BY_NAME[slot_for(&BY_NAME, hash(&text.as_bytes()[..length]))] {
            (0, _) if length == end => return None,
            (_, code) => Some(code),
        },
    };
    let character = match code {
        Some(code @ 128..160) => WINDOWS_1252.chars().nth(code as usize - 128),
        _ => code.filter(|&code| code != 0).and_then(char::from_u32),
    };
    Some((length, character.unwrap_or(char::REPLACEMENT_CHARACTER)))
}
