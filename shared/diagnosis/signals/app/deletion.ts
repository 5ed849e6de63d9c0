// The deletion of the app itself, with what Argo CD takes along and what it leaves.
import { annotationOf, cascades } from '../../../argocd/conventions.ts';
import { labelOf, type ResourceRef, refOf, sameResource } from '../../../kubernetes/resource.ts';
import type { Situation } from '../../situation.ts';
import { syncOptionsInForce } from '../extra/loss.ts';
import { type AppSignal, buildSignal } from './signal.ts';

const WITHOUT_EVENT =
  'It had the resources finalizer at the last sweep. If that was removed since, its resources remain.';

export function deletion(situation: Situation): AppSignal {
  const { application, evidence, holdsData } = situation;
  const { metadata, status } = application;
  const itself = { group: 'argoproj.io', kind: 'Application', namespace: metadata.namespace, name: metadata.name };
  const resources = status.resources.filter(({ hook }) => !hook).map(refOf);
  const others = resources.filter((resource) => !sameResource(resource, itself));
  const kept = others.filter((resource) => isKept(resource, situation));
  const taken = others.filter((resource) => !kept.includes(resource));
  // An event names what the app held, but not which of it was marked to be kept.
  const held = evidence.application
    ? []
    : (evidence.event?.deleted?.held ?? []).filter(({ kind }) => kind !== 'CustomResourceDefinition');

  const facts = {
    // Argo CD sends the event only while a finalizer holds the app, and the sweep tells only of apps that had one.
    cascades: metadata.finalizers ? cascades(metadata.finalizers) : !evidence.application,
    contentsKnown: evidence.application !== undefined,
    holdsData: [...taken, ...held].some(holdsData),
    kept: kept.map(labelOf),
  };
  return {
    ...buildSignal('deletion', undefined, facts, situation),
    resources,
    details:
      evidence.application || evidence.event
        ? held.filter(holdsData).map((resource) => `It held ${labelOf(resource)}.`)
        : [WITHOUT_EVENT],
    occurred: { startedAt: metadata.deletionTimestamp ?? evidence.event?.at ?? evidence.observedAt, deletesApp: true },
    losses: taken.map((resource) => ({ resource, holdsData: holdsData(resource), deleted: true })),
  };
}

/** As Argo CD's own `shouldBeDeleted` decides it, from the live object. */
function isKept(resource: ResourceRef, situation: Situation): boolean {
  const { live, desired } = situation.compared(resource) ?? {};
  return (
    resource.kind === 'CustomResourceDefinition' ||
    syncOptionsInForce(live ?? desired, situation).includes('Delete=false') ||
    annotationOf(live ?? desired, 'helm.sh/resource-policy') === 'keep'
  );
}
