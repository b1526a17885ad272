//! A table whose columns have their roles.

use std::array;

use nom::combinator::{eof, not};

use super::split::{Delimiter, MAX_COLUMNS, Record};
use crate::{
    Mistake, MistakeKind, Span,
    document::skipped::dart_attempt,
    syntax::{Input, ParseResult, blanks, digits, symbol, word},
};

/// What the cells of a column hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A game, or with the adjacent columns of this role, part of one.
    Game,
    Expected,
    RowNumber,
    /// A note that is a number, such as the points for a question.
    Number,
    Note,
}

impl Role {
    /// In any other column, a bare number could be a misplaced answer.
    pub fn allows_numbers(self) -> bool {
        matches!(self, Self::RowNumber | Self::Number)
    }
}

/// Two columns that could both hold the answers: their indexes, and their top cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict(pub [(usize, Span); 2]);

impl From<Conflict> for Mistake {
    fn from(Conflict([(first, span), (second, other)]): Conflict) -> Self {
        let columns = [first + 1, second + 1];
        MistakeKind::AmbiguousColumns { columns, other }.at(span)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub delimiter: Delimiter,
    pub roles: [Role; MAX_COLUMNS],
    /// The first column of the games, or in an answer file, the column of the answers.
    pub key_column: usize,
    pub expected_column: Option<usize>,
    pub conflict: Option<Conflict>,
    /// The header of the expected column, if it does not name that role.
    pub unknown_header: Option<Span>,
}

impl Table {
    /// A table whose columns have `roles`. `None` if no column holds games or answers.
    pub fn new(delimiter: Delimiter, roles: &[Role], conflict: Option<Conflict>) -> Option<Self> {
        let find_column = |expected| roles.iter().position(|&role| role == expected);
        let expected_column = find_column(Role::Expected);
        Some(Self {
            delimiter,
            roles: array::from_fn(|column| roles.get(column).copied().unwrap_or(Role::Note)),
            key_column: find_column(Role::Game).or(expected_column)?,
            expected_column,
            conflict,
            unknown_header: None,
        })
    }

    pub fn record<'a>(&self, input: Input<'a>) -> ParseResult<'a, Record<'a>> {
        self.delimiter.record(input)
    }

    /// Pairs each cell with its role. The cells of one game are joined, delimiters included.
    pub fn group_cells<'a>(&self, row: Input<'a>, cells: &[Input<'a>]) -> Vec<(Role, Input<'a>)> {
        let mut groups: Vec<(Role, Input)> = Vec::new();
        for (&role, &cell) in self.roles.iter().zip(cells) {
            match (role, groups.last_mut()) {
                (Role::Game, Some((Role::Game, game))) => {
                    *game = row.slice(game.span().to(cell.span()));
                }
                (role, _) => groups.push((role, cell)),
            }
        }
        groups
    }

    /// Whether the `#` in the first cell of the next line is data, and starts no comment: the
    /// cell is `#2`, or it is quoted or inside a border and the row has a game.
    pub fn is_row_with_hash(&self, input: Input) -> bool {
        let Ok((_, (row, cells))) = self.record(input) else {
            return false;
        };
        let mut filled = cells
            .iter()
            .map(|cell| cell.trim())
            .filter(|cell| !cell.text.is_empty());
        let is_numbered = filled
            .next()
            .is_some_and(|cell| cell.starts_with((symbol('#'), digits, eof)));
        let has_game = cells
            .get(self.key_column)
            .is_some_and(|cell| cell.trim().starts_with((not(word("# ")), dart_attempt)));
        is_numbered && filled.next().is_some()
            || has_game && !row.starts_with((blanks, symbol('#')))
    }

    /// Where to write the answer of the row at the start of `input`, if its cell is empty or
    /// missing: the span to replace, and the text before and after the answer.
    pub fn find_answer_slot(
        &self,
        input: Input,
        game: Span,
    ) -> Option<(Span, String, &'static str)> {
        let (column, (_, (_, cells))) = (self.expected_column?, self.record(input).ok()?);
        // A line whose game lies outside the game's column is not a row of the table.
        let key_cell = cells.get(self.key_column)?.span();
        if column != self.key_column && !key_cell.range().contains(&game.start()) {
            return None;
        }
        let margin = if self.delimiter == Delimiter::Bar {
            " "
        } else {
            ""
        };
        let at = |offset| Span::new(offset, offset);
        let Some(cell) = cells.get(column) else {
            let delimiter = format!("{}{margin}", self.delimiter.as_char());
            let end = cells.last()?.span().end();
            return Some((at(end), delimiter.repeat(column + 1 - cells.len()), margin));
        };
        match cell.text {
            text if text.trim().is_empty() => Some((cell.span(), margin.to_owned(), margin)),
            "\"\"" => Some((at(cell.offset + 1), String::new(), "")),
            _ => None,
        }
    }
}
