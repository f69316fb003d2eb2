//! A good guess where the best one is out of reach.
//!
//! It rates guesses on a sample of the candidates. The first round tries candidates and variations
//! of them, and each later round tries variations of the best guess so far.

use super::chooser::{Chooser, Rule};
use crate::base::{Control, Result, Rng};
use crate::board::Code;
use crate::solver::budget::{CANDIDATES_TRIED, GUESSES_PER_ROUND, LATER_ROUNDS, SAMPLE_SIZE};
use crate::solver::candidates::Position;

pub(crate) fn good_guess(
    chooser: &mut Chooser,
    rule: Rule,
    position: &Position,
    rng: &mut Rng,
    control: &mut Control,
) -> Result<Code> {
    let codes = position.codes(control)?;
    let sample: Vec<_> = match codes.len() <= SAMPLE_SIZE {
        true => codes.to_vec(),
        false => (0..SAMPLE_SIZE)
            .map(|_| codes[rng.index(codes.len())])
            .collect(),
    };
    let rules = position.rules();
    let allowed = |guess: &Code| match rule.candidates_only {
        true => position.contains(*guess),
        false => rules.guess(guess).is_ok(),
    };

    let mut best = chooser.open(rule.measure, &sample, control)?;
    let tried = sample
        .iter()
        .step_by(sample.len().div_ceil(CANDIDATES_TRIED));
    chooser.consider(&mut best, tried.copied(), control)?;
    for round in 0..=LATER_ROUNDS {
        let leader = best.guess();
        let variations = (0..GUESSES_PER_ROUND).map(|_| {
            let (start, most_changes) = match round {
                0 => (sample[rng.index(sample.len())], rules.pegs()),
                _ => (leader, 3),
            };
            (0..=rng.index(most_changes)).fold(start, |guess, _| vary(guess, position, rng))
        });
        chooser.consider(&mut best, variations.filter(allowed), control)?;
    }
    Ok(best.guess())
}

/// Swaps two pegs or recolors one.
fn vary(mut guess: Code, position: &Position, rng: &mut Rng) -> Code {
    let space = position.rules().guess_space();
    let pegs = guess.pegs_mut();
    let (place, other) = (rng.index(space.pegs), rng.index(space.pegs));
    let color = space.first + rng.index(space.colors()) as u8;
    if rng.below(2) == 0 || (!space.repeats && pegs.contains(&color)) {
        pegs.swap(place, other);
    } else {
        pegs[place] = color;
    }
    guess
}
