import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAnalyses } from './options/analysis.js';
import { addCheckers } from './options/checking.js';
import { addDiff } from './options/diff.js';
import { addDocs } from './options/docs.js';
import { addGenerators } from './options/generators.js';
import { addImport } from './options/import.js';
import { addLsp } from './options/lsp.js';
import { addMigrate } from './options/migrate.js';
import { addPublish } from './options/publish.js';

export function createProgram(): Command {
  const program = new Command('tfshape')
    .description(manifest.description)
    .version(manifest.version)
    // `publish` has a --version of its own.
    .enablePositionalOptions()
    .exitOverride();
  addCheckers(program);
  addAnalyses(program);
  addMigrate(program);
  addImport(program);
  addGenerators(program);
  addDocs(program);
  addDiff(program);
  addPublish(program);
  addLsp(program);
  return program;
}
