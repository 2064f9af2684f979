import { isConfigurationFile } from '@tfshape/model';
import { isValuesFile } from '@tfshape/workspace';

export function isValuesOrCallsFile(name: string): boolean {
  return isValuesFile(name) || (name.endsWith('.tf') && isConfigurationFile(name));
}
