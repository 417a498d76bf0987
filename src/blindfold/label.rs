//! The two targets that a label names, and whether a memo is just those.

use super::memo::{Memo, Target, Targets};
use super::scheme::MemoScheme;
use super::speffz::{self, Kind};
use crate::model::Error;
use crate::notation::excerpt;

/// How a memo compares with a label. [`MemoScheme::check`] gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LabelMatch {
    /// The memo is the label's two targets, and nothing else.
    Right,
    /// It is those two the other way round, as for the inverse of the right algorithm.
    Reversed,
    /// It is anything else.
    Wrong,
}

/// One target of a label. A letter does not say whether it is a corner's or an edge's.
#[derive(Clone, Copy)]
enum Named {
    Letter(char),
    Sticker(Kind, usize),
}

impl MemoScheme {
    /// Compares `memo` with the two targets that `label` names, as letters (`AB`, `A B`), as
    /// stickers (`UBL RDF`), or as both (`A (UBL) P (RDF)`), when the stickers count. The
    /// buffer's sticker may come first: `UFR UBL RDF`.
    ///
    /// ```
    /// use cubenote::{LabelMatch, MemoScheme, Notation, Sequence};
    ///
    /// let scheme = MemoScheme::new();
    /// let memo = scheme.solved_by(&Sequence::parse("[R U R', D]", Notation::Sign)?)?;
    /// assert_eq!(scheme.check(&memo, "RDF FDL")?, LabelMatch::Right);
    /// assert_eq!(scheme.check(&memo, "LP")?, LabelMatch::Reversed);
    /// assert!(scheme.check(&memo, "Sune").is_err());
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the label does not name two targets of one kind.
    pub fn check(&self, memo: &Memo, label: &str) -> Result<LabelMatch, Error> {
        let no_pair = |why: &str| {
            Error::syntax(format!("the label `{}` names no two targets", excerpt(label)))
                .with_hint(why)
        };
        let named = names(label, self.buffers).ok_or_else(|| {
            no_pair("write two letters, as in AB, or two stickers, as in UBL RDF")
        })?;
        let pair = |kind| Some((kind, [self.meant(named[0], kind)?, self.meant(named[1], kind)?]));
        let pairs: Vec<(Kind, [Target; 2])> = Kind::BOTH.into_iter().filter_map(pair).collect();
        if pairs.is_empty() {
            return Err(no_pair(match named {
                [Named::Sticker(..), Named::Sticker(..)] => {
                    "one is a corner, and the other an edge"
                }
                _ => "the letter scheme has no two such corners or edges",
            }));
        }
        let is_memo = |kind: Kind, pair: [Target; 2]| {
            let nothing = Targets::default();
            let (corners, edges) = (&memo.corners, memo.edges.as_ref().unwrap_or(&nothing));
            let (own, other) =
                if kind == Kind::Corner { (corners, edges) } else { (edges, corners) };
            own.targets == pair && own.twisted.is_empty() && other.is_empty()
        };
        Ok(if pairs.iter().any(|&(kind, pair)| is_memo(kind, pair)) {
            LabelMatch::Right
        } else if pairs.iter().any(|&(kind, [first, second])| is_memo(kind, [second, first])) {
            LabelMatch::Reversed
        } else {
            LabelMatch::Wrong
        })
    }

    /// The other letter case counts only for a letter that the scheme lacks as it is typed.
    fn meant(&self, named: Named, kind: Kind) -> Option<Target> {
        let spot = match named {
            Named::Sticker(own, spot) => (own == kind).then_some(spot),
            Named::Letter(typed) => {
                let is_known = self.letters.as_flattened().contains(&typed);
                self.letters[kind as usize].iter().position(|&letter| {
                    letter == typed || !is_known && letter.to_lowercase().eq(typed.to_lowercase())
                })
            }
        };
        Some(self.target(kind, spot?))
    }
}

fn names(label: &str, buffers: [usize; 2]) -> Option<[Named; 2]> {
    let is_gap = |gap: char| gap.is_whitespace() || ",->→".contains(gap);
    // Each word, and the one in parentheses after it.
    let mut words: Vec<(&str, Option<&str>)> = Vec::new();
    for stretch in label.split_inclusive(')') {
        let (plain, remark) = match stretch.split_once('(') {
            Some((plain, remark)) => (plain, Some(remark.strip_suffix(')')?.trim())),
            None => (stretch, None),
        };
        words.extend(plain.split(is_gap).filter(|word| !word.is_empty()).map(|word| (word, None)));
        if remark.is_some() && std::mem::replace(&mut words.last_mut()?.1, remark).is_some() {
            return None;
        }
    }
    match words[..] {
        // Even `UB` is two letters here, since one sticker is not two targets.
        [(pair, None)] => {
            let letters: Vec<Named> = pair.chars().take(3).map(Named::Letter).collect();
            letters.try_into().ok()
        }
        [first, second] => Some([name(first)?, name(second)?]),
        [buffer, first, second] => match [name(buffer)?, name(first)?, name(second)?] {
            [Named::Sticker(kind, spot), first @ Named::Sticker(own, _), second]
                if spot == buffers[kind as usize] && own == kind =>
            {
                Some([first, second])
            }
            _ => None,
        },
        _ => None,
    }
}

fn name((word, remark): (&str, Option<&str>)) -> Option<Named> {
    let one = |word: &str| match speffz::named(word) {
        Some((kind, spot)) => Some(Named::Sticker(kind, spot)),
        None => word.parse().ok().map(Named::Letter),
    };
    match (one(word), remark.map(one)) {
        (alone, None) => alone,
        (Some(sticker @ Named::Sticker(..)), Some(Some(Named::Letter(_))))
        | (None | Some(Named::Letter(_)), Some(Some(sticker @ Named::Sticker(..)))) => {
            Some(sticker)
        }
        _ => None,
    }
}
