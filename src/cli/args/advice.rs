//! What to do next, for the usage errors that newcomers make.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::notation::excerpt;
use crate::{Notation, Sequence};

pub fn added_to(mut error: Error) -> Error {
    for kind in [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::InvalidValue]
    {
        // clap would pass the user's control characters on to the terminal.
        if let Some(ContextValue::String(typed)) = error.get(kind)
            && typed.contains(char::is_control)
        {
            error.insert(kind, ContextValue::String(excerpt(typed)));
        }
    }
    let given = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let advice = match error.kind() {
        ErrorKind::InvalidSubcommand => on_command(&given(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => on_argument(&given(ContextKind::InvalidArg)),
        _ => return error,
    };
    // clap's own tip is to pass the word as a value, which is never what was meant.
    error.remove(ContextKind::Suggested);
    if let Some(advice) = advice {
        error.remove(ContextKind::SuggestedSubcommand);
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![advice.into()]));
    }
    error
}

fn on_command(command: &str) -> Option<&'static str> {
    Some(match command {
        "draw" | "show" | "render" => "apply draws a state, as text or with --format svg",
        "dedupe" | "dedup" => "uniq keeps the first sequence of each effect",
        "simplify" | "cancel" | "expand" | "convert" => "normalize expands, cancels and converts",
        _ if command.contains(' ') || Sequence::parse(command, Notation::Sign).is_ok() => {
            "a sequence needs a command before it; \
             to see what it does, run: cubenote apply \"SEQUENCE\""
        }
        _ => return None,
    })
}

fn on_argument(argument: &str) -> Option<&'static str> {
    Some(match argument {
        "-p" | "--puzzle" => {
            "--puzzle comes after a command that reads sequences; \
             scramble takes its event directly, as in: cubenote scramble 222"
        }
        "--sign" | "-n" => "choose a notation after the command, as in: cubenote count -N sign",
        "--svg" | "--png" => "apply and scramble draw with --format svg",
        "-o" | "--output" => "results go to standard output; save them with > FILE",
        "--csv" | "--tsv" => "to read a table, name its column of sequences with --column",
        _ if argument == "--count" || argument.parse::<u64>().is_ok() => {
            "the number of scrambles follows -n, as in: cubenote scramble 333 -n 50"
        }
        _ => return None,
    })
}
