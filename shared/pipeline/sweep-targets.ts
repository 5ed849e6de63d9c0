// Which apps a sweep inspects, and in what order.
import type { Fleet } from '../argocd/fleet.ts';
import type { Policy } from '../config/policy.ts';
import type { DeletedBy } from '../evidence/collect/deleted-app.ts';
import type { AppRecord } from '../incident/app-record.ts';
import { isArgoCdItself } from '../incident/argocd-health.ts';
import { appKeyOf } from '../incident/observation.ts';
import { shortHash } from '../incident/thread.ts';
import { DAY, parseDuration } from '../text/duration.ts';
import type { InspectionRequest } from './inspector.ts';
import type { Listed } from './listed-app.ts';
import { findDropped, type RosterPage, uidsIn } from './roster.ts';
import { type Note, standingOf } from './sweep-notes.ts';

/** A green app can hide an operator's broken child. Each sweep takes its turn of them, in at most this many turns. */
const MAX_GREEN_TURNS = 72;
const GREEN_APPS_A_TURN = 100;
/** The first sweep inspects every green app of a fleet up to this size. In a larger one, its summary would wait too long. */
const MAX_FIRST_SWEEP_APPS = 1000;
/** A cause can change while the Application does not. Each app in trouble has its turn in this many sweeps. */
const TROUBLED_TURNS = 36;
/** Fresh trouble is still unfolding, so it is inspected again this many sweeps after it changed. */
const FOLLOW_UPS = [1, 2, 4, 8, 16];
/** A green app's record is renewed daily. In a larger fleet it takes days, but well within a record's lifetime. */
const RENEWALS_A_DAY = 5000;
const MAX_RENEWAL_DAYS = 4;
/** A replay of any one day finds every app that was broken throughout it. */
const TROUBLED_RENEWAL = DAY;

type AppId = InspectionRequest['app'];

export interface Target {
  app: AppId;
  record: AppRecord | undefined;
  /** For an app that needs more than its turn: how it stands, and how it stood at its last inspection. */
  followed?: { now: Note; before: Note | undefined };
  /** Its record is written though nothing is new. Once an app is deleted, only its record says whose it was. */
  renewsRecord: boolean;
  deletedBy?: DeletedBy;
}

export interface SweepContext {
  isFirst: boolean;
  policy: Policy;
  now: number;
  records: AppRecord[];
  notes: Note[];
  roster: RosterPage[];
}

export interface SweepPlan {
  /** The most pressing first, in case time runs out. */
  targets: Target[];
  /** The notes that still apply. */
  notes: Note[];
}

export function hasChanged({ followed }: Target): boolean {
  return followed !== undefined && followed.now.state !== followed.before?.state;
}

export function planSweep(fleet: Fleet<Listed>, failingSets: AppId[], context: SweepContext): SweepPlan {
  const planner = new Planner(context, fleet.applications.length);
  const unlisted = new Map(
    context.records.filter(({ app }) => !isArgoCdItself(app)).map((record) => [appKeyOf(record.app), record]),
  );
  const take = (app: AppId): AppRecord | undefined => {
    const record = unlisted.get(appKeyOf(app));
    unlisted.delete(appKeyOf(app));
    return record;
  };

  // One that does not parse is still there, so it must not be looked for among those that have gone.
  for (const { app } of fleet.unreadable) take(app);
  for (const { app, deletedBy } of findDropped(context.roster, fleet)) planner.addDropped(app, deletedBy, take(app));
  for (const listed of fleet.applications) planner.addListed(listed, take(listed.app));
  for (const app of failingSets) planner.addUnlisted(app, take(app));
  for (const record of unlisted.values()) {
    const { name, namespace, project, presence } = record.app;
    if (presence !== 'deleted') planner.addUnlisted({ name, namespace, project }, record);
  }
  return planner.plan();
}

class Planner {
  readonly #context: SweepContext;
  readonly #interval: number;
  readonly #greenTurns: number;
  readonly #greenRenewal: number;
  readonly #takesAllGreen: boolean;
  readonly #policyHash: string;
  readonly #before: Map<string, Note>;
  readonly #onRoster: Set<string | undefined>;
  readonly #followed: Target[] = [];
  readonly #green: Target[] = [];
  readonly #notes: Note[] = [];

