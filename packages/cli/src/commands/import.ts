import { plural } from '@tfshape/core';
import { conditionsOf, keywordsFor, printSchema, withoutRequiring } from '@tfshape/model';
import { loadModule } from '@tfshape/model/node';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { listSensitiveDefaults, namesSetBy, schemaOfModule } from '../registry/interface-schema.js';
import { stderr } from '../terminal.js';
import { openWorkspace } from '../workspace.js';

interface Flags extends OutputFlags {
  readonly defaults?: string;
  readonly data?: string;
  readonly varFile?: readonly string[];
}

async function importData(folder: string, data: string, flags: Flags): Promise<ExitCode> {
  const { schema } = await openWorkspace().inferSchema(folder, data, flags.varFile);
  return emit(printSchema(withoutRequiring(schema, namesSetBy(flags.defaults))), { ...flags, module: folder });
}

export function run(folder: string, flags: Flags): ExitCode | Promise<ExitCode> {
  if (flags.data !== undefined) return importData(folder, flags.data, flags);
  const module = loadModule(folder);
  const schema = schemaOfModule(module, namesSetBy(flags.defaults));
  const code = emit(printSchema(schema), { ...flags, module: folder }, module);
  const conditions = conditionsOf(module);
  const translated = conditions.filter((condition) => keywordsFor(condition, module)).length;
  stderr.line(
    `${plural(module.attributes.size, 'variable')}. ${translated} of ${plural(conditions.length, 'condition')} became keywords.`,
  );
  const copied = listSensitiveDefaults(module);
  if (copied) stderr.line(`The schema holds the sensitive defaults of ${copied}. tfshape publish leaves them out.`);
  return code;
}
