//! What face turns do to the corners and edges, in a form that is quick to compare and conjugate.

use std::array;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::Range;
use std::sync::LazyLock;

use super::turns::Axial;
use crate::fewest::PUZZLE;
use crate::model::{Face, Move, Part};
use crate::search::IdentityHasher;
use crate::state::{Engine, PieceKind};

pub const CORNERS: Range<usize> = 0..8;
pub const EDGES: Range<usize> = 8..20;
const PIECES: usize = 20;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// A sticker is four times its piece, plus its side, counted clockwise.
type Sticker = u8;

/// Where each sticker goes.
pub type StickerMap = [Sticker; 256];

fn sides(piece: usize) -> u8 {
    if CORNERS.contains(&piece) { 3 } else { 2 }
}

/// The sticker that lies `steps` further round its piece.
#[inline]
fn further(sticker: Sticker, steps: u8) -> Sticker {
    let (sides, side) = (sides(usize::from(sticker >> 2)), (sticker & 3) + steps);
    sticker & !3 | side.min(side.wrapping_sub(sides))
}

/// For each piece, where its first sticker goes. It is padded to whole words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect([Sticker; 24]);

impl Effect {
    pub const NONE: Self = {
        let (mut stickers, mut piece) = ([0; 24], 0);
        while piece < PIECES {
            stickers[piece] = 4 * piece as u8;
            piece += 1;
        }
        Self(stickers)
    };

    #[inline]
    fn from_fn(sticker: impl Fn(usize) -> Sticker) -> Self {
        Self(array::from_fn(|piece| if piece < PIECES { sticker(piece) } else { 0 }))
    }

    pub fn of(turns: &[Axial]) -> Self {
        turns.iter().fold(Self::NONE, |effect, turn| effect.moved(&TURNS[turn.index()].forward))
    }

    /// Each way to exchange two pieces of this kind.
    pub fn swaps(kind: Range<usize>) -> Vec<Self> {
        let pairs = kind.clone().flat_map(|one| (one + 1..kind.end).map(move |other| (one, other)));
        let swap = |(one, other): (usize, usize), steps| {
            let mut swap = Self::NONE;
            swap.0[one] = further(4 * other as u8, steps);
            swap.0[other] = further(4 * one as u8, (sides(one) - steps) % sides(one));
            swap
        };
        pairs.flat_map(|pair| (0..sides(pair.0)).map(move |steps| swap(pair, steps))).collect()
    }

    /// Each way to turn `count` pieces of this kind in their places, all in one direction.
    pub fn twists(kind: Range<usize>, count: u32) -> impl Iterator<Item = Self> {
        let (first, sets) = (kind.start, 0_u32..1 << kind.len());
        sets.filter(move |set| set.count_ones() == count).flat_map(move |set| {
            let is_turned = move |piece: usize| u8::from(set << first >> piece & 1 == 1);
            (1..sides(first))
                .map(move |steps| Self::from_fn(|at| 4 * at as u8 + steps * is_turned(at)))
        })
    }

    #[inline]
    fn image(&self, sticker: Sticker) -> Sticker {
        further(self.0[usize::from(sticker >> 2)], sticker & 3)
    }

    #[inline]
    pub fn moved(&self, map: &StickerMap) -> Self {
        Self::from_fn(|piece| map[usize::from(self.0[piece])])
    }

    pub fn then(&self, next: &Self) -> Self {
        Self::from_fn(|piece| next.image(self.0[piece]))
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = Self::NONE;
        for (piece, &to) in self.0[..PIECES].iter().enumerate() {
            let back = (sides(piece) - (to & 3)) % sides(piece);
            inverse.0[usize::from(to >> 2)] = 4 * piece as u8 + back;
        }
        inverse
    }

    /// The same cycles, of the stickers to which `motion` takes these.
    #[inline]
    pub fn carried_by(&self, motion: &Motion) -> Self {
        let (mut carried, mut moved) = (Self::NONE, self.pieces());
        while moved != 0 {
            let piece = motion.place_of(moved.trailing_zeros() as usize);
            carried.0[piece] = motion.forward[usize::from(self.image(motion.backward[4 * piece]))];
            moved &= moved - 1;
        }
        carried
    }

    #[inline]
    pub fn words(&self) -> [u64; 3] {
        array::from_fn(|word| u64::from_le_bytes(self.0.as_chunks().0[word]))
    }

    /// A byte of 1 for each piece that the two take to different places.
    #[inline]
    fn differences(&self, other: &Self) -> [u64; 3] {
        let (own, other) = (self.words(), other.words());
        // No sticker has its top bit, so adding sets it in each byte that differs.
        array::from_fn(|word| ((own[word] ^ other[word]) + 0x7f * ONES) >> 7 & ONES)
    }

    /// How many corners, and how many edges, the two take to different places.
    #[inline]
    pub fn count_differences(&self, other: &Self) -> [u32; 2] {
        let [corners, edges, more_edges] = self.differences(other);
        [corners, edges + more_edges].map(|bytes| (bytes.wrapping_mul(ONES) >> 56) as u32)
    }

