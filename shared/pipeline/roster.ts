// The apps whose deletion would take their resources along, as the last sweep listed them. Argo CD's notifications
// controller passes over an app that is gone by its turn, and then only this shows that the app was ever there.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Fleet } from '../argocd/fleet.ts';
import type { DeletedBy } from '../evidence/collect/deleted-app.ts';
import { appKeyOf } from '../incident/observation.ts';
import { shortHash } from '../incident/thread.ts';
import type { Listed } from './listed-app.ts';

/** A page is a table item and a message, so a new app rewrites only its own. One of 20,000 apps holds about 30 KB. */
const PAGES = 64;

/** `[namespace, name, uid, project, ApplicationSet]`, of which the last may be empty. */
const entrySchema = z.tuple([z.string(), z.string(), z.string(), z.string(), z.string()]);
type Entry = z.infer<typeof entrySchema>;

export const rosterPageSchema = z.object({ v: z.literal(1), number: z.number(), apps: z.array(entrySchema) });
export type RosterPage = z.infer<typeof rosterPageSchema>;

export interface DroppedApp {
  app: Listed['app'];
  deletedBy: DeletedBy;
}

/**
 * The apps that have left the list at the hands of their ApplicationSet or their parent. Any other is passed over:
 * a person may have deleted it without cascading, which looks the same from here.
 */
export function findDropped(roster: RosterPage[], { applications, unreadable }: Fleet<Listed>): DroppedApp[] {
  const listed = new Set([...applications, ...unreadable].map(({ app }) => appKeyOf(app)));
  const parents = new Map(applications.flatMap(({ app, prunedApps }) => prunedApps.map((key) => [key, app.name])));
  return roster
    .flatMap(({ apps }) => apps)
    .filter((entry) => !listed.has(keyOf(entry)))
    .flatMap((entry): DroppedApp[] => {
      const [namespace, name, uid, project, applicationSet] = entry;
      const app = { namespace, name, uid, project };
      const parent = parents.get(keyOf(entry));
      if (applicationSet) return [{ app, deletedBy: { applicationSet } }];
      return parent ? [{ app, deletedBy: { parent } }] : [];
    });
}

export function uidsIn(roster: RosterPage[]): Set<string | undefined> {
  return new Set(roster.flatMap(({ apps }) => apps.map(([, , uid]) => uid)));
}

/** The pages that must be written. An app in `pending` keeps its place, so that the next sweep asks for it again. */
export function changedPages(roster: RosterPage[], fleet: Fleet<Listed>, pending: DroppedApp['app'][]): RosterPage[] {
  const kept = new Set([...pending, ...fleet.unreadable.map(({ app }) => app)].map(appKeyOf));
  const entries = [
    ...fleet.applications.filter(({ cascades }) => cascades).map(toEntry),
    ...roster.flatMap(({ apps }) => apps).filter((entry) => kept.has(keyOf(entry))),
  ];
  const pages = Array.from({ length: PAGES }, (_, number): RosterPage => ({ v: 1, number, apps: [] }));
  for (const entry of entries.sort((left, right) => (keyOf(left) < keyOf(right) ? -1 : 1))) {
    pages[Number.parseInt(shortHash(keyOf(entry)), 16) % PAGES]?.apps.push(entry);
  }
  const stored = new Map(roster.map(({ number, apps }) => [number, apps]));
  return pages.filter(({ number, apps }) => !isDeepStrictEqual(apps, stored.get(number) ?? []));
}

function toEntry({ app: { namespace, name, uid = '', project = '' }, generatedBy = '' }: Listed): Entry {
  return [namespace, name, uid, project, generatedBy];
}

function keyOf([namespace, name]: Entry): string {
  return appKeyOf({ namespace, name });
}
