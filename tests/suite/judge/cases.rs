//! Runs `tests/cases/judge.toml`.

use std::{collections::BTreeMap, env::consts::OS, fs, panic};

use encoding_rs::Encoding;
use serde::Deserialize;
use serde_json::{Value, json};

use super::has;
use crate::sandbox::{Sandbox, project};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    from: String,
    edits: Vec<[String; 2]>,
    file: Option<String>,
    encoding: Option<String>,
    only_on: Option<String>,
    game: Option<String>,
    repeat_count: Option<usize>,
    options: String,
    verdict: String,
    has: BTreeMap<String, Value>,
    kind: Option<String>,
    no_game: bool,
    errors: Vec<String>,
    windows_errors: Option<Vec<String>>,
    says: Vec<String>,
}

impl Case {
    fn code(&self, extension: &str) -> Vec<u8> {
        let right = project(&format!("tests/cases/judge/{}.{extension}", self.from));
        let mut code = fs::read_to_string(right).unwrap();
        for [old, new] in &self.edits {
            assert!(code.contains(old), "{}: {old}", self.name);
            code = code.replace(old, new);
        }
        let label = self.encoding.as_deref().unwrap_or("utf-8");
        let encoding = Encoding::for_label(label.as_bytes()).unwrap();
        encoding.encode(&code).0.into()
    }

    fn applies(&self) -> bool {
        // A search is the same on any system, and under Wine it is slow.
        let is_found = self.kind.is_some() || self.verdict == "wrong-answer";
        let is_slow = cfg!(windows) && is_found && self.game.is_none();
        !is_slow && self.only_on.as_ref().is_none_or(|it| it == OS)
    }

    fn check(&self, extension: &str) {
        let sandbox = Sandbox::new();
        let file = self.file.clone().unwrap_or(format!("mine.{extension}"));
        sandbox.write(&file, self.code(extension));
        let judge = |game: Option<&str>, format: &str| {
            let mut line = format!(
                "judge {} {file} --seed 1 {} {format}",
                self.from, self.options
            );
            if let Some(game) = game {
                sandbox.write("game.in", game);
                line += " --fixtures game.in --only-fixtures";
            } else if !line.contains("--budget") {
                // A failure ends the search, and finding its reason may take time on a busy machine.
                let is_right = self.verdict == "accepted";
                line += if is_right {
                    " --budget 0.1"
                } else {
                    " --budget 60"
                };
            }
            if !line.contains("--time-limit") {
                line += " --time-limit 120";
            }
            sandbox.run(&line)
        };
        let game = (self.game.as_ref()).map(|game| game.repeat(self.repeat_count.unwrap_or(1)));
        let done = judge(game.as_deref(), "--format json");
        let context = format!("{}: {done:?}", self.name);
        let found = done.json().pop().expect(&context);
        assert_eq!(found["verdict"], self.verdict, "{context}");
        let is_blamed = self.verdict != "accepted" && !self.no_game;
        assert_eq!(found["input"].is_string(), is_blamed, "{context}");
        for (field, value) in &self.has {
            assert_eq!(&found[field], value, "{context}");
        }

        let stderr = found["stderr"].as_str().unwrap_or_default();
        let errors = self.windows_errors.as_ref().filter(|_| cfg!(windows));
        assert!(
            errors
                .unwrap_or(&self.errors)
                .iter()
                .all(|it| stderr.contains(it)),
            "{context}"
        );
        let ours = [
            "ddart",
            "Ddart",
            &format!("solution.{extension}"),
            "at node:",
            "file:",
            "_dev_stdin",
            "\r",
        ];
        assert!(!ours.iter().any(|it| stderr.contains(it)), "{context}");

        if let Some(kind) = &self.kind {
            let kinds = found["kinds"].as_array().unwrap();
            assert!(kinds.contains(&json!(kind)), "{context}");
            let nearby = found["nearby"].as_str().expect(&context);
            assert_eq!(judge(Some(nearby), "").status, 0, "{context}");
        }
        if !self.says.is_empty() {
            let page = judge(game.as_deref(), "").out;
            let page = format!("{page}{}", page.replace('\n', " "));
            assert!(self.says.iter().all(|it| page.contains(it)), "{page}");
        }
    }
}

fn check_all(tool: &str, extension: &str) {
    let text = include_str!("../../cases/judge.toml");
    let cases: BTreeMap<String, Vec<Case>> = toml::from_str(text).unwrap();
    if has(tool) {
        // A run is slow, so it names every case that fails.
        let cases = cases[extension].iter().filter(|case| case.applies());
        let failed = cases.filter(|case| panic::catch_unwind(|| case.check(extension)).is_err());
        assert_eq!(failed.map(|case| &case.name).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn python() {
    check_all("python3", "py");
}

#[test]
fn javascript() {
    check_all("node", "js");
}

#[test]
fn c() {
    check_all("gcc", "c");
}

#[test]
fn cpp() {
    check_all("g++", "cpp");
}

#[test]
fn java() {
    check_all("javac", "java");
}
