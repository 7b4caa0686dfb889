// JavaScript Promise Integration, which TypeScript's library does not have yet.
declare namespace WebAssembly {
  const Suspending: new (callback: Function) => Function;
  function promising(exported: Function): (...parameters: number[]) => Promise<unknown>;
}
