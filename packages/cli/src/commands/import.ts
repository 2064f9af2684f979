import { plural } from '@tfshape/core';
import { conditionsOf, keywordsFor, printSchema, toJsonSchema, withDerivedKeywords } from '@tfshape/model';
import { loadModule } from '@tfshape/model/node';
import type { ExitCode } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { stderr } from '../terminal.js';

export function run(folder: string, flags: OutputFlags): ExitCode {
  const module = loadModule(folder);
  const code = emit(printSchema(toJsonSchema(withDerivedKeywords(module))), flags);
  const conditions = conditionsOf(module);
  const translated = conditions.filter((condition) => keywordsFor(condition, module)).length;
  stderr.line(
    `${plural(module.attributes.size, 'variable')}. ${translated} of ${plural(conditions.length, 'condition')} became keywords.`,
  );
  return code;
}
