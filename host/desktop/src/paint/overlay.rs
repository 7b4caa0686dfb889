//! The figures that show how a game is running.

use brinebox_core::assets::AssetStats;
use brinebox_core::media::{Figures, FrameTimes};

use super::canvas::{Canvas, text_width};
use super::{ACCENT, FAINT, TEXT, TRACK, WARNING, mebibytes};

const MARGIN: i32 = 4;
const PADDING: i32 = 6;
const WIDTH: i32 = FrameTimes::RECENT as i32 + 48;
const GRAPH_HEIGHT: i32 = 24;

pub(crate) fn draw_overlay(canvas: &mut Canvas, figures: &Figures, assets: &AssetStats) {
    let times = &figures.frame_times;
    let slowest = times.recent.iter().copied().max().unwrap_or(0);
    let rows = [
        ("Frame rate", format!("{:.1}", times.recent_rate())),
        ("Slowest frame", format!("{:.1} ms", slowest as f64 / 1e6)),
        ("Memory", format!("{:.1} MiB", mebibytes(figures.memory_bytes))),
        (
            "Cache hits",
            format!("{}/{}", assets.cache_hits, assets.cache_hits + assets.cache_misses),
        ),
        ("Network wait", format!("{:.2} s", figures.blocked_on_network as f64 / 1e9)),
        ("Sound gaps", figures.audio_underruns.to_string()),
    ];

    let left = MARGIN + PADDING;
    let text_height = rows.len() as i32 * Canvas::LINE_HEIGHT;
    canvas.panel([MARGIN; 2], [WIDTH, text_height + GRAPH_HEIGHT].map(|side| side + 2 * PADDING));
    for (index, (label, value)) in (0..).zip(rows) {
        let y = left + index * Canvas::LINE_HEIGHT;
        canvas.text([left, y], label, FAINT);
        canvas.text([left + WIDTH - text_width(&value), y], &value, TEXT);
    }
    draw_graph(canvas, [left, left + text_height], times);
}

/// A bar for each frame. The mean is half the height, so that a hitch stands out at any rate.
fn draw_graph(canvas: &mut Canvas, [left, top]: [i32; 2], times: &FrameTimes) {
    canvas.fill([left, top], [WIDTH, GRAPH_HEIGHT], TRACK);
    let frames_per_nanosecond = times.recent_rate() / 1e9;
    let edge = |age: i32| left + WIDTH - age * WIDTH / FrameTimes::RECENT as i32;
    for (age, &time) in (0..).zip(times.recent.iter().rev().take(FrameTimes::RECENT)) {
        let ratio = time as f64 * frames_per_nanosecond;
        let height = (ratio.min(2.0) / 2.0 * f64::from(GRAPH_HEIGHT)).round().max(1.0) as i32;
        let colour = if ratio > 1.5 { WARNING } else { ACCENT };
        let (from, to) = (edge(age + 1), edge(age));
        canvas.fill([from, top + GRAPH_HEIGHT - height], [to - from, height], colour);
    }
}
