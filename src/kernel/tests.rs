//! Every kernel that the processor can run, against the plain scorer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::Control;
use crate::board::{Code, Feedback, Rules, Setup, Space, plain_score};

/// A board with some guesses and up to `most` candidates.
fn codes(most: usize) -> impl Strategy<Value = (Rules, Vec<Code>, Vec<Code>)> {
    let boards = (1..=10_u32, 2..=16_u32, 0..=1_u32, prop::bool::weighted(0.3));
    boards.prop_flat_map(move |(pegs, colors, first, black_only)| {
        let setup = Setup::new(pegs, colors, true)
            .first_color(first)
            .black_only(black_only);
        let rules = Rules::try_from(setup).unwrap();
        let (first, last) = rules.colors().into_inner();
        // Drawing often from the two highest colors reaches the highest features.
        let peg = prop_oneof![first..=last, last - 1..=last];
        let code = vec(peg, rules.pegs()).prop_map(|pegs| Code::new(&pegs).unwrap());
        (Just(rules), vec(code.clone(), 1..100), vec(code, 1..=most))
    })
}

fn sieve() -> impl Strategy<Value = Sieve> {
    let sum = (prop::array::uniform16(0..12_u8), 0..9_u8, 0..255_u8).prop_map(
        |(weights, slope, limit)| Sieve::Sum {
            weights,
            slope,
            limit,
        },
    );
    prop_oneof![(0..80_u8).prop_map(Sieve::Largest), sum]
}

fn plain_sizes(rules: &Rules, guess: Code, candidates: &[Code]) -> Vec<u32> {
    let mut sizes = vec![0; Feedback::indexes(guess.len())];
    for &candidate in candidates {
        sizes[rules.row(candidate, guess).feedback.index()] += 1;
    }
    sizes
}

fn plain_passes(sieve: Sieve, sizes: &[u32]) -> bool {
    match sieve {
        Sieve::Largest(limit) => sizes.iter().all(|&size| size <= limit.into()),
        Sieve::Sum {
            weights,
            slope,
            limit,
        } => {
            let weight = |&size: &u32| match weights.get(size as usize) {
                Some(&weight) => u32::from(weight),
                None => u32::from(weights[15]) + u32::from(slope) * (size - 15),
            };
            sizes.iter().map(weight).sum::<u32>() <= limit.into()
        }
    }
}

fn transposed(space: Space, guesses: &[Code], candidates: &[Code]) -> (Guesses, Packs) {
    let mut packs = Packs::default();
    packs.fill(&space, candidates, &mut Control::new()).unwrap();
    let table = Guesses::from_codes(space, guesses.len(), guesses.iter().copied());
    (table.unwrap(), packs)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 140,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn group_sizes_equal_the_plain_scorers((rules, guesses, candidates) in codes(600)) {
        let space = rules.guess_space();
        let (table, packs) = transposed(space, &guesses, &candidates);
        for kernel in Kernel::all() {
            for (block, guesses) in guesses.chunks(LANES).enumerate() {
                let mut sizes = vec![[0; LANES]; Feedback::indexes(space.pegs)];
                kernel.tally(&table, block, &packs, &mut ByteSizes::new(), &mut sizes);
                for (lane, &guess) in guesses.iter().enumerate() {
                    let found: Vec<_> = sizes.iter().map(|sizes| sizes[lane]).collect();
                    prop_assert_eq!(table.get(block, lane), guess);
                    prop_assert_eq!(found, plain_sizes(&rules, guess, &candidates), "{:?}", kernel);
                }
            }
        }
    }

    #[test]
    fn sieves_pass_the_right_guesses((rules, guesses, candidates) in codes(Packs::RUN), sieve in sieve()) {
        let space = rules.guess_space();
        let (table, packs) = transposed(space, &guesses, &candidates);
        for kernel in Kernel::all() {
            for (block, guesses) in guesses.chunks(LANES).enumerate() {
                let mut sizes = ByteSizes::new();
                let found: Vec<_> = kernel.sift(&table, block, &packs, &sieve, &mut sizes).collect();
                for (lane, &guess) in guesses.iter().enumerate() {
                    let expected = plain_sizes(&rules, guess, &candidates);
                    let passed = found.contains(&lane);
                    prop_assert_eq!(passed, plain_passes(sieve, &expected), "{:?}", kernel);
                    prop_assert!(!passed || sizes.lane(space.pegs, lane).eq(expected));
                }
            }
        }
    }

    #[test]
    fn a_prepared_guess_scores_as_the_plain_scorer((rules, guesses, mut secrets) in codes(100)) {
        let scorer = Scorer::new(&rules, guesses[0]);
        for secret in &secrets {
            prop_assert_eq!(scorer.score(secret), rules.row(*secret, guesses[0]).feedback);
        }
        let row = rules.row(secrets[0], guesses[0]);
        let expected: Vec<_> = secrets.iter().copied().filter(|&code| rules.fits(&row, code)).collect();
        scorer.retain(&mut secrets, row.feedback);
        prop_assert_eq!(secrets, expected);
    }

    #[test]
    fn matrices_equal_the_plain_scorers((_, guesses, secrets) in codes(20)) {
        let pairs = secrets.iter().flat_map(|&s| guesses.iter().map(move |&g| plain_score(s, g)));
        let expected: (Vec<_>, Vec<_>) = pairs.map(|f| (f.black, f.white)).unzip();
        for kernel in Kernel::all() {
            let (mut black, mut white) = (vec![99; expected.0.len()], vec![99; expected.0.len()]);
            kernel.score_matrix(&secrets, &guesses, &mut black, &mut white, &mut Control::new()).unwrap();
            prop_assert_eq!(&(black, white), &expected, "{:?}", kernel);
        }
    }
}

#[test]
fn x86_and_arm_use_vectors() {
    let expected = cfg!(any(
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "aarch64"
    ));
    assert!(!expected || kernel_name() != "scalar");
}
