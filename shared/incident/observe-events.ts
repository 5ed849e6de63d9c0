// Events, such as a prune, have happened: they skip the grace, never close, and count however late they are heard of.

import { keyOf } from '../kubernetes/resource.ts';
import { DAY, HOUR, parseDuration } from '../text/duration.ts';
import type { AppChange } from './app-change.ts';
import type { AppRecord, Problem } from './app-record.ts';
import { type CompactFinding, dataFirst, worstSeverity } from './compact-finding.ts';
import { findMute } from './mutes.ts';
import type { Observation } from './observation.ts';

/** How long a quiet app's record is kept, which is also the longest that SQS can hold back an event. */
export const MEMORY = 14 * DAY;
const MAX_HANDLED = 50;

export function observeEvents(
  change: AppChange,
  observation: Observation,
  watchingSince: number,
  isNewest: boolean,
): void {
  const { record, context } = change;
  const handledBefore = record.handled;
  const { presence, uid = record.app.uid } = observation.app;

  for (const cause of observation.causes) {
    if (cause.kind !== 'event') continue;
    const operation = operationKey(cause, uid);
    if (cause.severity === 'info') {
      // The sweep will miss the app too, and knows less of why its deletion is harmless.
      if (cause.occurred?.deletesApp) markHandled(record, operation);
      continue;
    }
    const siblings = record.problems.filter(({ operations }) => operations?.includes(operation));
    const known = siblings.find((problem) => problem.cause.id === cause.id) ?? retold(siblings, cause, observation);

    if (known) {
      // An app that has gone says less about its deletion than it did while it was going.
      const wasSeen = cause.occurred?.deletesApp ? presence === 'present' : presence !== 'unknown';
      known.cause = merged(known.cause, cause, isNewest && wasSeen);
    } else if (isHistory(cause, watchingSince, context.now)) {
      change.note('suppressed', 'history', { cause });
    } else if (siblings.length > 0 || !handledBefore.includes(operation)) {
      markHandled(record, operation);
      report(change, cause, operation, observation);
    }
  }
}

function markHandled(record: AppRecord, operation: string): void {
  record.handled = [...new Set([...record.handled, operation])].slice(-MAX_HANDLED);
}

function operationKey({ id, occurred }: CompactFinding, uid: string | undefined): string {
  if (occurred?.deletesApp) return `${uid}:deleted`;
  return occurred?.startedAt ?? `${uid}:${id}`;
}

function report(
  change: AppChange,
  cause: CompactFinding,
  operation: string,
  { source, observedAt }: Observation,
): void {
  const mute = findMute(change.record.app, cause, change.context.policy, change.context.now);
  if (mute) {
    change.note('suppressed', 'muted', { cause, mute });
    return;
  }
  // An operator that recreates what Argo CD prunes does so again and again. That is one problem, not one a sync.
  const earlier = change.record.problems.find(
    (problem) =>
      problem.operations?.includes(operation) === false &&
      (problem.openedAt ?? 0) >= change.context.now - parseDuration(change.context.policy.timing.reopen) &&
      problem.cause.pattern === cause.pattern &&
      problem.subject === change.subjectFor(cause),
  );
  const problem = earlier ?? change.add(cause, observedAt);
  if (earlier) problem.cause = { ...merged(earlier.cause, cause, true), times: (earlier.cause.times ?? 1) + 1 };
  problem.operations = [...(problem.operations ?? []), operation].slice(-MAX_HANDLED);
  change.open(problem, source === 'first-sweep' ? source : 'happened');
}

/** The same deletion under another id: more evidence gave it another cause, or it was merged with its repeats. */
function retold(siblings: Problem[], cause: CompactFinding, { causes }: Observation): Problem | undefined {
  const lost = new Set(cause.losses.map(({ resource }) => keyOf(resource)));
  return siblings.find(
    ({ cause: known }) =>
      !causes.some(({ id }) => id === known.id) &&
      (cause.occurred?.deletesApp ||
        known.pattern === cause.pattern ||
        known.losses.some(({ resource }) => lost.has(keyOf(resource)))),
  );
}

/** An event lists only some results, and Argo CD forgets them at the next sync, so no one inspection has all the losses. */
function merged(known: CompactFinding, told: CompactFinding, knowsBetter: boolean): CompactFinding {
  const isLatest = (told.occurred?.startedAt ?? '') >= (known.occurred?.startedAt ?? '');
  const [lead, other] = knowsBetter && isLatest ? [told, known] : [known, told];
  const all = new Map([...lead.losses, ...other.losses].map((loss) => [keyOf(loss.resource), loss]));
  return {
    ...lead,
    id: lead.pattern === known.pattern ? known.id : lead.id,
    severity: worstSeverity([known.severity, told.severity]),
    times: known.times,
    losses: dataFirst([...all.values()]),
    lossCount: Math.max(known.lossCount, told.lossCount, all.size),
  };
}

/** The first sweep sees every app, so the start of the watch is when we first saw any app old enough to matter. */
function isHistory({ occurred }: CompactFinding, watchingSince: number, now: number): boolean {
  if (!occurred?.finishedAt) return false;
  return Date.parse(occurred.finishedAt) < Math.max(watchingSince - HOUR, now - MEMORY);
}
