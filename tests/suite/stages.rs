//! Stages, cases and methods.
