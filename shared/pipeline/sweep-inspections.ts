// One sweep's inspections. Only news goes on, and it is archived beside them, so that the archive delays no alert.
import pLimit from 'p-limit';
import type { Observation } from '../incident/observation.ts';
import { SECOND } from '../text/duration.ts';
import { APPS_AT_ONCE, type Inspection, Inspector, type InspectorPorts, isConclusive } from './inspector.ts';
import { isNews, type Note, UNKNOWN_STATE } from './sweep-notes.ts';
import { hasChanged, type SweepPlan, type Target } from './sweep-targets.ts';

export const INSPECTION_DEADLINE = 25 * SECOND;
const FORWARD_EVERY = 50;
/** An inspection that takes longer halves the number at once. Each quicker one gives one back. */
const SLOW_INSPECTION = 5 * SECOND;
/** How long past its end a sweep goes on beginning to archive what it found. */
const ARCHIVE_OVERTIME = 30 * SECOND;

export interface SweepRun {
  correlationId: string;
  /** No inspection begins after this. The next sweep begins with the changed apps that are left. */
  stopAt: number;
}

export interface SweepResult {
  /** For the next sweep. */
  notes: Note[];
  /** The apps that there was no time for. */
  left: Target[];
  /** The apps of which nothing was seen. One that we may not read has had its answer. */
  unanswered: Target[];
}

export class SweepInspections {
  readonly #ports: InspectorPorts;
  readonly #run: SweepRun;
  readonly #source: Observation['source'];
  readonly #inspector: Inspector;
  readonly #inTurn = pLimit(APPS_AT_ONCE);
  readonly #archiveInTurn = pLimit(APPS_AT_ONCE);
  readonly #archiving: Promise<boolean>[] = [];
  readonly #notes = new Map<string, Note>();
  readonly #left: Target[] = [];
  readonly #unanswered: Target[] = [];

  constructor(ports: InspectorPorts, run: SweepRun, source: Observation['source']) {
    this.#ports = ports;
    this.#run = run;
    this.#source = source;
    this.#inspector = new Inspector(ports);
  }

  async carryOut({ targets, notes }: SweepPlan): Promise<SweepResult> {
    for (const note of notes) this.#notes.set(note.id, note);
    for (let start = 0; start < targets.length; start += FORWARD_EVERY) {
      const batch = targets.slice(start, start + FORWARD_EVERY);
      const news = await this.#inTurn.map(batch, (target, index) => this.#visit(target, start + index));
      await this.#inspector.forward(news.filter((inspection) => inspection !== undefined));
    }
    return { notes: [...this.#notes.values()], left: this.#left, unanswered: this.#unanswered };
  }

  /** Resolves once every record is archived, or given up. */
  async archived(): Promise<void> {
    const { instance, telemetry } = this.#ports;
    const lost = (await Promise.all(this.#archiving)).filter((isArchived) => !isArchived).length;
    if (lost === 0) return;
    telemetry.warn('Left records out of the archive', { instance, correlation_id: this.#run.correlationId, lost });
    telemetry.measure(instance, 'Skipped', lost);
  }

  /** Gives what is to be forwarded. */
  async #visit(target: Target, index: number): Promise<Inspection | undefined> {
    const { now } = this.#ports;
    if (now() >= this.#run.stopAt) {
      this.#left.push(target);
      return undefined;
    }
    const inspection = await this.#inspect(target, index);
    const note = target.followed?.now;
    if (note) this.#notes.set(note.id, isConclusive(inspection) ? note : { ...note, state: UNKNOWN_STATE });

    const observation = inspection.seen?.observation;
    if (!observation) {
      if (inspection.failure !== 'forbidden') this.#unanswered.push(target);
      return undefined;
    }
    const isEventful = observation.causes.length > 0 || target.record !== undefined;
    const hasEvent = observation.causes.some(({ kind, severity }) => kind === 'event' && severity !== 'info');
    const isNew = isNews(observation, target.record) || (target.followed ? isEventful && hasChanged(target) : hasEvent);
    if (!isNew && !target.renewsRecord) return undefined;

    const archive = async (): Promise<boolean> =>
      now() < this.#run.stopAt + ARCHIVE_OVERTIME && this.#inspector.archive(inspection);
    if (isEventful) this.#archiving.push(this.#archiveInTurn(archive));
    return inspection;
  }

  async #inspect({ app, deletedBy }: Target, index: number): Promise<Inspection> {
    const { now } = this.#ports;
    const startedAt = now();
    const inspection = await this.#inspector.inspect({
      app,
      deletedBy,
      source: this.#source,
      correlationId: `${this.#run.correlationId}-${index}`,
      signal: AbortSignal.timeout(INSPECTION_DEADLINE),
    });
    const atOnce = this.#inTurn.concurrency;
    const isSlow = now() - startedAt > SLOW_INSPECTION;
    this.#inTurn.concurrency = isSlow ? Math.ceil(atOnce / 2) : Math.min(APPS_AT_ONCE, atOnce + 1);
    return inspection;
  }
}
