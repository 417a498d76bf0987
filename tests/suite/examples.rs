//! Runs every `console` block of the manual and of `tests/transcripts` in `sh`.
//!
//! After `$ ` comes a command, which a trailing `\` continues. The lines below it are both of its
//! output streams, and then `[exit N]` unless the status is 0. The commands of one page share a
//! scratch folder with a copy of `fixtures`. With `UPDATE_EXAMPLES=1`, the pages are rewritten.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};

use crate::run::{BINARY, command};

/// A machine with nothing but Rust lacks these.
const OTHER_PROGRAMS: [&str; 2] = ["jq", "parallel"];

#[test]
fn the_manual_is_true() {
    check(&manual(), false);
}

#[test]
#[ignore = "needs jq and GNU parallel"]
fn the_manual_is_true_of_other_programs() {
    check(&manual(), true);
}

#[test]
fn the_transcripts_hold() {
    check(&pages_in("tests/transcripts"), false);
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn manual() -> Vec<PathBuf> {
    [pages_in("docs"), vec![root().join("README.md")]].concat()
}

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn check(pages: &[PathBuf], other_programs: bool) {
    let (mut ran, mut failures) = (0, Vec::new());
    for path in pages {
        let name = path.strip_prefix(root()).unwrap();
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{other_programs}"));
        let scratch = fresh_folder(scratch.join(name));
        let mut page = Page::parse(&fs::read_to_string(path).unwrap());
        for Example { command, output, .. } in &mut page.examples {
            if command.split(' ').any(|word| OTHER_PROGRAMS.contains(&word)) == other_programs {
                let actual = transcript(command, &scratch);
                if actual != *output {
                    let name = name.display();
                    failures.push(format!("{name}: $ {command}{output}-- but got --\n{actual}"));
                }
                (*output, ran) = (actual, ran + 1);
            }
        }
        if env::var_os("UPDATE_EXAMPLES").is_some() {
            fs::write(path, page.text()).unwrap();
        }
    }
    assert!(ran > 0, "no example was found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn fresh_folder(folder: PathBuf) -> PathBuf {
    fs::remove_dir_all(&folder).ok();
    copy_folder(&root().join("fixtures"), &folder.join("fixtures"));
    folder
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn transcript(script: &str, folder: &Path) -> String {
    let ours = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{ours}:{}", env::var("PATH").unwrap_or_default());
    let mut shell = command("sh");
    shell.args(["-c", &format!("exec 2>&1\n{script}")]).env("PATH", path).env("LC_ALL", "C");
    let done = shell.current_dir(folder).stdin(Stdio::null()).output().unwrap();
    let output = String::from_utf8(done.stdout).unwrap();
    match done.status.code().unwrap() {
        0 => output,
        status => format!("{output}[exit {status}]\n"),
    }
}

#[derive(Default)]
struct Page {
    examples: Vec<Example>,
    /// The prose after the last example.
    end: String,
}

struct Example {
    prose_before: String,
    command: String,
    output: String,
}

impl Page {
    fn parse(text: &str) -> Self {
        let (mut page, mut in_block) = (Self::default(), false);
        for line in text.split_inclusive('\n') {
            let is_fence = line.starts_with("```");
            in_block = if is_fence { line.trim_end() == "```console" } else { in_block };
            match (line.strip_prefix("$ "), page.examples.last_mut()) {
                _ if is_fence || !in_block => page.end += line,
                (Some(command), _) => page.examples.push(Example {
                    prose_before: std::mem::take(&mut page.end),
                    command: command.to_owned(),
                    output: String::new(),
                }),
                (None, Some(last)) if last.command.ends_with("\\\n") => last.command += line,
                (None, Some(last)) => last.output += line,
                (None, None) => panic!("a console block starts with a command, not with {line}"),
            }
        }
        page
    }

    fn text(&self) -> String {
        let examples = self.examples.iter().map(|Example { prose_before, command, output }| {
            format!("{prose_before}$ {command}{output}")
        });
        examples.chain([self.end.clone()]).collect()
    }
}
