//! The commands and options, which every release must keep.

use crate::run::{output, run};

const EVERYWHERE: &str = "--color --help -h";
const SHARED: &str = "--echo --file -f --json --labels --notation -N --per --quiet -q --column -c \
                      --label-column --matrix --define --defines --threads -j";
const ANY_PUZZLE: &str = "--niss --puzzle -p --puzzle-column";
const SCRAMBLED: &[&str] = &[SHARED, ANY_PUZZLE, SCRAMBLE];
const SCRAMBLE: &str = "--scramble --scramble-column --scramble-notation";
const ALL_SHARED: &[&str] = &[SHARED, ANY_PUZZLE];

/// Each command in the order of `--help`, its own options, and the shared ones that it has.
const COMMANDS: [(&str, &str, &[&str]); 25] = [
    ("parse", "", ALL_SHARED),
    ("normalize", "--no-cancel --to --no-rotations --face-turns --keep", ALL_SHARED),
    ("count", "--metric -m --summary --up-to", ALL_SHARED),
    ("apply", "--from --inverse --format --stickers", SCRAMBLED),
    ("invert", "--keep --to", ALL_SHARED),
    ("mirror", "--plane --keep --to", ALL_SHARED),
    ("commutator", "", ALL_SHARED),
    ("check", "--strict --inverse", ALL_SHARED),
    ("verify", "--steps --stage --up-to --method --summary --names", SCRAMBLED),
    ("fmc", "--steps", &[SHARED, SCRAMBLE]),
    ("equal", "--up-to --stage --pieces", ALL_SHARED),
    ("uniq", "--up-to --stage --pieces", ALL_SHARED),
    ("select", "--moves --by --max -n --group --stage --up-to", ALL_SHARED),
    ("analyze", "", SCRAMBLED),
    ("case", "--stage --names --summary --inverse", ALL_SHARED),
    ("stages", "--puzzle -p --json", &[]),
    ("memo", "--letters --buffers --top --front --inverse --check", ALL_SHARED),
    (
        "scramble",
        "-n --seed --threads -j --format --json --stage --case --each --moves --notation -N \
         --puzzle -p --names",
        &[],
    ),
    (
        "solve",
        "--state --stage --moves --all --slack --max --up-to --bottom --memory --axis --side --append \
         --optimal",
        SCRAMBLED,
    ),
    ("insert", "--steps --all --max", SCRAMBLED),
    (
        "draw",
        "--stage --from --inverse --view --arrows --no-arrows --top --front --size --columns \
         --no-caption --format --output -o --names",
        SCRAMBLED,
    ),
    ("link", "", SCRAMBLED),
    ("extract", "--min", ALL_SHARED),
    ("completions", "", &[]),
    ("man", "", &[]),
];

fn expected(own: &'static str, shared: &[&'static str]) -> Vec<&'static str> {
    sorted(shared.iter().chain(&[own, EVERYWHERE]).flat_map(|options| options.split_whitespace()))
}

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
        line.split([' ', ',', '['])
            .filter(|word| !word.is_empty())
            .take_while(|word| word.starts_with('-'))
    }))
}

#[test]
fn the_commands_are_these() {
    let help = output("--help", "");
    let listed = help.lines().take_while(|&line| line != "Options:");
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    assert!(names.eq(COMMANDS.map(|(name, ..)| name)), "{help}");
    assert_eq!(options(&help), ["--color", "--help", "--version", "-V", "-h"]);
}

#[test]
fn each_command_has_these_options_and_an_example() {
    for (name, own, shared) in COMMANDS {
        let help = output(&format!("{name} --help"), "");
        assert_eq!(options(&help), expected(own, shared), "{name}");
        let (_, examples) = help.split_once("\nExample").unwrap();
        assert!(examples.contains(&format!("cubenote {name}")), "{name}");
    }
}

