//! The library's public items, which every release must keep. A change to one fails to compile.

// A signature is pinned by being spelt out.
#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::Range;
use std::str::FromStr;

use cubenote::*;
use serde::Serialize;

type R<T> = Result<T, Error>;

/// Each of these types has these traits.
macro_rules! have {
    ([$($traits:tt)+] $($name:ty),+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            $(has::<$name>();)+
        };
    };
}

/// Each method of this type has this signature.
macro_rules! methods {
    ($name:ty { $($method:ident: $signature:ty;)+ }) => {
        $(const _: $signature = <$name>::$method;)+
    };
}

/// Lists the types once for the compiler, and once to hold against `lib.rs`.
macro_rules! public {
    ($($name:ident)+) => {
        have!([Debug + Send + Sync + Unpin] $($name),+);
        const TYPES: &[&str] = &[$(stringify!($name)),+];
    };
}

public! {
    Analysis Annotated Auf Catalogue Colour Commutator Comparison Cycle Error ErrorKind Event
    Extracted Finish Insertion Judgement LabelMatch Memo MemoScheme Method Metric Naming Notation
    OptimalSolver Picture PictureOptions Plane Puzzle ReadOptions ReadingNote Rewrite Scramble SearchOptions
    Searcher Seed Sequence Sheet Side Solution SolveStep Stage State StepAxis StepSearcher
    StepSolution StickerText Target Targets Trainer View WriteUp WriteUpStep WrittenMove
}

#[test]
fn no_other_type_is_public() {
    let exports = include_str!("../../src/lib.rs").split("\npub ").skip(1);
    let words = exports.flat_map(|export| {
        export.split(';').next().unwrap().split(|sign: char| !sign.is_alphanumeric())
    });
    let mut types: Vec<&str> = words.filter(|word| word.starts_with(char::is_uppercase)).collect();
    types.sort_unstable();
    assert_eq!(types, TYPES);
}

have!([Copy + Eq + Hash] Colour, ErrorKind, Event, LabelMatch, Method, Metric, Notation, Plane,
    Puzzle, Target, View);
have!([Copy + Eq] Rewrite, Seed);
have!([Copy] WrittenMove);
have!([Clone + Eq + Hash] Sequence, Solution, Stage, State);
have!([Clone + Eq] Analysis, Auf, Commutator, Cycle, Error, Extracted, Judgement, Memo, MemoScheme,
    PictureOptions, ReadingNote, Scramble, SearchOptions, Targets);
have!([Clone + PartialEq] SolveStep);
have!([Clone] Annotated, Catalogue, Comparison, Naming, Picture, ReadOptions, Sheet);
have!([Default] MemoScheme, OptimalSolver, PictureOptions, SearchOptions, Sheet, Targets);
have!([Display] ErrorKind, Memo, ReadingNote, Stage, State, Targets);
have!([Display + FromStr<Err = Error>] Colour, Event, Method, Metric, Notation, Puzzle);
have!([Serialize] Analysis, Cycle, Extracted, Judgement, Memo, Naming, SolveStep, Targets);
have!([std::error::Error] Error);
have!([From<Annotated>] Sequence);
have!([From<Puzzle>] Event);

const _: [Colour; 6] = {
    use Colour::*;
    [White, Red, Green, Yellow, Orange, Blue]
};
const _: [ErrorKind; 6] = {
    use ErrorKind::*;
    [Syntax, Ambiguous, Unsupported, Blocked, State, Limit]
};
const _: [Metric; 8] = {
    use Metric::*;
    [Htm, Qtm, Stm, Qstm, Etm, Atm, Twist, Effort]
};
const _: [Notation; 6] = {
    use Notation::*;
    [Wca2010, Wca2025, Sign, Bld, Rubikskewb, Karnaukh]
};
const _: [Puzzle; 7] = {
    use Puzzle::*;
    [OpenCube, Pyraminx, Skewb, Megaminx, Square1, Clock, Fto]
};
const _: fn(Puzzle) -> bool = |puzzle| matches!(puzzle, Puzzle::Cube { .. });
const _: [LabelMatch; 3] = [LabelMatch::Right, LabelMatch::Reversed, LabelMatch::Wrong];
const _: [Method; 2] = [Method::Cfop, Method::Roux];
const _: [Plane; 3] = [Plane::M, Plane::E, Plane::S];
const _: [View; 3] = [View::Net, View::Top, View::Solid];
const _: [Rewrite; 4] =
    [Rewrite::normalize(), Rewrite::respell(), Rewrite::invert(), Rewrite::mirror(Plane::M)];

