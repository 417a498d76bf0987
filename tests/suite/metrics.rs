//! The axial turn metric, against a count made from the states alone.

use cubenote::{Metric, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{config, puzzle, read, state_after};

/// Each move, and the position of a centre that lies on its axis.
const TURNS: [(&str, usize); 9] = [
    ("U", 4),
    ("D'", 4),
    ("E2", 4),
    ("R", 13),
    ("Lw", 13),
    ("M'", 13),
    ("F2", 22),
    ("B", 22),
    ("S", 22),
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn atm_counts_each_change_of_axis_on_a_cube_that_is_never_rotated(
        steps in prop::collection::vec((select(&["", "", "x", "y'", "z2", "x y"][..]), select(&TURNS[..])), 0..12),
    ) {
        let (mut text, mut rotations, mut axes) = (String::new(), String::new(), Vec::new());
        for (rotation, (turn, centre)) in steps {
            text += &format!(" {rotation} {turn}");
            rotations += &format!(" {rotation}");
            let colour = state_after(&rotations, puzzle("3")).to_string().remove(centre);
            axes.push("URFDLB".find(colour).unwrap() % 3);
        }
        axes.dedup();
        prop_assert_eq!(read(&text, Puzzle::OpenCube).count(Metric::Atm)?, axes.len() as u64);
    }
}
