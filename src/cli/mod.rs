//! The command line: [`args`] become a [`pipeline`] from [`input`] through one of the
//! [`commands`] to [`output`].

#[cfg(test)]
mod allocations;
mod args;
mod command;
mod commands;
mod input;
mod job;
mod output;
mod pipeline;
mod status;

use std::io;
use std::process::ExitCode;

use output::{Console, Screen};

/// Runs `cubenote` with the arguments of this process.
pub fn run_command_line() -> ExitCode {
    let call = args::parse(std::env::args_os());
    let mut screen = Screen::new(Console::new(call.color));
    let outcome = call.run(&mut screen);
    let printed = screen.finish().map_err(anyhow::Error::from);
    if let Err(error) = outcome.and(printed) {
        let pipe_closed = error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if !pipe_closed {
            screen.complain(&error);
            // Only standard error is written to, and its failure has nowhere to be reported.
            let _ = screen.print();
        }
    }
    ExitCode::from(screen.status() as u8)
}
