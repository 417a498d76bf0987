//! The form of an algorithm: commutators, and edits that keep its text.
