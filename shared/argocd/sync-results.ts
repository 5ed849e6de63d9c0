import { keyOf, type ResourceRef } from '../kubernetes/resource.ts';
import type { Application } from './application.ts';

/**
 * A sync result puts a cluster-wide resource in the app's destination namespace, where the app's own list gives it
 * none. This makes the two agree, so that they are seen to be one resource.
 */
export function withTrueNamespaces(application: Application): Application {
  const { resources, operationState } = application.status;
  if (!operationState?.syncResult) return application;
  const listed = new Set(resources.map(keyOf));
  const results = operationState.syncResult.resources.map((result) => {
    const clusterWide = { ...result, namespace: '' };
    return !listed.has(keyOf(result)) && listed.has(keyOf(clusterWide)) ? clusterWide : result;
  });
  const syncResult = { ...operationState.syncResult, resources: results };
  return { ...application, status: { ...application.status, operationState: { ...operationState, syncResult } } };
}

/** The child apps that its last sync pruned. */
export function prunedApplications({ status }: Application): ResourceRef[] {
  const results = status.operationState?.syncResult?.resources ?? [];
  return results.filter(({ kind, status }) => kind === 'Application' && status === 'Pruned');
}
