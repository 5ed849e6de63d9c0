// The second stage: folds observations into an instance's ledger, stores it, and only then talks to Slack.
// No fault of Slack's fails a message, so an outage there dead-letters nothing.

import pLimit from 'p-limit';
import type { DeadLetterQueue, Queue } from '../aws/queue.ts';
import type { Table } from '../aws/table.ts';
import type { Telemetry } from '../aws/telemetry.ts';
import type { Topic } from '../aws/topic.ts';
import type { Policy } from '../config/policy.ts';
import type { AppRecord, Decision } from '../incident/app-record.ts';
import { isPublished } from '../incident/incident-event.ts';
import { type AppDecision, appKeysIn, type Ledger } from '../incident/ledger.ts';
import { dueWeek, summariseWeek } from '../incident/weekly.ts';
import type { Slack } from '../slack/client.ts';
import { Pacer } from '../slack/pacer.ts';
import { isTold } from '../slack/plan.ts';
import { SECOND } from '../text/duration.ts';
import { deadLetter, safeErrorText } from './dead-letter.ts';
import { type DeliveryRun, deliver, measureUndelivered } from './deliver.ts';
import { LedgerStore } from './ledger-store.ts';
import { Listener } from './listen.ts';
import { type AdviseMessage, parseAdviseMessage, type Received, type RecheckRequest } from './messages.ts';
import { createPublisher } from './publish.ts';

/** How long a batch may spend on Slack while later messages wait behind it. */
const SLACK_BUDGET = { tick: 10 * SECOND, other: 3 * SECOND, listening: 4 * SECOND, confirming: 2 * SECOND };
const TOPIC_BUDGET = 2 * SECOND;
/** An observation as recent as this suggests that more are queued. Their batches will carry on the posting. */
const STILL_BUSY = SECOND;
/** Rechecks share the events queue, so this is the most that an event can find ahead of it. */
const MAX_RECHECKS = 20;

export interface AdvisePorts {
  policy: Policy;
  table: Table;
  slack: Slack;
  /** Where a pager hears of incidents. */
  topic?: Topic | undefined;
  /** By instance. */
  eventsQueues: ReadonlyMap<string, Queue>;
  deadLetters: DeadLetterQueue;
  telemetry: Telemetry;
  now(): number;
  sleep(millis: number): Promise<void>;
}

/** Gives the ids of the messages to retry. No Slack call begins after `stopAt`. */
export type Advise = (batch: (Received & { group: string })[], stopAt: number) => Promise<string[]>;

export function createAdvise(ports: AdvisePorts): Advise {
  const { table, telemetry } = ports;
  const stores = new Map<string, LedgerStore>();
  const lastObserved = new Map<string, number>();
  const listeners = new Map<string, Listener>();
  const pacer = new Pacer();
  const publish = ports.topic && createPublisher(ports.topic);

  /** What is owed is posted before anything is published or read, so that neither can hold it up. */
  async function converse(run: DeliveryRun): Promise<void> {
    const within = (budget: number): DeliveryRun => ({ ...run, stopAt: Math.min(run.stopAt, run.now() + budget) });
    await deliver(within(SLACK_BUDGET[run.isTick ? 'tick' : 'other']));
    await publish?.(within(TOPIC_BUDGET));
    if (!run.isTick) return;

    const listener = listeners.get(run.instance) ?? new Listener();
    listeners.set(run.instance, listener);
    if (run.policy.slack.answers && (await listener.listen(within(SLACK_BUDGET.listening)))) {
      await deliver(within(SLACK_BUDGET.confirming));
      await publish?.(within(TOPIC_BUDGET));
    }
    measureUndelivered(run);
    await run.save();
  }

  async function adviseOn(instance: string, batch: Received[], stopAt: number): Promise<string[]> {
    const store = stores.get(instance) ?? new LedgerStore(table, instance, telemetry, ports);
    stores.set(instance, store);
    const { messages, retries } = await read(batch, instance, ports);
    if (messages.length === 0) return retries;

    const isTick = messages.some(({ type }) => type === 'tick');
    const hasObservations = messages.some(({ type }) => type === 'observations');
    const mayWait = isTick && !hasObservations && ports.now() - (lastObserved.get(instance) ?? 0) >= STILL_BUSY;
    let ledger: Ledger;
    try {
      ledger = await update(store, instance, messages, ports);
    } catch (error) {
      store.forget();
      telemetry.error('Could not store a batch', { instance, error: safeErrorText(error) });
      return batch.map(({ id }) => id);
    }
    try {
      const save = (): Promise<void> => store.save(ledger, ports.now());
      await converse({ ...ports, instance, ledger, pacer, isTick, mayWait, stopAt, save });
    } catch (error) {
      // What the threads should say is stored, so the next tick carries on from here.
      store.forget();
      telemetry.error('Could not finish delivering', { instance, error: safeErrorText(error) });
    }
    if (hasObservations) lastObserved.set(instance, ports.now());
    return retries;
  }

  return async (batch, stopAt) => {
    const instances = [...new Set(batch.map(({ group }) => group))];
    const retries = instances.map((instance) =>
      adviseOn(
        instance,
        batch.filter(({ group }) => group === instance),
        stopAt,
      ),
    );
    return (await Promise.all(retries)).flat();
  };
}

