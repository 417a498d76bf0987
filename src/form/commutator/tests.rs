use std::collections::BTreeMap;

use super::group::{Letters, MoveGroup};
use super::search::shortest;
use crate::{Notation, Sequence};

/// Every word of each length up to `longest`.
fn words_by_length(group: &MoveGroup, parts: u64, longest: usize) -> Vec<Vec<Letters>> {
    let mut words = vec![vec![Letters::new()]];
    for length in 1..=longest {
        let longer = words[length - 1]
            .iter()
            .flat_map(|word| group.letters(parts).map(|letter| group.product(word, [letter])));
        let mut longer: Vec<Letters> = longer.filter(|word| word.len() == length).collect();
        longer.sort();
        longer.dedup();
        words.push(longer);
    }
    words
}

/// Writes out every form of up to `most` moves. The search must match the shortest for each word.
fn matches_brute_force(puzzle: &str, alphabet: &str, most: usize) {
    let alphabet = Sequence::parse_for(alphabet, Notation::Sign, puzzle.parse().unwrap()).unwrap();
    let (group, _) = MoveGroup::of(&alphabet);
    let words = words_by_length(&group, (1 << alphabet.moves.len()) - 1, most - 1);
    let mut fewest = BTreeMap::new();
    for moves in 2..=most {
        for (a, b) in (1..moves).flat_map(|a| (1..=moves - a).map(move |b| (a, b))) {
            for (first, second) in
                words[a].iter().flat_map(|a| words[b].iter().map(move |b| (a, b)))
            {
                let inner = group.product(&group.set_up(first, second), group.undoing(second));
                for set_up in &words[moves - a - b] {
                    fewest.entry(group.set_up(set_up, &inner)).or_insert(moves);
                }
            }
        }
    }
    fewest.remove(&Letters::new());
    for (word, moves) in fewest {
        let text = || group.sequence(&word).write(Notation::Sign).unwrap();
        let found = shortest(&group, &word).unwrap_or_else(|| panic!("none for {}", text()));
        let [a, b] = &found.parts;
        let inner = group.product(&group.set_up(a, b), group.undoing(b));
        assert_eq!(group.set_up(&found.set_up, &inner), word, "{}", text());
        assert_eq!(found.set_up.len() + a.len() + b.len(), moves, "{}", text());
    }
}

#[test]
fn no_form_is_shorter_than_the_one_found() {
    matches_brute_force("3", "R U", 6);
    matches_brute_force("3", "R U D", 4);
    matches_brute_force("3", "R L U D", 3);
    matches_brute_force("3", "R M r U F", 3);
    matches_brute_force("skewb", "R U L", 5);
    matches_brute_force("pyraminx", "R U u y", 4);
    matches_brute_force("megaminx", "L U R", 4);
}
