import { equal } from '../kubernetes/json.ts';

/** A map that remembers which entries were `put` since it was last saved. `set` loads an entry that needs no saving. */
export class TrackedMap<Value> extends Map<string, Value> {
  readonly #changed = new Set<string>();

  put(key: string, value: Value): void {
    if (equal(this.get(key), value)) return;
    this.set(key, value);
    this.#changed.add(key);
  }

  changed(): Value[] {
    return [...this.#changed].flatMap((key) => this.get(key) ?? []);
  }

  /** Lets go of the saved entries that are `isAtRest`, which keeps memory in step with the trouble and not the fleet. */
  markSaved(isAtRest: (value: Value) => boolean): void {
    for (const [key, value] of this) if (isAtRest(value)) this.delete(key);
    this.#changed.clear();
  }
}
