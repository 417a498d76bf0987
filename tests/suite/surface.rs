//! The commands and options, which every release must keep.

use crate::run::{output, run};

const SHARED: &str = "--color --echo --file -f --help -h --json --labels --notation -N --per \
                      --quiet -q --column -c";
const ANY_PUZZLE: &str = "--niss --puzzle -p --puzzle-column";

/// Each command, its own options, and the shared ones that it has.
const COMMANDS: [(&str, &str, &[&str]); 16] = [
    ("parse", "", &[SHARED, ANY_PUZZLE]),
    ("normalize", "--no-cancel --to --no-rotations --face-turns", &[SHARED, ANY_PUZZLE]),
    ("count", "--metric -m --summary", &[SHARED, ANY_PUZZLE]),
    ("apply", "--from --inverse --format --stickers", &[SHARED, ANY_PUZZLE]),
    ("invert", "", &[SHARED, ANY_PUZZLE]),
    ("mirror", "--plane", &[SHARED, ANY_PUZZLE]),
    ("check", "--strict", &[SHARED, ANY_PUZZLE]),
    ("verify", "--scramble --scramble-column --steps", &[SHARED, ANY_PUZZLE]),
    ("fmc", "--scramble --scramble-column", &[SHARED]),
    ("equal", "--up-to", &[SHARED, ANY_PUZZLE]),
    ("uniq", "--up-to", &[SHARED, ANY_PUZZLE]),
    ("analyze", "", &[SHARED, ANY_PUZZLE]),
    ("scramble", "-n --seed --threads -j --format --json --color --help -h", &[]),
    ("solve", "--state", &[SHARED, ANY_PUZZLE]),
    ("completions", "--color --help -h", &[]),
    ("man", "--color --help -h", &[]),
];

fn sorted<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words: Vec<&str> = words.collect();
    words.sort_unstable();
    words
}

/// The options at the starts of the lines of a help text.
fn options(help: &str) -> Vec<&str> {
    let listed =
        help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    sorted(listed.flat_map(|line| {
        line.split([' ', ','])
            .filter(|word| !word.is_empty())
            .take_while(|word| word.starts_with('-'))
    }))
}

#[test]
fn the_commands_are_these() {
    let help = output("--help", "");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty());
    let names =
        listed.filter_map(|line| line[2..].split(' ').next().filter(|name| !name.is_empty()));
    assert!(names.eq(COMMANDS.map(|(name, ..)| name).into_iter().chain(["help"])), "{help}");
    assert_eq!(options(&help), ["--color", "--help", "--version", "-V", "-h"]);
}

#[test]
fn each_command_has_these_options_and_an_example() {
    for (name, own, shared) in COMMANDS {
        let help = output(&format!("{name} --help"), "");
        let expected = shared.iter().chain([&own]).flat_map(|options| options.split_whitespace());
        assert_eq!(options(&help), sorted(expected), "{name}");
        let (_, examples) = help.split_once("\nExample").unwrap();
        assert!(examples.contains(&format!("cubenote {name}")), "{name}");
    }
}

#[test]
fn the_options_take_these_values() {
    let values = [
        ("count R -N", "wca2010 wca2025 sign"),
        ("normalize R --to", "wca2010 wca2025 sign"),
        ("count R --per", "line paragraph file nul"),
        ("count R --color", "auto always never"),
        ("count R -m", "htm obtm qtm stm qstm etm atm"),
        ("count / -m", "twist"),
        ("apply R --format", "net line json svg"),
        ("apply R --stickers", "color face label"),
        ("mirror R --plane", "M E S"),
        ("uniq R --up-to", "rotation auf auf,rotation"),
        ("scramble 222 --format", "net line json svg"),
        (
            "count () -p",
            "2 4x4 444 5X5X5 128x128x128 333oh 555bf pyraminx pyram skewb Megaminx minx square1 sq1 clock",
        ),
        ("normalise", "R"),
        ("analyse", "R"),
    ];
    for (start, values) in values {
        values.split(' ').for_each(|value| assert_ne!(output(&format!("{start} {value}"), ""), ""));
        assert_eq!(run(&format!("{start} nonsense"), "").status, 2, "{start}");
    }
}

#[test]
fn completions_and_the_manual_page_know_every_command() {
    let shells = ["bash", "zsh", "fish", "powershell"].map(|shell| format!("completions {shell}"));
    for arguments in shells.iter().map(String::as_str).chain(["man"]) {
        let text = output(arguments, "").replace("\\-", "-");
        for (name, own, _) in COMMANDS {
            let words = own.split_whitespace().map(|option| option.trim_start_matches('-'));
            assert!(words.chain([name]).all(|word| text.contains(word)), "{name} in {arguments}");
        }
    }
}
