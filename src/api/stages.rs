//! Stages, cases, checking a solve, and analysis.

pub use crate::stage::{Audit, Catalogue, Finding, Mixture, Naming, Stage};
