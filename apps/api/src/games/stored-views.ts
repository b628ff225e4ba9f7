import type { PublicGame } from '@istaka/contracts';
import { fold, readStreams } from '@istaka/event-store';
import type { GameState } from '@istaka/rules';
import type { EntityManager } from 'typeorm';
import { connectionOf } from '../platform/index.js';
import { fromStored, projectGame, type ViewStub } from './game-view.js';
import { GAME } from './game.aggregate.js';
import type { GameEntity } from './game.entity.js';

/** Created, ended and settled. */
const VERSION_AS_IMPORTED = 3;

/** For an imported result that nothing has happened to. Its view would be five times its events. */
export function stubOf({ setup: { origin }, version, settlement }: GameState): ViewStub | null {
  if (origin?.kind !== 'import' || version !== VERSION_AS_IMPORTED || !settlement) return null;
  return { origin: { kind: origin.kind, id: origin.id, round: origin.round } };
}

/** In the rows' order. Where a row has only a stub, the view is made from its events. */
export async function viewsOf(
  manager: EntityManager,
  games: readonly Pick<GameEntity, 'id' | 'version' | 'view'>[],
): Promise<PublicGame[]> {
  const stubs = games.flatMap(({ id, view }) => ('seats' in view ? [] : id));
  const streams = stubs.length > 0 ? await readStreams(connectionOf(manager), GAME, stubs) : [];
  return games.map(({ id, version, view }) => {
    if ('seats' in view) return fromStored(view);
    const events = streams.find((stream) => stream.id === id)?.events ?? [];
    const state = fold(GAME, events.slice(0, version));
    if (!state) throw new Error(`Game ${id} has a row and no events`);
    return projectGame(id, state).view;
  });
}
