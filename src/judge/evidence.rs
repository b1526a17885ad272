//! How a solution did on the games so far, which to try next, and the pattern in it all.

use std::{collections::BTreeSet, iter};

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::{
    Failure, Interface, Reason, Reply, Symptom, Tally,
    games::{self, SHORT, SMALL},
};
use crate::{Answer, Game, Kind, Misreading, darts::generate::complexity};

/// A misreading is named if it matches on this many games that it gets wrong, and on every other.
const MIN_MATCHES: usize = 15;
/// A kind is claimed only if the failures would all be of it by chance less often than this.
const MAX_COINCIDENCE: f64 = 0.001;
/// With fewer failures than this, a larger sample may yet prove a kind.
const ENOUGH_FAILURES: usize = 8;

struct Observation {
    /// `None` if it is too long to keep.
    game: Option<Game>,
    kinds: Vec<Kind>,
    is_wrong: bool,
    /// A game that was cut from a failing one shares its kinds, whatever the bug.
    is_independent: bool,
    got: Option<Answer>,
    symptom: Option<Symptom>,
}

/// One way of making a known mistake.
#[derive(Clone, Copy)]
struct Hypothesis {
    misreading: Misreading,
    way: usize,
    /// On how many games it has given the same wrong answer as the solution.
    matches: usize,
}

impl Hypothesis {
    fn answer(self, game: &Game) -> Answer {
        game.misread(self.misreading)[self.way]
    }

    /// Returns whether it is consistent with the solution's answer `got` to `game`.
    fn test(&mut self, game: &Game, got: Option<Answer>) -> bool {
        // In a longer game a misreading can overflow, which each language does in its own way.
        if game.length() > SMALL {
            return true;
        }
        self.matches += usize::from(self.shows_on(game));
        got == Some(self.answer(game))
    }

    fn shows_on(self, game: &Game) -> bool {
        self.answer(game) != game.answer()
    }
}

#[derive(Default)]
pub struct Evidence {
    seen: Vec<Observation>,
    short_games: BTreeSet<String>,
    /// Those that have matched the answer to every small game.
    hypotheses: Vec<Hypothesis>,
}

impl Evidence {
    pub fn record(
        &mut self,
        game: &Game,
        reply: &Reply,
        interface: Interface,
        is_independent: bool,
    ) {
        let is_short = game.length() <= SHORT;
        if is_short && !self.short_games.insert(game.to_string()) {
            return;
        }
        let is_wrong = reply.find_fault(game.answer(), interface).is_some();
        let got = reply.parse_answer();
        self.hypotheses
            .retain_mut(|hypothesis| hypothesis.test(game, got));
        let kinds = Kind::of(game.notation()).filter(|&kind| game.is(kind));
        self.seen.push(Observation {
            game: is_short.then(|| game.clone()),
            kinds: kinds.collect(),
            is_wrong,
            is_independent,
            got,
            symptom: Symptom::of(reply, game.answer(), interface).filter(|_| is_wrong),
        });
    }

    /// Considers each misreading that gives the solution's answer to the counterexample.
    pub fn form_hypotheses(&mut self, Failure { game, reply, .. }: &Failure) {
        self.hypotheses.clear();
        let Some(got) = reply.parse_answer() else {
            return;
        };
        for misreading in game.misreadings_behind(got) {
            let ways = game.misread(misreading).into_iter().enumerate();
            let fitting = ways.filter(|&(_, answer)| answer == got);
            self.hypotheses.extend(fitting.map(|(way, _)| Hypothesis {
                misreading,
                way,
                matches: 0,
            }));
        }
        for Observation { game, got, .. } in &self.seen {
            (self.hypotheses)
                .retain_mut(|hypothesis| game.iter().all(|game| hypothesis.test(game, *got)));
        }
    }

    /// Whether the failures share kinds, and are too few to tell if that is chance.
    pub fn has_unproven_kind(&self) -> bool {
        let failures = self.failures().filter(|failure| failure.is_independent);
        let kinds = || self.shared_kinds();
        failures.count() < ENOUGH_FAILURES
            && kinds().into_iter().any(|kind| !self.is_significant(kind))
    }

    /// Fisher's exact test, for a `kind` that every failure is of.
    fn is_significant(&self, kind: Kind) -> bool {
        let sample = || self.seen.iter().filter(|seen| seen.is_independent);
        let size = sample().count();
        let kind_count = sample().filter(|seen| seen.kinds.contains(&kind)).count();
        let failure_count = sample().filter(|seen| seen.is_wrong).count();
        let draws =
            (0..failure_count).map(|index| (kind_count - index) as f64 / (size - index) as f64);
        draws.product::<f64>() < MAX_COINCIDENCE
    }

    pub fn has_unproven_hypothesis(&self) -> bool {
        self.hypotheses
            .first()
            .is_some_and(|hypothesis| hypothesis.matches < MIN_MATCHES)
    }

