// The real handlers, wired as the stack wires them, on the emulators.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SendMessageCommand } from '@aws-sdk/client-sqs';
import { createHandler as createAdvise } from '../functions/advise.ts';
import { createHandler as createEnrich } from '../functions/enrich.ts';
import { type BundledConfig, FUNCTIONS, tickMessage } from '../functions/environment.ts';
import { createHandler as createSweep } from '../functions/sweep.ts';
import { createQueue, LOCAL_EVIDENCE_QUEUE } from '../shared/aws/queue.ts';
import type { Config } from '../shared/config/config.ts';
import { loadPatterns } from '../shared/patterns/load.ts';
import { DAY, parseDuration, SECOND } from '../shared/text/duration.ts';
import { type Emulators, type QueuePair, startEmulators, TABLE_NAME } from './emulators.ts';
import { createInvocation, poll } from './poller.ts';
import { writeWhole } from './write-whole.ts';

export const INSTANCE = 'default';
const TICK = 2 * SECOND;
/** It leaves advise two seconds for Slack, since the next tick is two seconds away and not sixty. */
const ADVISE_TIMEOUT_SECONDS = 14;

export interface PipelineOptions {
  config: Config;
  argocd: { server: string; token: string; headers?: Record<string, string>; ca?: string; insecure?: boolean };
  slack: { token: string; apiUrl?: string | undefined };
  /** Keeps the table and the archive. Without it they last as long as the pipeline. */
  data?: string | undefined;
  onError(error: unknown): void;
}

export interface Pipeline {
  emulators: Emulators;
  events: QueuePair;
  /** Puts a message on the events queue, as Argo CD would. */
  send(body: string): Promise<void>;
  /** Sweeps now, beside the schedule. */
  sweep(): Promise<void>;
  /** Resolves once both queues are empty. */
  drained(): Promise<void>;
  close(): Promise<void>;
}

/** Resolves once the first sweep is through. It sets AWS's environment variables, so run one at a time. */
export async function startPipeline(options: PipelineOptions): Promise<Pipeline> {
  const { config, data, onError } = options;
  const patterns = loadPatterns(config.patterns);
  const folder = data ?? mkdtempSync(join(tmpdir(), 'syncsleuth-'));
  const emulators = await startEmulators(folder, { persistent: data !== undefined });
  const { sqs } = emulators;
  const [events, evidence] = await Promise.all([
    emulators.createQueue('events'),
    emulators.createQueue(LOCAL_EVIDENCE_QUEUE, 20),
  ]);

  const env = provision(options, emulators, join(folder, 'bundle'), { events, evidence });
  writeWhole(join(env.LAMBDA_TASK_ROOT, 'patterns.json'), JSON.stringify(patterns));
  const enrich = createEnrich({ ...env, DEAD_LETTER_QUEUE_URL: events.deadLetterUrl });
  const advise = createAdvise({ ...env, DEAD_LETTER_QUEUE_URL: evidence.deadLetterUrl });
  const sweepHandler = createSweep(env);

  const stop = new AbortController();
  const { signal } = stop;
  const sweep = (): Promise<void> => sweepHandler({}, createInvocation(FUNCTIONS.sweep.timeoutSeconds));
  const tick = (): Promise<void> =>
    createQueue(sqs, evidence.url).send(tickMessage(INSTANCE, new Date().toISOString()), INSTANCE);
  const enrichMapping = { ...FUNCTIONS.enrich, sqs, signal, onError, queueUrl: events.url, handler: enrich };
  const loops = [
    // Two, as on AWS by default.
    poll(enrichMapping),
    poll(enrichMapping),
    poll({
      ...FUNCTIONS.advise,
      timeoutSeconds: ADVISE_TIMEOUT_SECONDS,
      sqs,
      signal,
      onError,
      queueUrl: evidence.url,
      handler: advise,
    }),
    every(TICK, tick, signal, onError),
  ];

  async function drained(): Promise<void> {
    // In this order, since a message leaves the first queue only after its observation is on the second.
    while ((await emulators.countMessages(events.url)) > 0 || (await emulators.countMessages(evidence.url)) > 0) {
      await sleep(50);
    }
  }

  await sweep();
  await drained();
  loops.push(every(Math.min(parseDuration(config.timing.sweep), DAY), sweep, signal, onError));

  return {
    emulators,
    events,
    sweep,
    drained,
    async send(body) {
      await sqs.send(new SendMessageCommand({ QueueUrl: events.url, MessageBody: body }));
    },
    async close() {
      stop.abort();
      await Promise.all(loops);
      await emulators.close();
      if (data === undefined) rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Stores the tokens and the config where the functions look for them, and gives their environment. */
function provision(
  { config, argocd, slack }: PipelineOptions,
  { secrets }: Emulators,
  bundle: string,
  queues: { events: QueuePair; evidence: QueuePair },
): Record<string, string | undefined> & { LAMBDA_TASK_ROOT: string } {
  const { server, ca, insecure, token, headers } = argocd;
  const bundled: BundledConfig = { ...config, argocd: [{ name: INSTANCE, server, ca, insecure }] };
  writeWhole(join(bundle, 'config.json'), JSON.stringify(bundled));
  secrets.set('argocd', JSON.stringify({ token, headers })).set('slack', slack.token);
  return {
    LAMBDA_TASK_ROOT: bundle,
    SYNCSLEUTH_INSTANCE: INSTANCE,
    ARGOCD_TOKEN_SECRET: 'argocd',
    SLACK_TOKEN_SECRET: 'slack',
    SLACK_API_URL: slack.apiUrl,
    EVENTS_QUEUE_URL: queues.events.url,
    EVENTS_QUEUE_URLS: `${INSTANCE}=${queues.events.url}`,
    EVIDENCE_QUEUE_URL: queues.evidence.url,
    ARCHIVE_BUCKET: 'archive',
    TABLE_NAME,
  };
}

async function every(
  interval: number,
  work: () => Promise<void>,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Promise<void> {
  while (await sleep(interval, true, { signal }).catch(() => false)) await work().catch(onError);
}
