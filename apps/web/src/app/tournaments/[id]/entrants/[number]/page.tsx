import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { preload } from '../../../../../api/server.js';
import { Framed, PlayerCard, loadView, titled } from '../../../../../features/hall/index.js';
import { standingsOf } from '../../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../../page/props.js';

export const generateMetadata = titled('card');

export default async function CardPage(props: PageProps<'id' | 'number'>): Promise<ReactNode> {
  const { id, entrants } = await loadView(props);
  const asked = Number((await props.params).number);
  const entrant = entrants.find(({ number }) => number === asked) ?? notFound();
  await preload(standingsOf(id, entrant.division, { entrant: entrant.number }));
  return (
    <Framed id={id}>
      <PlayerCard entrant={entrant} />
    </Framed>
  );
}
