import { loadPublic } from '../../../../api/server.js';
import { playerById } from '../../../../features/players/index.js';
import { playerPicture } from '../../../../features/previews/index.js';
import { ratingChangesOf, statisticsOf } from '../../../../features/profile/index.js';
import type { PageProps } from '../../../../page/props.js';

/** Fewer days than this make no curve, so it follows the games. */
const FEW_DAYS = 10;
const GAMES = 60;

async function byGame(playerId: string): Promise<number[]> {
  const changes = (await loadPublic(ratingChangesOf(playerId, GAMES))).items.toReversed();
  return changes.flatMap(({ before, after }, at) => (at === 0 ? [before, after] : after));
}

export async function GET(
  _: Request,
  { params }: Pick<PageProps<'id'>, 'params'>,
): Promise<Response> {
  const player = await loadPublic(playerById((await params).id));
  const { rank, history } = await loadPublic(statisticsOf(player.playerId));
  const curve =
    history.length < FEW_DAYS ? await byGame(player.playerId) : history.map(({ rating }) => rating);
  return playerPicture(player, rank, curve);
}
