// Gathers evidence on one app. It reads the Application first and asks only for what that calls for.

import { type AppAddress, type ArgoApi, createArgoApi } from '../argocd/api.ts';
import type { Application } from '../argocd/application.ts';
import { applicationSetNamed } from '../argocd/application-set.ts';
import type { ArgoEvent } from '../argocd/event.ts';
import { withTrueNamespaces } from '../argocd/sync-results.ts';
import { ArgoError, type Transport } from '../argocd/transport.ts';
import { BUILT_IN_TRAITS, type Traits } from '../kubernetes/traits.ts';
import { collectApplicationSet } from './collect/application-set.ts';
import { type CollectContext, createCollectContext, toGap } from './collect/context.ts';
import { collectDefinitions } from './collect/definitions.ts';
import { collectDeletedApp, type DeletedBy } from './collect/deleted-app.ts';
import { collectFreshReads } from './collect/fresh.ts';
import { collectHelmValues } from './collect/helm-values.ts';
import { collectNodes } from './collect/nodes.ts';
import { RenderBudget } from './collect/render-budget.ts';
import { collectRenders } from './collect/renders.ts';
import { collectResources } from './collect/resources.ts';
import { createServerCache, type ServerCache } from './collect/server.ts';
import { collectSurroundings } from './collect/surroundings.ts';
import { collectReleasedVolumes } from './collect/volumes.ts';
import type { Evidence } from './evidence.ts';
import { addressOf, blankEvidence } from './offline.ts';
import { recentOperation } from './operations.ts';
import { redact } from './redact.ts';
import { trimApplication } from './trim.ts';

export type CollectorOptions = {
  transport: Transport;
  instance: string;
  now: () => Date;
  traits?: Traits;
  /** Pass one that outlives the collector, where there are many. */
  renderBudget?: RenderBudget;
};

export type CollectRequest = {
  app: AppAddress & { uid?: string };
  event?: ArgoEvent;
  /** Who deleted it, should it prove to be gone. */
  deletedBy?: DeletedBy;
  /** The Application as a list gave it, which saves asking for it and makes this a routine visit. */
  listed?: Application;
  signal?: AbortSignal;
};

export interface Collector {
  /** A failing endpoint makes the evidence partial. Throws an `ArgoError` only when nothing is known of the app. */
  collect(request: CollectRequest): Promise<Evidence>;
}

/** It remembers Argo CD's settings, and changing those is often the cause or the fix: make one for each batch. */
export function createCollector(options: CollectorOptions): Collector {
  const { transport, instance, now, traits = BUILT_IN_TRAITS, renderBudget = new RenderBudget() } = options;
  const serverCache = createServerCache();

  return {
    async collect({ app, event, deletedBy, listed, signal }) {
      const api = createArgoApi(transport, signal);
      const address = {
        ...app,
        namespace: app.namespace ?? event?.app.namespace,
        project: app.project ?? event?.project,
      };
      const uid = event?.app.uid ?? app.uid;
      const blank = { ...blankEvidence({ ...address, uid }, { instance, now: now() }), event };

      const applicationSet = applicationSetNamed(app.name);
      if (applicationSet) return redact(await collectApplicationSet(applicationSet, api, blank));

      let application: Application | undefined;
      try {
        application = listed ?? (await findApplication(api, address));
      } catch (error) {
        if (!event || !(error instanceof ArgoError)) throw error;
        return redact({ ...blank, gaps: [toGap('application', error)] });
      }
      const replaced = application && event?.app.uid && event.app.uid !== application.metadata.uid;
      if (!application || (replaced && event.trigger === 'deleted')) {
        return redact(await collectDeletedApp(blank, deletedBy, api, serverCache));
      }

      application = withTrueNamespaces(application);
      const evidence: Evidence = {
        ...blank,
        app: { ...addressOf(application), namespace: application.metadata.namespace },
        presence: 'present',
        event: replaced ? undefined : event,
        application: trimApplication(application, event),
      };
      const checksLastSync = !listed || recentOperation(evidence) !== undefined;
      await collectDetails(
        createCollectContext({ api, traits, renderBudget, checksLastSync, application, evidence }),
        serverCache,
      );
      evidence.gaps.sort((left, right) => left.part.localeCompare(right.part));
      return redact(evidence);
    },
  };
}

/** Each step decides what to ask from what the earlier ones found. */
async function collectDetails(context: CollectContext, serverCache: ServerCache): Promise<void> {
  await Promise.all([serverCache.fill(context), collectNodes(context)]);
  await collectResources(context);
  await Promise.all([
    // Argo CD may read a `$ref` values file from its last checkout, which a render of an earlier commit would move.
    collectHelmValues(context).then(() => collectRenders(context)),
    collectSurroundings(context, serverCache),
    collectFreshReads(context),
    collectDefinitions(context, serverCache),
    collectReleasedVolumes(context, serverCache),
  ]);
}

/** Gives undefined for an app that is certainly gone. */
async function findApplication(api: ArgoApi, address: AppAddress): Promise<Application | undefined> {
  try {
    return await api.app(address).application();
  } catch (error) {
    // An app that moved to another project answers 404, and one whose project was deleted 400. The list shows both.
    if (!(error instanceof ArgoError) || !['not-found', 'bad-request'].includes(error.failure)) throw error;
    const listed = (await api.listApplications({ name: address.name, namespace: address.namespace })).find(
      ({ metadata }) =>
        metadata.name === address.name && metadata.namespace === (address.namespace ?? metadata.namespace),
    );
    if (listed || error.failure === 'not-found') return listed;
    throw error;
  }
}
