import { type Data, printDataInline, printJson, printKey } from '@tfshape/hcl';
import type { Format } from '../document.js';
import { resolvePlainScalar } from '../yaml-scalar.js';

/** How a format spells what an edit adds. */
export interface Syntax {
  readonly name: 'yaml' | 'json' | 'hcl';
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

export function syntaxOf(format: Format): Syntax {
  return format === 'yaml' ? YAML : format === 'json' || format === 'tfvars-json' ? JSON_SYNTAX : HCL;
}
