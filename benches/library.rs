//! The library's entry points: `cargo bench --bench library`.

use std::fmt::Write;

use ddart::{Document, Game, Lang, darts, ddong};
use divan::{Bencher, black_box, counter::BytesCount};
use miette::GraphicalReportHandler;

mod inputs;

/// One game, the usual size, and ten times that.
const SIZES: [&str; 6] = [
    "darts --count 1",
    "darts --count 100000",
    "darts --count 1000000",
    "ddong --turns 3",
    "ddong --turns 100000",
    "ddong --turns 100000 --count 10",
];

fn main() {
    divan::main();
}

fn on_text<T>(bencher: Bencher, text: &str, work: impl Fn(&str) -> T) {
    bencher
        .counter(BytesCount::of_str(text))
        .bench_local(|| work(black_box(text)));
}

#[divan::bench]
fn dart_game_parse_and_score() -> i32 {
    black_box("1S2D*3T").parse::<darts::Game>().unwrap().score()
}

#[divan::bench(args = [3, 10_000, 100_000])]
fn ddong_game_parse_and_answer(bencher: Bencher, turns: u32) {
    let text = inputs::generated(&format!("ddong --turns {turns}"));
    on_text(bencher, &text, |text| {
        text.parse::<ddong::Game>().unwrap().answer()
    });
}

#[divan::bench(args = SIZES, max_time = 1)]
fn document_parse(bencher: Bencher, size: &str) {
    on_text(bencher, &inputs::generated(size), |text| {
        Document::parse(text).entries
    });
}

#[divan::bench(args = SIZES, max_time = 1)]
fn document_with_judge_format(bencher: Bencher, size: &str) {
    on_text(bencher, &inputs::generated(size), |text| {
        Document::parse(text).with_judge_format().mistakes
    });
}

#[divan::bench(args = SIZES, max_time = 1)]
fn document_formatted(bencher: Bencher, size: &str) {
    on_text(bencher, &inputs::generated(size), |text| {
        Document::parse(text).formatted()
    });
}

#[divan::bench(args = SIZES, max_time = 1)]
fn game_display(bencher: Bencher, size: &str) {
    let text = inputs::generated(size);
    let games: Vec<Game> = Document::parse(&text)
        .entries
        .into_iter()
        .flat_map(|entry| entry.game)
        .collect();
    on_text(bencher, &text, |_| {
        let mut printed = String::new();
        games
            .iter()
            .try_for_each(|game| writeln!(printed, "{game}"))
            .map(|()| printed)
    });
}

#[divan::bench(args = [1, 1000, 10_000], max_time = 1)]
fn errors_rendered(bencher: Bencher, count: usize) {
    let handler = GraphicalReportHandler::new();
    on_text(bencher, &"1S2X3T\n".repeat(count), |text| {
        let (document, mut reports) = (Document::parse(text), String::new());
        let mut errors = document.errors("bench", Lang::En);
        errors
            .try_for_each(|error| handler.render_report(&mut reports, &error))
            .map(|()| reports)
    });
}
