//! From the arguments to a command, with advice on the usage errors that newcomers make.

use std::ffi::OsString;
use std::path::Path;

use anyhow::bail;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use clap::{ArgMatches, ColorChoice, ValueEnum};

use super::args::values;
use super::commands::{self, Entry};
use super::host::{FileKind, Host, Stream};
use super::message::{Message, Severity};
use super::output::{Console, Output, Status};
use super::pipeline::Pipeline;
use crate::notation::excerpt;
use crate::{Colour, Notation, Sequence};

/// A command with its arguments.
pub struct Call {
    pub color: ColorChoice,
    entry: &'static Entry,
    arguments: ArgMatches,
}

impl Call {
    /// Without a call, the host has had the help or the usage error.
    pub fn parse(arguments: Vec<OsString>, host: &dyn Host) -> Result<Self, Status> {
        let first = arguments.first().and_then(|first| first.to_str());
        let named = commands::entries().find(|entry| Some(entry.name) == first);
        let definition = match named.is_some() || matches!(first, Some("--version" | "-V")) {
            true => commands::definition_of(named),
            false => commands::definition(),
        };
        let words = arguments.iter().cloned().map(values::shield_negative_pair);
        let parsed = definition.try_get_matches_from(["cubenote".into()].into_iter().chain(words));
        let mut matches = parsed.map_err(|error| {
            let error = with_advice(error, first.filter(|first| !first.starts_with('-')));
            show(&error, color_in(&arguments), host)
        })?;
        let color = matches.remove_one("color").unwrap_or_default();
        let (name, arguments) = matches.remove_subcommand().expect("clap requires a command");
        let entry = commands::entries().find(|entry| entry.name == name);
        Ok(Self { color, entry: entry.expect("clap knows no other command"), arguments })
    }

    /// A command that reads no input is done with this, and gives no pipeline.
    pub fn set_up(&self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let given = |id| self.arguments.try_get_many::<String>(id).ok().flatten();
        for text in ["first", "scramble", "sequence"].into_iter().filter_map(given).flatten() {
            let found = out.console.host.system().entry(Path::new(text));
            // A file that happens to be called `R` must not change what `R` means.
            if matches!(found, Ok(FileKind::File | FileKind::ReadOnlyFile))
                && Sequence::parse(text, Notation::Sign).is_err()
            {
                bail!(
                    "`{text}` names a file; read its sequences with -f FILE, or pass its text as \
                     \"$(cat FILE)\""
                );
            }
        }
        (self.entry.set_up)(&self.arguments, out)
    }
}

/// clap stops at the first error, and so may not have come to `--color`.
fn color_in(arguments: &[OsString]) -> ColorChoice {
    let words =
        arguments.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    let value = words.skip_while(|&word| word != "--color").nth(1);
    value.and_then(|value| ColorChoice::from_str(value, false).ok()).unwrap_or_default()
}

/// To clap, help is an error too.
fn show(error: &Error, color: ColorChoice, host: &dyn Host) -> Status {
    let (stream, text) =
        (if error.use_stderr() { Stream::Messages } else { Stream::Output }, error.render());
    let text = if Console::is_coloured(host, stream, color) {
        text.ansi().to_string()
    } else {
        text.to_string()
    };
    if error.use_stderr() {
        host.tell(&Message::new(Severity::Usage, text));
        return Status::Trouble;
    }
    // Whoever has closed the pipe has read enough.
    let _ = host.write(text.as_bytes());
    Status::Yes
}

