import { formatOf } from '@tfshape/documents';
import { isConfigurationPath } from '@tfshape/workspace';

/** What a file is, as far as its name says. */
export interface Language {
  readonly syntax: 'yaml' | 'json' | 'hcl';
  /** Where its inputs are: everywhere, in `module` blocks, or in Terragrunt's `inputs`. */
  readonly role: 'values' | 'code' | 'terragrunt';
}

export function languageOf(path: string): Language | undefined {
  const syntax = /\.json$/i.test(path) ? 'json' : 'hcl';
  if (isConfigurationPath(path)) return { syntax, role: 'code' };
  if (/\.hcl(?:\.json)?$/.test(path)) return { syntax, role: 'terragrunt' };
  const format = formatOf(path);
  return format && { syntax: format === 'yaml' ? 'yaml' : syntax, role: 'values' };
}
