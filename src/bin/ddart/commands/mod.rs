//! A file for each command.

mod bless;
mod check;
mod cover;
mod explain;
mod export;
mod fmt;
mod generate;
mod grade;
mod judge;
mod learn;
mod parse;
mod repl;
mod rule;
mod run;
mod summary;
mod test;

use crate::{
    app::App,
    args::Command,
    error::{CliError, Result},
    output::print,
    server, usage,
};

pub fn dispatch(app: &App, command: &Command) -> Result {
    if !command.formats().contains(&app.format) {
        let names = Vec::from_iter(command.formats().iter().map(ToString::to_string));
        return Err(CliError::UnsupportedFormat {
            formats: names.join(", "),
        });
    }
    match command {
        Command::Run(inputs) => run::run(app, inputs),
        Command::Check {
            inputs,
            strict,
            fix,
        } => check::check(app, inputs, *strict, *fix),
        Command::Fmt { inputs, check } => fmt::fmt(app, inputs, *check),
        Command::Test {
            inputs,
            bless,
            summary,
        } => test::test(app, inputs, *bless, *summary),
        Command::Cover(inputs) => cover::cover(app, inputs),
        Command::Gen(options) => generate::generate(app, options),
        Command::Export {
            inputs,
            out,
            layout,
        } => export::export(app, inputs, out, *layout),
        Command::Grade(options) => grade::grade(app, options),
        Command::Explain { inputs, full, svg } => {
            explain::explain(app, inputs, *full, svg.as_deref())
        }
        Command::Parse { inputs, full } => parse::parse(app, inputs, *full),
        Command::Rule { page, grammar, svg } => {
            rule::rule(app, page.as_deref(), *grammar, svg.as_deref())
        }
        Command::Repl { game } => repl::repl(app, *game),
        Command::Learn { game, lesson, seed } => learn::learn(app, *game, *lesson, *seed),
        Command::Judge(options) => judge::judge(app, options),
        Command::Server => server::serve(app),
        Command::Completions { shell } => {
            let (mut commands, mut script) = (usage::describe_commands(), Vec::new());
            clap_complete::generate(*shell, &mut commands, "ddart", &mut script);
            print(script)
        }
    }
}
