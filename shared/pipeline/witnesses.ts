// Argo CD leaves out of its list whatever we may not read, and answers 200. Only asking for an app tells why it left.
import pLimit from 'p-limit';
import type { ArgoApi } from '../argocd/api.ts';
import type { Fleet } from '../argocd/fleet.ts';
import { ArgoError } from '../argocd/transport.ts';
import type { Witness } from '../incident/argocd-health.ts';
import { appKeyOf } from '../incident/observation.ts';
import { APPS_AT_ONCE } from './inspector.ts';
import type { Listed } from './listed-app.ts';

/** They are stored in one table item. */
const MAX_WITNESSES = 200;
/** Stands in when no app was ever seen. Whoever may read the project is told that there is no such app. */
const PROBE: Witness = { project: 'default', namespace: '', name: 'syncsleuth-probe' };

/** Gives the witnesses for the next sweep: those that are hidden from us, then one for each other project. */
export async function checkWitnesses(api: ArgoApi, fleet: Fleet<Listed>, known: Witness[]): Promise<Witness[]> {
  const listed = fleet.applications
    .map(({ app: { namespace, name, project = '' } }) => ({ project, namespace, name }))
    .sort((left, right) => appKeyOf(left).localeCompare(appKeyOf(right)));
  const listedKeys = new Set([...listed, ...fleet.unreadable.map(({ app }) => app)].map(appKeyOf));
  const unlisted = known.filter((witness) => !listedKeys.has(appKeyOf(witness)));
  const toAsk = listed.length === 0 && known.length === 0 ? [PROBE] : unlisted;
  const asked = (await pLimit(APPS_AT_ONCE).map(toAsk, (witness) => askFor(api, witness))).flat();

  const byProject = new Map<string, Witness>();
  const isHidden = ({ hidden }: Witness): boolean => hidden === true;
  for (const witness of [...asked.filter(isHidden), ...listed, ...asked]) {
    if (witness !== PROBE && !byProject.has(witness.project)) byProject.set(witness.project, witness);
  }
  return [...byProject.values()].slice(0, MAX_WITNESSES);
}

/** Gives nothing for an app that is gone or readable, and the witness as it was when the answer says neither. */
async function askFor(api: ArgoApi, witness: Witness): Promise<Witness[]> {
  try {
    await api.app(witness).application();
    return [];
  } catch (error) {
    const failure = error instanceof ArgoError ? error.failure : undefined;
    if (failure === 'forbidden') return [{ ...witness, hidden: true }];
    // An app whose project was deleted gives 400.
    return failure === 'not-found' || failure === 'bad-request' ? [] : [witness];
  }
}
