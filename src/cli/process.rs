//! The host of the `cubenote` binary. No other part of the command layer touches the operating
//! system.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{env, thread};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use memmap2::{Mmap, MmapMut};
use same_file::Handle;
use tempfile::NamedTempFile;

use super::host::{FileKind, Host, Progress, Stream, System};
use super::message::Message;
use crate::model::IgnorePoison;
use crate::optimal::{Bytes, Memory};

/// Work that ends sooner gets no progress bar.
const SHOWN_AFTER: Duration = Duration::from_millis(500);
const CACHE_VARIABLE: &str = "CUBENOTE_CACHE";
/// As many links as Linux follows in a path.
const MOST_LINKS: usize = 40;

/// Runs `cubenote` with the arguments of this process.
pub fn run_command_line() -> ExitCode {
    run_process(env::args_os()).into()
}

/// Runs `cubenote` on the streams of this process, and gives its exit status. The first argument
/// is the name of the program.
pub fn run_process(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let process = Process { shows_progress: io::stderr().is_terminal(), bar: Mutex::default() };
    super::run(arguments.into_iter().skip(1), Arc::new(process)) as u8
}

struct Process {
    shows_progress: bool,
    bar: Mutex<Bar>,
}

#[derive(Default)]
struct Bar {
    work: Option<Progress<'static>>,
    begun: Duration,
    shown: Option<ProgressBar>,
}

impl Process {
    fn bar(&self) -> MutexGuard<'_, Bar> {
        self.bar.lock().ignore_poison()
    }
}

impl Host for Process {
    fn input(&self) -> Box<dyn Read + Send> {
        Box::new(io::stdin())
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if cfg!(windows) && out.is_terminal() {
            // The adapter makes older consoles understand colours.
            return self.bar().hidden(|| AutoStream::always(out).write_all(bytes));
        }
        let mut bar = self.bar();
        bar.end_search();
        let is_in_the_way = bar.shown.is_some() && out.is_terminal();
        let mut write = || out.write_all(bytes).and_then(|()| out.flush());
        if is_in_the_way {
            return bar.hidden(write);
        }
        drop(bar);
        write()
    }

    fn tell(&self, message: &Message) {
        let write = || AutoStream::always(io::stderr()).write_all(message.to_string().as_bytes());
        // A failure to write to standard error has nowhere to be reported.
        let _ = self.bar().hidden(write);
    }

    fn seed(&self) -> io::Result<[u8; 32]> {
        Os::seed()
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Input => io::stdin().is_terminal(),
            Stream::Output => io::stdout().is_terminal(),
            Stream::Messages => self.shows_progress,
        }
    }

    fn wants_colour(&self, stream: Stream) -> bool {
        let choice = match stream {
            Stream::Messages => AutoStream::choice(&io::stderr()),
            Stream::Input | Stream::Output => AutoStream::choice(&io::stdout()),
        };
        choice != ColorChoice::Never
    }

    fn appends_to(&self, input: Option<&Path>) -> bool {
        let is_filled_file = |output: &Handle| {
            output.as_file().metadata().is_ok_and(|data| data.is_file() && data.len() > 0)
        };
        Handle::stdout().ok().filter(is_filled_file).is_some_and(|out| handle(input) == Some(out))
    }

    fn show_progress(&self, progress: Progress<'_>) {
        if self.shows_progress {
            self.bar().show(progress);
        }
    }

    /// A search may write nothing for hours, and so would not learn that its pipe is closed.
    #[cfg(unix)]
    fn is_stopped(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::OUT)];
        poll(&mut watched, Some(&Timespec::default())).is_ok()
            && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
    }

    fn system(&self) -> &dyn System {
        &Os
    }
}

impl Bar {
    fn show(&mut self, progress: Progress<'_>) {
        let is_due = Os.now() - self.begun >= SHOWN_AFTER;
        let begin = |work| Self { work, begun: Os.now(), shown: None };
        match progress {
            Progress::Bytes(total) => *self = begin(Some(Progress::Bytes(total))),
            Progress::Items(total) => *self = begin(Some(Progress::Items(total))),
            Progress::Ended => *self = begin(None),
            Progress::Done(done) if is_due && self.work.is_some() => {
                self.at(done).set_position(done)
            }
            Progress::Search(words) if is_due => self.at(0).set_message(words.to_owned()),
            Progress::Done(_) | Progress::Search(_) => {}
        }
    }

    /// The bar, which starts at `done` if it is new.
    fn at(&mut self, done: u64) -> &ProgressBar {
        let (total, template) = match self.work {
            Some(Progress::Bytes(Some(total))) => {
                (Some(total), "{wide_bar} {bytes}/{total_bytes}, {eta} left {msg}")
            }
            Some(Progress::Bytes(None)) => (None, "{spinner} {bytes} read {wide_msg}"),
            Some(Progress::Items(total)) => {
                (Some(total), "{wide_bar} {pos}/{len}, {eta} left {msg}")
            }
            _ => (None, "{spinner} {wide_msg}"),
        };
        self.shown.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(template).expect("the templates are right");
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style);
            let bar = bar.with_position(done).with_finish(ProgressFinish::AndClear);
            bar.reset_eta();
            bar
        })
    }

    /// Takes away what a search showed, since a result has come.
    fn end_search(&mut self) {
        match &self.shown {
            Some(bar) if self.work.is_some() => bar.set_message(""),
            _ => self.shown = None,
        }
    }

    /// Runs `write` with the bar out of its way.
    fn hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.shown {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// The operating system.
pub struct Os;

impl Os {
    /// Random bytes for [`Host::seed`].
    pub fn seed() -> io::Result<[u8; 32]> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(seed)
    }
}

