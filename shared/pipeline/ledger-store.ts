// Loads and saves a ledger as table items, and keeps it in memory for as long as no other process has written.
import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type * as z from 'zod';
import type { Item, Lifetime, Table } from '../aws/table.ts';
import type { Telemetry } from '../aws/telemetry.ts';
import { type AppRecord, appRecordSchema, needsAttention } from '../incident/app-record.ts';
import { Ledger, type Watch, watchSchema } from '../incident/ledger.ts';
import { appKeyOf } from '../incident/observation.ts';
import { MEMORY } from '../incident/observe-events.ts';
import { isIncident, makeThreadId, type Thread, threadSchema } from '../incident/thread.ts';
import { parseJson } from '../input/json.ts';
import { parseAs } from '../input/schema-fault.ts';
import { equal } from '../kubernetes/json.ts';
import { DAY } from '../text/duration.ts';
import { safeErrorText } from './dead-letter.ts';
import { type RosterPage, rosterPageSchema } from './roster.ts';
import { type PackedNotes, packedNotesSchema } from './sweep-notes.ts';
import { type Clock, WritePacer, writeUnits } from './write-pacer.ts';

const KEYS = {
  watch: 'watch',
  writer: 'writer',
  notes: 'sweep',
  roster: 'roster#',
  app: 'app#',
  thread: 'thread#',
} as const;
const RETIRED_THREADS_KEPT = 35 * DAY;
const CALLS_AT_ONCE = 16;

type Log = Pick<Telemetry, 'error'> & Partial<Pick<Telemetry, 'measure'>>;

export interface Contents {
  watch: Watch | undefined;
  records: AppRecord[];
  threads: Thread[];
  notes: PackedNotes;
  roster: RosterPage[];
}

/** An item that cannot be read is named and left out, so that one bad item does not stop every alert. */
export function parseItems(items: Item[], log: Log): Contents {
  function all<Value>(prefix: string, schema: z.ZodType<Value>): Value[] {
    return items.flatMap(({ instance, key, body }) => {
      try {
        return key.startsWith(prefix) ? [parseAs(schema, parseJson(body, key), key)] : [];
      } catch (error) {
        log.error('Skipped an unreadable table item', { instance, reason: safeErrorText(error) });
        log.measure?.(instance, 'Skipped', 1);
        return [];
      }
    });
  }
  return {
    watch: all(KEYS.watch, watchSchema)[0],
    records: all(KEYS.app, appRecordSchema),
    threads: all(KEYS.thread, threadSchema),
    notes: all(KEYS.notes, packedNotesSchema)[0] ?? [],
    roster: all(KEYS.roster, rosterPageSchema),
  };
}

/** What the sweep needs to know. */
export async function readWatchlist(table: Table, instance: string, log: Log): Promise<Omit<Contents, 'threads'>> {
  const items = await Promise.all([
    table.active(instance, KEYS.watch),
    table.active(instance, KEYS.app),
    table.between(instance, KEYS.notes, KEYS.notes),
    table.between(instance, KEYS.roster, `${KEYS.roster}~`),
  ]);
  return parseItems(items.flat(), log);
}

export class LedgerStore {
  readonly #table: Table;
  readonly #instance: string;
  readonly #log: Log;
  readonly #pacer: WritePacer;
  #cached: { ledger: Ledger; writer: string } | undefined;
  #savedWatch: Watch | undefined;

  constructor(table: Table, instance: string, log: Log, clock: Clock) {
    this.#pacer = new WritePacer(clock);
    this.#table = table;
    this.#instance = instance;
    this.#log = log;
  }

  /**
   * The queue gives an instance one writer at a time, but not always the same process. Each signs in before it
   * writes, so finding our own last signature proves that our copy is current.
   */
  async open(appKeys: string[], now: number): Promise<Ledger> {
    const cached = this.#cached;
    const writer = JSON.stringify(randomUUID());
    const previous = await this.#table.swap(this.#item(KEYS.writer, writer), { expiresAt: now + DAY });
    const ledger = cached && cached.writer === previous?.body ? cached.ledger : await this.#load(now);
    this.#cached = { ledger, writer };

    const missing = [...new Set(appKeys)].filter((key) => !ledger.apps.has(key));
    const items = await inParallel(missing, (key) => this.#table.get(this.#instance, KEYS.app + key));
    const { records } = parseItems(
      items.filter((item) => item !== undefined),
      this.#log,
    );
    for (const record of records) ledger.apps.set(appKeyOf(record.app), record);
    return ledger;
  }

  /** Call it after any failure, when memory may be ahead of the table. */
  forget(): void {
    this.#cached = undefined;
  }

  /** Each kind of item is derived from the kind before it, so whatever a crash leaves unwritten is derived again. */
  async save(ledger: Ledger, now: number): Promise<void> {
    const threads = ledger.threads.changed();
    const saveThread = (thread: Thread): Promise<void> =>
      this.#put(
        KEYS.thread + thread.id,
        thread,
        thread.retiredAt === undefined ? 'active' : { expiresAt: now + RETIRED_THREADS_KEPT },
      );

    await inParallel(ledger.apps.changed(), (record) =>
      this.#put(
        KEYS.app + appKeyOf(record.app),
        record,
        needsAttention(record) ? 'active' : { expiresAt: now + MEMORY },
      ),
    );
    await inParallel(threads.filter(isIncident), saveThread);
    await inParallel(
      threads.filter((thread) => !isIncident(thread)),
      saveThread,
    );
    await this.#saveWatch(ledger.watch);
    ledger.markSaved();
  }

  /** Call it after `save`: a note says that the ledger has what the sweep found. */
  saveNotes(notes: PackedNotes, now: number): Promise<void> {
    return this.#put(KEYS.notes, notes, { expiresAt: now + MEMORY });
  }

  /** Call it after `save` too. The next sweep writes again a page that has expired. */
  saveRosterPage(page: RosterPage, now: number): Promise<void> {
    return this.#put(KEYS.roster + page.number, page, { expiresAt: now + MEMORY });
  }

  /** Retired ones too. */
  async threadsOpened(from: number, to: number): Promise<Thread[]> {
    const keyAt = (time: number): string => KEYS.thread + makeThreadId(time).replace(/-.*/, '');
    return parseItems(await this.#table.between(this.#instance, keyAt(from), keyAt(to)), this.#log).threads;
  }

  async #load(now: number): Promise<Ledger> {
    const { watch, records, threads } = parseItems(await this.#table.active(this.#instance), this.#log);
    const ledger = new Ledger(watch ?? { v: 1, since: now }, records, threads);
    this.#savedWatch = watch;
    await this.#saveWatch(ledger.watch);
    return ledger;
  }

  async #saveWatch(watch: Watch): Promise<void> {
    if (!equal(watch, this.#savedWatch)) await this.#put(KEYS.watch, watch, 'active');
    this.#savedWatch = watch;
  }

  async #put(key: string, value: object, lifetime: Lifetime): Promise<void> {
    const item = this.#item(key, JSON.stringify(value));
    await this.#pacer.admit(writeUnits(item, lifetime));
    await this.#table.put(item, lifetime);
  }

  #item(key: string, body: string): Item {
    return { instance: this.#instance, key, body };
  }
}

/** Waits for every call even when one fails, so that no write is still on its way when the next writer starts. */
async function inParallel<Input, Output>(inputs: Input[], work: (input: Input) => Promise<Output>): Promise<Output[]> {
  const limit = pLimit(CALLS_AT_ONCE);
  const calls = inputs.map((input) => limit(() => work(input)));
  await Promise.allSettled(calls);
  return Promise.all(calls);
}
