// Evidence arranged for reading. When only an event is known, it stands in for the Application.

import {
  type Application,
  applicationSetOf,
  drySourcesOf,
  type ResourceStatus,
  revisionsOf,
  shortRevision,
} from '../argocd/application.ts';
import {
  annotationOf,
  COMPARE_OPTIONS,
  DEFAULT_TRACKING_LABEL,
  INSTALLATION_ID,
  optionsOf,
  TRACKING_ID,
} from '../argocd/conventions.ts';
import { withTrueNamespaces } from '../argocd/sync-results.ts';
import type { ComparedResource, Evidence, Render } from '../evidence/evidence.ts';
import { operationInEvent } from '../evidence/operations.ts';
import type { CustomField } from '../kubernetes/custom-schema.ts';
import { type JsonObject, textAt } from '../kubernetes/json.ts';
import { ManifestIndex } from '../kubernetes/manifest-index.ts';
import { keyOf, type ResourceRef, sortedByKey } from '../kubernetes/resource.ts';
import { BUILT_IN_TRAITS, type Traits } from '../kubernetes/traits.ts';
import { changedSinceSync } from './change/since.ts';
import { type Contexts, findContexts } from './contexts.ts';
import type { AppFacts } from './signals/common-facts.ts';

export type IndexedRender = Omit<Render, 'manifests'> & { manifests: ManifestIndex };

export type Situation = {
  evidence: Evidence;
  application: Application;
  app: AppFacts;
  traits: Traits;
  renders: IndexedRender[];
  /** By its kind, or because it owns a claim. */
  holdsData(resource: ResourceRef): boolean;
  /** Known only for a custom resource whose CRD could be read. */
  customSchemaOf(manifest: JsonObject): CustomField | undefined;
  compared(resource: ResourceRef): ComparedResource | undefined;
  statusOf(resource: ResourceRef): ResourceStatus | undefined;
};

/** From the most able to render differently at one commit to the least. */
const SOURCE_TYPES = ['Plugin', 'Helm', 'Kustomize', 'Directory'];

export function arrangeEvidence(stored: Evidence, traits: Traits = BUILT_IN_TRAITS): Situation {
  const given = { ...stored, application: stored.application && withTrueNamespaces(stored.application) };
  // Argo CD lists resources in no fixed order, and no wording or choice may depend on it.
  const evidence = { ...given, resources: sortedByKey(given.resources), nodes: sortedByKey(given.nodes) };
  const known = given.application ?? standIn(given);
  const application = { ...known, status: { ...known.status, resources: sortedByKey(known.status.resources) } };
  const compared = new Map(evidence.resources.map((resource) => [keyOf(resource), resource]));
  const claimOwners = new Set(evidence.claimOwners?.map(keyOf));
  const statuses = new Map(application.status.resources.map((resource) => [keyOf(resource), resource]));
  return {
    evidence,
    application,
    app: { ...readAppFacts(evidence, application), ...findContexts(evidence, application, traits) },
    traits,
    renders: evidence.renders.map(({ manifests, ...render }) => ({
      ...render,
      manifests: new ManifestIndex(manifests, application.spec.destination.namespace ?? ''),
    })),
    holdsData: (resource) => traits.holdsData(resource) || claimOwners.has(keyOf(resource)),
    customSchemaOf: (manifest) =>
      evidence.customSchemas?.[`${textAt(manifest, 'apiVersion')}/${textAt(manifest, 'kind')}`],
    compared: (resource) => compared.get(keyOf(resource)),
    statusOf: (resource) => statuses.get(keyOf(resource)),
  };
}

function standIn({ app, event, presence }: Evidence): Application {
  // What an event said of an app that has since been deleted is no longer so.
  const known = presence === 'unknown' ? event : undefined;
  const { destination = {}, held: _held, ...marks } = event?.deleted ?? {};
  const hydration =
    known?.hydrationError === undefined ? undefined : { phase: 'Failed', message: known.hydrationError };
  return {
    metadata: { name: app.name, namespace: app.namespace, uid: app.uid, ...marks },
    spec: { project: app.project, destination },
    status: {
      sync: { ...known?.sync, status: known?.sync.status ?? '' },
      health: { status: known?.health ?? '' },
      conditions: known?.conditions ?? [],
      resources: (known?.drift ?? []).map((resource) => ({ ...resource, status: 'OutOfSync' })),
      history: [],
      operationState: known && operationInEvent(known),
      sourceHydrator: hydration && { currentOperation: hydration },
    },
  };
}

