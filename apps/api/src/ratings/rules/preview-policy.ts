import type { NewPolicy, PolicyPreview } from '@istaka/contracts';
import { isReplacedBy } from '@istaka/rating';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster } from '../../people/index.js';
import { Database, previewVersionOf } from '../../platform/index.js';
import { RatingForecast, listedMoves } from '../rating-forecast.js';
import { datedPolicyOf, policyView } from './policy-views.js';
import { readPolicies } from './stored-rules.js';

/** Its version covers the policies and no result, or it would never hold while games are played. */
export class PreviewPolicy extends Query<PolicyPreview> {
  constructor(readonly request: NewPolicy) {
    super();
  }
}

@QueryHandler(PreviewPolicy)
export class PreviewPolicyHandler implements IQueryHandler<PreviewPolicy> {
  constructor(
    private readonly database: Database,
    private readonly forecast: RatingForecast,
    private readonly roster: Roster,
  ) {}

  async execute({ request }: PreviewPolicy): Promise<PolicyPreview> {
    const policies = await readPolicies(this.database.manager);
    const wanted = datedPolicyOf(request);
    const moves = listedMoves(await this.forecast.movesUnder(wanted));
    return {
      replaced: policies.filter((each) => isReplacedBy(each, wanted)).map(policyView),
      ...moves,
      names: await this.roster.names(
        moves.ratings.map(({ playerId }) => playerId),
        'officials',
      ),
      version: previewVersionOf({ policies, wanted }),
    };
  }
}
