//! What holds for any text at all. The property tests and the fuzz targets both call these.

use ddart::{
    Answer, AnswerFile, Code, Document, Expected, Game, JudgeRule, Lang, MistakeKind, Notation,
    Position, SourceFile, Span, SyntaxKind, SyntaxNode,
    grade::{Gradebook, Key, Status},
};
use miette::{GraphicalReportHandler, GraphicalTheme};
use pest_vm::Vm;

pub const GRAMMAR_TEXT: &str = concat!(
    include_str!("../../grammar/text.pest"),
    include_str!("../../grammar/darts.pest"),
    include_str!("../../grammar/ddong.pest"),
    include_str!("../../grammar/fixture.pest"),
);

thread_local! {
    pub static GRAMMAR: Vm = Vm::new(pest_meta::parse_and_optimize(GRAMMAR_TEXT).unwrap().1);
}

/// The text in both notations: as read, with spelling warnings, and with judge format.
fn readings(text: &str) -> impl Iterator<Item = Document<'_>> {
    (0..6).map(|index| reading(text, index))
}

fn reading(text: &str, index: usize) -> Document<'_> {
    let document = Document::parse_as(Notation::ALL[index / 3], text);
    match index % 3 {
        0 => document.with_spelling(),
        1 => document.with_judge_format(),
        _ => document,
    }
}

pub fn parsing(text: &str) {
    for notation in Notation::ALL {
        let document = Document::parse_as(notation, text);
        let is_valid = !document.entries.is_empty()
            && document.entries.iter().all(|entry| entry.game.is_some());
        assert_eq!(is_valid, document.mistakes.is_empty(), "{document:?}");
        assert!(
            document
                .comments
                .iter()
                .all(|&span| text[span].starts_with(['#', '＃']))
        );
        for entry in &document.entries {
            // Indexing checks that a span is inside the text and on character boundaries.
            let written = &text[entry.span];
            assert!(
                entry
                    .expected
                    .is_none_or(|expected| !text[expected.span].is_empty())
            );
            if let Some(Game::Ddong(game)) = &entry.game {
                assert_eq!(
                    ddart::ddong::Game::new(game.turns().to_vec()).as_ref(),
                    Some(game)
                );
            }
            if let Some(game) = &entry.game {
                assert_eq!(
                    written.parse::<Game>().unwrap().to_string(),
                    game.to_string()
                );
                assert_eq!(
                    game.to_string().parse::<Game>().unwrap().answer(),
                    game.answer()
                );
            }
        }
    }
    for document in readings(text) {
        assert!(
            document
                .mistakes
                .is_sorted_by_key(|mistake| mistake.span.start())
        );
        assert!(
            document
                .mistakes
                .iter()
                .all(|mistake| !text[mistake.span].contains(['\n', '\r'])),
            "{document:?}"
        );
        assert!(
            document.mistakes.windows(2).all(|pair| pair[0] != pair[1]),
            "{document:?}"
        );
    }
}

pub fn grammatical(text: &str) {
    Notation::ALL.into_iter().for_each(|it| agree(it, text));
}

/// The files in `grammar/` accept what the parser accepts, with the same throws and turns.
pub fn agree(notation: Notation, text: &str) {
    let document = Document::parse_as(notation, text);
    if uses_table_layer(&document, text) {
        return;
    }
    let is_grammatical = document.mistakes.iter().all(|mistake| match mistake.kind {
        ddart::MistakeKind::TurnCount { turns, .. } => turns > 0,
        _ => mistake.kind.code() == Code::Overflow,
    });
    let rule = format!("{notation}_file");
    let nodes: Option<Vec<_>> = GRAMMAR.with(|grammar| {
        let pairs = grammar.parse(&rule, text).ok()?.flatten();
        let nodes = pairs.filter(|pair| ["throw", "turn"].contains(&pair.as_rule()));
        Some(
            nodes
                .map(|pair| pair.as_span().start()..pair.as_span().end())
                .collect(),
        )
    });
    // The grammar has no range for a count or an answer.
    let is_out_of_range = |it: &ddart::Mistake| match (it.kind.code(), &text[it.span]) {
        (Code::CountRange, count) => count.len() > 5 || ["0", "０"].contains(&count),
        (Code::BadAnswer, answer) => answer.matches(char::is_numeric).count() > 18,
        _ => false,
    };
    if document.mistakes.iter().any(is_out_of_range) {
        return;
    }
    assert_eq!(
        nodes.is_some(),
        is_grammatical,
        "{text:?}: {:?}",
        document.mistakes
    );
    if document.mistakes.is_empty() {
        let spans = document
            .entries
            .into_iter()
            .flat_map(|entry| match entry.game.unwrap() {
                Game::Darts(game) => game.throws.map(|throw| throw.span).to_vec(),
                Game::Ddong(game) => game.turns().iter().map(|turn| turn.span()).collect(),
            });
        assert_eq!(nodes, Some(spans.map(Span::range).collect()));
    }
}

