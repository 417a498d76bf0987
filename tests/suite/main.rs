//! Tests from outside: of the built command, and of the library's public items.

mod article12;
mod blindfold;
mod companions;
mod conversions;
mod cycles;
mod dialects;
mod encodings;
// The examples are shell pipelines.
#[cfg(unix)]
mod examples;
mod face_matrices;
mod fewest;
mod forms;
mod generate;
mod hosts;
mod library;
mod limits;
mod metrics;
mod mirrors;
mod optimal;
mod pasted;
mod picture_files;
mod pictures;
mod records;
mod robustness;
mod run;
mod scrambles;
mod search;
mod sequences;
mod signatures;
mod stages;
mod states;
mod streams;
mod surface;
mod tables;
mod vectors;
