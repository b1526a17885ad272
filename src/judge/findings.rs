//! What is known about a solution once it has been judged.

use std::time::Duration;

use serde::Serialize;

use super::{Fault, Interface, Reply, Symptom, Usage};
use crate::{Game, Kind, Misreading};

named_enum! {
    /// The outcome in a word, as a contest site would give it.
    pub enum Verdict {
        /// No counterexample was found.
        Accepted,
        /// It gives a wrong answer.
        WrongAnswer,
        /// It crashes, or exits with a non-zero status.
        RuntimeError,
        /// It exceeds the time limit.
        TimeLimit,
        /// It exceeds the memory limit.
        MemoryLimit,
        /// It cannot be built or loaded.
        CompileError,
    }
}

/// What a search found.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// How many games were tried, up to the first failure.
    pub games: usize,
    /// Whether those were all the games there are.
    pub is_exhaustive: bool,
    /// Whether it failed only when called again in one process.
    pub keeps_state: bool,
    /// Whether the failure did not recur when the same games were played again.
    pub is_intermittent: bool,
    /// The longest time and the most memory that any of those games took in a fresh process.
    pub usage: Usage,
    /// What the contest allows for one game, if that is known.
    pub contest_limits: Option<Usage>,
    /// A game that it gets wrong.
    pub failure: Option<Failure>,
    /// Why it could be given no game.
    pub obstacle: Option<Obstacle>,
}

/// A failure that does not depend on any game. It converts to [`Findings`].
#[derive(Clone, Debug)]
pub enum Obstacle {
    /// The compiler refused it, with this message.
    Compiler(String),
    /// Its build was stopped after this long.
    SlowBuild(Duration),
    /// It has no `solution` that takes a string, and has the functions in this list.
    NoFunction(String),
    /// It has no `main`.
    NoMain,
    /// Each of these classes could be the one that is meant.
    SeveralClasses(String),
    /// It crashed or hung before its function could be called.
    Load(Reply),
    /// It crashed on every game, and in the same way with no input.
    FailsOnNothing(Reply),
}

/// A counterexample.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The game.
    pub game: Game,
    /// How the solution fails on it.
    pub fault: Fault,
    /// What the solution made of it.
    pub reply: Reply,
    /// Whether there was no time to try every smaller game.
    pub may_shrink: bool,
    /// What its other answers show.
    pub reason: Reason,
}

impl Failure {
    /// `None` if `reply` is right for `game`.
    pub(super) fn find(game: &Game, reply: &Reply, interface: Interface) -> Option<Self> {
        Some(Self {
            fault: reply.find_fault(game.answer(), interface)?,
            game: game.clone(),
            reply: reply.clone(),
            may_shrink: false,
            reason: Reason {
                symptom: Symptom::of(reply, game.answer(), interface),
                ..Reason::default()
            },
        })
    }
}

impl Obstacle {
    /// Parses the line in which a driver says whether it found what it is to call: `found`,
    /// `no-main`, `missing FUNCTIONS` or `several CLASSES`. `None` for any other line.
    pub fn parse_handshake(line: &str) -> Option<Result<(), Self>> {
        let line = line.trim_end();
        Some(match line.split_once(' ').unwrap_or((line, "")) {
            ("found", _) => Ok(()),
            ("no-main", _) => Err(Self::NoMain),
            ("missing", functions) => Err(Self::NoFunction(functions.to_owned())),
            ("several", classes) => Err(Self::SeveralClasses(classes.to_owned())),
            _ => return None,
        })
    }
}

/// The pattern in a solution's failures. Each part claims only what was seen.
#[derive(Clone, Debug, Default)]
pub struct Reason {
    /// The sample of games that the rest is drawn from, if one was taken.
    pub sample: Option<Tally>,
    /// The narrowest kinds that every failure in the sample is of.
    pub kinds: Vec<Kind>,
    /// The games in the sample that are of all those kinds.
    pub of_those_kinds: Tally,
    /// The misreading that its answers match.
    pub misreading: Option<Misreading>,
    /// What is wrong with the form of its answers.
    pub symptom: Option<Symptom>,
    /// A game that it gets right, one step from the counterexample.
    pub nearby: Option<Game>,
    /// For a time limit, the beginnings of the counterexample that it did finish, shortest first.
    pub timings: Vec<Timing>,
}

/// How a solution did on some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// How many it was given.
    pub tried: usize,
    /// How many of them it failed on.
    pub wrong: usize,
}

impl Tally {
    /// Whether it failed on nine in ten, or more.
    pub(super) fn is_nearly_all(self) -> bool {
        self.wrong * 10 >= self.tried * 9
    }
}

/// How long a solution took over a ddong game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Timing {
    /// The game's length.
    pub turns: usize,
    /// CPU time.
    pub seconds: f64,
}

impl From<Obstacle> for Findings {
    fn from(obstacle: Obstacle) -> Self {
        Self {
            obstacle: Some(obstacle),
            ..Self::default()
        }
    }
}

impl Findings {
    /// The outcome in a word.
    pub fn verdict(&self) -> Verdict {
        let fault = match (&self.obstacle, &self.failure) {
            (Some(Obstacle::Load(reply) | Obstacle::FailsOnNothing(reply)), _) => reply.fault,
            (Some(_), _) => return Verdict::CompileError,
            (None, Some(failure)) => Some(failure.fault),
            (None, None) => return Verdict::Accepted,
        };
        match fault {
            Some(Fault::WrongAnswer) => Verdict::WrongAnswer,
            Some(Fault::TimeLimit) => Verdict::TimeLimit,
            Some(Fault::MemoryLimit) => Verdict::MemoryLimit,
            Some(Fault::RuntimeError) | None => Verdict::RuntimeError,
        }
    }
}
