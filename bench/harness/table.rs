//! Figures as a Markdown table.

use crate::figure::{Comparison, Figure, Spread, Target, Unit};

const HEADER: &str = "| Work | Brinebox | Peer | Result (lowest to highest) | Target | |\n\
                      |---|--:|---|---|---|---|\n";

pub fn markdown(figures: &[Figure]) -> String {
    if figures.is_empty() {
        return String::new();
    }
    figures.iter().fold(HEADER.into(), |table, figure| table + &line(figure))
}

fn line(figure: &Figure) -> String {
    let median = |samples| quantity(Spread::of(samples).median, figure.unit);
    let compared = |value: f64| match figure.comparison() {
        Some(Comparison::Ratio) => format!("{}×", digits(value)),
        Some(Comparison::Difference) if value >= 0.0 => {
            format!("+{}", quantity(value, figure.unit))
        }
        _ => quantity(value, figure.unit),
    };
    let Spread { lowest, median: result, highest } = figure.result();
    let cells = [
        figure.work.clone(),
        median(&figure.samples),
        figure
            .peer
            .iter()
            .map(|peer| format!("{}: {}", peer.name, median(&peer.samples)))
            .collect(),
        if lowest == highest {
            format!("**{}**", compared(result))
        } else {
            format!("**{}** ({} to {})", compared(result), compared(lowest), compared(highest))
        },
        match figure.target {
            Some(Target::AtMost(bound)) => format!("≤ {}", compared(bound)),
            Some(Target::AtLeast(bound)) => format!("≥ {}", compared(bound)),
            None => String::new(),
        },
        figure.is_met().map_or("", |is_met| if is_met { "met" } else { "**missed**" }).into(),
    ];
    format!("| {} |\n", cells.join(" | "))
}

fn quantity(value: f64, unit: Unit) -> String {
    let (scale, symbol) = match unit {
        Unit::Seconds if value.abs() >= 1.0 => (1.0, " s"),
        Unit::Seconds if value.abs() >= 1e-3 => (1e3, " ms"),
        Unit::Seconds => (1e6, " µs"),
        Unit::Bytes => (1.0 / f64::from(1 << 20), " MiB"),
        Unit::FramesPerSecond => (1.0, " fps"),
        Unit::ShareOfCore => (100.0, "%"),
        Unit::Count => return value.to_string(),
    };
    digits(value * scale) + symbol
}

/// Three significant digits, and no more than three decimals.
pub fn digits(value: f64) -> String {
    let decimals = (2.0 - value.abs().log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{value:.decimals$}")
}
