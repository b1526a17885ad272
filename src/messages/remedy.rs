//! The remedies that each front end offers in its own way: a command, or a button.

use super::Lang;
use crate::{JudgeRule, MistakeKind, Notation};

/// An action of the front end that corrects a mistake, or explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Rewrite the text in canonical spelling.
    Format,
    /// Parse the text in this notation.
    SetNotation(Notation),
    /// Show the game's explanation.
    Explain,
    /// Write the correct answers.
    Bless,
}

/// Returns the remedy for `kind`, and the part of the help that names its command.
pub fn find_remedy(kind: &MistakeKind, lang: Lang) -> Option<(Remedy, String)> {
    use JudgeRule::{Comment, Cr, Crlf, EmptyLine, Expected, Heading, SecondGame, TableText};
    use MistakeKind::{
        JudgeFormat, MissingAnswer, OtherNotation, Spelling, TooFewAnswers, WrongAnswer,
    };
    let (remedy, [command_hint]) = match kind {
        Spelling => (
            Remedy::Format,
            words!(lang; "`ddart fmt` rewrites it.", "`ddart fmt`로 고칠 수 있습니다."),
        ),
        JudgeFormat(Comment | Expected | SecondGame | TableText | EmptyLine | Heading) => {
            return None;
        }
        JudgeFormat(Crlf | Cr) => (
            Remedy::Format,
            words!(lang;
                " `ddart fmt` rewrites them all, and `* -text` in a directory's `.gitattributes` keeps Git from changing them.",
                " `ddart fmt`로 모두 고칠 수 있고, 폴더의 `.gitattributes`에 `* -text`를 적으면 Git이 줄바꿈을 바꾸지 않습니다."),
        ),
        JudgeFormat(_) => (
            Remedy::Format,
            words!(lang; " `ddart fmt FILE` rewrites it that way.", " `ddart fmt 파일`로 고칠 수 있습니다."),
        ),
        OtherNotation(notation) => (
            Remedy::SetNotation(*notation),
            words!(lang; " On the command line, `--game` names it.", " 명령줄에서는 `--game`으로 지정할 수 있습니다."),
        ),
        WrongAnswer { working: None, .. } => (
            Remedy::Explain,
            words!(lang; "`ddart explain` shows the working.", "`ddart explain`으로 풀이를 볼 수 있습니다."),
        ),
        TooFewAnswers { .. } => (
            Remedy::Bless,
            words!(lang; " `ddart test --bless` writes them.", " `ddart test --bless`가 대신 적어 줍니다."),
        ),
        MissingAnswer(_) => (
            Remedy::Bless,
            words!(lang; " `ddart test --bless` writes it for you.", " `ddart test --bless`가 대신 적어 줍니다."),
        ),
        _ => return None,
    };
    Some((remedy, command_hint))
}
