import { type Data, formatHcl, isIdentifier, isRecord, printData, printJson } from '@tfshape/hcl';
import { printYaml } from '@tfshape/validator';
import { forEachInput, type InputFlags, labelOf, type NamedInput } from '../checking/inputs.js';
import { type ExitCode, UsageError } from '../exit.js';
import { inert, stdout } from '../terminal.js';

interface Flags extends InputFlags {
  readonly format: 'yaml' | 'json' | 'tfvars' | 'jsonl';
  readonly showSensitive?: boolean;
}

function printTfvars(values: Data, input: NamedInput): string {
  if (!isRecord(values) || !Object.keys(values).every(isIdentifier))
    throw new UsageError(`${labelOf(input)} is not a mapping of variable names, so it has no tfvars form.`);
  const assignments = Object.entries(values).map(([name, value]) => `${name} = ${printData(value)}\n`);
  return formatHcl(assignments.join(''));
}

function printInput(format: Flags['format'], values: Data, input: NamedInput): string {
  const { file, pointer, isAlone } = input;
  const heading = isAlone ? '' : `# ${inert(labelOf(input))}\n`;
  switch (format) {
    case 'yaml':
      return `${heading && `---\n${heading}`}${printYaml(values)}`;
    case 'tfvars':
      return `${heading}${printTfvars(values, input)}${heading && '\n'}`;
    case 'jsonl':
      return `${printJson({ file, ...(pointer ? { pointer } : {}), values })}\n`;
    case 'json':
      return `${printJson(values, { indent: '  ' })}\n`;
  }
}

export async function run(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const byLabel: [string, Data][] = [];
  const code = await forEachInput(paths, flags, (input) => {
    const values = flags.showSensitive ? input.values() : input.redactedValues();
    if (flags.format === 'json' && !input.isAlone) byLabel.push([labelOf(input), values]);
    else stdout.write(printInput(flags.format, values, input));
  });
  if (byLabel.length > 0) stdout.write(`${printJson(Object.fromEntries(byLabel), { indent: '  ' })}\n`);
  return code;
}
