//! Finding moves in any text.
