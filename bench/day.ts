// A day in a large estate, through the real stages and patterns on a fake clock, with every call counted.
import { type Queued, type QueueName, Simulation, type Stage, type Surroundings } from '../local/simulation.ts';
import { ArgoError } from '../shared/argocd/transport.ts';
import { diagnose } from '../shared/diagnosis/diagnose.ts';
import { compilePatterns } from '../shared/diagnosis/knowledge-base.ts';
import { RenderBudget } from '../shared/evidence/collect/render-budget.ts';
import { loadPatterns } from '../shared/patterns/load.ts';
import { parseItems } from '../shared/pipeline/ledger-store.ts';
import { DAY, HOUR, SECOND } from '../shared/text/duration.ts';
import { AWAITING_SYNC, awaitingSync, BROKEN, estateOf, green, toOutline } from './apps.ts';
import { appName, type Fleet } from './fleet.ts';
import { LIST_PATH } from './recorded-app.ts';

/** Long enough for the first sweep's follow-ups to end, so that the day is like any later one. */
const WARM_UP = 2 * HOUR;
const SYNC_TAKES = 20 * SECOND;

export interface Usage {
  /** To Argo CD. The bytes leave out its lists of apps. */
  requests: number;
  replyBytes: number;
  archivePuts: number;
  archiveBytes: number;
  readUnits: number;
  writeUnits: number;
  queueMessages: number;
  slackCalls: number;
  logLines: number;
  invocations: Record<Stage, number>;
}

/** Throws unless the day ends with an open problem for each broken app, and for no other. */
export async function simulateDay(apps: number, syncs: number): Promise<Usage> {
  const day = new Day(apps);
  await day.passUntil(day.now + WARM_UP);
  day.startCounting();

  const start = day.now;
  const troubled = BROKEN + AWAITING_SYNC;
  for (let sync = 0; sync < syncs; sync++) {
    await day.sync(troubled + Math.floor((sync * (apps - troubled)) / syncs));
    await day.passUntil(start + Math.round(((sync + 1) * DAY) / syncs));
  }
  day.requireRightProblems();
  return { ...day.usage, readUnits: day.table.units.read, writeUnits: day.table.units.write };
}

class Day extends Simulation {
  usage = noUsage();
  readonly #knowledge = compilePatterns(loadPatterns());
  /** Nothing that is counted depends on the rest of a green app's entry, and whole lists would take an hour to parse. */
  readonly #green = green(toOutline);
  readonly #outOfSync = awaitingSync();
  readonly #fleet: Fleet;
  #commits = 0;

  constructor(apps: number) {
    super();
    this.#fleet = estateOf(this.#green, apps, this.now - DAY);
  }

  startCounting(): void {
    this.usage = noUsage();
    Object.assign(this.table.units, { read: 0, write: 0 });
  }

  /** A commit lands in the monorepo, and one app is OutOfSync until it has synced. Argo CD tells us of both. */
  async sync(index: number): Promise<void> {
    this.#fleet.head = (++this.#commits).toString(16).padStart(40, 'c');
    this.#fleet.set(index, this.#outOfSync, this.now);
    this.send(this.#fleet.eventOf(index, this.now));
    await this.passUntil(this.now + SYNC_TAKES);
    this.#fleet.set(index, this.#green, this.now);
    this.send(this.#fleet.eventOf(index, this.now));
  }

  requireRightProblems(): void {
    const { records } = parseItems([...this.table.items.values()], console);
    const open = records.filter(({ problems }) => problems.some(({ phase }) => phase === 'open'));
    const broken = new Set(Array.from({ length: BROKEN }, (_, index) => appName(index)));
    if (open.length !== BROKEN || !open.every(({ app }) => broken.has(app.name))) {
      throw new Error(`The day ended with open problems in ${open.length} apps, where ${BROKEN} are broken.`);
    }
  }

  surroundings(): Surroundings {
    const log = (): void => {
      this.usage.logLines += 1;
    };
    const fail = (message: string, fields: unknown): never => {
      throw new Error(`${message}: ${JSON.stringify(fields)}`);
    };
    return {
      transport: { get: async (path, query = []) => this.#ask(path, new URLSearchParams(query as [string, string][])) },
      renderBudget: new RenderBudget(),
      diagnose: (evidence, onFault) => diagnose(evidence, this.#knowledge, onFault),
      archive: {
        put: async (record) => {
          this.usage.archivePuts += 1;
          this.usage.archiveBytes += Buffer.byteLength(JSON.stringify(record));
        },
      },
      deadLetters: { send: (_body, reason) => fail('A message was refused', reason) },
      telemetry: { info: log, warn: log, error: fail, measure: () => {} },
    };
  }

  override send(body: string, queue?: QueueName): void {
    this.usage.queueMessages += 1;
    super.send(body, queue);
  }

  override invoke(stage: Stage, batch?: Queued[]): Promise<string[]> {
    this.usage.invocations[stage] += 1;
    return super.invoke(stage, batch);
  }

  override answerSlack(method: string, form: Record<string, string>): Response {
    this.usage.slackCalls += 1;
    return super.answerSlack(method, form);
  }

  #ask(path: string, query: URLSearchParams): string {
    const { status, text } = this.#fleet.answer(new URL(`${path}?${query}`, 'http://argocd'));
    this.usage.requests += 1;
    if (path !== LIST_PATH) this.usage.replyBytes += Buffer.byteLength(text);
    if (status !== 200) throw new ArgoError(status === 403 ? 'forbidden' : 'bad-request', text);
    return text;
  }
}

function noUsage(): Usage {
  return {
    requests: 0,
    replyBytes: 0,
    archivePuts: 0,
    archiveBytes: 0,
    readUnits: 0,
    writeUnits: 0,
    queueMessages: 0,
    slackCalls: 0,
    logLines: 0,
    invocations: { enrich: 0, sweep: 0, advise: 0 },
  };
}
