//! Reading with options, notes and links.
