//! Every kernel against the plain scorer.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::base::{Rng, Stream};
use crate::board::{Code, Feedback, MAX_GROUPS, Rules, Setup};
use crate::kernel::Kernel;

const BOUND: [Ramp; 2] = [
    Ramp { free: 0, price: 1 },
    Ramp {
        free: 3,
        price: 1 << 14,
    },
];
const ESTIMATE: [Ramp; 2] = [
    Ramp { free: 1, price: 17 },
    Ramp {
        free: 255,
        price: 5,
    },
];

/// Any board, with some secrets and some more guesses.
fn deals() -> impl Strategy<Value = (Rules, Vec<Code>, Vec<Code>)> {
    let boards = (
        1..=10_u32,
        2..=16_u32,
        any::<bool>(),
        prop::bool::weighted(0.3),
    );
    let counts = (
        prop_oneof![1..20_usize, 1..500_usize],
        1..300_usize,
        any::<u64>(),
    );
    (boards, counts).prop_map(
        |((pegs, colors, repeats, black_only), (secrets, more, seed))| {
            let colors = if repeats { colors } else { colors.max(pegs) };
            let rules =
                Rules::try_from(Setup::new(pegs, colors, repeats).black_only(black_only)).unwrap();
            let codes = |count| {
                let rng = &mut Rng::new(seed, Stream::Trial, 0);
                Vec::from_iter(BTreeSet::from_iter(
                    (0..count).map(|_| rules.random_secret(rng)),
                ))
            };
            (rules.clone(), codes(secrets), codes(secrets + more))
        },
    )
}

/// The sizes of the groups of `guess`, the winning one last.
fn sizes(rules: &Rules, secrets: &[Code], guess: Code) -> Vec<usize> {
    let mut sizes = vec![0; MAX_GROUPS];
    for &secret in secrets {
        sizes[rules.row(secret, guess).feedback.index()] += 1;
    }
    sizes.truncate(Feedback::indexes(guess.len()));
    sizes
}

fn fanout(rules: &Rules, secrets: &[Code], guess: Code) -> u8 {
    let groups = sizes(rules, secrets, guess)
        .into_iter()
        .filter(|&size| size > 0);
    groups.count() as u8 + u8::from(secrets.contains(&guess))
}

/// The guesses that cost no more than `most`, and the counts of groups that a screen needs.
fn cost(
    codebook: &Codebook,
    set: &[Secret],
    most: Costed,
    needless: Needless,
) -> (Vec<Costed>, Vec<u8>) {
    let cutoffs = &mut Cutoffs {
        bound: &BOUND,
        bound_below: most.bound + 1,
        estimate: &ESTIMATE,
        estimate_below: most.estimate + 1,
        needless,
    };
    let lines = codebook.lines(needless);
    let (mut seen, mut groups) = (Vec::new(), vec![0; lines * LINE]);
    codebook.cost_guesses(set, 0..lines, cutoffs, &mut groups, &mut |costed| {
        seen.push(costed);
        most.estimate + 1
    });
    seen.sort_by_key(|costed| costed.guess);
    (seen, groups)
}

/// Holds a screen of all `secrets` to the plain scorer, on each group of one guess.
fn check_screen(
    codebook: &Codebook,
    secrets: &[Code],
    groups: &[u8],
    needless: Needless,
    guess: Guess,
) {
    let (rules, code) = (&codebook.rules, codebook.guesses[guess as usize]);
    let (mut screen, mut split) = (Screen::default(), Split::default());
    let set: Vec<_> = (0..secrets.len() as Secret).collect();
    screen
        .start(codebook, &set, groups, needless.spare_colors)
        .unwrap();
    split.by(codebook, &screen, guess);
    for (feedback, &size) in (0..).zip(&split.sizes).filter(|&(_, &size)| size > 0) {
        let earns = |&secret: &Code| {
            rules.row(secret, code).feedback == codebook.feedbacks[feedback as usize]
        };
        let group: Vec<_> = secrets.iter().copied().filter(earns).collect();
        assert_eq!(
            (split.members(feedback, secrets), usize::from(size)),
            (group.clone(), group.len())
        );
        let fanouts = codebook
            .guesses
            .iter()
            .map(|&guess| fanout(rules, &group, guess));
        let greatest = fanouts.max().unwrap();
        for lines in screen.member_lines().. {
            let (later, _) = screen.extend(codebook, lines, usize::MAX).unwrap();
            let mut scan = || {
                screen
                    .best_fanout(codebook, &split, feedback, 0..lines, u8::MAX)
                    .0
            };
            let (found, remembered) = (scan(), scan());
            assert_eq!(found, remembered);
            assert!((found..=found.max(later)).contains(&greatest));
            if later == 0 {
                break;
            }
        }
    }
}

const ANY_COST: Costed = Costed {
    estimate: 1 << 30,
    guess: 0,
    bound: 1 << 30,
};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(80))]

    #[test]
    fn kernels_agree_with_the_plain_scorer((rules, secrets, guesses) in deals()) {
        let set: Vec<Secret> = (0..secrets.len() as Secret).collect();
        let mut costs: Vec<_> = (0..).zip(&guesses).map(|(guess, &code)| {
            let sizes = sizes(&rules, &secrets, code);
            let cost = |ramps| sizes.iter().rev().skip(1).map(|&size| Ramp::charge(ramps, size)).sum();
            Costed { estimate: cost(&ESTIMATE), guess, bound: cost(&BOUND) }
        }).collect();
        let middle = costs[costs.len() / 2];
        costs.retain(|costed| costed.bound <= middle.bound && costed.estimate <= middle.estimate);

        let greatest = guesses.iter().map(|&guess| fanout(&rules, &secrets, guess)).max();

        for kernel in Kernel::all() {
            let codebook = Codebook::new(&rules, &secrets, guesses.clone(), false, kernel).unwrap();
            let (seen, groups) = cost(&codebook, &set, middle, Needless::NONE);
            prop_assert_eq!(&seen, &costs, "{:?}", kernel);
            prop_assert_eq!(codebook.root_fanout(|_| Ok(())).ok(), greatest);
            check_screen(&codebook, &secrets, &groups, Needless::NONE, middle.guess);
        }
    }
}

#[test]
fn a_screen_has_the_guesses_whose_lines_were_skipped() {
    let rules = Rules::new(4, 8, true).unwrap();
    let code = |pegs: [u8; 4]| Code::new(&pegs).unwrap();
    // No candidate has 1 or 2, and the colors from 5 on are alike.
    let rows = [
        rules.row(code([3, 5, 6, 7]), code([1, 1, 2, 2])),
        rules.row(code([3, 5, 6, 7]), code([4, 3, 3, 4])),
    ];
    let fits = |&secret: &Code| rows.iter().all(|row| rules.fits(row, secret));
    let secrets: Vec<_> = rules.secrets().filter(fits).collect();
    let codebook = Codebook::new(
        &rules,
        &secrets,
        rules.guesses().collect(),
        false,
        Kernel::detect(),
    )
    .unwrap();
    let needless = Needless {
        spare_colors: 1 << 2,
        alike_from: 5,
    };
    let set: Vec<_> = (0..secrets.len() as Secret).collect();
    let (seen, groups) = cost(&codebook, &set, ANY_COST, needless);
    assert!(seen.len() < codebook.guesses.len() / 4);
    for guess in (0..codebook.guesses.len() as Guess).step_by(397) {
        check_screen(&codebook, &secrets, &groups, needless, guess);
    }
}
