//! Strategy files: saving, loading, verifying and exporting.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use thinker::{Control, Error, ErrorKind, MAX_TREE_BYTES, Rules, SolveOptions, Tree, solve};

/// Cracks the six codes of two pegs and three colors.
const WHOLE: &str = include_str!("../data/seeds/tree/whole.json");
/// Starts after one row, with symbols that mean something to JSON and to Graphviz.
const POSITION: &str = include_str!("../data/seeds/tree/position.json");

fn load(text: &str) -> Tree {
    Tree::load(text.as_bytes()).unwrap()
}

fn changed(text: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(text).unwrap();
    change(&mut file);
    file.to_string()
}

#[track_caller]
fn assert_refused(file: &str, cause: &str) {
    let error = Tree::load(file.as_bytes()).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(error.kind(), ErrorKind::BadFile);
}

#[test]
fn a_file_is_written_as_it_was_read() {
    for file in [WHOLE, POSITION] {
        assert_eq!(String::from_utf8(load(file).save()).unwrap(), file);
    }
}

#[test]
fn a_solved_tree_loads_and_verifies_to_its_own_figures() {
    let rules = Rules::default();
    for rows in [vec![], vec![rules.parse_row("1234 1 2").unwrap()]] {
        let mut options = SolveOptions::default();
        options.rows = rows;
        let solution = solve(&rules, &options, &mut Control::new()).unwrap();
        let tree = Tree::load(&solution.tree.save()).unwrap();
        assert_eq!(tree, solution.tree);
        assert_eq!(tree.verify(&mut Control::new()), Ok(solution.evaluation));
    }
}

#[test]
fn a_file_survives_editors_and_json_tools() {
    let wide = |bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{WHOLE}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let files = [
        format!("\u{feff}{}", WHOLE.replace('\n', "\r\n")).into_bytes(),
        wide(u16::to_le_bytes, "\u{feff}"),
        wide(u16::to_be_bytes, ""),
        WHOLE.replace(",\"next\":{}", "").into_bytes(),
        // This also sorts the keys, which puts the root before the rules.
        changed(WHOLE, |file| file["comment"] = json!(["mine"])).into_bytes(),
    ];
    for file in files {
        assert_eq!(Tree::load(&file), Ok(load(WHOLE)));
    }
}

#[test]
fn verify_names_the_first_secret_that_fails() {
    let verify = |file: &str| load(file).verify(&mut Control::new());
    assert_eq!(verify(WHOLE).unwrap().histogram, [1, 3, 2]);
    assert_eq!(verify(POSITION).unwrap().histogram, [1, 1]);
    let pruned = changed(WHOLE, |file| {
        file["root"]["next"]["0,1"]["next"] = json!({})
    });
    assert_eq!(
        verify(&pruned).unwrap_err().to_string(),
        "the strategy fails on secret 31: guess 2, 23, earns 0 black, 1 white, and no guess follows"
    );
    let wrong = verify(&WHOLE.replace("[2,1]", "[1,3]").replace("[3,2]", "[2,1]"));
    assert!(matches!(wrong, Err(Error::StrategyFails { secret, .. }) if *secret == [2, 1]));
    let nothing_fits = verify(&POSITION.replace("\"white\":1", "\"white\":0")).unwrap_err();
    assert!(nothing_fits.to_string().contains("no code fits"));
}

#[test]
fn verify_can_be_cancelled() {
    let mut control = Control::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(load(WHOLE).verify(&mut control), Err(Error::Cancelled));
}

