/* global Module, PThread */
// Linked into the threaded build, whose minifier would rename anything of PThread's that engine.js called.
Module["endThreads"] = () => PThread.terminateAllThreads();
