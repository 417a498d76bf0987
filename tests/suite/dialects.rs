//! The FTO, and each puzzle's own notations.
