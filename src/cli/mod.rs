//! The command layer: `args` become a `pipeline` from `input` through one of the
//! `commands` to `output`. All else comes from a [`Host`].
//!
//! What this module exports is for the project's own binary and bindings, and is not frozen.

mod args;
mod commands;
#[cfg(feature = "bindings")]
pub mod functions;
mod host;
mod input;
mod message;
mod output;
mod pipeline;
#[cfg(not(target_family = "wasm"))]
mod process;
mod usage;

use std::ffi::OsString;
use std::sync::Arc;

pub use commands::definition;
pub use host::{FileKind, Host, Progress, Stream, System};
pub use message::{Message, Severity};
pub use output::Status;
use output::{Console, Output};
use pipeline::Pipeline;
#[cfg(not(target_family = "wasm"))]
pub use process::{Os, run_command_line, run_process};
use usage::Call;

/// The whole program. The arguments begin with the command.
pub fn run(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    host: Arc<dyn Host>,
) -> Status {
    Session::new(arguments, host).map_or_else(|status| status, |mut session| session.run(None))
}

/// A command that is kept set up, with its tables warm, to be run on one input after another.
pub struct Session {
    call: Call,
    output: Output,
    pipeline: Option<Pipeline>,
}

impl Session {
    /// Gives a status instead if the arguments are wrong or ask for help. The host has then had
    /// the text.
    pub fn new(
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        host: Arc<dyn Host>,
    ) -> Result<Self, Status> {
        let call = Call::parse(arguments.into_iter().map(Into::into).collect(), &*host)?;
        Ok(Self { output: Output::new(Console::new(host, call.color)), call, pipeline: None })
    }

    /// Runs the command. `texts` take the place of its input: each is one sequence, or one record
    /// in JSON.
    pub fn run(&mut self, texts: Option<&[&str]>) -> Status {
        let output = &mut self.output;
        let set_up = match self.pipeline.take() {
            Some(pipeline) => Ok(Some(pipeline)),
            None => self.call.set_up(output),
        };
        let outcome = set_up.and_then(|pipeline| {
            let Some(mut pipeline) = pipeline else { return Ok(()) };
            pipeline.run(texts, output)?;
            self.pipeline = pipeline.can_run_again().then_some(pipeline);
            Ok(())
        });
        outcome.unwrap_or_else(|error| output.complain(&error));
        output.finish()
    }
}
