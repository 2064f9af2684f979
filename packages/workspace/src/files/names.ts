import { basename } from 'node:path';
import { formatOf } from '@tfshape/documents';
import { isConfigurationFile } from '@tfshape/model';

export const CONFIG_NAME = 'tfshape.yaml';

export function isConfigPath(path: string): boolean {
  return path.endsWith(CONFIG_NAME) && basename(path) === CONFIG_NAME;
}

/** Whether a path leads to Terraform code. */
export function isConfigurationPath(path: string): boolean {
  return /\.(?:tf|tofu)(?:\.json)?$/.test(path);
}

/** YAML, JSON or tfvars: a file that may be an input. */
export function isValuesFile(name: string): boolean {
  return formatOf(name) !== undefined && name !== CONFIG_NAME && !isConfigurationFile(name);
}
