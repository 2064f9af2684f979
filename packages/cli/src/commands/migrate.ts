import { type Diagnostic, InputError, plural } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import type { Migration } from '@tfshape/validator';
import { isValuesFile, type MigratorOptions } from '@tfshape/workspace';
import { EXIT, type ExitCode, UsageError } from '../exit.js';
import { migrationMask } from '../files/migration-mask.js';
import { type FileChange, writeFiles } from '../files/write.js';
import { MAIN_PLUGIN as plugin } from '../plugins.js';
import { printPatch } from '../reporters/patch.js';
import { printDiagnostics } from '../reporters/pretty.js';
import { stderr, stdout } from '../terminal.js';
import { openWorkspace } from '../workspace.js';

interface Flags extends MigratorOptions {
  readonly write?: boolean;
}

const REMARKS = {
  ambiguous: `fits both versions. If it is for ${plugin.migration.from}, name it and pass --assume-old.`,
  foreign: `is not an input of ${plugin.name}, and is left alone.`,
  current: `is not written for ${plugin.migration.from}, and is left alone.`,
};

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const workspace = openWorkspace();
  const files = workspace.findFiles(paths, (name) => isValuesFile(name) || /^[^.].*\.tf$/.test(name));
  if (files.length === 0) throw new UsageError('There is no YAML, JSON, tfvars or .tf file to migrate.');
  const migrator = workspace.migrator(plugin, flags);
  const changes: FileChange[] = [];
  const counts: Record<Migration['status'] | 'unread', number> = {
    migrated: 0,
    current: 0,
    ambiguous: 0,
    foreign: 0,
    blocked: 0,
    unread: 0,
  };
  const diagnostics: (readonly Diagnostic[])[] = [];
  for (const { path, named } of files) {
    try {
      const source = loadSource(path);
      const migration = await migrator.migrate(source, named);
      counts[migration.status]++;
      if (migration.status === 'migrated') {
        const before = source.bom + source.text;
        changes.push({ path, text: migration.text, before });
        stdout.write(
          printPatch(path, before, migration.text, await migrationMask(source, { workspace, migrator, plugin })),
        );
        if (migration.ambiguous)
          stdout.line(
            `${path} has ${plural(migration.ambiguous, 'more input')}, left alone for fitting both versions. See --assume-old.`,
          );
      } else if (migration.status === 'blocked') diagnostics.push(migration.diagnostics);
      else if (named || migration.status === 'ambiguous') stdout.line(`${path} ${REMARKS[migration.status]}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      counts.unread++;
      diagnostics.push(error.diagnostics);
    }
  }
  if (flags.write) writeFiles(changes);
  stderr.write(printDiagnostics(diagnostics.flat(), stderr));
  const { migrated, current, ambiguous, foreign, blocked, unread } = counts;
  const others = Object.entries({
    current,
    'fitting both versions': ambiguous,
    skipped: foreign,
    'left for you': blocked + unread,
  });
  const summary = [
    `${flags.write ? 'Migrated' : 'Would migrate'} ${plural(migrated, 'file')}`,
    ...others.flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : [])),
  ];
  stderr.line(`${summary.join(', ')}.${migrated > 0 && !flags.write ? ' Pass --write to apply the diff.' : ''}`);
  if (unread === files.length) return EXIT.failed;
  return blocked + unread > 0 ? EXIT.found : EXIT.ok;
}
