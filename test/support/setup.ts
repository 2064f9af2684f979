import fc from 'fast-check';

// Seeded, so that a failure repeats. FUZZ_RUNS=20000 FUZZ_SEED=7 explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