impl System for Os {
    fn variable(&self, name: &str) -> Option<String> {
        Some(env::var_os(name)?.to_string_lossy().into_owned())
    }

    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
        let file = File::open(path)?;
        let size = file.metadata().ok().filter(Metadata::is_file).map(|found| found.len());
        Ok((Box::new(file), size))
    }

    fn entry(&self, path: &Path) -> io::Result<FileKind> {
        Ok(match fs::metadata(path)? {
            found if found.is_dir() => FileKind::Folder,
            found if !found.is_file() => FileKind::Other,
            found if found.permissions().readonly() => FileKind::ReadOnlyFile,
            _ => FileKind::File,
        })
    }

    fn is_same_file(&self, input: Option<&Path>, path: &Path) -> bool {
        handle(Some(path)).is_some_and(|file| handle(input) == Some(file))
    }

    fn save(&self, path: &Path, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let old = fs::metadata(path).ok();
        let fill = |file: &File| {
            let mut out = BufWriter::with_capacity(1 << 16, file);
            fill(&mut out).and_then(|()| out.flush())
        };
        // A pipe or a device is written to, never replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fill(&File::options().write(true).open(path)?);
        }
        let path = end_of_links(path)?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let draft = filled_draft(folder.unwrap_or(Path::new(".")), &|file| {
            fill(file)?;
            old.iter().try_for_each(|old| file.set_permissions(old.permissions()))
        })?;
        Ok(draft.persist(&path)?)
    }

    fn cache_folder(&self) -> Option<PathBuf> {
        let named = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let absolute = |name| named(name).filter(|path| path.is_absolute());
        let of_system = || match env::consts::OS {
            "windows" => absolute("LOCALAPPDATA"),
            "macos" => Some(absolute("HOME")?.join("Library/Caches")),
            _ => absolute("XDG_CACHE_HOME").or_else(|| Some(absolute("HOME")?.join(".cache"))),
        };
        named(CACHE_VARIABLE).or_else(|| Some(of_system()?.join("cubenote")))
    }

    fn read_cached(&self, path: &Path, most: u64) -> io::Result<Bytes> {
        // Opening a named pipe could wait for ever.
        if !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() <= most) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // Reading it would take several times as long as an easy search, and a copy for each run.
        // SAFETY: the file must not change while it is mapped. cubenote never writes into one, but
        // gives its name to a new file, and the folder is there for nothing else.
        #[allow(unsafe_code)]
        let map = unsafe { Mmap::map(&File::open(path)?) }?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Box::new(map))
    }

    fn write_cached(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not a file"));
        }
        // Writing past this limit would end the process.
        #[cfg(unix)]
        if rustix::process::getrlimit(rustix::process::Resource::Fsize)
            .current
            .is_some_and(|most| most < bytes.len() as u64)
        {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        self.save(path, &|file| file.write_all(bytes))
    }

    fn allocate(&self, length: usize) -> Option<Box<dyn Memory>> {
        let map = MmapMut::map_anon(length).ok()?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Box::new(map))
    }

    fn cores(&self) -> usize {
        // Counting them takes several system calls.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        *CORES
    }

    fn in_parallel(&self, others: usize, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            // A thread that cannot start leaves its share to the others.
            (0..others).all(|_| thread::Builder::new().spawn_scoped(scope, work).is_ok());
            work();
        });
    }

    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// `None` stands for standard input.
fn handle(input: Option<&Path>) -> Option<Handle> {
    match input {
        None => Handle::stdin().ok(),
        // Opening a named pipe could wait for ever.
        Some(path) => path.is_file().then(|| Handle::from_path(path).ok())?,
    }
}

/// A link stays a link, even if its file is not there yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::ErrorKind::InvalidFilename.into())
}

/// A hidden file in `folder`. It is opened in the usual way, to get the permissions of any new file.
fn filled_draft(
    folder: &Path,
    fill: &dyn Fn(&File) -> io::Result<()>,
) -> io::Result<NamedTempFile<()>> {
    let mut drafts = tempfile::Builder::new();
    drafts.prefix(".cubenote-");
    // Linux can name a file after it is full, so that an interrupted run leaves nothing behind.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};
        use std::os::fd::AsRawFd;
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        if let Ok(file) = open(folder, flags, 0o666.into()).map(File::from) {
            fill(&file)?;
            let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
            let name = |name: &Path| Ok(linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
            if let Ok(draft) = drafts.make_in(folder, name) {
                return Ok(draft);
            }
        }
    }
    let (file, name) = drafts.make_in(folder, |name| File::create_new(name))?.into_parts();
    fill(&file).map(|()| NamedTempFile::from_parts((), name))
}
