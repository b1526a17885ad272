//! `ddart repl`: type games, and see answers, working and diagnostics.

use std::io;

use super::rule::rule;
use crate::{
    app::App,
    error::{CliError, ExitStatus, Result},
    messages,
    output::{Prompt, print, print_status},
};
use ddart::{
    Document, Game, MistakeKind, Notation, Position, SourceFile,
    ddong::{MAX_TURNS, State},
    escape::quote_text,
    teach,
};

/// A ddong game whose count came alone, so that a sample can be pasted.
struct Unfinished {
    text: String,
    count: usize,
    turns: usize,
    state: State,
}

pub fn repl(app: &App, notation: Option<Notation>) -> Result {
    let mut prompt = Prompt::new()?;
    if prompt.is_terminal() {
        print(messages::repl_greeting() + "\n")?;
    }
    let mut game: Option<Unfinished> = None;
    let (mut is_valid, mut last_text) = (true, String::new());
    loop {
        let line = match prompt.read_line(if game.is_some() { "  ...> " } else { "ddart> " }) {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(CliError::Interrupted) => {
                game = None;
                continue;
            }
            Err(error) => return Err(error),
        };
        if line.trim_start().starts_with(':')
            || matches!(line.split_whitespace().next(), Some("help" | "도움말"))
        {
            is_valid &= run_command(app, line.trim(), &last_text, notation)?;
            continue;
        }
        let opened = Unfinished::open(&line).filter(|_| notation != Some(Notation::Darts));
        let is_turn = opened.is_none() && line.parse::<ddart::darts::Game>().is_err();
        if let Some(game) = game.as_mut().filter(|_| is_turn) {
            is_valid &= game.add(app, &line);
        }
        let had_game = game.is_some();
        if let Some(game) = game.take_if(|it| !is_turn || it.turns >= it.count) {
            is_valid &= evaluate(app, &game.text, notation)?;
            last_text = game.text;
        }
        if opened.is_some() {
            game = opened;
        } else if !(had_game && is_turn) {
            is_valid &= evaluate(app, &line, notation)?;
            if !is_empty(&Document::parse(&line)) {
                last_text = line;
            }
        }
    }
    // At a terminal, a mistake is part of learning. From a pipe, it is an invalid input.
    if !prompt.is_terminal() {
        is_valid &= game.map_or(Ok(true), |game| evaluate(app, &game.text, notation))?;
        if !is_valid {
            app.raise_status(ExitStatus::Failure);
        }
    }
    Ok(())
}

/// Runs the command on `line`, and returns whether it and its argument are valid.
fn run_command(app: &App, line: &str, last_text: &str, notation: Option<Notation>) -> Result<bool> {
    let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let result = match (name, argument.trim()) {
        (":tree", "") if last_text.is_empty() => print(messages::repl_no_game() + "\n"),
        (":tree", "") => return print_tree(app, last_text, notation),
        (":tree", text) => return print_tree(app, text, notation),
        (":help" | ":h" | "help" | "도움말", _) => print(messages::repl_help() + "\n"),
        (":rule", _) => rule(app, argument.split_whitespace().next(), false, None),
        _ => Err(CliError::NoSuchCommand {
            name: quote_text(name),
        }),
    };
    Ok(result
        .map_err(|error| print_status(&error.render()))
        .is_ok())
}

impl Unfinished {
    fn open(line: &str) -> Option<Self> {
        let count = line
            .trim()
            .parse()
            .ok()
            .filter(|it| (1..=MAX_TURNS).contains(it))?;
        Some(Self {
            text: line.trim().to_owned(),
            count,
            turns: 0,
            state: State::START,
        })
    }

    /// Adds a line of turns, or reports what is wrong with it and keeps the game as it was.
    fn add(&mut self, app: &App, line: &str) -> bool {
        let document = Document::parse_as(Notation::Ddong, line);
        if is_empty(&document) {
            return true;
        }
        let turns = match &document.entries[..] {
            [entry] if let Some(Game::Ddong(game)) = &entry.game => game.turns(),
            _ => &[],
        };
        match turns.iter().try_fold(self.state, State::step) {
            Some(state) if !turns.is_empty() => {
                (self.state, self.turns) = (state, self.turns + turns.len());
                self.text.extend(["\n", line.trim_end()]);
                return true;
            }
            Some(_) => report(app, &document, line),
            None => print_status(&CliError::TurnOverflow.render()),
        }
        print_status(&messages::type_turn_again(self.turns + 1));
        false
    }
}

fn is_empty(document: &Document) -> bool {
    document
        .mistakes
        .iter()
        .any(|it| it.kind == MistakeKind::Empty)
}

fn report(app: &App, document: &Document, text: &str) {
    for mistake in document.mistakes.iter().take(app.max_errors) {
        let start = Position::START.advanced(text, mistake.span.start());
        let view = app.view(io::stderr());
        print_status(
            view.diagnostic(mistake.clone(), "<repl>", text, start)
                .trim_end(),
        );
    }
}

/// Prints the syntax tree of `text` and its mistakes, and returns whether it is valid.
fn print_tree(app: &App, text: &str, notation: Option<Notation>) -> Result<bool> {
    let document = Document::from(SourceFile::named("", text, notation));
    for item in document.items() {
        print(teach::render_tree(&item, false, app.lang))?;
    }
    report(app, &document, text);
    Ok(document.mistakes.is_empty())
}

/// Shows the working or the mistakes, and says whether the text is valid.
fn evaluate(app: &App, text: &str, notation: Option<Notation>) -> Result<bool> {
    let document = Document::parse_as(notation.unwrap_or_else(|| Notation::detect(text)), text);
    if is_empty(&document) {
        return Ok(true);
    }
    report(app, &document, text);
    for entry in &document.entries {
        let Some(game) = &entry.game else { continue };
        app.print_page(&teach::working(game, false, app.lang))?;
        print("\n")?;
        if let Some(mistake) = entry.wrong_answer() {
            print_status(&mistake.wording(text, app.lang).message);
        }
    }
    Ok(document.mistakes.is_empty())
}
