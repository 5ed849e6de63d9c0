// All that a sweep holds of an app in the list, which is too long to keep whole.
import { type Application, applicationSetOf } from '../argocd/application.ts';
import { applicationSetsIn } from '../argocd/application-set.ts';
import { cascades } from '../argocd/conventions.ts';
import { isInTrouble } from '../argocd/status.ts';
import { prunedApplications } from '../argocd/sync-results.ts';
import type { Policy } from '../config/policy.ts';
import { appKeyOf } from '../incident/observation.ts';
import { MINUTE, parseDuration } from '../text/duration.ts';
import type { InspectionRequest } from './inspector.ts';
import { hashApplication } from './sweep-notes.ts';

export interface Listed {
  app: InspectionRequest['app'];
  isInTrouble: boolean;
  /** A sync can do harm and leave the app green. */
  syncedLately: boolean;
  /** Empty for an app that is neither. */
  hash: string;
  /** The keys of the ApplicationSets among its resources. */
  applicationSets: string[];
  /** Its deletion would take its resources along. */
  cascades: boolean;
  generatedBy: string | undefined;
  /** The keys of the apps that its last sync pruned. */
  prunedApps: string[];
}

export function toListed(application: Application, { policy, now }: { policy: Policy; now: number }): Listed {
  const { metadata, spec, status } = application;
  const lately = now - Math.max(2 * parseDuration(policy.timing.sweep), 10 * MINUTE);
  const syncedLately = Date.parse(status.operationState?.finishedAt ?? '') >= lately;
  const troubled = isInTrouble(application);
  return {
    app: { name: metadata.name, namespace: metadata.namespace, uid: metadata.uid, project: spec.project },
    isInTrouble: troubled,
    syncedLately,
    hash: troubled || syncedLately ? hashApplication(application) : '',
    applicationSets: applicationSetsIn(application),
    cascades: cascades(metadata.finalizers ?? []),
    generatedBy: applicationSetOf(application),
    prunedApps: prunedApplications(application).map(appKeyOf),
  };
}
