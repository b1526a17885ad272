//! A ddong game as a chart of both lines, on a logarithmic scale.

use std::iter;

use svg::{Document, Node, node::element::Circle};

use super::canvas::{BLUE, GREY, PALE, RED, WIDTH, YELLOW, line, sheet, small, text};
use crate::{
    Lang,
    ddong::{Game, Play, State},
};

const LEFT: f32 = 110.0;
const RIGHT: f32 = WIDTH - 50.0;
const TOP: f32 = 105.0;
/// Where a crowd of 1 is drawn. A line that dies drops to `DEAD`.
const BOTTOM: f32 = 340.0;
const DEAD: f32 = 370.0;
/// Up to this many turns, each is labelled.
const SHORT: usize = 12;
/// A long line keeps its lowest and highest point in each of this many stretches.
const STRETCHES: usize = 300;

struct Chart {
    svg: Document,
    states: Vec<State>,
    turns: usize,
    decades: u32,
}

pub fn draw(game: &Game, lang: Lang) -> String {
    let turns = game.turns().len();
    let highest = game.states().map(State::best).fold(2, i64::max);
    let mut chart = Chart {
        svg: sheet(450.0, &lang.ddong_heading(turns, game.answer())),
        states: game.states().collect(),
        turns,
        decades: (highest - 1).ilog10() + 1,
    };
    chart.axes(game, lang);
    if let Some(play) = game.best_play() {
        chart.best_play(&play, lang);
    }
    chart.line_of_play(1, RED, lang.used_line());
    chart.line_of_play(0, BLUE, lang.unused_line());
    chart.svg.to_string() + "\n"
}

impl Chart {
    /// The `libm` crate gives the same picture on every platform.
    fn point(&self, turn: usize, crowd: i64) -> (f32, f32) {
        let x = LEFT + (RIGHT - LEFT) * turn as f32 / self.turns as f32;
        let height = (BOTTOM - TOP) * libm::log10f(crowd as f32) / self.decades as f32;
        (x, if crowd > 0 { BOTTOM - height } else { DEAD })
    }

    fn axes(&mut self, game: &Game, lang: Lang) {
        let powers = (0..=self.decades).map(|decade| 10_i64.pow(decade));
        let marks = powers.map(|crowd| (crowd, crowd.to_string()));
        for (crowd, label) in marks.chain([(0, lang.game_over())]) {
            let (_, y) = self.point(0, crowd);
            let label = small((LEFT - 12.0, y + 4.0), label);
            self.svg.append(line([(LEFT, y), (RIGHT, y)], PALE, 1.0));
            self.svg.append(label.set("text-anchor", "end"));
        }
        let ticks = if self.turns <= SHORT { self.turns } else { 5 };
        for turn in (1..=ticks).map(|tick| tick * self.turns / ticks) {
            let (x, _) = self.point(turn, 1);
            let number = text((x, DEAD + 22.0), turn);
            self.svg.append(number.set("fill", GREY));
            if self.turns <= SHORT {
                let choices = text((x, DEAD + 42.0), game.turns()[turn - 1]).set("font-size", 13);
                self.svg.append(choices.set("font-family", "monospace"));
            }
        }
        let caption = small((LEFT.midpoint(RIGHT), DEAD + 68.0), lang.chart_caption());
        self.svg.append(caption);
    }

    fn best_play(&mut self, play: &Play, lang: Lang) {
        let crowds = iter::once(1).chain(play.moves.iter().map(|step| step.crowd));
        let crowds: Vec<_> = crowds.enumerate().collect();
        self.series(&crowds, 2, (YELLOW, 11.0), lang.best_play());
        if let Some(skip) = play.skip {
            let x = self.point(skip - 1, 1).0.midpoint(self.point(skip, 1).0);
            let marker = line([(x, TOP - 12.0), (x, DEAD)], "black", 1.0);
            let label = text((x.min(RIGHT - 30.0), TOP - 18.0), lang.skip_at(skip));
            self.svg.append(marker.set("stroke-dasharray", "4 4"));
            self.svg.append(label.set("font-weight", "bold"));
        }
    }

    /// The best crowds with so many skips used, up to the turn where that line dies.
    fn line_of_play(&mut self, skips: usize, color: &str, name: String) {
        let crowds = self.states.iter().map(|it| [it.unused, it.used][skips]);
        let mut crowds: Vec<_> = crowds.enumerate().skip(skips).collect();
        if let Some(death) = crowds.iter().position(|&(_, crowd)| crowd == 0) {
            crowds.truncate(death + 1);
        }
        self.series(&crowds, skips, (color, 2.0), name);
        let is_marked = |turn| self.turns <= SHORT || turn == skips + crowds.len() - 1;
        for &(turn, crowd) in crowds.iter().filter(|&&(turn, _)| is_marked(turn)) {
            let (x, y) = self.point(turn, crowd);
            let dot = Circle::new().set("cx", x).set("cy", y);
            self.svg.append(dot.set("r", 4).set("fill", color));
            // The higher line is labelled above and the lower one below, so they never collide.
            let State { unused, used } = self.states[turn];
            let is_higher = (used > unused) == (skips == 1);
            // In a long game, the lower label would be lost among the lines.
            if crowd > 0 && (is_higher || self.turns <= STRETCHES) {
                let label = text((x, if is_higher { y - 10.0 } else { y + 18.0 }), crowd);
                let size = if crowd < 1_000_000 { 13 } else { 10 };
                self.svg
                    .append(label.set("fill", color).set("font-size", size));
            }
        }
    }

    /// A line, and its entry in the legend.
    fn series(&mut self, crowds: &[(usize, i64)], place: usize, pen: (&str, f32), name: String) {
        let mut kept = vec![crowds[0], crowds[crowds.len() - 1]];
        for stretch in crowds.chunks(crowds.len().div_ceil(STRETCHES)) {
            kept.extend(stretch.iter().min_by_key(|point| point.1));
            kept.extend(stretch.iter().max_by_key(|point| point.1));
        }
        kept.sort();
        kept.dedup();
        let points = kept.iter().map(|&(turn, crowd)| self.point(turn, crowd));
        let (color, width) = pen;
        let series = line(points, color, width);
        let x = LEFT + 40.0 + 190.0 * place as f32;
        self.svg.append(series);
        self.svg
            .append(line([(x, 58.0), (x + 28.0, 58.0)], color, width));
        self.svg
            .append(text((x + 36.0, 63.0), name).set("text-anchor", "start"));
    }
}
