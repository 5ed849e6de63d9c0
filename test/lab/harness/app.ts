// One Application in the lab, and the states that scenarios wait for.
import * as z from 'zod';
import { equal, type JsonObject, objectAt, textAt } from '../../../shared/kubernetes/json.ts';
import { callArgo } from './argo.ts';
import * as kube from './kube.ts';
import { ARGO_API } from './manifests.ts';
import { sleep, until } from './wait.ts';

// Not the product's schema: what judges the product must not share its mistakes.
const withStatus = z.object({ status: z.string().optional() });
const stateSchema = z.object({
  operation: z.object({}).optional(),
  status: z
    .object({
      sync: withStatus.optional(),
      health: withStatus.optional(),
      conditions: z.array(z.object({ message: z.string() })).default([]),
      resources: z.array(withStatus.extend({ requiresPruning: z.boolean().optional() })).default([]),
      operationState: z
        .object({
          phase: z.string(),
          message: z.string().optional(),
          syncResult: z.object({ resources: z.array(withStatus).default([]) }).optional(),
        })
        .optional(),
    })
    .prefault({}),
});
export type AppState = z.infer<typeof stateSchema>;
export type Condition = (state: AppState) => boolean;

export const isIdle: Condition = ({ operation }) => !operation;
export const isOutOfSync: Condition = (state) => isIdle(state) && state.status.sync?.status === 'OutOfSync';
export const syncSucceeded: Condition = ({ status }) => status.operationState?.phase === 'Succeeded';

export const isGreen: Condition = ({ operation, status }) =>
  !operation &&
  status.sync?.status === 'Synced' &&
  status.health?.status === 'Healthy' &&
  status.conditions.length === 0 &&
  !['Failed', 'Error'].includes(status.operationState?.phase ?? '');

export const awaitsPrune: Condition = ({ status }) =>
  status.resources.some((resource) => resource.requiresPruning && resource.status === 'OutOfSync');

export const hasPruned: Condition = ({ status }) =>
  status.operationState?.syncResult?.resources.some((result) => result.status === 'Pruned') ?? false;

export function hasCondition(text: string): Condition {
  return ({ status }) => status.conditions.some(({ message }) => message.includes(text));
}

export class App {
  readonly name: string;
  readonly ref: JsonObject;
  readonly apiPath: string;

  constructor(name: string) {
    this.name = name;
    this.ref = kube.ref(ARGO_API, 'Application', name, 'argocd');
    this.apiPath = `/api/v1/applications/${name}`;
  }

  async state(): Promise<AppState> {
    return stateSchema.parse(await kube.get(this.ref));
  }

  async until(what: string, condition: Condition, seconds?: number): Promise<void> {
    try {
      await until(what, async () => condition(await this.state()), seconds);
    } catch (error) {
      throw new Error(`${error} The app is at ${JSON.stringify((await this.state()).status)}`);
    }
  }

  /**
   * After it sends, the notifications controller writes back every annotation as it last saw them. That undoes an
   * edit made in the same instant, as only a test is quick enough to do.
   */
  async untilAnnotationsRest(): Promise<void> {
    const annotations = async (): Promise<JsonObject> => objectAt(await kube.get(this.ref), 'metadata', 'annotations');
    await until('the notifications to be sent', async () => {
      const before = await annotations();
      await sleep(3000);
      return equal(before, await annotations());
    });
  }

  async refresh(kind: 'normal' | 'hard' = 'normal'): Promise<void> {
    await callArgo('GET', `${this.apiPath}?refresh=${kind}`);
  }

  /** A manual sync without pruning. Waits for it to end, well or badly. */
  async sync(): Promise<void> {
    await this.refresh();
    // Argo CD refuses a sync while auto-sync has one running.
    await until('Argo CD to accept a sync', async () => {
      const { status, body } = await callArgo('POST', `${this.apiPath}/sync`, { body: {} });
      if (status !== 200) throw new Error(textAt(body, 'message'));
      return true;
    });
    await this.until('the sync to end', isIdle);
    await this.refresh();
  }

  async terminateOperation(): Promise<void> {
    if (!isIdle(await this.state())) await callArgo('DELETE', `${this.apiPath}/operation`);
    await this.until('the operation to end', isIdle);
  }
}
