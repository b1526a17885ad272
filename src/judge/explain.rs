//! The second phase of a search: shrink the failure, and gather the evidence for its reason.

use std::{mem, ops::Range, time::Duration};

use super::{
    Failure, Reply, Symptom, Timing,
    context::{Context, Request},
    games::{self, LONG, SMALL},
};
use crate::Game;

/// How long a sample is taken for, and a nearby game looked for, once a few games are in.
const SAMPLE_TIMEOUT: Duration = Duration::from_secs(1);
/// With a slow solution they end after this long, however few games are in.
const SLOW_SAMPLE_TIMEOUT: Duration = Duration::from_secs(5);
/// A sample in fresh processes comes in rounds of this many games, each chosen from those before.
const ROUND_SIZE: usize = 12;
const FRESH_SAMPLE_SIZES: Range<usize> = 30..400;
const BATCH_SAMPLE_SIZE: usize = 2000;

#[derive(Default)]
pub struct Explainer {
    stage: Stage,
    has_sample: bool,
    /// The shortest game of the sample that fails and is shorter than the counterexample.
    shorter: Option<Game>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Start,
    /// Ever longer prefixes of a game that exceeds a limit.
    Prefixes,
    /// Simpler games. `step` is set once one of them fails too.
    Shrink { step: Option<usize> },
    /// Whether games in one process go as they did apart, so that a sample can be large.
    Compare { is_alike: bool },
    /// Varied games, for the pattern in the failures.
    Sample { is_batched: bool },
    /// The counterexample's neighbors, until one is right.
    Nearby,
}

impl Explainer {
    /// Starts the next stage, or the next round of this one. `None` when the phase is over.
    pub fn advance(&mut self, context: &mut Context) -> Option<Request> {
        let failure = context.findings.failure.clone()?;
        let (length, has_time) = (failure.game.length(), self.has_time(context));
        let shrink = |games| (Stage::Shrink { step: None }, Request::Apart(games));
        let (stage, request) = match self.stage {
            Stage::Nearby => return None,
            // Each step of shrinking would take the whole limit.
            Stage::Prefixes if length > SMALL => return None,
            _ if failure.fault.is_limit() && length > SMALL => (
                Stage::Prefixes,
                Request::Apart(games::generate_prefixes(failure.game)),
            ),
            Stage::Start | Stage::Prefixes => {
                shrink(games::generate_simpler(failure.game, usize::MAX))
            }
            Stage::Shrink { step: Some(step) } if has_time => {
                shrink(games::generate_simpler(failure.game, step))
            }
            Stage::Shrink { .. } => {
                context.findings.failure.as_mut()?.may_shrink =
                    length > LONG || length > 1 && !has_time;
                self.start_sampling(context, &failure)?
            }
            Stage::Compare { is_alike } => {
                context.mode = context.mode.filter(|_| is_alike);
                self.sample(context, &failure.game)
            }
            Stage::Sample { is_batched: false } if has_time => self.sample(context, &failure.game),
            Stage::Sample { .. } if let Some(game) = self.shorter.take() => {
                shrink(Box::new([game].into_iter()))
            }
            Stage::Sample { .. } => conclude(context, &failure.game)?,
        };
        if mem::discriminant(&stage) != mem::discriminant(&self.stage) {
            context.start_stage();
        }
        self.stage = stage;
        Some(request)
    }

    fn start_sampling(
        &mut self,
        context: &mut Context,
        failure: &Failure,
    ) -> Option<(Stage, Request)> {
        context.evidence.form_hypotheses(failure);
        // Each failure in a sample would take the whole limit.
        if failure.fault.is_limit() {
            return try_nearby(context, &failure.game);
        }
        if self.has_sample && !context.evidence.has_unproven_hypothesis() {
            return conclude(context, &failure.game);
        }
        // Extra lines would pair each later answer with the wrong game.
        if failure.reason.symptom == Some(Symptom::ExtraOutput) || failure.game.length() > LONG {
            context.mode = None;
        }
        if context.mode.is_none() {
            return Some(self.sample(context, &failure.game));
        }
        let games = context
            .evidence
            .right_games()
            .chain([failure.game.clone()])
            .collect();
        Some((Stage::Compare { is_alike: true }, context.enqueue(games)))
    }

