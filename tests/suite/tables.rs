//! Tables come back whole, however their quotes were typed.

use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::Strategy;
use serde_json::json;

use crate::generate::sample;
use crate::run::{objects, output, run};

/// Comments that are made of what a table's syntax is made of.
fn comments(pieces: &'static [&'static str], count: usize) -> Vec<String> {
    sample(vec(select(pieces), 0..6).prop_map(|pieces| pieces.concat()), count)
}

fn moves(row: usize) -> (String, usize) {
    (["R", "U", "F", "D"][..=row % 4].join(" "), row % 4 + 1)
}

#[test]
fn standard_rows_are_read_and_written_as_the_csv_crate_does() {
    let comments = comments(&["a", " ", "\"", ",", ";", "\t", "\n", "|", "é"], 2000);
    for (delimiter, style) in [
        (b',', csv::QuoteStyle::Necessary),
        (b';', csv::QuoteStyle::Necessary),
        (b',', csv::QuoteStyle::Always),
    ] {
        let mut builder = csv::WriterBuilder::new();
        let mut expected = builder.delimiter(delimiter).from_writer(Vec::new());
        let mut table = builder.quote_style(style).from_writer(Vec::new());
        let mut add = |cells: [&str; 3], result: &str| {
            table.write_record(cells).unwrap();
            expected.write_record(cells.into_iter().chain([result])).unwrap();
        };
        add(["before", "alg", "after"], "htm");
        add(["a", "R", "b"], "1");
        for (row, pair) in comments.chunks(2).enumerate() {
            add([&pair[0], &moves(row).0, &pair[1]], &moves(row).1.to_string());
        }
        let [table, expected] = [table, expected].map(|writer| writer.into_inner().unwrap());
        assert_eq!(output("count -q -c alg", table), String::from_utf8(expected).unwrap());
    }
}

#[test]
fn a_twisty_timer_comment_costs_no_row() {
    let comments = comments(&["a", " b", "\"x\" ", "5\"", ", "], 500);
    let rows = comments
        .iter()
        .enumerate()
        .map(|(row, comment)| format!("\"333\";\"{}\";\"{comment}\"\n", moves(row).0));
    let table = format!("Puzzle,Scramble,Comment\n{}", rows.collect::<String>());
    let read = objects(&output("count -c scramble --json", table));
    assert_eq!(read.len(), comments.len());
    for (row, (object, comment)) in read.iter().zip(&comments).enumerate() {
        assert_eq!(object["htm"], moves(row).1, "{comment}");
        // Two quotes in a row are an escaped one, if the rest of the row allows it.
        if !comment.contains("\"\"") {
            assert_eq!(object["row"][2], **comment);
        }
    }
}

#[test]
fn a_cstimer_comment_comes_back_as_typed() {
    let comments = comments(&["a", " b", "\"x\" y", "\"z", ", "], 500);
    let rows = || comments.iter().enumerate().map(|(row, comment)| (moves(row), row, comment));
    let table = rows().map(|((moves, _), row, comment)| format!("{row};{comment};{moves}\n"));
    let counted =
        rows().map(|((moves, htm), row, comment)| format!("{row};{comment};{moves};{htm}\n"));
    assert_eq!(
        output("count -c scramble", format!("No.;Comment;Scramble\n{}", table.collect::<String>())),
        format!("No.;Comment;Scramble;htm\n{}", counted.collect::<String>())
    );
}

#[test]
fn a_timer_row_may_span_lines_and_have_loose_quotes() {
    let rows = [
        ("\"minx\";\"R++ U\nD-- U'\";\"ruler 5\"\"", 4),
        ("\"333\";\"R\";\"a \"b\" c\nd\"", 1),
        ("\"333\";\"R U\";\"a \"b; c\" d\"", 2),
    ];
    let table: String = rows.iter().map(|(row, _)| format!("{row}\n")).collect();
    let counted: String = rows.iter().map(|(row, htm)| format!("{row};{htm}\n")).collect();
    assert_eq!(output("count -c s", format!("p,s,c\n{table}")), format!("p;s;c;htm\n{counted}"));
}

