//! Findings in words: a page for one solution, and a few phrases for a row of a table.

use super::{
    Failure, Fault, Findings, Obstacle, Reason, Reply, Timing, difference,
    games::{SHORT, SMALL},
};
use crate::{
    Lang,
    escape::{escape_control_chars, truncate_chars},
    teach::{self, Block, Page},
};

/// How many lines of a game, a compiler's errors or a crash are shown.
const LINES: usize = 20;
/// How many of the longest finished games are shown with their times.
const TIMINGS: usize = 5;

impl Findings {
    /// All that was found, to stand under a heading with the verdict.
    pub fn page(&self, lang: Lang) -> Page {
        let mut page = Page::default();
        page.say(self.keeps_state.then(|| lang.keeps_state()));
        match (&self.obstacle, &self.failure) {
            (Some(Obstacle::Compiler(stderr)), _) => page.0.push(excerpt(stderr.lines())),
            (Some(obstacle), _) => {
                page.say(obstacle.describe(lang));
                let has_no_function = matches!(obstacle, Obstacle::NoFunction(_));
                page.hint(has_no_function.then(|| lang.how_to_judge_a_program()));
                errors(&mut page, obstacle.stderr().unwrap_or_default(), lang);
            }
            (None, Some(failure)) => {
                page.say(self.is_intermittent.then(|| lang.is_intermittent()));
                counterexample(&mut page, failure, self.is_intermittent, lang);
            }
            (None, None) => page.say(self.acceptance(lang)),
        }
        page.say(self.describe_usage(lang));
        page
    }

    /// The findings in a few short phrases. A reason is given `in_words`, or else by its name.
    pub fn phrases(&self, in_words: bool, lang: Lang) -> Vec<String> {
        let mut phrases = Vec::new();
        if let Some(obstacle) = &self.obstacle {
            let lines = || obstacle.stderr().unwrap_or_default().lines();
            let error = lines().find(|line| line.contains("rror") || line.contains("Exception"));
            let line = error
                .or(lines().next())
                .map(|line| escape_control_chars(&truncate_chars(line, 80)));
            phrases.extend(line.or_else(|| obstacle.describe(lang)));
        } else if let Some(failure) = &self.failure {
            let game = truncate_chars(&failure.game.on_one_line(), 40);
            let got = got(&failure.reply, 20, lang);
            phrases.push(match failure.has_right_answer() {
                true => game,
                false => lang.fails_on(game, failure.game.answer(), got),
            });
            phrases.extend(cause(failure, lang));
            phrases.extend(failure.reason.phrase(in_words, lang));
        } else {
            phrases.push(self.acceptance(lang));
        }
        phrases.extend(self.is_intermittent.then(|| lang.only_sometimes()));
        phrases.extend(self.describe_usage(lang));
        phrases.extend(self.keeps_state.then(|| lang.fresh_processes()));
        phrases
    }

    /// The time and the memory beside the contest's limits, unless the failure is of another kind.
    fn describe_usage(&self, lang: Lang) -> Option<String> {
        let is_relevant = self.failure.iter().all(|failure| failure.fault.is_limit());
        let limits = self
            .contest_limits
            .filter(|_| is_relevant && self.usage.memory > 0)?;
        let seconds = format!("{:.2}", self.usage.time.as_secs_f64());
        Some(lang.usage(
            seconds,
            self.usage.megabytes(),
            limits.time.as_secs(),
            limits.megabytes(),
        ))
    }

    fn acceptance(&self, lang: Lang) -> String {
        if self.is_exhaustive {
            lang.right_on_every_game(self.games)
        } else {
            lang.no_counterexample(self.games)
        }
    }
}

impl Obstacle {
    /// What the compiler or the solution wrote, where that is the evidence.
    pub fn stderr(&self) -> Option<&str> {
        match self {
            Self::Compiler(stderr) => Some(stderr),
            Self::Load(reply) | Self::FailsOnNothing(reply) => Some(&reply.stderr),
            _ => None,
        }
    }
}

impl Failure {
    /// Whether the fault is only in how the run ended.
    fn has_right_answer(&self) -> bool {
        self.fault != Fault::WrongAnswer && self.reply.got == self.game.answer().to_string()
    }
}

impl Reason {
    /// The most telling part of it.
    fn phrase(&self, in_words: bool, lang: Lang) -> Option<String> {
        let say = |name: &str, words: String| if in_words { words } else { name.to_owned() };
        let misreading = self.misreading.map(|it| say(it.name(), it.label(lang)));
        let symptom = self.symptom.map(|it| say(it.name(), it.describe(lang)));
        let kinds = (!self.kinds.is_empty()).then(|| lang.only_with(lang.all_of(&self.kinds)));
        misreading.or(symptom).or(kinds)
    }

    fn pattern(&self, lang: Lang) -> Option<String> {
        let sample = self.sample?;
        let mut sentences = vec![lang.wrong_on(sample)];
        if !self.kinds.is_empty() {
            let kinds = lang.all_of(&self.kinds);
            let others = sample.tried - self.of_those_kinds.tried;
            sentences.push(lang.every_failure_has(kinds, self.of_those_kinds, others));
        }
        Some(sentences.join(" "))
    }
}