function readAppFacts(evidence: Evidence, application: Application): Omit<AppFacts, keyof Contexts> {
  const { metadata, spec, status } = application;
  const { server, cluster } = evidence;
  const [source] = drySourcesOf(spec);
  const automated = spec.syncPolicy?.automated;
  const autoSync = Boolean(automated) && automated?.enabled !== false;
  const trackingLabel = server.trackingLabel ?? DEFAULT_TRACKING_LABEL;
  const parentMarker =
    server.tracking === 'label' ? metadata.labels?.[trackingLabel] : metadata.annotations?.[TRACKING_ID];
  return {
    name: metadata.name,
    namespace: metadata.namespace,
    id: [metadata.namespace, metadata.name].filter(Boolean).join('/'),
    project: spec.project ?? '',
    sync: status.sync.status,
    health: status.health.status,
    phase: status.operationState?.phase ?? '',
    sourceType: SOURCE_TYPES.find((type) => [status.sourceType, ...(status.sourceTypes ?? [])].includes(type)) ?? '',
    repoURL: source?.repoURL ?? '',
    path: source?.path ?? '',
    chart: source?.chart ?? '',
    targetRevision: source?.targetRevision ?? '',
    revision: revisionsOf(status.sync).map(shortRevision).join(', '),
    cluster: cluster?.name || spec.destination.name || spec.destination.server || '',
    destinationNamespace: spec.destination.namespace ?? '',
    spec,
    autoSync,
    autoPrune: autoSync && automated?.prune === true,
    selfHeal: autoSync && automated?.selfHeal === true,
    syncOptions: spec.syncPolicy?.syncOptions ?? [],
    compareOptions: optionsOf({ metadata: { annotations: metadata.annotations ?? {} } }, COMPARE_OPTIONS),
    everSynced: evidence.application ? status.history.length > 0 : null,
    sourceMoved: evidence.application ? changedSinceSync(application, evidence) : neverSynced(application),
    wasSynced: evidence.syncedSinceOperation ?? null,
    deleting: evidence.application ? metadata.deletionTimestamp !== undefined : tellsOfDeletion(evidence),
    applicationSet: applicationSetOf(application) ?? evidence.generatedBy ?? '',
    parent: parentMarker?.split(':')[0] ?? evidence.prunedBy ?? '',
    isPreview: evidence.isPreview ?? false,
    isForecast: evidence.isForecast ?? false,
    unread: evidence.gaps.filter(({ failure }) => failure !== 'not-asked').map(({ part }) => part),
    tracking: server.tracking ?? '',
    trackingLabel,
    installationId: server.installationId ?? renderedInstallationId(evidence),
    kustomizeBuildOptions: server.kustomizeBuildOptions ?? '',
    argocdNamespace: server.namespace ?? 'argocd',
    argocdHost: /\/\/([^/:]+)/.exec(server.url ?? '')?.[1] ?? '',
    argocdVersion: server.version?.replace(/^v|\+.*/g, '') ?? '',
    kubernetesVersion: cluster?.version?.replace(/^v/, '') ?? '',
  };
}

/** An app that is merely absent may have gone long ago, or have left its resources in place. */
function tellsOfDeletion({ event, prunedBy, generatedBy }: Evidence): boolean {
  return event?.trigger === 'deleted' || prunedBy !== undefined || generatedBy !== undefined;
}

/** The settings give it only from Argo CD 3.2, but every version that has one marks what it renders with it. */
function renderedInstallationId({ resources, renders }: Evidence): string {
  const rendered = [...resources.map(({ desired }) => desired), ...renders.flatMap(({ manifests }) => manifests)];
  return rendered.map((manifest) => annotationOf(manifest, INSTALLATION_ID)).find(Boolean) ?? '';
}

/** An event shows the revision, which proves nothing, and not what changed. */
function neverSynced({ status }: Application): true | null {
  return status.operationState ? null : true;
}
