use serde::{Deserialize, Serialize};
use wasmtime::{Config, Engine, WasmBacktraceDetails};

/// How deep a game's calls may nest: more than Linux's 8 MiB, as frames here can be larger.
const WASM_STACK_BYTES: usize = 12 << 20;
/// It leaves room for our own calls above the game's.
pub const HOST_STACK_BYTES: usize = WASM_STACK_BYTES + (2 << 20);

/// The settings that change the compiled code.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
pub struct CompileOptions {
    /// Shared memory gets no security backports, so only a game that imports one has it.
    pub threads: bool,
    /// Sampling needs checks in the code, which other runs do not pay for.
    pub profiled: bool,
}

impl CompileOptions {
    pub(crate) fn engine(self) -> wasmtime::Result<Engine> {
        Engine::new(&self.config())
    }

    pub(crate) fn config(self) -> Config {
        let mut config = Config::new();
        config
            .wasm_exceptions(true)
            .wasm_gc(false)
            .wasm_memory64(false)
            .wasm_multi_memory(false)
            .shared_memory(self.threads)
            .epoch_interruption(self.profiled)
            // A recording must give the same frames on another processor.
            .relaxed_simd_deterministic(true)
            .max_wasm_stack(WASM_STACK_BYTES)
            // Unused, but wasmtime refuses a smaller one.
            .async_stack_size(HOST_STACK_BYTES)
            // Backtraces follow frame pointers, and only Windows needs more.
            .native_unwind_info(cfg!(windows))
            .wasm_backtrace_details(WasmBacktraceDetails::Enable)
            .wasm_backtrace_max_frames(std::num::NonZero::new(64));
        config
    }
}
