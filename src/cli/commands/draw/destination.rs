//! Where a document goes, and in which format.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use clap::ValueEnum;

use super::document::Document;
use crate::Error;
use crate::cli::host::{FileKind, Stream, System};
use crate::cli::output::Output;
use crate::cli::pipeline::{Job, Settings};

/// Stands for the line number in the name of a file.
const NUMBER: &str = "{}";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FileFormat {
    Svg,
    Png,
    #[value(alias = "htm")]
    Html,
}

impl FileFormat {
    /// Settles `--format` and the extension of `-o`.
    pub fn chosen(given: Option<Self>, path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(extension) = path.and_then(Path::extension).map(|text| text.to_string_lossy())
        else {
            return Ok(given.unwrap_or(Self::Svg));
        };
        match (given, Self::from_str(&extension, true).ok()) {
            (Some(given), Some(named)) if given != named => {
                bail!("--format disagrees with the extension .{extension}; leave --format out")
            }
            (Some(format), _) | (None, Some(format)) => Ok(format),
            (None, None) if extension.eq_ignore_ascii_case("pdf") => {
                bail!("for a PDF, write a .html file, and print that from a browser")
            }
            (None, None) => bail!(
                "the extension .{extension} names no format; use .svg, .png or .html, or pass --format"
            ),
        }
    }
}

#[derive(Clone)]
pub enum Destination {
    StandardOutput,
    File(PathBuf),
    /// A name that holds [`NUMBER`].
    Numbered(String),
}

impl Destination {
    /// Refuses now what would otherwise fail only after all the work.
    pub fn chosen(
        path: Option<PathBuf>,
        format: FileFormat,
        settings: &Settings,
        out: &Output,
    ) -> anyhow::Result<Self> {
        let host = &out.console.host;
        let Some(path) = path.filter(|path| path != Path::new("-")) else {
            if format == FileFormat::Png && host.is_terminal(Stream::Output) {
                bail!("a terminal cannot show a PNG; write it to a file, as in -o case.png");
            }
            return Ok(Self::StandardOutput);
        };
        if !folder_of(&path).to_string_lossy().contains(NUMBER) {
            check(&path, settings, host.system())?;
        }
        if !path.to_string_lossy().contains(NUMBER) {
            return Ok(Self::File(path));
        }
        let names = path.into_os_string().into_string();
        names.map(Self::Numbered).map_err(|_| anyhow!("a name with {NUMBER} in it must be UTF-8"))
    }
}

/// The file for one sequence: by its line, and then by its cell, its solution or its part.
pub fn numbered(names: &str, job: &Job<'_>) -> PathBuf {
    let within = [job.record.index(), job.part].into_iter().flatten();
    let number = within.fold(job.record.line.to_string(), |line, index| format!("{line}-{index}"));
    names.replace(NUMBER, &number).into()
}

/// Whether a file may be written at `path`.
pub fn check(path: &Path, settings: &Settings, system: &dyn System) -> Result<(), Error> {
    let (cause, hint) = match system.entry(path) {
        _ if settings.reads(path, system) => ("it is an input of this run", "choose another name"),
        Ok(FileKind::Folder) => ("it is a folder", "name a file in it, such as {}.png"),
        Ok(FileKind::ReadOnlyFile) => ("it is read-only", "choose another name"),
        Err(_) if system.entry(folder_of(path)).ok() != Some(FileKind::Folder) => {
            ("its folder does not exist", "make the folder first")
        }
        _ => return Ok(()),
    };
    Err(Error::unsupported(format!("cannot write {}: {cause}", path.display())).with_hint(hint))
}

pub fn save(path: &Path, document: &Document, system: &dyn System) -> anyhow::Result<()> {
    // The message of a system error would name the temporary file.
    let saved = system.save(path, &|file| document.write(file));
    saved.map_err(|error| anyhow!("cannot write {}: {}", path.display(), error.kind()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
