import { TILE_SETS } from '@istaka/rules';
import { loadPublic } from '../../../../api/server.js';
import { replayOf } from '../../../../features/games/index.js';
import { nameOf } from '../../../../features/players/index.js';
import { gamePicture } from '../../../../features/previews/index.js';
import { lastPlayAt, stepNamedBy } from '../../../../features/replay/index.js';

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const { game, names, steps } = await loadPublic(replayOf((await params).id));
  const index = stepNamedBy(steps, Object.fromEntries(new URL(request.url).searchParams));
  const step = steps[index ?? -1];
  return gamePicture({
    board: step?.board ?? game.board.join(''),
    tileSet: TILE_SETS[game.tileSet],
    last: lastPlayAt(steps, index ?? steps.length - 1),
    seats: game.seats.map(({ playerId, score }, seat) => ({
      name: nameOf(names, playerId),
      score: step?.scores[seat] ?? score,
    })),
  });
}
