import type { ListPreview, RatingListRules } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { Database, type Refusable } from '../platform/index.js';
import { entryViews, figuresOf, type EntryFigures } from './entry-views.js';
import { ListDrafts, versionOfDraft, type ListDraft } from './list-drafts.js';
import { findListLabel } from './stored-lists.js';

const SHOWN = 20;
/** A smaller one is rounded to nothing. */
const SMALLEST_CORRECTION = 0.5;

const sizeOf = ({ correction }: EntryFigures): number => Math.abs(correction ?? 0);

export async function previewOf(manager: EntityManager, draft: ListDraft): Promise<ListPreview> {
  const entries = figuresOf(draft);
  const corrected = entries.filter((entry) => sizeOf(entry) >= SMALLEST_CORRECTION);
  const largest = new Set(corrected.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, SHOWN));
  const shown = entries.filter((entry, at) => at < SHOWN || largest.has(entry));
  return {
    version: versionOfDraft(draft),
    players: entries.length,
    earlier: await findListLabel(manager, draft.earlier?.id),
    corrected: corrected.length,
    entries: await entryViews(manager, shown, 'officials'),
  };
}

export class PreviewList extends Query<Refusable<ListPreview>> {
  constructor(readonly rules: RatingListRules) {
    super();
  }
}

@QueryHandler(PreviewList)
export class PreviewListHandler implements IQueryHandler<PreviewList> {
  constructor(
    private readonly database: Database,
    private readonly drafts: ListDrafts,
  ) {}

  async execute({ rules }: PreviewList): Promise<Refusable<ListPreview>> {
    const draft = await this.drafts.draft(rules);
    return isRefusal(draft) ? draft : previewOf(this.database.manager, draft);
  }
}
