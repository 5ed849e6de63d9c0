// Everything that diagnosis knows of one app at one moment. Queues and the archive store it, so fields may be added
// but never changed.

import * as z from 'zod';
import { applicationSchema, ignoreRuleSchema } from '../argocd/application.ts';
import { argoEventSchema } from '../argocd/event.ts';
import { syncWindowsReply, treeNodeSchema } from '../argocd/replies.ts';
import { customFieldSchema } from '../kubernetes/custom-schema.ts';
import { jsonObjectSchema } from '../kubernetes/json.ts';
import { resourceRefSchema } from '../kubernetes/resource.ts';

/** `unknown` when Argo CD could not be asked. */
export const presenceSchema = z.enum(['present', 'deleted', 'unknown']);

export const gapSchema = z.object({
  /** Which part is missing, such as `application` or `resource-tree`. */
  part: z.string(),
  /** An `ArgoFailure`, or `not-asked`. */
  failure: z.string(),
  reason: z.string(),
});
export type Gap = z.infer<typeof gapSchema>;

const serverSchema = z.object({
  version: z.string().optional(),
  url: z.string().optional(),
  /** `label`, `annotation` or `annotation+label`; absent when the settings could not be read. */
  tracking: z.string().optional(),
  trackingLabel: z.string().optional(),
  installationId: z.string().optional(),
  namespace: z.string().optional(),
  kustomizeBuildOptions: z.string().optional(),
  /** Each `group/Kind` that argocd-cm has `knownTypeFields` for. */
  kindsWithKnownTypes: z.array(z.string()).optional(),
  /** The instance-wide rules from argocd-cm. */
  ignoreRules: z.array(ignoreRuleSchema).optional(),
});
export type Server = z.infer<typeof serverSchema>;

const comparedResourceSchema = resourceRefSchema.extend({
  /** As rendered from Git, with Argo CD's tracking marker. */
  desired: jsonObjectSchema.optional(),
  live: jsonObjectSchema.optional(),
  /** What kubectl's last-applied annotation held. Server-side apply leaves none. */
  applied: jsonObjectSchema.optional(),
  /** The live object read past Argo CD's cache, kept only when the cache is behind. */
  fresh: jsonObjectSchema.optional(),
  /** The two sides of Argo CD's own diff, kept only when they differ. */
  diff: z.object({ live: jsonObjectSchema, predicted: jsonObjectSchema }).optional(),
});
export type ComparedResource = z.infer<typeof comparedResourceSchema>;

const kubernetesEventSchema = z.object({
  type: z.string(),
  reason: z.string(),
  message: z.string(),
  count: z.number(),
  at: z.string(),
});

const nodeSchema = treeNodeSchema.extend({
  live: jsonObjectSchema.optional(),
  events: z.array(kubernetesEventSchema).optional(),
  /** The last lines of each failing container's log. */
  logs: z.record(z.string(), z.array(z.string())).optional(),
});
export type Node = z.infer<typeof nodeSchema>;

const renderSchema = z.object({
  revisions: z.array(z.string()),
  /** Only the manifests that diagnosis asks about; one that is absent was not rendered. */
  manifests: z.array(jsonObjectSchema),
  /** For an earlier revision: all that the current one adds, drops or edits. Argo CD masks a Secret's values alike. */
  changed: z.array(resourceRefSchema).optional(),
  /** Those of them that this revision did not have. */
  added: z.array(resourceRefSchema).optional(),
});
export type Render = z.infer<typeof renderSchema>;

const labelsSchema = z.record(z.string(), z.string());
const unmatchedServiceSchema = resourceRefSchema.extend({
  selector: labelsSchema,
  /** The labels of the app's pods in its namespace. */
  podLabels: z.array(labelsSchema),
});
export type UnmatchedService = z.infer<typeof unmatchedServiceSchema>;

const helmValueSchema = z.object({
  /** The position of its source in the Application. */
  source: z.number(),
  /** It is set in the text of `helm.values`, and not in a file. */
  inline: z.boolean(),
  name: z.string(),
  /** Absent unless a manifest shows it too. */
  value: z.string().optional(),
});
export type HelmValue = z.infer<typeof helmValueSchema>;

export const evidenceSchema = z.object({
  v: z.literal(1),
  /** The name of the Argo CD instance in the config. */
  instance: z.string(),
  /** When the inspection began. */
  observedAt: z.iso.datetime({ offset: true }),
  app: z.object({
    name: z.string(),
    namespace: z.string(),
    uid: z.string().optional(),
    project: z.string().optional(),
  }),
  presence: presenceSchema,
  /** It was not collected, but worked out: what would be after a revision is merged. */
  isForecast: z.boolean().optional(),
  event: argoEventSchema.optional(),
  application: applicationSchema.optional(),
  server: serverSchema.default({}),
  cluster: z.object({ name: z.string().optional(), version: z.string().optional() }).optional(),
  resources: z.array(comparedResourceSchema).default([]),
  /** Unhealthy objects with their owners. */
  nodes: z.array(nodeSchema).default([]),
  orphans: z.array(resourceRefSchema).default([]),
  /** By `group/version/Kind`, for custom resources that drift and whose CRD some app manages. */
  customSchemas: z.record(z.string(), customFieldSchema).optional(),
  /** Custom resources that own a claim. */
  claimOwners: z.array(resourceRefSchema).optional(),
  /** Volumes that are still reserved for a deleted claim, each with the waiting claim of that name. */
  releasedVolumes: z.array(z.object({ name: z.string(), claim: resourceRefSchema })).optional(),
  /** Services that select none of the app's pods. */
  unmatchedServices: z.array(unmatchedServiceSchema).optional(),
  /** The paths of the source's newly changed settings whose values the current render lacks. */
  idleSettings: z.array(z.string()).optional(),
  /** What the current and earlier revisions render with today's spec. The current one comes first. */
  renders: z.array(renderSchema).default([]),
  /** Whether Argo CD found the app Synced after its last operation, while the app's events still tell. */
  syncedSinceOperation: z.boolean().optional(),
  commit: z.object({ sha: z.string(), author: z.string(), subject: z.string() }).optional(),
  /** The Helm values that could lie behind the manifests in `resources`. */
  helmValues: z.array(helmValueSchema).optional(),
  syncWindows: syncWindowsReply.optional(),
  projectSpec: jsonObjectSchema.optional(),
  /** The Slack subscriptions in the project's annotations, for an app in trouble. */
  projectSubscriptions: z.record(z.string(), z.string()).optional(),
  /** The template of the ApplicationSet that made the app. */
  applicationSetTemplate: jsonObjectSchema.optional(),
  /** How far that template reaches the app. */
  applicationSetPolicy: z
    .object({
      updatesApps: z.boolean(),
      /** From `ignoreApplicationDifferences`: what it leaves as the Application has it. */
      ignoredPointers: z.array(z.string()),
      ignoresByJq: z.boolean(),
      /** It has a `templatePatch`, or a generator with a template of its own. */
      overridesTemplate: z.boolean(),
    })
    .optional(),
  /** That ApplicationSet makes an app for each open pull request. */
  isPreview: z.boolean().optional(),
  /** For an app that is gone: the app whose last sync pruned it. */
  prunedBy: z.string().optional(),
  /** For an app that went without an event: the ApplicationSet that had made it. */
  generatedBy: z.string().optional(),
  gaps: z.array(gapSchema).default([]),
});
export type Evidence = z.infer<typeof evidenceSchema>;
