// The functions that read files or decode data. Only a run has them, since they need a root module and a host.
import { createHash } from 'node:crypto';
import { join, resolve, sep } from 'node:path';
import {
  didYouMean,
  findingOf,
  InputError,
  LIMITS,
  type Location,
  memoizeWeakly,
  type Range,
  Source,
} from '@tfshape/core';
import {
  BOOL,
  collectionType,
  FUNCTIONS,
  type FunctionTable,
  isRecord,
  literalValue,
  membersOf,
  normalize,
  type Outcome,
  parseTemplateText,
  referencesOf,
  refuse,
  required,
  STRING,
  stopAtLimit,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import {
  ANY,
  type Bindings,
  type Frame,
  type FunctionDefinition,
  isOpen,
  NOTHING,
  OPAQUE,
  type Origin,
  originOf,
  readOf,
  secretOf,
  stringValue,
  typeFailure,
  unknownOf,
  withOrigin,
} from '@tfshape/hcl/origins';
import { holderOf } from '@tfshape/validator/internal';
import { printPlace } from '../findings/findings.js';
import type { Context } from '../run/context.js';
import { ASK, USE } from '../usage/usage.js';
import type { DataFormat } from './data-files.js';
import { FileName } from './file-name.js';

const NO_FILE = 'there is no such file';
/** A checkout lacks these until something has built them. */
const BUILD_PRODUCT = /\.(?:zip|jar|war|tgz|gz|whl)$|(?:^|[\\/])(?:dist|build|target|out|bin)[\\/]/;

/** A function of a path. Its result is unknown for one that is out of reach, or that depends on who runs Terraform. */
function ofPath(
  { files }: Context,
  read: (path: string, args: readonly Value[], frame: Frame, at: Range) => Outcome,
  ...more: FunctionDefinition['params']
): FunctionDefinition {
  return {
    params: [STRING, ...more],
    givesOrigin: true,
    allowsUnknownParts: true,
    call(args, _, frame, at): Outcome {
      const [written] = args as [Value];
      const path = files.pathOf(written.data as string);
      const result =
        (written.data as string).startsWith('~') || !files.isInReach(path)
          ? UNKNOWN_VALUE
          : read(path, args, frame, at);
      frame.tests(written);
      return result;
    },
  };
}

export function textValue(source: Source): Value {
  return { type: STRING, data: normalize(source.bom + source.text), origin: { kind: 'text', source } };
}

function loadText({ files }: Context, path: string): Source | undefined {
  const source = files.load(path);
  if (source instanceof Source) return source;
  const code = source.diagnostics[0]?.code;
  if (code === 'limit') return undefined;
  return refuse(code === 'encoding' ? 'the file is not UTF-8 text' : NO_FILE);
}

function ofBytes(context: Context, print: (bytes: Uint8Array) => string): FunctionDefinition {
  const { host } = context.surroundings;
  return ofPath(context, (path) => {
    context.usage.escapedFiles.add(path);
    try {
      return stringValue(print(host.loadBytes(path)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return host.kindOf(path) === 'file' || BUILD_PRODUCT.test(path) ? UNKNOWN_VALUE : refuse(NO_FILE);
    }
  });
}

function decoder(context: Context, format: DataFormat): FunctionDefinition {
  return {
    params: [STRING],
    givesOrigin: true,
    allowsUnknown: true,
    call([text], _, frame, at): Outcome {
      const origin = originOf(text);
      const holder = holderOf(origin);
      if (format !== 'csv' && holder.kind === 'computed' && holder.encodes !== undefined)
        return withOrigin(literalValue(holder.encodes), holder.from[0] ?? origin);
      if (typeof text?.data !== 'string') return UNKNOWN_VALUE;
      context.usage.use(origin, USE.test);
      const decoded = context.files.decode(text.data, origin, format, () => context.assumptions.decide(origin));
      decoded.isLive ||= !frame.isIdle;
      const { data } = decoded.document;
      const isSecret = origin.kind === 'secret' || (holder.kind !== 'text' && context.secrecy.detector()(origin));
      if (isSecret) context.secrecy.hide(decoded.site);
      const site = isSecret ? secretOf(decoded.site) : decoded.site;
      if (data !== undefined) return withOrigin(valueOfDocument(decoded.document), site);
      return typeFailure(at, `The text is not valid ${format.toUpperCase()}.`, {
        type: STRING,
        data: text.data,
        origin: site,
      });
    },
  };
}

const valueOfDocument = memoizeWeakly(({ data }: { readonly data: Value['data'] | undefined }) =>
  literalValue(data ?? null),
);

const templateIn = memoizeWeakly(({ text }: Source) => parseTemplateText(text));

/** Terraform refuses it even in a branch that is not taken. Where data supplies the variables, the data is to blame. */
function noteMissingVariable({ findings }: Context, name: string, variables: Value, at: Location): void {
  const holder = holderOf(originOf(variables));
  if (holder.kind !== 'built' || holder.form !== 'written' || holder.keys?.size || !holder.source) return;
  const given = { source: holder.source, range: holder.range };
  const message = `The template names ${name}, which ${printPlace(given)} does not give it, so the plan fails.`;
  findings.add(at, {
    ...findingOf('plan-failure', message, didYouMean(name, Object.keys(variables.data as object))),
    related: findings.related(given, 'These are its variables.'),
  });
}

/** Only the variables that a template names are asked for. */
function render(
  context: Context,
  template: Source,
  isFile: boolean,
  variables: Value,
  frame: Frame,
  at: Range,
): Outcome {
  const { result: expression, problem } = templateIn(template);
  if (problem) refuse('the template has a syntax error');
  if (variables.data !== UNKNOWN && !isRecord(variables.data)) refuse('the variables are not a mapping', variables);
  if (context.templateDepth >= LIMITS.templateNesting)
    stopAtLimit(at, `Templates call templates more than ${LIMITS.templateNesting} levels deep, which is the limit.`);
  const known = new Map(isRecord(variables.data) ? membersOf(variables) : []);
  const origin = originOf(variables);
  let bindings: Bindings | undefined;
  let isComplete = true;
  for (const [name, { expression: range }] of new Map(
    referencesOf(expression).map((reference) => [reference.root, reference]),
  )) {
    context.usage.ask(
      origin,
      name,
      ASK.asked | (frame.isIdle ? 0 : ASK.live),
      isFile ? { source: template, range } : undefined,
    );
    const value = known.get(name) ?? (variables.data === UNKNOWN || isOpen(variables.data) ? UNKNOWN_VALUE : undefined);
    isComplete &&= value !== undefined;
    if (value) bindings = { name, value: withOrigin(value, readOf(origin, name)), outer: bindings };
    else if (isFile && !frame.isIdle && !frame.isCaught)
      noteMissingVariable(context, name, variables, { source: template, range });
  }
  context.templateDepth++;
  try {
    const text = frame.render(expression, isFile ? template : undefined, bindings);
    if (text.failure) return text;
    if (!isComplete) refuse('the template names a variable that it is not given');
    if (text.data === null) refuse('the template gives null');
    return isFile ? text : required(text, STRING, at);
  } finally {
    context.templateDepth--;
  }
}

function hash(algorithm: string, encoding: 'hex' | 'base64'): (bytes: Uint8Array) => string {
  return (bytes) => createHash(algorithm).update(bytes).digest(encoding);
}

function fileFunctions(context: Context): Record<string, FunctionDefinition> {
  const { host } = context.surroundings;
  return {
    file: ofPath(context, (path, [written]) => {
      const source = loadText(context, path);
      if (!source) return UNKNOWN_VALUE;
      const text = textValue(source);
      return written?.origin?.kind === 'secret' ? withOrigin(text, secretOf(originOf(text))) : text;
    }),
    filebase64: ofBytes(context, (bytes) => Buffer.from(bytes).toString('base64')),
    filebase64sha256: ofBytes(context, hash('sha256', 'base64')),
    filebase64sha512: ofBytes(context, hash('sha512', 'base64')),
    fileexists: ofPath(context, (path) => {
      const kind = host.kindOf(path);
      return kind === 'folder' ? refuse('the path is a folder') : { type: BOOL, data: kind === 'file' };
    }),
    filemd5: ofBytes(context, hash('md5', 'hex')),
    fileset: ofPath(
      context,
      (folder, [, pattern], frame, at) => {
        const found = context.files.glob(folder, pattern?.data as string);
        if (!found) stopAtLimit(at, `This looks through more than ${LIMITS.globbedFiles} files, which is the limit.`);
        frame.tests(pattern as Value);
        // Each name is as real as its file, even where the folder is a default that was assumed.
        const made = { source: frame.source, range: at };
        const members = found.matches.map(
          (name): Origin => ({
            kind: 'computed',
            ...made,
            from: [new FileName(context.files, join(folder, name))],
            type: STRING,
          }),
        );
        const origin: Origin = {
          kind: 'built',
          ...made,
          members,
          more: members.length > 0 ? NOTHING : OPAQUE,
          form: 'set',
        };
        return { type: collectionType('set', STRING), data: found.matches, origin };
      },
      STRING,
    ),
    filesha1: ofBytes(context, hash('sha1', 'hex')),
    filesha256: ofBytes(context, hash('sha256', 'hex')),
    filesha512: ofBytes(context, hash('sha512', 'hex')),
    templatefile: {
      ...ofPath(context, () => UNKNOWN_VALUE, ANY),
      allowsUnknown: true,
      call(args, spend, frame, at): Outcome {
        if (args[0]?.data === UNKNOWN) return UNKNOWN_VALUE;
        const read = (path: string): Outcome => {
          const source = loadText(context, path);
          return source ? render(context, source, true, args[1] as Value, frame, at) : UNKNOWN_VALUE;
        };
        return ofPath(context, read).call(args, spend, frame, at);
      },
    },
  };
}

/** Terraform's functions, with those that need a run. Without `readsFiles`, what a file holds is unknown. */
export function functionsOf(context: Context, readsFiles: boolean): FunctionTable {
  const own: Record<string, FunctionDefinition> = {
    abspath: {
      params: [STRING],
      call: ([path]) => stringValue(resolve(context.files.pathOf(path?.data as string)).replaceAll(sep, '/')),
    },
    csvdecode: decoder(context, 'csv'),
    jsondecode: decoder(context, 'json'),
    pathexpand: {
      params: [STRING],
      call: ([path]) => (String(path?.data).startsWith('~') ? unknownOf(STRING) : stringValue(path?.data as string)),
    },
    templatestring: {
      params: [STRING, ANY],
      allowsUnknownParts: true,
      call([template, variables], _, frame, at): Outcome {
        const text = render(context, new Source('', template?.data as string), false, variables as Value, frame, at);
        return text.failure ? refuse('the template fails') : text;
      },
    },
    yamldecode: decoder(context, 'yaml'),
    ...(readsFiles ? fileFunctions(context) : {}),
  };
  const byName = new Map(Object.entries(own));
  return { get: (name) => byName.get(name) ?? FUNCTIONS.get(name) };
}
