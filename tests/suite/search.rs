//! Search and training scrambles.
