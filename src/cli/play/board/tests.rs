//! The board, driven by keys and clicks and drawn into a buffer.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::app::App;
use super::input::{self, Targets};
use super::pegs::Pegs;
use super::theme::Theme;
use super::view;
use crate::cli::play::home::Home;
use crate::cli::play::session::{Session, Start};
use crate::{Control, Game, Language, Outcome, Player, Rules, Setup, Strategy};

struct Terminal {
    app: App<'static>,
    size: (u16, u16),
    theme: Theme,
}

/// The opponent's secret is 6543, where the rules allow it.
fn session(rules: &Rules, opponent: Option<Player>) -> Session {
    let mut game = Game::new(rules, Player::Person, opponent, 1).unwrap();
    if game.players().get(1) != Some(&Player::Person)
        && let Ok(secret) = rules.parse_secret("6543")
    {
        game.hide(game.players().len() - 1, secret).unwrap();
    }
    Session::new(game, Language::English, None, true)
}

fn solo() -> Session {
    session(&Rules::default(), None)
}

fn duel() -> Session {
    session(&Rules::default(), Some(Player::Computer(Strategy::First)))
}

fn with_symbols(symbols: &str) -> Rules {
    let symbols = Setup::split_symbols(symbols);
    let setup = Setup::new(2, symbols.len() as u32, true);
    Setup { symbols, ..setup }.try_into().unwrap()
}

impl Terminal {
    fn new(session: Session) -> Self {
        Self {
            app: App::new(Box::leak(session.into()), Start::Bare),
            size: (80, 24),
            theme: Theme::plain(),
        }
    }

    fn draw(&self) -> (Buffer, Targets) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        let targets = view::draw(&mut buffer, &self.app, self.theme);
        (buffer, targets)
    }

    fn lines(&self) -> Vec<String> {
        let (buffer, _) = self.draw();
        let lines = buffer.content.chunks(self.size.0.into());
        lines
            .map(|line| line.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.lines().iter().any(|line| line.contains(text))
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(
            self.shows(text),
            "no {text:?} in\n{}",
            self.lines().join("\n")
        );
    }

    fn send(&mut self, event: Event) {
        self.app.handle(&event, &self.draw().1);
        while let Some(job) = self.app.job.take() {
            self.app.work(job, &mut Control::new());
        }
        assert_eq!(self.app.session.keep(), None);
    }

    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = match key {
                '⏎' => KeyCode::Enter,
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                '⎋' => KeyCode::Esc,
                '⇥' => KeyCode::Tab,
                '⇞' => KeyCode::PageUp,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                _ => KeyCode::Char(key),
            };
            self.send(Event::Key(code.into()));
        }
    }

    /// Replaces the secret of a solo game.
    fn hide(&mut self, secret: &str) {
        let game = &mut self.app.session.game;
        game.hide(0, secret.parse().unwrap()).unwrap();
    }

    /// Clicks where `text` starts, in the lowest line that has it.
    fn click(&mut self, text: &str) {
        let lines = self.lines();
        let row = lines.iter().rposition(|line| line.contains(text)).unwrap();
        let before = lines[row].split(text).next().unwrap();
        self.send(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column: before.chars().count() as u16,
            row: row as u16,
            modifiers: KeyModifiers::NONE,
        }));
    }
}

#[test]
fn a_duel_is_played_with_keys() {
    let mut board = Terminal::new(duel());
    board.press("2461⏎1231⏎");
    board.expect("Color 1 appears twice.");
    board.expect("Your guess 1 of 6");
    board.press("6354⏎");
    board.expect("(6) (3) (5) (4)    ● ○ ○ ○");
    board.expect("(?) (?) (?) (?)");
    board.expect("(2) (4) (6) (1)");
    board.press("6512⌫⌫4↑↑↑↑⏎");
    board.expect("You won in 2 guesses!");
    assert!(!board.shows("(?)"));
    board.press("u");
    board.expect("Your guess 2 of 6");
}

#[test]
fn a_duel_is_played_with_the_mouse() {
    let mut board = Terminal::new(duel());
    for target in ["Enter  ", "(6)", "(5)", "(4)", "(2)"] {
        board.click(target);
    }
    board.press("←→");
    board.click("(2)]");
    board.click("Enter  ");
    assert_eq!(board.app.session.game.outcome(), Some(Outcome::Won(0)));
    board.click("review");
    board.expect("Guesses lost");
}

#[test]
fn two_people_never_see_a_secret() {
    let mut board = Terminal::new(session(&Rules::default(), Some(Player::Person)));
    board.press("2461⏎");
    board.expect("Player 2, hide");
    assert!(!board.shows("(2) (4) (6) (1)"));
    board.press("⏎xx");
    board.expect("(2) (4) (6) (1)");
}

#[test]
fn one_stray_key_does_not_resign() {
    let mut board = Terminal::new(duel());
    board.press("x");
    board.expect("Press x again to resign.");
    board.press("1x");
    assert!(!board.app.session.game.is_over());
    board.press("x");
    assert_eq!(board.app.session.game.outcome(), Some(Outcome::Won(1)));
}

