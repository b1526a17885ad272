//! The kinds of game, against definitions that try every play.

use std::collections::BTreeSet;

use ddart::{Answer, Game, Kind, Misreading, Notation, generate};

use crate::oracle;

fn dart_kinds(text: &str) -> Vec<(&'static str, bool)> {
    let throws = oracle::every_throw();
    let mut rest = text;
    let throws = [(); 3].map(|()| {
        let starts = throws.iter().filter(|throw| rest.starts_with(*throw));
        let throw = starts.max_by_key(|throw| throw.len()).unwrap();
        rest = &rest[throw.len()..];
        throw.as_str()
    });
    let bare = throws.map(|throw| throw.trim_end_matches(['*', '#']));
    let powers: BTreeSet<_> = oracle::dart_values(bare).into_iter().collect();
    let total: i32 = oracle::dart_values(throws).iter().sum();
    let pair =
        |option| (0..2).any(|at| throws[at].ends_with(option) && throws[at + 1].ends_with('*'));
    vec![
        ("zero", throws.iter().any(|it| it.starts_with('0'))),
        ("ten", text.contains("10")),
        ("two-tens", text.matches("10").count() > 1),
        ("star", text.contains('*')),
        ("hash", text.contains('#')),
        ("first-star", throws[0].ends_with('*')),
        ("third-star", text.ends_with('*')),
        ("stacked-stars", pair('*')),
        ("hash-then-star", pair('#')),
        ("option-on-ten", throws.iter().any(|it| it.len() == 4)),
        ("equal-throws", powers.len() < 3),
        ("highest", total == 10000),
        ("lowest", total == -3000),
    ]
}

fn ddong_kinds(text: &str) -> Vec<(&'static str, bool)> {
    let choices: Vec<_> = text.split_whitespace().skip(1).collect();
    let plays = oracle::every_play(&choices);
    let (with, without) = (plays.best_with_skip, plays.best_without_skip);
    let (mut losses, mut leaves_zero) = (0, false);
    for at in (0..choices.len()).step_by(2) {
        let before = oracle::every_play(&choices[..at]);
        let better =
            |crowd| oracle::apply(choices[at], crowd).max(oracle::apply(choices[at + 1], crowd));
        losses += usize::from(before.best.is_some_and(|crowd| better(crowd) < crowd));
        leaves_zero |= [before.best_with_skip, before.best_without_skip]
            .into_iter()
            .flatten()
            .any(|crowd| better(crowd) == 0);
    }
    // Of several best plays, the one that `explain` shows counts. Its own test checks that it is best.
    let play = text.parse::<ddart::ddong::Game>().unwrap().best_play();
    let (mut crowd, mut drops) = (1, false);
    for choice in play
        .iter()
        .flat_map(|play| &play.moves)
        .filter_map(|it| Some(it.choice?.to_string()))
    {
        let after = oracle::apply(&choice, crowd);
        drops |=
            choice.starts_with('/') && oracle::apply(&choice.replace('/', "*"), after) != crowd;
        crowd = after;
    }
    vec![
        ("survives", plays.best.is_some()),
        ("needs-skip", with.is_some() && without.is_none()),
        ("game-over", plays.best.is_none()),
        ("near-limit", plays.highest > 1 << 30),
        ("one-turn", choices.len() == 2),
        ("longest", false),
        ("deadly-turn", without.is_none()),
        ("skip-helps", with > without),
        ("skip-hurts", with < without),
        ("two-losses", losses > 1),
        ("zero-crowd", leaves_zero),
        ("remainder", drops),
    ]
}

#[test]
fn each_kind_is_what_it_says_and_implies_what_all_its_games_are() {
    for notation in Notation::ALL {
        for kind in Kind::of(notation)
            .chain([Kind::Any])
            .filter(|&it| it != Kind::Longest)
        {
            let most = if kind == Kind::NearLimit { 11 } else { 7 };
            let mut shared: Vec<_> = Kind::of(notation).collect();
            for game in generate::random(notation, kind, 1..=most, 1)
                .unwrap()
                .take(300)
            {
                let truths = match game {
                    Game::Darts(_) => dart_kinds(&game.to_string()),
                    Game::Ddong(_) => ddong_kinds(&game.to_string()),
                };
                let found: Vec<_> = Kind::of(notation)
                    .map(|it| (it.name(), game.is(it)))
                    .collect();
                assert_eq!(found, truths, "{game}");
                shared.retain(|&it| game.is(it));
            }
            // So few turns leave no time to die after nearing the limit.
            shared.retain(|&it| kind != Kind::NearLimit || it == kind);
            let implied: Vec<_> = Kind::of(notation).filter(|&it| kind.implies(it)).collect();
            assert_eq!(implied, shared, "{kind}");
            assert!(kind.implies(Kind::Any));
        }
    }
}

#[test]
fn a_crowd_is_near_the_limit_only_past_half_of_it() {
    let is_near = |last| {
        ("*8 *8 ".repeat(10) + last)
            .parse::<Game>()
            .unwrap()
            .is(Kind::NearLimit)
    };
    assert_eq!(["*1 *1", "+1 +1"].map(is_near), [false, true]);
}

#[test]
fn each_misreading_gives_the_answer_that_it_describes() {
    use Misreading::*;
    let (darts, ddong) = ("3D*10T#4S*", "+8 *2  -3 /2  -2 -4  *2 +1");
    for (misreading, game, answer) in [
        (BonusMultiplies, darts, 12 - 60 + 8),
        (StarDoublesOnlyItself, darts, 18 - 1000 + 8),
        (StarDoublesAllEarlier, darts, 36 - 2000 + 8),
        (TenAsOne, darts, 18 - 2 + 8),
        (TenAsZero, darts, 18 + 8),
        (HashSubtractsOne, darts, 18 + 999 * 2 + 8),
        (HashSubtractsOne, "1S2D#3T", 1 + 3 + 27),
        (HashIgnored, "10S*2D#3T", 20 + 4 + 27),
        (OptionAfterTenLost, "10S*2D#3T", 10 - 4 + 27),
        (NoSkip, ddong, (9 - 3 - 2) * 2),
        (MustSkip, "+5 *2  +4 *2", 6),
        (SkipsFreely, ddong, 9 * 2),
        (SkipsFreely, &"*9 *9 ".repeat(9), 9_i64.pow(9)),
        (SkipAtFirstLoss, "+8 *2  -1 -1  -5 -5", 9 - 5),
        (FractionsKept, "+2 +2  /2 /2  /2 /2  *8 *8", 12),
        (ZeroIsAlive, "-1 -1  -1 -1  +5 +5", 5),
    ] {
        let answers = game.parse::<Game>().unwrap().misread(misreading);
        assert_eq!(answers, [Answer::Number(answer)], "{misreading}");
    }
    // Solutions round a debt in three ways, and some stop once both lines are dead.
    let game: Game = "-5 -5  -5 -5  +9 +9".parse().unwrap();
    let answers = [5, 5, 9].map(|it| [Answer::Number(it), Answer::GameOver]);
    assert_eq!(game.misread(DeadLineRevives), answers.concat());
}
