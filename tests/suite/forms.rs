//! Commutators, kept forms, links and extraction.
