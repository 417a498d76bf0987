//! The tips of a Pyraminx, each of which needs one turn or none, whatever the rest does.

use crate::model::Move;
use crate::puzzles::pyraminx::TIPS;
use crate::solver::recipe::after;
use crate::state::{Piece, PieceKind, Stickers};

/// The turns that line each tip up with its axial piece, in the order `u l r b`.
pub fn solve(stickers: &Stickers) -> Vec<Move> {
    let turns = TIPS.into_iter().flat_map(|tip| [1, -1].map(|way| Move::grip(tip, way)));
    let before = lined_up(stickers);
    turns.filter(|&turn| lined_up(&after(stickers, &[turn])) > before).collect()
}

/// How many tips match their axial piece. Both kinds list their stickers in the same order.
fn lined_up(stickers: &Stickers) -> usize {
    let colour = |piece: &Piece| stickers.letters()[piece.stickers[0]];
    let [tips, axials] =
        [PieceKind::Tip, PieceKind::Axial].map(|kind| stickers.engine().pieces(kind).map(colour));
    tips.zip(axials).filter(|(tip, axial)| tip == axial).count()
}
