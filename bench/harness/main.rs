//! Measures the release build of Brinebox side by side with its peers. `cargo xtask bench` builds
//! and starts it, and docs/performance.md gives the method.

mod bare;
mod browser;
mod builds;
mod chart;
mod doom;
mod emscripten;
mod figure;
mod generated;
mod measure;
mod rows;
mod screen;
mod table;

use std::process::ExitCode;
use std::time::Instant;

use brinebox_tests::write;

use figure::Figure;
use rows::{ON_REQUEST, Row, SCALE, SIDE_BY_SIDE};

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let Some((bare::SUBCOMMAND, rest)) =
        arguments.split_first().map(|(first, rest)| (first.as_str(), rest))
    {
        bare::play(rest);
        return ExitCode::SUCCESS;
    }
    let names: Vec<_> =
        [SIDE_BY_SIDE, SCALE, ON_REQUEST].into_iter().flatten().map(|row| row.name).collect();
    if let Some(unknown) = arguments.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no row {unknown}; try {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    let is_wanted =
        |row: &&Row| arguments.is_empty() || arguments.iter().any(|name| name == row.name);
    if SIDE_BY_SIDE.iter().filter(is_wanted).any(|row| row.needs_emscripten)
        && let Err(why) = emscripten::install()
    {
        eprintln!("{why}");
        return ExitCode::FAILURE;
    }

    let [side_by_side, scale] = [SIDE_BY_SIDE, SCALE]
        .map(|rows| rows.iter().filter(is_wanted).flat_map(measure_row).collect::<Vec<_>>());
    let named = ON_REQUEST.iter().filter(|row| !arguments.is_empty() && is_wanted(row));
    let named = named.flat_map(measure_row).collect();
    let tables = [&side_by_side, &scale, &named].map(|figures| table::markdown(figures)).join("\n");
    println!("{}", tables.trim());
    write(builds::folder().join("table.md"), tables);
    if let Some(svg) = chart::svg(&side_by_side) {
        write(builds::folder().join("chart.svg"), svg);
    }
    eprintln!("the table and the chart are in {}", builds::folder().display());
    ExitCode::SUCCESS
}

fn measure_row(row: &Row) -> Vec<Figure> {
    let start = Instant::now();
    eprint!("measuring {}… ", row.name);
    let figures = (row.measure)();
    eprintln!("{:.0?}", start.elapsed());
    figures
}
