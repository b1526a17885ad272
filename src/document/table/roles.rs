//! Gives each column its role, from the header and the first rows.

use nom::{
    Parser,
    branch::alt,
    combinator::{eof, opt},
    multi::many1_count,
    sequence::terminated,
};

use super::{
    columns::{Conflict, Role, Table},
    split::Delimiter,
};
use crate::{
    Answer, Notation, darts,
    darts::parse::{dart_game, throw_tokens},
    ddong::parse::{choice_tokens, count, turn_tokens},
    document::skipped::{dart_attempt, is_answer_like},
    syntax::{Input, arrow, backtrack, integer, line_end, padding},
};

/// A header cell that contains one of these names the answers, unless it also names a note.
const ANSWER_NAMES: [&str; 13] = [
    "answer", "expect", "result", "output", "return", "score", "total", "답", "결과", "출력",
    "점수", "기대", "기댓",
];
const NOTE_NAMES: [&str; 13] = [
    "note", "comment", "memo", "remark", "descr", "explan", "name", "메모", "설명", "비고", "풀이",
    "해설", "이름",
];
/// These are short, so they count only as whole words.
const ROW_NUMBER_NAMES: [&str; 15] = [
    "#", "no", "num", "number", "id", "index", "case", "row", "turn", "번호", "순번", "문항",
    "학번", "예제", "턴",
];

/// The role that a header cell names.
fn get_named_role(cell: Input) -> Option<Role> {
    let name = cell.text.to_lowercase();
    let mut words = name.split(|character: char| !character.is_alphanumeric() && character != '#');
    if NOTE_NAMES.iter().any(|part| name.contains(part)) {
        Some(Role::Note)
    } else if ANSWER_NAMES.iter().any(|part| name.contains(part)) {
        Some(Role::Expected)
    } else {
        words
            .any(|word| ROW_NUMBER_NAMES.contains(&word))
            .then_some(Role::RowNumber)
    }
}

pub fn has_known_name(header: &[Input]) -> bool {
    header.iter().any(|&cell| get_named_role(cell).is_some())
}

struct Column<'a> {
    index: usize,
    /// The header cell, if it is not empty.
    name: Option<Input<'a>>,
    named_role: Option<Role>,
    /// The cells that are not empty.
    cells: Vec<Input<'a>>,
}

impl<'a> Column<'a> {
    fn new(index: usize, header: &[Input<'a>], rows: &[Vec<Input<'a>>]) -> Self {
        let get_cell = |row: &[Input<'a>]| {
            Some(row.get(index)?.trim_lines()).filter(|cell| !cell.text.is_empty())
        };
        let name = get_cell(header);
        Self {
            index,
            name,
            named_role: name.and_then(get_named_role),
            cells: rows.iter().filter_map(|row| get_cell(row)).collect(),
        }
    }

