//! What a search is asked to do.

use std::{ops::RangeInclusive, time::Duration};

use crate::{Game, Notation};

/// The batch sizes that put all the games in one process.
pub const ONE_BATCH: RangeInclusive<usize> = usize::MAX..=usize::MAX;

/// How a solution takes a game and gives its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// It reads one game, and prints the answer.
    Program,
    /// It is a dart function, which a driver calls many times in one process.
    Function,
    /// It reads dart games, and prints a line for each.
    Batch,
}

/// The resources that one game took, or may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The memory in units of 2²⁰ bytes, rounded up, which the contest calls MB.
    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(1 << 20)
    }
}

/// How to search.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Which problem the solution is for.
    pub notation: Notation,
    /// How it is given games.
    pub interface: Interface,
    /// Whether the host has a driver that loads the solution again for each game, in one process.
    pub can_reload: bool,
    /// How many games the first process of a run of batches gets, and the most that any gets.
    pub batch_sizes: RangeInclusive<usize>,
    /// What the contest allows for one game, to be reported beside what the solution used.
    pub contest_limits: Option<Usage>,
    /// The user's own games, which come first.
    pub fixtures: Vec<Game>,
    /// Whether to try no others.
    pub only_fixtures: bool,
    /// How long to look for a failure beyond the games that are always tried, if not the usual time.
    pub budget: Option<Duration>,
    /// Whether `budget` also cuts short the systematic ddong games of a solution that can play them
    /// in one process. If not, a slow machine takes longer and tries the same games.
    pub is_budget_strict: bool,
    /// Chooses the random games.
    pub seed: u64,
}

impl Plan {
    /// The usual search, of a program that reads one game.
    pub fn new(notation: Notation, seed: u64) -> Self {
        Self {
            notation,
            interface: Interface::Program,
            can_reload: false,
            batch_sizes: ONE_BATCH,
            contest_limits: None,
            fixtures: Vec::new(),
            only_fixtures: false,
            budget: None,
            is_budget_strict: false,
            seed,
        }
    }

    /// For shrinking a counterexample, and again for confirming a misreading.
    pub(super) fn shrink_timeout(&self) -> Duration {
        let budget = self.budget.unwrap_or(Duration::from_secs(10));
        budget.max(Duration::from_secs(2)).saturating_mul(3)
    }
}
