//! Pictures and sheets, read back from what the command writes.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use crate::run::{Outcome, objects, output, run};

const PLLS: &str = include_str!("../../fixtures/samples/pll.txt");
const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

/// The sticker letter of each colour of a case, which has yellow on top and green in front.
const LETTERS: [(&str, char); 7] = [
    ("#ffe814", 'U'),
    ("#ff9014", 'R'),
    ("#14c03c", 'F'),
    ("#ffffff", 'D'),
    ("#e8141c", 'L'),
    ("#1460f0", 'B'),
    ("#6c7078", '.'),
];

/// A column and a row of the top view: -1 to 1 on the U face, and -2 or 2 on the rim.
type Cell = (i32, i32);

struct Polygon {
    fill: String,
    stroke: u32,
    corners: Vec<(f64, f64)>,
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

fn polygons(svg: &str) -> Vec<Polygon> {
    let mut polygons = Vec::new();
    for path in svg.lines().filter(|line| line.starts_with("<path")) {
        for part in attribute(path, "d").split('M').skip(1) {
            let numbers = part.trim_end_matches('z').split(' ');
            let numbers: Vec<f64> = numbers.map(|n| n.parse::<f64>().unwrap() / 1000.0).collect();
            polygons.push(Polygon {
                fill: attribute(path, "fill").to_owned(),
                stroke: attribute(path, "stroke-width").parse().unwrap(),
                corners: numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect(),
            });
        }
    }
    polygons
}

fn cell((x, y): (f64, f64)) -> Cell {
    (x.round() as i32, y.round() as i32)
}

/// The middle and the letter of each sticker.
fn stickers(svg: &str) -> Vec<((f64, f64), char)> {
    let sticker = |polygon: Polygon| {
        let &(_, letter) = LETTERS.iter().find(|(fill, _)| *fill == polygon.fill)?;
        let add = |(x, y), &(across, down): &(f64, f64)| (x + across / 4.0, y + down / 4.0);
        (polygon.corners.len() == 4).then(|| (polygon.corners.iter().fold((0.0, 0.0), add), letter))
    };
    polygons(svg).into_iter().filter_map(sticker).collect()
}

fn top_view(svg: &str) -> BTreeMap<Cell, char> {
    stickers(svg).into_iter().map(|(middle, letter)| (cell(middle), letter)).collect()
}

fn rows(svg: &str) -> Vec<String> {
    let view = top_view(svg);
    (-2..=2).map(|y| (-2..=2).map(|x| view.get(&(x, y)).unwrap_or(&' ')).collect()).collect()
}

/// The cube that a top view shows, with its first two layers solved.
fn state(svg: &str) -> String {
    let view = top_view(svg);
    let mut state: String = (0..9).map(|at| view[&(at % 3 - 1, at / 3 - 1)]).collect();
    let rim = |face: char, cell: fn(i32) -> Cell| {
        (-1..=1).map(|along| view[&cell(along)]).chain([face; 6]).collect::<String>()
    };
    state += &(rim('R', |along| (2, -along)) + &rim('F', |along| (along, 2)) + "DDDDDDDDD");
    state + &rim('L', |along| (-2, along)) + &rim('B', |along| (-along, -2))
}

/// From where and to where, with a double arrow both ways; and how many shafts there are.
fn arrows(svg: &str) -> (HashSet<(Cell, Cell)>, usize) {
    let mut inked = polygons(svg);
    inked.retain(|polygon| polygon.fill != "#ffffff" && polygon.stroke <= 80);
    let (mut arrows, mut shafts) = (HashSet::new(), 0);
    for (index, shaft) in inked.iter().enumerate().filter(|(_, line)| line.corners.len() == 2) {
        let heads = inked[index + 1..].iter().take_while(|head| head.corners.len() == 3);
        match heads.map(|head| cell(head.corners[0])).collect::<Vec<_>>()[..] {
            [to] => arrows.extend([(cell(shaft.corners[0]), to)]),
            [one, other] => arrows.extend([(one, other), (other, one)]),
            _ => panic!("an arrow has one head or two"),
        }
        shafts += 1;
    }
    (arrows, shafts)
}

fn drawn(options: &str, algorithm: &str) -> String {
    output(&format!("draw -N sign --no-caption {options}"), algorithm)
}

#[test]
fn a_sune_has_a_fish_that_points_to_the_front_left() {
    let expected = [" U.. ", "..U.U", ".UUU.", ".UU..", " ..U "];
    assert_eq!(rows(&drawn("--stage oll", SUNE)), expected);
    assert_eq!(rows(&drawn("--stage oll", &format!("{SUNE} {T_PERM} z y"))), expected);
}

#[test]
fn a_t_perm_and_an_h_perm_are_two_swaps_each() {
    let t_perm = drawn("--stage pll", T_PERM);
    assert_eq!(rows(&t_perm), [" BBR ", "LUUUF", "RUUUL", "LUUUB", " FFR "]);
    let swaps = [((-1, 0), (1, 0)), ((1, 0), (-1, 0)), ((1, 1), (1, -1)), ((1, -1), (1, 1))];
    assert_eq!(arrows(&t_perm), (swaps.into(), 2));
    let swaps = [((-1, 0), (1, 0)), ((1, 0), (-1, 0)), ((0, 1), (0, -1)), ((0, -1), (0, 1))];
    assert_eq!(arrows(&drawn("--stage pll", "M2 U M2 U2 M2 U M2 U")), (swaps.into(), 2));
    assert_eq!(arrows(&drawn("--stage pll --no-arrows", T_PERM)).1, 0);
}

#[test]
fn each_pll_solves_its_picture_and_each_arrow_leads_a_piece_home() {
    for line in PLLS.lines() {
        let svg = drawn("--stage pll", line);
        let from = format!("apply -N sign --json --from {}", state(&svg));
        let closed = ["", "U", "U2", "U'"].map(|turn| format!("{line} {turn}\n")).concat();
        assert!(objects(&output(&from, closed)).iter().any(|end| end["solved"] == true), "{line}");

        let view = top_view(&svg);
        let towards = |letter: char| match letter {
            'R' => (1, 0),
            'L' => (-1, 0),
            'F' => (0, 1),
            _ => (0, -1),
        };
        let home = |(x, y): Cell| {
            let sides = [(x != 0).then_some((2 * x, y)), (y != 0).then_some((x, 2 * y))];
            let steps = sides.into_iter().flatten().map(|side| towards(view[&side]));
            steps.fold((0, 0), |(x, y), (across, down)| (x + across, y + down))
        };
        let places = (0..9).map(|at| (at % 3 - 1, at / 3 - 1));
        let expected = places.map(|place| (place, home(place))).filter(|(from, to)| from != to);
        assert_eq!(arrows(&svg).0, expected.collect(), "{line}");
    }
}

#[test]
fn a_cmll_shows_only_its_corners() {
    let niklas = drawn("--stage cmll", "R U' L' U R' U' L");
    let view = top_view(&niklas);
    assert_eq!(view.len(), 21);
    assert!(view.iter().all(|(&(x, y), &letter)| (letter == '.') == (x * y == 0)), "{view:?}");
}

#[test]
fn a_pair_is_seen_from_its_slot() {
    let sides = |algorithm| {
        let mut lowest = stickers(&drawn("--stage f2l", algorithm));
        lowest.retain(|&((x, y), _)| y > 0.0 && x.abs() > 1.0);
        lowest.sort_by(|one, other| one.0.0.total_cmp(&other.0.0));
        [lowest[0].1, lowest[lowest.len() - 1].1]
    };
    assert_eq!(sides("R U R'"), ['F', 'R']);
    assert_eq!(sides("L' U' L"), ['L', 'F']);
    assert_eq!(sides("R' U' R"), ['R', 'B']);
    assert_eq!(sides("L U L'"), ['B', 'L']);
}

#[test]
fn the_colours_can_be_chosen() {
    // The letters are those of yellow on top, so white is D and red is L.
    let view = top_view(&drawn("--view top --top white --front red", "()"));
    assert_eq!([(0, 0), (0, 2), (2, 0)].map(|cell| view[&cell]), ['D', 'L', 'B']);
    assert_eq!(top_view(&drawn("--view top --top green", "()"))[&(0, 0)], 'F');
}

#[test]
fn arrows_go_by_the_centres_however_the_cube_is_held() {
    let rotated = drawn("--arrows", &format!("x y {T_PERM}"));
    assert_eq!(arrows(&rotated), arrows(&drawn("--stage pll", T_PERM)));
}

#[test]
fn algorithms_for_one_case_share_a_picture_with_the_turn_that_they_need() {
    let sheet = format!("a: {SUNE}\na: U' {SUNE}\nc: {SUNE}\nR U2 R' U' R U' R'\n");
    let page = output("draw --stage oll --format html", sheet);
    let texts: Vec<&str> =
        page.lines().filter(|line| line.starts_with("<h2") || line.starts_with("<p>")).collect();
    let expected = format!(
        "<h2>a</h2><p>{SUNE}</p><p>(U) U' {SUNE}</p><h2>c</h2><p>{SUNE}</p>\
         <h2>OLL 26</h2><p>R U2 R' U' R U' R'</p>"
    );
    assert_eq!((texts.concat(), page.matches("<svg").count()), (expected, 3));

    let slots = output("draw --stage f2l --format html", "R U R'\nL U L'\n");
    assert!(slots.contains("<p>(y2) L U L'</p>"), "{slots}");
}

#[test]
fn a_link_is_captioned_with_its_moves() {
    let page = output("draw --format html", "https://alg.cubing.net/?setup=F2&alg=R_U-");
    assert!(page.contains("<p>F2 // set-up\nR U'</p>"), "{page}");
}

#[test]
fn a_stage_without_cases_shows_the_inverse() {
    let edges = stickers(&drawn("--stage cross --view net", "R F"));
    assert_eq!(edges.iter().filter(|&&(_, letter)| letter != '.').count(), 6 + 2 * 4);
    for algorithm in ["/ (3,0) /", "UR1+ y2 U2-"] {
        assert_eq!(drawn("--stage solved", algorithm), drawn("--inverse", algorithm));
    }
}

#[test]
fn a_page_holds_text_as_text_and_loads_nothing() {
    let page = output("draw --labels --format html", "<script>&: R // </p><img src=x>\n");
    assert!(page.contains("<h2>&lt;script&gt;&amp;</h2>\n<p>R // &lt;/p&gt;&lt;img src=x&gt;</p>"));
    assert!(!["<script", "<img", "://", "url("].iter().any(|outside| page.contains(outside)));
}

#[test]
fn a_bad_line_costs_only_its_picture() {
    let Outcome { out, err, status } =
        run("draw --stage oll --format html", format!("R U\nQ\n{SUNE}"));
    assert_eq!((out.matches("<svg").count(), err.matches("error:").count(), status), (1, 2, 2));
}

#[test]
fn json_has_a_document_for_each_line() {
    let pictures = objects(&output("draw --json --no-caption", "R\nU\n"));
    let expected = ["R", "U"].map(|turn| drawn("", turn));
    assert!(pictures.iter().map(|object| object["svg"].as_str().unwrap()).eq(&expected));
}

#[test]
fn the_cases_in_the_readme_are_what_cubenote_draws() {
    let cases = format!(
        "Ua perm: M2 U M U2 M' U M2\nH perm: M2 U M2 U2 M2 U M2\nT perm: {T_PERM}\n\
         Aa perm: x R' U R' D2 R U' R' D2 R2\n"
    );
    let svg = output("draw -N sign --stage pll --size 130", cases);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/cases.svg");
    if std::env::var_os("UPDATE_EXAMPLES").is_some() {
        fs::write(&path, &svg).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == svg, "run the tests with UPDATE_EXAMPLES=1");
}
