//! The search as a library, with no process and no clock.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::Duration,
};

use ddart::{
    Game, Kind, Lang, Misreading, Notation,
    ddong::State,
    generate,
    judge::{Failure, Fault, Findings, Interface, Plan, Reply, Search, Symptom, Trial, Verdict},
};

/// Judges a closure, on a clock that moves on by `tick` with each game.
fn judged<R: Into<Reply>>(
    plan: Plan,
    tick: Duration,
    mut answer: impl FnMut(&Game) -> R,
) -> Findings {
    let mut search = Search::new(plan);
    let mut now = Duration::ZERO;
    while let Some(Trial::Apart(games)) = search.next_trial(now) {
        for game in games {
            now += tick;
            let reply = answer(&game).into();
            if !search.tell(game, reply, now) {
                break;
            }
        }
    }
    search.findings()
}

/// As long as a Python solution takes.
const TICK: Duration = Duration::from_millis(15);

#[test]
fn the_whole_suite_is_tried_however_slow_the_solution() {
    for notation in Notation::ALL {
        let mut untried = generate::suite(notation);
        let findings = judged(Plan::new(notation, 1), Duration::from_secs(3600), |game| {
            untried.retain(|it| it != game);
            game.answer().to_string()
        });
        assert!(findings.verdict() == Verdict::Accepted && untried.is_empty());
    }
}

/// Judges a closure that a driver can reload. It is also given the mode of its process, which is
/// empty for a game of `Trial::Apart`, and how many games that process has played.
fn judge_with_driver(
    notation: Notation,
    mut answer: impl FnMut(&Game, &str, usize) -> String,
) -> Findings {
    let interface = match notation {
        Notation::Darts => Interface::Function,
        Notation::Ddong => Interface::Program,
    };
    let mut search = Search::new(Plan {
        interface,
        can_reload: true,
        ..Plan::new(notation, 1)
    });
    let mut now = Duration::ZERO;
    while let Some(trial) = search.next_trial(now) {
        match trial {
            Trial::Apart(mut games) => games.all(|game| {
                now += TICK;
                let reply = answer(&game, "", 0).into();
                search.tell(game, reply, now)
            }),
            Trial::Together(batch) if batch.game_count == 0 => search.tell_line("found", now),
            Trial::Together(batch) => {
                let (mode, games) = batch.list.split_once('\n').unwrap();
                games.lines().enumerate().all(|(index, game)| {
                    let game = game.replace(';', "\n").parse().unwrap();
                    search.tell_line(&answer(&game, mode, index), now)
                })
            }
            Trial::Probe(_) => panic!("nothing crashed"),
        };
    }
    search.findings()
}

fn format_answer(game: &Game, is_right: bool) -> String {
    if is_right {
        game.answer().to_string()
    } else {
        "0.5".to_owned()
    }
}

#[test]
fn a_function_with_state_is_reloaded_for_every_game() {
    let findings = judge_with_driver(Notation::Darts, |game, mode, index| {
        format_answer(game, mode != "call" || index == 0)
    });
    assert_eq!(findings.verdict(), Verdict::Accepted);
    assert!(findings.keeps_state && findings.is_exhaustive);
}

#[test]
fn a_slow_machine_still_plays_each_turn_after_each_crowd() {
    let mut search = Search::new(Plan {
        can_reload: true,
        ..Plan::new(Notation::Ddong, 1)
    });
    let mut now = Duration::ZERO;
    while let Some(trial) = search.next_trial(now) {
        match trial {
            Trial::Apart(mut games) => games.all(|game| {
                let reply = game.answer().to_string().into();
                search.tell(game, reply, now)
            }),
            Trial::Together(batch) => batch.list.lines().skip(1).all(|line| {
                now += Duration::from_millis(1);
                let game: Game = line.replace(';', "\n").parse().unwrap();
                search.tell_line(&game.answer().to_string(), now)
            }),
            Trial::Probe(_) => panic!("nothing crashed"),
        };
    }
    // Each batched game took 1 ms: the first random ones, and then the systematic ones.
    assert_eq!(now.as_millis(), 400 + 1296 * 9 * 2);
}

#[test]
fn a_program_that_a_driver_cannot_run_gets_a_process_for_each_game() {
    let findings = judge_with_driver(Notation::Ddong, |game, mode, _| {
        format_answer(game, mode.is_empty())
    });
    assert_eq!(findings.verdict(), Verdict::Accepted);
    assert!(
        !findings.keeps_state && findings.games > 300,
        "{findings:?}"
    );
}

#[test]
fn a_failure_that_does_not_recur_is_still_a_failure() {
    let mut call_count = 0;
    let findings = judge_with_driver(Notation::Ddong, |game, _, _| {
        call_count += 1;
        format_answer(game, call_count != 1000)
    });
    assert!(findings.verdict() == Verdict::WrongAnswer && findings.is_intermittent);
}

#[test]
fn every_turn_follows_every_small_crowd_with_the_skip_unused_and_used() {
    let mut seen = HashSet::new();
    let findings = judge_with_driver(Notation::Ddong, |game, _, _| {
        let Game::Ddong(ddong) = game else {
            unreachable!()
        };
        let mut state = State::START;
        for turn in ddong.turns() {
            for (is_used, crowd) in [(false, state.unused), (true, state.used)] {
                if (1..=9).contains(&crowd) {
                    seen.insert((is_used, crowd, turn.to_string()));
                }
            }
            state = state.step(turn).unwrap();
        }
        game.answer().to_string()
    });
    assert_eq!(seen.len(), 2 * 9 * 36 * 36);
    assert!(findings.games > 27_000);
}

