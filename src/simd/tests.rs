//! Each twin that this processor can run agrees with the portable one.

use std::array;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn assert_gathers<const ROWS: usize>(start: &[u8], sources: &[usize]) {
    let sources: Vec<usize> = sources.iter().map(|source| source % (ROWS * WIDTH)).collect();
    let permutation: Vec<Gather> = sources.as_chunks().0[..ROWS].iter().map(Gather::new).collect();
    let twice = || [&permutation[..]; 2].into_iter();
    let expected: Vec<u8> = (0..ROWS * WIDTH).map(|at| start[sources[sources[at]]]).collect();

    for processor in Processor::all() {
        let mut rows = array::from_fn(|row| start.as_chunks().0[row]);
        processor.gather::<ROWS>(&mut rows, twice());
        assert_eq!(rows.as_flattened(), expected, "{processor:?}");
    }
}

struct Trial<'a> {
    pieces: [Pieces; 2],
    table: &'a Tabulation,
    results: &'a mut Vec<(Pieces, Pairs, u64)>,
}

impl Moving for Trial<'_> {
    fn run(self, mover: impl Mover) {
        let [one, other] = &self.pieces;
        let pairs = mover.pairs(&Pieces(one.0.map(|byte| byte & 0x30 | (byte % 16 % 3))));
        self.results.push((mover.then(one, other), pairs, mover.hash(self.table, &pairs)));
    }
}

fn classes_by_definition(bytes: &[u8; WIDTH]) -> ByteKinds {
    let bits =
        |is: fn(&u8) -> bool| bytes.iter().rev().fold(0, |bits, at| bits << 1 | u64::from(is(at)));
    ByteKinds {
        spaces: bits(|&byte| byte == b' '),
        stops: bits(|byte| *byte < b' ' || STOPS.contains(byte)),
        capitals: bits(u8::is_ascii_uppercase),
        colons: bits(|&byte| byte == b':'),
        at_signs: bits(|&byte| byte == b'@'),
        digits: bits(u8::is_ascii_digit),
        twos: bits(|&byte| byte == b'2'),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn shuffles_agree(
        start in any::<[u8; WIDTH]>(),
        order in Just(Shuffle::identity().0.to_vec()).prop_shuffle(),
        picks in prop::collection::vec(any::<[u8; WIDTH]>(), 0..8),
    ) {
        let (lanes, mut expected, mut shuffles) = (Lanes::new(array::from_fn(|at| order[at])), start, Vec::new());
        for picks in picks {
            // Each byte takes any other of its own group.
            let mut sources = [0; WIDTH];
            for (at, pick) in picks.into_iter().enumerate() {
                let group = &order[at / Lanes::BYTES * Lanes::BYTES..];
                sources[usize::from(order[at])] = group[usize::from(pick) % Lanes::BYTES];
            }
            expected = sources.map(|source| expected[usize::from(source)]);
            shuffles.push(lanes.adapt(&Shuffle(sources)));
        }
        for processor in Processor::all() {
            let (mut bytes, mut others) = (start, [0; WIDTH]);
            processor.shuffle(&mut bytes, None, &lanes, shuffles.iter());
            processor.shuffle(&mut others, Some(&lanes.arrange(&start)), &lanes, shuffles.iter());
            prop_assert_eq!([bytes, others], [expected; 2], "{:?}", processor);
        }
    }

    #[test]
    fn gathers_agree(
        start in prop::collection::vec(any::<u8>(), MOST_ROWS * WIDTH),
        sources in prop::collection::vec(any::<usize>(), MOST_ROWS * WIDTH),
    ) {
        assert_gathers::<2>(&start, &sources);
        assert_gathers::<MOST_ROWS>(&start, &sources);
    }

    #[test]
    fn finds_agree(bytes in prop::collection::vec(0..24_u8, 0..4 * WIDTH)) {
        let expected: Vec<_> = memchr::memchr2_iter(0, 13, &bytes).collect();
        prop_assert_eq!(positions(&bytes, 0, 13).collect::<Vec<_>>(), expected);
        for (processor, row) in Processor::all().zip(bytes.as_chunks().0.iter().cycle()) {
            prop_assert_eq!(processor.find(row, 0, 13), portable::find(row, 0, 13), "{:?}", processor);
        }
    }

    #[test]
    fn movers_agree(pieces in any::<[[u8; 32]; 2]>(), numbers in any::<[u16; 16]>()) {
        let pieces = pieces.map(|bytes| Pieces(bytes.map(|byte| byte % 0x30)));
        let table = &*Tabulation::new(&|at, byte| {
            numbers.map(|number| number.wrapping_mul(64 * at as u16 + u16::from(byte)))
        });
        let mut results = Vec::new();
        for processor in Processor::all() {
            processor.with_mover(Trial { pieces, table, results: &mut results });
            prop_assert_eq!(results.first(), results.last(), "{:?}", processor);
        }
    }

    #[test]
    fn classes_agree(bytes in any::<[u8; WIDTH]>()) {
        for processor in Processor::all() {
            prop_assert_eq!(processor.classify(&bytes, |kinds| kinds), classes_by_definition(&bytes), "{:?}", processor);
        }
    }
}

#[test]
fn a_name_chooses_only_among_the_twins_that_can_run() {
    let best = Processor::all().last().unwrap();
    for processor in Processor::all() {
        assert_eq!(Processor::up_to(processor.name()), processor);
    }
    assert_eq!(Processor::up_to("PORTABLE"), Processor::PORTABLE);
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    assert_eq!(["", foreign].map(Processor::up_to), [best; 2]);
    assert_eq!(best.name() == "neon", cfg!(target_arch = "aarch64"));
}
