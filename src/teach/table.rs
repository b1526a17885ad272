//! The dynamic programme of a ddong game, by row and by cell.

use crate::{
    Lang,
    ddong::{Choice, Game, Move, State, Turn},
};

/// A game of up to this many turns is shown whole.
const MAX_UNABRIDGED_TURNS: usize = 20;
/// A longer one shows this many at each end, and half as many on each side of a turning point.
const END_TURN_COUNT: usize = 5;

/// Whether an abridged game of `turn_count` turns shows the turn `number`, which it does near
/// either end and near any turn in `points`.
pub(super) fn is_turn_shown(number: usize, turn_count: usize, points: &[usize]) -> bool {
    let is_near = |point: &usize| point.abs_diff(number) <= END_TURN_COUNT / 2;
    turn_count <= MAX_UNABRIDGED_TURNS
        || number <= END_TURN_COUNT
        || number + END_TURN_COUNT > turn_count
        || points.iter().any(is_near)
}

/// The dynamic programme of a ddong game, a row for each turn. Turns are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The turns that are shown. The last turn is always one of them.
    pub rows: Vec<Row>,
    /// The turn that the best play skips.
    pub skip: Option<usize>,
    /// The turn at which the line with no skip dies.
    pub(super) unused_dies: Option<usize>,
}

/// One turn of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its number.
    pub number: usize,
    /// Its choices, with their spans.
    pub turn: Turn,
    /// The crowds before it.
    pub before: State,
    /// The crowds after it.
    pub after: State,
    /// What the best play does, if any play survives.
    pub best_move: Option<Move>,
}

impl Table {
    /// Unless `full`, a long game keeps only its ends and the turns near a skip or a death.
    pub fn new(game: &Game, full: bool) -> Self {
        let (length, play) = (game.turns().len(), game.best_play());
        let skip = play.as_ref().and_then(|play| play.skip);
        let unused_dies = game.states().position(|state| state.unused == 0);
        let all_die = game.states().position(|state| state.best() == 0);
        let points = Vec::from_iter([skip, unused_dies, all_die].into_iter().flatten());
        let is_shown = |number| full || is_turn_shown(number, length, &points);
        let turns = (1..).zip(game.turns()).zip(game.states());
        let shown_turns = turns.filter(|&((number, _), _)| is_shown(number));
        let rows = shown_turns.map(|((number, &turn), before)| Row {
            number,
            turn,
            before,
            after: before.after(|crowd| turn.play(crowd)),
            best_move: play.as_ref().map(|play| play.moves[number - 1]),
        });
        Self {
            rows: rows.collect(),
            skip,
            unused_dies,
        }
    }
}

/// One column of the dynamic programme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Unused,
    Used,
}

impl Line {
    pub fn select<Crowd>(self, state: State<Crowd>) -> Crowd {
        match self {
            Self::Unused => state.unused,
            Self::Used => state.used,
        }
    }
}

/// One number of the table, and how it follows from the row above.
///
/// ```
/// use ddart::{Lang, teach::Table};
///
/// let table = Table::new(&"+5 *2  -5 /2".parse()?, true);
/// let [_, used] = table.rows[1].cells(Lang::En);
/// let (from_above, by_skipping) = (used.played.unwrap(), used.skipped.unwrap());
/// assert_eq!((from_above.crowd, by_skipping.crowd, used.crowd), (0, 6, 6));
/// # Ok::<(), ddart::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The best crowd, or 0 if no play is alive.
    pub crowd: i64,
    /// The better choice for the crowd just above, if that is alive.
    pub played: Option<Move>,
    /// For the used line, skipping this turn, if the unused crowd above is alive.
    pub skipped: Option<Move>,
    /// The comparison, in words.
    pub explanation: String,
    /// The comparison as a formula: `max(30 / 4, 27) = 27`.
    pub(super) formula: String,
}

impl Row {
    /// The cell with the skip unused, then the one with it used.
    pub fn cells(&self, lang: Lang) -> [Cell; 2] {
        [Line::Unused, Line::Used].map(|line| self.build_cell(line, lang))
    }

    /// The living crowd of the row above that reaches `line` by playing this turn, and the one that
    /// reaches it by skipping. It runs the recurrence on each crowd alone, with a flag for a play.
    fn trace_sources(&self, line: Line) -> [Option<i64>; 2] {
        let [unused, used] = [self.before.unused, self.before.used]
            .map(|crowd| (crowd > 0).then_some((crowd, false)));
        let sources = [(unused, None), (None, used)].map(|(unused, used)| {
            let mark_played = |source: Option<_>| source.map(|(crowd, _)| (crowd, true));
            line.select(State { unused, used }.after(mark_played))
        });
        [true, false].map(|is_played| {
            let mut sources = sources.into_iter().flatten();
            sources.find_map(|(crowd, flag)| (flag == is_played).then_some(crowd))
        })
    }

    pub(super) fn build_cell(&self, line: Line, lang: Lang) -> Cell {
        let (turn, crowd) = (self.turn, line.select(self.after));
        let apply =
            |crowd, choice: Choice| format!("{crowd} {} {}", choice.operator, choice.operand.get());
        let compare = |first: String, second: String| match crowd {
            0 => format!("`max({first}, {second})`: {}", lang.dies()),
            _ => format!("`max({first}, {second})` = {crowd}"),
        };
        let [played, skipped] = self.trace_sources(line);
        let formula = match (played, skipped) {
            (None, None) => "–".to_owned(),
            (None, Some(kept)) => kept.to_string(),
            (Some(above), None) => compare(apply(above, turn.left), apply(above, turn.right)),
            (Some(above), Some(kept)) => {
                compare(apply(above, turn.better(above)), kept.to_string())
            }
        };
        let choice = None;
        Cell {
            crowd,
            played: played.map(|above| turn.best_move(above)),
            skipped: skipped.map(|crowd| Move { choice, crowd }),
            explanation: match (played, skipped) {
                (None, None) => lang.cell_stays_dead(),
                (None, Some(kept)) => lang.cell_only_skips(kept),
                (Some(above), None) if line == Line::Unused => lang.cell_plays(above, &formula),
                (Some(above), None) => lang.cell_cannot_skip(above, &formula),
                (Some(above), Some(kept)) => lang.cell_plays_or_skips(above, kept, &formula),
            },
            formula,
        }
    }
}