    /// The last few short games that it got right.
    pub fn right_games(&self) -> impl Iterator<Item = Game> {
        let right = self.seen.iter().rev().filter(|it| !it.is_wrong);
        right
            .filter_map(|trial| trial.game.clone())
            .take(MIN_MATCHES)
    }

    /// About `size` games to try next. Some could refute a hypothesis, some could refute a kind, and
    /// the rest are random.
    pub fn sample(&self, size: usize, counterexample: &Game, rng: &mut Pcg64) -> Vec<Game> {
        let notation = counterexample.notation();
        let mut sample = Vec::new();
        if self.has_unproven_hypothesis() {
            for hypothesis in self
                .hypotheses
                .iter()
                .cycle()
                .take(MIN_MATCHES.min(size / 2))
            {
                let mut small =
                    iter::repeat_with(|| games::generate_small(notation, rng)).take(1000);
                sample.extend(small.find(|game| hypothesis.shows_on(game) && self.is_new(game)));
            }
        }
        let failed: Vec<_> = self.failures().filter_map(|it| it.game.as_ref()).collect();
        let kinds = self.shared_kinds();
        for &kind in kinds.iter().cycle().take(MIN_MATCHES.min(size / 4)) {
            let near = failed.choose(rng).map(|game| games::list_neighbors(game));
            let mut near = near.unwrap_or_default();
            near.shuffle(rng);
            sample.extend(near.into_iter().find(|it| !it.is(kind) && self.is_new(it)));
        }
        let rest = size.saturating_sub(sample.len());
        sample.extend(iter::repeat_with(|| games::generate_small(notation, rng)).take(rest));
        sample.shuffle(rng);
        sample
    }

    /// The counterexample's neighbours that it may get right, the most telling first.
    pub fn nearby_candidates(&self, counterexample: &Game, rng: &mut Pcg64) -> Vec<Game> {
        let kinds = self.shared_kinds();
        let mut candidates = games::list_neighbors(counterexample);
        candidates.retain(|game| self.failures().all(|it| it.game.as_ref() != Some(game)));
        candidates.shuffle(rng);
        candidates.sort_by_cached_key(|game| {
            let is_predicted = self
                .hypotheses
                .iter()
                .any(|hypothesis| hypothesis.shows_on(game));
            let is_of_the_kinds = kinds.iter().all(|&kind| game.is(kind));
            let weight = match game {
                Game::Darts(game) => complexity(game).into(),
                Game::Ddong(_) => game.length().abs_diff(counterexample.length()),
            };
            (is_predicted, is_of_the_kinds, weight)
        });
        candidates
    }

    /// Adds what a sample shows to a reason.
    pub fn conclude(&self, reason: &mut Reason) {
        let sample = self.tally(&[]);
        reason.sample = Some(sample);
        if !sample.is_nearly_all() {
            reason.kinds = self.shared_kinds();
            reason.kinds.retain(|&kind| self.is_significant(kind));
        }
        reason.of_those_kinds = self.tally(&reason.kinds);
        let proven = self
            .hypotheses
            .first()
            .filter(|hypothesis| hypothesis.matches >= MIN_MATCHES);
        reason.misreading = proven.map(|it| it.misreading);

        // One answer can have a symptom by chance, as when a debug line holds the right number.
        let alike = self.failures().filter(|it| it.symptom == reason.symptom);
        reason.symptom = reason.symptom.filter(|_| alike.count() * 2 > sample.wrong);
        let first = self.seen.first().and_then(|it| it.got);
        if first.is_some() && self.seen.iter().all(|it| it.got == first) {
            reason.symptom = reason.symptom.or(Some(Symptom::SameAnswer));
        }
    }

    fn is_new(&self, game: &Game) -> bool {
        !self.short_games.contains(&game.to_string())
    }

    fn failures(&self) -> impl Iterator<Item = &Observation> {
        self.seen.iter().filter(|it| it.is_wrong)
    }

    /// How it did on the games that are of all these kinds.
    fn tally(&self, kinds: &[Kind]) -> Tally {
        let is_of_them = |it: &&Observation| kinds.iter().all(|kind| it.kinds.contains(kind));
        Tally {
            tried: self.seen.iter().filter(is_of_them).count(),
            wrong: self.failures().filter(is_of_them).count(),
        }
    }

    /// The kinds that every failure is of and some other game is not, without those that another
    /// implies.
    fn shared_kinds(&self) -> Vec<Kind> {
        let all = self.tally(&[]);
        let first = self.failures().next().map_or(&[][..], |it| &it.kinds);
        let is_shared = |kind: &Kind| {
            let tally = self.tally(&[*kind]);
            tally.wrong == all.wrong && tally.tried < all.tried
        };
        let shared: Vec<_> = first.iter().copied().filter(is_shared).collect();
        let is_implied = |kind| shared.iter().any(|&it| it != kind && it.implies(kind));
        shared
            .iter()
            .copied()
            .filter(|&it| !is_implied(it))
            .collect()
    }
}