#[test]
fn a_small_window_shows_the_way_out() {
    let mut board = Terminal::new(duel());
    board.size = (36, 14);
    board.expect("q quit");
    board.press("n");
    board.expect("›");
}

#[test]
fn a_hint_fills_the_row_in_either_keyboard_layout() {
    for key in ["h", "Р"] {
        let mut board = Terminal::new(solo());
        board.press(key);
        board.expect("360 codes fit");
        board.press("⏎");
        board.expect("Your guess 2 of 6");
    }
}

#[test]
fn the_menu_starts_any_game_and_refuses_impossible_rules() {
    let mut board = Terminal::new(duel());
    board.press("n←↓→⏎");
    assert_eq!(
        board.app.session.game.rules().preset_name(),
        Some("mastermind")
    );
    assert_eq!(board.app.session.opponent(), None);
    board.press("n↓↓→→→↓↓→⏎");
    board.expect("7 pegs without repeats");
    board.press("↑→⏎");
    board.expect("7 pegs, colors 1-7, no repeats");
}

#[test]
fn a_game_is_saved_and_opened() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("q 1.json");
    let mut board = Terminal::new(duel());
    board.press(&format!("2461⏎1234⏎s{}⏎", path.display()));
    let saved = board.app.session.game.clone();
    board.press("n⏎o⌫⏎");
    board.expect("no such");
    board.press("n⏎");
    assert_eq!(board.app.session.game, saved);
}

#[test]
fn a_small_window_scrolls_and_shows_one_field() {
    let mut board = Terminal::new(session(
        &Rules::preset("bulls-and-cows").unwrap(),
        Some(Player::Computer(Strategy::First)),
    ));
    board.size = (30, 16);
    board.press(&format!("⏎9876⏎0123⏎{}", "0123⏎⏎".repeat(10)));
    board.expect("▸13");
    assert!(!board.shows("(9)(8)(7)(6)") && !board.shows("Computer ·"));
    board.press("⇞⇞⇞⇞⇞");
    board.expect("(9)(8)(7)(6)");
    board.press("⇥");
    board.expect("Computer ·");
    board.size = (20, 6);
    board.expect("too");
}

#[test]
fn every_window_size_is_survived() {
    let widest = Rules::new(10, 16, true).unwrap();
    let cases = [
        (Rules::default(), "⏎⏎1234⏎"),
        (widest, "⏎⏎abcdefg123⏎"),
        (with_symbols("红绿蓝"), "⏎⏎12⏎"),
    ];
    for (rules, moves) in cases {
        let mut session = session(&rules, Some(Player::Person));
        session.language = Language::Russian;
        let mut board = Terminal::new(session);
        board.theme = Theme::colored(true);
        for keys in [moves, "?", "⎋r", "⎋n", "⎋o⏎"] {
            board.press(keys);
            for width in [0, 1, 2, 5, 13, 24, 31, 47, 80, 170] {
                for height in [0, 1, 2, 3, 7, 11, 12, 15, 24, 50] {
                    board.size = (width, height);
                    let (buffer, _) = board.draw();
                    let blank = buffer == Buffer::empty(buffer.area);
                    assert_eq!(blank, buffer.area.is_empty(), "{width}x{height}");
                }
            }
        }
        assert_eq!(board.app.session.game.rows[0].len(), 1);
    }
}

