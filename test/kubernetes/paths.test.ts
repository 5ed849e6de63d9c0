import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { compare } from '../../shared/kubernetes/compare.ts';
import { equal } from '../../shared/kubernetes/json.ts';
import { managersAt } from '../../shared/kubernetes/managers.ts';
import { describePath, formatPath, parsePath, toPointer, valueAt } from '../../shared/kubernetes/path.ts';
import { sameWhenParsed } from '../../shared/kubernetes/quantity.ts';

const SEEDED = { seed: 5792, numRuns: 500 };

describe('paths', () => {
  test('any path reads back as it was written', () => {
    const step = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.nat(99),
      fc.record({ key: fc.constantFrom('name', 'port'), value: fc.string() }, { noNullPrototype: true }),
    );
    fc.assert(
      fc.property(fc.array(step), (path) => void expect(parsePath(formatPath(path))).toEqual(path)),
      SEEDED,
    );
  });

  test('a pointer finds the key whatever characters it holds', () => {
    fc.assert(
      fc.property(
        fc.stringMatching(/^[a~/01.]{1,8}$/),
        (key) => jsonPatch.getValueByPointer({ [key]: 7 }, toPointer([key])) === 7,
      ),
      SEEDED,
    );
  });

  test('a path never reaches what an object inherits', () => {
    expect(valueAt({}, parsePath('constructor'))).toBeUndefined();
    expect(valueAt({}, parsePath('__proto__'))).toBeUndefined();
  });

  test.each([
    ['spec.replicas', 'replicas'],
    ['spec.containers[name=api].env[name=LOG_LEVEL].value', 'env LOG_LEVEL'],
    ['spec.containers[name=api].resources.limits.cpu', 'limits.cpu'],
  ])('%s is called "%s"', (path, name) => {
    expect(describePath(parsePath(path))).toBe(name);
  });
});

describe('compare', () => {
  const pathsOf = (left, right) => compare(left, right).map(({ path }) => formatPath(path));

  test('an item inserted at the front of a named list is one difference', () => {
    expect(
      pathsOf({ env: [{ name: 'B' }, { name: 'C' }] }, { env: [{ name: 'A' }, { name: 'B' }, { name: 'C' }] }),
    ).toEqual(['env[name=A]']);
  });

  test('repeated names are no key', () => {
    expect(
      pathsOf(
        [
          { name: 'A', value: 1 },
          { name: 'A', value: 2 },
        ],
        [
          { name: 'A', value: 1 },
          { name: 'A', value: 3 },
        ],
      ),
    ).toEqual(['[1].value']);
  });

  test('the same items in another order are marked so', () => {
    expect(compare([1, 2, 2], [2, 1, 2])).toMatchObject([{ path: [], reordered: true }]);
  });

  test('it finds a difference exactly when there is one, and each side has the value that it reports', () => {
    const leaf = fc.constantFrom(0, 1, 'a', null, true);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('name', 'x'), tie('value')),
      ),
    }));
    const property = fc.property(value, value, (left, right) => {
      const deltas = compare(left, right);
      expect(deltas.length === 0).toBe(equal(left, right));
      for (const delta of deltas) {
        if (delta.left !== undefined) expect(valueAt(left, delta.path)).toEqual(delta.left);
        if (delta.right !== undefined) expect(valueAt(right, delta.path)).toEqual(delta.right);
      }
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    [{ a: 1, b: undefined }, { a: 1 }, true],
    [{ a: 1, b: 2 }, { b: 2, a: 1 }, true],
    [{ a: 1, b: null }, { a: 1 }, false],
    [{ a: undefined }, { b: 1 }, false],
    [{ constructor: undefined }, {}, true],
  ])('%o and %o are equal as JSON: %s', (left, right, expected) => {
    expect([equal(left, right), equal(right, left)]).toEqual([expected, expected]);
  });
});

describe('managers', () => {
  const live = {
    metadata: {
      managedFields: [
        {
          manager: 'argocd-controller',
          fieldsV1: { 'f:spec': { 'f:ports': { 'k:{"port":80,"protocol":"TCP"}': { 'f:name': {} } } } },
        },
        {
          manager: 'mesh',
          fieldsV1: {
            'f:spec': { 'f:selector': {}, 'f:ports': { 'k:{"port":53,"protocol":"UDP"}': { 'f:name': {} } } },
          },
        },
      ],
    },
    spec: {
      selector: { app: 'web' },
      ports: [
        { port: 80, protocol: 'TCP', name: 'http' },
        { port: 53, protocol: 'UDP', name: 'dns' },
      ],
    },
  };

  test.each([
    ['spec.ports[name=dns].name', ['mesh']],
    ['spec.ports[0].name', ['argocd-controller']],
    ['spec.selector.app', ['mesh']],
    ['spec.type', []],
  ])('%s belongs to %j', (path, names) => {
    expect(managersAt(live, parsePath(path)).map(({ name }) => name)).toEqual(names);
  });
});

test.each([
  ['1000m', '1', true],
  ['3072Mi', '3Gi', true],
  ['8760h', '8760h0m0s', true],
  [80, '80', true],
  ['1G', '1Gi', false],
  ['100m', '250m', false],
  ['', '0', false],
  ['1.10', '1.1', false],
])('%j and %j being one value is %j', (left, right, same) => {
  expect(sameWhenParsed(left, right)).toBe(same);
});