/// Whether the text has a heading, a note, a table or a mistyped `#N` row, which are not in the grammar.
pub fn uses_table_layer(document: &Document, text: &str) -> bool {
    let is_skipped =
        |node: &SyntaxNode| matches!(node.kind(), SyntaxKind::Heading | SyntaxKind::Note);
    let is_mistyped_row = |node: &SyntaxNode| {
        node.text().starts_with(['#', '＃'])
            && node.kind() == SyntaxKind::Game
            && !document.mistakes.is_empty()
    };
    SourceFile::new(text, document.notation).is_table()
        || document.nodes().any(|node| {
            is_skipped(&node)
                || is_mistyped_row(&node)
                || node.children().any(|child| is_skipped(&child))
        })
}

/// Children lie in order inside their parent, and only padding and line ends lie between leaves.
pub fn tree_covers_text(text: &str) {
    fn collect_leaves(node: &SyntaxNode, text: &str, leaves: &mut Vec<Span>) {
        assert_eq!(node.text(), &text[node.span()]);
        let count = leaves.len();
        node.children()
            .for_each(|child| collect_leaves(&child, text, leaves));
        match &leaves[count..] {
            [] => leaves.push(node.span()),
            [first, .., last] | [first @ last] => {
                assert!(
                    node.span().start() <= first.start() && last.end() <= node.span().end(),
                    "{text:?}"
                );
            }
        }
    }
    for notation in Notation::ALL {
        let mut leaves = Vec::new();
        for node in Document::parse_as(notation, text).nodes() {
            collect_leaves(&node, text, &mut leaves);
        }
        let mut offset = 0;
        for leaf in leaves
            .into_iter()
            .chain([Span::new(text.len(), text.len())])
        {
            let gap = text
                .get(offset..leaf.start())
                .unwrap_or_else(|| panic!("overlap in {text:?}"));
            let lines = gap.replace(['\r', '\n'], "");
            let is_padding =
                GRAMMAR.with(|grammar| grammar.parse("padding", &lines).unwrap().as_str() == lines);
            assert!(is_padding, "{gap:?} in {text:?}");
            offset = leaf.end();
        }
    }
}

/// The canonical grammar and the general one give the same game, answer and expected answer, and
/// chunks give the items of the whole text.
pub fn fast_path_agrees(text: &str) {
    for notation in Notation::ALL {
        let file = SourceFile::new(text, notation);
        for item in file.items() {
            let general = item.clone().with_syntax();
            // `Debug` also shows the spans, which `==` on a game ignores.
            assert_eq!(
                format!("{:?}", item.entry()),
                format!("{:?}", general.entry())
            );
            assert_eq!(
                (item.lines, item.outcome),
                (general.lines, general.outcome),
                "{text:?}"
            );
        }
        let describe =
            |file: SourceFile| Vec::from_iter(file.items().map(|item| (item.lines, item.outcome)));
        let mut visited = Vec::new();
        file.items()
            .for_each(|item| visited.push((item.lines, item.outcome)));
        assert_eq!(visited, describe(file), "{text:?}");
        assert_eq!(
            Vec::from_iter(file.chunks(1).flat_map(describe)),
            visited,
            "{text:?}"
        );
    }
}

