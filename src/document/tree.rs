//! The syntax tree.

use std::{borrow::Cow, fmt, panic::RefUnwindSafe, sync::Arc};

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    Code, Mistake, Span,
    darts::ThrowTokens,
    ddong::{Choice, ChoiceTokens},
    syntax::{ExpectedTokens, Input, ParseResult},
};

named_enum! {
    /// What a [`SyntaxNode`] is.
    pub enum SyntaxKind {
        /// A game, valid or not, with its expected answer and all else on its lines.
        Game,
        /// A line of an answer file.
        AnswerLine,
        /// `2D*`
        Throw,
        /// The `2` of `2D*`.
        Score,
        /// The `D` of `2D*`.
        Bonus,
        /// The `*` of `2D*`.
        Option,
        /// The number of turns above a ddong game.
        Count,
        /// `+5 *2`
        Turn,
        /// `+5`
        Choice,
        /// The `+` of `+5`.
        Operator,
        /// The `5` of `+5`.
        Operand,
        /// `=> 37`
        Expected,
        /// The `=>` of `=> 37`.
        Arrow,
        /// The `?` of `=> ?`.
        Question,
        /// The `37` of `=> 37`.
        Answer,
        /// The `.0` or `점` after an answer.
        Suffix,
        /// A `#` and the rest of its line.
        Comment,
        /// A title or a table's header, above the first game.
        Heading,
        /// A Markdown fence or rule row.
        Markup,
        /// `1.`, or a table cell that numbers its row.
        RowNumber,
        /// One of the brackets around a row.
        Bracket,
        /// A table cell that is not tested.
        Note,
        /// Invalid text.
        Error,
    }
}

/// A node of the syntax tree. Its children lie in order inside it, with padding between them.
///
/// ```
/// use ddart::{Document, SyntaxKind};
///
/// let game = Document::parse("1S2X3T").nodes().next().unwrap();
/// let children: Vec<_> = game.children().map(|node| (node.kind(), node.text())).collect();
/// assert_eq!(children, [(SyntaxKind::Throw, "1S"), (SyntaxKind::Error, "2X"), (SyntaxKind::Throw, "3T")]);
/// ```
#[derive(Clone, Debug)]
pub struct SyntaxNode<'a> {
    pub(super) source: Input<'a>,
    pub(super) content: Content<'a>,
}

pub type Nodes<'a> = Vec<SyntaxNode<'a>>;

/// Whether one of `nodes` is of this `kind`, or is a failed attempt at it.
pub fn has_kind(nodes: &[SyntaxNode], kind: SyntaxKind) -> bool {
    nodes.iter().any(|node| node.attempted_kind() == kind)
}

/// What a node holds. The commonest nodes hold their tokens inline, and so allocate nothing.
#[derive(Clone, Debug)]
pub enum Content<'a> {
    Token(SyntaxKind),
    Branch(SyntaxKind, Nodes<'a>),
    Throw(ThrowTokens),
    Count(usize),
    Turn([ChoiceTokens; 2]),
    Choice(ChoiceTokens),
    Expected(ExpectedTokens),
    /// Invalid text: the kind of node that it was an attempt at, or else `Error`, and its mistakes.
    Error(SyntaxKind, Vec<Mistake>),
    /// An error that another node reports.
    Repeated(Code),
    Deferred(Deferred<'a>),
}

/// A rule that outputs sibling nodes, and that a tree can store.
pub trait NodeRule:
    Fn(Input) -> ParseResult<Nodes> + Send + Sync + RefUnwindSafe + 'static
{
}

impl<R: Fn(Input) -> ParseResult<Nodes> + Send + Sync + RefUnwindSafe + 'static> NodeRule for R {}

/// Siblings that are parsed when they are visited, so that a huge game needs no huge tree.
#[derive(Clone)]
pub struct Deferred<'a> {
    pub rule: Arc<dyn NodeRule>,
    pub input: Input<'a>,
    pub repetition_count: usize,
}

impl<'a> Deferred<'a> {
    fn parse_nodes<'n>(self) -> Box<dyn Iterator<Item = Cow<'n, SyntaxNode<'a>>> + 'n> {
        let repetitions = (0..self.repetition_count).scan(self.input, move |input, _| {
            let nodes;
            (*input, nodes) = (self.rule)(*input).ok()?;
            Some(nodes)
        });
        Box::new(repetitions.flatten().map(Cow::Owned).flat_map(expand))
    }
}

impl fmt::Debug for Deferred<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_list().entries(self.clone().parse_nodes())).finish()
    }
}

/// The nodes that `node` stands for: itself, unless it is deferred.
fn expand<'n, 'a>(node: Cow<'n, SyntaxNode<'a>>) -> impl Iterator<Item = Cow<'n, SyntaxNode<'a>>> {
    let (built, deferred) = match &node.content {
        Content::Deferred(deferred) => (None, Some(deferred.clone().parse_nodes())),
        _ => (Some(node), None),
    };
    built.into_iter().chain(deferred.into_iter().flatten())
}

