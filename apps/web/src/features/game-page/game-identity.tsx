import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { useAccount } from '../accounts/index.js';
import { useGame } from '../game/index.js';
import { authorityIn, gamePath } from '../games/index.js';
import { ReassignButton } from '../reassignments/index.js';

function useOfficiates(): boolean {
  const { game, mySeat } = useGame();
  const enabled = useAccount() !== null && mySeat === null;
  return useResource(authorityIn(game.id), { enabled }).data?.officiate ?? false;
}

/** Says that another game counts in this one's place, and lets an official say otherwise. */
export function CopyNotice(): ReactNode {
  const t = useTranslations('game.copy');
  const { game } = useGame();
  const officiates = useOfficiates();
  const separate = useAction(
    (api) => api.post('/games/{id}/separation', { path: { id: game.id } }),
    { refreshes: ['/games', '/players', '/leaderboard'] },
  );
  if (!game.copyOf || game.status === 'void') return null;
  const action = officiates && (
    <Button size="small" busy={separate.isPending} onClick={() => separate.mutate()}>
      {t('separate')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={action}>
        {t('about')} <Link href={gamePath(game.copyOf)}>{t('original')}</Link>
      </Notice>
      <ErrorNotice error={separate.error} />
    </>
  );
}

export function ReassignGame(): ReactNode {
  const { game, nameAt } = useGame();
  const officiates = useOfficiates();
  const isMovable =
    game.status === 'settled' && game.kind !== 'online' && game.origin?.kind !== 'tournament';
  if (!officiates || !isMovable) return null;
  const people = game.seats.map(({ playerId }, seat) => ({ playerId, name: nameAt(seat) }));
  return (
    <Row>
      <ReassignButton scope="game" id={game.id} people={people} />
    </Row>
  );
}
