//! What an editor shows about an input: inlay hints, hovers, semantic tokens and completions.

use ddart::{Item, SourceFile, Span, SyntaxKind, Token, teach};
use gen_lsp_types::{
    CompletionItem, CompletionItemTextEdit, Contents, Hover, InlayHint, Label, MarkupContent,
    MarkupKind, Position, Range, SemanticToken, SemanticTokens,
};

use super::{buffer::Buffer, positions::intersects};
use crate::messages::get_lang;

/// The legend of the semantic tokens. Every theme colours these types.
pub const TOKEN_TYPES: [&str; 5] = ["number", "type", "keyword", "string", "comment"];

fn get_token_type_index(token: Token) -> u32 {
    match token {
        Token::Score | Token::Operand => 0,
        Token::Bonus | Token::Count => 1,
        Token::Option | Token::Operator => 2,
        Token::Answer => 3,
        // Comments, headings and table text.
        _ => 4,
    }
}

fn list_items_in<'f, 'a>(
    file: &'f SourceFile<'a>,
    span: Span,
) -> impl Iterator<Item = Item<'f, 'a>> {
    let items = file
        .items()
        .take_while(move |item| item.lines.start() <= span.end());
    items.filter(move |item| intersects(item.lines, span))
}

/// The answer after each valid game, unless it is written there already or asked for with `=> ?`.
pub fn list_inlay_hints(buffer: &Buffer, range: Range) -> Option<Vec<InlayHint>> {
    let (file, lines) = (buffer.as_input()?, buffer.index_lines());
    let span = lines.get_span(range);
    let hints = list_items_in(&file, span).filter_map(|item| {
        let outcome = item
            .outcome
            .filter(|outcome| outcome.placeholder.is_none())?;
        let (answer, offset) = (outcome.answer.ok()?, outcome.span.end());
        let is_written = outcome
            .expected
            .is_some_and(|expected| expected.answer == answer);
        (!is_written && intersects(Span::new(offset, offset), span)).then(|| InlayHint {
            position: lines.get_position(offset),
            label: Label::String(format!("= {answer}")),
            kind: None,
            text_edits: None,
            tooltip: None,
            padding_left: Some(true),
            padding_right: None,
            data: None,
        })
    });
    Some(hints.collect())
}

/// The explanation of the valid game at `position`, unless its answer is asked for with `=> ?`.
pub fn explain_game(buffer: &Buffer, position: Position) -> Option<Hover> {
    let (file, lines) = (buffer.as_input()?, buffer.index_lines());
    let cursor = lines.get_span(Range::new(position, position));
    list_items_in(&file, cursor).find_map(|item| {
        let outcome = item
            .outcome
            .filter(|outcome| outcome.placeholder.is_none())?;
        let end = outcome.expected.map_or(0, |expected| expected.span.end());
        let span = Span::new(outcome.span.start(), outcome.span.end().max(end));
        let game = intersects(span, cursor).then(|| item.game())??;
        let markdown = teach::working(&game, false, get_lang()).markdown();
        let contents = Contents::MarkupContent(MarkupContent::new(MarkupKind::Markdown, markdown));
        Some(Hover::new(contents, Some(lines.get_range(span))))
    })
}

/// The tokens that may come next at `position`.
pub fn list_completions(buffer: &Buffer, position: Position) -> Option<Vec<CompletionItem>> {
    let (file, lines) = (buffer.as_input()?, buffer.index_lines());
    let (offset, mut items) = (lines.get_offset(position), Vec::new());
    for expectation in file.expectations_at(offset) {
        for &text in expectation.texts() {
            // Without an edit, a client takes `1S2` for one word, and filters and replaces by it.
            let edit = lines.create_edit(Span::new(offset, offset), text);
            items.push(CompletionItem {
                label: text.into(),
                detail: Some(expectation.describe(get_lang())),
                sort_text: Some(format!("{:02}", items.len())),
                text_edit: Some(CompletionItemTextEdit::TextEdit(edit)),
                ..CompletionItem::default()
            });
        }
    }
    Some(items)
}

/// The tokens in `range`, or in the whole text.
pub fn list_tokens(buffer: &Buffer, range: Option<Range>) -> Option<SemanticTokens> {
    let (file, lines) = (buffer.as_input()?, buffer.index_lines());
    let span = range.map_or(file.span(), |range| lines.get_span(range));
    let mut tokens = Vec::new();
    for item in list_items_in(&file, span) {
        match item.syntax() {
            Some(game) if game.kind() == SyntaxKind::Game => game
                .children()
                .take_while(|child| child.span().start() <= span.end())
                .filter(|child| intersects(child.span(), span))
                .for_each(|child| child.collect_tokens(&mut tokens)),
            Some(node) => node.collect_tokens(&mut tokens),
            None => {}
        }
    }
    let (mut data, mut previous) = (Vec::with_capacity(tokens.len()), Position::default());
    for (span, token) in tokens {
        // A quoted table cell can have several lines, and a semantic token cannot.
        let mut offset = span.start();
        for line in buffer.text[span].split(['\n', '\r']) {
            let Range { start, end } = lines.get_range(Span::new(offset, offset + line.len()));
            offset += line.len() + 1;
            if !line.is_empty() {
                let origin = if start.line == previous.line {
                    previous.character
                } else {
                    0
                };
                data.push(SemanticToken {
                    delta_line: start.line - previous.line,
                    delta_start: start.character - origin,
                    length: end.character - start.character,
                    token_type: get_token_type_index(token),
                    token_modifiers_bitset: 0,
                });
                previous = start;
            }
        }
    }
    Some(SemanticTokens::new(None, data))
}
