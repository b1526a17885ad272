//! Recovery rules for the mistakes that both notations share. Their input is at most one line.

use std::ops::RangeInclusive;

use nom::{
    Parser,
    branch::alt,
    character::complete::{anychar, one_of},
    combinator::{eof, opt, recognize},
    sequence::{delimited, preceded},
};

use crate::{
    Mistake, MistakeKind, Notation,
    syntax::{
        Input, Rule, digits, error_cell, lead, padding, parse_digits, symbol, text_until, word,
    },
};

/// At least one character of stray text, and all that follows until `resume` matches.
pub fn text_before<'a, T>(resume: impl Rule<'a, T>) -> impl Rule<'a, Input<'a>> {
    recognize((anychar, text_until(resume))).map(Input::trim)
}

/// Finds a spreadsheet's error cell, or an undecoded byte before `comment`.
pub fn find_unreadable<'a, T>(line: Input<'a>, comment: impl Rule<'a, T>) -> Option<Mistake> {
    let hash = alt((error_cell, word("# ")));
    if let Ok((_, cell)) = preceded(text_until(hash), error_cell).parse(line) {
        return Some(MistakeKind::ErrorCell.at(cell.span()));
    }
    let undecoded = || recognize(one_of("\0\u{fffd}"));
    let stop = alt((undecoded(), recognize(comment)));
    let (_, character) = preceded(text_until(stop), undecoded()).parse(line).ok()?;
    Some(MistakeKind::Encoding.at(character.span()))
}

/// Whether `line` is a row of `=` signs, which would otherwise parse as an arrow.
pub fn is_underline(line: Input) -> bool {
    line.starts_with((padding, word("===")))
}

/// Checks that `number` is in `range` and has no leading zero.
pub fn check_number(
    number: Input,
    range: RangeInclusive<i64>,
    out_of_range: MistakeKind,
) -> Option<Mistake> {
    match parse_digits(number).filter(|value| range.contains(value)) {
        None => Some(out_of_range.at(number.span())),
        Some(value) => number.starts_with((symbol('0'), digits)).then(|| {
            let mistake = MistakeKind::LeadingZero.at(number.span());
            mistake.replaced_by(Some(value))
        }),
    }
}

/// Names the mistake in an expected answer that did not parse.
pub fn diagnose_answer(answer: Input, notation: Notation) -> Mistake {
    let kind = MistakeKind::BadAnswer(notation);
    delimited((opt(lead), opt(symbol('-'))), digits, eof)
        .parse(answer)
        .ok()
        .and_then(|(_, digits)| check_number(digits, 0..=i64::MAX, kind.clone()))
        .filter(|mistake| mistake.kind == MistakeKind::LeadingZero)
        .unwrap_or(kind.at(answer.span()))
}
