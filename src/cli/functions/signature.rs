//! What each function takes, and the command line that a call stands for.

use std::sync::LazyLock;

use clap::ArgAction;
use serde::{Deserialize, Serialize};

use crate::cli::commands;
use crate::cli::message::Message;

/// The argument that stands for a command's input.
const INPUT: &str = "sequence";
/// Tells a command that it will have input.
pub(super) const OWN_INPUT: &str = "--file=-";

/// A command, for typings and help.
#[derive(Serialize)]
pub struct Function {
    pub(super) name: String,
    about: String,
    /// Those before the input.
    arguments: Vec<Parameter>,
    pub(super) takes_input: bool,
    options: Vec<Parameter>,
    pub(super) gives: Gives,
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
pub(super) enum Gives {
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

/// Why a call gives nothing.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// There is no such option, or it takes another type.
    Type(String),
    /// The command has refused.
    Error(Box<Message>),
}

impl Function {
    pub(super) fn named(name: &str) -> Result<&'static Self, Failure> {
        let found = FUNCTIONS.iter().find(|function| function.name == name);
        found.ok_or_else(|| Failure::Type("there is no such command".into()))
    }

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

    /// `words` with each option of the request called by its keyword.
    pub(super) fn with_keywords(&self, words: &str, request: &Request) -> String {
        let words = words.replace("--json gives", "the function gives");
        request.options.iter().fold(words, |words, (keyword, _)| match self.option(keyword) {
            Some(option) => words.replace(&format!("--{}", option.name), keyword),
            None => words,
        })
    }

    pub(super) fn command_line(&self, request: &Request) -> Result<Vec<String>, Failure> {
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
