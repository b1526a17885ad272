//! `SourceFile::expectations_at` lists exactly the tokens that `grammar/` accepts next.

use ddart::{
    Code, Document, Expectation, Lang, MistakeKind, Notation, SourceFile, SyntaxKind, SyntaxNode,
};
use pest_vm::Vm;
use proptest::{prelude::*, sample::Index};

use crate::{
    invariants::{GRAMMAR, uses_table_layer},
    texts,
};

/// The names of the expectations at the `‸` in `marked`.
fn list_names(notation: Notation, marked: &str) -> String {
    let (offset, text) = (marked.find('‸').unwrap(), marked.replace('‸', ""));
    let expectations = SourceFile::new(&text, notation).expectations_at(offset);
    Vec::from_iter(expectations.iter().map(|expectation| expectation.name())).join(" ")
}

#[test]
fn lists_dart_tokens() {
    for (marked, expected) in [
        ("‸", "score line-end"),
        ("1‸", "bonus"),
        ("1S2D‸*3T", "option score"),
        ("1S2D ‸", "star score"),
        ("1S2D*‸", "score"),
        ("1S2D3T‸", "option arrow line-end"),
        ("1S2D3T ‸", "star arrow answer line-end"),
        ("1S 2D 3T# ‸", "arrow line-end"),
        ("1S2D3T => ‸", "answer"),
        ("1S2D3T => 32 # 1S‸", "line-end"),
        ("1. (\"1S2‸", "bonus"),
        ("1S2X‸3T", ""),
        ("1S2X3T\n1‸", "bonus"),
        ("no,game,answer,note\n1,1S2‸D3T,32,easy\n", "bonus"),
        (
            "no,game,answer,note\n1,1S2D3T,‸32,easy\n",
            "arrow answer line-end",
        ),
        ("no,game,answer,note\n1,1S2D3T,32,‸easy\n", ""),
        ("5,1S2D3T\n1S2D‸3T,32\n6,1S2D3T\n", "option score"),
    ] {
        assert_eq!(list_names(Notation::Darts, marked), expected, "{marked:?}");
    }
}

#[test]
fn lists_ddong_tokens() {
    for (marked, expected) in [
        ("‸", "count operator line-end"),
        ("2\n‸", "operator line-end"),
        ("2\n+‸", "operand"),
        ("2\n+5 ‸", "operator"),
        ("2\n+5 *2\n# note\n‸", "count operator arrow line-end"),
        ("1\n+5 *2\n=> ‸", "answer game-over"),
        ("1\n+5 *2\n=> 6\n‸", "count line-end"),
        ("+5 *2\n+4 *2‸", "arrow line-end"),
        ("+5 *2\n\n‸", "arrow line-end"),
        ("3\n+5 *0\n+4 ?\n+‸", "operand"),
    ] {
        assert_eq!(list_names(Notation::Ddong, marked), expected, "{marked:?}");
    }
}

#[test]
fn lists_tokens_at_the_end_of_the_longest_game() {
    for separator in ["\n", " "] {
        let turns = format!("+1 -1{separator}").repeat(99_999);
        let marked = format!("100000\n{turns}+1 -‸");
        assert_eq!(list_names(Notation::Ddong, &marked), "operand");
    }
}

#[test]
fn does_not_probe_a_very_long_line() {
    let list_after_blanks =
        |count| list_names(Notation::Darts, &format!("1{}‸", " ".repeat(count)));
    assert_eq!([1023, 1024].map(list_after_blanks), ["bonus", ""]);
}

#[test]
fn rounds_offset_down_to_a_character_in_the_text() {
    let file = SourceFile::new("１Ｓ", Notation::Darts);
    assert_eq!(file.expectations_at(4), [Expectation::Bonus]);
    assert_eq!(file.expectations_at(99), file.expectations_at(6));
}

#[test]
fn stray_text_label_lists_the_same_tokens() {
    for text in [
        "1S?2D3T",
        "1S*?2D3T",
        "1S ?2D3T",
        "1S, ?2D3T",
        "1S 2D 3T ?",
        "1S2D?3T",
        "1S2D3T?",
        "1S2D3T#?",
        "1\n+5 *2?",
        "1\n+5 *2 +4 ?",
    ] {
        let document = Document::parse(text);
        let MistakeKind::UnexpectedText(label) = document.mistakes[0].kind else {
            panic!("{text:?}: {:?}", document.mistakes);
        };
        let file = SourceFile::new(text, document.notation);
        assert_eq!(
            file.expectations_at(document.mistakes[0].span.start()),
            label,
            "{text:?}"
        );
    }
    let label = [Expectation::Option, Expectation::Score];
    assert_eq!(
        Expectation::describe_all(&label, Lang::Ko),
        "옵션 또는 점수"
    );
}

