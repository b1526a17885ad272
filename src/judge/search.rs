//! The search: check that the solution loads, find a failure, and explain it.

use std::time::Duration;

use super::{
    Batch, Fault, Findings, Games, Interface, Obstacle, Plan, Reply,
    batch::Mode,
    context::{Context, Request},
    detect::Detector,
    explain::Explainer,
};
use crate::{Game, Notation};

/// What the host is to run next.
pub enum Trial {
    /// Each game in a fresh process, in order. Pass each reply to [`Search::tell`].
    Apart(Games),
    /// One process for many games. Pass each line that it answers to [`Search::tell_line`]. If it
    /// ends or hangs while lines are still due, call [`Search::tell_exit`].
    Together(Batch),
    /// A fresh process with this on standard input. Pass its reply to [`Search::tell_exit`].
    Probe(&'static str),
}

/// A search under way. Every `now` is the time since it began.
pub struct Search {
    context: Context,
    phase: Phase,
}

enum Phase {
    /// Loads a function without calling it.
    Load,
    Detect(Detector),
    Explain(Explainer),
    /// A program that cannot load crashes alike on each of these inputs.
    Probe(&'static [&'static str]),
    Done,
}

impl Search {
    /// A search that has tried nothing yet.
    pub fn new(plan: Plan) -> Self {
        let phase = match plan.interface {
            Interface::Function => Phase::Load,
            _ => Phase::Detect(Detector::default()),
        };
        let context = Context::new(plan);
        Self { context, phase }
    }

    /// What to run next. `None` when the search is over.
    pub fn next_trial(&mut self, now: Duration) -> Option<Trial> {
        let context = &mut self.context;
        context.now = now;
        loop {
            if let Some(batch) = context.start_batch() {
                return Some(Trial::Together(batch));
            }
            let request = match &mut self.phase {
                Phase::Load => return Some(Trial::Together(Batch::new(Mode::Call, &[]))),
                Phase::Detect(detector) => detector.advance(context),
                Phase::Explain(explainer) => explainer.advance(context),
                Phase::Probe(inputs) => return Some(Trial::Probe(inputs[0])),
                Phase::Done => return None,
            };
            match request {
                Some(Request::Apart(games)) => return Some(Trial::Apart(games)),
                Some(Request::Queued) => {}
                None => self.phase = select_next_phase(&self.phase, context),
            }
        }
    }

    /// Records `reply` for `game`. Returns `false` if the host should cancel the rest of the trial.
    pub fn tell(&mut self, game: Game, reply: Reply, now: Duration) -> bool {
        let context = &mut self.context;
        context.now = now;
        context.reply_count += 1;
        match &mut self.phase {
            Phase::Detect(detector) => detector.record(context, game, reply),
            Phase::Explain(explainer) => explainer.record(context, game, reply),
            _ => false,
        }
    }

    /// Records a line from the process of a [`Batch`]. Returns `false` if no more are due.
    pub fn tell_line(&mut self, line: &str, now: Duration) -> bool {
        if let Phase::Load = self.phase {
            match Obstacle::parse_handshake(line) {
                Some(Err(obstacle)) => self.stop(obstacle),
                _ => self.phase = Phase::Detect(Detector::default()),
            }
            return false;
        }
        let Some((game, reply)) = self.context.read_line(line) else {
            return false;
        };
        self.context.is_batching = self.tell(game, reply, now);
        self.context.is_batching && !self.context.queue.is_batch_done()
    }

    /// Records how the process of a probe or an unfinished batch ended. `may_have_lost_answers`
    /// says that its last lines may have been left in a buffer.
    pub fn tell_exit(&mut self, reply: Reply, may_have_lost_answers: bool, now: Duration) {
        match (&self.phase, &self.context.findings.failure) {
            (Phase::Load, _) => self.stop(Obstacle::Load(reply.into_unanswered())),
            (Phase::Probe(inputs), Some(failure)) => match inputs {
                _ if reply.stderr != failure.reply.stderr => self.phase = Phase::Done,
                [_] => self.stop(Obstacle::FailsOnNothing(failure.reply.clone())),
                _ => self.phase = Phase::Probe(&inputs[1..]),
            },
            _ => {
                if let Some(game) = self.context.queue.locate_crash(may_have_lost_answers) {
                    self.context.is_batching = self.tell(game, reply.into_unanswered(), now);
                }
            }
        }
    }

    fn stop(&mut self, obstacle: Obstacle) {
        (self.context.findings, self.phase) = (obstacle.into(), Phase::Done);
    }

    /// How far the search for a failure is, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f64 {
        match &self.phase {
            Phase::Load => 0.0,
            Phase::Detect(detector) => detector.estimate_progress(&self.context, now),
            _ => 1.0,
        }
    }

    /// What has been found.
    pub fn findings(self) -> Findings {
        self.context.findings
    }
}

fn select_next_phase(phase: &Phase, Context { plan, findings, .. }: &Context) -> Phase {
    let Some(failure) = findings
        .failure
        .as_ref()
        .filter(|_| !findings.is_intermittent)
    else {
        return Phase::Done;
    };
    if matches!(phase, Phase::Detect(_)) && !plan.only_fixtures {
        return Phase::Explain(Explainer::default());
    }
    let always_fails = match failure.reason.sample {
        Some(sample) => sample.wrong == sample.tried,
        None => findings.games == 1,
    };
    let is_silent_crash = failure.fault == Fault::RuntimeError && failure.reply.got.is_empty();
    match plan.notation {
        _ if !always_fails || !is_silent_crash || plan.interface == Interface::Function => {
            Phase::Done
        }
        Notation::Darts => Phase::Probe(&["", "1S2D*3T\n"]),
        Notation::Ddong => Phase::Probe(&["", "3\n+5 *2\n+4 *2\n-5 /2\n"]),
    }
}
