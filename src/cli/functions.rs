//! Each command as a function, for Python and JavaScript. The list comes from clap's definition, so
//! a binding names no command or option itself.

use std::io::{self, Cursor, Read};
use std::mem;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use clap::ArgAction;
use serde::{Deserialize, Serialize};

use super::host::{Host, System};
use super::message::{Message, Severity};
use super::pipeline::FIRST_ARGUMENT;
use super::{Session, Status, commands, input};

/// So many calls with different options stay set up.
const MOST_SESSIONS: usize = 12;
/// A caller gets all results at once, in memory that it shares with the program.
const MOST_OUTPUT: usize = if usize::BITS > 32 { 1 << 30 } else { 1 << 28 };
const MOST_MESSAGES: usize = 100_000;
/// The argument that stands for a command's input.
const INPUT: &str = "sequence";
/// Tells a command that it will have input.
const OWN_INPUT: &str = "--file=-";

/// A command, for typings and help.
#[derive(Serialize)]
pub struct Function {
    name: String,
    about: String,
    /// Those before the input.
    arguments: Vec<Parameter>,
    takes_input: bool,
    options: Vec<Parameter>,
    gives: Gives,
}

#[derive(Serialize)]
struct Parameter {
    /// As on the command line, without dashes in front.
    name: String,
    help: String,
    takes: Takes,
    is_required: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Takes {
    Flag,
    Value,
    FlagOrValue,
    Values,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Gives {
    /// One result for one sequence, and a list for several.
    Results,
    List,
    Text,
}

static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
    let mut definition = commands::definition().disable_help_subcommand(true);
    definition.build();
    definition.get_subcommands().zip(commands::entries()).map(Function::of).collect()
});

/// Every function, as a list in JSON.
pub fn describe() -> String {
    serde_json::to_string(&*FUNCTIONS).expect("these are JSON")
}

/// An option's value.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A word, a number or moves.
    Text(String),
    /// Several of those.
    List(Vec<String>),
}

/// A call of a function.
#[derive(Deserialize)]
pub struct Request {
    /// Its name.
    pub command: String,
    /// Those before the input.
    pub arguments: Vec<String>,
    /// Keywords may be in snake case or camel case.
    pub options: Vec<(String, Value)>,
    /// One text or record, or a list of them. A record is given as JSON.
    pub input: Option<Value>,
}

/// What a call gives.
#[derive(Serialize)]
pub struct Response {
    /// The value to return, as JSON.
    #[serde(skip)]
    pub json: String,
    /// The notes, and any errors that have no place among the results.
    pub notes: Vec<Message>,
}

/// Why a call gives nothing.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// There is no such option, or it takes another type.
    Type(String),
    /// The command has refused.
    Error(Box<Message>),
}

/// The streams of a command line that has run.
pub struct Outcome {
    /// Standard output.
    pub stdout: Vec<u8>,
    /// Standard error.
    pub messages: Vec<Message>,
    /// The exit status.
    pub status: Status,
}

/// What differs between the bindings.
pub trait Runtime: Send + Sync {
    /// As [`Host::seed`].
    fn seed(&self) -> io::Result<[u8; 32]>;

    /// As [`Host::is_stopped`].
    fn is_stopped(&self) -> bool {
        false
    }

    /// As [`Host::system`].
    fn system(&self) -> &dyn System {
        &()
    }
}

/// Makes calls, from any number of threads, and keeps the latest commands set up.
pub struct Caller {
    runtime: &'static dyn Runtime,
    /// The one that was used last is last.
    kept: Mutex<Vec<Kept>>,
}

struct Kept {
    arguments: Vec<String>,
    session: Session,
    host: Arc<Collector>,
}

impl Caller {
    /// It has no command set up yet.
    pub const fn new(runtime: &'static dyn Runtime) -> Self {
        Self { runtime, kept: Mutex::new(Vec::new()) }
    }

    /// Runs any command line.
    pub fn run(&self, arguments: &[String], stdin: Vec<u8>) -> Outcome {
        let host = Collector::new(self.runtime);
        lock(&host.streams).stdin = stdin;
        host.outcome(super::run(arguments, host.clone()))
    }

