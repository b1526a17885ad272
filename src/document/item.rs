//! The stream of a file's top-level items, and what each one gives.

use std::borrow::Cow;

use serde::Serialize;

use super::{
    analysis::{Outcome, analyze, build_game},
    fast_path::{recognize_dart_line, recognize_item},
    parser::top_level_node,
    source_file::SourceFile,
    tree::{SyntaxKind, SyntaxNode},
};
use crate::{Expected, Game, MistakeList, Notation, Span, darts, ddong, syntax::Input};

/// One game of a document, valid or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// The span of the game, without its expected answer.
    pub span: Span,
    /// `None` if the game has a mistake.
    pub game: Option<Game>,
    /// The answer written after it.
    pub expected: Option<Expected>,
}

/// Whole lines of a [`SourceFile`]: a game, a comment, a heading, markup or an empty line.
///
/// ```
/// use ddart::{Code, MistakeList, Notation, SourceFile};
///
/// let file = SourceFile::new("# samples\n1S2X3T\n", Notation::Darts);
/// let item = file.items().last().unwrap();
/// assert_eq!(item.outcome.unwrap().answer, Err(Code::BadBonus));
///
/// let mut mistakes = MistakeList::with_limit(10);
/// item.report_errors(&mut mistakes);
/// assert_eq!(mistakes.into_vec()[0].span.range(), 13..14);
/// ```
#[derive(Clone, Debug)]
pub struct Item<'f, 'a> {
    pub(super) file: &'f SourceFile<'a>,
    /// Its lines, with their line ends.
    pub lines: Span,
    /// `None` unless it is a game.
    pub outcome: Option<Outcome>,
    /// `None` for an empty line, and for a game that the canonical grammar recognized.
    pub(super) node: Option<Cow<'f, SyntaxNode<'a>>>,
}

/// The iterator of [`SourceFile::items`].
#[derive(Clone, Debug)]
pub struct Items<'f, 'a> {
    file: &'f SourceFile<'a>,
    offset: usize,
    end: usize,
}

impl<'a> SourceFile<'a> {
    /// Each item, in order. Together they cover the text.
    pub fn items(&self) -> Items<'_, 'a> {
        self.items_in(self.span)
    }

    /// The items in `span`, which starts and ends between two items.
    pub(super) fn items_in(&self, span: Span) -> Items<'_, 'a> {
        Items {
            file: self,
            offset: span.start(),
            end: span.end(),
        }
    }

    /// Each game, valid or not.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.items().filter_map(|item| item.entry())
    }

    /// Parses the item at `offset` with the general grammar.
    fn parse_item(&self, offset: usize) -> Item<'_, 'a> {
        let (rest, node) = top_level_node(Input::starting_at(self.text, offset), &self.layout)
            .expect("the file grammar accepts any text");
        let is_game =
            |node: &&SyntaxNode| matches!(node.kind(), SyntaxKind::Game | SyntaxKind::AnswerLine);
        let game = node.as_ref().filter(is_game);
        Item {
            file: self,
            lines: Span::new(offset, rest.offset),
            outcome: game.map(|game| analyze(game, self.text, &self.layout, &mut drop)),
            node: node.map(Cow::Owned),
        }
    }
}

impl<'f, 'a> Items<'f, 'a> {
    #[inline(always)]
    fn build_item(&self, offset: usize, (outcome, end): (Outcome, usize)) -> Item<'f, 'a> {
        Item {
            file: self.file,
            lines: Span::new(offset, end),
            outcome: Some(outcome),
            node: None,
        }
    }
}

impl<'f, 'a> Iterator for Items<'f, 'a> {
    type Item = Item<'f, 'a>;

    fn next(&mut self) -> Option<Item<'f, 'a>> {
        let (file, offset) = (self.file, self.offset);
        if offset >= self.end {
            return None;
        }
        let item = match recognize_item(file.text, offset, &file.layout) {
            Some(recognized) => self.build_item(offset, recognized),
            None => file.parse_item(offset),
        };
        self.offset = item.lines.end();
        Some(item)
    }

    /// Inlined into a caller, the inner loop computes only the fields that `visit` reads.
    #[inline(always)]
    fn for_each<F: FnMut(Item<'f, 'a>)>(mut self, mut visit: F) {
        let (text, layout) = (&self.file.text.as_bytes()[..self.end], &self.file.layout);
        let has_dart_lines =
            layout.notation == Notation::Darts && layout.table.is_none() && !layout.is_answer_file;
        while let Some(item) = self.next() {
            let is_canonical = item.is_canonical();
            visit(item);
            let mut offset = self.offset;
            while has_dart_lines
                && is_canonical
                && let Some(recognized) = recognize_dart_line(text, offset)
            {
                let item = self.build_item(offset, recognized);
                offset = recognized.1;
                visit(item);
            }
            self.offset = offset;
        }
    }
}

impl<'a> Item<'_, 'a> {
    /// Whether it is a valid game that the canonical grammar recognized.
    #[inline]
    pub(super) fn is_canonical(&self) -> bool {
        self.node.is_none() && self.outcome.is_some()
    }

    /// The same item with its tree built, which a game in canonical spelling otherwise skips.
    pub fn with_syntax(self) -> Self {
        if self.is_canonical() {
            self.file.parse_item(self.lines.start())
        } else {
            self
        }
    }

    /// Its syntax tree. An empty line has none.
    pub fn syntax(&self) -> Option<Cow<'_, SyntaxNode<'a>>> {
        match &self.node {
            Some(node) => Some(Cow::Borrowed(node)),
            None => self.clone().with_syntax().node,
        }
    }

    /// Its AST, if it is a valid game.
    #[inline]
    pub fn game(&self) -> Option<Game> {
        let (outcome, text) = (self.outcome?, self.file.text);
        let answer = outcome.answer.ok()?;
        Some(match (&self.node, self.file.notation()) {
            (Some(node), _) => build_game(node, answer),
            (None, Notation::Darts) => darts::canonical::build_game(text, outcome.span)?.into(),
            (None, Notation::Ddong) => {
                ddong::canonical::build_game(text, outcome.span, answer)?.into()
            }
        })
    }

    /// Its entry, if it is a game, valid or not.
    #[inline]
    pub fn entry(&self) -> Option<Entry> {
        let Outcome { span, expected, .. } = self.outcome?;
        let game = self.game();
        Some(Entry {
            span,
            game,
            expected,
        })
    }

    /// Adds the mistakes that make it an invalid game to `mistakes`.
    #[inline]
    pub fn report_errors(&self, mistakes: &mut MistakeList) {
        if let (Some(node), Some(Outcome { answer: Err(_), .. })) = (&self.node, self.outcome) {
            let SourceFile { text, layout, .. } = self.file;
            analyze(node, text, layout, &mut |mistake| mistakes.push(mistake));
        }
    }
}
