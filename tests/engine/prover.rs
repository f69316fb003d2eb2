//! A proof in steps: through checkpoints, and through jobs.

use std::ops::ControlFlow;

use thinker::{Control, Error, Objective, Progress, Prover, Rules, Solution, SolveOptions, solve};

fn prover(rules: &Rules, options: &SolveOptions) -> Prover {
    Prover::new(rules, options, &mut Control::new()).unwrap()
}

/// A board for each kind of search, with sets that are large enough to be kept and dealt.
fn searches() -> Vec<(Rules, SolveOptions)> {
    let (mastermind, any) = (Rules::preset("mastermind").unwrap(), SolveOptions::default);
    let wide = Rules::new(4, 8, true).unwrap();
    let row = wide.parse_row("1122 1 0").unwrap();
    vec![
        (Rules::new(4, 7, true).unwrap(), any()),
        (mastermind.clone(), any().max_guesses(5)),
        (mastermind.clone(), any().objective(Objective::Worst)),
        (mastermind, any().consistent(true)),
        (wide, any().rows(vec![row])),
    ]
}

fn in_one_go(rules: &Rules, options: &SolveOptions) -> Solution {
    solve(rules, options, &mut Control::new()).unwrap()
}

#[test]
fn a_proof_that_is_stopped_again_and_again_ends_with_the_same_tree() {
    for (rules, options) in searches() {
        let (control, mut stops) = (&mut Control::new(), 0);
        let (mut checkpoint, mut bound) = (prover(&rules, &options).checkpoint().unwrap(), 0);
        let expected = in_one_go(&rules, &options);
        loop {
            let mut prover = prover(&rules, &options.clone().work_limit(300_000 << (stops / 4)));
            prover.resume(&checkpoint, control).unwrap();
            while !prover.advance(control).unwrap() {}
            if let Ok(solution) = prover.solution() {
                assert!((bound..=expected.lower_bound).contains(&solution.lower_bound));
                bound = solution.lower_bound;
                if solution == expected {
                    break;
                }
            }
            (checkpoint, stops) = (prover.checkpoint().unwrap(), stops + 1);
            assert!(stops < 40, "{rules}: {options:?} gets nowhere");
        }
        assert!(stops > 0, "{rules}: {options:?} was never stopped");
    }
}

#[test]
fn a_checkpoint_keeps_the_work_that_was_done() {
    let (rules, control) = (Rules::new(4, 7, true).unwrap(), &mut Control::new());
    let options = SolveOptions::default().work_limit(20_000_000);
    let mut checkpoint = prover(&rules, &options).checkpoint().unwrap();
    let proven = (0..6).position(|_| {
        let mut prover = prover(&rules, &options);
        prover.resume(&checkpoint, control).unwrap();
        while !prover.advance(control).unwrap() {}
        checkpoint = prover.checkpoint().unwrap();
        prover.solution().unwrap().proven
    });
    assert!(proven > Some(1), "{proven:?}");
}

#[test]
fn a_checkpoint_of_the_first_version_resumes() {
    let with_repeats = include_str!("../data/checkpoint-1.json");
    let without = include_str!("../data/checkpoint-1-no-repeats.json");
    for (game, file, total) in [
        ("mastermind", with_repeats, 5635),
        ("thinker", without, 1447),
    ] {
        let (rules, control) = (Rules::preset(game).unwrap(), &mut Control::new());
        let mut prover = prover(&rules, &SolveOptions::default());
        prover.resume(file.as_bytes(), control).unwrap();
        assert_eq!(prover.solution().unwrap().evaluation.total(), total);
        while !prover.advance(control).unwrap() {}
        assert_eq!(
            prover.solution().unwrap(),
            in_one_go(&rules, &SolveOptions::default())
        );
    }
}

#[test]
fn jobs_give_the_same_tree_in_any_order_and_across_checkpoints() {
    for (rules, options) in searches() {
        let (control, mut dealer) = (&mut Control::new(), prover(&rules, &options));
        let (mut out, mut worker, mut done) = (Vec::new(), None, 0);
        while let Some(jobs) = dealer.deal(3, control).unwrap() {
            out.extend(jobs);
            let job = out.pop().expect("a search that waits has a job out");
            let worker =
                worker.get_or_insert_with(|| Prover::for_job(&job, 1 << 28, control).unwrap());
            let answer = worker.work(&job, control).unwrap();
            dealer.merge(&answer).unwrap();
            dealer.merge(&answer).unwrap();
            done += 1;
            if done % 10 == 0 {
                let checkpoint = dealer.checkpoint().unwrap();
                (dealer, out) = (prover(&rules, &options), Vec::new());
                dealer.resume(&checkpoint, control).unwrap();
            }
        }
        assert!(done > 0, "{rules}: {options:?} dealt nothing");
        assert_eq!(dealer.solution().unwrap(), in_one_go(&rules, &options));
    }
}

#[test]
fn a_checkpoint_of_another_search_or_a_damaged_one_is_refused() {
    let (rules, any) = (Rules::default(), SolveOptions::default);
    let kept = prover(&rules, &any()).checkpoint().unwrap();
    let refusal = |rules: &Rules, options: SolveOptions, bytes: &[u8]| {
        let resumed = prover(rules, &options).resume(bytes, &mut Control::new());
        resumed.unwrap_err()
    };
    let row = rules.parse_row("1234 1 1").unwrap();
    let black_only = rules.setup().clone().black_only(true).try_into().unwrap();
    for (rules, options, field) in [
        (&Rules::new(4, 6, true).unwrap(), any(), "rules"),
        (&black_only, any(), "rules"),
        (&rules, any().rows(vec![row]), "rows"),
        (&rules, any().objective(Objective::Worst), "objective"),
        (&rules, any().max_guesses(5), "max_guesses"),
        (&rules, any().consistent(true), "consistent"),
    ] {
        let text = refusal(rules, options, &kept).to_string();
        assert!(text.ends_with(&format!("differs in \"{field}\"")), "{text}");
    }

    let text = String::from_utf8(kept).unwrap();
    let edited =
        |old: &str, new: &str| refusal(&rules, any(), text.replacen(old, new, 1).as_bytes());
    assert!(
        edited("false,\\\"finished", "true,\\\"finished")
            .to_string()
            .contains("checksum")
    );
    assert!(edited("\n}", "").to_string().contains("cut short"));
    assert!(matches!(
        edited("\"version\":1", "\"version\":9"),
        Error::NewerFile { .. }
    ));
}

#[test]
fn progress_tells_how_much_of_the_proof_is_done() {
    let mut seen: Vec<Progress> = Vec::new();
    let mut control = Control::new().on_progress(|&progress| {
        seen.push(progress);
        ControlFlow::Continue(())
    });
    let rules = Rules::new(4, 7, true).unwrap();
    let mut prover = prover(&rules, &SolveOptions::default());
    while let Some(jobs) = prover.deal(4, &mut control).unwrap() {
        for job in jobs {
            let mut worker = Prover::for_job(&job, 1 << 28, &mut Control::new()).unwrap();
            prover
                .merge(&worker.work(&job, &mut Control::new()).unwrap())
                .unwrap();
        }
    }
    drop(control);
    seen.retain(|progress| progress.total > 0);
    let (first, last) = (seen[0], seen[seen.len() - 1]);
    assert!(seen.is_sorted_by_key(|progress| progress.lower_bound));
    assert!(
        first.done < last.done && last.done <= last.total,
        "{first:?} {last:?}"
    );
    assert!(first.lower_bound < last.lower_bound && last.lower_bound <= Some(11228));
}
