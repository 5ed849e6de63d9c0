// A recorded app, as a mould for any number of copies.
import { Playback } from '../local/playback.ts';
import { type RecordedStep, shiftTimes } from '../local/recording.ts';
import { type JsonObject, objectAt, objectsAt, textAt } from '../shared/kubernetes/json.ts';
import type { Answer } from './argocd.ts';

export const LIST_PATH = '/api/v1/applications';

export interface Copy {
  name: string;
  uid: string;
  /** When it came to be as it was recorded. */
  since: number;
}

/** Makes an app's entry in the list larger or smaller. */
export type Reshape = (application: JsonObject) => JsonObject;

export class RecordedApp {
  readonly #step: RecordedStep;
  readonly #playback = new Playback();
  readonly #original: { name: string; uid: string; revision: string };
  readonly #listed: string;

  constructor(step: RecordedStep, reshape: Reshape = (application) => application) {
    this.#step = step;
    this.#playback.show(step);
    const [application = {}] = objectsAt(this.#playback.answer(new URL(LIST_PATH, 'http://argocd')).body, 'items');
    this.#original = {
      name: textAt(application, 'metadata', 'name'),
      uid: textAt(application, 'metadata', 'uid'),
      revision: textAt(application, 'status', 'sync', 'revision'),
    };
    // The costlier case: the sweep keeps a roster of the apps that have this finalizer.
    objectAt(application, 'metadata').finalizers = ['resources-finalizer.argocd.argoproj.io'];
    this.#listed = JSON.stringify(reshape(structuredClone(application)));
  }

  listed(copy: Copy): string {
    return this.#asCopy(this.#listed, copy);
  }

  /** With `head`, the branch has moved on to that commit, which renders as the recorded one does. */
  answer(url: URL, copy: Copy, head = this.#original.revision): ReturnType<Answer> {
    const { name, revision } = this.#original;
    const reply = this.#playback.answer(new URL(url.href.replaceAll(copy.name, name).replaceAll(head, revision)));
    const isApplication = reply.status === 200 && url.pathname === `${LIST_PATH}/${copy.name}`;
    if (isApplication) objectAt(reply.body, 'status', 'sync').revision = head;
    return { status: reply.status, text: this.#asCopy(reply.text ?? JSON.stringify(reply.body), copy) };
  }

  /** Its last notification, or the last of one trigger, as the copy would send it at `now`. */
  event(copy: Copy, now: number, trigger = ''): string {
    const message = this.#step.messages.findLast((body) => body.includes(`"trigger":"${trigger}`)) ?? '';
    return this.#asCopy(message, copy).replace(/"at":"[^"]+"/, `"at":"${new Date(now).toISOString()}"`);
  }

  #asCopy(text: string, { name, uid, since }: Copy): string {
    const moved = shiftTimes(text, since - Date.parse(this.#step.at));
    return moved.replaceAll(this.#original.name, name).replaceAll(this.#original.uid, uid);
  }
}
