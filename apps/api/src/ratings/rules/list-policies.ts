import type { RatingPolicies } from '@istaka/contracts';
import { policyOn } from '@istaka/rating';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Calendar, Database } from '../../platform/index.js';
import { policyView } from './policy-views.js';
import { readPolicies } from './stored-rules.js';

export class ListPolicies extends Query<RatingPolicies> {}

@QueryHandler(ListPolicies)
export class ListPoliciesHandler implements IQueryHandler<ListPolicies> {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async execute(): Promise<RatingPolicies> {
    const policies = await readPolicies(this.database.manager);
    const current = policyOn({ policies }, this.calendar.today());
    const items = policies.map((each) => ({
      ...policyView(each),
      inForce: each.policy === current,
    }));
    return { items, next: null };
  }
}
