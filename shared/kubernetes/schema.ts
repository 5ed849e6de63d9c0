// The fields of Kubernetes' built-in kinds. `scripts/kubernetes-schema.ts` makes the data from a real API server.
import { nearest } from '../text/nearest.ts';
import { equal, isObject, type Json, type JsonObject, textAt } from './json.ts';
import { formatPath, type Path, valueAt } from './path.ts';
import generated from './schema.generated.json' with { type: 'json' };

export type Field = {
  /** `list`, `map` or `any`; absent for a scalar or a plain object. */
  shape?: string;
  /** Index into `types` of the object, or of a list's or map's elements. */
  type?: number;
  mergeKey?: string;
  /** It sits behind a feature gate, so a cluster may discard it. */
  gated?: boolean;
};
type Fields = Partial<Record<string, Field>>;
export type Schema = { version: string; kinds: Partial<Record<string, number>>; types: Fields[] };

const schema: Schema = generated;

function schemaOfKind(manifest: JsonObject): Field | undefined {
  const type = schema.kinds[`${textAt(manifest, 'apiVersion')}/${textAt(manifest, 'kind')}`];
  return type === undefined ? undefined : { type };
}

/** The named fields of an object; undefined for anything else. */
function fieldsOf(field: Field | undefined): Fields | undefined {
  return field?.type === undefined || field.shape ? undefined : schema.types[field.type];
}

function childOf(field: Field | undefined, step: Path[number]): Field | undefined {
  if (field === undefined || field.shape === 'any') return field;
  if (field.shape) return { type: field.type };
  const fields = fieldsOf(field);
  return fields && typeof step === 'string' && Object.hasOwn(fields, step) ? fields[step] : undefined;
}

export function isBuiltIn(manifest: JsonObject): boolean {
  return schemaOfKind(manifest) !== undefined;
}

export function isBuiltInGroup(group: string): boolean {
  return group === '' || Object.keys(schema.kinds).some((kind) => kind.startsWith(`${group}/`));
}

/** Undefined when the schema has no such field, or does not know the kind. */
export function fieldAt(manifest: JsonObject, path: Path): Field | undefined {
  return path.reduce(childOf, schemaOfKind(manifest));
}

/** Every field of a built-in object that its schema lacks. */
export function unknownFields(manifest: JsonObject): Path[] {
  const root = schemaOfKind(manifest);
  if (!root) return [];
  return [...walk(manifest, root, [])].filter(({ field }) => field === undefined).map(({ path }) => path);
}

type Visit = { path: Path; value: Json; field: Field | undefined };

function* walk(value: Json, field: Field | undefined, path: Path): Generator<Visit> {
  yield { path, value, field };
  if (field?.type === undefined) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const name = textAt(item, 'name');
      const step = name && field.mergeKey === 'name' ? { key: 'name', value: name } : index;
      yield* walk(item, childOf(field, step), [...path, step]);
    }
  } else if (isObject(value)) {
    for (const key of Object.keys(value).sort()) yield* walk(value[key] ?? null, childOf(field, key), [...path, key]);
  }
}

/**
 * Where an unknown field was meant to go: under the same name on another level, or beside itself under a nearly
 * equal name. Gives nothing when two places fit equally well, or when the place is taken.
 */
export function intendedPlace(manifest: JsonObject, path: Path): Path | undefined {
  const name = path.at(-1);
  const value = valueAt(manifest, path);
  if (typeof name !== 'string' || value === undefined) return undefined;
  const isFree = (place: Path): boolean => valueAt(manifest, place) === undefined;
  const fits = (place: Path): boolean => isFree(place) && accepts(fieldAt(manifest, place), value);

  const places = nearestPlaces(manifest, path);
  if (places.length > 0) return onlyOneOf(places.filter(isFree));

  const parent = path.slice(0, -1);
  const siblings = Object.keys(fieldsOf(fieldAt(manifest, parent)) ?? {});
  const respelt = nearest(
    name,
    siblings.filter((sibling) => fits([...parent, sibling])),
  );
  return respelt ? [...parent, respelt] : undefined;
}

/** Where an unknown field belongs, if the manifest sets it there too. */
export function takenPlace(manifest: JsonObject, path: Path): Path | undefined {
  const place = onlyOneOf(nearestPlaces(manifest, path));
  return place && valueAt(manifest, place) !== undefined ? place : undefined;
}

/** The closest places on other levels that would take the field under its own name. */
function nearestPlaces(manifest: JsonObject, path: Path): Path[] {
  const name = path.at(-1);
  const value = valueAt(manifest, path);
  if (typeof name !== 'string' || value === undefined) return [];
  const parents = [...walk(manifest, schemaOfKind(manifest), [])].flatMap(parentsAt);
  // Since it takes any name, an empty map counts only for what stands right beside it.
  const isInReach = (parent: Path): boolean =>
    fieldAt(manifest, parent)?.shape !== 'map' || distanceBetween(parent, path) === 2;
  const places = new Map(parents.filter(isInReach).map((parent) => [formatPath(parent), [...parent, name]]));
  const fitting = [...places.values()].filter((place) => accepts(fieldAt(manifest, place), value));
  const least = Math.min(...fitting.map((place) => distanceBetween(place, path)));
  return fitting.filter((place) => distanceBetween(place, path) === least);
}

function onlyOneOf(places: Path[]): Path | undefined {
  return places.length === 1 ? places[0] : undefined;
}

/** An object that is there, and the blocks under it that people most often forget to open. */
function parentsAt({ path, value, field }: Visit): Path[] {
  // A map that is left empty, as `limits:` is when what follows it is not indented, takes any name.
  if (field?.shape === 'map' && value === null) return [path];
  const fields = fieldsOf(field);
  if (!fields) return [];
  return [
    path,
    ...['securityContext', 'resources', 'metadata'].filter((name) => fields[name]).map((name) => [...path, name]),
  ];
}

/** Whether the value has the shape that the schema gives this place, and so has each of its items. */
export function fitsAt(manifest: JsonObject, path: Path, value: Json): boolean {
  // Without a schema, only a scalar can be vouched for: the error has said which type it must be.
  if (!isBuiltIn(manifest)) return typeof value !== 'object';
  const field = fieldAt(manifest, path);
  const items = Array.isArray(value) ? value : [];
  return accepts(field, value) && items.every((item) => accepts(childOf(field, 0), item));
}

function accepts(field: Field | undefined, value: Json): boolean {
  if (!field) return false;
  if (field.shape === 'any' || value === null) return true;
  if (field.shape === 'list') return Array.isArray(value);
  const fields = fieldsOf(field);
  if (fields) return isObject(value) && Object.keys(value).every((key) => Object.hasOwn(fields, key));
  return field.shape === 'map' ? isObject(value) : typeof value !== 'object';
}

/** How many levels up and down lead from one field to the other. */
function distanceBetween(left: Path, right: Path): number {
  let shared = 0;
  while (shared < left.length && equal(left[shared], right[shared])) shared++;
  return left.length + right.length - 2 * shared;
}
