import { formatOf } from '@tfshape/documents';
import { isConfigurationFile } from '@tfshape/model';

export const CONFIG_NAME = 'tfshape.yaml';

export function isTfvars(path: string): boolean {
  return /\.tfvars(?:\.json)?$/i.test(path);
}

/** YAML, JSON or tfvars: a file that may be an input. */
export function isValuesFile(name: string): boolean {
  return formatOf(name) !== undefined && name !== CONFIG_NAME && !isConfigurationFile(name);
}