#[test]
fn a_loose_quote_does_not_reach_for_a_later_cell() {
    let table = "name\talg\tnote\n\"Sune\" variant\tR U\t\"fast\"\n";
    assert_eq!(objects(&output("count -c alg --json", table))[0]["htm"], 2);
}

#[test]
fn only_a_cell_that_takes_in_whole_rows_gets_a_note() {
    let ditto = run("count -c alg", "name\talg\tnote\na\tR U\t\"\nb\tF\t\"\n");
    assert!(ditto.err.starts_with("note: <stdin>:2:1: a quoted cell"), "{}", ditto.err);
    for cells in ["\"two\nlines\",R", "a,\"R U // b\nF\"", "a,\"R // b\n[F, D]\""] {
        assert!(output("count -c alg", format!("name,alg\n{cells}\n")).contains(cells));
    }
}

#[test]
fn lines_in_a_cell_get_a_note_unless_they_are_a_solve_or_a_big_scramble() {
    let table = "alg,scramble\n\"R U\nF\",F' U' R'\n";
    let noted = run("count -c alg", table).err;
    assert!(noted.starts_with("note: <stdin>:3:1: the lines of this cell"), "{noted}");
    for command in ["verify -c alg --scramble-column scramble", "count -c alg -p 7"] {
        assert_eq!(run(command, table).err, "", "{command}");
    }
}

#[test]
fn bold_type_is_no_part_of_a_markdown_cell() {
    let table = "| **Name** | **Alg** |\n|---|---|\n| **Z** | **`M2 U M2 U2 M2 U M2`** |\n";
    let read = objects(&run("case -c alg --label-column name --json", table).out);
    assert_eq!(json!([read[0]["label"], read[0]["mislabelled"]]), json!(["Z", true]));
}

#[test]
fn rows_without_a_header_are_padded_to_the_widest_so_far() {
    assert_eq!(output("count -c 2", "a,R\nb,U,x\nc,F\n"), "a,R,1\nb,U,x,1\nc,F,,1\n");
}

#[test]
fn a_title_may_be_the_name_of_the_column() {
    for title in ["PLL\n", "PLL,\n", "PLL\n\n"] {
        let counted = output("count -c pll", format!("{title}Name,PLL\nH,M2\n"));
        assert_eq!(counted, format!("{title}Name,PLL,htm\nH,M2,2\n"));
    }
    assert_eq!(output("count -c pll", "PLL\n[R, U]\n"), "PLL,htm\n\"[R, U]\",4\n");
}

#[test]
fn a_markdown_page_keeps_all_but_its_new_columns() {
    let page = "# Algs, mine\n\n| case | alg |\n|:--|--:|\n| a \\| b | `R U` |\n| \"c |\n\nText.\n\n\
                | alg | n |\n|-|-|\n|[R, U]|2|\n";
    let counted = "# Algs, mine\n\n| case | alg | htm |\n|:--|--:|---|\n| a \\| b | `R U` | 2 |\n\
                   | \"c | | |\n\nText.\n\n| alg | n | htm |\n|-|-|---|\n|[R, U]|2| 4 |\n";
    assert_eq!(output("count -c alg", page), counted);
    let first = &objects(&output("count -c alg --label-column 1 --json", page))[0];
    assert_eq!((&first["label"], &first["row"]), (&json!("a | b"), &json!(["a | b", "R U"])));
}

#[test]
fn markdown_rows_after_a_gap_are_still_read() {
    assert_eq!(
        output("count -c a", "|a|\n|-|\n|R|\n\n|U|\n"),
        "|a| htm |\n|-|---|\n|R| 1 |\n\n|U| 1 |\n"
    );
    assert_eq!(output("count -c 1", "|R|\n|U F|\n"), "|R| 1 |\n|U F| 2 |\n");
    assert_eq!(output("count -c 1", "|a|\n|-|\n|R|\n"), "|a| htm |\n|-|---|\n|R| 1 |\n");
    let other = run("count -c a", "|a|\n|-|\n|R|\n\n|b|\n|-|\n|U|\n");
    assert!(
        other.out.ends_with("\n|b|\n|-|\n|U|\n") && other.err.contains("5:1: this table is passed")
    );
}

