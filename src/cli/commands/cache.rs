//! The cache of `solve --optimal`, and its notes.

use std::path::PathBuf;

use crate::cli::host::System;
use crate::cli::output::Output;
use crate::optimal::{Bytes, Cache, Memory};

/// The host's cache folder.
pub struct HostCache<'a>(pub &'a Output);

impl HostCache<'_> {
    fn system(&self) -> &dyn System {
        self.0.console.host.system()
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.system().cache_folder()?.join(name))
    }

    /// It is shown at once, since the answers must wait.
    fn note(&self, topic: &'static str, words: &str) {
        let mut out = self.0.draft();
        out.note_on_run(topic, words);
        out.print();
    }
}

impl Cache for HostCache<'_> {
    fn load(&self, name: &str, most: u64) -> Option<Bytes> {
        self.system().read_cached(&self.path(name)?, most).ok()
    }

    fn allocate(&self, length: usize) -> Option<Box<dyn Memory>> {
        self.system().allocate(length)
    }

    fn announce(&self, name: &str, bytes: u64) {
        let table = format!("a table of about {} MB for --optimal", bytes / 1_000_000);
        let words = match self.path(name) {
            None => format!("building {table}; there is no cache folder to keep it in"),
            Some(path) if self.system().entry(&path).is_ok() => {
                let path = path.display();
                format!("building {table} again, since {path} is damaged or from another version")
            }
            Some(path) => format!("building {table}, to be kept as {}", path.display()),
        };
        self.note("building a table", &words);
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        let Some(path) = self.path(name) else { return };
        if let Err(error) = self.system().write_cached(&path, bytes) {
            let words = format!(
                "cannot write {}: {error}; the search goes on from memory, and CUBENOTE_CACHE can \
                 name another folder",
                path.display()
            );
            self.note("table not kept", &words);
        }
    }
}
