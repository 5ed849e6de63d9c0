// The documents that fixes edit, as the person who applies them will find them.
import { LAST_APPLIED, TRACKING_ID } from '../../argocd/conventions.ts';
import { unquotedEntryIn } from '../../argocd/error-text/unquoted-metadata.ts';
import { type JsonObject, toJson } from '../../kubernetes/json.ts';
import { keyOf, type ResourceRef, refOf } from '../../kubernetes/resource.ts';
import type { Target } from '../diagnosis.ts';
import { findManifest } from '../signals/history.ts';
import type { Situation } from '../situation.ts';
import { Draft } from './draft.ts';

export type Place = { target: Target; resource: ResourceRef };

export function placeKey({ target, resource }: Place): string {
  return `${target} ${keyOf(resource)}`;
}

export function locateTarget(target: Target, resource: ResourceRef, { app }: Situation): Place {
  const argo = (kind: string, namespace: string, name: string): Place => ({
    target,
    resource: { group: 'argoproj.io', kind, namespace, name },
  });
  if (target === 'application') return argo('Application', app.namespace, app.name);
  if (target === 'applicationset') return argo('ApplicationSet', app.namespace, app.applicationSet);
  if (target === 'project') return argo('AppProject', app.argocdNamespace, app.project);
  if (target === 'argocd-cm') {
    return { target, resource: { group: '', kind: 'ConfigMap', namespace: app.argocdNamespace, name: 'argocd-cm' } };
  }
  return { target, resource: refOf(resource) };
}

/** Undefined when the evidence does not hold the document. */
export function documentAt({ target, resource }: Place, situation: Situation): JsonObject | undefined {
  const { evidence } = situation;
  switch (target) {
    case 'manifest': {
      const rendered = findManifest(resource, situation);
      return rendered ? asInGit(rendered, situation) : quotedPart(resource, situation);
    }
    case 'live':
      return liveDocument(resource, situation);
    case 'application':
      return applicationDocument(situation);
    // Its template is edited as if it were the Application, which it resembles even when it could not be read.
    case 'applicationset':
      return evidence.applicationSetTemplate ?? applicationDocument(situation);
    case 'project':
      return evidence.projectSpec && { spec: evidence.projectSpec };
    // Argo CD does not serve argocd-cm. It has data, since our own account is declared there.
    case 'argocd-cm':
      return { data: toJson({ 'kustomize.buildOptions': evidence.server.kustomizeBuildOptions }) };
  }
}

/** A label or an annotation that is no text stops the render, and the error is then all that shows of the manifest. */
function quotedPart({ kind, name }: ResourceRef, { application }: Situation): JsonObject | undefined {
  const entry = application.status.conditions
    .map(({ message }) => unquotedEntryIn(message))
    .find((each) => each?.kind === kind && each.name === name);
  return entry && { metadata: { [entry.map]: { [entry.key]: entry.value } } };
}

function liveDocument(resource: ResourceRef, { compared, evidence }: Situation): JsonObject | undefined {
  const { live, applied } = compared(resource) ?? {};
  if (!live) return evidence.nodes.find((node) => keyOf(node) === keyOf(resource))?.live;
  if (!applied) return live;
  // The evidence keeps this annotation apart, and an edit must know that the object has it.
  const draft = new Draft(live);
  draft.set(['metadata', 'annotations', LAST_APPLIED], JSON.stringify(applied));
  return draft.document;
}

function applicationDocument(situation: Situation): JsonObject | undefined {
  const { application } = situation.evidence;
  if (!application) return undefined;
  const { name, annotations, finalizers } = application.metadata;
  const document = toJson({ metadata: { name, annotations, finalizers }, spec: application.spec });
  if (!situation.app.parent && !situation.app.applicationSet) return document;
  // The copy in its maker's source has none of the annotations that Argo CD writes at run time.
  const draft = new Draft(asInGit(document, situation));
  for (const annotation of ['refresh', 'hydrate']) {
    draft.remove(['metadata', 'annotations', `argocd.argoproj.io/${annotation}`]);
  }
  if (Object.keys(draft.get(['metadata', 'annotations']) ?? {}).length === 0) draft.remove(['metadata', 'annotations']);
  return draft.document;
}

/** Argo CD adds its tracking marker while rendering, so the file has none, and perhaps no map to hold one. */
function asInGit(rendered: JsonObject, { app }: Situation): JsonObject {
  const draft = new Draft(rendered);
  for (const name of [TRACKING_ID, 'argocd.argoproj.io/installation-id']) {
    draft.remove(['metadata', 'annotations', name]);
  }
  if (app.tracking.includes('label')) draft.remove(['metadata', 'labels', app.trackingLabel]);
  return draft.document;
}
