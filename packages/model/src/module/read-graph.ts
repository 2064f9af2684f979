/** Which other variables each variable's conditions read. Terraform refuses a circle among them. */
export class ReadGraph {
  readonly #edges = new Map<string, Set<string>>();

  add(owner: string, reads: Iterable<string>): void {
    this.#edges.set(owner, new Set([...this.readBy(owner), ...reads].filter((name) => name !== owner)));
  }

  readBy(owner: string): Iterable<string> {
    return this.#edges.get(owner) ?? [];
  }

  reaches(from: Iterable<string>, target: string): boolean {
    const reached = new Set(from);
    for (const name of reached) for (const next of this.readBy(name)) reached.add(next);
    return reached.has(target);
  }
}