#[test]
fn the_options_take_these_values() {
    let values = [
        ("count () -N", "wca2010 wca2025 sign bld rubikskewb karnaukh classic"),
        ("invert R --to", "wca2010 wca2025 sign"),
        ("mirror R --to", "wca2010 wca2025 sign"),
        ("draw R --view", "net top 3d"),
        ("draw R --format", "svg html"),
        ("draw R --front green --top", "white yellow red orange"),
        ("draw R --top white --front", "green blue"),
        ("verify R' --scramble R --method", "cfop roux"),
        ("verify R' --scramble R --up-to", "auf"),
        ("solve R --up-to", "auf"),
        ("solve R --stage eo --axis", "any ud fb rl"),
        ("solve R --stage eo --side", "normal inverse both mixed"),
        ("solve R --stage cross --bottom", "white,yellow any"),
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
            "2 4x4 444 5X5X5 128x128x128 333oh 555bf pyraminx pyram skewb Megaminx minx square1 sq1 clock fto 333mbf 333mbo",
        ),
        ("solve R --stage cross --memory", "100 100MB 1.5gb 64MiB 1GiB"),
        ("solve R --moves", "R,U <R,U>"),
        ("memo R --front green --top", "white yellow red orange"),
        ("memo R --buffers", "UFR,UF UBL df"),
        ("normalise", "R"),
        ("analyse", "R"),
    ];
    for (start, values) in values {
        values.split(' ').for_each(|value| assert_ne!(output(&format!("{start} {value}"), ""), ""));
        assert_eq!(run(&format!("{start} nonsense"), "").status, 2, "{start}");
    }
}

/// The part of `text` from `start` up to `end`.
fn section<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start}"));
    rest.split(end).next().unwrap()
}

/// The options that a script or the manual page declares for a command, by that format's syntax.
fn declared(format: &str, text: &str, name: &str) -> Vec<String> {
    let after = |text: &str, mark: &str| -> Vec<String> {
        let word = |rest: &str| {
            rest.chars().take_while(|&next| next == '-' || next.is_ascii_alphanumeric()).collect()
        };
        text.split(mark).skip(1).map(word).collect()
    };
    match format {
        "bash" => after(
            &format!(
                " {}",
                section(
                    section(text, &format!("cubenote__subcmd__{name})"), ";;"),
                    "opts=\"",
                    "\""
                )
            ),
            " ",
        ),
        "zsh" => {
            let lines = section(text, &format!("({name})\n_arguments"), "&& ret").lines();
            // An option comes after the list of those that it rules out.
            let heads =
                lines.filter_map(|line| line.split('[').next()?.rsplit([')', '*', '\'']).next());
            heads.map(|head| head.trim_end_matches(['=', '+']).to_owned()).collect()
        }
        "powershell" => after(section(text, &format!("'cubenote;{name}' {{"), "break"), "::new('"),
        "elvish" => after(section(text, &format!("'cubenote;{name}'="), "\n        }"), " cand "),
        "fish" => {
            let own =
                text.lines().filter(|line| line.contains(&format!("using_subcommand {name}\"")));
            let options = own.map(|line| line.split(" -d ").next().unwrap());
            options
                .flat_map(|line| after(&line.replace(" -s ", "\0-").replace(" -l ", "\0--"), "\0"))
                .collect()
        }
        _ => {
            let own = section(text, &format!(".SH \"{}\"", name.to_uppercase()), ".SH ");
            let entries = own.split(".TP\n").skip(1).filter_map(|entry| entry.lines().next());
            entries.flat_map(|entry| after(&entry.replace("\\-", "-"), "\\fB")).collect()
        }
    }
}

#[test]
fn completions_and_the_manual_page_know_each_commands_options() {
    for format in ["bash", "zsh", "fish", "powershell", "elvish", "man"] {
        let arguments =
            if format == "man" { "man".into() } else { format!("completions {format}") };
        let text = output(&arguments, "");
        for (name, own, shared) in COMMANDS {
            let declared = declared(format, &text, name);
            let mut missing = expected(own, shared);
            missing.retain(|option| !declared.iter().any(|found| found == option));
            assert!(missing.is_empty(), "{name} lacks {missing:?} in {format}");
        }
    }
}

#[test]
fn an_option_for_a_column_is_refused_without_one() {
    for options in [
        "--per line --label-column 1",
        "--per line --scramble-column 1",
        "--matrix --scramble-column 1",
    ] {
        let refused = run(&format!("link {options}"), "R\n");
        assert!(refused.out.is_empty() && refused.err.contains("cannot be used with"), "{options}");
    }
}
