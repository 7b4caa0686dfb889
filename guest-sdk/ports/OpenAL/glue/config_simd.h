/* It has no mixer for WebAssembly's SIMD. */
