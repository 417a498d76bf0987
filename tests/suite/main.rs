//! Tests from outside: of the built command, and of the library's public items.

mod article12;
mod conversions;
mod encodings;
// The examples are shell pipelines.
#[cfg(unix)]
mod examples;
mod face_matrices;
mod generate;
mod limits;
mod mirrors;
mod robustness;
mod run;
mod scrambles;
mod sequences;
mod states;
mod streams;
mod surface;
mod vectors;
