//! The plain twins of the vector loops.

use std::ops::Range;

use super::{Deck, Guess, LINE, Line, Scales, Secret, Sheet, Toll, Visitor, Weighed};
use crate::board::MAX_GROUPS;

pub fn fill(deck: &Deck, secret: Secret, rows: &mut Vec<Line>) {
    let last = deck.guesses.len() - 1;
    rows.extend((0..deck.lines()).map(|line| {
        let guess = |lane: usize| last.min(line * LINE + lane) as Guess;
        Line(std::array::from_fn(|lane| {
            deck.score(secret, guess(lane)) as u8
        }))
    }));
}

pub fn widest(sheet: &Sheet<'_>, set: &[Secret]) -> (Guess, u8) {
    let reach = |guess: Guess| {
        let scores = set.iter().map(|&secret| sheet.score(secret, guess));
        let seen = scores.fold(0_u128, |seen, score| seen | 1 << score);
        seen.count_ones() as u8 + (seen >> sheet.deck.win()) as u8
    };
    let guesses = (0..sheet.deck.guesses.len() as Guess).rev();
    let reaches = guesses.map(|guess| (guess, reach(guess)));
    reaches.max_by_key(|&(_, reach)| reach).unwrap_or_default()
}

pub fn weigh(
    sheet: &Sheet<'_>,
    set: &[Secret],
    guesses: Range<usize>,
    scales: &Scales<'_>,
    mut estimate_below: u32,
    visit: &mut Visitor<'_>,
) {
    for guess in guesses.map(|guess| guess as Guess) {
        let mut sizes = [0_u16; MAX_GROUPS];
        for &secret in set {
            sizes[sheet.score(secret, guess)] += 1;
        }
        let weight = |tolls: &[Toll]| -> u32 {
            let sizes = sizes[..sheet.deck.win()].iter();
            sizes.map(|&size| Toll::charge(tolls, size.into())).sum()
        };
        let bound = weight(scales.bound);
        if bound < scales.bound_below {
            let estimate = weight(scales.estimate);
            if estimate < estimate_below {
                estimate_below = visit(Weighed {
                    estimate,
                    guess,
                    bound,
                });
            }
        }
    }
}
