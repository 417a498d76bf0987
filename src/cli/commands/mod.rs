//! The commands. Each has a file with its arguments, its help and its answer.

mod analyze;
mod apply;
mod audit;
mod case;
mod check;
mod columns;
mod commutator;
mod count;
mod draw;
mod equal;
mod extract;
mod fmc;
mod invert;
mod link;
mod manual;
mod memo;
mod mirror;
mod normalize;
mod parse;
mod rewrite;
mod scramble;
mod search;
mod solve;
mod stages;
mod summary;
mod uniq;
mod up_to;
mod verify;

use super::args::Entry;

/// Every command, under its heading in `--help`.
pub const GROUPS: &[(&str, &[Entry])] = &[
    (
        "Read and execute",
        &[
            Entry::of::<parse::Args>(),
            Entry::of::<normalize::Args>(),
            Entry::of::<count::Args>(),
            Entry::of::<apply::Args>(),
        ],
    ),
    (
        "Rewrite",
        &[
            Entry::of::<invert::Args>(),
            Entry::of::<mirror::Args>(),
            Entry::of::<commutator::Args>(),
        ],
    ),
    (
        "Check and compare",
        &[
            Entry::of::<check::Args>(),
            Entry::of::<verify::Args>(),
            Entry::of::<fmc::Args>(),
            Entry::of::<equal::Args>(),
            Entry::of::<uniq::Args>(),
        ],
    ),
    (
        "Study",
        &[
            Entry::of::<analyze::Args>(),
            Entry::of::<case::Args>(),
            Entry::of::<stages::Args>(),
            Entry::of::<memo::Args>(),
        ],
    ),
    ("Scramble and solve", &[Entry::of::<scramble::Args>(), Entry::of::<solve::Args>()]),
    (
        "Share and collect",
        &[Entry::of::<draw::Args>(), Entry::of::<link::Args>(), Entry::of::<extract::Args>()],
    ),
    ("Set up", &[Entry::of::<manual::CompletionsArgs>(), Entry::of::<manual::ManArgs>()]),
];
