//! Judging a Fewest Moves solution.
