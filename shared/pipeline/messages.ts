// What our functions send each other. A message can outlive a deploy, so fields may be added but never changed.

import * as z from 'zod';
import { subjectName } from '../argocd/application-set.ts';
import { type ArgoEvent, kubernetesName } from '../argocd/event.ts';
import { answerSchema } from '../incident/answer.ts';
import { sweepOutcomeSchema } from '../incident/argocd-health.ts';
import { failedInspectionSchema, observationSchema } from '../incident/observation.ts';
import { parseJson } from '../input/json.ts';
import { parseAs } from '../input/schema-fault.ts';
import { rosterPageSchema } from './roster.ts';
import { packedNotesSchema } from './sweep-notes.ts';

/** On the events queue, beside Argo CD's own events: "inspect this app". */
export const recheckRequestSchema = z.object({
  v: z.literal(1),
  type: z.literal('look'),
  app: z.object({ name: subjectName, namespace: kubernetesName, project: z.string().optional() }),
  source: observationSchema.shape.source.exclude(['event']),
  correlationId: z.string().max(128),
});
export type RecheckRequest = z.infer<typeof recheckRequestSchema>;

export type EventsQueueMessage = ArgoEvent | RecheckRequest;

const envelope = { v: z.literal(1), instance: z.string().regex(/^[\w.-]{1,64}$/) };

export const adviseMessageSchema = z.discriminatedUnion('type', [
  z.object({
    ...envelope,
    type: z.literal('observations'),
    observations: z.array(observationSchema),
    failedLooks: z.array(failedInspectionSchema),
  }),
  sweepOutcomeSchema.extend({ ...envelope, type: z.literal('swept'), notes: packedNotesSchema.optional() }),
  z.object({ ...envelope, type: z.literal('roster'), page: rosterPageSchema }),
  z.object({ ...envelope, type: z.literal('answer'), threads: z.array(z.string()), answer: answerSchema }),
  z.object({ ...envelope, type: z.literal('tick') }),
]);
export type AdviseMessage = z.infer<typeof adviseMessageSchema>;

/** A message as a queue hands it over. */
export interface Received {
  id: string;
  body: string;
  sentAt: number;
}

/** Undefined for any other body, which is then the event parser's to read or to refuse. */
export function parseRecheckRequest(body: string): RecheckRequest | undefined {
  try {
    return recheckRequestSchema.safeParse(parseJson(body, 'message')).data;
  } catch {
    return undefined;
  }
}

/** Throws an InputError, which no retry can cure. */
export function parseAdviseMessage(body: string): AdviseMessage {
  return parseAs(adviseMessageSchema, parseJson(body, 'message'), 'message');
}