    /// A bit for each piece that it moves or turns.
    #[inline]
    pub fn pieces(&self) -> u32 {
        let bits = |bytes: u64| (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        let [corners, edges, more_edges] = self.differences(&Self::NONE).map(bits);
        corners | edges << 8 | more_edges << 16
    }

    pub fn shape(&self) -> Shape {
        let (mut shape, mut left) = (Shape::default(), self.pieces());
        while left != 0 {
            let first = left.trailing_zeros() as usize;
            let (kind, mut sticker) = (usize::from(EDGES.contains(&first)), 4 * first as u8);
            while left >> (sticker >> 2) & 1 == 1 {
                left ^= 1 << (sticker >> 2);
                sticker = self.image(sticker);
                shape.pieces[kind] += 1;
            }
            shape.cycles += 1;
            shape.twisted[kind] += u8::from(sticker & 3 != 0);
        }
        shape
    }
}

#[inline]
pub fn mix([one, two, three]: [u64; 3]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let folded =
        one.wrapping_mul(ODD).rotate_left(29) ^ two ^ three.wrapping_mul(ODD).rotate_left(7);
    (folded ^ folded >> 32).wrapping_mul(ODD)
}

impl Hash for Effect {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // The low bits choose the bucket, and the high ones are the better mixed.
        let mixed = mix(self.words());
        hasher.write_u64(mixed ^ mixed >> 32);
    }
}

pub type ByEffect<T> = HashMap<Effect, T, BuildHasherDefault<IdentityHasher>>;

/// What stays the same wherever in a skeleton an effect is looked at. Pairs are corners and edges.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pieces: [u8; 2],
    /// A piece that is turned in its place is one too.
    cycles: u8,
    /// The cycles that bring their pieces back turned.
    twisted: [u8; 2],
}

impl Shape {
    /// How many insertions it takes, if each makes two swaps, twists up to three corners, or flips
    /// up to four edges.
    pub fn insertions(self) -> usize {
        let swaps = self.pieces[0] + self.pieces[1] - self.cycles;
        (swaps / 2 + self.twisted[0].div_ceil(3) + self.twisted[1].div_ceil(4)).into()
    }

    /// Every insertion that helps makes this smaller.
    pub fn size(self) -> u8 {
        self.pieces[0] + self.pieces[1] + self.twisted[0] + self.twisted[1]
    }

    pub fn only_turns_pieces(self) -> bool {
        self.cycles == self.pieces[0] + self.pieces[1]
    }
}

/// A turn or a symmetry.
pub struct Motion {
    pub forward: StickerMap,
    backward: StickerMap,
}

impl Motion {
    pub fn place_of(&self, piece: usize) -> usize {
        (self.forward[4 * piece] >> 2).into()
    }

    /// `face` says where a piece with these faces has each of them afterwards.
    fn new(face: &dyn Fn(&[Face], Face) -> Face) -> Self {
        let mut motion = Self { forward: [0; 256], backward: [0; 256] };
        for (piece, faces) in FACES.iter().enumerate() {
            let moved: Vec<Face> = faces.iter().map(|&own| face(faces, own)).collect();
            let is_there =
                |it: &Vec<Face>| it.len() == moved.len() && it.iter().all(|f| moved.contains(f));
            let place = FACES.iter().position(is_there).expect("a piece goes to a piece");
            for (side, face) in moved.iter().enumerate() {
                let to = 4 * place + FACES[place].iter().take_while(|&own| own != face).count();
                motion.forward[4 * piece + side] = to as u8;
                motion.backward[to] = (4 * piece + side) as u8;
            }
        }
        motion
    }
}

/// Of each piece, clockwise.
static FACES: LazyLock<Vec<Vec<Face>>> = LazyLock::new(|| {
    let engine = Engine::of(PUZZLE);
    let pieces = engine.pieces(PieceKind::Corner).chain(engine.pieces(PieceKind::Edge));
    let face = |&at: &usize| Face::ALL[engine.face_at(at)];
    pieces.map(|piece| piece.stickers.iter().map(face).collect()).collect()
});

/// By [`Axial::index`].
pub static TURNS: LazyLock<Vec<Motion>> = LazyLock::new(|| {
    let turned = |turn: Move, faces: &[Face], own: Face| match turn.part {
        Part::Layers { face, .. } if faces.contains(&face) => {
            own.rotated(face.axis(), turn.amount * face.direction())
        }
        _ => own,
    };
    let motion = |axial: Axial| {
        Motion::new(&|faces, own| axial.moves().fold(own, |own, turn| turned(turn, faces, own)))
    };
    Axial::each_index().map(motion).collect()
});

/// A rotation or a reflection of the cube.
pub struct Symmetry {
    pub motion: Motion,
    /// For each turn, the one to which `motion` carries it, and the one that it carries to it.
    pub images: [Axial; Axial::COUNT],
    pub sources: [Axial; Axial::COUNT],
}

pub const SYMMETRY_COUNT: usize = 48;

pub static SYMMETRIES: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
    let orders = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [1, 0, 2], [0, 2, 1], [2, 1, 0]];
    let effects: Vec<Effect> = Axial::all().map(|turn| Effect::of(&[turn])).collect();
    let symmetry = |axes: [usize; 3], flips: usize| {
        let motion = Motion::new(&|_, face| {
            let (axis, is_far) = (face as usize % 3, face as usize / 3);
            Face::ALL[axes[axis] + 3 * (is_far ^ flips >> axis & 1)]
        });
        let [mut images, mut sources] = [[Axial::NONE; Axial::COUNT]; 2];
        for (turn, effect) in Axial::all().zip(&effects) {
            let carried = effect.carried_by(&motion);
            let image = Axial::BY_LENGTH[effects.iter().take_while(|&&it| it != carried).count()];
            (images[turn.index()], sources[image.index()]) = (image, turn);
        }
        Symmetry { motion, images, sources }
    };
    (0..SYMMETRY_COUNT).map(|at| symmetry(orders[at / 8], at % 8)).collect()
});
