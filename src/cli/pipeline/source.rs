//! Where the input comes from.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use same_file::Handle;

use crate::cli::input::BadFile;
use crate::cli::output::{Screen, Work};

#[derive(Clone)]
pub enum Source {
    Argument(String),
    StandardInput,
    File { path: PathBuf, name: String },
}

impl Source {
    /// `-` is standard input.
    pub fn at(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self::StandardInput;
        }
        Self::File { path: path.to_owned(), name: path.display().to_string() }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        match self {
            Self::Argument(_) => "<argument>",
            Self::StandardInput => "<stdin>",
            Self::File { name, .. } => name,
        }
    }

    /// Its path, if it has one.
    pub fn file(&self) -> Option<&str> {
        matches!(self, Self::File { .. }).then(|| self.name())
    }

    pub(super) fn is(&self, file: &Handle) -> bool {
        let own = match self {
            Self::StandardInput => Handle::stdin().ok(),
            Self::File { path, .. } if path.is_file() => Handle::from_path(path).ok(),
            _ => None,
        };
        own.as_ref() == Some(file)
    }

    /// Output that is appended to an input would be read again, until the disk is full.
    pub(super) fn refuse_output_to<'a>(
        mut sources: impl Iterator<Item = &'a Self>,
    ) -> anyhow::Result<()> {
        let is_filled_file = |output: &Handle| {
            output.as_file().metadata().is_ok_and(|data| data.is_file() && data.len() > 0)
        };
        let output = Handle::stdout().ok().filter(is_filled_file);
        match output.and_then(|output| sources.find(|source| source.is(&output))) {
            Some(source) => bail!(
                "{}: the output is appended to this input file; write it to another file",
                source.name()
            ),
            None => Ok(()),
        }
    }

    /// Opens it for `read`, and shows the progress. A [`BadFile`] is reported, and is no error
    /// for the caller, who can go on to the next source.
    pub fn read(
        &self,
        screen: &mut Screen,
        read: impl FnOnce(&mut dyn Read, &mut Screen) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let console = screen.console();
        let outcome = match self {
            Self::Argument(text) => {
                console.begin(None);
                read(&mut text.as_bytes(), screen)
            }
            Self::StandardInput => {
                let is_typed = io::stdin().is_terminal();
                if is_typed {
                    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                    screen
                        .hint(&format!("waiting for sequences on standard input; end with {end}"));
                }
                console.begin((!is_typed).then_some(Work::Bytes(None)));
                read(&mut io::stdin().lock(), screen)
            }
            Self::File { path, .. } => match File::open(path) {
                Ok(mut file) => {
                    let size = file.metadata().ok().filter(Metadata::is_file);
                    console.begin(Some(Work::Bytes(size.map(|metadata| metadata.len()))));
                    read(&mut file, screen)
                }
                Err(error) => Err(BadFile::from(error).into()),
            },
        };
        console.begin(None);
        match outcome {
            Err(error) if error.is::<BadFile>() => {
                screen.complain(&anyhow!("{}: {error}", self.name()));
                Ok(())
            }
            other => other,
        }
    }
}