    fn is_mostly(&self, predicate: impl Fn(Input<'a>) -> bool) -> bool {
        let match_count = self.cells.iter().filter(|&&cell| predicate(cell)).count();
        match_count > 0 && 2 * match_count >= self.cells.len()
    }

    fn is_numeric(&self) -> bool {
        self.is_mostly(|cell| is_answer_like(cell) || cell.text == "?")
    }

    /// Whether the cells count up from 0 or 1.
    fn is_sequence(&self) -> bool {
        let counts_from = |start| {
            let mut cells = self.cells.iter().zip(start..);
            cells.all(|(&cell, value)| parse_number(cell) == Some(Answer::Number(value)))
        };
        self.cells.len() > 1 && (counts_from(0) || counts_from(1))
    }

    fn holds_games(&self, notation: Notation) -> bool {
        let end = || (padding, alt((line_end, arrow)));
        self.is_mostly(|cell| match notation {
            Notation::Darts => {
                let throws = many1_count((padding, backtrack(throw_tokens)));
                cell.starts_with((throws, end())) || cell.starts_with(dart_attempt)
            }
            Notation::Ddong => {
                let choices = many1_count((padding, backtrack(choice_tokens)));
                cell.starts_with((opt((count, opt(line_end))), choices, end()))
            }
        })
    }
}

fn parse_number(cell: Input) -> Option<Answer> {
    Some(integer(cell.trim()).ok()?.1)
}

fn parse_score(cell: Input) -> Option<Answer> {
    let (_, throws) = terminated(dart_game, eof).parse(cell.trim()).ok()?;
    Some(Answer::Number(darts::Game::from(throws).score().into()))
}

/// Assigns the roles, or returns `None` if `rows` need no table or are not one. `game` is the
/// notation of the games, and `None` in an answer file.
pub fn assign_roles(
    delimiter: Delimiter,
    header: &[Input],
    rows: &[Vec<Input>],
    game: Option<Notation>,
) -> Option<Table> {
    let width = rows.iter().map(Vec::len).fold(header.len(), usize::max);
    let columns: Vec<_> = (0..width)
        .map(|index| Column::new(index, header, rows))
        .collect();
    let is_game = |column: &&Column| match game {
        // `-5` is both an answer and a choice.
        Some(Notation::Ddong)
            if column.named_role == Some(Role::Expected) && column.is_numeric() =>
        {
            false
        }
        Some(notation) => column.holds_games(notation),
        None => false,
    };
    let from_first_game = columns.iter().skip_while(|column| !is_game(column));
    let games: Vec<_> = from_first_game
        .take_while(is_game)
        .map(|column| column.index)
        .collect();
    let others = || {
        columns
            .iter()
            .filter(|column| !games.contains(&column.index))
    };

    let mut candidates: Vec<_> = others()
        .filter(|column| column.named_role == Some(Role::Expected))
        .collect();
    if candidates.len() > 1 {
        candidates.retain(|column| column.is_numeric() || column.cells.is_empty());
    }
    // Between empty columns there is nothing to misread.
    if candidates.iter().all(|column| column.cells.is_empty()) {
        candidates.truncate(1);
    }
    match game {
        Some(Notation::Darts) if candidates.is_empty() => {
            candidates = find_unnamed_answers(&columns, rows, *games.first()?, *games.last()?);
        }
        Some(Notation::Ddong) if !has_game_in_each_row(&columns, &games, &candidates) => {
            return assign_turn_roles(delimiter, &columns);
        }
        _ => {}
    }

    let expected_column = candidates.first().map(|column| column.index);
    let key_column = if game.is_some() {
        *games.first()?
    } else {
        expected_column?
    };
    let roles = columns.iter().map(|column| {
        let is_unnamed_number = column.named_role.is_none() && column.is_numeric();
        match column.index {
            index if games.contains(&index) => Role::Game,
            index if Some(index) == expected_column => Role::Expected,
            _ if column.named_role == Some(Role::RowNumber) => Role::RowNumber,
            index if is_unnamed_number && (index < key_column || column.is_sequence()) => {
                Role::RowNumber
            }
            _ if is_unnamed_number && column.name.is_some() => Role::Number,
            _ => Role::Note,
        }
    });
    let locate = |column: &Column| {
        let top_cell = column.name.or(column.cells.first().copied())?;
        Some((column.index, top_cell.span()))
    };
    let conflict = match candidates[..] {
        [first, second, ..] => Some(Conflict([locate(first)?, locate(second)?])),
        _ => None,
    };
    let unnamed = candidates
        .first()
        .filter(|column| column.named_role.is_none());
    Some(Table {
        unknown_header: unnamed.and_then(|column| Some(column.name?.span())),
        ..Table::new(delimiter, &Vec::from_iter(roles), conflict)?
    })
}

/// The columns that could hold the answers to dart games, when the header names none.
fn find_unnamed_answers<'c, 'a>(
    columns: &'c [Column<'a>],
    rows: &[Vec<Input>],
    first_game: usize,
    last_game: usize,
) -> Vec<&'c Column<'a>> {
    // A number before the game numbers its row, unless the column is out of order and mostly right.
    let is_swapped = |column: &Column| {
        let is_right = |row: &&Vec<Input>| {
            let score = row.get(first_game).copied().and_then(parse_score);
            score.is_some() && score == parse_number(row[column.index])
        };
        let values = column.cells.iter().map(|&cell| match parse_number(cell) {
            Some(Answer::Number(value)) => value,
            _ => 0,
        });
        !values.is_sorted() && 2 * rows.iter().filter(is_right).count() >= rows.len()
    };
    let unnamed = columns.iter().filter(|column| column.named_role.is_none());
    let mut candidates: Vec<_> = (unnamed.clone())
        .filter(|column| column.is_numeric())
        .filter(|column| {
            column.index > last_game || column.index < first_game && is_swapped(column)
        })
        .collect();
    if candidates.iter().any(|column| !column.is_sequence()) {
        candidates.retain(|column| !column.is_sequence());
    }
    if candidates.is_empty() {
        candidates.extend(unnamed.filter(|column| column.index == last_game + 1));
    }
    candidates
}

/// Whether a ddong table has a whole game and its answer in each row, rather than a turn.
fn has_game_in_each_row(columns: &[Column], games: &[usize], answers: &[&Column]) -> bool {
    let has_arrow = |column: &&Column| column.cells.iter().any(|cell| cell.starts_with(arrow));
    // A count or an arrow in a cell of its own is one line of a longer game.
    let holds_whole_games = |column: &Column| {
        column.named_role != Some(Role::RowNumber)
            && !column.cells[0].starts_with((count, eof))
            && !has_arrow(&column)
            && column.is_mostly(|cell| cell.contains(turn_tokens))
    };
    matches!(games, &[game] if holds_whole_games(&columns[game]))
        && !answers.is_empty()
        && !answers.iter().any(has_arrow)
}

/// The roles of a ddong table with a turn in each row. Only named columns at its edges are skipped.
fn assign_turn_roles(delimiter: Delimiter, columns: &[Column]) -> Option<Table> {
    let get_role = |column: &Column| match column.named_role {
        _ if column.holds_games(Notation::Ddong) => Role::Game,
        Some(Role::RowNumber) if column.is_sequence() => Role::RowNumber,
        Some(Role::Note) => Role::Note,
        _ => Role::Game,
    };
    let mut roles = Vec::from_iter(columns.iter().map(get_role));
    let is_game = |&role: &Role| role == Role::Game;
    let games = roles.iter().position(is_game)?..=roles.iter().rposition(is_game)?;
    roles[games].fill(Role::Game);
    Table::new(delimiter, &roles, None).filter(|_| !roles.iter().all(is_game))
}
