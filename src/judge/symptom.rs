//! Wrong answers whose form gives the fault away.

use super::{Interface, Reply};
use crate::Answer;

named_enum! {
    /// What is wrong with the form of a wrong answer, whatever the arithmetic behind it.
    pub enum Symptom {
        /// It prints nothing.
        NoAnswer,
        /// It returns nothing.
        ReturnsNothing,
        /// It returns an array.
        ReturnsArray,
        /// It returns text.
        ReturnsText,
        /// What it returns is not a number.
        NotANumber,
        /// The right answer is there, beside other output such as a prompt or a debug line.
        ExtraOutput,
        /// The number is right, but it must be printed as an integer, with no decimal point.
        DecimalPoint,
        /// It sees that the game is over, but must print exactly `ddong game`.
        MisspeltGameOver,
        /// It gives the same answer whatever the game.
        SameAnswer,
        /// Its answer depends on a variable that was never initialized.
        UninitializedVariable,
    }
}

impl Symptom {
    /// The symptom in one wrong answer.
    pub(super) fn of(reply: &Reply, expected: Answer, interface: Interface) -> Option<Self> {
        match (reply.fault, interface) {
            (Some(_), _) => None,
            (None, Interface::Function) => Self::of_returned(&reply.got),
            (None, _) => Self::of_printed(&reply.got, expected),
        }
    }

    fn of_returned(got: &str) -> Option<Self> {
        match got {
            "None" | "undefined" | "null" => Some(Self::ReturnsNothing),
            _ if got.starts_with(['[', '(']) => Some(Self::ReturnsArray),
            _ if got.starts_with(['"', '\'']) => Some(Self::ReturnsText),
            _ if got.parse().is_ok_and(f64::is_finite) => None,
            _ => Some(Self::NotANumber),
        }
    }

    fn of_printed(got: &str, expected: Answer) -> Option<Self> {
        let lower_case = got.to_lowercase();
        match expected {
            _ if got.is_empty() => Some(Self::NoAnswer),
            _ if has_word(got, &expected.to_string()) => Some(Self::ExtraOutput),
            Answer::Number(expected) if got.contains('.') && got.parse() == Ok(expected as f64) => {
                Some(Self::DecimalPoint)
            }
            Answer::GameOver if lower_case.contains("dong") || lower_case.contains("game") => {
                Some(Self::MisspeltGameOver)
            }
            _ => None,
        }
    }
}

/// Whether the word is in the text, and not as a part of a longer word or number.
fn has_word(text: &str, word: &str) -> bool {
    let joins = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '.');
    text.match_indices(word).any(|(start, _)| {
        let after = &text[start + word.len()..];
        let after = after.strip_prefix('.').unwrap_or(after);
        !text[..start].ends_with(joins) && !after.starts_with(joins)
    })
}
