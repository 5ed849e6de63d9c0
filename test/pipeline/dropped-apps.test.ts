// Argo CD sends no event for an app that is gone before the notifications controller comes to it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { compilePatterns } from '../../shared/diagnosis/knowledge-base.ts';
import { loadPatterns } from '../../shared/patterns/load.ts';
import { DAY } from '../../shared/text/duration.ts';
import { World } from './world.ts';

const KNOWLEDGE = compilePatterns(loadPatterns());
const finalizers = ['resources-finalizer.argocd.argoproj.io'];
const ownedBy = (name) => ({ finalizers, ownerReferences: [{ kind: 'ApplicationSet', name }] });
const applicationSet = (name, generator) => ({
  metadata: { name, namespace: 'argocd' },
  spec: { generators: [generator] },
});

async function watchingShop(metadata) {
  const world = new World({ routes: [{ match: { labels: { team: 'web' } }, channel: 'CWEB' }] });
  world.fleet.knowledge = KNOWLEDGE;
  world.fleet.applicationSets = [applicationSet('shops', { git: {} }), applicationSet('pulls', { pullRequest: {} })];
  world.fleet.set('platform');
  world.fleet.set('shop', { metadata, project: 'retail', labels: { team: 'web' } });
  await world.pass('1s');
  return world;
}

function lastWords(world, metadata) {
  const event = JSON.parse(world.fleet.eventOf('shop', { trigger: 'deleted' }));
  const deleted = { ...metadata, labels: { team: 'web' }, destination: { name: 'prod' } };
  return JSON.stringify({ ...event, deleted });
}

const askedForShop = (world) => world.fleet.requests.filter((path) => path.endsWith('/applications/shop')).length;

describe('an app that goes without an event', () => {
  test("is told at the next sweep with its ApplicationSet, in its team's channel, and is then forgotten", async () => {
    const world = await watchingShop(ownedBy('shops'));
    world.fleet.apps.delete('shop');
    await world.pass('6m');
    expect(world.workspace.roots()).toMatchObject([
      { channel: 'CWEB', text: expect.stringMatching(/^🔴.*ApplicationSet shops probably no longer generates/) },
    ]);
    expect(world.threads().join()).toContain('It had the resources finalizer at the last sweep.');

    const [told, asked] = [world.threads(), askedForShop(world)];
    await world.pass('1h');
    expect([world.threads(), askedForShop(world)]).toEqual([told, asked]);
  });

  test('goes to its team though it is new, and never sent an event', async () => {
    const world = await watchingShop(ownedBy('shops'));
    const syncedAt = new Date(world.now).toISOString();
    world.fleet.set('cart', { metadata: ownedBy('shops'), labels: { team: 'web' }, syncedAt });
    await world.pass('6m');
    world.fleet.apps.delete('cart');
    await world.pass('5m');
    expect(world.rootOf('cart').channel).toBe('CWEB');
  });

  test('is told with the parent whose last sync pruned it', async () => {
    const world = await watchingShop({ finalizers });
    world.fleet.apps.delete('shop');
    const pruned = { group: 'argoproj.io', kind: 'Application', namespace: 'argocd', name: 'shop', status: 'Pruned' };
    world.fleet.set('platform', { syncedAt: new Date(world.now).toISOString(), results: [pruned] });
    await world.pass('6m');
    expect(world.workspace.roots().filter(({ channel }) => channel === 'CWEB')).toMatchObject([
      { text: expect.stringMatching(/^🔴.*parent app platform/) },
    ]);
  });

  test.each([
    ['the preview of a pull request', ownedBy('pulls')],
    ['one that leaves its resources in place', { ...ownedBy('shops'), finalizers: [] }],
    ['one that a person may have deleted without cascading', { finalizers }],
  ])('stays silent if it is %s', async (_, metadata) => {
    const world = await watchingShop(metadata);
    world.fleet.apps.delete('shop');
    await world.pass('20m');
    expect(world.threads()).toEqual([]);
  });

  test('is told once Argo CD answers for it', async () => {
    const world = await watchingShop(ownedBy('shops'));
    world.fleet.apps.delete('shop');
    world.fleet.failingPath = '/api/v1/applications/shop';
    await world.pass('11m');
    expect(world.threads()).toEqual([]);

    world.fleet.failingPath = undefined;
    await world.pass('5m');
    expect(world.threads()).toHaveLength(1);
  });

  test('is not told again when its event comes after all', async () => {
    const world = await watchingShop(ownedBy('shops'));
    const event = lastWords(world, ownedBy('shops'));
    world.fleet.apps.delete('shop');
    await world.pass('6m');
    const told = world.threads();
    expect(told).toHaveLength(1);

    world.send(event);
    await world.pass('10m');
    expect(world.threads()).toEqual(told);
  });
});

describe('an app whose event has come', () => {
  test.each([
    ['is not told again by the sweep', 'shops', 1],
    ['stays a silent preview, though its ApplicationSet can no longer be read', 'pulls', 0],
  ])('%s', async (_, owner, threads) => {
    const world = await watchingShop(ownedBy(owner));
    world.send(lastWords(world, ownedBy(owner)));
    world.fleet.apps.delete('shop');
    await world.pass('1m');
    const told = world.threads();
    expect(told).toHaveLength(threads);

    world.fleet.applicationSets = [];
    await world.pass('20m');
    expect(world.threads()).toEqual(told);
  });
});

test('apps that we may no longer read are not taken for deleted, nor asked for at every sweep', async () => {
  const world = await watchingShop(ownedBy('shops'));
  world.fleet.set('cart', { project: 'retail' });
  await world.pass('5m');
  world.fleet.hidden = ['retail'];
  const before = askedForShop(world);
  await world.pass('1h');
  expect(askedForShop(world)).toBe(before + 1);
  expect(world.threads().join()).not.toContain('ApplicationSet');
});

test('a new app rewrites one page of the roster, and an unchanged fleet none', async () => {
  const world = await watchingShop(ownedBy('shops'));
  for (let index = 0; index < 200; index++) world.fleet.set(`shop-${index}`, { metadata: ownedBy('shops') });
  await world.pass('5m');
  const keys = [];
  const put = world.table.put.bind(world.table);
  world.table.put = (item, lifetime) => {
    keys.push(item.key);
    return put(item, lifetime);
  };

  world.fleet.set('new', { metadata: ownedBy('shops') });
  await world.pass('30m');
  expect(keys.filter((key) => key.startsWith('roster#'))).toHaveLength(1);
});

test('a roster in its first format, which must never be regenerated, still tells of a deletion', async () => {
  const world = new World();
  world.fleet.knowledge = KNOWLEDGE;
  world.fleet.set('platform');
  const body = readFileSync('test/formats/roster-v1.json', 'utf8');
  await world.table.put({ instance: 'prod', key: 'roster#7', body }, { expiresAt: world.now + DAY });
  await world.pass('6m');
  expect(world.threads().join()).toContain('ApplicationSet shops probably no longer generates');
});
