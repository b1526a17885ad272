//! The reference pages: each game's rules, and each diagnostic.

use super::page::{Block, Page};
use crate::{
    Code, Lang, Notation,
    messages::pages::{rules, short_grammar},
};

/// The page that goes by a name such as `darts` or `bad-bonus`, in any letter case.
pub fn named(name: &str, full_grammar: bool, lang: Lang) -> Option<Page> {
    find_page(name, full_grammar, true, lang)
}

/// [`named`], for a front end with no command line: the page names no command or option.
///
/// ```
/// use ddart::{Code, Lang, teach::reference};
///
/// for name in Code::ALL.iter().map(|code| code.name()).chain(["darts", "ddong"]) {
///     for lang in Lang::ALL {
///         let text = reference::named_without_commands(name, lang).unwrap().markdown();
///         assert!(!text.contains("`ddart ") && !text.contains("`fmt`"), "{text}");
///     }
/// }
/// ```
pub fn named_without_commands(name: &str, lang: Lang) -> Option<Page> {
    find_page(name, false, false, lang)
}

fn find_page(name: &str, full_grammar: bool, names_commands: bool, lang: Lang) -> Option<Page> {
    let name = name.to_ascii_lowercase();
    Some(match name.parse() {
        Ok(notation) => build_game_page(notation, full_grammar, names_commands, lang),
        Err(_) => build_code_page(name.parse().ok()?, names_commands, lang),
    })
}

/// The list of pages.
pub fn index(lang: Lang) -> Page {
    let mut rows = vec![lang.index_columns()];
    for notation in Notation::ALL {
        let [title, ..] = rules(notation, lang);
        rows.push(vec![notation.to_string(), title]);
    }
    for code in Code::ALL {
        rows.push(vec![code.to_string(), code.describe(lang)]);
    }
    Page(vec![Block::Table(rows), Block::Paragraph(lang.rule_hint())])
}

fn build_game_page(
    notation: Notation,
    full_grammar: bool,
    names_commands: bool,
    lang: Lang,
) -> Page {
    let [title, paragraphs @ ..] = rules(notation, lang);
    let mut page = Page(vec![Block::Heading(title)]);
    page.0.extend(paragraphs.map(Block::Paragraph));
    page.0.push(Block::Heading(lang.grammar()));
    if !full_grammar {
        page.0.push(Block::Code(short_grammar(notation, lang)));
        let hint = names_commands.then(|| lang.more_grammar(notation));
        page.say(join_sentences([Some(lang.short_grammar_key()), hint]));
        return page;
    }
    let notation_rules = match notation {
        Notation::Darts => include_str!("../../grammar/darts.pest"),
        Notation::Ddong => include_str!("../../grammar/ddong.pest"),
    };
    let shared_rules = include_str!("../../grammar/text.pest");
    let mut lines = Vec::from_iter(
        notation_rules
            .lines()
            .chain([""])
            .chain(shared_rules.lines()),
    );
    // The files' comments are in English only.
    lines.retain(|line| lang == Lang::En || !line.starts_with("//"));
    lines.dedup();
    page.say(lang.grammar_key());
    page.0.push(Block::Code(lines.join("\n").trim().to_owned()));
    page
}

/// What a diagnostic means, with an input that has it and one that does not.
fn build_code_page(code: Code, names_commands: bool, lang: Lang) -> Page {
    let mut page = Page(vec![Block::Heading(code.to_string())]);
    let [description, reason] = code.words(names_commands, lang).map(Some);
    let hint = code.get_command_hint(lang).filter(|_| names_commands);
    page.say(join_sentences([description, reason, hint]));
    let caption = match code {
        _ if !names_commands => lang.reported_here(),
        Code::JudgeFormat => lang.reported_by("check --strict"),
        Code::WrongAnswer | Code::MissingAnswer | Code::ExtraAnswer => lang.reported_by("test"),
        _ => lang.reported_by("check"),
    };
    for (index, caption) in [caption, lang.corrected()].into_iter().enumerate() {
        page.say(caption);
        page.0.push(Block::Code(code.examples()[index].to_owned()));
        match code {
            Code::TooLarge => page.say(lang.so_many_times([40_000_000, 100_000][index])),
            Code::Overflow => page.say(lang.so_many_times([10, 9][index])),
            Code::ExtraAnswer => {
                page.say(lang.answer_file());
                page.0.push(Block::Code(["37\n9", "37"][index].to_owned()));
            }
            _ => {}
        }
    }
    page
}

fn join_sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
