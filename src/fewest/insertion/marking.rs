//! From insertions into ever new skeletons, to marks in the first one and in each other.

use super::search::Node;
use super::turns::{Axial, conjugate, extend, length, undone};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    /// Of one face.
    Turn(Axial),
    /// The index of the list that goes here.
    Mark(usize),
}

/// The skeleton, and then each insertion, with the length of the whole once that is made.
pub fn marked(node: &Node) -> Vec<(Vec<Item>, usize)> {
    let items =
        |turns: &[Axial]| turns.iter().flat_map(|turn| turn.halves()).map(Item::Turn).collect();
    let Some(origin) = &node.origin else { return vec![(items(&node.turns), length(&node.turns))] };
    let lists = marked(&origin.parent);
    let places = lists.iter().enumerate().flat_map(|(list, (items, _))| {
        (0..=items.len()).flat_map(move |at| [false, true].map(|is_swapped| (list, at, is_swapped)))
    });
    // With enough set-up moves any place will do, so the best is where the fewest are left.
    let candidates = places.filter_map(|(list, at, is_swapped)| {
        let mut lists = lists.clone();
        let (own, mark) = (lists.len(), &mut lists[list].0);
        if is_swapped {
            let [Item::Turn(one), Item::Turn(other)] = *mark.get(at.checked_sub(1)?..=at)? else {
                return None;
            };
            one.shares_axis(other).then(|| mark.swap(at - 1, at))?;
        }
        mark.insert(at, Item::Mark(own));
        let mut before = Vec::new();
        write_out(&lists, 0, &mut before);
        let mut set_up: Vec<Axial> = undone(&before).collect();
        extend(&mut set_up, origin.before.iter().copied());
        Some((lists, conjugate(&set_up, origin.algorithm.turns())))
    });
    let (mut lists, turns) =
        candidates.min_by_key(|(_, turns)| length(turns)).expect("a list has a start");
    lists.push((items(&turns), length(&node.turns)));
    lists
}

/// Writes out a list as far as any mark that has none yet, and says whether it met that.
pub fn write_out(lists: &[(Vec<Item>, usize)], list: usize, turns: &mut Vec<Axial>) -> bool {
    lists.get(list).is_none_or(|(items, _)| {
        items.iter().any(|&item| match item {
            Item::Turn(turn) => {
                extend(turns, [turn]);
                false
            }
            Item::Mark(inner) => write_out(lists, inner, turns),
        })
    })
}
