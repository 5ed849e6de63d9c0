import * as z from 'zod';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks the top level only: the value came from a JSON or YAML parser, so what is inside is JSON already. */
export const jsonObjectSchema = z.custom<JsonObject>(isObject, 'expected an object');

export function clone<T extends Json>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** JSON text with sorted keys, so that equal values give equal text. */
export function canonical(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? '';
  const entries = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${entries.join()}}`;
}

/** Equal as JSON: the order of keys does not count, nor a field that is undefined. */
export function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => equal(item, right[index]));
  }
  if (!isObject(left) || !isObject(right)) return false;
  return (
    Object.keys(left).every((key) => equal(left[key], Object.hasOwn(right, key) ? right[key] : undefined)) &&
    Object.keys(right).every((key) => Object.hasOwn(left, key) || right[key] === undefined)
  );
}

/** Follows own keys only, so that a key such as `constructor` in a manifest finds nothing inherited. */
export function dig(value: Json | undefined, ...keys: string[]): Json | undefined {
  let node = value;
  for (const key of keys) node = isObject(node) && Object.hasOwn(node, key) ? node[key] : undefined;
  return node;
}

export function textAt(value: Json | undefined, ...keys: string[]): string {
  const found = dig(value, ...keys);
  return typeof found === 'string' ? found : '';
}

export function objectAt(value: Json | undefined, ...keys: string[]): JsonObject {
  const found = dig(value, ...keys);
  return isObject(found) ? found : {};
}

export function objectsAt(value: Json | undefined, ...keys: string[]): JsonObject[] {
  const found = dig(value, ...keys);
  return Array.isArray(found) ? found.filter(isObject) : [];
}

export function textsAt(value: Json | undefined, ...keys: string[]): string[] {
  const found = dig(value, ...keys);
  return Array.isArray(found) ? found.filter((item) => typeof item === 'string') : [];
}

/** A typed value as plain JSON, without its undefined fields. */
export function toJson(value: object): JsonObject {
  return JSON.parse(JSON.stringify(value));
}
