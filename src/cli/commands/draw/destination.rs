//! Where a document goes, and in which format. A file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use clap::ValueEnum;

use super::document::Document;
use crate::Error;
use crate::cli::output::Screen;
use crate::cli::pipeline::Settings;

/// Stands for the line number in the name of a file.
pub const NUMBER: &str = "{}";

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

pub enum Destination {
    One(Outlet),
    /// Names that hold [`NUMBER`].
    Numbered(String),
}

pub enum Outlet {
    StandardOutput,
    File(PathBuf),
}

impl Destination {
    /// Refuses now what would otherwise fail only after all the work.
    pub fn chosen(
        path: Option<PathBuf>,
        format: FileFormat,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|path| path != Path::new("-")) else {
            if format == FileFormat::Png && io::stdout().is_terminal() {
                bail!("a terminal cannot show a PNG; write it to a file, as in -o case.png");
            }
            return Ok(Self::One(Outlet::StandardOutput));
        };
        if !path.to_string_lossy().contains(NUMBER) {
            check(&path, settings)?;
            return Ok(Self::One(Outlet::File(path)));
        }
        if !folder_of(&path).to_string_lossy().contains(NUMBER) {
            check(&path, settings)?;
        }
        let names = path.into_os_string().into_string();
        names.map(Self::Numbered).map_err(|_| anyhow!("a name with {NUMBER} in it must be UTF-8"))
    }
}

impl Outlet {
    pub fn write(&self, document: &Document, screen: &mut Screen) -> anyhow::Result<()> {
        match self {
            Self::StandardOutput => Ok(document.write(screen)?),
            Self::File(path) => save(path, document),
        }
    }
}

/// Whether a file may be written at `path`.
pub fn check(path: &Path, settings: &Settings) -> Result<(), Error> {
    let (cause, hint) = match fs::metadata(path) {
        _ if settings.reads(path) => ("it is an input of this run", "choose another name"),
        Ok(found) if found.is_dir() => ("it is a folder", "name a file in it, such as {}.png"),
        Ok(found) if found.permissions().readonly() => ("it is read-only", "choose another name"),
        Err(_) if !folder_of(path).is_dir() => {
            ("its folder does not exist", "make the folder first")
        }
        _ => return Ok(()),
    };
    Err(Error::unsupported(format!("cannot write {}: {cause}", path.display())).with_hint(hint))
}

pub fn save(path: &Path, document: &Document) -> anyhow::Result<()> {
    replace(path, document).map_err(|error| {
        // The message of a system error would name the temporary file.
        io::Error::new(error.kind(), format!("cannot write {}: {}", path.display(), error.kind()))
            .into()
    })
}

fn replace(path: &Path, document: &Document) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        document.write(&mut out).and_then(|()| out.flush())
    };
    let old = fs::metadata(path).ok();
    // A pipe or a device is written to, never replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::options().write(true).open(path)?);
    }
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Opened in the usual way, it gets the permissions of any new file.
    let create = |draft: &Path| File::create_new(draft);
    let draft = tempfile::Builder::new().prefix(".cubenote-").make_in(folder_of(&path), create)?;
    fill(draft.as_file())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft.persist(&path).map(drop)?)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
