import { type Data, printDataInline, printJson, printKey } from '@tfshape/hcl';
import type { Format } from '../document.js';
import { resolvePlainScalar } from '../yaml-scalar.js';

/** How a format spells what an edit adds. */
export interface Syntax {
  readonly name: 'yaml' | 'json' | 'hcl' | 'csv';
  readonly separator: string;
  key(name: string): string;
  scalar(data: Data): string;
}

function yamlScalar(data: Data): string {
  const isPlain = typeof data === 'string' && /^[A-Za-z][\w./-]*$/.test(data) && resolvePlainScalar(data) === data;
  return isPlain ? data : printJson(data);
}

const YAML: Syntax = { name: 'yaml', separator: ': ', key: yamlScalar, scalar: yamlScalar };
const JSON_SYNTAX: Syntax = { name: 'json', separator: ': ', key: printJson, scalar: printJson };
const HCL: Syntax = { name: 'hcl', separator: ' = ', key: printKey, scalar: printDataInline };

function csvField(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The names in a CSV file's header are its keys. */
export const CSV: Syntax = { name: 'csv', separator: ',', key: csvField, scalar: (data) => csvField(String(data)) };

export function syntaxOf(format: Format): Syntax {
  if (format === 'yaml') return YAML;
  return format === 'json' || format === 'tfvars-json' ? JSON_SYNTAX : HCL;
}
