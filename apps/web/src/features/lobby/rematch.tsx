import type { Rematch as RematchWish } from '@istaka/contracts';
import { BOT_PLAYER_ID } from '@istaka/rules';
import { Repeat } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { RefusalNotice } from '../accounts/index.js';
import { useGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import { inbox } from '../inbox/index.js';
import { useMoveToGame } from '../invitations/index.js';
import { nameOf } from '../players/index.js';
import { rematchOf, WAITING } from './queries.js';

const QUICK_POLLS = 60;
const SLOW_POLL_MS = 15_000;

/** A request mostly comes soon after the game, and its page may stay open for hours. */
function pollingFor(wish: RematchWish | undefined, polls: number): number | false {
  if (wish?.gameId) return false;
  return wish?.agreed.length || polls < QUICK_POLLS ? WAITING.refetchInterval : SLOW_POLL_MS;
}

function RematchFor({ me }: { me: string }): ReactNode {
  const t = useTranslations('lobby.rematch');
  const format = useFormatter();
  const { game, names } = useGame();
  const [resource, path] = [rematchOf(game.id), { id: game.id }];
  const hasRival = game.seats.some(({ playerId }) => ![me, BOT_PLAYER_ID].includes(playerId));
  const { data } = useResource(resource, {
    refetchInterval: ({ state }) => hasRival && pollingFor(state.data, state.dataUpdateCount),
  });
  const { agreed = [], declinedBy, rated, gameId = null } = data ?? {};
  const options = { refreshes: [resource, inbox] };
  const agree = useAction((api) => api.post('/games/{id}/rematch', { path }), options);
  const decline = useAction((api) => api.delete('/games/{id}/rematch', { path }), options);
  // Whoever comes back later to look at the old game is not carried off.
  const [hasWaited, setHasWaited] = useState(false);
  if (!hasWaited && !gameId && agreed.includes(me)) setHasWaited(true);
  const isMoving = hasWaited || agree.isSuccess;
  useMoveToGame(isMoving ? gameId : null, me);

  const ask = (label: string): ReactNode => (
    <Button variant="primary" busy={agree.isPending} onClick={() => agree.mutate()}>
      <Repeat />
      {label}
    </Button>
  );
  const refuse = (label: string): ReactNode => (
    <Button busy={decline.isPending} onClick={() => decline.mutate()}>
      {label}
    </Button>
  );
  const step = (): ReactNode => {
    if (gameId && isMoving) return <Notice>{t('starting')}</Notice>;
    if (gameId) return <ButtonLink href={gamePath(gameId)}>{t('goTo')}</ButtonLink>;
    if (declinedBy && declinedBy !== me)
      return <Notice tone="warning">{t('declined', { name: nameOf(names, declinedBy) })}</Notice>;
    if (agreed.length === 0) return ask(t('ask'));
    if (agreed.includes(me)) return <Notice action={refuse(t('withdraw'))}>{t('waiting')}</Notice>;
    const answers = (
      <Row>
        {ask(t('accept'))}
        {refuse(t('decline'))}
      </Row>
    );
    const askers = format.list(agreed.map((id) => nameOf(names, id)));
    return (
      <Notice action={answers}>
        {t(rated ? 'askedRated' : 'askedUnrated', { names: askers })}
      </Notice>
    );
  };
  return (
    <>
      {step()}
      <RefusalNotice error={agree.error ?? decline.error} />
    </>
  );
}

/** For the players of an online game that is over and no tournament's: the way to their next. */
export function Rematch(): ReactNode {
  const t = useTranslations('lobby');
  const { game, mySeat } = useGame();
  const me = game.seats[mySeat ?? -1]?.playerId;
  if (!me || game.kind !== 'online' || game.origin) return null;
  if (game.ending) return <RematchFor me={me} />;
  return game.voidReason && <ButtonLink href="/lobby">{t('findOpponent')}</ButtonLink>;
}
