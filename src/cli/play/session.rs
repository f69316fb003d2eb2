//! What the board and the line mode share: the game, its files, and the commands on it.

use std::path::{Path, PathBuf};

use super::home::{Home, load, numbered};
use super::narration::{self, Terms};
use crate::cli::common::{Failure, files, words};
use crate::messages::{Message, say};
use crate::{
    Code, Control, Game, Language, MAX_SAVE_BYTES, Player, Result, Rules, Strategy, Turn,
    random_seed,
};

const SAVE_STEM: &str = "thinker-game";

/// How a person came to the first game, which decides how an unfinished one is offered.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Without a flag that shapes the game.
    Bare,
    Chosen,
    Resumed,
}

pub struct Session {
    pub game: Game,
    pub language: Language,
    pub home: Option<Home>,
    /// Whether a person plays at a terminal. A script is asked no questions, reads the same words
    /// in every game, and leaves nothing behind.
    pub is_live: bool,
    /// The file that the user last saved to or opened.
    file: Option<PathBuf>,
    /// Whether that file holds this game rather than an earlier one.
    is_filed: bool,
    /// The guess that was just refused for being played before.
    doubted: Option<Code>,
}

fn saves_in_use() -> usize {
    let exists = |&number: &usize| numbered(SAVE_STEM, number).exists();
    (1..).take_while(exists).count()
}

impl Session {
    pub fn new(game: Game, language: Language, home: Option<Home>, is_live: bool) -> Self {
        Self {
            game,
            language,
            home,
            is_live,
            file: None,
            is_filed: false,
            doubted: None,
        }
    }

    fn switch_to(&mut self, game: Game, kept_in: Option<PathBuf>) {
        if let Some(home) = &mut self.home {
            home.follow(&game, kept_in);
        }
        (self.game, self.is_filed, self.doubted) = (game, false, None);
    }

    pub fn start(&mut self, rules: &Rules, opponent: Option<Player>) -> Result<()> {
        let mut game = Game::new(rules, Player::Person, opponent, random_seed())?;
        game.set_exact(self.game.is_exact());
        self.switch_to(game, None);
        Ok(())
    }

    /// Starts the game that was last chosen in the menu. Settings that give none are passed over.
    pub fn recall_settings(&mut self) {
        if let Some((rules, opponent)) = self.home.as_ref().and_then(Home::settings) {
            let _ = self.start(&rules, opponent);
        }
    }

    pub fn open(&mut self, path: &Path) -> Result<(), Failure> {
        self.switch_to(load(path)?, None);
        (self.file, self.is_filed) = (Some(path.into()), true);
        Ok(())
    }

    pub fn unfinished(&self) -> Option<PathBuf> {
        self.home.as_ref()?.unfinished()
    }

    /// Goes on with the unfinished game in `file`, or else with the last one.
    pub fn resume(&mut self, file: Option<PathBuf>) -> Result<(), Failure> {
        let file = file.or_else(|| self.unfinished());
        let file = file.ok_or_else(say::no_unfinished_game)?;
        self.switch_to(load(&file)?, Some(file));
        Ok(())
    }

    /// Brings the kept game up to date. Returns a warning if that fails, and then tries no more.
    pub fn keep(&mut self) -> Option<Message> {
        let home = self.home.as_mut().filter(|_| self.is_live)?;
        let failure = home.keep(&self.game).err()?;
        self.home = None;
        Some(say::game_not_kept(failure.message(self.language)))
    }

    pub fn farewell(&mut self) -> Option<Message> {
        (self.is_live && self.home.as_mut()?.leave(&self.game)).then(say::how_to_resume)
    }

    /// This game's file, or else a name that no other game has.
    pub fn name_for_saving(&self) -> PathBuf {
        let file = self.file.clone().filter(|_| self.is_filed);
        file.unwrap_or_else(|| numbered(SAVE_STEM, saves_in_use() + 1))
    }

