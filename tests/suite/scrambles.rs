//! `scramble` and `solve`, judged by the other commands.

use crate::run::{lines, objects, output};

const EVENTS: &str = "222 333 444 555 666 777 333oh 333fm 333bf 333mbf 444bf 555bf \
                      pyram skewb minx sq1 clock 9x9x9";

fn scrambles(event: &str, options: &str) -> Vec<String> {
    output(&format!("scramble {event} --seed 7 {options}"), "").lines().map(str::to_owned).collect()
}

fn count_for(event: &str) -> usize {
    if event.starts_with("444") { 4 } else { 30 }
}

#[test]
fn every_scramble_is_strictly_valid_and_gives_its_state() {
    for event in EVENTS.split_whitespace() {
        let made =
            objects(&scrambles(event, &format!("--json -n {}", count_for(event))).join("\n"));
        let key = |key| made.iter().map(|it| it[key].as_str().unwrap()).collect::<Vec<_>>();
        assert_eq!(key("event"), vec![event; count_for(event)]);
        let verdicts = lines(&format!("check --strict -N wca2025 -p {event}"), &key("sequence"));
        assert_eq!(verdicts, vec!["ok"; made.len()]);
        assert_eq!(
            lines(&format!("apply --format line -p {event}"), &key("sequence")),
            key("state")
        );
    }
}

#[test]
fn every_solution_passes_verify() {
    for event in ["222", "333bf", "444bf", "pyram", "skewb", "sq1"] {
        let scrambles = scrambles(event, &format!("-n {}", count_for(event)));
        let solutions = lines(&format!("solve -p {event}"), &scrambles);
        let states = lines(&format!("apply --format line -p {event}"), &scrambles);
        assert_eq!(lines("solve --state", &states), solutions);
        let pairs = scrambles.iter().zip(&solutions).map(|(one, other)| format!("{one}\t{other}"));
        let verify = format!("verify -p {event} --scramble-column 1 -c 2");
        let verdicts = lines(&verify, &pairs.collect::<Vec<_>>());
        assert!(verdicts.iter().all(|row| row.contains("\ttrue\t")), "{verdicts:?}");
    }
}

#[test]
fn a_seed_gives_the_same_for_any_threads_and_any_count() {
    for event in ["222", "333", "sq1", "minx"] {
        let long = scrambles(event, "-n 50 -j 1");
        assert_eq!(scrambles(event, "-n 50 -j 3"), long);
        assert_eq!(scrambles(event, "-n 5"), long[..5]);
    }
}

#[test]
fn without_a_seed_each_run_differs() {
    assert_ne!(output("scramble 777", ""), output("scramble 777", ""));
}
