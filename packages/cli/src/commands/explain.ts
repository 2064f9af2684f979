import { childrenOf, type Data, dataAt, toPlain } from '@tfshape/hcl';
import { redactWords } from '@tfshape/model';
import type { InputSummary } from '@tfshape/validator';
import { forEachInput, type InputFlags, labelOf } from '../checking/inputs.js';
import type { ExitCode } from '../exit.js';
import { MAIN_PLUGIN } from '../plugins.js';
import { inert, printTable, stdout } from '../terminal.js';

interface Flags extends InputFlags {
  readonly format: 'pretty' | 'json';
}

/** The texts among the values that their redacted copy lacks. */
function secretsIn(values: Data, redacted: Data | undefined): string[] {
  if (typeof values === 'string') return values === redacted ? [] : [values];
  return childrenOf(values).flatMap(([step, child]) => secretsIn(child, dataAt(redacted, [step])));
}

function withoutSecrets(summary: InputSummary, secrets: readonly string[]): InputSummary {
  if (secrets.length === 0) return summary;
  return JSON.parse(JSON.stringify(summary), (_, part) =>
    typeof part === 'string' ? redactWords(part, secrets) : part,
  );
}

function printSummary(label: string, { title, tables }: InputSummary): string {
  const heading = stdout.colours().bold(inert(`${label}: ${title}`));
  return `${heading}\n${tables.map((rows) => printTable(rows, '  ')).join('\n')}\n`;
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const inputs: object[] = [];
  const code = await forEachInput(paths, { ...flags, partial: false, plugin: MAIN_PLUGIN }, (input) => {
    if (input.failsLater) return;
    const { file, pointer, validator } = input;
    const values = input.values();
    const secrets = secretsIn(values, validator.redact(input.redactedValues()));
    const summary = withoutSecrets(MAIN_PLUGIN.explain(toPlain(values)), secrets);
    if (flags.format === 'json') inputs.push({ file, pointer, ...summary.data });
    else stdout.write(printSummary(labelOf(input), summary));
  });
  if (flags.format === 'json') stdout.write(`${JSON.stringify({ inputs }, null, 2)}\n`);
  return code;
}
