use std::path::Path;

use wasmtime::{Linker, Module, Store};
use wasmtime_wasi::p1::WasiP1Ctx;
use wasmtime_wasi::p2::pipe::MemoryOutputPipe;
use wasmtime_wasi::{FsPerms, WasiCtxBuilder};

/// What the module prints under wasmtime-wasi, with `directory` as its root.
pub fn run(module: &Module, directory: &Path, arguments: &[&str]) -> String {
    run_with(module, directory, arguments, |_| {})
}

/// As [`run`], with more imports.
pub fn run_with(
    module: &Module,
    directory: &Path,
    arguments: &[&str],
    define: impl FnOnce(&mut Linker<WasiP1Ctx>),
) -> String {
    let output = MemoryOutputPipe::new(1 << 24);
    let mut context = WasiCtxBuilder::new();
    context
        .allow_blocking_current_thread(true)
        .arg("game.wasm")
        .args(arguments)
        .stdout(output.clone());
    context.preopened_dir(directory, "/", FsPerms::ReadWrite).unwrap();
    let mut store = Store::new(module.engine(), context.build_p1());
    let mut linker = Linker::new(module.engine());
    wasmtime_wasi::p1::add_to_linker_sync(&mut linker, |context| context).unwrap();
    define(&mut linker);
    linker.define_unknown_imports_as_traps(module).unwrap();
    let instance = linker.instantiate(&mut store, module).unwrap();
    instance.get_typed_func::<(), ()>(&mut store, "_start").unwrap().call(&mut store, ()).unwrap();
    String::from_utf8(output.contents().into()).unwrap()
}