#[test]
fn a_pipe_in_a_markdown_result_is_escaped() {
    let counted = output("count -p 333mbf -c s", "| s |\n|-|\n| R U \\| F |\n");
    assert_eq!(counted, "| s | htm |\n|-|---|\n| R U \\| F | 2\\|1 |\n");
}

const MATRIX: &str = "Corners\n,A,B\nA,,\"[R, U]\"\nB,R U,\n";

#[test]
fn a_matrix_comes_back_with_results_for_cells() {
    assert_eq!(output("invert --matrix", MATRIX), "Corners\n,A,B\nA,,U R U' R'\nB,U' R',\n");
    assert_eq!(
        output("count --matrix -m htm,qtm", "|x|A|\n|-|-|\n|B|R2|\n"),
        "|x|A|\n|-|-|\n|B| 1 2 |\n"
    );
    assert_eq!(output("solve --matrix -j 2", MATRIX), output("invert --matrix", MATRIX));
}

#[test]
fn a_matrix_labels_its_cells_either_way_round() {
    for (option, labels) in [("--matrix", ["B A", "A B"]), ("--matrix=rows", ["A B", "B A"])] {
        let cells = objects(&output(&format!("count --json {option}"), MATRIX));
        assert_eq!(cells.iter().map(|cell| &cell["label"]).collect::<Vec<_>>(), labels);
    }
}

#[test]
fn a_bad_cell_of_a_matrix_costs_only_itself() {
    let outcome = run("count --matrix", "x,A,B,C\ny,R,R Q,U\n");
    assert_eq!((outcome.out.as_str(), outcome.status), ("x,A,B,C\ny,1,,1\n", 2));
    assert!(outcome.err.starts_with("error: <stdin>:2:7:"), "{}", outcome.err);
    let without_corner = run("count --matrix", "A\tB\nA\t\tR\n");
    assert!(without_corner.err.contains("3 cells, but the header has 2"));
}

#[test]
fn a_multi_blind_attempt_is_its_scrambles() {
    let table = "e,s\n333mbf,R U|F\n333mbo,\"R\nU F\n\"\n333,\"R\nU\"\n,R\\nU\n";
    let counts = |options: &str| {
        let read =
            objects(&output(&format!("count -q -c s --puzzle-column e --json {options}"), table));
        json!(read.iter().map(|part| [&part["part"], &part["htm"]]).collect::<Vec<_>>())
    };
    assert_eq!(counts(""), json!([[1, 2], [2, 1], [1, 1], [2, 2], [null, 2], [null, 2]]));
    assert_eq!(
        counts("-p 333mbf"),
        json!([[1, 2], [2, 1], [1, 1], [2, 2], [null, 2], [1, 1], [2, 1]])
    );
    assert_eq!(
        output("invert -p 333mbf --echo", "a: R U | F // x|y"),
        "a: R U | F // x|y\ta: U' R'|F'\n"
    );
    assert_eq!(output("uniq -p 333mbf", "R|U|R\nU\n"), "R|U\n");
    assert_eq!(output("verify -p 333mbf --scramble R2", "R\\nR"), "solved\t2\n");
}

#[test]
fn a_bad_scramble_of_an_attempt_costs_only_itself() {
    let outcome = run("count -p 333mbf", "R | U Q | F D\n");
    assert_eq!((outcome.out.as_str(), outcome.status), ("1||2\n", 2));
    assert!(outcome.err.starts_with("error: <stdin>:1:7:"), "{}", outcome.err);
    assert!(run("count -p 333mbf", "R|".repeat(1000)).err.contains("limit of 1000"));
}
