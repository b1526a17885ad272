//! What both pictures are drawn with.

use svg::{
    Document,
    node::element::{Polyline, Rectangle, Text},
};

// The colours are told apart by people with any common colour blindness.
pub const BLUE: &str = "#0072b2";
pub const RED: &str = "#d55e00";
pub const YELLOW: &str = "#f0e442";
pub const GREY: &str = "#666666";
pub const PALE: &str = "#e3e3e3";

pub const WIDTH: f32 = 760.0;

/// A white sheet with a title, so that the picture reads on a dark page too.
pub fn sheet(height: f32, title: &str) -> Document {
    Document::new()
        .set("viewBox", (0, 0, WIDTH, height))
        .set("width", WIDTH)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 14)
        .set("text-anchor", "middle")
        .add(
            Rectangle::new()
                .set("width", WIDTH)
                .set("height", height)
                .set("fill", "white"),
        )
        .add(
            text((WIDTH / 2.0, 34.0), title)
                .set("font-size", 20)
                .set("font-weight", "bold"),
        )
}

pub fn text((x, y): (f32, f32), content: impl ToString) -> Text {
    let text = Text::new(content.to_string());
    text.set("x", x.round()).set("y", y.round())
}

/// Small grey text.
pub fn small(place: (f32, f32), content: String) -> Text {
    text(place, content).set("fill", GREY).set("font-size", 12)
}

pub fn line(points: impl IntoIterator<Item = (f32, f32)>, color: &str, width: f32) -> Polyline {
    let points: Vec<_> = points
        .into_iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect();
    Polyline::new()
        .set("points", points.join(" "))
        .set("fill", "none")
        .set("stroke", color)
        .set("stroke-width", width)
        .set("stroke-linejoin", "round")
}
