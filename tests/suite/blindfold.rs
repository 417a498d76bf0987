//! Memos.
