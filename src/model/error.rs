//! The one error type of the library.

use std::fmt;

use super::{Choice, Place, Span, Suggestion, limits};

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not notation.
    Syntax,
    /// The text has two common readings, and nothing says which is meant.
    Ambiguous,
    /// The move or operation does not exist on this puzzle, size or notation.
    Unsupported,
    /// A Square-1 slice would cut through a corner.
    Blocked,
    /// A state string describes nothing that a real puzzle can reach.
    State,
    /// The input is beyond one of the documented limits.
    Limit,
}

impl fmt::Display for ErrorKind {
    /// Writes the lowercase name that the command line's JSON uses.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Syntax => "syntax",
            Self::Ambiguous => "ambiguous",
            Self::Unsupported => "unsupported",
            Self::Blocked => "blocked",
            Self::State => "state",
            Self::Limit => "limit",
        })
    }
}

/// Why a text could not be read, or a sequence could not be executed or transformed.
///
/// The wording may change between releases; [`Error::kind`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed, so that a `Result` on the hot path is one word wide.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    suggestions: Vec<Suggestion>,
    span: Option<Span>,
    place: Option<Place>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            hint: None,
            suggestions: Vec::new(),
            span: None,
            place: None,
        }))
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Ambiguous, message)
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub(crate) fn state(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::State, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn too_long() -> Self {
        Self::limit(format!("the sequence is over the limit of {} MiB", limits::BYTES >> 20))
    }

    pub(crate) fn needs_size(task: &str) -> Self {
        Self::unsupported(format!("{task} needs the size of the cube")).suggest("", Choice::Size)
    }

    /// Adds the likely fix to the text. One that needs an option is for [`Self::suggest`].
    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Adds a choice that may help, and when it would, as in "if it is a name".
    pub(crate) fn suggest(mut self, purpose: impl Into<String>, choice: Choice) -> Self {
        self.0.suggestions.push(Suggestion { purpose: purpose.into(), choice });
        self
    }

    pub(crate) fn reworded(mut self, message: String) -> Self {
        self.0.message = message;
        self
    }

    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Works out the line and column, for callers that do not keep the text.
    pub(crate) fn located_in(mut self, text: &str) -> Self {
        self.0.place = self.0.span.map(|span| Place::START.after(&text[..span.start()]));
        self
    }

    /// The likely fix, or the choices, if there is more to say than the message.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    pub(crate) fn suggestions(&self) -> &[Suggestion] {
        &self.0.suggestions
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line of the fault, from 1, if it has a place in a parsed text.
    pub fn line(&self) -> Option<usize> {
        self.0.place.map(|place| place.line as usize)
    }

    /// The column of the fault, in characters from 1, if it has a place in a parsed text.
    pub fn column(&self) -> Option<usize> {
        self.0.place.map(|place| place.column as usize)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.0.place {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
