//! `ddart rule`: a game's rules and grammar, or a diagnostic's page.

use std::path::Path;

use ddart::{
    Code,
    teach::{Page, get_railroad_svg, reference},
};

use crate::{
    app::App,
    args::Format,
    error::{CliError, Result},
    output::{check_svg_path, write_svg},
};

pub fn rule(app: &App, name: Option<&str>, full_grammar: bool, svg: Option<&Path>) -> Result {
    if let Some((name, path)) = name.zip(svg) {
        let notation = name.to_ascii_lowercase().parse();
        let diagram = get_railroad_svg(notation.map_err(|_| CliError::NoDiagram)?);
        check_svg_path(path)?;
        write_svg(path, diagram)?;
    }
    let find_page = |name| reference::named(name, full_grammar, app.lang);
    app.print_page(&match name {
        Some(name) => find_page(name).ok_or_else(|| CliError::NoSuchPage { name: name.into() })?,
        None if app.format == Format::Markdown => {
            let pages = Code::ALL.iter().filter_map(|code| find_page(code.name()));
            Page(pages.flat_map(|page| page.0).collect())
        }
        None => reference::index(app.lang),
    })
}
