//! The two courses: which example each lesson works, how it shows it, and what it asks.

use strum::VariantArray;

use super::{
    Working,
    ideas::Idea::{self, *},
    page::{Block, Page},
    questions::Ask,
    render_tree, steps,
    table::Line,
};
use crate::{Game, Lang, Notation, SourceFile, messages::lessons::Topic};

/// How many lessons a course has.
pub fn lessons(notation: Notation) -> usize {
    course(notation).len()
}

/// The titles of a course's lessons, in order.
pub fn lesson_titles(notation: Notation, lang: Lang) -> Vec<String> {
    let titles = course(notation).iter().map(|topic| topic.words(lang));
    titles.map(|[title, ..]| title).collect()
}

pub fn course(notation: Notation) -> &'static [Topic] {
    let (darts, ddong) = Topic::VARIANTS.split_at(Topic::Choices as usize);
    match notation {
        Notation::Darts => darts,
        Notation::Ddong => ddong,
    }
}

impl Topic {
    /// The teaching, a worked example, and what to take from it.
    pub(super) fn page(self, lang: Lang) -> Page {
        let ([_, before, after], mut page) = (self.words(lang), Page::default());
        let example: Game = self.example().parse().expect("the tests show every lesson");
        page.say(before);
        if self == Self::Code {
            page.0.push(Block::Code(lang.recurrence()));
            page.0.extend(lang.classic_slips().map(Block::Paragraph));
        }
        self.append_explanation(&mut page, &example, lang);
        if self == Self::Tokens {
            page.say(lang.tree_introduction());
            let file = SourceFile::new(self.example(), Notation::Darts);
            let trees = file.items().map(|item| render_tree(&item, false, lang));
            page.0
                .extend(trees.map(|tree| Block::Code(tree.trim_end().to_owned())));
        }
        page.say(Some(after).filter(|it| !it.is_empty()));
        let is_last = course(example.notation()).last() == Some(&self);
        page.hint(is_last.then(|| lang.judge_it(example.notation())));
        page
    }

    fn example(self) -> &'static str {
        match self {
            Self::Bonuses => "1S2D3T",
            Self::Tens => "1D10S0T",
            Self::NearMiss => "1T2D3D#",
            Self::Star => "1S2D*3T",
            Self::Stacking => "1D#2S*3S",
            Self::Tokens => "1S10D*3T",
            Self::Choices => "+5 *2  +4 *2",
            Self::Writing => "+6 *3  *1 /2",
            Self::Skip => "+5 *3  +4 +2  -2 /2",
            Self::GameOver => "-1 /2  +9 *9",
            Self::Larger => "+5 *2  +4 *2  +3 /2",
            Self::EachSkip | Self::TwoLines => "+9 *2  -1 /2  *3 +2  /4 /5",
            Self::Code => "+3 *2  -4 -5  +9 *2",
        }
    }

    /// What it asks, and about what.
    pub(super) fn asks(self) -> &'static [(Ask, Idea)] {
        use Ask::{Answer, Cell, Malformed, Skip, ThrowStart, TokenCount};
        match self {
            Self::Bonuses => &[(Answer, Plain), (Answer, Plain)],
            Self::Tens => &[(Answer, Ten), (Malformed, Ten)],
            Self::NearMiss => &[(Answer, Hash), (Answer, Hash)],
            Self::Star => &[(Answer, Star), (Answer, FirstStar)],
            Self::Stacking => &[
                (Answer, TwoStars),
                (Answer, HashThenStar),
                (Malformed, TwoStars),
            ],
            Self::Tokens => &[(TokenCount, OptionOnTen), (ThrowStart, OptionOnTen)],
            Self::Choices => &[(Answer, Growth), (Answer, Growth)],
            Self::Writing => &[(Malformed, Division), (Answer, Division)],
            Self::Skip => &[(Skip, SkipAdds), (Answer, SkipAdds)],
            Self::GameOver => &[(Answer, GameOver), (Answer, NeedsSkip)],
            Self::Larger => &[(Cell(Line::Unused), SkipUnused), (Answer, SkipUnused)],
            Self::EachSkip => &[(Skip, SkipWaits), (Answer, SkipWaits)],
            Self::TwoLines => &[
                (Cell(Line::Unused), SkipWaits),
                (Cell(Line::Used), SkipWaits),
                (Answer, SkipWaits),
            ],
            Self::Code => &[(Cell(Line::Used), Long), (Answer, Revival)],
        }
    }

    /// The columns of the DP that have been taught.
    pub(super) fn lines(self) -> &'static [Line] {
        if self < Self::TwoLines {
            &[Line::Unused]
        } else {
            &[Line::Unused, Line::Used]
        }
    }

    /// A game as it is written in this lesson. The count is taught in the second.
    pub(super) fn written(self, game: &Game) -> String {
        let text = game.to_string();
        match text.split_once('\n') {
            Some((_, turns)) if self == Self::Choices => turns.to_owned(),
            _ => text,
        }
    }

    /// Appends the explanation of `game`, by no method that is taught later.
    pub(super) fn append_explanation(self, page: &mut Page, game: &Game, lang: Lang) {
        let table = match (game, self) {
            (Game::Darts(game), Self::Tokens) => steps::tabulate_tokens(game, lang),
            (Game::Darts(_), _) => return Working::new(game, false, lang).append_to(page, lang),
            (Game::Ddong(game), Self::EachSkip) => steps::tabulate_skips(game, lang),
            (Game::Ddong(game), _) if self < Self::Larger => {
                steps::tabulate_plays(game, self >= Self::Skip, lang)
            }
            (Game::Ddong(game), _) => steps::tabulate_formulas(game, self.lines(), None, lang),
        };
        page.0.extend([Block::Code(self.written(game)), table]);
        page.say((self != Self::Tokens).then(|| lang.answer_is(game.answer())));
    }
}
