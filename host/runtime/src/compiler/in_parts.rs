//! Compiles a large module in [parts](brinebox_rewrite::parts), so that the game need not wait for all.
//!
//! Small parts are compiled as the game first calls them. Meanwhile threads of low priority compile
//! the whole module, for later runs, and then large parts, which replace the small ones in this run.

use std::sync::mpsc::Receiver;
use std::thread;

use brinebox_rewrite::Survey;
use brinebox_rewrite::parts::{Part, Slot, SmallParts, Splitter};
use brinebox_sandbox::lower_thread_priority;
use rayon::ThreadPoolBuilder;
use wasmtime::{Engine, Module};

use super::child::{Job, Wait, compile, conclude, refuse, report};
use super::protocol::{Delivery, ModuleSize, Report};
use crate::instance::ENTRY_POINTS;

/// Less is compiled whole in about the time that a game's first parts would take.
const LEAST_CODE_BYTES: usize = 6 << 20;
/// Parts have no line numbers. A module whose table of them is this large was built to be debugged.
const CODE_BYTES_PER_LINE_BYTE: usize = 8;

/// Returns only if the module is to be compiled whole.
pub fn serve_if_large(job: &Job, wait: Wait, wanted: Receiver<Slot>) -> Wait {
    let Some((survey, size)) = survey_if_large(job.module) else { return wait };
    let (splitter, is_valid) =
        rayon::join(|| Splitter::new(&survey, &ENTRY_POINTS), || is_valid_in_parts(job));
    let (Ok(splitter), true) = (splitter, is_valid) else { return wait };

    let engine = job.engine();
    // With its stubs it may pass one of the standard's limits.
    let first = splitter.first_part().ok().and_then(|part| engine.precompile_module(&part).ok());
    let Some(first) = first else { return wait };
    report(&Report::Code(Delivery::FirstPart(size)), &first);
    drop((wait, first));
    thread::scope(|scope| {
        scope.spawn(|| compile_all_meanwhile(job, &splitter));
        let mut small_parts = SmallParts::new(&splitter);
        for slot in wanted {
            if let Some(part) = small_parts.part_for(slot).transpose() {
                let _wait = job.begin_wait();
                let (delivery, code) = compile_part(&engine, part, false);
                report(&delivery, &code);
            }
        }
        conclude(&Report::Done)
    })
}

fn survey_if_large(module: &[u8]) -> Option<(Survey<'_>, ModuleSize)> {
    let survey = Survey::of(Some(module).filter(|it| it.len() >= LEAST_CODE_BYTES)?).ok()?;
    let code_bytes = survey.bodies.iter().map(|body| body.range().len()).sum();
    let lines = survey.custom_sections.iter().find(|(name, _)| *name == ".debug_line");
    let line_bytes = lines.map_or(0, |(_, table)| table.len());
    let size = ModuleSize { functions: survey.function_types.len(), code_bytes };
    (code_bytes >= LEAST_CODE_BYTES && line_bytes * CODE_BYTES_PER_LINE_BYTE < code_bytes)
        .then_some((survey, size))
}

/// All of it, so that an invalid module is refused before any of it runs.
fn is_valid_in_parts(job: &Job) -> bool {
    let engine = Engine::new(job.options.config().wasm_function_references(false));
    engine.is_ok_and(|engine| Module::validate(&engine, job.module).is_ok())
}

/// Reports go from this thread, as one of low priority would hold up those that the game waits for.
fn compile_all_meanwhile(job: &Job, splitter: &Splitter) {
    let pool = ThreadPoolBuilder::new().start_handler(|_| lower_thread_priority()).build();
    let (pool, engine) = (pool.unwrap_or_else(|error| refuse(&error)), job.engine());
    report(&pool.install(|| job.compile_and_store()), &[]);
    let mut parts = splitter.large_parts();
    while let Some((delivery, code)) =
        pool.install(|| parts.next().map(|part| compile_part(&engine, part, true)))
    {
        report(&delivery, &code);
    }
    conclude(&Report::Done)
}

fn compile_part(
    engine: &Engine,
    part: brinebox_rewrite::Result<Part>,
    is_large: bool,
) -> (Report, Vec<u8>) {
    let Part { module, slots } = part.unwrap_or_else(|error| refuse(&error));
    (Report::Code(Delivery::LaterPart { slots, is_large }), compile(engine, &module))
}
