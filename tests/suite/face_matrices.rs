//! The labelled 3x3x3 as six matrices, and the index formulas for `F` and its inverse.

use serde_json::Value;

use crate::run::{objects, output};

fn faces(sequence: &str) -> Value {
    objects(&output("apply --json --stickers label", sequence))[0]["faces"].take()
}

/// Any state will do, and a scrambled one tells more.
const STARTS: [&str; 2] = ["()", "R U2 L' B D' F2 R2 U B' M x"];

#[test]
fn the_solved_faces_are_numbered_row_by_row() {
    let solved = faces("()");
    for (face, colour) in ["U", "R", "F", "D", "L", "B"].into_iter().zip("WRGYOB".chars()) {
        let rows = [["E1", "A1", "E2"], ["A2", "C", "A3"], ["E3", "A4", "E4"]];
        let expected = rows.map(|row| row.map(|piece| format!("{colour}{piece}")));
        assert_eq!(solved[face], serde_json::json!(expected));
    }
}

#[test]
fn f_follows_the_clockwise_formulas() {
    for start in STARTS {
        let old = faces(start);
        let mut new = old.clone();
        for i in 0..3 {
            new["L"][i][2] = old["D"][0][i].clone();
            new["U"][2][i] = old["L"][2 - i][2].clone();
            new["R"][i][0] = old["U"][2][i].clone();
            new["D"][0][i] = old["R"][2 - i][0].clone();
            (0..3).for_each(|j| new["F"][i][j] = old["F"][2 - j][i].clone());
        }
        assert_eq!(faces(&format!("{start} F")), new);
    }
}

#[test]
fn f_prime_follows_the_anticlockwise_formulas() {
    for start in STARTS {
        let old = faces(start);
        let mut new = old.clone();
        for i in 0..3 {
            new["L"][i][2] = old["U"][2][2 - i].clone();
            new["U"][2][i] = old["R"][i][0].clone();
            new["R"][i][0] = old["D"][0][2 - i].clone();
            new["D"][0][i] = old["L"][i][2].clone();
            (0..3).for_each(|j| new["F"][i][j] = old["F"][j][2 - i].clone());
        }
        assert_eq!(faces(&format!("{start} F'")), new);
        assert_eq!(faces(&format!("{start} Fi")), new);
    }
}
