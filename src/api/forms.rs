//! Transforms, commutators, memos, links and extraction.
