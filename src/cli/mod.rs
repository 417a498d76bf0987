//! The command line: [`args`] become a [`pipeline`] from [`input`] through one of the
//! [`commands`] to [`output`].

#[cfg(test)]
mod allocations;
mod args;
mod command;
mod commands;
mod input;
mod output;
mod pipeline;
mod status;

use std::io;
use std::process::ExitCode;

use output::Console;

/// Runs `cubenote` with the arguments of this process.
pub fn run_command_line() -> ExitCode {
    let cli = args::parse(std::env::args_os());
    let mut console = Console::new(cli.color);
    let outcome = commands::run(cli.command, &mut console);
    let flushed = console.flush().map_err(anyhow::Error::from);
    if let Err(error) = outcome.and(flushed) {
        let pipe_closed = error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if !pipe_closed {
            console.complain(&error);
        }
    }
    ExitCode::from(console.status() as u8)
}
