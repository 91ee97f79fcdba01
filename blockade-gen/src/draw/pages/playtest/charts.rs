//! The two charts of a playtest, which share their axis of levels.

use std::fmt::Write;

use super::table::row;
use crate::difficulty::LevelResult;
use crate::draw::svg::escape;
use crate::model::{Band, Verdict};

/// The room for the levels in pixels, unless that leaves one with less than the least.
const WIDTH: f64 = 1000.0;
const LEAST_STEP: f64 = 8.0;
/// The room beside and below the plot, for the labels of its axes.
const MARGIN: f64 = 64.0;
const FOOT: f64 = 28.0;
/// Labels of levels are at least this far apart.
const LABEL_GAP: f64 = 28.0;

/// The planned scores as a line, and each measurement as a mark with its interval.
pub fn curve(levels: &[LevelResult]) -> String {
    let figures = levels.iter().flat_map(|it| [it.measured, it.score.map(f64::from)]).flatten();
    let (least, most) = figures.fold((0.0_f64, 20.0_f64), |(a, b), it| (a.min(it), b.max(it)));
    let mut chart = Chart::new(levels, [least - 4.0, most + 10.0], 340.0);
    for (start, band) in (0..).step_by(20).map(f64::from).zip(Band::ALL) {
        chart.rule(start, &start.to_string());
        chart.label(start + 10.0, &band.to_string(), &band.to_string());
    }
    let scores = levels.iter().enumerate().filter_map(|(index, it)| Some((index, it.score?)));
    let points =
        scores.map(|(index, it)| format!("{:.1},{:.1} ", chart.x(index), chart.y(it.into())));
    chart.svg += &format!(r#"<polyline class="planned" points="{}"/>"#, points.collect::<String>());
    let size = (chart.step * 0.4).clamp(3.0, 6.0);
    for (index, level) in levels.iter().enumerate() {
        let [Some(measured), Some(low), Some(high)] = [level.measured, level.low, level.high]
        else {
            continue;
        };
        let (x, [y, low, high]) = (chart.x(index), [measured, low, high].map(|it| chart.y(it)));
        let tip = if level.verdict == Verdict::Harder { -1.4 * size } else { 1.4 * size };
        let mark = match level.verdict.is_miss() {
            true => format!(
                r#"<path d="M{x:.1} {:.1}l{side:.1} {:.1}h{:.1}z"/>"#,
                y + tip,
                -1.6 * tip,
                -2.6 * size,
                side = 1.3 * size
            ),
            false => format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{:.1}"/>"#, 0.7 * size),
        };
        chart.add(
            index,
            &format!(r#"<path class="interval" d="M{x:.1} {low:.1}V{high:.1}"/>{mark}"#),
        );
    }
    chart.finish("Each level's score and its measured difficulty")
}

/// A bar for the players of each level, whose top is those who quit there.
pub fn players(levels: &[LevelResult]) -> String {
    let most = levels.iter().map(|level| level.players).max().unwrap_or(0).max(2);
    let mut chart = Chart::new(levels, [0.0, f64::from(most) * 1.1], 200.0);
    for count in [0, most / 2, most] {
        chart.rule(count.into(), &count.to_string());
    }
    let width = (chart.step * 0.8).min(40.0);
    for (index, &LevelResult { players, quits, .. }) in levels.iter().enumerate() {
        let x = chart.x(index) - width / 2.0;
        let bar = |class, top: u32, bottom: u32| {
            let (y, end) = (chart.y(top.into()), chart.y(bottom.into()));
            let height = end - y;
            format!(
                r#"<rect class="{class}" x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}"/>"#
            )
        };
        let bars = bar("went-on", players - quits, 0) + &bar("quit", players, players - quits);
        chart.add(index, &bars);
    }
    chart.finish("How many played each level, and how many quit there")
}

/// The class that styles whatever has this verdict.
pub const fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Harder => "harder",
        Verdict::Easier => "easier",
        Verdict::AsRated => "as-rated",
        Verdict::TooFew => "too-few",
    }
}

struct Chart<'a> {
    levels: &'a [LevelResult],
    /// The values at the bottom and at the top.
    range: [f64; 2],
    height: f64,
    /// The width of one level.
    step: f64,
    svg: String,
}

impl<'a> Chart<'a> {
    fn new(levels: &'a [LevelResult], range: [f64; 2], height: f64) -> Self {
        let step = (WIDTH / levels.len().max(1) as f64).max(LEAST_STEP);
        Self { levels, range, height, step, svg: String::new() }
    }

    fn x(&self, index: usize) -> f64 {
        MARGIN + (index as f64 + 0.5) * self.step
    }

    fn y(&self, value: f64) -> f64 {
        let [bottom, top] = self.range;
        self.height * ((top - value) / (top - bottom)).clamp(0.0, 1.0)
    }

    fn rule(&mut self, value: f64, text: &str) {
        if value < self.range[1] {
            let (y, width) = (self.y(value), self.step * self.levels.len() as f64);
            write!(self.svg, r#"<path class="rule" d="M{MARGIN} {y:.1}h{width:.1}"/>"#).ok();
            self.label(value, "figure", text);
        }
    }

    fn label(&mut self, value: f64, class: &str, text: &str) {
        if value < self.range[1] - 2.0 || class == "figure" {
            let (x, y) = (MARGIN - 8.0, self.y(value) + 4.0);
            write!(
                self.svg,
                r#"<text class="{class}" x="{x}" y="{y:.1}" text-anchor="end">{text}</text>"#
            )
            .ok();
        }
    }

    /// Adds the shapes of a level, which lead to its row of the table.
    fn add(&mut self, index: usize, shapes: &str) {
        let level = &self.levels[index];
        let [number, score, measured, _, players, _, quits, verdict, name] = row(index + 1, level);
        let title = format!(
            "{number}. {name}: score {score}, measured {measured}, {verdict}; {players} played, {quits} quit"
        );
        let (class, title) = (class(level.verdict), escape(&title));
        write!(self.svg, r##"<a class="{class}" href="#row-{number}" tabindex="-1"><title>{title}</title>{shapes}</a>"##).ok();
    }

    fn finish(mut self, description: &str) -> String {
        let is_roomy = |&every: &usize| every as f64 * self.step >= LABEL_GAP;
        let every = [1, 2, 5].into_iter().find(is_roomy).unwrap_or(10);
        for number in (every..=self.levels.len()).step_by(every) {
            let (x, y) = (self.x(number - 1), self.height + FOOT - 8.0);
            write!(
                self.svg,
                r#"<text class="figure" x="{x:.1}" y="{y}" text-anchor="middle">{number}</text>"#
            )
            .ok();
        }
        let (width, height) = (self.x(self.levels.len()), self.height + FOOT);
        format!(
            r#"<div class="scroll"><svg class="chart" role="img" aria-label="{description}" viewBox="0 0 {width:.0} {height}" style="min-width: {:.0}px">{}</svg></div>"#,
            0.7 * width,
            self.svg
        )
    }
}
