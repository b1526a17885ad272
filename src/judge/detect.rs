//! The first phase of a search: try games until one fails in a fresh process.

use std::{mem, time::Duration};

use rand::seq::SliceRandom;

use super::{
    Failure, Interface, Reply,
    batch::{Mode, Queue},
    context::{Context, Request},
    games,
    plan::ONE_BATCH,
};
use crate::{Game, Notation};

/// By default the whole phase takes this long, unless the fixed games leave less than `MIN_BUDGET`.
const USUAL_DURATION: Duration = Duration::from_secs(7);
const MIN_BUDGET: Duration = Duration::from_secs(3);
/// Trying every dart game proves a solution right, which is worth a longer wait.
const EXHAUSTIVE_BUDGET: Duration = Duration::from_secs(120);
/// For a solution that is loaded again for each game, in one process.
const RELOAD_BUDGET: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Detector {
    stage: Stage,
    /// How many games the stage has.
    game_count: usize,
    budget: Duration,
    /// A failure in a batch that no fresh process has confirmed, and the queue as it was then.
    unconfirmed: Option<Box<(Failure, Queue)>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Start,
    /// The games that get a fresh process, however slow the solution or short the budget.
    Fixed,
    /// The other games, until the budget runs out.
    Search,
    /// The game that failed in a batch, in a fresh process.
    Confirm,
    /// It passed there, so its batch is played again. State fails in the same way, and chance does not.
    Replay { has_recurred: bool },
}

impl Detector {
    /// Starts the next stage. `None` when the phase is over.
    pub fn advance(&mut self, context: &mut Context) -> Option<Request> {
        if context.findings.failure.is_some() {
            return None;
        }
        context.start_stage();
        let request;
        (self.stage, request) = match (self.stage, self.unconfirmed.as_deref()) {
            (Stage::Start, _) => (Stage::Fixed, self.start_fixed_games(context)),
            (Stage::Fixed, _) if !context.plan.only_fixtures => {
                (Stage::Search, self.start_search(context))
            }
            (_, None) => return None,
            (Stage::Search, Some((failure, _))) => {
                (Stage::Confirm, Request::apart([failure.game.clone()]))
            }
            // A pause or a leak in one process says nothing about a fresh one, and needs no replay.
            (Stage::Confirm, Some((failure, queue))) if !failure.fault.is_limit() => {
                let request = context.enqueue_batches(queue.history().into(), ONE_BATCH);
                let has_recurred = false;
                (Stage::Replay { has_recurred }, request)
            }
            (Stage::Replay { has_recurred }, Some((failure, _))) if !has_recurred => {
                context.findings.failure = Some(failure.clone());
                context.findings.is_intermittent = true;
                return None;
            }
            (_, Some(_)) => (Stage::Search, self.resume_isolated(context)?),
        };
        self.budget = context.plan.budget.unwrap_or(match context.mode {
            Some(Mode::Call | Mode::Lines) => EXHAUSTIVE_BUDGET,
            Some(Mode::Reload) => RELOAD_BUDGET,
            Some(Mode::Run) | None => USUAL_DURATION.saturating_sub(context.now).max(MIN_BUDGET),
        });
        Some(request)
    }

    fn start_fixed_games(&mut self, context: &mut Context) -> Request {
        let fixtures = mem::take(&mut context.plan.fixtures);
        self.game_count = fixtures.len();
        if context.plan.only_fixtures {
            return Request::apart(fixtures);
        }
        self.game_count += games::FIXED_COUNT;
        let fixed_games = games::generate_fixed(context.plan.notation);
        Request::apart(fixtures.into_iter().chain(fixed_games))
    }

    fn start_search(&mut self, context: &mut Context) -> Request {
        let games = match (context.plan.notation, context.mode) {
            (Notation::Ddong, _) => games::list_ddong_games(&mut context.rng),
            (Notation::Darts, Some(_)) => games::list_dart_games(),
            (Notation::Darts, None) => {
                self.game_count = usize::MAX;
                return Request::apart(games::generate_darts(context.rng.clone()));
            }
        };
        self.game_count = games.len();
        context.enqueue(games)
    }

    /// Resumes the search after the unconfirmed failure, in the next mode that isolates games better.
    fn resume_isolated(&mut self, context: &mut Context) -> Option<Request> {
        context.findings.keeps_state = context.plan.interface != Interface::Program;
        let can_reload = context.mode == Some(Mode::Call) && context.plan.can_reload;
        context.mode = can_reload.then_some(Mode::Reload);
        // The budget may not last for them all, and the simplest games are a poor sample.
        let mut games = self.unconfirmed.take()?.1.remaining().to_vec();
        games.shuffle(&mut context.rng);
        self.game_count = games.len();
        Some(context.enqueue(games))
    }

    /// Records `reply`, and returns whether the stage goes on.
    pub fn record(&mut self, context: &mut Context, game: Game, reply: Reply) -> bool {
        let (interface, stage) = (context.plan.interface, self.stage);
        let failure = Failure::find(&game, &reply, interface);
        if let (Stage::Replay { .. }, Some((first, _))) = (stage, self.unconfirmed.as_deref()) {
            // A busy machine is no evidence of chance.
            let is_recurrence = |failure: &Failure| failure.fault.is_limit() || game == first.game;
            let has_recurred = failure.as_ref().is_some_and(is_recurrence);
            self.stage = Stage::Replay { has_recurred };
            return failure.is_none();
        }
        let is_batched = stage == Stage::Search && context.mode.is_some();
        if !is_batched && (failure.is_some() || stage == Stage::Fixed) {
            context.evidence.record(&game, &reply, interface, true);
        }
        let findings = &mut context.findings;
        findings.games += usize::from(stage != Stage::Confirm);
        findings.usage.time = findings.usage.time.max(reply.time);
        findings.usage.memory = findings.usage.memory.max(reply.memory);
        let Some(failure) = failure else {
            let is_last = is_batched && context.queue.remaining().is_empty();
            if is_last && context.plan.notation == Notation::Darts {
                (findings.is_exhaustive, findings.games) = (true, games::DART_GAME_COUNT);
            }
            let is_systematic = context.mode == Some(Mode::Run)
                && context.queue.remaining().len() > games::LAST_RANDOM_COUNT;
            let budget = match is_systematic && !context.plan.is_budget_strict {
                true => self.budget.max(RELOAD_BUDGET),
                false => self.budget,
            };
            return stage != Stage::Search || context.elapsed() < budget;
        };
        if is_batched {
            self.unconfirmed = Some(Box::new((failure, mem::take(&mut context.queue))));
        } else {
            findings.failure = Some(failure);
        }
        false
    }

    pub fn estimate_progress(&self, context: &Context, now: Duration) -> f64 {
        const FIXED_SHARE: f64 = 0.3;
        let counted =
            context.reply_count as f64 / self.game_count.max(context.reply_count + 1) as f64;
        let timed = now
            .saturating_sub(context.stage_start)
            .div_duration_f64(self.budget);
        match self.stage {
            Stage::Start | Stage::Fixed if context.plan.only_fixtures => counted,
            Stage::Start | Stage::Fixed => counted * FIXED_SHARE,
            Stage::Search => FIXED_SHARE + counted.max(timed).min(0.99) * (1.0 - FIXED_SHARE),
            Stage::Confirm | Stage::Replay { .. } => FIXED_SHARE,
        }
    }
}