    /// The file that was last used, or else the last that was saved without a name.
    pub fn name_for_opening(&self) -> PathBuf {
        let file = self.file.clone();
        file.unwrap_or_else(|| numbered(SAVE_STEM, saves_in_use()))
    }

    pub fn save(&mut self, path: &Path) -> Result<Message, Failure> {
        if files::holds_other(path, MAX_SAVE_BYTES, |bytes| Game::load(bytes).is_ok()) {
            return Err(say::save_would_destroy(words::path(path)).into());
        }
        files::write(path, &self.game.try_save()?)?;
        (self.file, self.is_filed) = (Some(path.into()), true);
        Ok(say::game_saved(words::path(path)))
    }

    /// The same guess again tells nothing new, so a person has to insist on it.
    pub fn guess(&mut self, seat: usize, guess: Code) -> Result<(), Failure> {
        let earlier = self.game.rows[seat].iter().position(|it| it.guess == guess);
        let insists = self.doubted.take() == Some(guess);
        if let Some(index) = earlier.filter(|_| self.is_live && !insists) {
            self.doubted = Some(guess);
            return Err(say::already_played(self.game.rules().format(guess), index + 1).into());
        }
        Ok(self.game.guess(guess).map(drop)?)
    }

    pub fn resign(&mut self) -> Result<()> {
        self.game.resign(self.game.resigning_seat())
    }

    /// The best guess now, and the reason in words.
    pub fn hint(&self, control: &mut Control<'_>) -> Result<(Code, String), Failure> {
        let seat = match self.game.turn() {
            Turn::Guess(seat) => seat,
            Turn::Hide(_) => return Err(say::hide_first().into()),
            Turn::Over => return Err(say::game_over().into()),
        };
        let advice = self.game.hint(control)?;
        let count = self.game.solver(seat, Strategy::First)?.count();
        let text = words::hint(self.language, self.game.rules(), count, &advice);
        Ok((advice.rating.guess, text))
    }

    /// A table for each seat that has guessed.
    pub fn review(&self, control: &mut Control<'_>) -> Result<String, Failure> {
        let (game, mut tables) = (&self.game, Vec::new());
        for seat in game.seats().filter(|&seat| !game.rows[seat].is_empty()) {
            let (reviews, counts) = (game.review(seat, control)?, (self.terms().headings)());
            let table = words::review(self.language, game.rules(), &reviews, counts);
            let name = narration::seat_name(game, seat).text(self.language);
            tables.push(format!("{name}:\n{}", table.join("\n")));
        }
        match tables.is_empty() {
            true => Err(say::no_guess_to_review().into()),
            false => Ok(tables.join("\n\n")),
        }
    }

    /// A refusal as a sentence. A file's name keeps its letter case.
    pub fn complaint(&self, failure: &Failure) -> String {
        match failure {
            Failure::InFile(..) => failure.message(self.language),
            _ => words::sentence(&failure.message(self.language)),
        }
    }

    pub fn terms(&self) -> &'static Terms {
        let setup = self.game.rules().setup();
        match self.is_live && setup.first_color == 0 && setup.symbols.is_empty() {
            _ if setup.black_only => &narration::BLACK_PEGS,
            true => &narration::BULLS_AND_COWS,
            false => &narration::KEY_PEGS,
        }
    }

    /// How to read the feedback, and how to win.
    pub fn how_to_play(&self) -> Message {
        let scoring = (self.terms().scoring)();
        match self.opponent() {
            Some(_) => say::how_duels_end(scoring),
            None => scoring,
        }
    }

    pub fn opponent(&self) -> Option<Player> {
        self.game.players().get(1).cloned()
    }

    /// The seat whose guess is next, if the computer sits there.
    pub fn computer_to_move(&self) -> Option<usize> {
        match self.game.turn() {
            Turn::Guess(seat) if !self.game.is_person(seat) => Some(seat),
            _ => None,
        }
    }
}
