//! Many games in one process: what a driver is given, and where to resume when the process ends.

use std::{fmt::Write, ops::RangeInclusive};

use super::{Fault, Interface, Plan, Reply};
use crate::Game;

/// The factor by which a batch grows after a success, and shrinks to locate a crash.
const GROWTH_FACTOR: usize = 32;
/// What a driver writes for a program that threw an error or exited with a non-zero status.
const CRASH_LINE: &str = "!";

/// How one process plays several games.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// The driver loads a function once, and calls it on each game.
    Call,
    /// The driver loads a function again for each game.
    Reload,
    /// The driver runs a program for each game, with fresh globals and standard streams.
    Run,
    /// There is no driver. A command reads a game from each line.
    Lines,
}

impl Mode {
    /// The fastest mode that `plan` allows. `None` is a process for each game.
    pub fn select(plan: &Plan) -> Option<Self> {
        match plan.interface {
            Interface::Function => Some(Self::Call),
            Interface::Batch => Some(Self::Lines),
            Interface::Program => plan.can_reload.then_some(Self::Run),
        }
    }
}

/// The games for one process, which answers each on a line.
///
/// A driver reads [`list`](Self::list) from `games.txt`, and writes to `answers.txt` so that the
/// solution may print. The first line of the list is `call`, `reload` or `run`. Each later line is
/// a game, with `;` for a line end. Given no game, a driver writes a
/// [handshake](super::Obstacle::parse_handshake). A batch command has no driver and no list, and
/// answers on standard output.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The text of `games.txt`.
    pub list: String,
    /// The text on standard input, which is also in `input.txt`.
    pub stdin: String,
    /// How many games it has.
    pub game_count: usize,
}

impl Batch {
    /// One call of a function, for a game of [`Trial::Apart`](super::Trial::Apart).
    pub fn for_call(game: &Game) -> Self {
        Self::new(Mode::Call, std::slice::from_ref(game))
    }

    pub(super) fn new(mode: Mode, games: &[Game]) -> Self {
        let mut lines = String::new();
        for game in games {
            let _ = match game {
                Game::Darts(game) => writeln!(lines, "{game}"),
                Game::Ddong(game) => writeln!(lines, "{}", game.to_string().replace('\n', ";")),
            };
        }
        let (list, stdin) = match mode {
            Mode::Lines => (String::new(), lines),
            // One game is on standard input, for a file that ends in `solution(input())`.
            _ => {
                let first = lines.split_inclusive('\n').next().unwrap_or("1S1S1S\n");
                (format!("{mode}\n{lines}"), first.replace(';', "\n"))
            }
        };
        Self {
            list,
            stdin,
            game_count: games.len(),
        }
    }
}

/// Games that are played in batches, one process after another.
#[derive(Default)]
pub struct Queue {
    games: Vec<Game>,
    /// The index of the next game to be answered.
    next: usize,
    /// The indexes at which the current batch starts and ends.
    start: usize,
    end: usize,
    size: usize,
    max_size: usize,
    /// A process died on an unknown game before this index, so batches stay small until it.
    crash_end: usize,
}

impl Queue {
    pub fn new(games: Vec<Game>, sizes: RangeInclusive<usize>) -> Self {
        Self {
            games,
            size: (*sizes.start()).max(1),
            max_size: (*sizes.end()).max(1),
            ..Self::default()
        }
    }

    pub fn remaining(&self) -> &[Game] {
        &self.games[self.next..]
    }

    /// The games that the current process has answered.
    pub fn history(&self) -> &[Game] {
        &self.games[self.start..self.next]
    }

    pub fn is_batch_done(&self) -> bool {
        self.next == self.end
    }

    /// The batch for the next process. `None` when every game is answered.
    pub fn start_batch(&mut self, mode: Mode) -> Option<Batch> {
        if self.next > self.crash_end {
            self.size = self.size.saturating_mul(GROWTH_FACTOR).min(self.max_size);
        }
        self.start = self.next;
        self.end = self.next + self.size.min(self.remaining().len());
        (self.start < self.end).then(|| Batch::new(mode, &self.games[self.start..self.end]))
    }

    /// Pairs `line` with its game.
    pub fn read_line(&mut self, mode: Mode, line: &str) -> Option<(Game, Reply)> {
        let reply = match line.trim_end() {
            CRASH_LINE if mode == Mode::Run => Reply {
                fault: Some(Fault::RuntimeError),
                ..Reply::default()
            },
            answer => answer.to_owned().into(),
        };
        Some((self.take_game()?, reply))
    }

    /// The game that the process died on. If answers were lost in a buffer and it is one of
    /// several, returns `None`, and the next batches are smaller.
    pub fn locate_crash(&mut self, may_have_lost_answers: bool) -> Option<Game> {
        let unanswered_count = self.end - self.next;
        if may_have_lost_answers && unanswered_count > 1 {
            (self.size, self.crash_end) = (unanswered_count.div_ceil(GROWTH_FACTOR), self.end);
            return None;
        }
        self.crash_end = 0;
        self.take_game()
    }

    fn take_game(&mut self) -> Option<Game> {
        let game = self.games[..self.end].get(self.next)?.clone();
        self.next += 1;
        Some(game)
    }
}
