// The recorded apps that fleets are made of, and the estate that the rows on scale share.
import { type RecordedStep, readStep, recorded } from '../local/recording.ts';
import { type JsonObject, objectAt, objectsAt } from '../shared/kubernetes/json.ts';
import { Fleet } from './fleet.ts';
import { RecordedApp, type Reshape } from './recorded-app.ts';

/** Of 5,000 apps, 8% and 9%. A larger fleet has as many. They are the first in the list. */
export const [BROKEN, AWAITING_SYNC] = [400, 450];
const [ORDINARY_RESOURCES, ORDINARY_HISTORY] = [25, 10];

export const green = (reshape?: Reshape): RecordedApp =>
  new RecordedApp(recorded('misplaced-field', 'recovered'), reshape);
export const drifting = (): RecordedApp => new RecordedApp(recorded('misplaced-field'));
export const wronglyPruned = (): RecordedApp => new RecordedApp(recorded('pruned-then-recreated'));
export const crashing = (): RecordedApp => new RecordedApp(ownRecording('oom-killed'));
export const awaitingSync = (): RecordedApp => new RecordedApp(ownRecording('awaiting-sync'));

function ownRecording(name: string): RecordedStep {
  return readStep(new URL(`recordings/${name}.json.gz`, import.meta.url));
}

/** Half of the broken apps drift, and half crash. */
export function estateOf(usual: RecordedApp, size: number, since = Date.now()): Fleet {
  const fleet = new Fleet(usual, size, since);
  const [drifts, crashes, awaits] = [drifting(), crashing(), awaitingSync()];
  for (let index = 0; index < BROKEN; index++) fleet.set(index, index % 2 === 0 ? drifts : crashes, since);
  for (let index = 0; index < AWAITING_SYNC; index++) fleet.set(BROKEN + index, awaits, since);
  return fleet;
}

/** A recorded app is small. This one has 25 resources, and as much history as Argo CD keeps. */
export function toOrdinarySize(application: JsonObject): JsonObject {
  const status = objectAt(application, 'status');
  const repeat = (holder: JsonObject, key: string, length: number, vary: (index: number) => JsonObject): void => {
    const items = objectsAt(holder, key);
    holder[key] = Array.from({ length }, (_, index) => ({ ...items[index % items.length], ...vary(index) }));
  };
  for (const holder of [status, objectAt(status, 'operationState', 'syncResult')]) {
    repeat(holder, 'resources', ORDINARY_RESOURCES, (index) => ({ name: `part-${index}` }));
  }
  repeat(status, 'history', ORDINARY_HISTORY, (id) => ({ id }));
  return application;
}

/** Only what tells a sweep that the app is green, when it last synced, and that it belongs on the roster. */
export function toOutline(application: JsonObject): JsonObject {
  const pick = (path: string[], ...keys: string[]): JsonObject =>
    Object.fromEntries(Object.entries(objectAt(application, ...path)).filter(([key]) => keys.includes(key)));
  return {
    metadata: pick(['metadata'], 'name', 'namespace', 'uid', 'finalizers'),
    spec: pick(['spec'], 'project'),
    status: {
      sync: pick(['status', 'sync'], 'status'),
      health: pick(['status', 'health'], 'status'),
      operationState: pick(['status', 'operationState'], 'phase', 'finishedAt'),
    },
  };
}
