//! The search for a counterexample. The page runs the solution, and owns the clock.

use std::{collections::VecDeque, iter, time::Duration};

use ddart::{
    Game, Kind, Misreading, generate,
    judge::{
        self, Batch, Fault, Findings, Games, Interface, Obstacle, Plan, Symptom, Trial, Verdict,
    },
};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Notation, Sent, page::Page, send};

/// The fixed ddong games leave this much of the ten seconds that a visitor will wait.
const SEARCH_TIME: Duration = Duration::from_millis(1500);

/// What a solution made of one game.
#[derive(Deserialize, Tsify)]
pub struct Run {
    got: String,
    stderr: String,
    seconds: f64,
    ending: Ending,
}

/// How a run ended.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Finished,
    Crashed,
    Flooded,
    TimedOut,
}

impl From<Run> for judge::Reply {
    fn from(run: Run) -> Self {
        Self {
            got: run.got.trim_end().to_owned(),
            stderr: run.stderr.trim_end().to_owned(),
            time: Duration::from_secs_f64(run.seconds),
            fault: match run.ending {
                Ending::Finished => None,
                Ending::Crashed => Some(Fault::RuntimeError),
                Ending::Flooded => Some(Fault::WrongAnswer),
                Ending::TimedOut => Some(Fault::TimeLimit),
            },
            ..Self::default()
        }
    }
}

for_the_page! {
    /// What was found.
    pub struct Judgement {
        #[tsify(type = "string")]
        verdict: Verdict,
        /// The verdict in words, and then all that was found.
        #[tsify(type = "Record<Lang, [string, Page]>")]
        said: Said,
        counterexample: Option<String>,
        nearby: Option<String>,
        #[tsify(type = "string[]")]
        kinds: Vec<Kind>,
        #[tsify(type = "string | undefined")]
        misreading: Option<Misreading>,
        #[tsify(type = "string | undefined")]
        symptom: Option<Symptom>,
    }

    pub struct Said {
        en: (String, Page),
        ko: (String, Page),
    }
}

impl From<Findings> for Judgement {
    fn from(findings: Findings) -> Self {
        let verdict = findings.verdict();
        let [en, ko] = ddart::Lang::ALL.map(|it| (verdict.describe(it), findings.page(it).into()));
        let failure = findings.failure.as_ref();
        let reason = failure.map(|it| it.reason.clone()).unwrap_or_default();
        let as_input = |game: &Game| format!("{game}\n");
        Self {
            verdict,
            said: Said { en, ko },
            counterexample: failure.map(|it| as_input(&it.game)),
            nearby: reason.nearby.as_ref().map(as_input),
            kinds: reason.kinds,
            misreading: reason.misreading,
            symptom: reason.symptom,
        }
    }
}

/// The judgement on a solution with a syntax error.
#[wasm_bindgen(js_name = judgeSyntaxError)]
pub fn judge_syntax_error(message: String) -> Sent<Judgement> {
    send(Findings::from(Obstacle::Compiler(message)).into())
}

for_the_page! {
    /// One process to run.
    pub struct Task {
        /// The text of `games.txt`, if the solution is to run under its driver.
        list: Option<String>,
        stdin: String,
        game_count: usize,
    }
}

impl From<Batch> for Task {
    fn from(batch: Batch) -> Self {
        Self {
            list: Some(batch.list),
            stdin: batch.stdin,
            game_count: batch.game_count,
        }
    }
}

/// A search under way. Every `now` is in seconds since it began.
#[wasm_bindgen]
pub struct Search {
    search: judge::Search,
    is_function: bool,
    /// The games that each need a fresh process: those already generated, and the rest.
    pending_games: VecDeque<Game>,
    later_games: Games,
}

#[wasm_bindgen]
impl Search {
    /// The usual search: of a dart function, or of a ddong program. `seconds` is the time limit.
    #[wasm_bindgen(constructor)]
    pub fn new(notation: Notation, seed: u32, seconds: u32) -> Self {
        let mut plan = Plan::new(notation.into(), seed.into());
        let is_function = plan.notation == ddart::Notation::Darts;
        plan.can_reload = true;
        // Python's worker is slow to replace, so a batch that is cancelled must end soon.
        plan.batch_sizes = 512..=2048;
        if is_function {
            (plan.interface, plan.batch_sizes) = (Interface::Function, 2048..=65_536);
        } else {
            // A raised limit means a slow device, which needs longer for the same games.
            plan.budget =
                Some(SEARCH_TIME + Duration::from_secs(seconds.saturating_sub(10).into()) / 3);
        }
        Self {
            search: judge::Search::new(plan),
            is_function,
            pending_games: VecDeque::new(),
            later_games: Box::new(iter::empty()),
        }
    }

