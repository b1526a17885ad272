//! `ddart test --summary`: the marks of a class, for a terminal, a program or a spreadsheet.

use std::io;

use ddart::teach::{Block, Marks};

use crate::{
    app::App,
    args::Format,
    error::Result,
    output::{json, print, print_csv, print_status},
};

pub fn print_marks(app: &App, marks: &Marks) -> Result {
    let (mut totals, mut rows) = (marks.totals(app.lang), marks.table(app.lang));
    match app.format {
        Format::Json => print(String::from_iter(
            marks.rows().iter().map(json::format_line),
        ))?,
        Format::Csv => {
            rows[0] = ["path", "passed", "failed", "unreadable", "mistakes"]
                .map(String::from)
                .into();
            print_csv(&rows)?
        }
        _ => {
            totals.0.insert(0, Block::Table(rows));
            return app.print_page(&totals).and_then(|()| print("\n"));
        }
    }
    if !totals.0.is_empty() {
        print_status(&app.view(io::stderr()).page(&totals));
    }
    Ok(())
}
