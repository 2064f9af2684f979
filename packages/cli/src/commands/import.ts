import { plural } from '@tfshape/core';
import { conditionsOf, keywordsFor, printSchema } from '@tfshape/model';
import { loadModule } from '@tfshape/model/node';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { listSensitiveDefaults, namesSetBy, schemaOfModule } from '../registry/interface-schema.js';
import { stderr } from '../terminal.js';

interface Flags extends OutputFlags {
  readonly defaults?: string;
}

export function run(folder: string, flags: Flags): ExitCode {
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
