import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { withParams } from '../../../api/address.js';
import { load, loadPublic } from '../../../api/server.js';
import { GamePage } from '../../../features/game-page/index.js';
import { gamePath, replayOf } from '../../../features/games/index.js';
import { nameOf } from '../../../features/players/index.js';
import { previewOf } from '../../../features/site/index.js';
import { single, type PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';

export async function generateMetadata({
  params,
  searchParams,
}: PageProps<'id'>): Promise<Metadata> {
  const { game, names } = await loadPublic(replayOf((await params).id));
  const { turn, step } = await searchParams;
  const title = game.seats.map(({ playerId }) => nameOf(names, playerId)).join(' – ');
  const url = withParams(`${gamePath(game.id)}/picture`, {
    turn: single(turn),
    step: single(step),
    v: game.version,
  });
  return { title, openGraph: await previewOf(url) };
}

export default async function GameRoute({ params }: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  await load(replayOf(id));
  return (
    <Provide
      messages={[
        'disputes',
        'game',
        'games',
        'invitations',
        'lobby',
        'play',
        'reassignments',
        'replay',
        'rules',
        'rulings',
        'verifier',
      ]}
    >
      <GamePage id={id} />
    </Provide>
  );
}
