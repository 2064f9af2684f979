import { type Diagnostic, type Fix, groupBy, type Host, Source } from '@tfshape/core';
import { offsetAt, type Replacement, replacementsOf, replaceRanges } from '@tfshape/documents/edit';
import { type CheckResult, OverlayHost } from '@tfshape/workspace';
import type { FileChange } from '../files/write.js';

/** A diagnostic, with the fix that mends it. */
export interface Repair {
  readonly diagnostic: Diagnostic;
  readonly fix: Fix;
}

export interface FixingOptions {
  readonly host: Host;
  check(host: Host): Promise<CheckResult>;
  /** The diagnostics that may be fixed. */
  select(diagnostics: readonly Diagnostic[]): readonly Diagnostic[];
}

export interface Fixed {
  /** What is left once the changes are written. */
  readonly result: CheckResult;
  readonly repairs: readonly Repair[];
  readonly changes: readonly FileChange[];
}

/** One round's repairs of one file, which links may give several names. */
interface Draft {
  readonly names: readonly string[];
  readonly before: Source;
  readonly repairs: readonly Repair[];
}

/** A corrected key can bring the mistakes below it to light, so there is a round for each level. */
const MAX_ROUNDS = 50;

/** A file that gains one of these no longer says all that it said. */
const LOSSES = ['syntax', 'invalid-expression', 'duplicate-key', 'merge-overwrites'];

function placeKey({ diagnostic: { line, column } }: Repair): string {
  return `${line}:${column}`;
}

function identify({ diagnostic: { file, pointer }, fix }: Repair): string {
  return JSON.stringify([file, pointer, fix.title]);
}

/** Without two different fixes for one place, or two keys of one mapping that would get one name. */
function withoutDoubts(repairs: readonly Repair[]): Repair[] {
  const agreed = [...groupBy(repairs, placeKey).values()].flatMap(([first, ...others]) =>
    first && others.every(({ fix }) => fix.title === first.fix.title) ? [first] : [],
  );
  const newKeyOf = (repair: Repair): string => {
    const { diagnostic, fix } = repair;
    const parent = diagnostic.pointer.slice(0, diagnostic.pointer.lastIndexOf('/'));
    const isRename = fix.edits.length === 1 && diagnostic.pointer !== '';
    return isRename ? `${parent} ${fix.title}` : placeKey(repair);
  };
  return [...groupBy(agreed, newKeyOf).values()].flatMap((alike) => (alike.length === 1 ? alike : []));
}

function editsOf({ before, repairs }: Draft): Replacement[] {
  return repairs.flatMap(({ fix }) => replacementsOf(before, fix));
}

/** The repairs that did harm: their mistake is still at its place, as when two readers want two names, or data is lost. */
function harmfulIn(draft: Draft, earlier: readonly Diagnostic[], now: readonly Diagnostic[]): readonly Repair[] {
  const losses = (diagnostics: readonly Diagnostic[]): number =>
    diagnostics.filter(({ code }) => LOSSES.includes(code)).length;
  if (losses(now) > losses(earlier)) return draft.repairs;
  if (now.length === 0) return [];
  const edits = editsOf(draft);
  const after = new Source(draft.before.name, replaceRanges(draft.before.text, edits));
  const left = new Set(now.map(({ line, column, code }) => `${offsetAt(after, line, column)} ${code}`));
  return draft.repairs.filter(({ diagnostic: { line, column, code } }) => {
    const offset = offsetAt(draft.before, line, column);
    const above = edits.filter(({ start }) => start < offset);
    const growth = above.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
    return left.has(`${offset + growth} ${code}`);
  });
}

/** Applies certain fixes to copies in memory, and checks all again after each round. */
class Fixer {
  readonly #options: FixingOptions;
  readonly #overlay: OverlayHost;
  readonly #repairs: Repair[] = [];
  /** By real path. */
  readonly #changes = new Map<string, FileChange>();
  readonly #harmful = new Set<string>();

  constructor(options: FixingOptions) {
    this.#options = options;
    this.#overlay = new OverlayHost(options.host);
  }

  async run(): Promise<Fixed> {
    let result = await this.#options.check(this.#overlay);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const drafts = this.#draft(result);
      if (drafts.length === 0) break;
      result = (await this.#try(drafts, result)) ?? result;
    }
    return { result, repairs: this.#repairs, changes: [...this.#changes.values()] };
  }

  #realPath(file: string): string {
    return this.#options.host.realPath(file) ?? file;
  }

  #draft({ diagnostics }: CheckResult): Draft[] {
    const repairs = this.#options
      .select(diagnostics)
      .flatMap((diagnostic) => (diagnostic.fixes ?? []).map((fix) => ({ diagnostic, fix })))
      .filter((repair) => repair.fix.isCertain && !this.#harmful.has(identify(repair)));
    const byName = [...groupBy(repairs, ({ diagnostic }) => diagnostic.file)];
    return [...groupBy(byName, ([name]) => this.#realPath(name)).values()]
      .map((aliases): Draft => {
        const names = aliases.map(([name]) => name);
        const clear = withoutDoubts(aliases.flatMap(([, own]) => own));
        return { names, before: this.#overlay.load(names[0] ?? ''), repairs: clear };
      })
      .filter((draft) => draft.repairs.length > 0);
  }

  /** The result with these drafts, or `undefined` if one did harm, and all were taken back. */
  async #try(drafts: readonly Draft[], earlier: CheckResult): Promise<CheckResult | undefined> {
    const textOf = (draft: Draft): string => draft.before.bom + replaceRanges(draft.before.text, editsOf(draft));
    for (const draft of drafts) this.#show(draft, textOf(draft));
    const result = await this.#options.check(this.#overlay);
    const [then, now] = [earlier, result].map(({ diagnostics }) => groupBy(diagnostics, ({ file }) => file));
    const harmful = drafts.flatMap((draft) => {
      const of = (byFile: typeof now): Diagnostic[] => draft.names.flatMap((name) => byFile?.get(name) ?? []);
      return harmfulIn(draft, of(then), of(now));
    });
    for (const repair of harmful) this.#harmful.add(identify(repair));
    for (const draft of drafts) {
      const before = draft.before.bom + draft.before.text;
      if (harmful.length > 0) this.#show(draft, before);
      else this.#keep(draft, { path: draft.before.name, text: textOf(draft), before });
    }
    return harmful.length > 0 ? undefined : result;
  }

  #show({ names }: Draft, text: string): void {
    for (const name of names) this.#overlay.set(name, text);
  }

  #keep({ repairs }: Draft, change: FileChange): void {
    const real = this.#realPath(change.path);
    this.#changes.set(real, { ...change, before: this.#changes.get(real)?.before ?? change.before });
    for (const repair of repairs) this.#repairs.push(repair);
  }
}

/** Works out the changes that mend every mistake with one clear meaning. It writes nothing. */
export function planFixes(options: FixingOptions): Promise<Fixed> {
  return new Fixer(options).run();
}