impl<'a> SyntaxNode<'a> {
    /// What the node is.
    pub fn kind(&self) -> SyntaxKind {
        match self.content {
            Content::Token(kind) | Content::Branch(kind, _) => kind,
            Content::Throw(_) => SyntaxKind::Throw,
            Content::Count(_) => SyntaxKind::Count,
            Content::Turn(_) => SyntaxKind::Turn,
            Content::Choice(_) => SyntaxKind::Choice,
            Content::Expected(_) => SyntaxKind::Expected,
            Content::Error(..) | Content::Repeated(_) | Content::Deferred(_) => SyntaxKind::Error,
        }
    }

    /// The kind of the node, or for an error node, the kind that its text was an attempt at.
    pub(super) fn attempted_kind(&self) -> SyntaxKind {
        match self.content {
            Content::Error(attempted, _) => attempted,
            _ => self.kind(),
        }
    }

    /// Where the node is in the source text.
    pub fn span(&self) -> Span {
        self.source.span()
    }

    /// The source text of the node.
    pub fn text(&self) -> &'a str {
        self.source.text
    }

    /// The children, in order. A token has none.
    pub fn children(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        let stored = self.stored_children().iter().map(Cow::Borrowed);
        let tokens = self.build_tokens().into_iter().flatten();
        stored.flat_map(expand).chain(tokens.map(Cow::Owned))
    }

    /// Calls `visit` with each child of a game or an answer line. It is faster than `children`.
    pub(super) fn for_each_child(&self, mut visit: impl FnMut(&Self)) {
        for child in self.stored_children() {
            match &child.content {
                Content::Deferred(nodes) => {
                    nodes.clone().parse_nodes().for_each(|node| visit(&node))
                }
                _ => visit(child),
            }
        }
    }

    /// The children of a branch, with any deferred ones as a single node.
    pub(super) fn stored_children(&self) -> &[Self] {
        match &self.content {
            Content::Branch(_, children) => children,
            _ => &[],
        }
    }

    /// The children of a game or an answer line, or else the node itself.
    pub(super) fn parts(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        let is_token = matches!(self.content, Content::Token(_));
        let token = is_token.then_some(Cow::Borrowed(self));
        token.into_iter().chain(self.children())
    }

    /// The mistakes of an error node.
    pub(super) fn mistakes(&self) -> &[Mistake] {
        match &self.content {
            Content::Error(_, mistakes) => mistakes,
            _ => &[],
        }
    }

    /// The expected answer of a game or an answer line.
    pub(super) fn expected_tokens(&self) -> Option<ExpectedTokens> {
        self.children().find_map(|child| match child.content {
            Content::Expected(tokens) => Some(tokens),
            _ => None,
        })
    }

    /// Whether a game or an answer line has a row number, brackets or notes.
    pub(super) fn has_row_layout(&self) -> bool {
        use SyntaxKind::{Bracket, Note, RowNumber};
        let mut kinds = self.stored_children().iter().map(Self::kind);
        kinds.any(|kind| matches!(kind, RowNumber | Bracket | Note))
    }

    /// The children that the node holds inline.
    fn build_tokens(&self) -> [Option<Self>; 4] {
        use SyntaxKind as Kind;
        let build = |content, span| {
            let source = self.source.slice(span);
            Some(Self { source, content })
        };
        let token = |kind, span: Option<Span>| build(Content::Token(kind), span?);
        let choice = |tokens| build(Content::Choice(tokens), Choice::from(tokens).span);
        match self.content {
            Content::Turn([left, right]) => [choice(left), choice(right), None, None],
            Content::Throw(throw) => [
                token(Kind::Score, Some(throw.score.span)),
                token(Kind::Bonus, Some(throw.bonus.span)),
                token(Kind::Option, throw.option.map(|option| option.span)),
                None,
            ],
            Content::Choice(choice) => [
                token(Kind::Operator, Some(choice.operator.span)),
                token(Kind::Operand, Some(choice.operand.span)),
                None,
                None,
            ],
            Content::Expected(expected) => [
                token(Kind::Arrow, expected.arrow),
                token(Kind::Question, expected.question),
                token(Kind::Answer, expected.answer.map(|answer| answer.span)),
                token(Kind::Suffix, expected.suffix),
            ],
            _ => Default::default(),
        }
    }

    /// Parses and stores any deferred children, for a tree that will be visited many times.
    pub(super) fn store_deferred(&mut self) {
        let is_deferred = |child: &Self| matches!(child.content, Content::Deferred(_));
        if self.stored_children().iter().any(is_deferred) {
            let children = self.children().map(Cow::into_owned).collect();
            self.content = Content::Branch(self.kind(), children);
        }
    }
}

/// Nodes are equal if they have the same kind, span and text, and equal children.
impl PartialEq for SyntaxNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.kind(), self.source) == (other.kind(), other.source)
            && self.children().eq(other.children())
    }
}

impl Eq for SyntaxNode<'_> {}

/// An object with `kind`, `start` and `end`, and then `children`, or `text` for a token.
impl Serialize for SyntaxNode<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Children<'n>(&'n SyntaxNode<'n>);

        impl Serialize for Children<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.children())
            }
        }

        let mut map = serializer.serialize_map(Some(4))?;
        map.serialize_entry("kind", &self.kind())?;
        map.serialize_entry("start", &self.span().start())?;
        map.serialize_entry("end", &self.span().end())?;
        match self.children().next() {
            Some(_) => map.serialize_entry("children", &Children(self))?,
            None => map.serialize_entry("text", self.text())?,
        }
        map.end()
    }
}
