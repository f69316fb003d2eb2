//! Rules, scoring and notation.

use thinker::{Code, ErrorKind, Feedback, Rules, Setup, score};

fn rules(change: impl FnOnce(&mut Setup)) -> thinker::Result<Rules> {
    let mut setup = Setup::default();
    change(&mut setup);
    setup.try_into()
}

fn with_symbols(symbols: &str) -> thinker::Result<Rules> {
    rules(|setup| setup.symbols = Setup::split_symbols(symbols))
}

#[test]
fn scores_that_other_programs_get_wrong() {
    let lines: Vec<_> = include_str!("../data/scores.csv").lines().skip(1).collect();
    assert_eq!(lines.len(), 9);
    for line in lines {
        let cells: Vec<_> = line.split(',').collect();
        let (secret, guess) = (cells[0].parse().unwrap(), cells[1].parse().unwrap());
        let expected = Feedback::new(cells[2].parse().unwrap(), cells[3].parse().unwrap());
        assert_eq!(score(secret, guess), Ok(expected), "{line}");
        assert_eq!(score(guess, secret), Ok(expected), "{line}");
    }
}

#[test]
fn presets_have_their_sizes_and_names() {
    let sizes = [
        (360, Some(6)),
        (1296, Some(10)),
        (32768, Some(12)),
        (5040, None),
    ];
    for (&name, (secrets, tries)) in Rules::PRESETS.iter().zip(sizes) {
        let rules = Rules::preset(name).unwrap();
        assert_eq!((rules.secret_count(), rules.tries()), (secrets, tries));
        assert_eq!(rules.preset_name(), Some(name));
    }
}

#[test]
fn codes_are_listed_in_order_and_are_the_legal_ones() {
    for (repeats, leading_zero) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut setup = Setup::new(3, 4, repeats);
        (setup.first_color, setup.leading_zero) = (0, leading_zero);
        let rules = Rules::try_from(setup).unwrap();
        let legal: Vec<Code> = (0..1000)
            .filter_map(|number| rules.parse_secret(&format!("{number:03}")).ok())
            .collect();
        assert_eq!(rules.secrets().collect::<Vec<_>>(), legal);
        assert_eq!(rules.secret_count(), legal.len() as u64);
    }
}

#[test]
fn bad_codes_name_their_cause() {
    for (text, kind, message) in [
        ("1231", ErrorKind::Illegal, "color 1 appears twice"),
        ("2221", ErrorKind::Illegal, "color 2 appears 3 times"),
        ("1237", ErrorKind::Illegal, "color 7 is outside 1-6"),
        ("1 2 3 12", ErrorKind::Illegal, "color 12 is outside 1-6"),
        ("123", ErrorKind::Illegal, "a code has 4 pegs, not 3"),
        ("12E4", ErrorKind::Malformed, "E is not a color"),
        ("-1 2 3 4", ErrorKind::Malformed, "- is not a color"),
        ("12\u{1b}4", ErrorKind::Malformed, "\\u{1b} is not a color"),
    ] {
        let error = Rules::default().parse_guess(text).unwrap_err();
        assert_eq!((error.kind(), error.to_string().as_str()), (kind, message));
    }
}

#[test]
fn codes_read_as_people_write_them() {
    let names = with_symbols("red,green,light-blue,yellow,orange,purple").unwrap();
    let letters = with_symbols("RGBYOP").unwrap();
    for (rules, text) in [
        (&letters, "rgby"),
        (&letters, "1-2-3-4"),
        (&letters, "[1, 2, 3, 4]"),
        (&names, "Red, GREEN light-blue;yellow"),
    ] {
        let code = rules.parse_guess(text).unwrap();
        assert_eq!(code.pegs(), [1, 2, 3, 4]);
        assert_eq!(rules.parse_guess(&rules.format(code)), Ok(code));
    }
    for wide in [Rules::new(1, 16, true), Rules::new(2, 16, true)].map(Result::unwrap) {
        assert!(
            wide.secrets()
                .all(|code| wide.parse_secret(&wide.format(code)) == Ok(code))
        );
    }
}

#[test]
fn bad_rules_name_their_cause() {
    for (rules, message) in [
        (Rules::new(11, 6, true), "pegs must be 1 to 10, not 11"),
        (Rules::new(4, 17, true), "colors must be 2 to 16, not 17"),
        (Rules::new(7, 6, false), "7 pegs without repeats need"),
        (rules(|setup| setup.repeats = true), "secrets with repeats"),
        (
            rules(|setup| setup.tries = Some(0)),
            "tries must be 1 to 1000",
        ),
        (with_symbols("RGB"), "6 colors need as many symbols, not 3"),
        (with_symbols("RGBYOr"), "symbol \"r\" appears twice"),
        (with_symbols("012345"), "symbol \"0\" is a number"),
        (with_symbols("RGBYO\u{1b}"), "control character"),
        (
            with_symbols("❤\u{fe0f}💚💙💛🧡"),
            "write the symbols with commas",
        ),
        (Rules::preset("chess"), "unknown game \"chess\""),
    ] {
        let error = rules.unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn impossible_feedback_is_refused() {
    let rules = Rules::default();
    for (black, white) in [(3, 1), (5, 0), (2, 3), (u32::MAX, 1)] {
        assert_eq!(
            rules.feedback(black, white).unwrap_err().kind(),
            ErrorKind::Illegal
        );
    }
    assert_eq!(rules.feedback(2, 2), Ok(Feedback::new(2, 2)));
}