/// The valid games, each with its expected answer.
fn meaning(document: &Document) -> Vec<(Game, Option<Answer>)> {
    let entries = document.entries.iter();
    entries
        .filter_map(|it| Some((it.game.clone()?, it.expected.map(|it| it.answer))))
        .collect()
}

/// An answer that was read is the whole of the number that is written there.
fn is_whole_number(text: &str, Expected { span, answer }: Expected, is_table: bool) -> bool {
    let digits = |text: &str| text.chars().take_while(|it| it.is_ascii_digit()).count();
    let (before, after) = (&text[..span.start()], &text[span.end()..]);
    let fraction = after
        .strip_prefix('.')
        .unwrap_or_default()
        .trim_start_matches('0');
    // In a table a comma ends the cell. Elsewhere, it may separate thousands.
    let thousands = after
        .strip_prefix(',')
        .filter(|_| !is_table)
        .unwrap_or_default();
    let is_cut = before.ends_with(|it: char| it == '-' || it.is_ascii_digit())
        || [after, fraction].map(digits) != [0; 2]
        || digits(thousands) == 3;
    !is_cut
        && text[span]
            .parse()
            .ok()
            .is_none_or(|it| answer == Answer::Number(it))
}

pub fn tables(text: &str) {
    let document = Document::parse_as(Notation::Darts, text);
    let (mut start, is_table) = (0, SourceFile::new(text, Notation::Darts).is_table());
    for line in text.split(['\n', '\r']) {
        let is_here = |span: Span| (start..=start + line.len()).contains(&span.start());
        let entries: Vec<_> = document
            .entries
            .iter()
            .filter(|it| is_here(it.span))
            .collect();
        let comment = document.comments.iter().find(|&&it| is_here(it));
        let code = &text[start..comment.map_or(start + line.len(), |it| it.start())];
        let has_game = |at| {
            code.get(at..)
                .is_some_and(|it| ddart::darts::parse::game(it).is_ok())
        };
        assert!(entries.len() <= 1, "{line:?}");
        if is_table || SourceFile::new(line, Notation::Darts).is_table() {
            break;
        }
        assert!(
            entries.len() == 1 || !(0..code.len()).any(has_game),
            "{line:?} is lost"
        );
        // A row reads alone as it does among the others.
        let here = entries
            .first()
            .and_then(|it| Some((it.game.clone()?, it.expected.map(|it| it.answer))));
        assert_eq!(
            meaning(&Document::parse_as(Notation::Darts, line)),
            Vec::from_iter(here)
        );
        start += line.len() + 1;
    }
    let turns = Document::parse_as(Notation::Ddong, text).with_spelling();
    for heading in turns
        .mistakes
        .iter()
        .filter(|it| it.kind == MistakeKind::Heading)
    {
        let line = &text[heading.span];
        let has_turn = |(at, _)| ddart::ddong::parse::turn(&line[at..]).is_ok();
        assert!(!line.char_indices().any(has_turn), "{line:?} is lost");
    }
    for it in document
        .entries
        .iter()
        .chain(&turns.entries)
        .filter_map(|it| it.expected)
    {
        let is_table = is_table || SourceFile::new(text, Notation::Ddong).is_table();
        assert!(is_whole_number(text, it, is_table), "{text:?} {it:?}");
    }
}

pub fn answer_files(text: &str) {
    for notation in Notation::ALL {
        let read = |text| -> Vec<_> { AnswerFile { text, notation }.answers().collect() };
        let answers = read(text);
        for answer in &answers {
            match answer {
                Ok(it) => assert!(
                    is_whole_number(text, *it, AnswerFile { text, notation }.is_table()),
                    "{text:?} {it:?}"
                ),
                Err(it) => assert!(!text[it.span].contains(['\n', '\r']), "{text:?} {it:?}"),
            }
        }
        if let Some(formatted) = answers
            .iter()
            .all(Result::is_ok)
            .then(|| AnswerFile { text, notation }.formatted())
        {
            let file = AnswerFile {
                text: &formatted,
                notation,
            };
            let values = |answer: Result<Expected, _>| answer.map(|answer| answer.answer);
            assert!(
                file.answers()
                    .map(values)
                    .eq(answers.into_iter().map(values)),
                "{text:?} {formatted:?}"
            );
            assert_eq!(file.formatted(), formatted, "{text:?}");
        }
    }
}

