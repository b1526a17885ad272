//! One play through a ddong game.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Choice, Game, State, Turn};

/// One turn of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// `None` for the skip.
    pub choice: Option<Choice>,
    /// The crowd afterwards, or 0 once the play is dead.
    pub crowd: i64,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.choice {
            Some(choice) => choice.fmt(f),
            None => f.write_str("skip"),
        }
    }
}

/// As it prints: `+5`, or `skip`.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One way through a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// A move for each turn.
    pub moves: Vec<Move>,
    /// The number of the turn that is skipped, from 1.
    pub skip: Option<usize>,
}

impl Turn {
    /// The better choice for a crowd, or the left one on a tie.
    pub(crate) fn better(&self, crowd: i64) -> Choice {
        let is_left = self.left.apply(crowd) >= self.right.apply(crowd);
        if is_left { self.left } else { self.right }
    }

    pub(crate) fn best_move(&self, before: i64) -> Move {
        Move {
            choice: Some(self.better(before)),
            crowd: self.play(before),
        }
    }
}

impl Game {
    /// Takes the better choice, the left one on a tie, at every turn but the one skipped.
    pub(crate) fn play_skipping(&self, skip: Option<usize>) -> Play {
        let mut crowd = State::START.unused;
        let moves = self.turns().iter().zip(1..).map(|(turn, number)| {
            let choice = None;
            let next = match skip == Some(number) {
                true => Move { choice, crowd },
                false => turn.best_move(crowd),
            };
            crowd = next.crowd;
            next
        });
        Play {
            moves: moves.collect(),
            skip,
        }
    }

    /// A best play, if any survives. It skips only if that is better, and as late as it can.
    ///
    /// ```
    /// let game: ddart::ddong::Game = "+5 *2  +4 *2  -5 /2".parse()?;
    /// let play = game.best_play().unwrap();
    /// assert_eq!((play.skip, play.final_crowd()), (Some(3), 12));
    /// assert_eq!(play.moves[1].to_string(), "*2");
    /// # Ok::<(), ddart::Error>(())
    /// ```
    pub fn best_play(&self) -> Option<Play> {
        let states: Vec<State> = self.states().collect();
        let last = *states.last().filter(|last| last.best() > 0)?;
        let skip = (last.used > last.unused)
            .then(|| latest_skip(self.turns(), &states))
            .flatten();
        Some(self.play_skipping(skip))
    }
}

impl Play {
    /// The crowd at the end, or 0 if the play died.
    pub fn final_crowd(&self) -> i64 {
        self.moves.last().map_or(0, |last| last.crowd)
    }
}

/// Walks back from the end with the smallest crowd that still reaches the answer. A later skip
/// can tie with the table's own, because division drops the difference.
fn latest_skip(turns: &[Turn], states: &[State]) -> Option<usize> {
    let mut needed = states.last()?.used;
    for (index, turn) in turns.iter().enumerate().rev() {
        if states[index].unused >= needed {
            return Some(index + 1);
        }
        let (mut low, mut high) = (0, states[index].used);
        while high - low > 1 {
            match i64::midpoint(low, high) {
                middle if turn.play(middle) >= needed => high = middle,
                middle => low = middle,
            }
        }
        needed = high;
    }
    None
}