/// `command` is the one that was called, if the arguments begin with one.
fn with_advice(mut error: Error, command: Option<&str>) -> Error {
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
    let argument = given(ContextKind::InvalidArg);
    let advice = match error.kind() {
        ErrorKind::InvalidSubcommand => on_command(&given(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => on_argument(&argument, command),
        ErrorKind::ArgumentConflict => on_conflict(&argument, &given(ContextKind::PriorArg)),
        ErrorKind::MissingRequiredArgument if argument.starts_with("--stage ") => Some(
            "say which set of cases is meant, as in --stage pll; `cubenote stages` lists them"
                .to_owned(),
        ),
        ErrorKind::InvalidValue if argument.starts_with("--format") && command != Some("draw") => {
            let is_picture = matches!(&given(ContextKind::InvalidValue)[..], "png" | "html");
            is_picture.then(|| PICTURES.to_owned())
        }
        ErrorKind::InvalidValue if argument.starts_with("--color") => {
            let is_sticker = given(ContextKind::InvalidValue).parse::<Colour>().is_ok();
            is_sticker.then(|| STICKER_COLOURS.to_owned())
        }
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

const PICTURES: &str = "draw makes pictures, as in: cubenote draw \"R U\" -o cube.png";
const STICKER_COLOURS: &str = "--color is for the terminal; a cube's colours go to solve --bottom, and to --top in draw and memo";

fn on_command(command: &str) -> Option<String> {
    let advice = match command {
        "show" | "render" => "apply shows a state as text, and draw as a picture",
        "dedupe" | "dedup" => "uniq keeps the first sequence of each effect",
        "simplify" | "cancel" | "expand" | "convert" => "normalize expands, cancels and converts",
        "inverse" | "reverse" => "invert writes the sequence that undoes each one",
        "grep" | "find" => "extract finds the sequences in any text",
        "identify" | "recognize" | "recognise" => "case names the case that an algorithm solves",
        "audit" | "lint" => {
            "case audits a sheet, as in: cubenote case --stage pll --summary -f FILE"
        }
        "version" => "for the version, run: cubenote --version",
        _ if command.contains(' ') || Sequence::parse(command, Notation::Sign).is_ok() => {
            "a sequence needs a command before it; \
             to see what it does, run: cubenote apply \"SEQUENCE\""
        }
        _ => return None,
    };
    Some(advice.to_owned())
}

fn on_argument(argument: &str, command: Option<&str>) -> Option<String> {
    let is_count = argument == "--count" || argument.parse::<u64>().is_ok();
    let advice = match (argument, command) {
        (_, Some("scramble")) if is_count => {
            "the number of scrambles follows -n, as in: cubenote scramble 333 -n 50"
        }
        ("--sign" | "-n", _) => {
            "choose a notation after the command, as in: cubenote count -N sign"
        }
        ("--solution", Some("verify" | "fmc" | "link")) => {
            "the solution needs no option, as in: cubenote verify --scramble \"R U\" \"U' R'\""
        }
        ("--format", Some(command)) if !matches!(command, "completions" | "man") => {
            "for JSON, pass --json; only apply, scramble and draw have other formats"
        }
        ("--svg" | "--png", _) => PICTURES,
        ("-o" | "--output", Some(_)) => {
            "results go to standard output; save them with > FILE. Only draw takes -o"
        }
        ("--csv" | "--tsv", _) => "to read a table, name its column of sequences with --column",
        _ => return on_misplaced(argument, command),
    };
    Some(advice.to_owned())
}

/// For an option that exists, but not here.
fn on_misplaced(option: &str, command: Option<&str>) -> Option<String> {
    let is_it = |known: &clap::Arg| match option.strip_prefix("--") {
        Some(long) => known.get_long() == Some(long),
        None => known.get_short().is_some_and(|short| option == format!("-{short}")),
    };
    let mut all = commands::definition();
    all.build();
    let owners = all.get_subcommands().filter(|owner| owner.get_arguments().any(is_it));
    let owners: Vec<&str> = owners.map(clap::Command::get_name).collect();
    Some(match (&owners[..], command) {
        ([], _) => return None,
        (_, None) => format!("put the command first, and {option} after it"),
        (owners, Some(_)) if owners.len() > all.get_subcommands().count() / 2 => {
            format!("{option} is for the commands that read sequences; pipe this one into them")
        }
        (owners, Some(_)) => format!("{option} is an option of: {}", owners.join(", ")),
    })
}

fn on_conflict(one: &str, other: &str) -> Option<String> {
    let has = |option| one.starts_with(option) || other.starts_with(option);
    let advice = if one == other {
        "give it only once"
    } else if has("--per")
        && ["--column", "--label-column", "--scramble-column", "--matrix"].into_iter().any(has)
    {
        "in a table each cell is one sequence, so leave out --per"
    } else if has("--matrix") {
        "a matrix is read and labelled whole, so it takes no column"
    } else {
        "leave one of them out"
    };
    Some(advice.to_owned())
}
