use unicode_width::UnicodeWidthStr;

use super::*;
use crate::model::Puzzle;
use crate::render::colour::Colour;
use crate::state::testing::official_scrambles;

fn written(sheet: &Sheet) -> String {
    let mut out = Vec::new();
    sheet.write(&mut out).unwrap();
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

#[test]
fn captions_are_escaped() {
    let svg = captioned(Some("A<b>&\"c"), "R' ]]> <!-- &amp;");
    assert_eq!(texts(&svg), ["A&lt;b&gt;&amp;\"c", "R' ]]&gt; &lt;!-- &amp;amp;"]);
}

#[test]
fn captions_hold_only_what_xml_allows() {
    let svg = captioned(None, "R\r\nU\tF\u{2028}D \0\x1b\x7f\u{9b}\u{fffe}\u{ffff} é");
    assert_eq!(texts(&svg), [format!("R U F D {} é", "\u{fffd}".repeat(6))]);
}

#[test]
fn long_captions_are_cut_to_fit_a_page() {
    for unit in ["R U ", "R", "漢", "\u{301}", "R                    "] {
        let long = unit.repeat(100_000);
        let mut sheet = Sheet::default();
        sheet.add(&State::solved(Puzzle::Skewb), Some(&long), &long).unwrap();
        let entry = &sheet.entries[0];
        assert!(entry.row_height() <= A4.y - 2.0 * PAGE_MARGIN);
        for lines in [&entry.caption.label, &entry.caption.text] {
            assert!(lines.last().unwrap().ends_with('…'), "{unit}");
            assert!(lines.iter().all(|line| line.width() <= 44), "{unit}");
            assert!(lines.concat().len() < 20_000, "{unit}");
        }
    }
}

#[test]
fn official_scrambles_fit_whole() {
    for (scramble, state) in official_scrambles() {
        let lines = Caption::new(None, scramble).text;
        assert!(lines.join(" ").split(' ').eq(scramble.split_whitespace()));
        if state.puzzle() == Puzzle::Megaminx {
            assert!(lines.iter().all(|line| line.split(' ').count() == 11), "{lines:?}");
        }
    }
}

#[test]
fn rows_neither_overlap_nor_cross_the_end_of_a_page() {
    let mut sheet = Sheet::default();
    for (index, (scramble, state)) in official_scrambles().step_by(7).enumerate() {
        sheet.add(&state, Some("name"), &scramble.repeat(index % 4)).unwrap();
    }
    let mut end = 0.0;
    for (top, entry) in sheet.rows() {
        let margins = [top % A4.y, A4.y - top % A4.y - entry.row_height()];
        assert!(top > end - 1e-6 && margins.iter().all(|&margin| margin > PAGE_MARGIN - 1e-6));
        end = top + entry.row_height();
    }
    assert!(end > 10.0 * A4.y);
}

#[test]
fn five_scrambles_fill_one_page() {
    let mut sheet = Sheet::default();
    official_scrambles()
        .take(5)
        .for_each(|(scramble, state)| sheet.add(&state, None, scramble).unwrap());
    let svg = written(&sheet);
    assert!(svg.contains(r#"width="210mm" height="294mm""#));
    assert_eq!(svg.matches("<polygon").count(), 5 * 24);
}

#[test]
fn a_lone_picture_has_every_sticker_and_no_page() {
    let svg = captioned(None, "");
    assert_eq!(svg.matches(Colour::Orange.hex()).count(), 9);
    assert!(!svg.contains("@page") && texts(&svg).is_empty());
}

#[test]
fn an_empty_sheet_is_a_document() {
    let svg = written(&Sheet::default());
    assert!(svg.contains("<svg ") && svg.ends_with("fill=\"white\"/>\n</svg>\n"));
}

#[test]
fn a_full_sheet_refuses_more_pictures() {
    for (puzzle, fitting) in [(Puzzle::Skewb, MOST_PICTURES), (Puzzle::Cube(128), 1017)] {
        let (mut sheet, state) = (Sheet::default(), State::solved(puzzle));
        let added = (0..=fitting).take_while(|_| sheet.add(&state, None, "").is_ok());
        assert_eq!(added.count(), fitting);
    }
}
