//! Where a table is kept between runs.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The bytes of a table, wherever they lie.
pub type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// Bytes to build a table in.
pub trait Memory: AsRef<[u8]> + AsMut<[u8]> + Send + Sync {}

impl<T: AsRef<[u8]> + AsMut<[u8]> + Send + Sync> Memory for T {}

/// Files and memory for a table. `()` keeps nothing.
pub trait Cache {
    /// The file of this name, unless it is longer than `most` bytes. The caller checks it.
    fn load(&self, _name: &str, _most: u64) -> Option<Bytes> {
        None
    }

    /// So many zeros, to build a table in.
    fn allocate(&self, length: usize) -> Option<Box<dyn Memory>> {
        zeros(length)
    }

    /// Hears that the table of this name must be built, and about how large it is.
    fn announce(&self, _name: &str, _bytes: u64) {}

    /// Keeps a file, whole or not at all. The search goes on either way.
    fn store(&self, _name: &str, _bytes: &[u8]) {}
}

impl Cache for () {}

/// `None` if there is no room.
pub fn zeros(length: usize) -> Option<Box<dyn Memory>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).ok()?;
    bytes.resize(length, 0_u8);
    Some(Box::new(bytes))
}

/// A folder that a user of the library has named.
#[derive(Debug)]
pub struct Folder(pub PathBuf);

impl Cache for Folder {
    fn load(&self, name: &str, most: u64) -> Option<Bytes> {
        let path = self.0.join(name);
        let found = fs::metadata(&path).ok().filter(|it| it.is_file() && it.len() <= most)?;
        let mut bytes = zeros(found.len().try_into().ok()?)?;
        File::open(path).ok()?.read_exact((*bytes).as_mut()).ok()?;
        Some(bytes)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        static DRAFTS: AtomicUsize = AtomicUsize::new(0);
        if fs::create_dir_all(&self.0).is_err() {
            return;
        }
        let draft = format!(".{name}-{}-{}", std::process::id(), DRAFTS.fetch_add(1, Relaxed));
        let draft = self.0.join(draft);
        let Ok(written) = File::create_new(&draft).map(|mut file| file.write_all(bytes)) else {
            return;
        };
        if written.and_then(|()| fs::rename(&draft, self.0.join(name))).is_err() {
            let _ = fs::remove_file(draft);
        }
    }
}
