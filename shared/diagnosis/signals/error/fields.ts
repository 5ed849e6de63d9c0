// What a message and the manifest together say about the fields at fault.
import { optionsOf, SYNC_OPTIONS } from '../../../argocd/conventions.ts';
import type { ComparedResource } from '../../../evidence/evidence.ts';
import { compare } from '../../../kubernetes/compare.ts';
import { fieldsIn } from '../../../kubernetes/fields.ts';
import { canonical, type JsonObject } from '../../../kubernetes/json.ts';
import { formatPath, namesOf, type Path, valueAt } from '../../../kubernetes/path.ts';
import { sameWhenParsed } from '../../../kubernetes/quantity.ts';
import { intendedPlace, isBuiltIn, takenPlace, unknownFields } from '../../../kubernetes/schema.ts';
import type { ErrorFacts } from './facts.ts';
import { findRepeats, refusesRepeats } from './repeats.ts';
import { findMisshapen, findUnquoted } from './shapes.ts';

type FieldFacts = Pick<
  ErrorFacts,
  | 'refusedPaths'
  | 'changed'
  | 'duplicates'
  | 'liveDuplicates'
  | 'unquoted'
  | 'misshapen'
  | 'undeclaredPath'
  | 'inSchema'
  | 'intendedPath'
  | 'takenPath'
>;

const REFUSAL =
  /(?:^|[ [])([a-z][\w.]*(?:\[[^\]\s]+\][\w.]*)*): (?:Invalid value|Required value|Forbidden|Unsupported value|Duplicate value|Not found|Too long)/g;
const UNDECLARED = /(?:^|\s)\.(\S+): field not declared in schema|unknown field "([^"]+)"/;
const FIXED_IN_STATEFULSET = /^spec\.(selector|serviceName|volumeClaimTemplates|podManagementPolicy)\b/;

export function readFieldFacts(cause: string, compared: Partial<ComparedResource>): FieldFacts {
  const { desired = {}, live } = compared;
  return {
    refusedPaths: refusedIn(cause),
    changed: pendingChanges(compared),
    duplicates: findRepeats(cause, desired),
    liveDuplicates: findRepeats(cause, live ?? {}),
    unquoted: findUnquoted(cause, desired),
    misshapen: findMisshapen(cause, desired),
    ...undeclaredField(cause, desired, live),
  };
}

export function refusedChangeIsPending(cause: string, compared: ComparedResource): boolean {
  // A refusal of the whole spec says too little: an ignored field differs there too.
  const refused = refusedIn(cause).filter((path) => path !== 'spec');
  return pendingChanges(compared).some(({ path }) => refused.some((field) => path.startsWith(field)));
}

/** Whether the manifest still asks for what can never be changed in place, and has no option that replaces the object. */
export function immutableChangeIsPending(cause: string, compared: ComparedResource): boolean {
  if (optionsOf(compared.desired, SYNC_OPTIONS).includes('Force=true')) return false;
  if (cause.includes('updates to statefulset spec')) {
    return pendingChanges(compared).some(({ path }) => FIXED_IN_STATEFULSET.test(path));
  }
  return cause.includes('field is immutable') && refusedChangeIsPending(cause, compared);
}

function refusedIn(cause: string): string[] {
  return [...new Set([...cause.matchAll(REFUSAL)].map(([, path = '']) => path))];
}

/** A failed diff names a field and no resource, so the resource is the one that has such a field. */
export function resourceWithFault(cause: string, resources: ComparedResource[]): ComparedResource | undefined {
  const reported = undeclaredIn(cause);
  const refusesShape = cause.includes('typed value from config');
  if (!reported && !refusesShape && !refusesRepeats(cause)) return undefined;

  const hasFault = (document: JsonObject): boolean =>
    reported ? pathIn(document, reported) !== undefined : findRepeats(cause, document).length > 0;
  const isMisshapen = (manifest: JsonObject): boolean => refusesShape && findMisshapen(cause, manifest).length > 0;
  return resources.find(({ desired = {}, live = {} }) => hasFault(desired) || hasFault(live) || isMisshapen(desired));
}

function undeclaredIn(cause: string): string {
  return UNDECLARED.exec(cause)?.slice(1).find(Boolean) ?? '';
}

function undeclaredField(
  cause: string,
  manifest: JsonObject,
  live: JsonObject | undefined,
): Pick<FieldFacts, 'undeclaredPath' | 'inSchema' | 'intendedPath' | 'takenPath'> {
  const reported = undeclaredIn(cause);
  if (!reported || !isBuiltIn(manifest))
    return { undeclaredPath: reported, inSchema: null, intendedPath: '', takenPath: '' };
  // A field that is live exists, even if it is newer than our copy of the schema.
  const unknown = unknownFields(manifest).find(
    (path) => `.${namesOf(path).join('.')}`.endsWith(`.${withoutItems(reported)}`) && valueAt(live, path) === undefined,
  );
  return {
    undeclaredPath: unknown ? formatPath(unknown) : reported,
    inSchema: unknown === undefined,
    intendedPath: formatPath((unknown && intendedPlace(manifest, unknown)) ?? []),
    takenPath: formatPath((unknown && takenPlace(manifest, unknown)) ?? []),
  };
}

function withoutItems(path: string): string {
  return path.replace(/\[[^\]]*\]/g, '');
}

function pathIn(document: JsonObject, reported: string): Path | undefined {
  const wanted = withoutItems(reported);
  return [...fieldsIn(document)].find(({ path }) => namesOf(path).join('.') === wanted)?.path;
}

/** Argo CD has no diff when its dry run fails, so this compares for itself and leaves out what the cluster added. */
function pendingChanges({ desired, live, applied }: Partial<ComparedResource>): FieldFacts['changed'] {
  if (!desired || !live) return [];
  return compare(live, desired)
    .filter(({ path, left, right }) => {
      if (right === undefined) return valueAt(applied, path) !== undefined || path.includes('matchLabels');
      const blank = right === null || ['{}', '[]'].includes(canonical(right));
      return !(blank && left === undefined) && !sameWhenParsed(left, right);
    })
    .map(({ path, left = null, right = null }) => ({ path: formatPath(path), live: left, desired: right }));
}
