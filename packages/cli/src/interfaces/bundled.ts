import { computeVmSchema } from '@tfshape/compute-vm';
import { member } from '@tfshape/hcl';
import proposed from '@tfshape/schemas/compute-vm-proposed.schema.json' with { type: 'json' };
import config from '@tfshape/schemas/tfshape.schema.json' with { type: 'json' };

const SCHEMAS: Readonly<Record<string, object>> = {
  'compute-vm': computeVmSchema.schema as object,
  'compute-vm-proposed': proposed,
  tfshape: config,
};

const ID = /^(https:\/\/cdn\.jsdelivr\.net\/npm\/@tfshape\/schemas)@((\d+)[\d.]*)\/([\w-]+)\.schema\.json#?$/;
const [, PACKAGE_ADDRESS, VERSION = '', MAJOR] = ID.exec(config.$id) ?? [];

export const BUNDLED_NAMES: readonly string[] = Object.keys(SCHEMAS);

/** The `$id` of the bundled schema with this name. */
export function bundledId(name: string): string | undefined {
  return member(SCHEMAS, name) && `${PACKAGE_ADDRESS}@${VERSION}/${name}.schema.json`;
}

/** The bundled schema at an address. It also stands in for earlier ones of its major version, whose inputs it accepts. */
export function bundledSchemaAt(address: string): object | undefined {
  const [, , version = '', major, name = ''] = ID.exec(address) ?? [];
  const isCovered =
    version === VERSION || (major === MAJOR && version.localeCompare(VERSION, 'en', { numeric: true }) < 0);
  return isCovered ? member(SCHEMAS, name) : undefined;
}