  constructor(context: SweepContext, fleetSize: number) {
    this.#context = context;
    this.#interval = parseDuration(context.policy.timing.sweep);
    this.#greenTurns = Math.min(MAX_GREEN_TURNS, Math.ceil(fleetSize / GREEN_APPS_A_TURN));
    const renewalDays = Math.min(MAX_RENEWAL_DAYS, Math.ceil(fleetSize / RENEWALS_A_DAY));
    this.#greenRenewal = this.#inWholeRounds(renewalDays * DAY, this.#greenTurns);
    this.#takesAllGreen = context.isFirst && fleetSize <= MAX_FIRST_SWEEP_APPS;
    this.#policyHash = shortHash(context.policy);
    this.#before = new Map(context.notes.map((note) => [note.id, note]));
    this.#onRoster = uidsIn(context.roster);
  }

  addListed({ app, isInTrouble, syncedLately, hash, cascades }: Listed, record: AppRecord | undefined): void {
    const { isFirst, now } = this.#context;
    // The list will not show the end of trouble that it does not show now.
    const hidesTrouble = !isInTrouble && standingOf(record, now).length > 0;
    if (!isInTrouble && !hidesTrouble && !syncedLately) {
      const renewsRecord = isFirst || this.#comesUp(app, this.#greenRenewal);
      if (this.#takesAllGreen || this.#comesUp(app, this.#greenTurns)) this.#green.push({ app, record, renewsRecord });
      return;
    }
    const target = this.#follow(app, hash, record);
    // A new app may be deleted before its first renewal.
    if (cascades && !this.#onRoster.has(app.uid)) target.renewsRecord = true;
    const isDue = isInTrouble && (this.#isFollowUpDue(target) || this.#comesUp(app, TROUBLED_TURNS));
    if (hasChanged(target) || hidesTrouble || isDue) this.#followed.push(target);
  }

  addUnlisted(app: AppId, record: AppRecord | undefined): void {
    this.#followed.push(this.#follow(app, '', record));
  }

  addDropped(app: AppId, deletedBy: DeletedBy, record: AppRecord | undefined): void {
    this.#followed.push({ ...this.#follow(app, `dropped ${app.uid}`, record), deletedBy });
  }

  plan(): SweepPlan {
    const waitingSince = ({ followed }: Target): number => followed?.before?.since ?? 0;
    const followed = this.#followed.toSorted(
      (left, right) => Number(hasChanged(right)) - Number(hasChanged(left)) || waitingSince(left) - waitingSince(right),
    );
    return { targets: [...followed, ...this.#green], notes: this.#notes };
  }

  #follow(app: AppId, hash: string, record: AppRecord | undefined): Target {
    const { now } = this.#context;
    const id = shortHash(appKeyOf(app));
    const state = shortHash([hash, standingOf(record, now), this.#policyHash]).slice(0, 8);
    const before = this.#before.get(id);
    if (before) this.#notes.push(before);
    return {
      app,
      record,
      followed: { now: before?.state === state ? before : { id, state, since: now }, before },
      renewsRecord: this.#context.isFirst || this.#comesUp(app, this.#inWholeRounds(TROUBLED_RENEWAL, TROUBLED_TURNS)),
    };
  }

  #isFollowUpDue({ followed }: Target): boolean {
    const age = this.#context.now - (followed?.now.since ?? 0);
    return FOLLOW_UPS.includes(Math.round(age / this.#interval));
  }

  #comesUp(app: AppId, everySweeps: number): boolean {
    const slot = Number.parseInt(shortHash(appKeyOf(app)), 16);
    return slot % everySweeps === Math.floor(this.#context.now / this.#interval) % everySweeps;
  }

  /** A number of sweeps, such that it falls on a turn that the app has anyway. */
  #inWholeRounds(duration: number, turns: number): number {
    return turns * Math.ceil(duration / this.#interval / turns);
  }
}
