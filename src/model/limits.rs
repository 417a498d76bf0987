//! The bounds that keep any input from exhausting time or memory.

/// How deep brackets may nest.
pub const DEPTH: usize = 100;
/// Moves in one sequence, after expansion.
pub const MOVES: u64 = 10_000_000;
/// The largest amount or repeat. Twice this still fits an `i32`, which `a/B` relies on.
pub const AMOUNT: u32 = 1_000_000_000;
/// Bytes in one sequence. Offsets into it therefore fit a `u32`.
pub const BYTES: usize = 64 << 20;
/// Layers of a cube.
pub const LAYERS: u8 = 128;
