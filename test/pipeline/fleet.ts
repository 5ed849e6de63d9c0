// An Argo CD whose apps have whatever trouble a test gives them. The real collector reads it; a label stands in for
// the patterns, so that these tests do not change with the knowledge base.
import { ArgoError } from '../../shared/argocd/transport.ts';
import { diagnose } from '../../shared/diagnosis/diagnose.ts';
import { compilePatterns } from '../../shared/diagnosis/knowledge-base.ts';

const NO_PATTERNS = compilePatterns([]);
export const sha = (digit) => String(digit).repeat(40);
export const resource = (kind, name) => ({ group: '', kind, namespace: 'shop', name });

export function finding(pattern, fields = {}) {
  return {
    key: pattern,
    pattern,
    title: `Title of ${pattern}`,
    signal: 'difference',
    severity: 'warning',
    kind: 'state',
    scope: 'app',
    scopeKey: '',
    summary: `Summary of ${pattern}.`,
    impact: 'It hurts.',
    action: 'Mend it.',
    details: ['A detail.'],
    resources: [resource('Deployment', 'api')],
    losses: [],
    fixes: [
      {
        title: `Fix of ${pattern}`,
        workaround: false,
        checked: true,
        effects: [],
        changes: [],
        snippets: [],
        commands: ['true'],
      },
    ],
    avoid: [],
    consequences: [],
    ...fields,
  };
}

export const DRIFT = finding('drift/field');
export const CRASH = finding('health/crash', { signal: 'symptom', severity: 'critical' });
export const REPO_SERVER = finding('compare/repo-server', {
  signal: 'error',
  severity: 'critical',
  scope: 'instance',
  scopeKey: 'prod',
});

export class Fleet {
  apps = new Map();
  applicationSets = [];
  requests = [];
  /** An `ArgoFailure`, or an error, with which every request fails. */
  failure = undefined;
  /** The one request that fails. */
  failingPath = undefined;
  /** The projects that our account may not read. */
  hidden = [];
  /** Real patterns, for the few tests that are about how the engine and the lifecycle meet. */
  knowledge = undefined;
  #findings = [[]];
  #uids = 0;

  constructor(now) {
    this.now = now;
  }

  /** Creates the app if need be. */
  set(name, { findings, ...fields } = {}) {
    const app = this.apps.get(name) ?? {
      name,
      uid: `uid-${++this.#uids}`,
      project: 'default',
      revision: sha(1),
      state: 0,
    };
    const state = findings ? this.#findings.push(findings) - 1 : app.state;
    this.apps.set(name, { ...app, ...fields, state });
  }

  eventOf(name, { trigger = 'out-of-sync', op = {}, results = [] } = {}) {
    const { uid, project, state, green } = this.apps.get(name);
    const status = this.#findings[state].length > 0 && !green ? 'OutOfSync' : 'Synced';
    const app = { name, namespace: 'argocd', uid };
    const at = new Date(this.now()).toISOString();
    return JSON.stringify({
      v: 1,
      trigger,
      at,
      project,
      app,
      sync: { status, revision: `state-${state}` },
      health: 'Healthy',
      op,
      results,
    });
  }

  async get(path, query = []) {
    this.requests.push(path);
    if (this.failure instanceof Error) throw this.failure;
    if (this.failure) throw new ArgoError(this.failure, `Argo CD failed: ${this.failure}`);
    if (path === '/api/v1/settings') return '{"url":"https://argocd.example.com"}';
    if (path === '/api/v1/applicationsets') return JSON.stringify({ items: this.applicationSets });
    const set = this.applicationSets.find(({ metadata }) => path === `/api/v1/applicationsets/${metadata.name}`);
    if (set) return JSON.stringify(set);
    if (path === this.failingPath) throw new ArgoError('server-error', 'Argo CD failed');
    if (path === '/api/v1/applications') {
      const visible = [...this.apps.values()].filter(({ project }) => !this.hidden.includes(project));
      return JSON.stringify({ items: visible.map((app) => this.#manifestOf(app)) });
    }
    const [, name, part] = /^\/api\/v1\/applications\/([^/]+)(.*)$/.exec(path) ?? [];
    if (this.hidden.includes(Object.fromEntries(query).project)) throw new ArgoError('forbidden', 'permission denied');
    if (name && !this.apps.has(name)) throw new ArgoError('not-found', 'not found');
    if (part?.endsWith('/metadata')) return '{"author":"Example Developer <dev@example.com>","message":"Mend it"}';
    return part === '' ? JSON.stringify(this.#manifestOf(this.apps.get(name))) : '{}';
  }

  diagnose(evidence, onFault) {
    if (this.knowledge) return diagnose(evidence, this.knowledge, onFault);
    const diagnosis = diagnose(evidence, NO_PATTERNS);
    const { presence, event } = evidence;
    const state =
      presence === 'unknown' ? event.sync.revision.replace('state-', '') : (diagnosis.app.labels.state ?? 0);
    const states = this.#findings[state];
    // As a ComparisonError does.
    const unseen = states.some(({ signal }) => signal === 'error') ? ['difference'] : [];
    const commit = diagnosis.app.revision && {
      sha: diagnosis.app.revision,
      author: 'Example Developer',
      subject: 'Mend it',
    };
    const app = presence === 'present' ? { ...diagnosis.app, commit } : diagnosis.app;
    return { ...diagnosis, app, findings: [...prunesIn(event), ...states], unexplained: [], unseen };
  }

  #manifestOf(app) {
    const { name, uid, project, revision, state, labels, annotations, cluster, repo, green, syncedAt, metadata } = app;
    const isGreen = green || this.#findings[state].length === 0;
    const isUncomparable = this.#findings[state].some(({ stopsComparison }) => stopsComparison);
    const operation = { initiatedBy: { username: 'admin' } };
    const syncResult = app.results && { resources: app.results };
    return {
      metadata: {
        name,
        namespace: 'argocd',
        uid,
        labels: { ...labels, state: String(state) },
        annotations,
        ...metadata,
      },
      spec: {
        project,
        source: { repoURL: repo ?? 'git@github.com:acme/deploy.git' },
        destination: { name: cluster ?? 'prod', namespace: name },
      },
      status: {
        sync: { status: isUncomparable ? 'Unknown' : isGreen ? 'Synced' : 'OutOfSync', revision },
        health: { status: 'Healthy' },
        operationState: syncedAt && {
          phase: 'Succeeded',
          startedAt: syncedAt,
          finishedAt: syncedAt,
          operation,
          syncResult,
        },
      },
    };
  }
}

/** Only the event knows of a prune here, as when another sync has followed it. */
function prunesIn(event) {
  const pruned = event?.results.filter(({ status }) => status === 'Pruned') ?? [];
  if (pruned.length === 0) return [];
  const isIntended = pruned.every(({ name }) => name.startsWith('intended'));
  const { startedAt, finishedAt } = event.op;
  return [
    finding(isIntended ? 'prune/intended' : 'prune/wrong', {
      signal: 'extra',
      kind: 'event',
      severity: isIntended ? 'info' : 'critical',
      occurred: { startedAt, finishedAt },
      losses: pruned.map(({ kind, name }) => ({
        resource: resource(kind, name),
        holdsData: kind === 'PersistentVolumeClaim',
        deleted: true,
      })),
    }),
  ];
}
