// Linked into the threaded build, whose minifier would rename anything of PThread's that engine.js called.
// biome-ignore lint/complexity/useLiteralKeys: the minifier keeps only quoted names.
Module["endThreads"] = () => PThread.terminateAllThreads();
