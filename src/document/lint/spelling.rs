//! The `spelling` and `heading` warnings: what ddart reads and a contest solution may not.

use std::fmt::{Display, Write};

use crate::{
    MistakeKind, MistakeList, Span,
    darts::Throw,
    ddong::{Turn, canonical::turn_line},
    document::{
        edit::Edit,
        item::Item,
        tree::{Content, SyntaxKind, SyntaxNode},
    },
    source::chars::{is_blank, is_line_end},
    syntax::canonical::ByteRule,
};

pub fn check_item(item: &Item, mistakes: &mut MistakeList) {
    if let Some(heading) = item
        .node
        .as_ref()
        .filter(|node| node.kind() == SyntaxKind::Heading)
    {
        mistakes.push(MistakeKind::Heading.at(heading.span()));
    }
    find_respellings(item, &mut |edit| {
        mistakes.push(
            MistakeKind::Spelling
                .at(edit.span)
                .replaced_by(Some(edit.text)),
        );
    });
}

/// Passes to `report`, in order, each edit that respells a game or removes an invisible blank.
pub fn find_respellings(item: &Item, report: &mut dyn FnMut(Edit)) {
    let (text, is_table) = (item.file.text, item.file.is_table());
    let is_valid = item.outcome.is_some_and(|outcome| outcome.answer.is_ok());
    let keeps_escapes = is_table || item.node.as_ref().is_some_and(|node| node.has_row_layout());
    let respell = |parts: &[(Span, &dyn Display)], separator: &str| {
        let span = parts[0].0.to(parts[parts.len() - 1].0);
        let (mut respelled, mut offset) = (String::with_capacity(16), span.start());
        for (index, &(part, spelling)) in parts.iter().enumerate() {
            let gap = &text[offset..part.start()];
            // Blanks between choices trouble no solution, and a table keeps its delimiters.
            let is_kept = !separator.is_empty() && !gap.is_empty() && gap.trim_ascii().is_empty()
                || is_table && gap.contains(|character| character == '\t' || !is_blank(character));
            respelled += if is_kept || index == 0 {
                gap
            } else {
                separator
            };
            if is_table && text[part].contains('\t') {
                respelled += &text[part];
            } else if keeps_escapes && text[part].contains('\\') {
                respelled += &spelling.to_string().replace('*', "\\*");
            } else {
                let _ = write!(respelled, "{spelling}");
            }
            offset = part.end();
        }
        (respelled != text[span]).then_some(Edit {
            span,
            text: respelled,
        })
    };

    let (mut offset, mut throws) = (item.lines.start(), Vec::new());
    for node in item.node.iter().flat_map(|node| node.parts()) {
        if !is_table && throws.len() % 3 == 0 {
            find_invisible_blanks(text, Span::new(offset, node.span().start()), report);
        }
        offset = node.span().end();
        let edit = match node.content {
            Content::Throw(tokens) if is_valid => {
                throws.push(Throw::from(tokens));
                let game = throws.as_array::<3>().map(<[_; 3]>::each_ref);
                game.and_then(|game| respell(&game.map(|throw| (throw.span, throw as _)), ""))
            }
            Content::Turn(tokens) if !is_canonical_turn(&node) => {
                let Turn { left, right } = tokens.into();
                respell(&[(left.span, &left), (right.span, &right)], " ")
            }
            Content::Count(count) => respell(&[(node.span(), &count)], ""),
            _ => None,
        };
        edit.into_iter().for_each(&mut *report);
    }
    if !is_table {
        find_invisible_blanks(text, Span::new(offset, item.lines.end()), report);
    }
}

/// Whether `node` is a turn in canonical spelling. It is much faster than comparing with `spell_node`.
pub fn is_canonical_turn(node: &SyntaxNode) -> bool {
    turn_line().parse_inlined(node.text().as_bytes()).is_ok()
}

/// The canonical spelling of a throw, a count, a turn or the value of an expected answer.
pub fn spell_node(node: &SyntaxNode) -> Option<String> {
    Some(match node.content {
        Content::Throw(tokens) => Throw::from(tokens).to_string(),
        Content::Count(count) => count.to_string(),
        Content::Turn(tokens) => Turn::from(tokens).to_string(),
        Content::Expected(tokens) => tokens.answer?.value.to_string(),
        _ => return None,
    })
}

/// Finds each run of blanks in `gap` that is not all ASCII.
fn find_invisible_blanks(text: &str, gap: Span, report: &mut dyn FnMut(Edit)) {
    if text[gap].is_ascii() {
        return;
    }
    let runs = text[gap].split(|character| !is_blank(character));
    for run in runs.filter(|run| !run.is_ascii()) {
        let span = Span::of(run, text);
        let neighbors = [
            text[..span.start()].chars().next_back(),
            text[span.end()..].chars().next(),
        ];
        let is_at_edge = neighbors
            .iter()
            .any(|neighbor| neighbor.is_none_or(is_line_end));
        // A tab may end a cell.
        let blank = if run.contains('\t') { "\t" } else { " " };
        let text = if is_at_edge { "" } else { blank }.to_owned();
        report(Edit { span, text });
    }
}
