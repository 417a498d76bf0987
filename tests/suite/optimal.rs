//! `solve --optimal` and its cache, with the smallest table in a scratch folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;

use cubenote::{Notation, OptimalSolver, Puzzle, Sequence, State};

use crate::run::cubenote;

const HARD: &str = "R F R' U2 R F' R' F' U2 F U2 F U2";
const FILE: &str = "optimal-6-1.table";

/// It does not exist yet.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("optimal").join(name);
    fs::remove_dir_all(&folder).ok();
    folder
}

fn files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn start(folder: &Path, scramble: &str) -> Child {
    let mut command = cubenote("solve --optimal --memory 1MB");
    command.arg(scramble).env("CUBENOTE_CACHE", folder).spawn().unwrap()
}

/// The solution and the notes.
fn finish(child: Child) -> [String; 2] {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_table_is_kept_and_a_damaged_one_replaced() {
    let folder = scratch("kept");
    assert_eq!(finish(start(&folder, "R U F D")), ["D' F' U' R'\n", ""]);
    assert!(!folder.exists());

    let [[solution, notes], [same, other_notes]] =
        [(); 2].map(|()| start(&folder, HARD)).map(finish);
    assert_eq!((solution.split(' ').count(), &same), (13, &solution));
    assert!((notes + &other_notes).contains("to be kept as"));
    assert_eq!(files(&folder), [FILE]);
    assert_eq!(finish(start(&folder, HARD)), [solution.as_str(), ""]);

    let good = fs::read(folder.join(FILE)).unwrap();
    let mut damaged = good.clone();
    damaged[good.len() / 2..].fill(0);
    fs::write(folder.join(FILE), damaged).unwrap();
    let [again, notes] = finish(start(&folder, HARD));
    assert!(again == solution && notes.contains("is damaged"), "{again}{notes}");
    assert!(fs::read(folder.join(FILE)).unwrap() == good);
}

#[test]
fn the_search_goes_on_where_nothing_can_be_written() {
    let folder = scratch("blocked");
    fs::create_dir_all(folder.join(FILE)).unwrap();
    let [solution, notes] = finish(start(&folder, HARD));
    assert_eq!(solution.split(' ').count(), 13);
    assert!(notes.contains("goes on from memory"), "{notes}");
    assert_eq!(files(&folder), [FILE]);
}

#[test]
fn the_library_keeps_the_same_file() {
    let (folder, mut state) = (scratch("library"), State::solved(Puzzle::cube(3).unwrap()));
    state.apply(&Sequence::parse(HARD, Notation::Sign).unwrap()).unwrap();
    let found = OptimalSolver::new().memory(0).cache(&folder).solve(&state).unwrap();
    assert_eq!(files(&folder), [FILE]);
    let solution = found[0].write(Notation::Sign).unwrap() + "\n";
    assert_eq!(finish(start(&folder, HARD)), [solution.as_str(), ""]);
}