fn counterexample(page: &mut Page, failure: &Failure, is_intermittent: bool, lang: Lang) {
    let Failure {
        game,
        reply,
        reason,
        ..
    } = failure;
    let text = game.to_string();
    let left_out = text.lines().count().saturating_sub(LINES);
    if failure.fault == Fault::MemoryLimit && game.length() > SMALL {
        return page.say(lang.too_much_memory_at(game.length()));
    }
    if failure.fault == Fault::TimeLimit && game.length() > SMALL {
        if reply.is_stalled {
            return page.say(lang.stalled_at(game.length()) + " " + &lang.stalled());
        }
        growth(
            page,
            &reason.timings,
            game.length(),
            reply.time.as_secs_f64(),
            lang,
        );
        return;
    }
    page.say(lang.counterexample());
    page.0.push(excerpt(text.lines()));
    page.say((left_out > 0).then(|| lang.more_lines(left_out)));
    page.hint((left_out > 0).then(|| lang.how_to_save()));
    if !failure.has_right_answer() {
        let answers = lang.expected_and_got(game.answer(), got(reply, 60, lang));
        page.0.push(Block::Code(answers));
    }
    page.say(cause(failure, lang));
    page.say(failure.may_shrink.then(|| lang.not_smallest()));
    if failure.fault == Fault::RuntimeError {
        errors(page, &reply.stderr, lang);
    }
    page.say(reason.symptom.map(|it| it.describe(lang)));
    page.say(reason.pattern(lang));
    page.say(reason.misreading.map(|it| it.suspicion(lang)));
    if let Some(nearby) = &reason.nearby {
        let games = [(game, lang.is_wrong()), (nearby, lang.is_right())];
        page.say(lang.nearby());
        page.0.push(Block::Code(difference::marked(games)));
    }
    // The working helps only if the arithmetic is at fault, and can be followed.
    let is_arithmetic = failure.fault == Fault::WrongAnswer && reason.symptom.is_none();
    if is_arithmetic && !is_intermittent && game.length() <= SHORT {
        page.0.extend(teach::working(game, true, lang).0);
    }
}

/// How the time grew, up to the game of `turns` turns that was stopped after `spent` seconds.
fn growth(page: &mut Page, timings: &[Timing], turns: usize, spent: f64, lang: Lang) {
    page.say(lang.too_slow_at(turns));
    let Some(start_up) = timings.iter().map(|it| it.seconds).reduce(f64::min) else {
        return;
    };
    let mut rows = vec![lang.timing_columns()];
    let shown = &timings[timings.len().saturating_sub(TIMINGS)..];
    let row = |it: &Timing| vec![it.turns.to_string(), format!("{:.2}", it.seconds)];
    rows.extend(shown.iter().map(row));
    rows.push(vec![turns.to_string(), lang.over_the_limit()]);
    page.0.push(Block::Table(rows));
    // A shorter time than this is mostly noise.
    if let [.., half, whole] = timings
        && half.seconds - start_up >= 0.05
    {
        let factor = (whole.seconds - start_up) / (half.seconds - start_up);
        page.say(lang.time_grew(half.turns, whole.turns, format!("{factor:.1}")));
        // A linear time doubles, and a quadratic one grows fourfold. A cliff fits neither.
        if factor < 3.0 && whole.seconds * 3.0 > spent {
            return page.say(lang.slow_but_linear());
        }
    }
    page.say(lang.one_pass());
}

fn errors(page: &mut Page, stderr: &str, lang: Lang) {
    if !stderr.is_empty() {
        let skipped = stderr.lines().count().saturating_sub(LINES);
        page.say(lang.end_of_errors());
        page.0.push(excerpt(stderr.lines().skip(skipped)));
    }
}

/// Why a run failed, where its output does not show it.
fn cause(failure: &Failure, lang: Lang) -> Option<String> {
    match (failure.fault, failure.has_right_answer()) {
        (Fault::TimeLimit, _) if failure.reply.is_stalled => Some(lang.stalled()),
        (Fault::MemoryLimit, _) => Some(lang.too_much_memory()),
        (Fault::TimeLimit, true) => Some(lang.runs_on()),
        (Fault::TimeLimit, false) => Some(lang.still_running()),
        (Fault::RuntimeError, true) => Some(lang.bad_exit()),
        _ => None,
    }
}

fn got(reply: &Reply, max_chars: usize, lang: Lang) -> String {
    match reply.got.as_str() {
        "" => lang.nothing(),
        got => escape_control_chars(&truncate_chars(got, max_chars).replace('\n', "⏎")),
    }
}

fn excerpt<'a>(lines: impl Iterator<Item = &'a str>) -> Block {
    let shown = |line| escape_control_chars(&truncate_chars(line, 200).replace('\t', "    "));
    Block::Code(lines.take(LINES).map(shown).collect::<Vec<_>>().join("\n"))
}