#[test]
fn a_smaller_failure_of_another_verdict_replaces_the_first() {
    let suite = generate::suite(Notation::Ddong);
    let findings = judged(Plan::new(Notation::Ddong, 1), TICK, |game| {
        let has_bug = game.length() == 3 && game.is(Kind::SkipHurts) && !suite.contains(game);
        Reply {
            fault: game.is(Kind::NearLimit).then_some(Fault::RuntimeError),
            ..format_answer(game, !has_bug).into()
        }
    });
    let failure = findings.failure.unwrap();
    assert_eq!(
        (failure.fault, failure.game.length()),
        (Fault::WrongAnswer, 3)
    );
}

#[test]
fn names_the_kind_of_a_bug_that_only_long_games_show() {
    let findings = judged(Plan::new(Notation::Ddong, 1), TICK, |game| {
        format_answer(game, game.length() <= 100 || !game.is(Kind::GameOver))
    });
    let Failure { game, reason, .. } = findings.failure.unwrap();
    assert!(reason.kinds.contains(&Kind::GameOver), "{reason:?}");
    assert_eq!((game.length(), reason.nearby.unwrap().length()), (101, 100));
}

#[test]
fn failures_that_share_a_kind_by_chance_claim_none() {
    for seed in 0..20 {
        let findings = judged(Plan::new(Notation::Ddong, seed), TICK, |game| {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((seed, game));
            format_answer(game, hash % 25 != 0)
        });
        assert_eq!(findings.failure.unwrap().reason.kinds, [], "{seed}");
    }
}

#[test]
fn every_misreading_is_named_on_every_seed() {
    for notation in Notation::ALL {
        for misreading in Misreading::of(notation) {
            for seed in 0..10 {
                let misread = |game: &Game| game.misread(misreading)[0].to_string();
                let failure = judged(Plan::new(notation, seed), TICK, misread)
                    .failure
                    .unwrap();
                assert_eq!(failure.reason.misreading, Some(misreading), "{seed}");
            }
        }
    }
}

#[test]
fn failing_on_one_kind_is_put_down_to_that_kind_and_claims_only_what_was_seen() {
    for notation in Notation::ALL {
        // Most games survive, and the other two are a single game each.
        let is_fair = |kind: &Kind| !matches!(kind, Kind::Survives | Kind::Highest | Kind::Lowest);
        for kind in Kind::of(notation).filter(is_fair) {
            let mut failed = Vec::new();
            let findings = judged(Plan::new(notation, 1), TICK, |game| {
                if game.is(kind) {
                    failed.push(game.clone());
                    return "0.5".to_owned();
                }
                game.answer().to_string()
            });
            let reason = findings.failure.unwrap().reason;
            assert!(reason.kinds.contains(&kind), "{kind}: {reason:?}");
            let is_of_them = |game: &Game| reason.kinds.iter().all(|&it| game.is(it));
            assert!(failed.iter().all(is_of_them), "{kind}");
            assert!(reason.sample.unwrap().wrong <= failed.len());
            assert!(reason.nearby.is_none_or(|it| !it.is(kind)), "{kind}");
        }
    }
}

#[test]
fn the_difference_from_a_nearby_game_is_marked() {
    let answer = |game: &Game| game.misread(Misreading::StarDoublesAllEarlier)[0].to_string();
    let page = judged(Plan::new(Notation::Darts, 1), TICK, answer).page(Lang::En);
    let marked = "1S1S1S*    wrong\n      ^\n1S1S1S     right\n";
    assert!(page.markdown().contains(marked), "{}", page.markdown());
}

#[test]
fn the_right_number_in_a_longer_one_is_not_extra_output() {
    for (form, symptom) in [
        ("answer: {}.", Some(Symptom::ExtraOutput)),
        ("[1, 2]\n{}", Some(Symptom::ExtraOutput)),
        ("{}0", None),
        ("-{}", None),
        ("{}.5", None),
    ] {
        let answer = |game: &Game| form.replace("{}", &game.answer().to_string());
        let failure = judged(Plan::new(Notation::Darts, 1), TICK, answer).failure;
        assert_eq!(failure.unwrap().reason.symptom, symptom, "{form}");
    }
}

#[test]
fn a_right_answer_with_a_bad_ending_is_not_shown_as_a_mismatch() {
    for (fault, cause) in [
        (Fault::TimeLimit, "had not ended"),
        (Fault::RuntimeError, "exit status"),
    ] {
        let findings = judged(Plan::new(Notation::Ddong, 1), TICK, |game| Reply {
            fault: Some(fault),
            ..game.answer().to_string().into()
        });
        let line = findings.phrases(true, Lang::En).join("; ");
        for said in [line, findings.page(Lang::En).markdown()] {
            assert!(said.contains(cause) && !said.contains("got"), "{said}");
        }
    }
}

#[test]
fn a_time_limit_is_put_down_to_the_method_only_if_the_time_is_not_linear() {
    let advice = |seconds: fn(f64) -> f64| {
        let mut search = Search::new(Plan::new(Notation::Ddong, 1));
        while let Some(Trial::Apart(mut games)) = search.next_trial(Duration::ZERO) {
            games.all(|game| {
                let time = seconds(game.to_string().lines().count() as f64);
                let reply = Reply {
                    fault: (time > 10.0).then_some(Fault::TimeLimit),
                    time: Duration::from_secs_f64(time.min(10.0)),
                    ..game.answer().to_string().into()
                };
                search.tell(game, reply, Duration::ZERO)
            });
        }
        search.findings().page(Lang::En).markdown()
    };
    assert!(advice(|turns| turns / 5e3).contains("each turn is slow"));
    assert!(advice(|turns| turns * turns / 1e7).contains("only twice the time"));
}
