//! Goals, stages and cases.