async function read(
  batch: Received[],
  instance: string,
  { deadLetters, telemetry }: AdvisePorts,
): Promise<{ messages: AdviseMessage[]; retries: string[] }> {
  const messages: AdviseMessage[] = [];
  for (const [index, received] of batch.entries()) {
    try {
      const message = parseAdviseMessage(received.body);
      if (message.instance !== instance) {
        throw new Error(`message: is for ${message.instance}, but came in another group.`);
      }
      messages.push(message);
    } catch (error) {
      const isMoved = await deadLetter(received, error, { instance, deadLetters, telemetry, group: instance });
      // A FIFO group must stop at its first failure.
      if (!isMoved) return { messages, retries: batch.slice(index).map(({ id }) => id) };
    }
  }
  return { messages, retries: [] };
}

async function update(
  store: LedgerStore,
  instance: string,
  messages: AdviseMessage[],
  ports: AdvisePorts,
): Promise<Ledger> {
  const context = { now: ports.now(), policy: ports.policy, isTold, isPublished: ports.topic && isPublished };
  const inputs = messages.filter((message) => message.type !== 'roster');
  const ledger = await store.open(inputs.flatMap(appKeysIn), context.now);
  const { decisions, rechecks } = ledger.advance(inputs, { ...context, maxRechecks: MAX_RECHECKS });
  await pLimit(16).map(rechecks, (record) => requestRecheck(record, instance, ports));

  const week = messages.some(({ type }) => type === 'tick') ? dueWeek(ledger.watch, context) : undefined;
  if (week) summariseWeek(ledger, week, await store.threadsOpened(week.from, week.to), context);
  await store.save(ledger, context.now);
  const notes = messages.findLast((message) => message.type === 'swept')?.notes;
  if (notes) await store.saveNotes(notes, context.now);
  for (const { page } of messages.filter((message) => message.type === 'roster')) {
    await store.saveRosterPage(page, context.now);
  }
  report(decisions, instance, ports.telemetry);
  return ledger;
}

/** A request that cannot be sent is as one that is never answered: its timer acts once the inspection is overdue. */
async function requestRecheck(record: AppRecord, instance: string, ports: AdvisePorts): Promise<void> {
  const { name, namespace, project } = record.app;
  const prompt = record.problems.findLast(({ phase }) => phase !== 'closed') ?? record.history.at(-1);
  const correlationId = prompt?.correlationId ?? '';
  const request: RecheckRequest = {
    v: 1,
    type: 'look',
    app: { name, namespace, project },
    source: 'timer',
    correlationId,
  };
  try {
    await ports.eventsQueues.get(instance)?.send(request);
  } catch (error) {
    const fields = { instance, correlation_id: correlationId, error: safeErrorText(error) };
    ports.telemetry.error('Could not ask for a recheck', fields);
  }
}

const LOG_LINES: Record<Decision['outcome'], string> = {
  waiting: 'Waiting out the grace',
  reported: 'Reported a problem',
  suppressed: 'Suppressed an event',
  closed: 'Closed a problem',
};

function report(decisions: AppDecision[], instance: string, telemetry: Telemetry): void {
  for (const { outcome, reason, pattern, correlationId, app } of decisions) {
    telemetry.info(LOG_LINES[outcome], { instance, correlation_id: correlationId, app, pattern, reason });
    if (outcome === 'reported') telemetry.measure(instance, 'Reported', 1);
    if (outcome === 'suppressed') telemetry.measure(instance, 'Suppressed', 1);
  }
}
