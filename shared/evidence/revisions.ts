// Which revisions and sources an app's syncs used. In a shared repository a moved revision alone proves nothing.
import { type Application, type Operation, revisionsOf, type Source, sourcesOf } from '../argocd/application.ts';
import { equal } from '../kubernetes/json.ts';

type RevisionHolder = Parameters<typeof revisionsOf>[0];

export function sameRevisions(left: RevisionHolder, right: RevisionHolder): boolean {
  return revisionsOf(left).join() === revisionsOf(right).join();
}

/** Whether a sync used the sources that the app has now, whatever the revision. Only then can it be rendered again. */
export function hasCurrentSource(entry: { source?: Source; sources?: Source[] }, { spec }: Application): boolean {
  if (spec.sourceHydrator) return true;
  const withoutRevision = (source: Source): Source => ({ ...source, targetRevision: '' });
  return equal(sourcesOf(entry).map(withoutRevision), sourcesOf(spec).map(withoutRevision));
}

/** Whether the revision or the source is another than at the last full sync, or there has been none. */
export function movedSinceSync(application: Application): boolean {
  const last = application.status.history.at(-1);
  return !last || !sameRevisions(last, application.status.sync) || !hasCurrentSource(last, application);
}

/** What an operation was run against, beside what the app has now. An event does not give its source. */
export function compareOperation(
  { syncResult }: Operation,
  application: Application,
): 'same' | 'other-revision' | 'other-source' {
  const knowsSource = syncResult !== undefined && sourcesOf(syncResult).some(({ repoURL }) => repoURL);
  if (knowsSource && !hasCurrentSource(syncResult, application)) return 'other-source';
  const { sync } = application.status;
  const knowsBoth = revisionsOf(syncResult).length > 0 && revisionsOf(sync).length > 0;
  return knowsBoth && !sameRevisions(syncResult, sync) ? 'other-revision' : 'same';
}
