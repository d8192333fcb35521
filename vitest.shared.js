/** Test files share loaded modules, for speed. No test measures time, so none may hinge on it. */
export default { test: { isolate: false, maxWorkers: 2, testTimeout: 60_000 } };
