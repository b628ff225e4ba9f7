import { EventStore, type Stream, type Unit } from '@istaka/event-store';
import {
  DEFAULT_RATING_POLICY,
  policyOn,
  type RatingPolicy,
  type RatingRules,
  type RatingRulesEvent,
} from '@istaka/rating';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { hasAccounts } from '../../people/index.js';
import {
  Calendar,
  Database,
  Log,
  SERVICE,
  SharedStream,
  hasStreams,
  takeLock,
  throwIfRefused,
} from '../../platform/index.js';
import { RatingSettings } from '../settings.js';
import { RATING_RULES, RATING_RULES_ID } from './rating-rules.aggregate.js';
import { FIRST_POLICY, readPolicies } from './stored-rules.js';

export type RulesStream = Stream<RatingRules, RatingRulesEvent>;

/** Not before the installation is in use, since a backup is only restored into an empty log. */
export async function isSeedingDue(manager: EntityManager): Promise<boolean> {
  if (await manager.existsBy(SharedStream, { id: RATING_RULES_ID })) return false;
  return (await hasAccounts(manager)) || hasStreams(manager);
}

/** Opens the stream of rules, whose first event comes from the settings. */
@Injectable()
export class RulesInForce {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly settings: RatingSettings,
    private readonly calendar: Calendar,
    private readonly log: Log,
  ) {}

  async open(unit: Unit): Promise<RulesStream> {
    const open = await unit.open(RATING_RULES, RATING_RULES_ID);
    if (open) return open;
    const stream = unit.create(RATING_RULES, RATING_RULES_ID);
    const policy = await this.keepFirstPolicy();
    stream.append([{ type: 'PolicySet', data: { from: null, policy } }]);
    return stream;
  }

  /** Stores the settings' policy, unless one is stored. */
  async keepFirstPolicy(): Promise<RatingPolicy> {
    return (
      (await FIRST_POLICY.read(this.database.manager)) ??
      this.database.transaction(async (manager) => {
        await takeLock(manager, 'ratings');
        const policy = (await FIRST_POLICY.read(manager)) ?? this.settings.ratingPolicy;
        await FIRST_POLICY.write(manager, policy);
        return policy;
      })
    );
  }

  async seed(): Promise<void> {
    await this.keepFirstPolicy();
    if (!(await isSeedingDue(this.database.manager))) return;
    throwIfRefused(
      await this.store.execute(SERVICE, async (unit) => (await this.open(unit)).version),
    );
  }

  async today(): Promise<RatingPolicy> {
    return policyOn({ policies: await readPolicies(this.database.manager) }, this.calendar.today());
  }

  async warnOfIgnoredSettings(): Promise<void> {
    const { ratingPolicy: given } = this.settings;
    const stored = await this.today();
    const wasNeverSet = [given, await this.keepFirstPolicy()].every((policy) =>
      isDeepStrictEqual(policy, DEFAULT_RATING_POLICY),
    );
    if (wasNeverSet || isDeepStrictEqual(given, stored)) return;
    this.log.pino.warn(
      { stored, given },
      'ISTAKA_RATING_* differs from the stored rating policy, which stays in force. An admin changes it on the site, at /rating-rules',
    );
  }
}
