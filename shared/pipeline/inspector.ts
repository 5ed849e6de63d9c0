// The first stage, which enrich and the sweep share: inspect an app, diagnose it, and hand the result on.

import pLimit from 'p-limit';
import { ArgoError, type ArgoFailure, type Transport, wrapTransport } from '../argocd/transport.ts';
import type { Archive } from '../aws/archive.ts';
import type { Queue } from '../aws/queue.ts';
import type { Telemetry } from '../aws/telemetry.ts';
import type { Policy } from '../config/policy.ts';
import { type Diagnosis, SIGNAL_TYPES } from '../diagnosis/diagnosis.ts';
import type { OnFault } from '../diagnosis/match.ts';
import type { DiagnosisRecord } from '../diagnosis/record.ts';
import type { RenderBudget } from '../evidence/collect/render-budget.ts';
import { type Collector, type CollectRequest, createCollector } from '../evidence/collect.ts';
import type { Evidence } from '../evidence/evidence.ts';
import { evidenceFromEvent } from '../evidence/offline.ts';
import { appKeyOf, bareApp, type FailedInspection, type Observation } from '../incident/observation.ts';
import { type InspectionReason, toObservation } from '../incident/to-observation.ts';
import type { Traits } from '../kubernetes/traits.ts';
import { safeErrorText } from './dead-letter.ts';
import type { AdviseMessage } from './messages.ts';

export const APPS_AT_ONCE = 4;
export const REQUESTS_AT_ONCE = 8;
/** Ten of these stay well under the 6 MB that Lambda can be handed. */
const MAX_MESSAGE_BYTES = 200_000;

export interface InspectorPorts {
  instance: string;
  transport: Transport;
  policy: Policy;
  traits?: Traits;
  /** It outlives a batch, for as long as the function stays warm. */
  renderBudget?: RenderBudget;
  diagnose(evidence: Evidence, onFault: OnFault): Diagnosis;
  evidenceQueue: Queue;
  archive: Archive;
  telemetry: Telemetry;
  now(): number;
}

export type InspectionRequest = CollectRequest & InspectionReason & { app: { namespace: string } };

/** What an inspection came to. */
export interface Inspection {
  seen?: { record: DiagnosisRecord; observation: Observation };
  failed?: FailedInspection;
  /** Why, if it was Argo CD's doing and nothing was seen. */
  failure?: ArgoFailure;
}

/** False if another inspection may well see more. */
export function isConclusive({ seen, failed }: Inspection): boolean {
  const gaps = seen?.record.diagnosis.gaps ?? [];
  return !failed && !gaps.some(({ failure }) => ['timeout', 'unreachable', 'server-error'].includes(failure));
}

/** It remembers Argo CD's settings, so make one for each batch or sweep. */
export class Inspector {
  readonly #ports: InspectorPorts;
  readonly #collector: Collector;

