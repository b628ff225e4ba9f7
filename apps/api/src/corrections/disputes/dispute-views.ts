import type { Dispute } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { awaitsRuling, isConfidential, rulingEffectsOf, type DisputeState } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { GAME, Officials, readNoteTexts } from '../../games/index.js';
import { Roster, audienceOf, idsOfPerson, isStaff, namesAmong } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { KnownDispute } from './dispute.entity.js';
import { remediesByPlayer } from './remedies.js';

/** A caller's part in a dispute. */
export interface Part {
  /** One of the game's players, or whoever opened the dispute. */
  readonly party: boolean;
  readonly referee: boolean;
}

function peopleOf({
  players,
  openedBy,
  notes,
  rulings,
}: Omit<Dispute, 'names'>): (string | null)[] {
  return [...players, openedBy, ...[...notes, ...rulings].map(({ by }) => by)];
}

/** An accusation that has had no ruling. To all but its parties and referees it does not exist. */
export function isPrivate({ kind, stage }: DisputeState): boolean {
  return kind === 'conduct' && stage === 'open';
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

  find(id: string): Promise<KnownDispute | null> {
    return this.database.manager.findOneBy(KnownDispute, { id });
  }

  async partOf(caller: Caller | null, stored: KnownDispute): Promise<Part> {
    // They may have played as a player who was since linked to their account.
    const ids = caller ? await idsOfPerson(this.database.manager, caller.playerId) : [];
    const party = ids.some((id) => id === stored.dispute.openedBy || stored.players.includes(id));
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

  async many(caller: Caller | null, disputes: readonly KnownDispute[]): Promise<Dispute[]> {
    const hashes = disputes.flatMap(({ dispute }) => noteHashesOf(dispute));
    const texts = await readNoteTexts(this.database.manager, hashes);
    const views: Omit<Dispute, 'names'>[] = [];
    for (const stored of disputes) {
      const part = await this.partOf(caller, stored);
      if (isPrivate(stored.dispute) && !part.party && !part.referee) continue;
      views.push(viewOf(stored, part, isStaff(caller, 'administer'), texts));
    }
    const names = await this.roster.names(views.flatMap(peopleOf), audienceOf(caller));
    return views.map((view) => ({ ...view, names: namesAmong(names, peopleOf(view)) }));
  }
}

function viewOf(
  { gameId, players, lexicon, revealed, dispute }: KnownDispute,
  { party, referee }: Part,
  admin: boolean,
  texts: ReadonlyMap<string, string | null>,
): Omit<Dispute, 'names'> {
  const { id, kind, stage, turn, openedAt } = dispute;
  const involved = party || referee;
  const hidden = !revealed && !involved;
  const withheld = isConfidential(dispute) && !involved;
  const textOf = (hash: string): string | null => (hidden ? null : (texts.get(hash) ?? null));
  return {
    ...{ id, gameId, players, lexicon, kind, stage, turn, openedAt, hidden, withheld },
    openedBy: withheld ? null : dispute.openedBy,
    decision: dispute.rulings.at(-1)?.decision ?? null,
    word: hidden || withheld ? null : dispute.word,
    reason: withheld ? null : textOf(dispute.reasonHash),
    notes: (withheld ? [] : dispute.notes).map(({ kind, by, time, contentHash }) => {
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