#[test]
fn the_plain_theme_has_no_color() {
    let mut board = Terminal::new(duel());
    board.press("⏎1234⏎11⏎");
    let (buffer, _) = board.draw();
    assert!(
        buffer
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn pegs_follow_their_symbols() {
    let names = Pegs::new(&with_symbols("red,green,blue,black"));
    assert_eq!(
        (names.get(1).label.as_str(), names.keys().as_str()),
        ("R", "r g b k")
    );
    let black = Theme::colored(false).peg(names.get(4).paint);
    assert_eq!(black.bg, Some(Color::Indexed(235)));
    assert_eq!(
        (names.color_of_key('g'), names.color_of_key('3')),
        (Some(2), Some(3))
    );
    assert_eq!(input::Button::Review.key(&names), "F4");

    let many = Pegs::new(&Rules::new(4, 12, true).unwrap());
    assert_eq!(
        (many.keys().as_str(), many.color_of_key('c')),
        ("1-9, a-c", Some(12))
    );
}

#[test]
fn a_capital_letter_places_its_peg() {
    let mut board = Terminal::new(session(&with_symbols("red,green,blue"), None));
    board.press("Gb");
    assert_eq!(board.app.draft, [Some(2), Some(3)]);
}

#[test]
fn the_first_color_is_the_desktops_red() {
    let pegs = Pegs::new(&Rules::default());
    let fill = |true_color| Theme::colored(true_color).peg(pegs.get(1).paint).bg;
    assert_eq!(fill(true), Some(Color::Rgb(0xFF, 0x5A, 0x47)));
    assert_eq!(fill(false), Some(Color::Indexed(203)));
}

#[test]
fn a_guess_is_played_twice_only_on_purpose() {
    let mut board = Terminal::new(solo());
    board.press("1234⏎2345⏎1234⏎");
    board.expect("Row 1 was 1234 too.");
    board.press("2345⏎");
    board.expect("Row 2 was 2345 too.");
    board.expect("Your guess 3 of 6");
    board.press("⏎2345⏎");
    board.expect("Row 2 was 2345 too.");
    board.expect("Your guess 4 of 6");
}

#[test]
fn tries_follow_the_board_in_the_menu() {
    let mut board = Terminal::new(duel());
    for (keys, tries) in [
        ("n↓↓↓→→⏎", Some(7)),
        ("n↑↑↑←⏎", Some(11)),
        // Two more by hand, which stay on a bigger board.
        ("n↑→→↑↑↑↑→⏎", Some(14)),
        ("n↓→→→→↓→⏎", None),
    ] {
        board.press(keys);
        assert_eq!(board.app.session.game.rules().tries(), tries, "{keys}");
    }
}

#[test]
fn bulls_and_cows_has_its_own_words() {
    let mut board = Terminal::new(session(&Rules::preset("bulls-and-cows").unwrap(), None));
    board.expect("bull: right digit");
    board.press("6430⏎");
    board.expect("6430: 1 bull, 2 cows.");
    board.press("?");
    board.expect("earns a bull");

    let mut board = Terminal::new(session(
        &Setup::new(2, 3, false).first_color(0).try_into().unwrap(),
        None,
    ));
    board.press("01⏎r");
    board.expect("bulls  cows");
}

#[test]
fn a_game_with_black_pegs_only_shows_no_white() {
    let mut board = Terminal::new(solo());
    board.press("n↑↑→⏎");
    board.expect("Your guess 1 of 14");
    board.expect("right color, right place");
    assert!(!board.shows("○"));
    board.hide("6543");
    board.press("6354⏎");
    board.expect("6354: 1 black.");
    board.press("r");
    board.expect("black  codes");
}

/// A solo game in a terminal of its own, which keeps its games in `folder`.
fn session_in(folder: &tempfile::TempDir) -> Session {
    let mut session = solo();
    session.home = Some(Home::at(folder.path().join("thinker")));
    session
}

/// The last guess of each kept game, in order.
fn kept_guesses(folder: &tempfile::TempDir) -> Vec<String> {
    let files = std::fs::read_dir(folder.path().join("thinker")).unwrap();
    let games = files.filter_map(|file| crate::cli::play::home::load(&file.unwrap().path()).ok());
    let mut guesses =
        Vec::from_iter(games.map(|game| game.rows[0].last().unwrap().guess.to_string()));
    guesses.sort();
    guesses
}

#[test]
fn a_new_game_neither_replaces_nor_deletes_another() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::new(session_in(&folder)));
    first.press("1234⏎");
    second.press("2345⏎");
    assert_eq!(kept_guesses(&folder), ["1234", "2345"]);
    first.press("xx");
    assert_eq!(kept_guesses(&folder), ["2345"]);
    second.press("n↓→⏎");
    second.hide("6543");
    second.press("1111⏎");
    assert_eq!(kept_guesses(&folder), ["1111", "2345"]);
}

#[test]
fn two_terminals_that_resume_one_game_lose_neither() {
    let folder = tempfile::tempdir().unwrap();
    let mut playing = Terminal::new(session_in(&folder));
    playing.press("1234⏎");
    let mut late = Terminal::new(session_in(&folder));
    late.press("⏎");
    playing.press("2345⏎");
    late.press("xx");
    assert_eq!(kept_guesses(&folder), ["2345"]);

    Terminal::new(session_in(&folder)).press("⏎xx");
    assert_eq!(kept_guesses(&folder), [""; 0]);
    assert!(playing.app.session.farewell().is_some());
    assert_eq!(kept_guesses(&folder), ["2345"]);
}

#[test]
fn an_unfinished_game_is_offered_until_it_is_discarded() {
    let folder = tempfile::tempdir().unwrap();
    Terminal::new(session_in(&folder)).press("1234⏎");
    for (keys, then) in [
        ("⏎", "guess 2 of 6"),
        ("⎋", "guess 1 of 6"),
        ("65", "(6) (5)["),
    ] {
        let mut board = Terminal::new(session_in(&folder));
        board.expect("Guesses so far: 1");
        board.press(keys);
        board.expect(then);
        assert!(!board.shows("Unfinished"));
    }
    Terminal::new(session_in(&folder)).press("⌦");
    assert_eq!(kept_guesses(&folder), [""; 0]);
}

#[test]
fn the_menus_choices_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    Terminal::new(session_in(&folder)).press("n→→↓→⏎");
    let mut next = session_in(&folder);
    next.recall_settings();
    assert_eq!(next.game.rules().preset_name(), Some("mastermind"));
    assert_eq!(next.opponent(), Some(Player::Computer(Strategy::Medium)));
}
