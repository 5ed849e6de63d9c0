// The values that a chart's schema refuses, and where the Application itself sets them.
import {
  asWritten,
  keysBeside,
  mistypedKeysIn,
  renamedKeysIn,
  unknownKeysIn,
} from '../../../argocd/error-text/refused-values.ts';
import { isObject, type Json, toJson } from '../../../kubernetes/json.ts';
import { helmKey, nodesOf } from '../../../kubernetes/nodes.ts';
import { formatPath, type Path, parsePath, valueAt } from '../../../kubernetes/path.ts';
import { isOneSlipFrom } from '../../../text/nearest.ts';
import type { Situation } from '../../situation.ts';
import type { ErrorFacts } from './facts.ts';
import { retyped, shapeNamed } from './shapes.ts';

type RefusedValue = ErrorFacts['refusedValues'][number];

/** `sourceField` says which of the app's sources the error is about. */
export function findRefusedValues(cause: string, sourceField: string, { app, evidence }: Situation): RefusedValue[] {
  const said = { unknown: unknownKeysIn(cause), mistyped: mistypedKeysIn(cause), renamed: renamedKeysIn(cause) };
  if (Object.values(said).every((keys) => keys.length === 0)) return [];

  const application = toJson({ spec: app.spec });
  const source = parsePath(sourceField);
  const inObject = (key: string[]): Path => [...source, 'helm', 'valuesObject', ...key];
  const asParameter = (key: string[]): Path => [...source, 'helm', 'parameters', { key: 'name', value: key.join('.') }];
  const whereSet = (places: Path[]): string =>
    formatPath(places.find((place) => valueAt(application, place) !== undefined) ?? []);
  const whereKeyIsSet = (key: string[]): string => whereSet([asParameter(key), inObject(key)]);

  const inFiles = (evidence.helmValues ?? [])
    .filter((each) => each.source === (Number(source.at(-1)) || 0))
    .map(({ name }) => name);
  const names = [...inFiles, ...nodesOf(valueAt(application, inObject([]))).map(({ path }) => helmKey(path))];
  const unknownKeys = said.unknown.map((key) => asWritten(key, cause, names));

  // The chart's keys come merged with the app's values files, so the refused ones may be among them.
  const refused = unknownKeys.map((key) => key.join('.'));
  const chartKeys = inFiles.filter((name) => !refused.includes(name));
  const strays = [...unknownKeys.map((key) => ({ key, meant: findMeantKey(key, chartKeys) })), ...said.renamed];

  const unknown = strays.map(({ key, meant }): RefusedValue => {
    const isFree = meant !== undefined && whereKeyIsSet(meant) === '';
    const path = whereKeyIsSet(key);
    const movable = isFree && path === formatPath(inObject(key));
    return {
      key: key.join('.'),
      wanted: '',
      path,
      repaired: null,
      intendedKey: isFree ? meant.join('.') : '',
      intendedPath: movable ? formatPath(inObject(meant)) : '',
    };
  });
  const mistyped = said.mistyped.map((refusal): RefusedValue => {
    const key = asWritten(refusal.key, cause, names);
    const wanted = shapeNamed(refusal.wanted);
    const value = valueAt(application, inObject(key)) ?? null;
    return {
      key: key.join('.'),
      wanted,
      path: whereSet([inObject(key)]),
      repaired: (wanted === 'a list' ? asOnlyItem(value) : retyped(value, wanted)) ?? null,
      intendedKey: '',
      intendedPath: '',
    };
  });
  return [...unknown, ...mistyped];
}

/** Text with a separator, or a map with no name, may stand for several items. */
function asOnlyItem(value: Json): Json | undefined {
  const isOne = isObject(value) ? 'name' in value : typeof value === 'string' && /^[^\s,]+$/.test(value);
  return isOne ? [value] : undefined;
}

function findMeantKey(key: string[], chartKeys: string[]): string[] | undefined {
  const [only, ...rivals] = keysBeside(key, chartKeys).filter((name) => isOneSlipFrom(key.at(-1) ?? '', name));
  return only && rivals.length === 0 ? [...key.slice(0, -1), only] : undefined;
}
