// Who deleted an app that is gone: its parent, or its ApplicationSet.
import type { ArgoApi } from '../../argocd/api.ts';
import { makesPreviews } from '../../argocd/application-set.ts';
import { prunedApplications } from '../../argocd/sync-results.ts';
import { ArgoError } from '../../argocd/transport.ts';
import type { Evidence } from '../evidence.ts';
import { toGap } from './context.ts';
import type { ServerCache } from './server.ts';

/** What the sweep knows of an app that went without an event. */
export type DeletedBy = { applicationSet?: string; parent?: string };

export async function collectDeletedApp(
  blank: Evidence,
  known: DeletedBy | undefined,
  api: ArgoApi,
  cache: ServerCache,
): Promise<Evidence> {
  const { app, event } = blank;
  const evidence: Evidence = {
    ...blank,
    presence: 'deleted',
    generatedBy: known?.applicationSet,
    prunedBy: known?.parent,
  };
  const owner = event?.deleted?.ownerReferences?.find(({ kind }) => kind === 'ApplicationSet');
  const applicationSet = known?.applicationSet ?? owner?.name;
  try {
    if (applicationSet) {
      return { ...evidence, isPreview: makesPreviews(await api.applicationSet(applicationSet, app.namespace)) };
    }
    if (event?.trigger !== 'deleted') return evidence;
    const parent = (await cache.providers(api)).find((other) =>
      prunedApplications(other).some(({ namespace, name }) => namespace === app.namespace && name === app.name),
    );
    return { ...evidence, prunedBy: parent?.metadata.name };
  } catch (error) {
    if (!(error instanceof ArgoError)) throw error;
    return { ...evidence, gaps: [toGap(applicationSet ? 'applicationset' : 'parent', error)] };
  }
}
