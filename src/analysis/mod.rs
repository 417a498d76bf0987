//! What a sequence does: its order, its cycles and what is left.
