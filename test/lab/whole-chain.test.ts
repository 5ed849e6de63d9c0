// Nothing is played back here: only SQS, DynamoDB, S3, Secrets Manager and Slack are stand-ins.

import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { type Pipeline, startPipeline } from '../../local/pipeline.ts';
import { type SlackStandIn, startSlack } from '../../local/slack.ts';
import { configSchema } from '../../shared/config/config.ts';
import { type JsonObject, textAt } from '../../shared/kubernetes/json.ts';
import { App, hasPruned, isGreen } from './harness/app.ts';
import * as kube from './harness/kube.ts';
import { ARGOCD_URL } from './harness/layout.ts';
import { ARGO_API, configMap, object } from './harness/manifests.ts';
import { diagnose, install } from './harness/product.ts';
import { type QueueSink, startQueueSink } from './harness/queue.ts';
import { applyFixes, requireRecovery } from './harness/repair.ts';
import { Scene } from './harness/scene.ts';
import { sleep, until } from './harness/wait.ts';
import { misplacedField } from './scenarios/misplaced-field.ts';

const NOTIFICATIONS = kube.ref('v1', 'ConfigMap', 'argocd-notifications-cm', 'argocd');
const SERVICE = 'service.awssqs.syncsleuth';
const WEB_TEAM = 'C0000000002';
const AUTO_PRUNE = { syncPolicy: { automated: { prune: true } } };

const errors: unknown[] = [];
let token: string;
let slack: SlackStandIn;
let pipeline: Pipeline;
let otherQueue: QueueSink;

/** `setup` named a queue in AWS. The next `install` names it again. */
async function pointControllerAt({ events, emulators }: Pipeline): Promise<void> {
  const queue = events.url.split('/').at(-1);
  const subscriptions = textAt(await kube.get(NOTIFICATIONS), 'data', 'subscriptions');
  const service = parse(textAt(await kube.get(NOTIFICATIONS), 'data', SERVICE));
  const data = {
    [SERVICE]: stringify({ queue, region: service.region, endpointUrl: emulators.env.AWS_ENDPOINT_URL_SQS }),
    subscriptions: subscriptions.replace(service.queue, `${queue}`),
  };
  await kube.patch(NOTIFICATIONS, { data });
}

beforeAll(async () => {
  Object.assign(process.env, { POWERTOOLS_LOG_LEVEL: 'WARN', POWERTOOLS_METRICS_DISABLED: 'true' });
  // The team's own subscription must have somewhere to go, or its retries hold up the controller's one worker.
  otherQueue = await startQueueSink();
  token = await install();
  slack = await startSlack();
  pipeline = await startPipeline({
    // No sweep comes unasked, so it is the controller's events that open and close the threads.
    config: configSchema.parse({
      slack: { channel: 'C0000000001' },
      routes: [{ match: { labels: { team: 'web' } }, channel: WEB_TEAM }],
      timing: { grace: '4s', settle: '4s', sweep: '1d' },
    }),
    argocd: { server: ARGOCD_URL, token },
    slack: { token: 'stand-in', apiUrl: slack.apiUrl },
    onError: (error) => errors.push(error),
  });
  await pointControllerAt(pipeline);
});
afterAll(() => Promise.all([pipeline?.close(), slack?.close(), otherQueue?.close()]));

test('an app breaks, its thread appears, the fix in it is applied, and the thread turns green', () =>
  Scene.play(async (scene) => {
    const { workspace } = slack;
    const roots = () => workspace.roots().filter(({ text }) => text.includes(scene.name));
    await misplacedField.breakApp(scene);

    const root = await until('the thread', () => roots().find(({ text }) => text.includes('serviceAccountName')));
    const replies = () => JSON.stringify(workspace.repliesTo(root));
    await until('the fix in the thread', () => /\+ +serviceAccountName: api/.test(replies()));
    expect(root.text).not.toContain('🟢');

    // The thread shows a diff, which only a person can apply. The same fix as a patch comes from `diagnose`.
    const { findings } = diagnose(scene.name, token);
    expect(replies()).toContain(findings[0]?.fixes[0]?.title);
    await applyFixes(scene, findings);
    await requireRecovery(scene);
    expect(await misplacedField.isIntact(scene)).toBe(true);

    await until('the root to turn green', () => root.text.includes('🟢'));
    await until('the closing reply', () => /recovered/i.test(replies()));
    expect(roots()).toHaveLength(1);
    expect({ errors, violations: workspace.violations }).toEqual({ errors: [], violations: [] });
  }));

