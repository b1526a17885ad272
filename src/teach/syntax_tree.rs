//! The syntax tree of an item, as rows and as indented text.

use std::fmt::Write;

use serde::Serialize;

use super::{Table, table::is_turn_shown};
use crate::{
    Game, Item, Lang, MistakeList, Span, SyntaxKind, SyntaxNode,
    formula::format_number,
    source::escape::{escape_control_chars, truncate_chars},
};

/// A node's text is truncated to this many characters, except for a token in a full tree.
const MAX_TEXT_CHARS: usize = 32;
/// An abridged tree shows the nodes around this many mistakes.
const MAX_SHOWN_MISTAKES: usize = 5;

/// A node of a syntax tree, or a run of siblings that an abridged tree omits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TreeRow {
    /// The number of its ancestors.
    pub depth: usize,
    /// `None` for omitted siblings.
    pub kind: Option<SyntaxKind>,
    /// Where it is in the source text.
    pub span: Span,
    /// Its source text, truncated, with line ends and control characters escaped.
    pub text: String,
    /// What it evaluates to, or how many siblings are omitted, in words.
    pub value: Option<String>,
}

/// The nodes of `item` in preorder. Unless `full`, a long game keeps only the turns that
/// [`Table`] keeps, and those near its first mistakes and near the byte offset `cursor`.
pub fn build_tree_rows(item: &Item, full: bool, cursor: Option<usize>, lang: Lang) -> Vec<TreeRow> {
    let mut rows = Vec::new();
    visit_rows(item, full, cursor, lang, &mut |row| rows.push(row));
    rows
}

/// The rows of [`build_tree_rows`] as indented lines. An empty line's item gives an empty string.
///
/// ```
/// use ddart::{Lang, Notation, SourceFile, teach::render_tree};
///
/// let file = SourceFile::new("1S2D*3T", Notation::Darts);
/// let tree = render_tree(&file.items().next().unwrap(), false, Lang::En);
/// assert_eq!(tree.lines().nth(4), Some("  throw         2..5  2D*      counts 8"));
/// ```
pub fn render_tree(item: &Item, full: bool, lang: Lang) -> String {
    let (mut tree, mut range_width) = (String::new(), None);
    visit_rows(item, full, None, lang, &mut |row| {
        // The root is the first row, and has the largest offset.
        let range_width =
            *range_width.get_or_insert_with(|| 2 * row.span.end().to_string().len() + 2);
        let name = "  ".repeat(row.depth) + row.kind.map_or("⋮", SyntaxKind::name);
        let range = format!("{:?}", row.span.range());
        let _ = write!(tree, "{name:14}  {range:range_width$}  ");
        let _ = match row.value {
            Some(value) => writeln!(tree, "{:7}  {value}", row.text),
            None => writeln!(tree, "{}", row.text),
        };
    });
    tree
}

fn visit_rows(
    item: &Item,
    full: bool,
    cursor: Option<usize>,
    lang: Lang,
    visit: &mut dyn FnMut(TreeRow),
) {
    let Some(root) = item.syntax() else {
        return;
    };
    let value = item.outcome.map(|outcome| match outcome.answer {
        Ok(answer) => lang.game_value(answer),
        Err(code) => lang.invalid_game_value(code),
    });
    visit(build_row(&root, 0, value, full));

    let values = list_values(item, full, lang);
    let (part_count, points) = locate_points(item, &root, cursor);
    let (mut number, mut omitted) = (0, None::<(Span, usize)>);
    for child in root.children() {
        number += usize::from(is_part(&child));
        let index = values.binary_search_by_key(&number, |(number, _)| *number);
        if !(full || index.is_ok() || is_turn_shown(number, part_count, &points)) {
            let (span, count) = omitted.unwrap_or((child.span(), 0));
            omitted = Some((span.to(child.span()), count + 1));
            continue;
        }
        // The last child is always shown, so no run is left over after the loop.
        if let Some((span, count)) = omitted.take() {
            let value = Some(lang.omitted_nodes(count));
            visit(TreeRow {
                depth: 1,
                kind: None,
                span,
                text: String::new(),
                value,
            });
        }
        let value = index
            .ok()
            .filter(|_| is_part(&child))
            .and_then(|index| values[index].1.clone());
        visit(build_row(&child, 1, value, full));
        visit_descendants(&child, 2, full, visit);
    }
}

fn visit_descendants(node: &SyntaxNode, depth: usize, full: bool, visit: &mut dyn FnMut(TreeRow)) {
    for child in node.children() {
        visit(build_row(&child, depth, None, full));
        visit_descendants(&child, depth + 1, full, visit);
    }
}

/// Whether `node` is a part of a game: a child that is numbered, from 1, as a turn is.
fn is_part(node: &SyntaxNode) -> bool {
    matches!(
        node.kind(),
        SyntaxKind::Throw | SyntaxKind::Turn | SyntaxKind::Choice | SyntaxKind::Error
    )
}

/// The number and the value of each throw of a valid game, or of each turn that [`Table`] keeps.
fn list_values(item: &Item, full: bool, lang: Lang) -> Vec<(usize, Option<String>)> {
    match item.game() {
        Some(Game::Darts(game)) => {
            let values = game
                .steps()
                .map(|step| Some(lang.throw_value(format_number(step.value()))));
            (1..).zip(values).collect()
        }
        Some(Game::Ddong(game)) => {
            let rows = Table::new(&game, full).rows.into_iter();
            rows.map(|row| {
                let play = row
                    .best_move
                    .map(|play| lang.format_move(play).replace('`', ""));
                (row.number, play.map(|play| lang.turn_value(play)))
            })
            .collect()
        }
        None => Vec::new(),
    }
}

/// Returns the number of parts in `root`, and the numbers of those at a mistake or at `cursor`.
fn locate_points(item: &Item, root: &SyntaxNode, cursor: Option<usize>) -> (usize, Vec<usize>) {
    let mut mistakes = MistakeList::with_limit(MAX_SHOWN_MISTAKES);
    item.report_errors(&mut mistakes);
    let starts = mistakes
        .into_vec()
        .into_iter()
        .map(|mistake| mistake.span.start());
    let offsets = Vec::from_iter(starts.chain(cursor));
    let (mut part_count, mut points) = (0, vec![0; offsets.len()]);
    for part in root.children().filter(|child| is_part(child)) {
        part_count += 1;
        for (point, &offset) in points.iter_mut().zip(&offsets) {
            *point += usize::from(part.span().start() <= offset);
        }
    }
    (part_count, points)
}

fn build_row(node: &SyntaxNode, depth: usize, value: Option<String>, full: bool) -> TreeRow {
    let is_whole = full && node.children().next().is_none();
    let text = truncate_chars(
        node.text(),
        if is_whole { usize::MAX } else { MAX_TEXT_CHARS },
    );
    let text = text
        .replace('\n', "\\n")
        .replace('\r', "\\r")
        .replace('\t', "\\t");
    TreeRow {
        depth,
        kind: Some(node.kind()),
        span: node.span(),
        text: escape_control_chars(&text),
        value,
    }
}
