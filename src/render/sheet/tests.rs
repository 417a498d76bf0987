use unicode_width::UnicodeWidthStr;

use super::Sheet;
use crate::model::Puzzle;
use crate::render::{PictureOptions, View};
use crate::state::State;
use crate::state::testing::official_scrambles;

fn written(sheet: &Sheet) -> String {
    let mut out = Vec::new();
    sheet.write_svg(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn captioned(label: Option<&str>, text: &str) -> String {
    let mut sheet = Sheet::default();
    sheet.add(&State::solved(Puzzle::Cube(3)), label, text).unwrap();
    written(&sheet)
}

/// The content of each text element.
fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

fn number(element: &str, attribute: &str) -> f64 {
    let (_, rest) = element.split_once(&format!(" {attribute}=\"")).unwrap();
    rest.split(['"', 'm']).next().unwrap().parse().unwrap()
}

#[test]
fn captions_are_escaped() {
    let svg = captioned(Some("A<b>&\"c"), "R' ]]> <!-- &amp;");
    assert_eq!(texts(&svg), ["A&lt;b&gt;&amp;\"c", "R' ]]&gt; &lt;!-- &amp;amp;"]);
}

#[test]
fn captions_keep_their_lines_and_hold_only_what_xml_allows() {
    let svg = captioned(None, "R\r\nU\tF\u{2028}D \0\x1b\x7f\u{9b}\u{202e}\u{fffe}\u{ffff} é");
    assert_eq!(texts(&svg), ["R", &format!("U F D {} é", "\u{fffd}".repeat(7))]);
}

#[test]
fn a_page_keeps_each_trigger_on_one_line() {
    let long = format!("({})", ["R U"; 10].join(" "));
    let mut sheet = Sheet::default();
    let text = format!("(U) F (R U R’)3 {long} (R\nU) // (a <b>) (R U");
    sheet.add(&State::solved(Puzzle::Cube(3)), None, &text).unwrap();
    let mut page = Vec::new();
    sheet.write_html(&mut page).unwrap();
    let expected = format!(
        "<p>(U) F <span>(R U R’)3</span> {long} (R\nU) // <span>(a &lt;b&gt;)</span> (R U</p>"
    );
    assert!(String::from_utf8(page).unwrap().contains(&expected));
}

#[test]
fn long_captions_are_cut_short() {
    for unit in ["R U ", "R", "漢", "\u{301}", "R                    ", "R\n"] {
        let long = unit.repeat(100_000);
        let svg = captioned(Some(&long), &long);
        let lines = texts(&svg);
        assert_eq!(lines.iter().filter(|line| line.ends_with('…')).count(), 2, "{unit}");
        assert!(lines.len() < 100 && lines.iter().all(|line| line.width() <= 44), "{unit}");
        assert!(svg.len() < 20_000, "{unit}");
    }
}

#[test]
fn official_scrambles_fit_whole() {
    for (scramble, state) in official_scrambles().step_by(5) {
        let svg = captioned(None, scramble);
        let lines = texts(&svg);
        assert!(lines.join(" ").split(' ').eq(scramble.split_whitespace()));
        if state.puzzle() == Puzzle::Megaminx {
            assert!(lines.iter().all(|line| line.split(' ').count() == 11), "{lines:?}");
        }
    }
}

#[test]
fn rows_neither_overlap_nor_cross_the_end_of_a_page() {
    for columns in [1, 3] {
        let mut sheet = Sheet::default().columns(columns);
        for (index, (scramble, state)) in official_scrambles().step_by(5).enumerate() {
            sheet.add(&state, Some("name"), &scramble.repeat(index % 4)).unwrap();
        }
        let svg = written(&sheet);
        let width = svg.split("viewBox=\"0 0 ").nth(1).unwrap().split(' ').next().unwrap();
        let millimetres = 210.0 / width.parse::<f64>().unwrap();
        let mut end = 0.0;
        for frame in svg.lines().filter(|line| line.starts_with("<rect x=")).step_by(columns) {
            let [top, height] = ["y", "height"].map(|name| number(frame, name) * millimetres);
            assert!(top > end - 0.1 && top % 297.0 > 11.9 && top % 297.0 + height < 285.1);
            end = top + height;
        }
        assert!(end > 4.0 * 297.0);
    }
}

#[test]
fn five_scrambles_fill_one_page() {
    let mut sheet = Sheet::default();
    for (scramble, state) in official_scrambles().take(5) {
        sheet.add(&state, None, scramble).unwrap();
    }
    let svg = written(&sheet);
    assert!(svg.contains(r#"width="210mm" height="294mm""#));
    assert_eq!(svg.matches("<svg x=").count(), 5);
}

#[test]
fn a_chosen_width_is_that_of_a_lone_picture_or_of_each_in_a_grid() {
    let mut sheet = Sheet::new(PictureOptions::new().view(View::Top).width(300));
    let mut add = || {
        sheet.add(&State::solved(Puzzle::Cube(3)), Some("name"), "R").unwrap();
        written(&sheet)
    };
    let (lone, grid) = (add(), add());
    assert_eq!(number(lone.lines().nth(1).unwrap(), "width"), 300.0);
    let [outer, inner] =
        [0, 1].map(|at| grid.lines().filter(|line| line.starts_with("<svg")).nth(at).unwrap());
    let units: f64 =
        outer.split("viewBox=\"0 0 ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert_eq!(number(inner, "width") * number(outer, "width") / units, 300.0);
}

#[test]
fn an_empty_sheet_is_a_document() {
    let svg = written(&Sheet::default());
    assert!(svg.contains("<svg ") && svg.ends_with("</svg>\n") && !svg.contains("<path"));
}

#[test]
fn a_sheet_holds_as_many_pictures_as_are_promised_before_the_work() {
    for (puzzle, fitting) in [(Puzzle::Skewb, 100_000), (Puzzle::Cube(128), 1017)] {
        let (mut sheet, state) = (Sheet::default(), State::solved(puzzle));
        let added = (0..=fitting).take_while(|_| sheet.add(&state, None, "").is_ok());
        assert_eq!(added.count() as u64, fitting);
        assert!(
            Sheet::check_size(puzzle, fitting).is_ok()
                && Sheet::check_size(puzzle, fitting + 1).is_err()
        );
    }
}
