//! The published and computed results in `known-results.csv`. The benchmarks read them too.

use thinker::{Evaluation, Objective, Opening, Rules, SolveOptions};

pub struct Known {
    pub line: &'static str,
    pub rules: Rules,
    pub strategy: &'static str,
    pub condition: &'static str,
    total: &'static str,
    worst: &'static str,
    histogram: &'static str,
}

pub fn results() -> impl Iterator<Item = Known> {
    include_str!("../data/known-results.csv")
        .lines()
        .skip(1)
        .map(|line| {
            let cells: Vec<_> = line.split(',').collect();
            let (pegs, colors) = (cells[0].parse().unwrap(), cells[1].parse().unwrap());
            Known {
                line,
                rules: Rules::new(pegs, colors, cells[2] == "yes").unwrap(),
                strategy: cells[3],
                condition: cells[4],
                total: cells[5],
                worst: cells[6],
                histogram: cells[7],
            }
        })
}

impl Known {
    pub fn opening(&self) -> Opening {
        match self.condition.strip_prefix("opening ") {
            Some(code) => Opening::Code(code.parse().unwrap()),
            None if self.condition.ends_with("openings") => Opening::All,
            None => Opening::Own,
        }
    }

    pub fn solve_options(&self) -> SolveOptions {
        let mut options = SolveOptions::default();
        options.max_guesses = (self.condition.strip_prefix("within ")).map(|n| n.parse().unwrap());
        options.consistent = self.condition == "consistent";
        if self.condition == "objective worst" {
            options.objective = Objective::Worst;
        }
        options
    }

    /// Checks every figure that the row gives.
    pub fn check(&self, evaluation: &Evaluation) {
        let histogram: Vec<_> = evaluation.histogram.iter().map(u64::to_string).collect();
        for (expected, found) in [
            (self.total, evaluation.total().to_string()),
            (self.worst, evaluation.worst().to_string()),
            (self.histogram, histogram.join(" ")),
        ] {
            assert!(
                expected.is_empty() || expected == found,
                "{}: found {found}",
                self.line
            );
        }
        assert!(evaluation.exact && !evaluation.sampled, "{}", self.line);
    }
}