/// Fixing comes to an end, on the same lines, and leaves what was valid as it was.
pub fn fixing(text: &str) {
    for (index, before) in readings(text).enumerate() {
        let (mut fixed, mut passes) = (text.to_owned(), 0);
        while let Some(next) = reading(&fixed, index).fixed() {
            (fixed, passes) = (next, passes + 1);
            assert!(passes < 32, "{text:?} becomes {fixed:?}");
        }
        let after = Document::parse_as(before.notation, &fixed);
        let mut kept = meaning(&after).into_iter();
        let is_kept = meaning(&before)
            .iter()
            .all(|game| kept.any(|it| it == *game));
        // In a table of mostly invalid rows, a fix can change which column is mostly games.
        let is_mostly_invalid = 2 * meaning(&before).len() < before.entries.len();
        let has_unstable_columns = is_mostly_invalid && before.source_file().is_table();
        assert!(
            is_kept || has_unstable_columns,
            "{text:?} becomes {fixed:?}"
        );
        assert!(
            !before.entries.iter().all(|it| it.game.is_some())
                || after.entries.len() == before.entries.len(),
            "{text:?} becomes {fixed:?}"
        );
        assert!(text.matches(['\n', '\r']).eq(fixed.matches(['\n', '\r'])));
    }
}

pub fn rendering(text: &str) {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    for (document, lang) in readings(text).zip([Lang::En, Lang::Ko].into_iter().cycle()) {
        for error in document.errors("name\u{1b}", lang).take(5) {
            let mut report = String::new();
            handler.render_report(&mut report, &error).unwrap();
            let Position { line, column, .. } =
                Position::START.advanced(text, error.mistake().span.start());
            assert!(
                report.contains(&format!("[name<U+001B>:{line}:{column}]")),
                "{report}"
            );
            assert!(report.contains("╰── ") && report.len() < 8000, "{report}");
            assert!(
                !report.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
                "{report:?}"
            );
        }
    }
}

/// Applying a replacement removes its mistake.
pub fn replacing(text: &str) {
    for (index, document) in readings(text).enumerate() {
        for mistake in document.mistakes.iter().take(5) {
            let Some(replacement) = &mistake.replacement else {
                continue;
            };
            let mut fixed = text.to_owned();
            fixed.replace_range(mistake.span.range(), replacement);
            let after = reading(&fixed, index);
            // Deleting text can move a different mistake into the same place.
            let is_same = |other: &ddart::Mistake| {
                let moved_in = replacement.is_empty() && other.replacement != mistake.replacement;
                other.kind == mistake.kind
                    && other.span.start() == mistake.span.start()
                    && !moved_in
            };
            assert!(
                !after.mistakes.iter().any(is_same),
                "{mistake:?} in {text:?} leaves {after:?}"
            );
        }
    }
}

