//! The state that the phases of a search share.

use std::{ops::RangeInclusive, time::Duration};

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{
    Batch, Findings, Games, Plan, Reply,
    batch::{Mode, Queue},
    evidence::Evidence,
};
use crate::Game;

/// What a phase asks for.
pub enum Request {
    /// A fresh process for each game.
    Apart(Games),
    /// The games in the queue, in batches.
    Queued,
}

impl Request {
    pub fn apart(games: impl IntoIterator<Item = Game, IntoIter: Send + 'static>) -> Self {
        Self::Apart(Box::new(games.into_iter()))
    }
}

pub struct Context {
    pub plan: Plan,
    pub rng: Pcg64,
    pub evidence: Evidence,
    pub findings: Findings,
    /// How the solution can play several games in one process, as far as is known.
    pub mode: Option<Mode>,
    pub queue: Queue,
    /// Whether the rest of the queue is still to be played.
    pub is_batching: bool,
    pub now: Duration,
    pub stage_start: Duration,
    /// How many replies the current stage has had.
    pub reply_count: usize,
}

impl Context {
    pub fn new(plan: Plan) -> Self {
        Self {
            rng: Pcg64::seed_from_u64(plan.seed),
            evidence: Evidence::default(),
            findings: Findings {
                contest_limits: plan.contest_limits,
                ..Findings::default()
            },
            mode: Mode::select(&plan),
            queue: Queue::default(),
            is_batching: false,
            now: Duration::ZERO,
            stage_start: Duration::ZERO,
            reply_count: 0,
            plan,
        }
    }

    pub fn start_stage(&mut self) {
        (self.stage_start, self.reply_count) = (self.now, 0);
    }

    /// The time since the current stage began.
    pub fn elapsed(&self) -> Duration {
        self.now.saturating_sub(self.stage_start)
    }

    /// Plays `games` in batches if the solution allows it, and else apart.
    pub fn enqueue(&mut self, games: Vec<Game>) -> Request {
        if self.mode.is_none() {
            return Request::apart(games);
        }
        self.enqueue_batches(games, self.plan.batch_sizes.clone())
    }

    pub fn enqueue_batches(&mut self, games: Vec<Game>, sizes: RangeInclusive<usize>) -> Request {
        (self.queue, self.is_batching) = (Queue::new(games, sizes), true);
        Request::Queued
    }

    pub fn start_batch(&mut self) -> Option<Batch> {
        let batch = self
            .queue
            .start_batch(self.mode.filter(|_| self.is_batching)?);
        self.is_batching = batch.is_some();
        batch
    }

    pub fn read_line(&mut self, line: &str) -> Option<(Game, Reply)> {
        self.queue.read_line(self.mode?, line)
    }
}
