//! Each command as a function, for Python and JavaScript. The list comes from clap's definition, so
//! a binding names no command or option itself.

mod host;
mod signature;

use std::sync::{Arc, Mutex};

use host::Collector;
pub use host::{Outcome, Runtime};
use serde::Deserialize;
use serde::ser::{Serialize, SerializeStruct, Serializer};
pub use signature::{Failure, Request, Value, describe};
use signature::{Function, Gives, OWN_INPUT};

use super::message::{Message, Severity};
use super::pipeline::FIRST_ARGUMENT;
use super::{Session, Status, input};
use crate::model::IgnorePoison;

/// So many calls with different options stay set up.
const MOST_SESSIONS: usize = 12;

/// What a call gives.
pub struct Response {
    /// The value to return, as JSON.
    pub json: String,
    /// The notes, and any errors that have no place among the results.
    pub notes: Vec<Message>,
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
        host.give_input(stdin);
        host.outcome(super::run(arguments, host.clone()))
    }

    /// Calls a function.
    pub fn call(&self, request: &Request) -> Result<Response, Failure> {
        let function = Function::named(&request.command)?;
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
            message.words = function.with_keywords(&message.words, request);
            Failure::Error(message)
        })
    }

    fn run_kept(&self, arguments: Vec<String>, texts: Option<&[&str]>, stdin: String) -> Outcome {
        let mut all = self.kept.lock().ignore_poison();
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
        kept.host.give_input(stdin.into_bytes());
        let outcome = kept.host.outcome(kept.session.run(texts));
        let mut all = self.kept.lock().ignore_poison();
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
        return Err(Box::new(without_usage(notes.swap_remove(at))));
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

/// For a caller who has typed no command line: the cause and any tip, without clap's frame.
fn without_usage(message: Message) -> Message {
    if message.severity != Severity::Usage {
        return message;
    }
    let lines = message.words.trim_start_matches("error: ").lines().map(str::trim);
    let lines =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    Message::new(
        Severity::Error,
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" "),
    )
}

/// An error that does not come from the library is of the kind `usage`.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match (self.kind, self.severity) {
            (Some(kind), _) => kind.to_string(),
            (None, Severity::Note | Severity::Hint) => "note".to_owned(),
            (None, Severity::Error | Severity::Usage) => "usage".to_owned(),
        };
        let mut keys = serializer.serialize_struct("Message", 7)?;
        keys.serialize_field("kind", &kind)?;
        keys.serialize_field("message", &self.words)?;
        keys.serialize_field("hint", &self.hint)?;
        keys.serialize_field("source", &self.place.as_ref().map(|place| &place.0))?;
        keys.serialize_field("line", &self.place.as_ref().map(|place| place.1))?;
        keys.serialize_field("column", &self.place.as_ref().map(|place| place.2))?;
        keys.serialize_field("text", &self.to_string())?;
        keys.end()
    }
}
