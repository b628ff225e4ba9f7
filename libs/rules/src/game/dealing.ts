import { RACK_SIZE, rankOfTile, type Tile } from '../tiles.js';
import type { Draft } from './draft.js';
import type { DrawPurpose } from './events.js';
import { seatAt, tileSetOf } from './state.js';

/** Draws for a seat, taking the tiles out of `bag`. */
function drawFrom(
  draft: Draft,
  bag: Tile[],
  seat: number,
  purpose: DrawPurpose,
  count = 1,
): Tile[] {
  const { seats, tilesDrawn } = draft.state;
  const entropy = seats.map((each) => each.entropy);
  const tiles = Array.from({ length: count }).flatMap((_, offset) =>
    bag.splice(draft.context.pick(entropy, tilesDrawn + offset, bag.length), 1),
  );
  draft.emit({ type: 'TilesDrawn', data: { seat, purpose, count }, sealed: { tiles } });
  return tiles;
}

/** Rule 8: back up to seven, as far as the bag allows. */
export function fillRack(draft: Draft, seat: number, purpose: DrawPurpose): void {
  const { bag } = draft.state;
  const count = Math.min(bag.length, RACK_SIZE - seatAt(draft.state, seat).rack.length);
  if (count > 0) drawFrom(draft, [...bag], seat, purpose, count);
}

/** Rule 2: the best tile starts. All go back, and tied players draw again. */
function drawForStart(draft: Draft, contenders: readonly number[]): number {
  const bag = [...draft.state.bag];
  const tileSet = tileSetOf(draft.state);
  const ranks = contenders
    .flatMap((seat) => drawFrom(draft, bag, seat, 'start'))
    .map((tile) => rankOfTile(tile, tileSet));
  const best = contenders.filter((_, at) => ranks[at] === Math.min(...ranks));
  return best.length > 1 ? drawForStart(draft, best) : (best[0] ?? 0);
}

export function deal(draft: Draft): void {
  const { players, rules } = draft.state.setup;
  const seats = players.map((_, seat) => seat);
  const named = players.indexOf(rules.starter);
  const starter = named >= 0 ? named : drawForStart(draft, seats);
  for (const offset of seats) fillRack(draft, (starter + offset) % seats.length, 'rack');
  draft.emit({ type: 'GameStarted', data: { starter } });
}
