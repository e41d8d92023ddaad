// Linked into the threaded build, inside its scope. Its minifier keeps only quoted names.
// biome-ignore-all lint/complexity/useLiteralKeys: see above.

Module["endThreads"] = () => PThread.terminateAllThreads();

// Node's workers inherit its flags, and under some, such as --input-type, cannot start from a file.
if (ENVIRONMENT_IS_NODE) {
  const NodeWorker = globalThis["Worker"];
  globalThis["Worker"] = class extends NodeWorker {
    constructor(script, options) {
      super(script, Object.defineProperty(options, "execArgv", { value: [] }));
    }
  };
}
