import { basename, dirname } from 'node:path';

/** Settings that say where a state is kept. */
const LOCATIONS =
  'address bucket conn_str container_name hostname key organization path prefix secret_suffix storage_account_name workspaces';

/** The other common settings of Terraform's backends. */
const OPTIONS = `access_key access_token acl assume_role assume_role_with_web_identity client_id client_secret config_path
  credentials dynamodb_endpoint dynamodb_table encrypt encryption_key endpoint endpoints environment external_id
  force_path_style impersonate_service_account kms_encryption_key kms_key_id lock lock_address lock_method namespace password
  profile region resource_group_name retry_wait_min role_arn sas_token schema_name scheme secret_key session_name
  shared_credentials_file shared_credentials_files snapshot subscription_id tenant_id token unlock_address unlock_method
  username workspace_key_prefix`;

const LOCATION_NAMES = new Set(LOCATIONS.split(' '));
const OPTION_NAMES = new Set(OPTIONS.split(/\s+/));

function isSetting(name: string): boolean {
  return LOCATION_NAMES.has(name) || OPTION_NAMES.has(name) || /^(?:use|skip)_/.test(name);
}

/** Whether a file's name or folder says that it is for `-backend-config`, and most of its names agree. */
export function isNamedBackendFile(path: string, names: readonly string[]): boolean {
  const isNamed = /backend|tfstate/i.test(`${basename(dirname(path))}/${basename(path)}`);
  return isNamed && names.filter(isSetting).length > names.length / 2;
}

/** Whether these names could all be the settings of a backend. A module may have such variables too. */
export function resemblesBackendSettings(names: readonly string[]): boolean {
  return names.every(isSetting) && names.some((name) => LOCATION_NAMES.has(name));
}
