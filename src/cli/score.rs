//! `thinker score`.

use clap::Args;

use super::common::{Console, Failure, RulesArgs};

#[derive(Args)]
pub struct ScoreArgs {
    secret: String,
    guess: String,
}

pub fn run(args: &ScoreArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let rules = rules.rules()?;
    let secret = rules.parse_secret(&args.secret)?;
    let feedback = rules.score(secret, rules.parse_guess(&args.guess)?)?;
    match console.json {
        true => console.print_json(&feedback),
        false => console.print(rules.describe_feedback(feedback)),
    }
}
