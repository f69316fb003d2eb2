//! Every form and file that docs/formats.md shows.

use thinker::{Code, Control, Feedback, Game, Row, Rules, Setup, Tree};

const PAGE: &str = include_str!("../../docs/formats.md");

/// Each form in the table whose second column has this title, with the cell to its left.
fn forms(title: &str) -> Vec<(&'static str, &'static str)> {
    let (_, table) = PAGE.split_once(&format!("| {title} |")).unwrap();
    let mut forms = Vec::new();
    for line in table.lines().skip(2).take_while(|line| !line.is_empty()) {
        let (left, right) = line[1..].split_once('|').unwrap();
        forms.extend(
            right
                .split('`')
                .skip(1)
                .step_by(2)
                .map(|form| (left.trim(), form)),
        );
    }
    assert!(forms.len() >= 10);
    forms
}

#[test]
fn every_form_reads_as_the_page_says() {
    let (rules, code) = (Rules::default(), Code::new(&[1, 2, 3, 4]).unwrap());
    let feedback = Feedback::new(1, 2);
    for (symbols, form) in forms("forms of the code 1234") {
        let mut setup = Setup::default();
        setup.symbols = Setup::split_symbols(symbols);
        assert_eq!(
            Rules::try_from(setup).unwrap().parse_guess(form),
            Ok(code),
            "{form}"
        );
    }
    for (_, form) in forms("forms of 1 black, 2 white") {
        assert_eq!(rules.parse_feedback(form), Ok(feedback), "{form}");
    }
    for (_, form) in forms("forms of one row") {
        assert_eq!(
            rules.parse_row(form),
            Ok(Row::new(code, feedback)),
            "{form}"
        );
    }
}

#[test]
fn the_files_load() {
    let blocks = PAGE.split("```json").skip(1);
    let files: Vec<_> = blocks
        .map(|block| block.split_once("```").unwrap().0.as_bytes())
        .collect();
    let [tree, game] = files[..] else {
        panic!("the page shows {} files", files.len());
    };
    let evaluation = Tree::load(tree).unwrap().verify(&mut Control::new());
    assert_eq!(evaluation.unwrap().histogram, [1, 3, 2]);
    assert_eq!(Game::load(game).unwrap().rows(0).unwrap().len(), 1);
}
