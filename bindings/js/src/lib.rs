//! The WebAssembly half of the npm package: a host of cubenote's command layer.
//!
//! JavaScript fills the buffer that [`reserve`] gives, calls one of the functions, and reads the
//! answer from [`buffer`]. So no pointer is followed here.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cubenote::cli::Message;
use cubenote::cli::functions::{self, Caller, Failure, Runtime};
use serde::Serialize;

static CALLER: Caller = Caller::new(&Page);
static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());
/// The random bytes that JavaScript gave, counted on by one for each run that has had a seed.
static SEED: Mutex<[u128; 2]> = Mutex::new([0; 2]);

struct Page;

impl Runtime for Page {
    fn seed(&self) -> io::Result<[u8; 32]> {
        let seed = &mut *lock(&SEED);
        seed[0] = seed[0].wrapping_add(1);
        seed.map(u128::to_le_bytes).as_flattened().try_into().map_err(io::Error::other)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Replaces the request of this `length` in the buffer by its answer, and gives the length of that.
fn answer(length: usize, work: impl FnOnce(&[u8]) -> Vec<u8>) -> usize {
    let buffer = &mut *lock(&BUFFER);
    *buffer = work(&buffer[..length]);
    buffer.len()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Makes the buffer so long, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    let buffer = &mut *lock(&BUFFER);
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn buffer() -> *const u8 {
    lock(&BUFFER).as_ptr()
}

/// Takes 32 random bytes.
#[unsafe(no_mangle)]
pub extern "C" fn seed(length: usize) -> usize {
    answer(length, |bytes| {
        let halves = bytes.as_chunks().0.iter().map(|&half| u128::from_le_bytes(half));
        lock(&SEED).iter_mut().zip(halves).for_each(|(kept, half)| *kept = half);
        Vec::new()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn describe(length: usize) -> usize {
    answer(length, |_| functions::describe().into_bytes())
}

/// Takes a request as JSON, and gives `[failure, notes, value]`.
#[unsafe(no_mangle)]
pub extern "C" fn call(length: usize) -> usize {
    answer(length, |request| {
        let request =
            serde_json::from_slice(request).map_err(|error| Failure::Type(error.to_string()));
        match request.and_then(|request| CALLER.call(&request)) {
            Ok(response) => format!("[null,{},{}]", json(&response.notes), response.json),
            Err(failure) => format!("[{},[],null]", json(&failure)),
        }
        .into_bytes()
    })
}

/// Takes a line of JSON with the arguments, and then standard input. It gives a line with
/// `[status, messages]`, and then standard output.
#[unsafe(no_mangle)]
pub extern "C" fn run(length: usize) -> usize {
    answer(length, |request| {
        let mut parts = request.splitn(2, |&byte| byte == b'\n');
        let arguments: Vec<String> =
            serde_json::from_slice(parts.next().unwrap_or_default()).unwrap_or_default();
        let outcome = CALLER.run(&arguments, parts.next().unwrap_or_default().to_vec());
        let head: (u8, &[Message]) = (outcome.status as u8, &outcome.messages);
        [json(&head).as_bytes(), b"\n", &outcome.stdout].concat()
    })
}
