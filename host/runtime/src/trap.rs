//! Telling a person why a game crashed.

use std::fmt::Write;

use brinebox_core::text::printable;
use brinebox_rewrite::repairs::STACK_CHECK;
use wasmtime::{Error, FrameInfo, Trap, WasmBacktrace};

const MAX_LINES: usize = 64;

pub fn describe(error: &Error) -> String {
    let frames = error.downcast_ref::<WasmBacktrace>().map_or(&[][..], WasmBacktrace::frames);
    let mut text = match error.downcast_ref::<Trap>() {
        _ if frames.first().and_then(FrameInfo::func_name) == Some(STACK_CHECK) => {
            "a thread's variables do not fit its stack (stack overflow); give it more with \
             pthread_attr_setstacksize, or Rust's thread::Builder::stack_size"
                .to_owned()
        }
        Some(Trap::UnreachableCodeReached) => {
            "it aborted (an `unreachable` instruction)".to_owned()
        }
        Some(Trap::StackOverflow) => "its calls nested too deeply (stack overflow)".to_owned(),
        Some(Trap::BadSignature) => {
            "it called a function through a pointer of another type; mend the cast, or link it \
             with `brinebox cc`, which allows that"
                .to_owned()
        }
        Some(trap) => trap.to_string().trim_start_matches("wasm trap: ").to_owned(),
        None => format!("{:.500}", printable(&error.root_cause().to_string())),
    };
    let lines: Vec<_> = frames.iter().flat_map(lines).collect();
    for (depth, line) in without_rusts_runtime(&lines).iter().take(MAX_LINES).enumerate() {
        let _ = write!(text, "\n{depth:>4}: {:.500}", printable(line));
    }
    text
}

/// Rust marks where its panic machinery ends and where its start-up code begins.
fn without_rusts_runtime(lines: &[String]) -> &[String] {
    let find = |marker| lines.iter().position(|line| line.contains(marker));
    let first = find("__rust_end_short_backtrace").map_or(0, |index| index + 1);
    lines.get(first..find("__rust_begin_short_backtrace").unwrap_or(lines.len())).unwrap_or(lines)
}

/// A line for the frame's function, after one for each function inlined into it.
fn lines(frame: &FrameInfo) -> Vec<String> {
    let readable = |name: Option<&str>| match name.or(frame.func_name()) {
        Some(name) => demangle(name),
        None => format!("function {}", frame.func_index()),
    };
    if frame.symbols().is_empty() {
        return vec![readable(None)];
    }
    let symbols = frame.symbols().iter().take(MAX_LINES);
    symbols
        .map(|symbol| match (symbol.file(), symbol.line()) {
            (Some(file), Some(line)) => {
                // wasi-libc's paths are a build folder and a source folder, each with this scheme.
                let file = file.rsplit("wasisdk://").next().unwrap_or(file);
                format!("{} at {file:.300}:{line}", readable(symbol.name()))
            }
            _ => readable(symbol.name()),
        })
        .collect()
}

fn demangle(name: &str) -> String {
    /// A short mangled name can stand for a vast one, so the writer gives up.
    struct BoundedText(String);
    impl Write for BoundedText {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            self.0.push_str(text);
            if self.0.len() > 300 { Err(std::fmt::Error) } else { Ok(()) }
        }
    }
    let mut readable = BoundedText(String::new());
    let _ = match (rustc_demangle::try_demangle(name), cpp_demangle::Symbol::new(name)) {
        (Ok(rust), _) => write!(readable, "{rust:#}"),
        (_, Ok(cpp)) if name.starts_with("_Z") => {
            cpp.structured_demangle(&mut readable, &Default::default())
        }
        _ => readable.write_str(name),
    };
    readable.0
}
