//! The text in an editor: its colours, answers, mistakes and workings.

use std::{borrow::Cow, cell::OnceCell, ops};

use ddart::{
    Document, Entry, Error, Game, JudgeRule, Lint, Mistake, MistakeKind, MistakeList, Position,
    Remedy, SourceFile, Span, Token, teach,
};
use self_cell::self_cell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    Lang, Notation, Sent,
    offsets::{Offsets, Range},
    page::Report,
    send,
    syntax::{Syntax, build_syntax},
};

/// The length limit of `Summary::problems`.
const MAX_PROBLEMS: usize = 100;
/// A longer text is tokenized only where it is visible.
const MAX_TOKENIZED_BYTES: usize = 20_000;

for_the_page! {
    /// What there is to say about the whole text.
    pub struct Summary {
        #[tsify(type = "Notation")]
        notation: ddart::Notation,
        games: usize,
        is_table: bool,
        /// Whether there are more problems than those listed.
        has_more: bool,
        problems: Vec<Problem>,
    }

    /// A mistake, with its replacement if it has one.
    pub struct Problem {
        range: Range,
        report: Report,
        fix: Option<String>,
        action: Option<Action>,
    }

    /// A remedy that the page offers as a button.
    #[serde(tag = "kind", content = "notation")]
    pub enum Action {
        Format,
        SetNotation(#[tsify(type = "Notation")] ddart::Notation),
        Explain,
    }

    /// Tokens, each with the name of its kind.
    pub struct Tokens(Vec<(Range, &'static str)>);

    /// The answers of consecutive games.
    pub struct Answers(Vec<Outcome>);

    /// A valid game's answer.
    pub struct Outcome {
        /// Where the game ends, with its expected answer.
        at: usize,
        answer: String,
        expected: Option<String>,
        /// Whether the expected answer is right, if there is one.
        is_right: Option<bool>,
    }

    /// A game's working. Each piece has the text that it is about.
    pub struct Working {
        heading: String,
        tokens: Vec<(Range, &'static str, &'static str, &'static str)>,
        columns: Vec<String>,
        rows: Vec<(Option<Range>, Vec<String>)>,
        conclusion: String,
        picture: String,
        outcome: Outcome,
    }
}

self_cell! {
    /// A text and the `Document` that borrows it.
    struct OwnedDocument {
        owner: String,
        #[covariant]
        dependent: Document,
    }
}

/// One version of the editor's text, parsed once.
#[wasm_bindgen]
pub struct Analysis {
    document: OwnedDocument,
    has_byte_order_mark: bool,
    offsets: Offsets,
    all_tokens: OnceCell<Vec<(Span, Token)>>,
}

#[wasm_bindgen]
impl Analysis {
    /// Parses `text`, which may have a byte order mark and carriage returns. `file_name` and
    /// `notation` have the effect of the command's file name and `--game`.
    #[wasm_bindgen(constructor)]
    pub fn new(mut text: String, file_name: &str, notation: Option<Notation>) -> Self {
        let has_byte_order_mark = text.starts_with('\u{feff}');
        if has_byte_order_mark {
            text.remove(0);
        }
        let document = OwnedDocument::new(text, |text| {
            SourceFile::named(file_name, text, notation.map(Notation::into)).into()
        });
        Self {
            has_byte_order_mark,
            offsets: Offsets::new(document.borrow_owner()),
            all_tokens: OnceCell::new(),
            document,
        }
    }

    /// Returns the diagnostics of the whole text, errors first.
    pub fn summarize(&self, is_judge_format: bool, lang: Lang) -> Sent<Summary> {
        let mistakes = self.collect_mistakes(is_judge_format);
        let has_more = mistakes.len() > MAX_PROBLEMS;
        let (text, mut position) = (self.document.borrow_owner(), Position::START);
        let problems = mistakes.into_iter().take(MAX_PROBLEMS).map(|mistake| {
            let error = Error::new(mistake, "", text, position, lang.into());
            position = error.position();
            Problem {
                range: self.offsets.range(error.mistake().span),
                report: Report::from(&error),
                fix: error.mistake().replacement.clone(),
                action: error.wording().remedy.and_then(|remedy| match remedy {
                    Remedy::Format => Some(Action::Format),
                    Remedy::SetNotation(notation) => Some(Action::SetNotation(notation)),
                    Remedy::Explain => Some(Action::Explain),
                    // Only `ddart test` reports a missing answer.
                    Remedy::Bless => None,
                }),
            }
        });
        send(Summary {
            notation: self.document().notation,
            games: self.entries().len(),
            is_table: self.is_table(),
            has_more,
            problems: problems.collect(),
        })
    }

    /// Returns the tokens that end between the editor offsets `from` and `to`.
    #[wasm_bindgen(js_name = getTokens)]
    pub fn get_tokens(&self, from: usize, to: usize) -> Sent<Tokens> {
        let token_end = |(span, _): &(Span, Token)| self.offsets.convert(span.end());
        let [start, end] = [from, to].map(|offset| self.offsets.convert_back(offset));
        let tokens = self.tokenize(start, end);
        let tokens = tokens[find_indexes(&tokens, token_end, from, to)].iter();
        let tokens = tokens.map(|&(span, token)| (self.offsets.range(span), token.name()));
        send(Tokens(tokens.collect()))
    }

    /// Returns the answers of the valid games that end between the editor offsets `from` and `to`.
    #[wasm_bindgen(js_name = getAnswers)]
    pub fn get_answers(&self, from: usize, to: usize) -> Sent<Answers> {
        let indexes = find_indexes(self.entries(), |entry| self.get_end(entry), from, to);
        send(Answers(
            indexes
                .filter_map(|index| self.get_outcome(index))
                .collect(),
        ))
    }

    /// Returns the index of the last game that starts at or before `offset`, or else 0.
    #[wasm_bindgen(js_name = findGameIndex)]
    pub fn find_game_index(&self, offset: usize) -> usize {
        let has_started = |entry: &Entry| self.offsets.range(entry.span).from <= offset;
        self.entries()
            .partition_point(has_started)
            .saturating_sub(1)
    }

    /// Returns the game at `index` in canonical spelling, if it is valid.
    #[wasm_bindgen(js_name = formatGame)]
    pub fn format_game(&self, index: usize) -> Option<String> {
        self.get_game(index).map(Game::to_string)
    }

    /// Returns the explanation of the game at `index`, if it is valid.
    #[wasm_bindgen(js_name = explainGame)]
    pub fn explain_game(&self, index: usize, lang: Lang) -> Result<Option<Ts<Working>>, JsError> {
        self.build_working(index, lang.into()).map(send).transpose()
    }

    /// Returns the tree of the game at the editor offset `cursor`, and what may come next there.
    #[wasm_bindgen(js_name = getSyntax)]
    pub fn get_syntax(&self, cursor: usize, lang: Lang) -> Sent<Syntax> {
        send(build_syntax(
            self.document(),
            &self.offsets,
            cursor,
            lang.into(),
        ))
    }

    /// Returns the text in canonical spelling, if every game is valid. A table keeps its byte
    /// order mark, which Excel needs.
    pub fn format(&self) -> Option<String> {
        let mut text = self.document().formatted()?;
        if self.is_table() && self.has_byte_order_mark {
            text.insert(0, '\u{feff}');
        }
        Some(text)
    }
}

impl Analysis {
    fn document(&self) -> &Document<'_> {
        self.document.borrow_dependent()
    }

    fn entries(&self) -> &[Entry] {
        &self.document().entries
    }

    fn is_table(&self) -> bool {
        self.document().source_file().is_table()
    }

    /// Returns at least the tokens of the lines that hold the byte offsets `start..=end`.
    fn tokenize(&self, start: usize, end: usize) -> Cow<'_, [(Span, Token)]> {
        let text = self.document.borrow_owner();
        let [start, end] = [start, end].map(|offset| text.floor_char_boundary(offset));
        let start = text[..start].rfind('\n').map_or(0, |index| index + 1);
        let end = text[end..]
            .find('\n')
            .map_or(text.len(), |index| end + index);
        // Only in a table do the tokens of a line depend on distant lines.
        let is_partial = text.len() > MAX_TOKENIZED_BYTES && end - start <= MAX_TOKENIZED_BYTES;
        if !is_partial || self.is_table() {
            return self
                .all_tokens
                .get_or_init(|| self.document().tokens())
                .into();
        }
        let tokens = Document::parse_as(self.document().notation, &text[start..end]).tokens();
        let shift = |span: Span| Span::new(start + span.start(), start + span.end());
        (tokens.into_iter().map(|(span, token)| (shift(span), token))).collect()
    }

    /// Each source of mistakes has its own limit, so that many warnings cannot hide an error.
    fn collect_mistakes(&self, is_judge_format: bool) -> Vec<Mistake> {
        let (document, limit) = (self.document(), MAX_PROBLEMS + 1);
        let text = self.document.borrow_owner();
        if text.trim().is_empty() {
            return Vec::new();
        }
        let mut lints = MistakeList::with_limit(limit);
        if is_judge_format && self.has_byte_order_mark {
            lints.push(MistakeKind::JudgeFormat(JudgeRule::ByteOrderMark).at(Span::default()));
        }
        let lint = match is_judge_format {
            true => Lint::JudgeFormat,
            false => Lint::Spelling,
        };
        if !document.entries.is_empty() {
            (document.items()).for_each(|item| item.report_lints(lint, &mut lints));
        }
        let wrong_answers = document.entries.iter().filter_map(Entry::wrong_answer);
        let mut mistakes: Vec<_> = (document.mistakes.iter().take(limit).cloned())
            .chain(wrong_answers.take(limit))
            .chain(lints.into_vec())
            .collect();
        // The library accepts undecoded bytes in a comment, but they prevent saving.
        let is_encoding = |mistake: &Mistake| mistake.kind == MistakeKind::Encoding;
        if !mistakes.iter().any(is_encoding)
            && let Some(start) = text.find(char::REPLACEMENT_CHARACTER)
        {
            let end = start + char::REPLACEMENT_CHARACTER.len_utf8();
            mistakes.push(MistakeKind::Encoding.at(Span::new(start, end)));
        }
        mistakes.sort_by_key(|mistake| (mistake.kind.code().is_warning(), mistake.span.start()));
        mistakes
    }

    /// Returns `None` for an invalid game, and for a worksheet's question (`=> ?`), whose answer
    /// the page must not reveal.
    fn get_game(&self, index: usize) -> Option<&Game> {
        let (entry, next) = (self.entries().get(index)?, self.entries().get(index + 1));
        let count_placeholders_before =
            |offset| (self.document().placeholders).partition_point(|span| span.start() < offset);
        let end = next.map_or(usize::MAX, |next| next.span.start());
        let is_question =
            count_placeholders_before(end) > count_placeholders_before(entry.span.start());
        entry.game.as_ref().filter(|_| !is_question)
    }

    fn build_working(&self, index: usize, lang: ddart::Lang) -> Option<Working> {
        let (game, entry) = (self.get_game(index)?, &self.entries()[index]);
        let working = teach::Working::new(game, false, lang);
        // Only a dart game's explanation has tokens, and such a game is on one line.
        let line_tokens = self.tokenize(entry.span.start(), entry.span.start());
        let is_before = |(span, _): &(Span, _)| span.start() < entry.span.start();
        let own_tokens = &line_tokens[line_tokens.partition_point(is_before)..];
        let tokens = own_tokens.iter().zip(working.tokens);
        let tokens = tokens.map(|(&(span, token), (text, meaning))| {
            (self.offsets.range(span), token.name(), text, meaning)
        });
        let rows = working.rows.into_iter();
        let rows = rows.map(|(span, cells)| (span.map(|span| self.offsets.range(span)), cells));
        Some(Working {
            heading: working.heading,
            tokens: tokens.collect(),
            columns: working.columns,
            rows: rows.collect(),
            conclusion: working.conclusion,
            picture: teach::picture(game, lang),
            outcome: self.get_outcome(index)?,
        })
    }

    fn get_outcome(&self, index: usize) -> Option<Outcome> {
        let (answer, entry) = (self.get_game(index)?.answer(), &self.entries()[index]);
        Some(Outcome {
            at: self.get_end(entry),
            answer: answer.to_string(),
            expected: entry.expected.map(|expected| expected.answer.to_string()),
            is_right: entry.expected.map(|expected| expected.answer == answer),
        })
    }

    /// Returns the editor offset after `entry` and its expected answer.
    fn get_end(&self, entry: &Entry) -> usize {
        let answer_end = entry.expected.map_or(0, |expected| expected.span.end());
        (self.offsets).convert(answer_end.max(entry.span.end()))
    }
}

/// Returns the indexes of the sorted `items` whose offset is in `from..=to`.
fn find_indexes<T>(
    items: &[T],
    get_offset: impl Fn(&T) -> usize,
    from: usize,
    to: usize,
) -> ops::Range<usize> {
    items.partition_point(|item| get_offset(item) < from)
        ..items.partition_point(|item| get_offset(item) <= to)
}
