//! Compiles and runs Brinebox games on wasmtime.
