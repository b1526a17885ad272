//! The verdicts of `ddart test`, as JSON or JUnit.

use std::{
    cell::Cell,
    io::{self, BufWriter, Write},
    time::{Duration, Instant},
};

use ddart::{
    Answer, Code, Expected, Misreading, Notation,
    escape::{escape_control_chars, truncate_chars},
};
use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};
use serde::Serialize;

use super::{json, streams::Results, template::LineTemplate};
use crate::{args::Format, messages};

/// One game under test, or a file that fails as a whole.
#[derive(Default)]
pub struct Verdict<'a> {
    pub line: usize,
    pub answer: Option<Answer>,
    pub expected: Option<Answer>,
    /// Why it failed. `None` if it passed.
    pub cause: Option<Cause>,
    /// The text of the game.
    pub game: &'a str,
    /// The misreading that gives the wrong answer.
    pub misreading: Option<Misreading>,
}

#[derive(Clone, Copy)]
pub enum Cause {
    Mistake(Code),
    Unreadable,
}

impl Cause {
    fn name(self) -> &'static str {
        match self {
            Self::Mistake(code) => code.name(),
            Self::Unreadable => "unreadable",
        }
    }
}

impl Verdict<'_> {
    /// The verdict on a file that has no games to test.
    pub fn fail_file(cause: Cause) -> Self {
        Self {
            line: 1,
            cause: Some(cause),
            ..Self::default()
        }
    }

    /// Records one comparison, which failed if it has a `code`. The first failure is reported.
    pub fn record(&mut self, expected: Option<Expected>, code: Option<Code>) {
        if self.cause.is_none() || self.expected.is_none() {
            self.expected = expected.map(|expected| expected.answer).or(self.expected);
        }
        self.cause = self.cause.or(code.map(Cause::Mistake));
    }

    fn describe_failure(&self, cause: Cause) -> String {
        match (cause, self.expected.zip(self.answer)) {
            (Cause::Mistake(Code::WrongAnswer), Some((expected, answer))) => {
                messages::expected_but(expected, answer)
            }
            (Cause::Mistake(code), _) => code.describe(messages::get_lang()),
            (Cause::Unreadable, _) => messages::unreadable(),
        }
    }
}

#[derive(Serialize)]
struct VerdictLine<'a> {
    path: &'a str,
    line: usize,
    game: Option<Notation>,
    answer: Option<Answer>,
    expected: Option<Answer>,
    passed: bool,
    code: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<Misreading>,
}

/// Writes the verdicts on one file.
pub struct VerdictWriter<'a> {
    format: Format,
    path: &'a str,
    /// How many earlier inputs have the same `path`.
    repeat_count: usize,
    notation: Option<Notation>,
    /// The line of a game that passes in under a millisecond.
    template: Option<LineTemplate>,
    /// When the work on the next verdict started.
    start: Cell<Instant>,
}

impl<'a> VerdictWriter<'a> {
    /// `None` if `format` has no line for each game.
    pub fn new(
        format: Format,
        path: &'a str,
        repeat_count: usize,
        notation: Option<Notation>,
    ) -> Option<Self> {
        let mut writer = matches!(format, Format::Json | Format::Junit).then(|| Self {
            format,
            path,
            repeat_count,
            notation,
            template: None,
            start: Cell::new(Instant::now()),
        })?;
        writer.template = LineTemplate::new(|number| {
            let (answer, mut output) = (Some(Answer::Number(number.into())), Vec::new());
            let verdict = Verdict {
                line: number as usize,
                answer,
                expected: answer,
                ..Verdict::default()
            };
            writer.serialize(&verdict, Duration::ZERO, &mut output);
            output
        });
        Some(writer)
    }

    pub fn write(&self, verdict: &Verdict, output: &mut Vec<u8>) {
        let duration = if self.format == Format::Junit {
            let now = Instant::now();
            now - self.start.replace(now)
        } else {
            Duration::ZERO
        };
        match (&self.template, verdict.cause, verdict.answer) {
            (Some(template), None, Some(Answer::Number(answer))) if duration.as_millis() == 0 => {
                template.write(output, [verdict.line as i64, answer, answer])
            }
            _ => self.serialize(verdict, duration, output),
        }
    }

    fn serialize(&self, verdict: &Verdict, duration: Duration, output: &mut Vec<u8>) {
        match self.format {
            Format::Junit => {
                let path = escape_control_chars(self.path);
                let name = match self.repeat_count {
                    0 => format!("{path}:{}", verdict.line),
                    count => format!("{path}:{} ({})", verdict.line, count + 1),
                };
                write_test_case(verdict, &path, &name, duration, output)
                    .expect("a `Vec` accepts any write")
            }
            _ => {
                let line = VerdictLine {
                    path: self.path,
                    line: verdict.line,
                    game: self.notation,
                    answer: verdict.answer,
                    expected: verdict.expected,
                    passed: verdict.cause.is_none(),
                    code: verdict.cause.map(Cause::name),
                    mistake: verdict.misreading,
                };
                json::push_line(output, &line);
            }
        }
    }
}

/// Writes a `testcase` element. GitLab shows its `file`, and the text of its failure.
fn write_test_case(
    verdict: &Verdict,
    path: &str,
    name: &str,
    duration: Duration,
    output: &mut Vec<u8>,
) -> io::Result<()> {
    let time = format_seconds(duration);
    let mut xml = Writer::new(&mut *output);
    let attributes = [
        ("classname", path),
        ("name", name),
        ("file", path),
        ("time", &time),
    ];
    let case = xml.create_element("testcase").with_attributes(attributes);
    match verdict.cause {
        None => case.write_empty()?,
        Some(cause) => case.write_inner_content(|xml| {
            let message = verdict.describe_failure(cause);
            let game = truncate_chars(verdict.game, 80).replace(['\r', '\n'], " ");
            let text = format!(
                "{name}: {}: {message}\n{}",
                cause.name(),
                escape_control_chars(&game)
            );
            xml.create_element("failure")
                .with_attributes([("type", cause.name()), ("message", &message)])
                .write_text_content(BytesText::new(text.trim_end()))
                .map(drop)
        })?,
    };
    writeln!(output)
}

fn format_seconds(duration: Duration) -> String {
    format!("{}.{:03}", duration.as_secs(), duration.subsec_millis())
}

/// Prints a JUnit report around its `cases`.
pub fn write_junit_report(
    mut cases: impl io::Read,
    passed: usize,
    failed: usize,
    duration: Duration,
) -> io::Result<()> {
    let time = format_seconds(duration);
    let [tests, failures] = [passed + failed, failed].map(|count| count.to_string());
    let totals = [
        ("name", "ddart"),
        ("tests", &tests),
        ("failures", &failures),
        ("errors", "0"),
        ("time", &time),
    ];
    let mut xml = Writer::new_with_indent(BufWriter::new(Results), ' ', 0);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attributes(totals)
        .write_inner_content(|xml| {
            let suite = xml.create_element("testsuite").with_attributes(totals);
            suite
                .write_inner_content(|xml| io::copy(&mut cases, xml.get_mut()).map(drop))
                .map(drop)
        })?;
    writeln!(xml.get_mut())?;
    xml.get_mut().flush()
}
