import { loadPublic } from '../../../../api/server.js';
import { playerById } from '../../../../features/players/index.js';
import { playerPicture } from '../../../../features/previews/index.js';
import { statisticsOf } from '../../../../features/profile/index.js';
import type { PageProps } from '../../../../page/props.js';

export async function GET(
  _: Request,
  { params }: Pick<PageProps<'id'>, 'params'>,
): Promise<Response> {
  const player = await loadPublic(playerById((await params).id));
  return playerPicture(player, await loadPublic(statisticsOf(player.playerId)));
}
