import { type Diagnostic, relatedAt, type Source } from '@tfshape/core';
import { reportNotes } from '@tfshape/validator';
import type { Context } from '../context.js';
import { isExcused, type Unchecked } from '../jobs/job.js';
import type { Request } from '../jobs/values.js';
import { canonical } from '../paths.js';
import type { RunPlan, Selection } from '../runs/plan.js';
import { Units } from '../terragrunt/units.js';
import { readTestFile } from '../tests/test-file.js';
import { unlessUnusable } from '../unusable.js';
import type { Feed, Note } from './feed.js';
import { placeIdOf, SharedKeys } from './keys.js';
import { isTestPath } from './names.js';
import { parserOver, Reading } from './reading.js';

const NO_MODULE = 'The module of the unit or the test that takes this file is not at hand.';

/** The Terragrunt units and the tests that a selection holds, or that read its files. */
export class Feeds {
  readonly plans: readonly RunPlan[];
  /** The files in which a finding concerns the selection, since one of its units or tests reads them. */
  readonly concerned: ReadonlySet<string>;
  /** Every file that has been read. */
  readonly loaded: ReadonlySet<string>;
  /** The var files that are known to be for a unit or a test, and so are paired with no other module. */
  readonly claimed: ReadonlySet<string>;
  readonly #fragments: ReadonlySet<string>;
  readonly #context: Context;
  readonly #feeds: readonly Feed[];
  readonly #readings: readonly Reading[];
  readonly #keys: SharedKeys;
  readonly #selected: ReadonlySet<string>;

  constructor({ context, options, given, follows }: Request, selection: Selection) {
    const parse = parserOver(context);
    // An option that names an interface speaks of every file.
    const isOn = !given && !options.merge;
    const selected = new Set(isOn ? selection.files() : []);
    const units = new Units(context, parse, selection);
    const tests = [...selected].filter(isTestPath).map((file) => new Reading(context, parse, file));
    const chosen = isOn ? units.chosen() : [];
    this.#context = context;
    this.#feeds = [...chosen, ...tests.flatMap(readTestFile)];
    this.#readings = [...chosen.map(({ reading }) => reading), ...tests];
    this.#keys = new SharedKeys(this.#feeds, () => units.all());
    this.plans = this.#feeds.flatMap((feed) =>
      feed.module ? { root: feed.module.folder, feed, isShallow: feed.isShallow || !follows } : [],
    );
    const own = this.#readings.filter(({ file }) => selected.has(file));
    this.concerned = new Set([...selected, ...own.flatMap(({ files }) => [...files])]);
    this.loaded = new Set(this.#readings.flatMap(({ files }) => [...files]));
    const isNamedOtherwise = (file: string): boolean =>
      unlessUnusable(() => context.configs.settingsOf(file).address) !== undefined ||
      (options.varFiles ?? []).some((other) => canonical(other) === file);
    const varFiles = new Set(this.#readings.flatMap((reading) => [...reading.varFiles]));
    this.claimed = new Set([...varFiles].filter((file) => !isNamedOtherwise(file)));
    this.#selected = selected;
    this.#fragments = isOn ? units.fragments() : new Set();
  }

  /** A selection without the files and folders that only make sense as parts of a unit or a test. */
  restOf(selection: Selection): Selection {
    if (this.claimed.size + this.#fragments.size === 0) return selection;
    const files = selection.files().filter((file) => !this.claimed.has(file));
    const modules = selection.modules.filter((folder) => !this.#fragments.has(folder));
    return { paths: selection.paths, modules, files: () => files };
  }

  /** What the runs of the plans have found, with what is wrong with the feeds themselves. */
  diagnostics(foundBy: (plan: RunPlan) => readonly Diagnostic[]): Diagnostic[] {
    const found = this.plans.flatMap((plan) => (plan.feed ? this.#review(plan.feed, foundBy(plan)) : []));
    const places = new Set(found.map(placeIdOf));
    const unused = this.#report(this.#keys.unused()).filter((diagnostic) => !places.has(placeIdOf(diagnostic)));
    return [
      ...this.#readings.flatMap(({ diagnostics }) => diagnostics),
      ...this.#report(this.#readings.flatMap(({ notes }) => notes)),
      ...found,
      ...unused,
    ];
  }

  unchecked(): Unchecked[] {
    const context = this.#context;
    const gaps = this.#readings
      .flatMap(({ gaps }) => gaps)
      .flatMap(({ at: { source, range }, reason }) => {
        const { line } = source.position(range.start);
        return isExcused(source, line, context.disabledIn(source.name)) ? [] : { file: source.name, line, reason };
      });
    const checked = new Set(this.#feeds.flatMap(({ module, reading }) => (module ? [...reading.varFiles] : [])));
    const idle = [...this.claimed].filter(
      (file) => this.#selected.has(file) && !checked.has(file) && !context.disabledIn(file)?.has('unchecked'),
    );
    return [...gaps, ...idle.map((file) => ({ file, line: 1, reason: NO_MODULE }))];
  }

  #review(feed: Feed, diagnostics: readonly Diagnostic[]): Diagnostic[] {
    let found = diagnostics.filter((one) => one.code !== 'unknown-attribute' || !this.#keys.hasUse(feed, one));
    for (const { at, cause, message, finding } of feed.remarks ?? []) {
      const place = placeIdOf({ file: at.source.name, ...at.source.position(at.range.start) });
      const related = relatedAt(cause, message);
      const isExplained = (one: Diagnostic): boolean => placeIdOf(one) === place;
      if (found.some(isExplained))
        found = found.map((one) => (isExplained(one) ? { ...one, related: [related, ...(one.related ?? [])] } : one));
      else if (finding) found.push(...this.#report([{ at, finding: { ...finding, related: [related] } }]));
    }
    return found;
  }

  #report(notes: readonly Note[]): Diagnostic[] {
    const byFile = new Map<string, { source: Source; notes: Map<string, Note> }>();
    for (const note of notes) {
      const { source, range } = note.at;
      const group = byFile.get(source.name) ?? { source, notes: new Map() };
      byFile.set(source.name, group);
      group.notes.set(`${range.start} ${note.finding.code}`, note);
    }
    return [...byFile].flatMap(([file, group]) =>
      reportNotes(
        group.source,
        [...group.notes.values()].map(({ at, finding }) => ({ range: at.range, finding })),
        this.#context.disabledIn(file),
      ),
    );
  }
}
