import { dirname, extname } from 'node:path';
import { InputError, lazy, type Source } from '@tfshape/core';
import { type Document, formatOf, isTfvars, readDocument } from '@tfshape/documents';
import { isBaseline } from '../baseline.js';
import type { FileSettings } from '../config.js';
import type { Context } from '../context.js';
import { isConfigPath } from '../files/names.js';
import { CONFIG_SCHEMA } from '../interfaces/bundled.js';
import { type Declaration, declarationOf } from '../interfaces/declared.js';
import type { InterfaceAddress } from '../interfaces/interfaces.js';
import { isOtherToolsFile, isOtherToolsSchema } from '../interfaces/other-tools.js';
import type { Pairing } from '../pairing/pairing.js';
import { canonical } from '../paths.js';

interface Loaded {
  readonly source: Source;
  read(): Document;
}

/** What a file is to be checked against. */
export type Match =
  /** An option, the file itself or `tfshape.yaml` names its interface. */
  | (Loaded & { readonly kind: 'named'; readonly address: InterfaceAddress; readonly declaration?: Declaration })
  | (Loaded & Extract<Pairing, { kind: 'paired' }>)
  /** It is an input, or may be one. */
  | { readonly kind: 'unchecked'; readonly reason: string; readonly line: number; readonly source?: Source }
  | { readonly kind: 'unmatched' | 'no-input' };

export interface MatchOptions {
  readonly settings: FileSettings;
  /** The interface of every input. */
  readonly given?: InterfaceAddress | undefined;
  /** The interface of a file that nothing else gives one. */
  readonly assumed?: InterfaceAddress | undefined;
  /** The user says that this file is an input. */
  readonly isNamed: boolean;
}

const LEADS_NOWHERE = 'It is missing, or a link that leads nowhere. Create its target.';

/** Folders hold JSON of every size and encoding that has nothing to do with Terraform. */
function matchUnreadable({ host }: Context, path: string, error: InputError): Match {
  if (!host.kindOf(path)) return { kind: 'unchecked', line: 1, reason: LEADS_NOWHERE };
  if (isTfvars(path)) throw error;
  if (formatOf(path) === 'json') return { kind: 'unmatched' };
  return { kind: 'unchecked', line: 1, reason: error.diagnostics.map(({ message }) => message).join(' ') };
}

function matchVarFile(context: Context, path: string, loaded: Loaded, isNamed: boolean): Match {
  const pairing = context.pairingOf(path);
  if (pairing.kind === 'paired') return { ...pairing, ...loaded };
  if (pairing.kind === 'backend') return { kind: 'no-input' };
  // The user says that it is an input, so the module beside it is the best guess.
  if (isNamed && context.modules.existsIn(dirname(path)))
    return { kind: 'paired', modules: [canonical(dirname(path))], ...loaded };
  return { kind: 'unchecked', line: 1, reason: pairing.reason, source: loaded.source };
}

/** Finds the interface of a YAML, JSON or tfvars file. Throws an `InputError` if it is an input that cannot be read. */
export function matchFile(context: Context, path: string, options: MatchOptions): Match {
  const { settings, given, assumed, isNamed } = options;
  const { host, interfaces } = context;
  const configured = isConfigPath(path)
    ? interfaces.addressOf({ schema: CONFIG_SCHEMA })
    : (settings.address ?? assumed);
  // A commit hook passes on files of every kind that a configuration may load.
  if (!isNamed && !formatOf(path) && extname(path) !== '') return { kind: 'unmatched' };
  let source: Source;
  try {
    source = context.documentIfLoaded(path)?.source ?? host.load(path);
  } catch (error) {
    if (isNamed || given || configured || !(error instanceof InputError)) throw error;
    return matchUnreadable(context, path, error);
  }
  if (!isNamed && path.endsWith('.json') && isBaseline(source)) return { kind: 'no-input' };
  const read = lazy(() => context.documentIfLoaded(path) ?? readDocument(source));
  const declaration = given && !path.endsWith('.json') ? undefined : declarationOf(source, read, host);
  if (declaration && !isNamed && isOtherToolsSchema(declaration.schema)) return { kind: 'no-input' };
  if (given) return { kind: 'named', address: given, source, read };
  if (declaration) {
    const schema = interfaces.urlOf(declaration.schema, dirname(path));
    if (!isNamed && !configured && isOtherToolsFile(source)) return { kind: 'no-input' };
    const isWithinReach = interfaces.allowsRemote || !interfaces.isRemote(schema);
    if (isWithinReach || (isNamed && !settings.address))
      return { kind: 'named', address: { schema }, declaration, source, read };
    const { line } = source.position(declaration.range.start);
    if (!settings.address)
      return { kind: 'unchecked', line, reason: 'Its schema is remote. Pass --allow-remote to fetch it.', source };
  }
  if (configured) return { kind: 'named', address: configured, source, read };
  return isTfvars(path) ? matchVarFile(context, path, { source, read }, isNamed) : { kind: 'unmatched' };
}
