//! Stages, cases, methods and analysis.
