//! Memos for solving blindfolded.
