//! The `cubenote` command.

fn main() -> std::process::ExitCode {
    cubenote::run_command_line()
}
