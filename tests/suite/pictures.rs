//! Pictures and sheets.
