//! What `ddart judge` says about a solution, in each format.

use serde::Serialize;

use super::{json, spreadsheet::print_csv};
use crate::{error::Result, messages};
use ddart::{
    Game, Kind, Lang, Misreading,
    escape::{escape_control_chars, truncate_chars},
    judge::{Findings, Obstacle, Symptom, Tally, Timing, Usage, Verdict, totals},
    teach::{Block, Page},
};

pub struct Judgement {
    pub name: String,
    pub findings: Findings,
    /// Where the counterexample was saved.
    pub saved: Option<String>,
}

#[derive(Serialize)]
struct JudgementLine<'a> {
    path: &'a str,
    verdict: Verdict,
    games: usize,
    input: Option<String>,
    expected: Option<String>,
    got: Option<String>,
    mistake: Option<Misreading>,
    kinds: &'a [Kind],
    sample: Option<Tally>,
    nearby: Option<String>,
    symptom: Option<Symptom>,
    timings: &'a [Timing],
    stderr: Option<String>,
    exhaustive: bool,
    keeps_state: bool,
    intermittent: bool,
    usage: Option<UsageFields>,
    contest_limits: Option<UsageFields>,
}

#[derive(Serialize)]
struct UsageFields {
    seconds: f64,
    megabytes: u64,
}

impl From<Usage> for UsageFields {
    fn from(usage: Usage) -> Self {
        Self {
            seconds: usage.time.as_millis() as f64 / 1000.0,
            megabytes: usage.megabytes(),
        }
    }
}

impl Judgement {
    pub fn is_accepted(&self) -> bool {
        self.findings.verdict() == Verdict::Accepted
    }

    pub fn format_json(&self, lang: Lang) -> String {
        let failure = self.findings.failure.as_ref();
        let reason = failure.map(|it| it.reason.clone()).unwrap_or_default();
        let as_input = |game: &Game| format!("{game}\n");
        let errors = |it: &Obstacle| it.stderr().map(str::to_owned).or(it.describe(lang));
        let errors = self.findings.obstacle.as_ref().and_then(errors);
        json::format_line(&JudgementLine {
            path: &self.name,
            verdict: self.findings.verdict(),
            games: self.findings.games,
            input: failure.map(|failure| as_input(&failure.game)),
            expected: failure.map(|failure| failure.game.answer().to_string()),
            got: failure.map(|failure| truncate_chars(&failure.reply.got, 1000)),
            mistake: reason.misreading,
            kinds: &reason.kinds,
            sample: reason.sample,
            nearby: reason.nearby.as_ref().map(as_input),
            symptom: reason.symptom,
            timings: &reason.timings,
            stderr: errors.or(failure.map(|failure| failure.reply.stderr.clone())),
            exhaustive: self.findings.is_exhaustive,
            keeps_state: self.findings.keeps_state,
            intermittent: self.findings.is_intermittent,
            usage: (self.findings.usage.memory > 0).then(|| self.findings.usage.into()),
            contest_limits: self.findings.contest_limits.map(Into::into),
        })
    }

    pub fn format_line(&self, lang: Lang) -> String {
        let (name, verdict) = (escape_control_chars(&self.name), self.findings.verdict());
        let phrases = self.list_phrases(false, lang).join("; ");
        format!("{name}: {verdict}: {phrases}\n")
    }

    fn list_cells(&self, separator: &str, lang: Lang) -> Vec<String> {
        vec![
            escape_control_chars(&self.name),
            self.findings.verdict().describe(lang),
            self.findings.games.to_string(),
            self.list_phrases(true, lang).join(separator),
        ]
    }

    pub fn print_csv(judgements: &[Self], lang: Lang) -> Result {
        let mut rows = vec![Vec::from(
            ["path", "verdict", "games", "detail"].map(String::from),
        )];
        rows.extend(judgements.iter().map(|row| row.list_cells("; ", lang)));
        print_csv(&rows)
    }

    pub fn build_totals(judgements: &[Self], lang: Lang) -> Page {
        let findings = Vec::from_iter(judgements.iter().map(|judgement| &judgement.findings));
        totals(&findings, lang)
    }

    pub fn build_table(judgements: &[Self], lang: Lang) -> Page {
        let mut rows = vec![messages::split_columns(&messages::judgement_columns())];
        rows.extend(judgements.iter().map(|row| row.list_cells("\n", lang)));
        let mut page = Self::build_totals(judgements, lang);
        page.0.insert(0, Block::Table(rows));
        if !judgements.iter().all(Self::is_accepted) {
            page.say(messages::judge_one_for_more());
        }
        page
    }

    pub fn build_page(&self, lang: Lang) -> Page {
        let verdict = self.findings.verdict().describe(lang);
        let heading = Block::Heading(format!("{}: {verdict}", escape_control_chars(&self.name)));
        let mut page = self.findings.page(lang);
        page.0.insert(0, heading);
        page.say(self.describe_saved_path());
        page
    }

    fn list_phrases(&self, in_words: bool, lang: Lang) -> Vec<String> {
        let mut phrases = self.findings.phrases(in_words, lang);
        phrases.extend(self.describe_saved_path());
        phrases
    }

    fn describe_saved_path(&self) -> Option<String> {
        self.saved.as_ref().map(messages::saved_as)
    }
}
