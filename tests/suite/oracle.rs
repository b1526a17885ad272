//! Slow, plainly right answers that share no code with ddart.

use std::collections::BTreeSet;

pub fn every_throw() -> Vec<String> {
    let endings = ["S", "D", "T"]
        .map(|bonus| ["", "*", "#"].map(|option| format!("{bonus}{option}")))
        .concat();
    (0..=10)
        .flat_map(|score| endings.iter().map(move |ending| format!("{score}{ending}")))
        .collect()
}

/// Plays the throws in order, changing the earlier ones as the problem describes it.
pub fn dart_values(throws: [&str; 3]) -> Vec<i32> {
    let mut values: Vec<i32> = Vec::new();
    for throw in throws {
        let at = throw.find(['S', 'D', 'T']).unwrap();
        let power = "SDT".find(&throw[at..=at]).unwrap() as u32 + 1;
        values.push(throw[..at].parse::<i32>().unwrap().pow(power));
        match &throw[at + 1..] {
            "*" => values
                .iter_mut()
                .rev()
                .take(2)
                .for_each(|value| *value *= 2),
            "#" => *values.last_mut().unwrap() *= -1,
            _ => {}
        }
    }
    values
}

pub fn apply(choice: &str, crowd: i64) -> i64 {
    let x: i64 = choice[1..].parse().unwrap();
    match &choice[..1] {
        "+" => crowd + x,
        "-" => crowd - x,
        "*" => crowd * x,
        _ => crowd / x,
    }
}

/// What a search of every play finds.
pub struct Plays {
    pub best: Option<i64>,
    pub best_with_skip: Option<i64>,
    pub best_without_skip: Option<i64>,
    pub highest: i64,
}

/// For choices in canonical spelling, two to a turn.
pub fn every_play<S: AsRef<str>>(choices: &[S]) -> Plays {
    let (mut plays, mut highest) = (BTreeSet::from([(1, false)]), 1);
    for turn in choices.chunks(2) {
        let skipped = plays
            .iter()
            .filter(|play| !play.1)
            .map(|&(crowd, _)| (crowd, true));
        let taken = plays.iter().flat_map(|&(crowd, used)| {
            turn.iter()
                .map(move |choice| (apply(choice.as_ref(), crowd), used))
        });
        plays = taken.chain(skipped).filter(|play| play.0 > 0).collect();
        highest = plays.iter().map(|play| play.0).fold(highest, i64::max);
    }
    let best = |used| {
        plays
            .iter()
            .filter(|play| play.1 == used)
            .map(|play| play.0)
            .max()
    };
    Plays {
        best: plays.last().map(|play| play.0),
        best_with_skip: best(true),
        best_without_skip: best(false),
        highest,
    }
}

impl Plays {
    pub fn answer(&self) -> String {
        match self.best {
            _ if self.highest > i32::MAX.into() => "invalid".to_owned(),
            Some(best) => best.to_string(),
            None => "ddong game".to_owned(),
        }
    }
}
