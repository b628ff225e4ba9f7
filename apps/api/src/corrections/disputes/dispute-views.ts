import type { Dispute } from '@istaka/contracts';
import { awaitsRuling } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { hasRole, type Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { Officials, playsIn } from '../../games/officials.js';
import { Roster, namesAmong } from '../../people/players/roster.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import type { DisputeRow } from './disputes.projection.js';
import { remediesByPlayer } from './remedies.js';

export type StoredDispute = Pick<
  DisputeRow,
  'game_id' | 'players' | 'origin' | 'lexicon' | 'revealed' | 'dispute'
>;

/** A caller's part in a dispute. */
export interface Part {
  /** One of the game's players, or whoever opened the dispute. */
  readonly party: boolean;
  readonly referee: boolean;
}

function peopleOf({ players, dispute }: StoredDispute): (string | null)[] {
  return [
    ...players,
    dispute.openedBy,
    ...[...dispute.notes, ...dispute.rulings].map(({ by }) => by),
  ];
}

/** Disputes as a caller may see them, with their texts and names looked up. */
@Injectable()
export class DisputeViews {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly officials: Officials,
  ) {}

  find(id: string): Promise<StoredDispute | null> {
    return this.database.row<StoredDispute>('SELECT * FROM disputes WHERE id = $1', [id]);
  }

  async partOf(caller: Caller | null, stored: StoredDispute): Promise<Part> {
    const party = playsIn(caller, stored) || caller?.playerId === stored.dispute.openedBy;
    return { party, referee: await this.officials.mayReferee(caller, stored) };
  }

  async one(caller: Caller | null, id: string): Promise<Refusable<Dispute>> {
    const stored = await this.find(id);
    return (stored && (await this.many(caller, [stored]))[0]) ?? refuse('not-found');
  }

  async many(caller: Caller | null, disputes: readonly StoredDispute[]): Promise<Dispute[]> {
    const names = await this.roster.names(disputes.flatMap(peopleOf));
    const notes = await this.database.rows<{ hash: string; text: string | null }>(
      'SELECT hash, text FROM notes WHERE stream_id = ANY($1)',
      [disputes.map((stored) => stored.game_id)],
    );
    const texts = new Map(notes.map(({ hash, text }) => [hash, text]));
    const views: Dispute[] = [];
    for (const stored of disputes) {
      const view = viewOf(
        stored,
        await this.partOf(caller, stored),
        hasRole(caller, ['admin']),
        texts,
      );
      views.push({ ...view, names: namesAmong(names, peopleOf(stored)) });
    }
    return views;
  }
}

function viewOf(
  { game_id: gameId, players, lexicon, revealed, dispute }: StoredDispute,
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
