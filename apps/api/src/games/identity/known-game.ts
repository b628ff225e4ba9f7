import type { GameKind, GameOrigin } from '@istaka/rules';
import type { ResultEntity } from '../results/result.entity.js';
import type { Report, Way } from './same-game.js';

/** A stored game, with what decides whether it is another's copy. */
export interface KnownGame extends Report {
  readonly id: string;
  readonly recordingNumber: number;
  /** Whether it is rated when it is no copy. */
  readonly rated: boolean;
  readonly playedOnline: boolean;
  readonly standing: 'counts' | 'voided' | 'withdrawn';
  /** The time of its last correction, or the empty text. */
  readonly correctedAt: string;
  readonly copyOf: string | null;
  readonly apartFrom: readonly string[];
  /** The imports that hold it and were not withdrawn. */
  readonly holders: readonly string[];
  /** Whatever lists each of its games once. Two games with a source in common are two games. */
  readonly sources: readonly string[];
}

export interface GameFacts extends Omit<
  ResultEntity,
  'rated' | 'places' | 'highScore' | 'originId' | 'online'
> {
  readonly kind: GameKind;
  readonly origin: GameOrigin | null;
  readonly withdrawn: boolean;
  /** By import, whether it still holds the game. */
  readonly holdings: Readonly<Record<string, boolean>> | null;
}

const WAY_WITHOUT_ORIGIN = { online: 'online', recorded: 'sheet', 'score-only': 'club' } as const;

/**
 * Two club results, or games of two tournaments, that were entered for the very same players are
 * taken at their word. They are compared only if a merge or a move made their players the same.
 */
function sourcesByWay(way: Way, { kind, origin, players, earlier }: GameFacts): string[] {
  const asEntered = `${way} ${(earlier?.[0]?.players ?? players).toSorted().join()}`;
  return [
    ...(kind === 'online' ? ['online'] : []),
    ...(way === 'club' || way === 'tournament' ? [asEntered] : []),
    ...(origin?.kind === 'tournament' ? [origin.id] : []),
  ];
}

export function knownGameOf(facts: GameFacts, startsOn: ReadonlyMap<string, string>): KnownGame {
  const { origin, playedOn, players, scores, earlier } = facts;
  const way = origin?.kind ?? WAY_WITHOUT_ORIGIN[facts.kind];
  const start = startsOn.get(origin?.id ?? '') ?? playedOn;
  const holdings = { ...(origin?.kind === 'import' && { [origin.id]: true }), ...facts.holdings };
  const holders = Object.keys(holdings).filter((importId) => holdings[importId]);
  return {
    id: facts.gameId,
    way,
    days: start === playedOn ? [playedOn] : [playedOn, start],
    round: origin?.round ?? null,
    versions: [{ players, scores }, ...(earlier ?? [])],
    recordingNumber: facts.recordingNumber,
    rated: facts.enteredAsRated,
    playedOnline: facts.kind === 'online',
    standing: facts.withdrawn ? 'withdrawn' : facts.void ? 'voided' : 'counts',
    correctedAt: earlier?.at(-1)?.until ?? '',
    copyOf: facts.copyOf,
    apartFrom: facts.apartFrom ?? [],
    holders,
    sources: [...holders, ...sourcesByWay(way, facts)],
  };
}
