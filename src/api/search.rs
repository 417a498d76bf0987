//! Solving and scrambles.
