// The safety net: lists every app, and inspects those that no event may have told us about.

import { isDeepStrictEqual } from 'node:util';
import { createArgoApi } from '../argocd/api.ts';
import { failingOnTheirOwn } from '../argocd/application-set.ts';
import { type Fleet, requireReadable } from '../argocd/fleet.ts';
import { ArgoError } from '../argocd/transport.ts';
import type { Table } from '../aws/table.ts';
import type { ListFailure } from '../incident/argocd-failures.ts';
import type { SweepOutcome, Witness } from '../incident/argocd-health.ts';
import { appKeyOf } from '../incident/observation.ts';
import { TokenError } from './argocd-access.ts';
import { safeErrorText } from './dead-letter.ts';
import type { InspectorPorts } from './inspector.ts';
import { readWatchlist } from './ledger-store.ts';
import { type Listed, toListed } from './listed-app.ts';
import type { AdviseMessage } from './messages.ts';
import { changedPages } from './roster.ts';
import { INSPECTION_DEADLINE, SweepInspections, type SweepRun } from './sweep-inspections.ts';
import { packNotes, unpackNotes } from './sweep-notes.ts';
import { planSweep, type Target } from './sweep-targets.ts';
import { checkWitnesses } from './witnesses.ts';

export interface SweepPorts extends InspectorPorts {
  table: Table;
}

type Failure = { failure: ListFailure; reason: string };
type Listing =
  { fleet: Fleet<Listed>; witnesses: Witness[]; failed?: undefined } | { failed: Failure; witnesses?: undefined };

export async function sweep(ports: SweepPorts, run: SweepRun): Promise<void> {
  const { instance, policy, table, telemetry, evidenceQueue, now } = ports;
  const { correlationId } = run;
  const fields = { instance, correlation_id: correlationId };
  const { watch, records, notes, roster } = await readWatchlist(table, instance, telemetry);
  const startedAt = now();
  const listing = await listFleet(ports, watch?.witnesses ?? []);
  const { failed, witnesses } = listing;
  const outcome: SweepOutcome = { instance, correlationId, startedAt, failed, witnesses };
  const message: AdviseMessage = { v: 1, type: 'swept', ...outcome };
  const isFirst = watch?.firstSweepAt === undefined;
  const inspections = new SweepInspections(ports, run, isFirst ? 'first-sweep' : 'sweep');

  if (listing.failed) {
    telemetry.warn('Could not list the apps', { ...fields, ...listing.failed });
  } else {
    const { fleet } = listing;
    for (const { app, reason } of fleet.unreadable) {
      telemetry.warn('Could not read an app', { ...fields, app: appKeyOf(app), error: safeErrorText(reason) });
      telemetry.measure(instance, 'Skipped', 1);
    }
    const context = { isFirst, policy, now: startedAt, records, notes: unpackNotes(notes), roster };
    const plan = planSweep(fleet, await listFailingSets(fleet, ports, run), context);
    const done = await inspections.carryOut(plan);
    const left = done.left.length;
    telemetry.info('Swept', { ...fields, apps: fleet.applications.length, looked: plan.targets.length - left, left });
    if (done.left.some(({ followed }) => followed && !followed.before)) message.unfinished = true;
    const nextNotes = packNotes(done.notes);
    if (!isDeepStrictEqual(nextNotes, notes)) message.notes = nextNotes;

    // After the observations, so that no app leaves the roster before its deletion is on record.
    const pending = [...done.left, ...done.unanswered].filter(({ deletedBy }) => deletedBy).map(({ app }) => app);
    for (const page of changedPages(roster, fleet, pending)) {
      await evidenceQueue.send({ v: 1, type: 'roster', instance, page } satisfies AdviseMessage, instance);
    }
  }

  await evidenceQueue.send(message, instance);
  telemetry.measure(instance, 'SweepCompleted', failed ? 0 : 1);
  telemetry.measure(instance, 'SweepFailed', failed ? 1 : 0);
  await inspections.archived();
}

async function listFleet({ transport, policy, now }: SweepPorts, known: Witness[]): Promise<Listing> {
  try {
    const moment = { policy, now: now() };
    const fleet = requireReadable(await createArgoApi(transport).listFleet((app) => toListed(app, moment)));
    const api = createArgoApi(transport, AbortSignal.timeout(INSPECTION_DEADLINE));
    const witnesses = await checkWitnesses(api, fleet, known);
    const refused = witnesses.find(({ hidden }) => hidden);
    if (fleet.applications.length > 0 || !refused) return { fleet, witnesses };
    const reason = `Argo CD lists no apps, and answers "permission denied" in the project ${refused.project}.`;
    return { failed: { failure: 'no-apps-visible', reason } };
  } catch (error) {
    const isKnown = error instanceof ArgoError || error instanceof TokenError;
    return { failed: { failure: isKnown ? error.failure : 'internal', reason: safeErrorText(error) } };
  }
}

/** No notification tells of an ApplicationSet. To read them is an optional permission, and must not cost the sweep. */
async function listFailingSets(
  { applications }: Fleet<Listed>,
  ports: SweepPorts,
  run: SweepRun,
): Promise<Target['app'][]> {
  const { transport, telemetry, instance } = ports;
  try {
    const api = createArgoApi(transport, AbortSignal.timeout(INSPECTION_DEADLINE));
    return failingOnTheirOwn(await api.listApplicationSets(), applications);
  } catch (error) {
    if (!(error instanceof ArgoError)) throw error;
    telemetry.warn('Could not list the ApplicationSets', {
      instance,
      correlation_id: run.correlationId,
      error: safeErrorText(error),
    });
    return [];
  }
}