#[test]
fn a_damaged_file_is_refused_with_the_cause_and_the_place() {
    let edits = [
        ("[3,1]", "[3,3]", "at root/0,1/0,1: color 3 appears twice"),
        ("[3,2]", "[3,4]", "at root/1,0/0,1: color 4 is outside 1-3"),
        ("[1,2]", "[1,2,3]", "at root: a code has 2 pegs, not 3"),
        ("[2,1]", "[2,-1]", "line 8, column 23: color -1"),
        ("[2,1]", "\"21\"", "line 8"),
        (
            "\"0,2\"",
            "\"0,1\"",
            "line 8, column 7: key \"0,1\" appears twice",
        ),
        (
            "\"0,2\"",
            "\"1,1\"",
            "at root/1,1: 1 black and 1 white cannot occur",
        ),
        (
            "\"0,2\"",
            "\"2,0\"",
            "at root/2,0: no guess follows the winning feedback",
        ),
        ("\"0,2\"", "\"200,200\"", "is not feedback"),
        (
            "\"0,2\"",
            "\"\\u001b[2J\"",
            "key \"\\u{1b}[2J\" is not feedback",
        ),
        ("\"pegs\":2", "\"pegs\":11", "pegs must be 1 to 10"),
        ("\"root\"", "\"trunk\"", "missing field `root`"),
        ("\"version\":1", "\"version\":3", "format version 3"),
        ("\"version\":1,", "", "\"version\""),
        (
            "thinker-strategy",
            "thinker-game",
            "not a strategy file: its format is \"thinker-game\"",
        ),
    ];
    for (old, new, cause) in edits {
        assert_refused(&WHOLE.replace(old, new), cause);
    }
    assert_refused(&POSITION.replace("\"black\":0", "\"black\":2"), "in row 1");
    assert_refused("", "empty");
    assert_refused("1234 1 2", "not a JSON object");
    assert_refused("{}", "no \"format\"");
    for end in 1..WHOLE.trim_end().len() {
        assert_refused(&WHOLE[..end], "cut short");
    }
}

#[test]
fn depth_width_and_size_have_limits() {
    let chain = |guesses: usize| {
        let (head, _) = WHOLE.split_once("\"root\":").unwrap();
        let open = "{\"guess\":[1,2],\"next\":{\"0,1\":".repeat(guesses - 1);
        format!(
            "{head}\"root\":{open}{{\"guess\":[1,2]}}{}}}",
            "}}".repeat(guesses - 1)
        )
    };
    let deepest = load(&chain(48));
    assert_eq!(Tree::load(&deepest.save()), Ok(deepest));
    assert_refused(&chain(49), "more than 48 guesses deep");
    assert_refused(&chain(100_000), "nested more than 120 levels");
    let wide = format!("[{}1]", "1,".repeat(100_000));
    assert_refused(&WHOLE.replace("[1,2]", &wide), "more than 10000 items");
    let huge = Tree::load(&vec![0; MAX_TREE_BYTES + 1]);
    assert_eq!(huge.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn exports_keep_symbols_as_text() {
    let tree = load(POSITION);
    let text = r#"2 pegs, colors 1-3, no repeats
after " \N: 0 black, 1 white

\N &lt
  0 black, 1 white: &lt "
"#;
    assert_eq!(tree.to_text(), text);
    let dot = r#"digraph strategy {
  label="2 pegs, colors 1-3, no repeats\nafter \" \\N: 0 black, 1 white"
  labelloc=t
  rankdir=LR
  node [shape=box]
  n0 [label="\\N &amp;lt"]
  n0 -> n1 [label="0,1"]
  n1 [label="&amp;lt \""]
}
"#;
    assert_eq!(tree.to_dot(), dot);
}

#[test]
fn a_tree_from_late_in_a_game_is_verified_without_a_scan_of_a_huge_board() {
    let rules = Rules::new(9, 10, true).unwrap();
    let secret = rules.parse_secret("314159265").unwrap();
    let guesses = [
        "112233445",
        "566778899",
        "123456789",
        "918273645",
        "351426951",
        "314195256",
    ];
    let rows = guesses.map(|guess| {
        let guess = rules.parse_guess(guess).unwrap();
        thinker::Row::new(guess, rules.score(secret, guess).unwrap())
    });
    let options = SolveOptions::default().rows(rows.into()).consistent(true);
    let solution = solve(&rules, &options, &mut Control::new()).unwrap();
    let mut visited = 0;
    let verified = solution
        .tree
        .verify(&mut Control::new().on_progress(|progress| {
            visited = progress.done;
            ControlFlow::Continue(())
        }));
    assert_eq!(verified.as_ref(), Ok(&solution.evaluation));
    assert!(visited <= solution.evaluation.secrets());
}
