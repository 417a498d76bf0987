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

    let [mut plain, mut chosen] = [array::from_fn(|row| start.as_chunks().0[row]); 2];
    portable::gather::<ROWS>(&mut plain, twice());
    gather::<ROWS>(&mut chosen, twice());
    assert_eq!([plain.as_flattened(), chosen.as_flattened()], [&expected; 2]);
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
        let (mut expected, mut chosen) = (start, start);
        portable::shuffle(&mut expected, shuffles.iter());
        shuffle(&mut chosen, shuffles.iter());
        prop_assert_eq!(chosen, expected);
        #[cfg(target_arch = "x86_64")]
        if let Some(processor) = x86::Avx2::detect() {
            let mut narrower = start;
            processor.shuffle(&mut narrower, shuffles.iter());
            prop_assert_eq!(narrower, expected);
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
        prop_assert_eq!(&words_by(|words| cut_words(&text, words)), &expected);
        #[cfg(target_arch = "x86_64")]
        prop_assert_eq!(words_by(|words| portable::cut_words(&text, words, x86::find_ends)), expected);
    }
}
