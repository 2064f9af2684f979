import { type SchemaDocument, type SchemaObject, schemaDocument } from '@tfshape/model';
import config from '@tfshape/schemas/tfshape.schema.json' with { type: 'json' };
import type { Plugin } from '@tfshape/validator';

export const CONFIG_SCHEMA = 'tfshape';

const ID = /^(https:\/\/cdn\.jsdelivr\.net\/npm\/@tfshape\/schemas)@((\d+)[\d.]*)\/([\w-]+)\.schema\.json#?$/;
const [, PACKAGE_ADDRESS, VERSION = '', MAJOR] = ID.exec(config.$id) ?? [];

/** The schemas that resolve offline: that of `tfshape.yaml`, and those of the plug-ins. */
export class BundledSchemas {
  readonly #schemas: ReadonlyMap<string, SchemaDocument>;

  constructor(plugins: readonly Plugin[]) {
    this.#schemas = new Map([
      ...plugins.flatMap(({ schemas }) => Object.entries(schemas)),
      [CONFIG_SCHEMA, schemaDocument(config as SchemaObject, CONFIG_SCHEMA)],
    ]);
  }

  get names(): string[] {
    return [...this.#schemas.keys()];
  }

  /** The `$id` of the schema with this name. */
  idOf(name: string): string | undefined {
    return this.#schemas.has(name) ? `${PACKAGE_ADDRESS}@${VERSION}/${name}.schema.json` : undefined;
  }

  /** The schema at an address. It also stands in for earlier ones of its major version, whose inputs it accepts. */
  at(address: string): SchemaDocument | undefined {
    const [, , version = '', major, name = ''] = ID.exec(address) ?? [];
    const isCovered =
      version === VERSION || (major === MAJOR && version.localeCompare(VERSION, 'en', { numeric: true }) < 0);
    return isCovered ? this.#schemas.get(name) : undefined;
  }
}