  constructor(ports: InspectorPorts) {
    const limit = pLimit(REQUESTS_AT_ONCE);
    const transport = wrapTransport(ports.transport, limit);
    this.#ports = ports;
    this.#collector = createCollector({
      transport,
      instance: ports.instance,
      traits: ports.traits,
      renderBudget: ports.renderBudget,
      now: () => new Date(ports.now()),
    });
  }

  async inspect(request: InspectionRequest): Promise<Inspection> {
    const { instance, policy, telemetry, now } = this.#ports;
    const failed = { app: appKeyOf(request.app), startedAt: now() };
    const { evidence, failure } = await this.#collect(request);
    if (!evidence) return { failed, failure };

    const diagnosis = this.#diagnose(evidence, request);
    const observation = toObservation(diagnosis, { ...request, eventAt: request.event?.at }, policy);
    const { findings, unexplained, gaps, app } = diagnosis;
    if (request.source === 'event' || findings.length + unexplained.length + gaps.length > 0) {
      telemetry.info('Diagnosed an app', {
        ...this.#logFields(request),
        source: request.source,
        trigger: request.event && safeErrorText(request.event.trigger).slice(0, 40),
        presence: app.presence,
        patterns: findings.map(({ pattern }) => pattern),
        unexplained: unexplained.length,
        gaps: gaps.map(({ part, failure }) => `${part}: ${failure}`),
      });
    }
    if (unexplained.length > 0) telemetry.measure(instance, 'UnexplainedSignals', unexplained.length);
    return {
      seen: { record: { v: 1, evidence, diagnosis }, observation },
      ...(app.presence === 'unknown' && { failed }),
    };
  }

  /** In as few messages as hold them. */
  async forward(inspections: Inspection[]): Promise<void> {
    const { instance, evidenceQueue } = this.#ports;
    for (const group of inMessages(inspections)) {
      const observations = group.flatMap(({ seen }) => seen?.observation ?? []);
      const failedLooks = group.flatMap(({ failed }) => failed ?? []);
      const message: AdviseMessage = { v: 1, type: 'observations', instance, observations, failedLooks };
      await evidenceQueue.send(message, instance);
    }
  }

  /** Gives false if it could not. No alert may wait for it. */
  async archive({ seen }: Inspection): Promise<boolean> {
    if (!seen) return true;
    try {
      await this.#ports.archive.put(seen.record, seen.observation.correlationId);
      return true;
    } catch (error) {
      this.#ports.telemetry.error('Could not archive a record', {
        ...this.#logFields(seen.observation),
        error: safeErrorText(error),
      });
      return false;
    }
  }

  async #collect(request: InspectionRequest): Promise<{ evidence?: Evidence; failure?: ArgoFailure }> {
    const { instance, telemetry, now } = this.#ports;
    try {
      return { evidence: await this.#collector.collect(request) };
    } catch (error) {
      const failure = error instanceof ArgoError ? error.failure : undefined;
      const level = failure ? 'warn' : 'error';
      telemetry[level]('Could not read an app', { ...this.#logFields(request), error: safeErrorText(error) });
      return {
        evidence: request.event && evidenceFromEvent(request.event, { instance, now: new Date(now()) }),
        failure,
      };
    }
  }

  /** A fault in a pattern or in the engine must not swallow the alert. */
  #diagnose(evidence: Evidence, request: InspectionRequest): Diagnosis {
    const { instance, telemetry } = this.#ports;
    const onFault: OnFault = (pattern, error) => {
      telemetry.error('A pattern failed', { ...this.#logFields(request), pattern, error: safeErrorText(error) });
      telemetry.measure(instance, 'PatternFaults', 1);
    };
    try {
      return this.#ports.diagnose(evidence, onFault);
    } catch (error) {
      const reason = safeErrorText(error);
      telemetry.error('Could not diagnose an app', { ...this.#logFields(request), error: reason });
      telemetry.measure(instance, 'PatternFaults', 1);
      const summary = 'Syncsleuth failed while diagnosing this app.';
      return {
        v: 1,
        app: { ...bareApp(evidence.instance, request.app), uid: evidence.app.uid, project: evidence.app.project },
        observedAt: evidence.observedAt,
        findings: [],
        unexplained: [{ key: 'undiagnosed', signal: 'error', summary, details: [reason], resources: [] }],
        gaps: evidence.gaps,
        unseen: [...SIGNAL_TYPES],
      };
    }
  }

  #logFields({ app, correlationId }: Pick<InspectionRequest, 'app' | 'correlationId'>): Record<string, string> {
    return { instance: this.#ports.instance, correlation_id: correlationId, app: appKeyOf(app) };
  }
}

function* inMessages(inspections: Inspection[]): Generator<Inspection[]> {
  let group: Inspection[] = [];
  let bytes = 0;
  for (const inspection of inspections) {
    const size = Buffer.byteLength(JSON.stringify([inspection.seen?.observation, inspection.failed]));
    if (group.length > 0 && bytes + size > MAX_MESSAGE_BYTES) {
      yield group;
      [group, bytes] = [[], 0];
    }
    group.push(inspection);
    bytes += size;
  }
  if (group.length > 0) yield group;
}
