import type { NewPolicy } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { isDeepStrictEqual } from 'node:util';
import { officialsLogRows } from '../../people/index.js';
import {
  isStale,
  previewVersionOf,
  refuse,
  scopeOf,
  withFreshPreview,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { datedPolicyOf, policyChanges } from './policy-views.js';
import { PreviewPolicy } from './preview-policy.js';
import { RulesInForce } from './rules-in-force.js';

export class SetPolicy extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly request: NewPolicy,
  ) {
    super();
  }
}

@CommandHandler(SetPolicy)
export class SetPolicyHandler implements ICommandHandler<SetPolicy> {
  constructor(
    private readonly store: EventStore,
    private readonly rules: RulesInForce,
    private readonly queries: QueryBus,
  ) {}

  async execute({ caller, request }: SetPolicy): Promise<Refusal | null> {
    const wanted = datedPolicyOf(request);
    const refusal = await this.store.execute(scopeOf(caller), async (unit) => {
      const stream = await this.rules.open(unit);
      const { policies } = stream.state;
      if (isDeepStrictEqual(policies.at(-1), wanted)) return null;
      if (isStale(request.expectedVersion, previewVersionOf({ policies, wanted })))
        return refuse('version-conflict');
      stream.append([{ type: 'PolicySet', data: wanted }]);
      const changes = policyChanges(policies, wanted);
      unit.write(...officialsLogRows(caller, 'set-rating-policy', stream.id, changes));
      return null;
    });
    return (
      refusal && withFreshPreview(refusal, () => this.queries.execute(new PreviewPolicy(request)))
    );
  }
}