describe('in a repository that many teams share', () => {
  const rootsAbout = (name: string) => slack.workspace.roots().filter(({ text }) => text.includes(`${name} ·`));
  const wholeThread = (root: ReturnType<typeof rootsAbout>[number]) =>
    JSON.stringify([root, slack.workspace.repliesTo(root)]);

  /** A claim, and a volume outside Git for it to bind. */
  async function boundClaim(scene: Scene) {
    const storage = { accessModes: ['ReadWriteOnce'], storageClassName: scene.name };
    const volume = { ...storage, capacity: { storage: '1Gi' }, hostPath: { path: '/data' } };
    await scene.create(object('v1', 'PersistentVolume', scene.name, { spec: volume }));
    return object('v1', 'PersistentVolumeClaim', 'uploads', {
      spec: { ...storage, resources: { requests: { storage: '1Gi' } } },
    });
  }

  test("a mis-indented value deletes a claim, and that is critical, though another team's commit came in the same poll", () =>
    Scene.play(async (scene) => {
      const { repository, app } = scene;
      const values = (indent: string) => `metrics:\n  enabled: true\n${indent}persistence:\n${indent}  enabled: true\n`;
      const chart = {
        'apps/shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
        'apps/shop/values.yaml': 'persistence: { enabled: false }\n',
        'apps/shop/values-prod.yaml': values(''),
        'apps/shop/templates/settings.yaml': configMap('settings'),
        'apps/shop/templates/claim.yaml': `{{ if .Values.persistence.enabled }}\n${stringify(await boundClaim(scene))}{{ end }}\n`,
      };
      repository.commit(chart, 'Add the shop');
      await scene.createApp({
        source: { path: 'apps/shop', helm: { valueFiles: ['values-prod.yaml'] } },
        spec: AUTO_PRUNE,
      });
      await app.until('green', isGreen);

      repository.commit({ 'apps/shop/values-prod.yaml': values('  ') }, 'Reformat the values');
      repository.commit({ 'apps/search/README.md': 'Notes\n' }, 'Add notes');
      await app.refresh();
      await app.until('the prune', hasPruned);

      const root = await until('the thread', () => rootsAbout(scene.name)[0]);
      await until('the advice', () => wholeThread(root).includes('held data'));
      expect(root.text).toMatch(/^🔴.*PersistentVolumeClaim uploads left Git/);
      expect(wholeThread(root)).toMatch(/compare\/[0-9a-f]{40}\.\.\.[0-9a-f]{40}/);
      expect(wholeThread(root)).not.toContain('Example Developer');
      expect({ errors, violations: slack.workspace.violations }).toEqual({ errors: [], violations: [] });
    }));

  /** Makes the scene's app the parent of a green child that has a claim, and gives what takes the child out of its folder. */
  async function withChild(scene: Scene, claim: JsonObject): Promise<{ child: App; moveItsFile(): Promise<void> }> {
    const { repository } = scene;
    const child = new App(`${scene.name}-child`);
    const manifest = object(ARGO_API, 'Application', child.name, {
      metadata: {
        namespace: 'argocd',
        labels: { team: 'web' },
        finalizers: ['resources-finalizer.argocd.argoproj.io'],
      },
      spec: {
        project: 'default',
        source: { repoURL: repository.url, targetRevision: 'main', path: 'apps/child' },
        destination: { server: 'https://kubernetes.default.svc', namespace: scene.name },
        ...AUTO_PRUNE,
      },
    });
    const files = { 'apps/child/claim.yaml': claim, 'bootstrap/contacts.yaml': configMap('contacts') };
    repository.commit({ ...files, 'bootstrap/child.yaml': manifest }, 'Add the child');
    await scene.createApp({ source: { path: 'bootstrap' }, spec: AUTO_PRUNE });
    await child.until('the child to be green', isGreen);
    return {
      child,
      async moveItsFile() {
        repository.commit({ 'bootstrap/child.yaml': null, 'bootstrap/web/child.yaml': manifest }, 'Group the apps');
        await scene.app.refresh();
      },
    };
  }

  async function expectBothTold(parent: App, child: App): Promise<void> {
    const ofChild = await until("the child's thread", () => rootsAbout(child.name)[0]);
    const ofParent = await until("the parent's thread", () => rootsAbout(parent.name)[0]);
    expect(ofChild).toMatchObject({ channel: WEB_TEAM, text: expect.stringMatching(`^🔴.*parent app ${parent.name}`) });
    expect(ofParent.text).toMatch(new RegExp(`^🔴.*Application ${child.name} left Git`));
    expect({ errors, violations: slack.workspace.violations }).toEqual({ errors: [], violations: [] });
  }

  test("a child app's file is moved, and its deletion is told with its parent, in its own team's channel", () =>
    Scene.play(async (scene) => {
      const { child, moveItsFile } = await withChild(scene, await boundClaim(scene));
      // Its deletion takes a moment, as it does while pods stop. Argo CD sends no event of one that is over at once.
      const claim = scene.ref('v1', 'PersistentVolumeClaim', 'uploads');
      await kube.patch(claim, [{ op: 'add', path: '/metadata/finalizers/-', value: 'example.com/unmount' }]);
      await moveItsFile();
      await until('the deletion', async () => textAt(await kube.get(claim), 'metadata', 'deletionTimestamp'));
      await sleep(5000);
      await kube.patch(claim, { metadata: { finalizers: null } });

      await expectBothTold(scene.app, child);
    }));

  test('a child app that is gone before the notifications controller comes to it is told by the next sweep', () =>
    Scene.play(async (scene) => {
      const { child, moveItsFile } = await withChild(scene, await boundClaim(scene));
      await pipeline.sweep();
      await pipeline.drained();
      await scene.duringOutage('notifications', async () => {
        await moveItsFile();
        await until('the child to be gone', async () => !(await kube.get(child.ref)));
      });
      expect(rootsAbout(child.name)).toEqual([]);

      await pipeline.sweep();
      await expectBothTold(scene.app, child);
    }));
});
