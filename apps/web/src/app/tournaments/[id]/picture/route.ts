import { loadPublic } from '../../../../api/server.js';
import { viewOf, WITHOUT_CARDS } from '../../../../features/hall/index.js';
import { standingsPicture } from '../../../../features/previews/index.js';
import { standingsOf, tournamentById } from '../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../page/props.js';

export async function GET(
  request: Request,
  { params }: Pick<PageProps<'id'>, 'params'>,
): Promise<Response> {
  const tournament = await loadPublic(tournamentById((await params).id));
  const { division } = viewOf(tournament, Object.fromEntries(new URL(request.url).searchParams));
  const standings = await loadPublic(standingsOf(tournament.id, division.number, WITHOUT_CARDS));
  return standingsPicture(tournament, standings);
}