methods!(Error {
    kind: fn(&Error) -> ErrorKind;
    message: fn(&Error) -> &str;
    hint: fn(&Error) -> Option<&str>;
    line: fn(&Error) -> Option<usize>;
    column: fn(&Error) -> Option<usize>;
});
methods!(Puzzle {
    cube: fn(usize) -> R<Puzzle>;
    size: fn(Puzzle) -> Option<usize>;
});
methods!(Sequence {
    parse: fn(&str, Notation) -> R<Sequence>;
    parse_for: fn(&str, Notation, Puzzle) -> R<Sequence>;
    puzzle: fn(&Sequence) -> Puzzle;
    len: fn(&Sequence) -> usize;
    is_empty: fn(&Sequence) -> bool;
    then: fn(&Sequence, &Sequence) -> R<Sequence>;
    count: fn(&Sequence, Metric) -> R<u64>;
    without_auf: fn(&Sequence) -> R<Sequence>;
    normalize: fn(&Sequence) -> Sequence;
    invert: fn(&Sequence) -> Sequence;
    mirror: fn(&Sequence) -> R<Sequence>;
    write: fn(&Sequence, Notation) -> R<String>;
    analyze: fn(&Sequence) -> R<Analysis>;
    commutator: fn(&Sequence) -> R<Option<Commutator>>;
    link: fn(&Sequence) -> R<String>;
});
methods!(State {
    solved: fn(Puzzle) -> State;
    parse: fn(&str, Puzzle) -> R<State>;
    puzzle: fn(&State) -> Puzzle;
    is_solved: fn(&State) -> bool;
    apply: fn(&mut State, &Sequence) -> R<()>;
    solve: fn(&State) -> R<Sequence>;
    net: fn(&State) -> String;
    net_of: fn(&State, StickerText) -> R<String>;
    coloured_net: fn(&State) -> String;
});
methods!(ReadOptions {
    new: fn(Notation) -> ReadOptions;
    unknown_notation: fn() -> ReadOptions;
    puzzle: fn(ReadOptions, Puzzle) -> ReadOptions;
    strict: fn(ReadOptions) -> ReadOptions;
    labels: fn(ReadOptions) -> ReadOptions;
    niss: fn(ReadOptions) -> ReadOptions;
    define: fn(ReadOptions, &str, &str) -> R<ReadOptions>;
    read: fn(&ReadOptions, &str) -> R<Annotated>;
    split_multi_blind: for<'a> fn(&ReadOptions, &'a str) -> Vec<&'a str>;
});
methods!(Annotated {
    text: fn(&Annotated) -> &str;
    sequence: fn(&Annotated) -> &Sequence;
    label: fn(&Annotated) -> Option<&str>;
    name: fn(&Annotated) -> Option<&str>;
    is_blank: fn(&Annotated) -> bool;
    set_up: fn(&Annotated) -> Option<&Sequence>;
    state: fn(&Annotated) -> R<State>;
    notes: fn(&Annotated) -> Vec<ReadingNote>;
    link: fn(&Annotated) -> R<String>;
    link_after: fn(&Annotated, &Annotated) -> R<String>;
    steps_by_method: fn(&Annotated, Method, &State) -> R<Vec<SolveStep<'static>>>;
});
methods!(ReadingNote {
    message: fn(&ReadingNote) -> &str;
    line: fn(&ReadingNote) -> usize;
    column: fn(&ReadingNote) -> usize;
});
methods!(WrittenMove<'static> {
    text: fn(&WrittenMove<'static>) -> &'static str;
    range: fn(&WrittenMove<'static>) -> Range<usize>;
    kind: fn(&WrittenMove<'static>) -> &'static str;
    amount: fn(&WrittenMove<'static>) -> Option<i64>;
    pair: fn(&WrittenMove<'static>) -> Option<(i64, i64)>;
    meaning: fn(&WrittenMove<'static>) -> String;
    clause: fn(&WrittenMove<'static>) -> Option<&'static str>;
    htm: fn(&WrittenMove<'static>) -> u64;
    seconds: fn(&WrittenMove<'static>) -> Option<f64>;
});
methods!(Extracted {
    text: fn(&Extracted) -> &str;
    line: fn(&Extracted) -> usize;
    column: fn(&Extracted) -> usize;
    may_be_cut_short: fn(&Extracted) -> bool;
});
methods!(Rewrite {
    without_rotations: fn(Rewrite) -> Rewrite;
    face_turns: fn(Rewrite) -> Rewrite;
    to: fn(Rewrite, Notation) -> Rewrite;
    apply: fn(Rewrite, &Sequence) -> R<Sequence>;
    write: fn(Rewrite, &Sequence, Notation) -> R<String>;
    keep: fn(Rewrite, &str, &ReadOptions) -> R<String>;
});
methods!(Commutator {
    set_up: fn(&Commutator) -> &Sequence;
    first: fn(&Commutator) -> &Sequence;
    second: fn(&Commutator) -> Option<&Sequence>;
    write: fn(&Commutator, Notation) -> R<String>;
});
methods!(Comparison {
    by_state: fn() -> Comparison;
    by_pieces: fn() -> Comparison;
    by_case: fn(&Stage) -> R<Comparison>;
    up_to_rotation: fn(Comparison) -> Comparison;
    up_to_auf: fn(Comparison) -> Comparison;
    equal: fn(&Comparison, &Sequence, &Sequence) -> R<bool>;
});
methods!(Analysis {
    order: fn(&Analysis) -> Option<u64>;
    stickers_changed: fn(&Analysis) -> usize;
    cycles: fn(&Analysis) -> Option<&[Cycle]>;
    has_parity: fn(&Analysis) -> Option<bool>;
    left: fn(&Analysis) -> Option<String>;
    rotation: fn(&Analysis) -> Option<&Sequence>;
});
methods!(Cycle {
    stickers: fn(&Cycle) -> &[String];
    twist: fn(&Cycle) -> usize;
});
methods!(Stage {
    parse: fn(&str, Puzzle) -> R<Stage>;
    solved: fn(Puzzle) -> Stage;
    all: fn(Puzzle) -> Vec<Stage>;
    name: fn(&Stage) -> &str;
    puzzle: fn(&Stage) -> Puzzle;
    is_met: fn(&Stage, &State) -> bool;
    verify_up_to_auf: fn(&Stage, &State, &Sequence) -> R<Option<Auf>>;
});
methods!(Auf {
    before: fn(&Auf) -> &Sequence;
    after: fn(&Auf) -> &Sequence;
});
methods!(Catalogue {
    of: fn(&Stage) -> R<Catalogue>;
    usual: fn(Puzzle) -> R<Catalogue>;
    learn: fn(&mut Catalogue, &str, &Sequence) -> R<bool>;
    look_up: for<'a> fn(&'a Catalogue, &Sequence, Option<&str>) -> R<Naming<'a>>;
});
methods!(Naming<'static> {
    stage: fn(&Naming<'static>) -> Option<&'static str>;
    case: fn(&Naming<'static>) -> Option<&'static str>;
    family: fn(&Naming<'static>) -> Option<&'static str>;
    is_skip: fn(&Naming<'static>) -> bool;
    reason: fn(&Naming<'static>) -> Option<String>;
    mislabelled_as: fn(&Naming<'static>) -> Option<&'static str>;
});
methods!(SolveStep<'static> {
    text: for<'a> fn(&'a SolveStep<'static>) -> &'a str;
    comment: for<'a> fn(&'a SolveStep<'static>) -> Option<&'a str>;
    stage: for<'a> fn(&'a SolveStep<'static>) -> Option<&'a str>;
    case: for<'a> fn(&'a SolveStep<'static>) -> Option<&'a str>;
    htm: fn(&SolveStep<'static>) -> u64;
    stm: fn(&SolveStep<'static>) -> u64;
    etm: fn(&SolveStep<'static>) -> u64;
    seconds: fn(&SolveStep<'static>) -> Option<f64>;
    tps: fn(&SolveStep<'static>) -> Option<f64>;
    recognition: fn(&SolveStep<'static>) -> Option<f64>;
    turns: fn(&SolveStep<'static>) -> Option<u64>;
});
methods!(Judgement {
    of: fn(&Sequence, &str) -> R<Judgement>;
    score: fn(&Judgement) -> Option<u64>;
    reason: fn(&Judgement) -> Option<&str>;
});
methods!(MemoScheme {
    new: fn() -> MemoScheme;
    buffers: fn(MemoScheme, &str) -> R<MemoScheme>;
    letters: fn(MemoScheme, &str) -> R<MemoScheme>;
    held: fn(MemoScheme, Colour, Colour) -> R<MemoScheme>;
    memo: fn(&MemoScheme, &State) -> R<Memo>;
    solved_by: fn(&MemoScheme, &Sequence) -> R<Memo>;
    check: fn(&MemoScheme, &Memo, &str) -> R<LabelMatch>;
});
methods!(Memo {
    corners: fn(&Memo) -> &Targets;
    edges: fn(&Memo) -> Option<&Targets>;
    has_parity: fn(&Memo) -> bool;
    stickers: fn(&Memo) -> String;
});
methods!(Targets {
    targets: fn(&Targets) -> &[Target];
    twisted: fn(&Targets) -> &[Target];
});
methods!(Target {
    letter: fn(Target) -> char;
    sticker: fn(Target) -> &'static str;
});
methods!(SearchOptions {
    new: fn() -> SearchOptions;
    moves: fn(SearchOptions, &Sequence) -> SearchOptions;
    all: fn(SearchOptions) -> SearchOptions;
    slack: fn(SearchOptions, usize) -> SearchOptions;
    max_length: fn(SearchOptions, usize) -> SearchOptions;
    up_to_auf: fn(SearchOptions) -> SearchOptions;
    bottom: fn(SearchOptions, &[Colour]) -> SearchOptions;
    any_bottom: fn(SearchOptions) -> SearchOptions;
    memory: fn(SearchOptions, u64) -> SearchOptions;
});
methods!(Searcher {
    new: fn(&Stage, SearchOptions) -> R<Searcher>;
    stage: fn(&Searcher) -> &Stage;
    solve: fn(&Searcher, &State) -> R<Vec<Solution>>;
    solve_while: fn(&Searcher, &State, Box<dyn FnMut(usize) -> bool>) -> R<Vec<Solution>>;
});
methods!(OptimalSolver {
    new: fn() -> OptimalSolver;
    cache: fn(OptimalSolver, std::path::PathBuf) -> OptimalSolver;
    memory: fn(OptimalSolver, u64) -> OptimalSolver;
    all: fn(OptimalSolver) -> OptimalSolver;
    max_length: fn(OptimalSolver, usize) -> OptimalSolver;
    up_to_auf: fn(OptimalSolver) -> OptimalSolver;
    solve: fn(&OptimalSolver, &State) -> R<Vec<Solution>>;
    solve_while: fn(&OptimalSolver, &State, Box<dyn FnMut(usize) -> bool>) -> R<Vec<Solution>>;
});
methods!(Solution {
    length: fn(&Solution) -> usize;
    to_sequence: fn(&Solution) -> Sequence;
    write: fn(&Solution, Notation) -> R<String>;
});
methods!(Seed {
    from_number: fn(u64) -> Seed;
    from_bytes: fn([u8; 32]) -> Seed;
});
methods!(Event {
    puzzle: fn(Event) -> Puzzle;
    scramble: fn(Event, &Seed, u64) -> Scramble;
});
methods!(Trainer {
    for_stage: fn(&Stage, Option<&Sequence>) -> R<Trainer>;
    for_cases: fn(&Stage, &[&str], Option<&Sequence>) -> R<Trainer>;
    for_moves: fn(Puzzle, &Sequence) -> R<Trainer>;
    scramble: fn(&Trainer, &Seed, u64) -> R<Scramble>;
    scramble_case: fn(&Trainer, &str, &Seed, u64) -> R<Scramble>;
});
methods!(Scramble {
    sequence: fn(&Scramble) -> &Sequence;
    state: fn(&Scramble) -> &State;
    case: fn(&Scramble) -> Option<&str>;
    write: fn(&Scramble, Notation) -> R<String>;
});
methods!(PictureOptions {
    new: fn() -> PictureOptions;
    view: fn(PictureOptions, View) -> PictureOptions;
    arrows: fn(PictureOptions, bool) -> PictureOptions;
    top: fn(PictureOptions, Colour) -> PictureOptions;
    front: fn(PictureOptions, Colour) -> PictureOptions;
    width: fn(PictureOptions, u32) -> PictureOptions;
});
methods!(Picture {
    of_state: fn(&State, &PictureOptions) -> R<Picture>;
    of_case: fn(&Stage, &Sequence, &PictureOptions) -> R<Picture>;
    width: fn(&Picture) -> u32;
    height: fn(&Picture) -> u32;
    svg: fn(&Picture) -> String;
    png: fn(&Picture) -> Vec<u8>;
});
methods!(Sheet {
    new: fn(PictureOptions) -> Sheet;
    columns: fn(Sheet, usize) -> Sheet;
    without_captions: fn(Sheet) -> Sheet;
    add: fn(&mut Sheet, &State, Option<&str>, &str) -> R<()>;
    add_case: fn(&mut Sheet, &Stage, &Sequence, Option<&str>, &str) -> R<()>;
    is_empty: fn(&Sheet) -> bool;
    write_svg: fn(&Sheet, &mut Vec<u8>) -> io::Result<()>;
    write_html: fn(&Sheet, &mut io::Sink) -> io::Result<()>;
});
methods!(StepSearcher {
    new: fn(&Stage, Option<StepAxis>, Side, SearchOptions) -> R<StepSearcher>;
    stage: fn(&StepSearcher) -> &Stage;
    solve: fn(&StepSearcher, &State) -> R<Vec<StepSolution>>;
});
methods!(StepSolution {
    normal: fn(&StepSolution) -> &Sequence;
    inverse: fn(&StepSolution) -> &Sequence;
    length: fn(&StepSolution) -> usize;
    write: fn(&StepSolution, Notation) -> R<String>;
});
methods!(WriteUp {
    read: fn(&str, Option<&Sequence>) -> R<WriteUp>;
    score: fn(&WriteUp) -> Option<u64>;
    reason: fn(&WriteUp) -> Option<&str>;
    scramble: fn(&WriteUp) -> &Sequence;
    solution: fn(&WriteUp) -> Option<&Sequence>;
    stated: fn(&WriteUp) -> Option<u64>;
});
methods!(WriteUpStep {
    text: fn(&WriteUpStep) -> &str;
    comment: fn(&WriteUpStep) -> Option<&str>;
    htm: fn(&WriteUpStep) -> u64;
    total: fn(&WriteUpStep) -> u64;
    reached: fn(&WriteUpStep) -> Option<&str>;
    left: fn(&WriteUpStep) -> &str;
});
const _: fn(&WriteUp) -> (Vec<&WriteUpStep>, Vec<&str>) =
    |write_up| (write_up.steps().collect(), write_up.notes().collect());
methods!(Finish {
    find: fn(&Sequence, &Sequence) -> R<Vec<Finish>>;
    solution: fn(&Finish) -> &Sequence;
    skeleton: fn(&Finish) -> &str;
    insertions: fn(&Finish) -> &[Insertion];
    write_up: fn(&Finish) -> String;
});
methods!(Insertion {
    mark: fn(&Insertion) -> &str;
    sequence: fn(&Insertion) -> &str;
    added: fn(&Insertion) -> i64;
});
have!([Clone + Eq + Serialize] Finish, Insertion, WriteUp, WriteUpStep);
have!([Copy + Eq + Hash] Side, StepAxis, StickerText);
const _: [StickerText; 3] = [StickerText::Color, StickerText::Face, StickerText::Label];
have!([Clone + Eq] StepSolution);
const _: [Side; 4] = [Side::Normal, Side::Inverse, Side::Both, Side::Mixed];
const _: [StepAxis; 4] = [StepAxis::Any, StepAxis::Ud, StepAxis::Fb, StepAxis::Rl];

// The types of these iterators have no names.
const _: fn(&Sequence) -> (usize, Vec<Sequence>) =
    |sequence| (sequence.moves().len(), sequence.moves().clone().rev().collect());
const _: fn(&Annotated) -> Vec<WrittenMove<'_>> = |text| text.written_moves().collect();
const _: fn(&Annotated) -> Vec<SolveStep<'_>> = |text| text.steps_by_line().collect();
const _: fn(&Catalogue) -> Vec<&str> = |catalogue| catalogue.cases().collect();
const _: fn(&Trainer) -> Vec<&str> = |trainer| trainer.cases().collect();
const _: fn(&ReadOptions, &str, usize) -> R<Vec<Extracted>> =
    |options, text, fewest| Ok(options.extract(text, fewest)?.collect());