    /// Calls a function.
    pub fn call(&self, request: &Request) -> Result<Response, Failure> {
        let function = FUNCTIONS.iter().find(|function| function.name == request.command);
        let function = function.ok_or_else(|| Failure::Type("there is no such command".into()))?;
        let arguments = function.command_line(request)?;
        let has = |option: &str| {
            arguments.iter().any(|word| word.split('=').next() == Some(option) && word != OWN_INPUT)
        };
        let (texts, mut is_one): (Vec<&str>, _) = match &request.input {
            Some(Value::Text(text)) => (vec![text], true),
            Some(Value::List(lines)) => {
                (lines.iter().map(|line| line.trim_end_matches(['\n', '\r'])).collect(), false)
            }
            _ if has("--file") || !function.takes_input => (Vec::new(), false),
            _ => {
                return Err(Failure::Type(format!(
                    "{}() needs moves, a record or a list",
                    function.name
                )));
            }
        };
        if request.input.is_some() && has("--file") {
            return Err(Failure::Type("give either the input or `file`".into()));
        }
        // A table or an export is more than one sequence, and is read as a file is.
        let is_file = texts.first().is_some_and(|&first| match input::is_object(first) {
            true => input::is_export(first),
            false => has("--column") || has("--matrix"),
        });
        is_one &=
            !is_file && !texts.first().is_some_and(|text| !has("--column") && has_solutions(text));
        let gives = if has("--summary") || has("--output") { None } else { Some(function.gives) };
        let stdin = if is_file { texts.join("\n") } else { String::new() };
        let texts = Some(&texts[..]).filter(|_| request.input.is_some() && !is_file);
        respond(self.run_kept(arguments, texts, stdin), gives, is_one).map_err(|mut message| {
            for (keyword, _) in &request.options {
                let option = function.option(keyword).map(|option| format!("--{}", option.name));
                message.words =
                    option.iter().fold(message.words, |words, it| words.replace(it, keyword));
            }
            Failure::Error(message)
        })
    }

    fn run_kept(&self, arguments: Vec<String>, texts: Option<&[&str]>, stdin: String) -> Outcome {
        let mut all = lock(&self.kept);
        let known =
            all.iter().rposition(|kept| kept.arguments == arguments).map(|at| all.remove(at));
        drop(all);
        let mut kept = match known {
            Some(kept) => kept,
            None => {
                let host = Collector::new(self.runtime);
                match Session::new(&arguments, host.clone()) {
                    Ok(session) => Kept { arguments, session, host },
                    Err(status) => return host.outcome(status),
                }
            }
        };
        lock(&kept.host.streams).stdin = stdin.into_bytes();
        let outcome = kept.host.outcome(kept.session.run(texts));
        let mut all = lock(&self.kept);
        all.push(kept);
        if all.len() > MOST_SESSIONS {
            all.remove(0);
        }
        outcome
    }
}

/// Whether a message is about another argument than the input.
fn is_argument(source: &str) -> bool {
    source.starts_with("--") || source == FIRST_ARGUMENT
}

fn has_solutions(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        solutions: Vec<serde::de::IgnoredAny>,
    }
    input::is_object(text)
        && serde_json::from_str(text).is_ok_and(|keys: Keys| !keys.solutions.is_empty())
}

/// Without `gives`, there is at most one result, such as a summary.
fn respond(outcome: Outcome, gives: Option<Gives>, is_one: bool) -> Result<Response, Box<Message>> {
    let Outcome { stdout, messages: mut notes, status } = outcome;
    let text = String::from_utf8(stdout).unwrap_or_default();
    let is_one = is_one && !text.starts_with("{\"line\":1,\"part\":");
    let is_error =
        |message: &Message| matches!(message.severity, Severity::Error | Severity::Usage);
    // In a list, an error in a sequence costs only that.
    let ends_call = |error: &Message| match &error.place {
        Some((source, ..)) => is_one || text.is_empty() && is_argument(source),
        None => true,
    };
    if status == Status::Trouble
        && let Some(at) = notes.iter().position(|message| is_error(message) && ends_call(message))
    {
        return Err(Box::new(notes.swap_remove(at).without_usage()));
    }
    if notes.iter().any(is_error) && text.contains(",\"error\":{") {
        notes.retain(|message| !is_error(message));
    }
    let json = match gives {
        Some(Gives::Text) => serde_json::Value::from(text).to_string(),
        Some(Gives::Results) | None if text.is_empty() && (is_one || gives.is_none()) => {
            "null".to_owned()
        }
        Some(Gives::Results) if is_one => text,
        None => text,
        Some(_) => format!("[{}]", text.trim_end().replace('\n', ",")),
    };
    Ok(Response { json, notes })
}

impl Function {
    fn of((command, entry): (&clap::Command, &commands::Entry)) -> Self {
        let parameter = |arg: &clap::Arg| Parameter {
            name: arg
                .get_long()
                .map(str::to_owned)
                .or(arg.get_short().map(String::from))
                .unwrap_or_else(|| arg.get_id().to_string()),
            help: arg.get_help().map(ToString::to_string).unwrap_or_default(),
            takes: match arg.get_action() {
                ArgAction::Append => Takes::Values,
                ArgAction::Set if arg.is_require_equals_set() => Takes::FlagOrValue,
                ArgAction::Set => Takes::Value,
                _ => Takes::Flag,
            },
            is_required: arg.is_required_set(),
        };
        let options =
            command.get_arguments().filter(|arg| !arg.is_positional() && !arg.is_hide_set());
        Self {
            name: command.get_name().to_owned(),
            about: command.get_about().map(ToString::to_string).unwrap_or_default(),
            arguments: command
                .get_positionals()
                .filter(|arg| arg.get_id() != INPUT)
                .map(parameter)
                .collect(),
            takes_input: command.get_positionals().any(|arg| arg.get_id() == INPUT),
            gives: match command.get_arguments().any(|arg| arg.get_id() == "json") {
                true if entry.gives_list => Gives::List,
                true => Gives::Results,
                false => Gives::Text,
            },
            options: options
                .filter(|arg| !["help", "json", "color"].contains(&arg.get_id().as_str()))
                .map(parameter)
                .collect(),
        }
    }