/// Whether pest accepts `prefix`, `token` and some ending, with one of any `rules` matching `token`.
///
/// The endings are every suffix of a longest sentence, so they assume nothing about `token`.
fn is_accepted(
    grammar: &Vm,
    notation: Notation,
    prefix: &str,
    token: &str,
    rules: &[&str],
) -> bool {
    let sentences: &[&str] = match notation {
        Notation::Darts => &["7T8D9S", "7", "\n7T8D9S"],
        Notation::Ddong => &["\n7\n/7 -8", "7"],
    };
    let brackets = [("(（", ")"), ("[［", "]"), ("{｛", "}")].into_iter();
    let brackets =
        brackets.filter(|(open, _)| prefix.contains(|character| open.contains(character)));
    let closers = Vec::from_iter(brackets.map(|(_, close)| close).chain([""]));
    let suffixes = sentences
        .iter()
        .flat_map(|sentence| (0..=sentence.len()).map(|index| &sentence[index..]));
    let mut endings =
        suffixes.flat_map(|suffix| closers.iter().map(move |close| [suffix, close].concat()));
    let file_rule = format!("{notation}_file");
    endings.any(|ending| {
        let text = [prefix, token, &ending].concat();
        grammar.parse(&file_rule, &text).is_ok_and(|pairs| {
            let mut starts = pairs
                .flatten()
                .filter(|pair| pair.as_span().start() == prefix.len());
            rules.is_empty()
                || starts.any(|pair| rules.contains(&pair.as_rule()) && pair.as_str() == token)
        })
    })
}

/// What pest accepts after `prefix`. `index` selects which text of each expectation is tried.
fn find_accepted(grammar: &Vm, notation: Notation, prefix: &str, index: Index) -> Vec<Expectation> {
    let accepts = |token, rules: &[&str]| is_accepted(grammar, notation, prefix, token, rules);
    let is_expected = |expectation: &Expectation| match (expectation.name(), notation) {
        ("option", Notation::Darts) => accepts("#", &["option"]) && accepts("*", &["option"]),
        ("star", Notation::Darts) => accepts("*", &["option"]) && !accepts("#", &["option"]),
        ("count", Notation::Ddong) => accepts("25", &["count"]),
        ("game-over", Notation::Ddong) => accepts("ddong game", &["answer"]),
        ("answer", _) => accepts("25", &["integer"]),
        ("line-end", _) => accepts("\n", &[]),
        (name @ "arrow", _)
        | (name @ ("score" | "bonus"), Notation::Darts)
        | (name @ ("operator" | "operand"), Notation::Ddong) => {
            accepts(index.get(expectation.texts()), &[name])
        }
        _ => false,
    };
    Expectation::ALL
        .iter()
        .copied()
        .filter(is_expected)
        .collect()
}

/// Compares the expectations at `offset` with pest's. Returns `false` if the text is outside its scope.
fn compare_with_grammar(notation: Notation, text: &str, offset: usize, index: Index) -> bool {
    let prefix = &text[..offset];
    let line_start = prefix.rfind(['\n', '\r']).map_or(0, |index| index + 1);
    let document = Document::parse_as(notation, prefix);
    // The grammar has no range for a count.
    if uses_table_layer(&document, prefix)
        || SourceFile::new(text, notation).is_table()
        || uses_table_layer(&Document::parse_as(notation, text), text)
        || document
            .mistakes
            .iter()
            .any(|mistake| mistake.kind.code() == Code::CountRange)
    {
        return false;
    }
    GRAMMAR.with(|grammar| {
        // A mistake on a line above is ignored, while pest stops at it.
        if !is_accepted(grammar, notation, &prefix[..line_start], "", &[]) {
            return false;
        }
        let actual = SourceFile::new(text, notation).expectations_at(offset);
        assert_eq!(
            actual,
            find_accepted(grammar, notation, prefix, index),
            "{notation} {prefix:?} in {text:?}"
        );
        true
    })
}

#[test]
fn equals_what_the_grammar_accepts_in_valid_and_mutated_text() {
    for (notation, valid) in [
        (Notation::Darts, texts::darts()),
        (Notation::Ddong, texts::ddong()),
    ] {
        let text = prop_oneof![valid.clone(), texts::mutate(valid, 1..4)];
        let samples = texts::sample((text, any::<Index>(), any::<Index>()), 400);
        let compared = samples.iter().filter(|(text, offset, index)| {
            let offset = text.floor_char_boundary(offset.index(text.len().min(60) + 1));
            compare_with_grammar(notation, text, offset, *index)
        });
        let compared_count = compared.count();
        assert!(compared_count > 250, "{notation}: {compared_count}");
    }
}

fn assert_tokens_are_expected(file: &SourceFile, node: &SyntaxNode) {
    use {Expectation as Expected, SyntaxKind as Kind};
    let allowed: &[Expectation] = match node.kind() {
        Kind::Score => &[Expected::Score],
        Kind::Bonus => &[Expected::Bonus],
        Kind::Option => &[Expected::Option, Expected::Star],
        Kind::Count => &[Expected::Count],
        Kind::Operator => &[Expected::Operator],
        Kind::Operand => &[Expected::Operand],
        Kind::Answer => &[Expected::Answer],
        Kind::Arrow => &[Expected::Arrow],
        _ => {
            return node
                .children()
                .for_each(|child| assert_tokens_are_expected(file, &child));
        }
    };
    let actual = file.expectations_at(node.span().start());
    assert!(
        allowed
            .iter()
            .any(|expectation| actual.contains(expectation)),
        "{actual:?} at {:?} in {:?}",
        node.span(),
        file.text()
    );
}

proptest! {
    #![proptest_config(texts::config(500))]

    #[test]
    fn each_token_of_a_valid_text_is_expected(text in texts::valid()) {
        let document = Document::parse(&text);
        let file = SourceFile::new(&text, document.notation);
        document.nodes().for_each(|node| assert_tokens_are_expected(&file, &node));
    }
}
