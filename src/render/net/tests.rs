use super::*;
use crate::model::{Face, Move, Part, Pins, Puzzle};
use crate::puzzles::fto::FtoFace;
use crate::puzzles::megaminx::MinxFace;
use crate::puzzles::{pyraminx, skewb};
use crate::state::testing::{official_scrambles, state_after};

fn drawn(state: &State, stickers: StickerText, coloured: bool) -> String {
    let mut out = Vec::new();
    Net { stickers, coloured }.write(state, &mut out);
    String::from_utf8(out).unwrap()
}

/// `expected` begins with a line break, which lets its rows line up in the source.
#[track_caller]
fn assert_net(puzzle: Puzzle, moves: &[Move], stickers: StickerText, expected: &str) {
    assert_eq!(drawn(&state_after(puzzle, moves), stickers, false), expected[1..]);
}

#[test]
fn a_cube_is_a_cross() {
    let expected = "
       W W W
       W W W
       O O O
O O Y  G G G  W R R  B B B
O O Y  G G G  W R R  B B B
O O Y  G G G  W R R  B B B
       R R R
       Y Y Y
       Y Y Y
";
    assert_net(Puzzle::Cube(3), &[Move::face(Face::F, 1)], StickerText::Color, expected);
}

#[test]
fn labels_line_up() {
    let net = drawn(&State::solved(Puzzle::Cube(3)), StickerText::Label, false);
    let rows: Vec<&str> = net.lines().collect();
    assert_eq!(rows[2], "             WE3 WA4 WE4");
    assert_eq!(rows[4], "OA2 OC  OA3  GA2 GC  GA3  RA2 RC  RA3  BA2 BC  BA3");
}

#[test]
fn a_pyraminx_turn_gathers_round_its_vertex() {
    let expected = "
   (L)      (F)      (R)
L L L L L    F    R R R R R
  D D D    L F F    R R R
    D    L L L F F    R

            (D)
         F F F D D
           F D D
             D
";
    let turn = Move::grip(pyraminx::LAYERS[1], 1);
    assert_net(Puzzle::Pyraminx, &[turn], StickerText::Face, expected);
}

#[test]
fn a_skewb_face_has_four_corners_and_a_centre() {
    let expected = "
           (U)
          W   G
            W
          W   W

 (L)       (F)       (R)       (B)
O   O     G   G     R   Y     R   B
  O         G         Y         R
W   O     G   O     Y   Y     R   R

           (D)
          Y   B
            B
          B   B
";
    let turn = Move::grip(skewb::HALVES[2], 1);
    assert_net(Puzzle::Skewb, &[turn], StickerText::Color, expected);
}

#[test]
fn a_megaminx_turn_changes_the_stickers_that_face_it() {
    let expected = "
        (BL)            (BR)
      Ye Ye Ye        Db Db Db                             (B)
     Ye      Ye      Db      Db                             Lg
     Ye  Ye  Ye      Db  Db  Wh                          Lg    Lg
      Ye    Ye        Db    Wh                          Lg  Lg  Lg
         Ye              Wh                             Lg      Lg
                (U)                           (DR)       Lg Lg Lg       (DL)
                 Wh                            Pk                        Or
   (L)        Wh    Wh       (R)            Pk    Pk       (D)        Or    Or
 Pu Pu Pu    Wh  Wh  Dg    Re Re Re        Db  Pk  Pk    Gy Gy Gy    Or  Or  Or
Pu      Pu   Wh      Dg   Re      Re       Db      Pk   Gy      Gy   Or      Or
Pu  Pu  Pu    Wh Wh Dg    Re  Re  Re        Db Pk Pk    Gy  Gy  Gy    Or Or Or
 Pu    Pu                  Re    Re                      Gy    Gy
    Pu          (F)           Re                            Gy
              Dg Dg Cr                             (FR)            (FL)
             Dg      Cr                             Cr              Lb
             Dg  Dg  Cr                          Cr    Cr        Lb    Lb
              Dg    Dg                          Pk  Cr  Cr      Lb  Lb  Lb
                 Dg                             Pk      Cr      Lb      Lb
                                                 Pk Cr Cr        Lb Lb Lb
";
    let turn = MinxFace::R.turned(1);
    assert_net(Puzzle::Megaminx, &[turn], StickerText::Color, expected);
}

#[test]
fn an_fto_is_seen_from_the_front_and_from_behind() {
    let expected = "
             (U)                               (B)
        U  U  U  U  U                     L  L  L  L  L
     R     U  U  U     B               BL    B  B  B     F
     R  R     U     B  B               BR BR    B     BL BL
(L)  L  R  R     B  B  R   (R)    (BR) BR BR BR    BL BL BL  (BL)
     L  L     BR    R  R               BR BR    D     BL BL
     L     F  F  F     R               BR    D  D  D     BL
        F  F  F  F  F                     D  D  D  D  D
             (F)                               (D)
";
    let net = drawn(&state_after(Puzzle::Fto, &[FtoFace::U.turned(1)]), StickerText::Face, false);
    assert_eq!(net, expected[1..]);
}

#[test]
fn a_square1_shows_its_middle_layer_and_a_corner_across_the_slice() {
    let expected = "
            back     left      front     right    back
top pieces    | 5  2  B--B  1  A-x-A  F--F  6  E--E |
top face      | W  Y  Y  Y  Y  Y x Y  W  W  W  W  W |
top side      | R  O  O  B  B  B x R  O  G  G  G  R |
middle        | O  O  B  B  B  R | O  G  G  G  R  R |
bottom side   | O  O  B  B  B  R | O  G  G  G  R  R |
bottom face   | W  W  W  W  W  W | Y  Y  Y  Y  Y  Y |
bottom pieces | 7  G--G  8  H--H | C--C  3  D--D  4 |
middle layer flipped; a corner blocks the slice at x
";
    assert_net(Puzzle::Square1, &[Move::SLICE, Move::pair(-1, 0)], StickerText::Color, expected);
}

#[test]
fn a_clock_shows_both_sides() {
    let expected = "
    front           back
 12   1   1      11  12  12
 12   1   1      12  12  12
 12  12  12      12  12  12
";
    let turn = Move::new(Part::Wheel(Pins::UR), 1);
    assert_net(Puzzle::Clock, &[turn], StickerText::Color, expected);
}

#[test]
fn colour_is_a_background_that_ends_with_its_stickers() {
    let net = drawn(&State::solved(Puzzle::Cube(2)), StickerText::Color, true);
    assert_eq!(net.lines().next(), Some("     \x1b[38;5;16m\x1b[48;5;231mW W \x1b[0m"));
}

#[test]
#[cfg(feature = "cli")]
fn every_net_fits_a_terminal_and_reads_the_same_in_colour() {
    for (_, state) in official_scrambles() {
        let plain = drawn(&state, StickerText::Color, false);
        assert!(plain.ends_with('\n'));
        assert!(plain.lines().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{plain}");
        let coloured = drawn(&state, StickerText::Color, true);
        let stripped = anstream::adapter::strip_str(&coloured).to_string();
        assert!(stripped.lines().map(str::trim_end).eq(plain.lines()), "{coloured}");
    }
}
