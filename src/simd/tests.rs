//! Each twin that this processor can run agrees with the portable one.

use std::array;

use proptest::prelude::*;
use proptest::sample::select;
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

fn words_by(cut: impl Fn(&mut [Word; MOST_WORDS]) -> Cut) -> (Cut, Vec<Word>) {
    let mut words = [Word::MAX; MOST_WORDS];
    let cut = cut(&mut words);
    (cut, words[..cut.count].to_vec())
}

fn words_by_definition(text: &[u8]) -> Vec<Word> {
    let window: Vec<u8> = text.iter().copied().chain([0]).take(WIDTH).collect();
    let stop = window.iter().position(|byte| *byte < b' ' || STOPS.contains(byte));
    let mut words: Vec<&[u8]> =
        window[..stop.unwrap_or(WIDTH)].split(|&byte| byte == b' ').collect();
    words.truncate(MOST_WORDS.min(words.len() - usize::from(stop.is_none())));
    let padded = |word: &[u8]| array::from_fn(|at| word.get(at).copied().unwrap_or(0));
    words.into_iter().map(padded).map(Word::from_le_bytes).collect()
}

fn text() -> impl Strategy<Value = Vec<u8>> {
    (1..300_u32).prop_flat_map(|spaces| {
        let byte =
            prop_oneof![spaces => Just(b' '), 200 => select(&b"RU2'\xe2"[..]), 10 => any::<u8>()];
        prop::collection::vec(byte, 0..100)
    })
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
        sources in prop::collection::vec(prop::array::uniform(0..WIDTH as u8), 0..8),
    ) {
        let shuffles: Vec<Shuffle> = sources.into_iter().map(Shuffle).collect();
        let mut expected = start;
        portable::shuffle(&mut expected, shuffles.iter());
        for processor in Processor::all() {
            let mut bytes = start;
            processor.shuffle(&mut bytes, shuffles.iter());
            prop_assert_eq!(bytes, expected, "{:?}", processor);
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
    fn words_agree(text in text()) {
        let expected = words_by(|words| portable::cut_words(&text, words, portable::find_ends));
        prop_assert_eq!(&expected.1, &words_by_definition(&text));
        for processor in Processor::all() {
            let found = words_by(|words| processor.cut_words(&text, words));
            prop_assert_eq!(&found, &expected, "{:?}", processor);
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