pub fn formatting(text: &str) {
    fn comments(document: &Document, text: &str) -> Vec<String> {
        document
            .comments
            .iter()
            .map(|&span| text[span].trim_end().chars().skip(1).collect())
            .collect()
    }
    let before = Document::parse(text);
    let Some(formatted) = before.formatted() else {
        return assert!(!before.mistakes.is_empty());
    };
    let after = Document::parse(&formatted);
    assert_eq!(
        (meaning(&after), comments(&after, &formatted)),
        (meaning(&before), comments(&before, text))
    );
    assert_eq!(after.formatted().as_ref(), Some(&formatted));
    let warnings = after.clone().with_spelling().mistakes;
    assert!(
        warnings.iter().all(|it| it.kind.code() == Code::Heading),
        "{warnings:?}"
    );
    // Headings, notes and row numbers are all still there.
    let words = |text: &str| -> Vec<String> {
        let words = text
            .split(|it: char| !it.is_alphabetic())
            .map(str::to_lowercase);
        // `game over` is an answer, and is respelled.
        words
            .filter(|word| !word.ends_with("over"))
            .filter(|word| word.chars().any(|it| !"sdtｓｄｔ".contains(it)) && word.is_ascii())
            .collect()
    };
    let (mut kept, ascii) = (
        words(&formatted).into_iter(),
        !text.contains(|it| ('Ａ'..='ｚ').contains(&it)),
    );
    assert!(
        !ascii || words(text).iter().all(|word| kept.any(|it| it == *word)),
        "{text:?} {formatted:?}"
    );

    let is_bare = before.comments.is_empty()
        && !formatted.contains("=> ")
        && before.entries.iter().all(|entry| entry.expected.is_none())
        && before.placeholders.is_empty();
    let is_table = |it: &ddart::Mistake| {
        matches!(
            it.kind,
            MistakeKind::JudgeFormat(JudgeRule::Heading | JudgeRule::TableText)
        )
    };
    // A row keeps its indentation, which is then the one mistake that its line gets.
    let is_row = after.nodes().any(|game| {
        use SyntaxKind::{Bracket, Note, RowNumber};
        (game.children()).any(|child| matches!(child.kind(), Bracket | Note | RowNumber))
    });
    let left = after.with_judge_format().mistakes;
    if is_bare && before.entries.len() == 1 && !is_row && !left.iter().any(is_table) {
        assert_eq!(left, []);
    }
    // Judge format is exactly the games as they print, with one ddong game to a file.
    let printed: String = meaning(&before)
        .into_iter()
        .map(|(game, _)| format!("{game}\n"))
        .collect();
    let is_judge_format =
        text == printed && (before.notation == Notation::Darts || before.entries.len() == 1);
    let errors = before.with_judge_format().mistakes;
    assert_eq!(errors.is_empty(), is_judge_format, "{text:?} {errors:?}");
    assert!(
        errors
            .iter()
            .all(|error| error.kind.code() == Code::JudgeFormat)
    );
}

/// Grades `submission` against a worksheet in each notation, and writes every report.
pub fn check_grading(submission: &str) {
    for worksheet in [
        "1. 2T4T2T => ?\n2. 3S#3S3S => ?\n3. 1T2D3D# => ?\n",
        "1 +5 *2\n2 -1 -1 -2 -2\n1 +1 +1\n",
    ] {
        let worksheet = Document::parse(worksheet);
        let key = Key::new(&worksheet).unwrap();
        let students = key.grade("a", submission);
        let gradebook = Gradebook {
            key: &key,
            students: &students,
            lang: Lang::En,
        };
        for student in &students {
            assert_eq!(student.questions.len(), worksheet.entries.len());
            for (grade, entry) in student.questions.iter().zip(&worksheet.entries) {
                let expected = entry.game.as_ref().unwrap().answer();
                let status = match grade.answer {
                    Some(answer) if answer == expected => Status::Correct,
                    Some(_) => Status::Wrong,
                    None if grade.lines.is_empty() => Status::Blank,
                    None => Status::Unreadable,
                };
                assert_eq!(grade.status, status, "{submission:?}");
                assert_eq!(grade.lines.is_empty(), status != Status::Unreadable);
                assert!(grade.mistake.is_none() || status == Status::Wrong);
                let line_numbers = 1..=submission.split(['\n', '\r']).count();
                assert!(
                    grade
                        .lines
                        .iter()
                        .all(|source| line_numbers.contains(&source.line))
                );
            }
            let is_raw_control = |character: char| character.is_control() && character != '\n';
            let feedback = gradebook.write_feedback(student);
            assert!(!feedback.contains(is_raw_control), "{feedback:?}");
        }
        for table in [
            gradebook.summarize_students(),
            gradebook.tabulate_questions(),
        ] {
            assert_eq!(table.len(), students.len() + 1);
            assert!(table.iter().all(|row| row.len() == table[0].len()));
        }
        gradebook.build_totals().markdown();
    }
}