    /// The next process to run. None at the end.
    #[wasm_bindgen(js_name = nextTask)]
    pub fn next_task(&mut self, now: f64) -> Result<Option<Ts<Task>>, JsError> {
        let build_task = |stdin| Task {
            list: None,
            stdin,
            game_count: 1,
        };
        let task = loop {
            let is_function = self.is_function;
            match self.peek_game(0) {
                Some(game) if is_function => break Batch::for_call(game).into(),
                Some(game) => break build_task(format!("{game}\n")),
                None => match self.search.next_trial(Duration::from_secs_f64(now)) {
                    Some(Trial::Apart(games)) => self.later_games = Box::new(games.fuse()),
                    Some(Trial::Together(batch)) => break batch.into(),
                    Some(Trial::Probe(stdin)) => break build_task(stdin.to_owned()),
                    None => return Ok(None),
                },
            }
        };
        send(task).map(Some)
    }

    /// Returns the input of the fresh process that comes `index` after the current task, if known.
    #[wasm_bindgen(js_name = peekInput)]
    pub fn peek_input(&mut self, index: usize) -> Option<String> {
        Some(format!("{}\n", self.peek_game(index)?))
    }

    /// Takes lines that a driver answered. Returns `false` if no more are due.
    #[wasm_bindgen(js_name = tellLines)]
    pub fn tell_lines(&mut self, lines: &str, now: f64) -> bool {
        let now = Duration::from_secs_f64(now);
        if self.pending_games.is_empty() {
            return lines.lines().all(|line| self.search.tell_line(line, now));
        }
        self.tell_apart(lines.trim_end().to_owned().into(), now);
        false
    }

    /// Takes the end of a process. Returns `true` if the inputs from `peekInput` are still due.
    #[wasm_bindgen(js_name = tellExit)]
    pub fn tell_exit(
        &mut self,
        run: Ts<Run>,
        may_have_lost_answers: bool,
        now: f64,
    ) -> Result<bool, JsError> {
        let (reply, now) = (
            judge::Reply::from(run.to_rust()?),
            Duration::from_secs_f64(now),
        );
        match self.pending_games.front() {
            Some(_) if self.is_function => self.tell_apart(reply.into_unanswered(), now),
            Some(_) => self.tell_apart(reply, now),
            None => self.search.tell_exit(reply, may_have_lost_answers, now),
        }
        Ok(!self.pending_games.is_empty())
    }

    /// How far the search for a failure is, from 0 to 1. At 1 it is looking for the reason.
    pub fn progress(&self, now: f64) -> f64 {
        self.search.progress(Duration::from_secs_f64(now))
    }

    /// What has been found.
    pub fn judgement(self) -> Sent<Judgement> {
        send(self.search.findings().into())
    }
}

impl Search {
    fn peek_game(&mut self, index: usize) -> Option<&Game> {
        let missing_count = (index + 1).saturating_sub(self.pending_games.len());
        (self.pending_games).extend(self.later_games.by_ref().take(missing_count));
        self.pending_games.get(index)
    }

    fn tell_apart(&mut self, reply: judge::Reply, now: Duration) {
        if let Some(game) = self.pending_games.pop_front()
            && !self.search.tell(game, reply, now)
        {
            self.pending_games.clear();
            self.later_games = Box::new(iter::empty());
        }
    }
}

for_the_page! {
    /// Each game as an input, with its answer.
    pub struct Suite(Vec<[String; 2]>);
}

/// The tests that `ddart gen --suite` writes.
#[wasm_bindgen]
pub fn suite(notation: Notation) -> Sent<Suite> {
    let games = generate::suite(notation.into()).into_iter();
    let files = games.map(|game| [format!("{game}\n"), format!("{}\n", game.answer())]);
    send(Suite(files.collect()))
}
