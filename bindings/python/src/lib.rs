//! The native half of the Python package: a host of cubenote's command layer.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::io;
use std::time::Duration;

use cubenote::cli::functions::{self, Caller, Failure, Request, Runtime, Value};
use cubenote::cli::{self, Os, System};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyString};

/// Asking needs the interpreter's lock, which other threads may want.
const ASK_EVERY: Duration = Duration::from_millis(50);

static CALLER: Caller = Caller::new(&Interpreter);

thread_local! {
    /// On a thread that Python has called from, when it was last asked about signals.
    static ASKED: Cell<Option<Duration>> = const { Cell::new(None) };
    /// What a signal's handler has raised, such as `KeyboardInterrupt`.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

struct Interpreter;

impl Runtime for Interpreter {
    fn seed(&self) -> io::Result<[u8; 32]> {
        Os::seed()
    }

    fn is_stopped(&self) -> bool {
        if ASKED.get().is_some_and(|asked| Os.now() - asked > ASK_EVERY) {
            ASKED.set(Some(Os.now()));
            if let Err(raised) = Python::attach(|py| py.check_signals()) {
                RAISED.set(Some(raised));
            }
        }
        RAISED.with_borrow(Option::is_some)
    }

    fn system(&self) -> &dyn System {
        &Os
    }
}

/// Runs `work` without the interpreter's lock, and passes on an interruption.
fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    ASKED.set(Some(Os.now()));
    let done = py.detach(work);
    RAISED.take().map_or(Ok(done), Err)
}

fn value(given: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(match given.cast::<PyBool>() {
        Ok(flag) => Value::Flag(flag.is_true()),
        Err(_) if given.is_instance_of::<PyString>() => Value::Text(given.extract()?),
        Err(_) => Value::List(given.extract()?),
    })
}

/// Gives the result as JSON, the notes as JSON if there are any, and whether the first is an error.
#[pyfunction]
fn call(
    py: Python<'_>,
    command: String,
    arguments: Vec<String>,
    options: Vec<(String, Bound<'_, PyAny>)>,
    input: Option<Bound<'_, PyAny>>,
) -> PyResult<(String, Option<String>, bool)> {
    let options = options.into_iter().map(|(keyword, given)| Ok((keyword, value(&given)?)));
    let (options, input) =
        (options.collect::<PyResult<_>>()?, input.as_ref().map(value).transpose()?);
    let request = Request { command, arguments, options, input };
    match detached(py, || CALLER.call(&request))? {
        Ok(response) if response.notes.is_empty() => Ok((response.json, None, false)),
        Ok(response) => Ok((response.json, serde_json::to_string(&response.notes).ok(), false)),
        Err(Failure::Error(error)) => {
            Ok((serde_json::to_string(&error).unwrap_or_default(), None, true))
        }
        Err(Failure::Type(words)) => Err(PyTypeError::new_err(words)),
    }
}

#[pyfunction]
fn run<'py>(
    py: Python<'py>,
    arguments: Vec<String>,
    input: &[u8],
) -> PyResult<(Bound<'py, PyBytes>, String, u8)> {
    let outcome = detached(py, || CALLER.run(&arguments, input.to_vec()))?;
    let stderr = outcome.messages.iter().map(ToString::to_string).collect();
    Ok((PyBytes::new(py, &outcome.stdout), stderr, outcome.status as u8))
}

#[pyfunction]
fn run_process(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| cli::run_process(arguments))
}

#[pyfunction]
fn describe() -> String {
    functions::describe()
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    module.add_function(wrap_pyfunction!(run_process, module)?)?;
    module.add_function(wrap_pyfunction!(describe, module)?)
}
