//! The first start of a game whose module is very large.

use std::fs;

use brinebox_tests::Player;
use wasm_encoder::{CodeSection, FunctionSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::bare;
use crate::builds::text;
use crate::doom::{self, TITLE_SCREEN};
use crate::figure::{Figure, Unit};
use crate::measure::{Report, interleave, run};

const MODULE_BYTES: usize = 28_000_000;

pub fn cold() -> Vec<Figure> {
    let author = Player::new();
    let folder = doom::loose(&author, TITLE_SCREEN);
    let module = folder.join("game.wasm");
    let large = with_functions_repeated(&fs::read(&module).unwrap());
    fs::remove_file(&module).unwrap();
    fs::write(&module, large).unwrap();

    let to_first_frame = ["run", text(&folder), "--headless", "--frames", "1"];
    let afresh = |arguments: &[&str]| {
        let newcomer = Player::new();
        with_use_of_cores(|| run(&mut newcomer.command(arguments)))
    };
    // `doctor` compiles all of a module, as a run does in the background.
    let whole = || afresh(&["doctor", text(&folder), "--headless"]);
    let bare = || run(&mut bare::until_frame(&module, 1, &folder, TITLE_SCREEN));
    let [ours, whole, bare] = interleave(3, [&|| afresh(&to_first_frame), &whole, &bare]);
    vec![
        Figure::new("A 28 MB module's first frame, cold", Unit::Seconds, ours.all("seconds"))
            .over("bare wasmtime", bare.all("seconds"))
            .at_most(0.5),
        Figure::new("… its use of each core", Unit::ShareOfCore, ours.all("busy")).at_least(0.9),
        Figure::new("Compiling all of that module", Unit::Seconds, whole.all("seconds"))
            .over("bare wasmtime", bare.all("seconds")),
        Figure::new("… its use of each core", Unit::ShareOfCore, whole.all("busy")).at_least(0.9),
    ]
}

/// Nothing calls the copies, but they are real code, and are compiled like the rest.
fn with_functions_repeated(original: &[u8]) -> Vec<u8> {
    let payloads: Vec<_> = Parser::new(0).parse_all(original).map(Result::unwrap).collect();
    let bodies = payloads.iter().filter_map(|payload| match payload {
        Payload::CodeSectionEntry(body) => Some(body.as_bytes()),
        _ => None,
    });
    let bodies: Vec<_> = bodies.collect();
    let code_bytes: usize = bodies.iter().map(|body| body.len()).sum();
    let count = bodies.len() * (1 + (MODULE_BYTES - original.len()).div_ceil(code_bytes));

    let mut module = Module::new();
    for payload in &payloads {
        match (payload, payload.as_section()) {
            (Payload::FunctionSection(types), _) => {
                let types: Vec<_> = types.clone().into_iter().map(Result::unwrap).collect();
                let mut section = FunctionSection::new();
                types.iter().cycle().take(count).for_each(|&index| _ = section.function(index));
                module.section(&section)
            }
            (Payload::CodeSectionStart { .. }, _) => {
                let mut section = CodeSection::new();
                bodies.iter().cycle().take(count).for_each(|body| _ = section.raw(body));
                module.section(&section)
            }
            (_, Some((id, range))) => module.section(&RawSection { id, data: &original[range] }),
            (_, None) => continue,
        };
    }
    module.finish()
}

fn with_use_of_cores(run: impl FnOnce() -> Report) -> Report {
    let earlier = seconds_of_ended_children();
    let report = run();
    let cores = std::thread::available_parallelism().unwrap().get() as f64;
    let busy = (seconds_of_ended_children() - earlier) / report.get("seconds") / cores;
    report.and("busy", busy)
}

fn seconds_of_ended_children() -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let status = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = status.rsplit_once(") ").unwrap().1.split(' ');
    // `cutime` and `cstime`.
    let ticks = after_name.skip(13).take(2).map(|field| field.parse::<f64>().unwrap());
    ticks.sum::<f64>() / TICKS_A_SECOND
}
