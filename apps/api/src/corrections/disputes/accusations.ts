// An accusation waits outside its game's stream, so that no version, count or hash tells of it.
import type { Unit } from '@istaka/event-store';
import {
  refusalOfFiling,
  refusalOfNote,
  type DisputeFiling,
  type DisputeNote,
  type DisputeState,
  type GameCommand,
  type GameState,
} from '@istaka/rules';
import type { EntityManager } from 'typeorm';
import type { GameStream } from '../../games/index.js';
import { insertsInto, refuse, type Refusal } from '../../platform/index.js';
import { AccusationEntity, AccusationNoteEntity } from './accusation.entity.js';
import { KnownDispute } from './dispute.entity.js';

const ACCUSATIONS = insertsInto(AccusationEntity);
const NOTES = insertsInto(AccusationNoteEntity);

/** By the rules of any other dispute. */
export async function fileAccusation(
  manager: EntityManager,
  unit: Unit,
  { id: gameId, state, actor, time }: GameStream,
  filing: DisputeFiling,
): Promise<Refusal | null> {
  if (state.voided) return refuse('already-void');
  const disputes = (await manager.findBy(KnownDispute, { gameId })).map(({ dispute }) => dispute);
  const refusal = refusalOfFiling({ ...state, disputes }, filing, actor, Date.parse(time));
  if (refusal) return refusal;
  const { disputeId: id, ...complaint } = filing;
  const filed: DisputeState = {
    ...{ id, ...complaint, openedBy: actor, openedAt: time },
    ...{ stage: 'open', notes: [], rulings: [] },
  };
  unit.write(ACCUSATIONS.row({ id, gameId, openedAt: time, filed }));
  return null;
}

export function noteAccusation(
  unit: Unit,
  { actor: by, time }: GameStream,
  accusation: DisputeState,
  { kind, contentHash }: DisputeNote,
): Refusal | null {
  const refusal = refusalOfNote(accusation, kind);
  const note = { kind, contentHash, by, time };
  if (!refusal) unit.write(NOTES.row({ contentHash, accusationId: accusation.id, note }));
  return refusal;
}

export function isInRecord(state: GameState, disputeId: string): boolean {
  return state.disputes.some(({ id }) => id === disputeId);
}

/** What must come before a ruling. The referee opens it, so the record never names the accuser. */
export function entryIntoRecord(state: GameState, dispute: DisputeState): GameCommand[] {
  const { id: disputeId, kind, reasonHash } = dispute;
  if (isInRecord(state, disputeId)) return [];
  // The line that it points at may have been struck since.
  const turn = (dispute.turn ?? Infinity) <= state.turns + 1 ? dispute.turn : null;
  return [{ type: 'open-dispute', filing: { disputeId, kind, word: null, turn, reasonHash } }];
}
