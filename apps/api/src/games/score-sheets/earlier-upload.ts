import type { Unit } from '@istaka/event-store';
import type { GcgGame } from '@istaka/formats';
import { idFrom } from '../../platform/index.js';
import { GAME, type GameStream } from '../game.aggregate.js';
import { hashOfGameFile } from '../identity/game-ids.js';

/** The game that this file made before, or else the id for it to make one under. */
export async function earlierUpload(
  unit: Unit,
  file: GcgGame,
  players: readonly string[],
): Promise<GameStream | string> {
  if (file.literalEntries) {
    const hash = hashOfGameFile({ ...file, entries: file.literalEntries }, players);
    const misread = await unit.open(GAME, idFrom(hash));
    if (misread) return misread;
  }
  for (let id = idFrom(hashOfGameFile(file, players)); ; id = idFrom(`${id} again`)) {
    const game = await unit.open(GAME, id);
    if (!game) return id;
    const isAbandoned = game.state.voided !== null && game.state.ending === null;
    if (!isAbandoned) return game;
  }
}
