//! The tips of a Pyraminx, each of which needs one turn or none, whatever the rest does.

use crate::model::Move;
use crate::puzzles::pyraminx::TIPS;
use crate::state::{PieceKind, Stickers};

/// The turns that line each tip up with its axial piece, in the order `u l r b`.
pub fn solve(stickers: &Stickers) -> Vec<Move> {
    let turns = TIPS.into_iter().flat_map(|tip| [1, -1].map(|way| Move::grip(tip, way)));
    let before = lined_up(stickers);
    let helps = |&turn: &Move| {
        let mut turned = stickers.clone();
        turned.execute(&[turn]);
        lined_up(&turned) > before
    };
    turns.filter(helps).collect()
}

/// How many tips match their axial piece. Both kinds list their stickers in the same order.
fn lined_up(stickers: &Stickers) -> usize {
    let colour = |piece: &[usize]| stickers.letters()[piece[0]];
    let tips = stickers.piece_stickers(PieceKind::Tip).map(colour);
    let axials = stickers.piece_stickers(PieceKind::Axial).map(colour);
    tips.zip(axials).filter(|(tip, axial)| tip == axial).count()
}
