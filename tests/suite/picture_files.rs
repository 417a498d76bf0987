//! The files that `draw` writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::run::cubenote;

/// An empty folder with `input.txt` in it, to run `draw` in.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str, input: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures").join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        fs::write(path.join("input.txt"), input).unwrap();
        Self(path)
    }

    /// What it says on standard error; it must fail if it says anything, and print nothing.
    fn draw(&self, options: &str) -> String {
        let mut command = cubenote(&format!("draw -f input.txt {options}"));
        let done = command.current_dir(&self.0).output().unwrap();
        let status = if done.stderr.is_empty() { 0 } else { 2 };
        assert_eq!((done.stdout.len(), done.status.code()), (0, Some(status)), "{options}");
        String::from_utf8(done.stderr).unwrap()
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let file = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
        };
        entries.map(file).filter(|(name, _)| name != "input.txt").collect()
    }
}

#[test]
fn files_are_numbered_by_line_and_the_same_on_any_number_of_threads() {
    let input = "R\n\nU F\n".repeat(70);
    let [one, many] = ["1", "3"].map(|threads| {
        let folder = Folder::new(threads, &input);
        assert_eq!(folder.draw(&format!("--size 24 -j {threads} -o {{}}.png")), "");
        folder.files()
    });
    assert!(one == many && one.len() == 140 && !one.contains_key("2.png"));
    assert!(one["1.png"] == one["208.png"] && one["1.png"] != one["210.png"]);
}

#[test]
fn a_name_is_not_used_twice() {
    let folder = Folder::new("twice", "R\n");
    assert!(folder.draw("-f input.txt -o {}.svg").contains("1.svg already holds"));
    assert!(folder.files().keys().eq(["1.svg"]));
}

#[test]
fn a_failed_run_leaves_the_old_file_and_no_other() {
    let folder = Folder::new("failed", "R\nF\n");
    fs::write(folder.0.join("old.png"), "old").unwrap();
    for (options, words) in [
        ("-o old.png", "{}"),
        ("-o old.png --stage oll", "error:"),
        ("-o old.png --size 8193", "8192"),
        ("-o old.png --format svg", "disagrees"),
        ("-o new.jpg", "names no format"),
        ("-o new.svg -p clock --view 3d", "no 3d view"),
        ("-o new.svg -p minx --top red", "colours"),
        ("-o new.svg --view net --arrows", "only the top view"),
        ("-o missing/{}.png", "does not exist"),
        ("-o ./input.txt --format svg", "an input"),
    ] {
        assert!(folder.draw(options).contains(words), "{options}");
        assert_eq!(folder.files(), [("old.png".to_owned(), b"old".to_vec())].into(), "{options}");
    }
    assert_eq!(fs::read_to_string(folder.0.join("input.txt")).unwrap(), "R\nF\n");
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_links_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new("links", "R\n");
    let mode = |name: &str| fs::metadata(folder.0.join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((folder.draw("-o new.svg"), mode("new.svg")), (String::new(), mode("input.txt")));
    fs::set_permissions(folder.0.join("new.svg"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("new.svg", folder.0.join("link.html")).unwrap();
    assert_eq!((folder.draw("-o link.html"), mode("new.svg")), (String::new(), 0o640));
    assert!(folder.files()["new.svg"].starts_with(b"<!DOCTYPE html>"));

    symlink("input.txt", folder.0.join("1.svg")).unwrap();
    assert!(folder.draw("-o {}.svg").contains("an input"));
}
