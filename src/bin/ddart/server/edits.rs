//! Quick fixes, fix-all and formatting.

use ddart::{
    Edit, Lint, MAX_INPUT_BYTES, Mistake, MistakeKind, MistakeList, ddong::MAX_TURNS,
    escape::quote_text,
};
use gen_lsp_types::{CodeAction, CodeActionKind, CodeActionParams, TextEdit, WorkspaceEdit};

use super::{buffer::Buffer, diagnostics::describe_mistake, positions::intersects};
use crate::output::MAX_FIX_PASSES;

pub const QUICK_FIX: &str = "quickfix";
pub const FIX_ALL: &str = "source.fixAll.ddart";

pub fn list_actions(buffer: &Buffer, params: CodeActionParams, lint: Lint) -> Vec<CodeAction> {
    let is_requested = |kind: &str| {
        let includes = |parent: &CodeActionKind| {
            format!("{kind}.").starts_with(&format!("{}.", String::from(parent.clone())))
        };
        params
            .context
            .only
            .as_ref()
            .is_none_or(|kinds| kinds.iter().any(includes))
    };
    let create_action = |kind: &'static str, title, edit| CodeAction {
        title,
        kind: Some(CodeActionKind::Custom(kind.into())),
        edit: Some(WorkspaceEdit {
            changes: Some([(buffer.uri.clone(), vec![edit])].into()),
            ..WorkspaceEdit::default()
        }),
        ..CodeAction::default()
    };
    let lines = buffer.index_lines();
    let mistakes = buffer.mistakes.as_deref().unwrap_or_default();
    let (selection, mut actions) = (lines.get_span(params.range), Vec::new());
    for mistake in mistakes {
        if intersects(mistake.span, selection)
            && is_requested(QUICK_FIX)
            && let Some(replacement) = get_quick_fix(mistake)
        {
            let [old, new] = [&buffer.text[mistake.span], &replacement].map(quote_text);
            let edit = lines.create_edit(mistake.span, &replacement);
            let title = match replacement.as_str() {
                "" => tr!("Remove {old}", "{old} 지우기"),
                _ => tr!("Change {old} to {new}", "고치기: {old} → {new}"),
            };
            actions.push(CodeAction {
                diagnostics: Some(vec![describe_mistake(buffer, &lines, mistake)]),
                is_preferred: Some(mistake.replacement.is_some()),
                ..create_action(QUICK_FIX, title, edit)
            });
        }
    }
    if is_requested(FIX_ALL)
        && !mistakes.is_empty()
        && let Some(edit) = lines.diff(&fix_all(buffer, lint))
    {
        let title = tr!(
            "Fix all mistakes that have one clear correction",
            "고칠 방법이 분명한 실수 모두 고치기"
        );
        actions.push(create_action(FIX_ALL, title, edit));
    }
    actions
}

/// A stale count has no `replacement`, since a turn may be missing, but a person can choose one.
fn get_quick_fix(mistake: &Mistake) -> Option<String> {
    match mistake.kind {
        MistakeKind::TurnCount {
            turns: turn_count @ 1..=MAX_TURNS,
            ..
        } => Some(turn_count.to_string()),
        _ => mistake.replacement.clone(),
    }
}

/// The text as `check --fix` leaves it.
fn fix_all(buffer: &Buffer, lint: Lint) -> String {
    let mut text = buffer.text.clone();
    for _ in 0..MAX_FIX_PASSES {
        let edits: Vec<_> = match buffer.get_answer_path() {
            Some(_) => buffer.read_answers(&text).fixes(lint).collect(),
            None => buffer.read_input(&text).fixes(lint).collect(),
        };
        if edits.is_empty() {
            break;
        }
        text = Edit::apply(&text, edits).collect();
    }
    text
}

/// The edit that `fmt` makes. `None` if the text has an error.
pub fn format_buffer(buffer: &Buffer) -> Option<Vec<TextEdit>> {
    let text = match buffer.as_input() {
        Some(file) => file.format(&mut MistakeList::default())?,
        None => {
            let file = buffer.read_answers(&buffer.text);
            let is_valid =
                file.text.len() <= MAX_INPUT_BYTES && file.answers().all(|answer| answer.is_ok());
            is_valid.then(|| file.formatted())?
        }
    };
    Some(Vec::from_iter(buffer.index_lines().diff(&text)))
}
