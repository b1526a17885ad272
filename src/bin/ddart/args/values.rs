//! The values that options take, and their parsers.

use std::{error::Error, ops::RangeInclusive, str::FromStr, time::Duration};

use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ddart::{Notation, ddong::MAX_TURNS};

use crate::messages;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Human,
    Short,
    Json,
    Junit,
    Markdown,
    Csv,
    Github,
}

/// How a new input and its answer file are named.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    Out,
    Kattis,
    Polygon,
}

/// The output formats that the command `name` has with any options.
pub fn list_formats(name: &str) -> &'static [Format] {
    use Format::{Csv, Github, Human, Json, Junit, Markdown, Short};
    match name {
        "run" | "fmt" | "export" => &[Human, Short, Json],
        "check" => &[Human, Short, Json, Github],
        "judge" => &[Human, Short, Json, Csv],
        "test" => &[Human, Short, Json, Junit, Csv, Github],
        "explain" => &[Human, Short, Json, Markdown],
        "cover" | "parse" => &[Human, Json],
        "grade" => &[Human, Json, Csv],
        "rule" | "gen" => &[Human, Markdown],
        _ => &[Human],
    }
}

/// Parses one of the library's named enums, and lists its names in the help.
pub fn parse_name<T>(
    all: &[T],
    get_name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err: Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(get_name)).try_map(|name| name.parse::<T>())
}

pub fn parse_notation() -> impl TypedValueParser<Value = Notation> {
    parse_name(&Notation::ALL, Notation::name)
}

pub fn parse_turns(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    match (min.parse(), max.parse()) {
        (Ok(min @ 1..), Ok(max)) if min <= max && max <= MAX_TURNS as u32 => Ok(min..=max),
        _ => Err(messages::bad_turns()),
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (1e-6..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(messages::bad_seconds)
}
