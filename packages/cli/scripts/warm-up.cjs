// Preloaded into a run of the CLI, to save the bytecode of all that the run compiles.
const { writeFileSync } = require('node:fs');
const { scripts } = require('../dist/launch.cjs');

process.on('exit', () => {
  for (const [path, script] of scripts) writeFileSync(path, script.createCachedData());
});