    fn sample(&mut self, context: &mut Context, counterexample: &Game) -> (Stage, Request) {
        let (is_batched, rng) = (context.mode.is_some(), &mut context.rng);
        let size = context.mode.map_or(ROUND_SIZE, |_| BATCH_SAMPLE_SIZE);
        let mut games = context.evidence.sample(size, counterexample, rng);
        // Only other long games can show what a long counterexample needs.
        if !mem::replace(&mut self.has_sample, true) && counterexample.length() > SMALL {
            games.splice(..0, games::generate_same_length(counterexample, rng));
        }
        (Stage::Sample { is_batched }, context.enqueue(games))
    }

    /// Records `reply`, and returns whether the stage goes on.
    pub fn record(&mut self, context: &mut Context, game: Game, reply: Reply) -> bool {
        let interface = context.plan.interface;
        if !matches!(self.stage, Stage::Compare { .. } | Stage::Nearby) {
            let is_independent = matches!(self.stage, Stage::Sample { .. });
            context
                .evidence
                .record(&game, &reply, interface, is_independent);
        }
        let Some(failure) = &mut context.findings.failure else {
            return false;
        };
        match (&mut self.stage, Failure::find(&game, &reply, interface)) {
            (Stage::Prefixes | Stage::Shrink { .. }, Some(mut smaller)) => {
                // Larger steps have just been tried, and the last part of a game may be short.
                let step = (2 * failure.game.length().saturating_sub(game.length())).max(2);
                if self.stage != Stage::Prefixes || !smaller.fault.is_limit() {
                    self.stage = Stage::Shrink { step: Some(step) };
                } else {
                    smaller.reason.timings = mem::take(&mut failure.reason.timings);
                }
                *failure = smaller;
                return false;
            }
            (Stage::Prefixes, None) => failure.reason.timings.push(Timing {
                turns: game.length(),
                seconds: reply.time.as_secs_f64(),
            }),
            (Stage::Compare { is_alike }, batched) => {
                let fault = batched.map(|batched| batched.fault);
                *is_alike &= fault == (game == failure.game).then_some(failure.fault);
                return *is_alike;
            }
            (Stage::Sample { .. }, Some(_))
                if game.length() < self.shorter.as_ref().unwrap_or(&failure.game).length() =>
            {
                self.shorter = Some(game);
            }
            (Stage::Nearby, None) => {
                failure.reason.nearby = Some(game);
                return false;
            }
            _ => {}
        }
        // Only a crash costs a process, so without one a batched sample is the same on any machine.
        if self.stage == (Stage::Sample { is_batched: true }) && reply.fault.is_none() {
            return context.elapsed() < SLOW_SAMPLE_TIMEOUT;
        }
        self.has_time(context)
    }

    fn has_time(&self, context: &Context) -> bool {
        let (plan, evidence, reply_count) = (&context.plan, &context.evidence, context.reply_count);
        // A larger budget also gives a slow solution the time to show a pattern.
        let slow_timeout = SLOW_SAMPLE_TIMEOUT.max(plan.budget.unwrap_or_default() / 2);
        // A long counterexample is hard to follow, so a shorter one is worth a larger sample.
        let is_long = |failure: &Failure| failure.game.length() > SMALL;
        let needs_shorter = self.shorter.is_none() && context.findings.failure.iter().any(is_long);
        let min_size = FRESH_SAMPLE_SIZES.start * if needs_shorter { 8 } else { 1 };
        let timeout = match self.stage {
            Stage::Start | Stage::Prefixes | Stage::Compare { .. } => Duration::MAX,
            Stage::Shrink { .. } => plan.shrink_timeout(),
            Stage::Sample { is_batched: false } if reply_count >= FRESH_SAMPLE_SIZES.end => {
                Duration::ZERO
            }
            Stage::Sample { .. } if evidence.has_unproven_hypothesis() => plan.shrink_timeout(),
            Stage::Sample { .. } if reply_count < min_size || evidence.has_unproven_kind() => {
                slow_timeout
            }
            Stage::Nearby if reply_count < ROUND_SIZE => slow_timeout,
            Stage::Sample { .. } | Stage::Nearby => SAMPLE_TIMEOUT,
        };
        context.elapsed() < timeout
    }
}

fn conclude(context: &mut Context, counterexample: &Game) -> Option<(Stage, Request)> {
    context
        .evidence
        .conclude(&mut context.findings.failure.as_mut()?.reason);
    try_nearby(context, counterexample)
}

/// `None` if the solution has got no game right.
fn try_nearby(context: &mut Context, counterexample: &Game) -> Option<(Stage, Request)> {
    context.evidence.right_games().next()?;
    let games = context
        .evidence
        .nearby_candidates(counterexample, &mut context.rng);
    Some((Stage::Nearby, Request::apart(games)))
}
