//! A dart game as three cards, with a bracket for each award's reach.

use svg::{Node, node::element::Rectangle};

use super::canvas::{BLUE, GREY, PALE, RED, WIDTH, line, sheet, text};
use crate::{
    Lang,
    darts::{Award, Game},
    formula::{format_factor, format_number, format_sum, push_term},
};

const CARD: f32 = 210.0;
const STRIDE: f32 = 240.0;
const CARD_BOTTOM: f32 = 190.0;
const ROW: f32 = 44.0;

pub fn draw(game: &Game, lang: Lang) -> String {
    let awards = game.throws.iter().filter_map(|throw| throw.award).count();
    let height = CARD_BOTTOM + ROW * awards as f32 + 70.0;
    let mut picture = sheet(height, &format!("{game} => {}", game.score()));
    let mut y = CARD_BOTTOM - 16.0;
    for (index, (throw, step)) in game.throws.iter().zip(game.steps()).enumerate() {
        let x = WIDTH / 2.0 + STRIDE * (index as f32 - 1.0);
        let card = Rectangle::new().set("x", x - CARD / 2.0).set("y", 60);
        let card = card.set("width", CARD).set("height", CARD_BOTTOM - 60.0);
        let name = text((x, 132.0), throw).set("font-family", "monospace");
        let mut equation = String::new();
        push_term(&mut equation, throw, step);
        equation.extend([" = ", &format_number(step.value())]);
        picture.append(card.set("rx", 10).set("fill", PALE));
        picture.append(text((x, 84.0), lang.throw_number(index + 1)).set("fill", GREY));
        picture.append(name.set("font-size", 40));
        picture.append(text((x, 170.0), equation).set("font-size", 16));

        let Some(award) = throw.award else { continue };
        let (color, name, reach_back) = match award {
            Award::Star => (BLUE, lang.star_award(), STRIDE * index.min(1) as f32),
            Award::NearMiss => (RED, lang.near_miss_award(), 0.0),
        };
        let (left, right) = (x - reach_back - CARD / 2.0, x + CARD / 2.0);
        y += ROW;
        let bracket = [(left, y - 10.0), (left, y), (right, y), (right, y - 10.0)];
        let caption = format!("{award} {name} {}", format_factor(step.own));
        picture.append(line(bracket, color, 3.0));
        picture.append(text((left.midpoint(right), y + 20.0), caption).set("fill", color));
    }
    picture.append(text((WIDTH / 2.0, height - 22.0), format_sum(game)).set("font-size", 20));
    picture.to_string() + "\n"
}
