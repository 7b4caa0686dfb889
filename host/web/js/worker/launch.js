/** @import { Bytes, Plan, Program } from "../protocol.js" */
/** @import { Core } from "./core.js" */
import { stayAwake } from "./awake.js";
import { allowFreshStacks } from "./fresh-stacks.js";
import { SPAWN, describeCrash, exported, instantiate } from "./program.js";
import { Threads } from "./threads.js";

/**
 * @param {Plan} plan
 * @param {Bytes} bytes
 * @returns {Promise<Program>}
 */
export async function compile(plan, bytes) {
  const module = await stayAwake(WebAssembly.compile(bytes));
  return { module, memory: allocate(plan, plan.maximumPages), plan };
}

/**
 * A shared memory is reserved whole, and a phone may have no room for that.
 * @param {Plan} plan
 * @param {number} maximum
 * @returns {WebAssembly.Memory}
 */
function allocate(plan, maximum) {
  const { initialPages: initial, shared } = plan;
  try {
    return new WebAssembly.Memory({ initial, maximum, shared });
  } catch (error) {
    if (maximum <= initial) throw error;
    return allocate(plan, Math.max(initial, maximum >> 1));
  }
}

/**
 * Starts the game, and returns.
 * @param {Core} core
 * @param {Program} program
 * @param {Bytes} stubs the module of src/call_stubs.rs
 */
export function launch(core, program, stubs) {
  core.gameMemory = program.memory;
  if (program.plan.shared) {
    stayAwake(new Threads(core, program).start(0, 0));
    return;
  }
  runSuspending(core, program, stubs).then(
    () => core.hear({ End: { Exit: 0 } }),
    (error) => core.hear({ End: { Crash: describeCrash(error) } }),
  );
}

/**
 * Runs the game in this worker. A call that has to wait suspends it.
 * @param {Core} core
 * @param {Program} program
 * @param {Bytes} stubs
 */
async function runSuspending(core, program, stubs) {
  /** @type {(name: string, ...values: number[]) => Promise<unknown>} */
  const run = async (name, ...values) => WebAssembly.promising(exported(instance, name))(...values);
  /** @type {import("./core.js").JobRunner} */
  const runJob = (job, data) =>
    // The game must not catch this beyond the call that ran the job.
    run("brinebox_run_job", job, data).catch((error) =>
      core.hear({ End: { Crash: describeCrash(error) } }),
    );
  const steps = { core: core.stepsOfCall(runJob) };
  const calls = (await stayAwake(WebAssembly.instantiate(stubs, steps))).instance;
  const instance = await instantiate(program, (index) =>
    index === SPAWN ? () => -1 : exported(calls, String(index)),
  );
  allowFreshStacks(instance);
  await run("_start");
}