    fn option(&self, keyword: &str) -> Option<&Parameter> {
        let letters = |name: &str| name.replace(['-', '_'], "").to_lowercase();
        let wanted = if keyword.len() > 1 { letters(keyword) } else { keyword.to_owned() };
        let is_it = |option: &&Parameter| {
            option.name.bytes().filter(|&byte| byte != b'-').eq(wanted.bytes())
        };
        self.options.iter().find(is_it)
    }

    fn command_line(&self, request: &Request) -> Result<Vec<String>, Failure> {
        let (name, mut words) = (&self.name, vec![self.name.clone()]);
        for (keyword, value) in &request.options {
            let option = self.option(keyword);
            let option = option
                .ok_or_else(|| Failure::Type(format!("{name}() has no option `{keyword}`")))?;
            let flag = format!("{}{}", if option.name.len() > 1 { "--" } else { "-" }, option.name);
            match (option.takes, value) {
                (Takes::Flag | Takes::FlagOrValue, &Value::Flag(is_on)) => {
                    words.extend(is_on.then_some(flag))
                }
                (Takes::Flag, _) => {
                    return Err(Failure::Type(format!("`{keyword}` is true or false")));
                }
                (_, Value::Flag(_)) => {
                    return Err(Failure::Type(format!(
                        "`{keyword}` needs a value, not true or false"
                    )));
                }
                (_, Value::Text(text)) => words.push(format!("{flag}={text}")),
                (Takes::Values, Value::List(items)) => {
                    words.extend(items.iter().map(|item| format!("{flag}={item}")))
                }
                (_, Value::List(items)) => words.push(format!("{flag}={}", items.join(","))),
            }
        }
        // With a file for its results, a command prints none.
        if self.gives != Gives::Text && !words.iter().any(|word| word.starts_with("--output=")) {
            words.push("--json".to_owned());
        }
        words.extend(request.input.as_ref().map(|_| OWN_INPUT.to_owned()));
        let required = self.arguments.iter().filter(|argument| argument.is_required).count();
        if !(required..=self.arguments.len()).contains(&request.arguments.len()) {
            let names: Vec<_> =
                self.arguments.iter().map(|argument| argument.name.as_str()).collect();
            let names =
                [&names[..], if self.takes_input { &["input"] } else { &[] }].concat().join(", ");
            return Err(Failure::Type(format!(
                "the arguments are {name}({names}); give options by name"
            )));
        }
        if !request.arguments.is_empty() {
            words.push("--".to_owned());
            words.extend_from_slice(&request.arguments);
        }
        Ok(words)
    }
}

/// A host whose streams are in memory.
struct Collector {
    runtime: &'static dyn Runtime,
    streams: Mutex<Streams>,
}

#[derive(Default)]
struct Streams {
    stdin: Vec<u8>,
    stdout: Vec<u8>,
    messages: Vec<Message>,
}

impl Collector {
    fn new(runtime: &'static dyn Runtime) -> Arc<Self> {
        Arc::new(Self { runtime, streams: Mutex::default() })
    }

    fn outcome(&self, status: Status) -> Outcome {
        let Streams { stdout, messages, .. } = mem::take(&mut *lock(&self.streams));
        Outcome { stdout, messages, status }
    }
}

impl Host for Collector {
    fn input(&self) -> Box<dyn Read + Send> {
        Box::new(Cursor::new(mem::take(&mut lock(&self.streams).stdin)))
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let stdout = &mut lock(&self.streams).stdout;
        if stdout.len() + bytes.len() > MOST_OUTPUT {
            let limit = format!("it is over the limit of {} MiB for one call", MOST_OUTPUT >> 20);
            return Err(io::Error::new(io::ErrorKind::OutOfMemory, limit));
        }
        stdout.extend_from_slice(bytes);
        Ok(())
    }

    fn tell(&self, message: &Message) {
        let messages = &mut lock(&self.streams).messages;
        if messages.len() < MOST_MESSAGES || message.place.is_none() {
            messages.push(message.clone());
        }
    }

    fn seed(&self) -> io::Result<[u8; 32]> {
        self.runtime.seed()
    }

    fn is_stopped(&self) -> bool {
        self.runtime.is_stopped()
    }

    fn system(&self) -> &dyn System {
        self.runtime.system()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
