//! The ratios that have a target, as bars on a logarithmic axis of time against the peer's.

use crate::figure::{Comparison, Figure, Target, Unit};
use crate::table::digits;

const WIDTH: f64 = 980.0;
const ROW_HEIGHT: f64 = 24.0;
const TOP: f64 = 76.0;
/// The axis is in powers of two, with 1× at `PARITY`.
const POWERS: std::ops::RangeInclusive<i32> = -6..=2;
const DOUBLING: f64 = 52.0;
const PARITY: f64 = 790.0;

const STYLE: &str = "text{font:13px sans-serif;fill:#1d2b30;dominant-baseline:middle}\
    .title{font-size:16px;font-weight:bold}.note{fill:#5a6a70}.end{text-anchor:end}\
    .middle{text-anchor:middle}.grid{stroke:#dde3e5}.spread,.parity{stroke:#1d2b30}\
    .target{fill:#fff;stroke:#1d2b30;stroke-width:1.5}rect.met{fill:#4db6a8}rect.missed{fill:#f0964b}";

pub fn svg(figures: &[Figure]) -> Option<String> {
    let ratios = figures.iter().filter(|figure| figure.comparison() == Some(Comparison::Ratio));
    let rows: Vec<_> = ratios.filter(|figure| figure.target.is_some()).collect();
    if rows.is_empty() {
        return None;
    }
    let bottom = TOP + ROW_HEIGHT * rows.len() as f64;
    let height = bottom + 12.0;
    let grid: String = POWERS.map(|power| grid_line(power, bottom)).collect();
    let middles = (0..).map(|row| TOP + ROW_HEIGHT * (f64::from(row) + 0.5));
    let bars: String = rows.iter().zip(middles).filter_map(|(figure, y)| bar(figure, y)).collect();
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {height}'>\n\
         <style>{STYLE}</style>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n\
         <text class='title' x='12' y='20'>Brinebox's time as a multiple of its peer's</text>\n\
         <text class='note' x='12' y='42'>Left is faster. A bar is the median round, its line runs \
         from the lowest round to the highest, and a ring is the target.</text>\n\
         {grid}{bars}</svg>\n"
    ))
}

fn position(ratio: f64) -> f64 {
    let power = ratio.log2().clamp(f64::from(*POWERS.start()), f64::from(*POWERS.end()));
    (PARITY + power * DOUBLING).round()
}

fn grid_line(power: i32, bottom: f64) -> String {
    let (x, factor) = (position(2f64.powi(power)), 1 << power.abs());
    let label = if power < 0 { format!("1/{factor}") } else { format!("{factor}×") };
    let class = if power == 0 { "parity" } else { "grid" };
    format!(
        "<path class='{class}' d='M{x} {TOP}V{bottom}'/>\
         <text class='note middle' x='{x}' y='{}'>{label}</text>\n",
        TOP - 10.0
    )
}

fn bar(figure: &Figure, y: f64) -> Option<String> {
    let (Target::AtMost(bound) | Target::AtLeast(bound)) = figure.target?;
    let result = figure.result();
    let time =
        |ratio: f64| if figure.unit == Unit::FramesPerSecond { ratio.recip() } else { ratio };
    let [from, end, to, target] =
        [result.lowest, result.median, result.highest, bound].map(|ratio| position(time(ratio)));
    let (left, width, top) = (end.min(PARITY), (end - PARITY).abs(), y - 8.0);
    let (class, verdict) = if figure.is_met()? { ("met", "") } else { ("missed", "missed: ") };
    Some(format!(
        "<text x='12' y='{y}'>{} <tspan class='note'>· {}</tspan></text>\
         <rect class='{class}' x='{left}' y='{top}' width='{width}' height='16'/>\
         <circle class='target' cx='{target}' cy='{y}' r='4'/>\
         <path class='spread' d='M{from} {y}H{to}'/>\
         <text class='end' x='{}' y='{y}'>{verdict}{}×</text>\n",
        figure.work.replace('`', ""),
        figure.peer.as_ref()?.name,
        WIDTH - 12.0,
        digits(time(result.median)),
    ))
}
