//! Shortest solutions for any goal and move set.
