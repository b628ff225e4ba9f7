import type { Dispute } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { awaitsRuling, rulingEffectsOf, type DisputeState } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { GAME, Officials, playsIn, readNoteTexts } from '../../games/index.js';
import { Roster, audienceOf, isStaff, namesAmong } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { DisputeEntity } from './dispute.entity.js';
import { remediesByPlayer } from './remedies.js';

/** A caller's part in a dispute. */
export interface Part {
  /** One of the game's players, or whoever opened the dispute. */
  readonly party: boolean;
  readonly referee: boolean;
}

function peopleOf({ players, dispute }: DisputeEntity): (string | null)[] {
  return [
    ...players,
    dispute.openedBy,
    ...[...dispute.notes, ...dispute.rulings].map(({ by }) => by),
  ];
}

export function noteHashesOf({ reasonHash, notes, rulings }: DisputeState): string[] {
  return [
    reasonHash,
    ...notes.map((note) => note.contentHash),
    ...rulings.map((ruling) => ruling.reasonHash),
  ];
}

/** Disputes as a caller may see them, with their texts and names looked up. */
@Injectable()
export class DisputeViews {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly roster: Roster,
    private readonly officials: Officials,
  ) {}

  find(id: string): Promise<DisputeEntity | null> {
    return this.database.manager.findOneBy(DisputeEntity, { id });
  }

  async partOf(caller: Caller | null, stored: DisputeEntity): Promise<Part> {
    const party = playsIn(caller, stored) || caller?.playerId === stored.dispute.openedBy;
    return { party, referee: await this.officials.mayReferee(caller, stored) };
  }

  async one(caller: Caller | null, id: string): Promise<Refusable<Dispute>> {
    const stored = await this.find(id);
    const [view] = stored ? await this.many(caller, [stored]) : [];
    if (!view) return refuse('not-found');
    if (view.hidden || view.rulings.length === 0) return view;
    // From the game's events, which is too much to read for each row of a list.
    const effects = rulingEffectsOf((await this.store.read(GAME, view.gameId))?.events ?? []);
    const rulings = view.rulings.map((made) => ({ ...made, effect: effects.get(made.version) }));
    return { ...view, rulings };
  }

  async many(caller: Caller | null, disputes: readonly DisputeEntity[]): Promise<Dispute[]> {
    const names = await this.roster.names(disputes.flatMap(peopleOf), audienceOf(caller));
    const hashes = disputes.flatMap(({ dispute }) => noteHashesOf(dispute));
    const texts = await readNoteTexts(this.database.manager, hashes);
    const views: Dispute[] = [];
    for (const stored of disputes) {
      const view = viewOf(
        stored,
        await this.partOf(caller, stored),
        isStaff(caller, 'administer'),
        texts,
      );
      views.push({ ...view, names: namesAmong(names, peopleOf(stored)) });
    }
    return views;
  }
}

function viewOf(
  { gameId, players, lexicon, revealed, dispute }: DisputeEntity,
  { party, referee }: Part,
  admin: boolean,
  texts: ReadonlyMap<string, string | null>,
): Omit<Dispute, 'names'> {
  const { id, kind, stage, turn, openedBy, openedAt } = dispute;
  const involved = party || referee;
  const hidden = !revealed && !involved;
  const textOf = (hash: string): string | null => (hidden ? null : (texts.get(hash) ?? null));
  return {
    ...{ id, gameId, players, lexicon, kind, stage, turn, openedBy, openedAt, hidden },
    decision: dispute.rulings.at(-1)?.decision ?? null,
    word: hidden ? null : dispute.word,
    reason: textOf(dispute.reasonHash),
    notes: dispute.notes.map(({ kind, by, time, contentHash }) => {
      const showsPhoto = kind === 'photo' && involved && texts.has(contentHash);
      const photo = showsPhoto ? `/api/v1/disputes/${id}/photos/${contentHash}` : null;
      return { kind, by, time, text: textOf(contentHash), photo };
    }),
    rulings: dispute.rulings.map(({ by, time, decision, version, reasonHash, remedies }) => ({
      ...{ by, time, decision, version },
      reason: textOf(reasonHash),
      remedies: hidden ? null : remediesByPlayer(remedies, players),
    })),
    may: {
      answer: involved && awaitsRuling(dispute),
      rule: referee && stage === 'open',
      requestAppeal: party && stage === 'ruled',
      ruleOnAppeal: referee && admin && (stage === 'ruled' || stage === 'appealed'),
    },
  };
}
