import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { isLive, useGame } from '../game/index.js';
import { inbox } from '../inbox/index.js';
import { nameOf } from '../players/index.js';
import { useWhilePresent } from './presence.js';

/** A page that came here by itself, with nobody before it, must not start a clock. */
const OPENING_PACE = { everyMs: 1_000, quietMs: 60_000 };

/** Opens the game for the visitor, and says whom its clocks wait for. */
export function Opening(): ReactNode {
  const t = useTranslations('lobby.opening');
  const format = useFormatter();
  const { game, names, mySeat, accept } = useGame();
  const { opening, deadline } = game;
  const path = { id: game.id };
  const options = { refreshes: [inbox], onSuccess: accept };
  const open = useAction((api) => api.post('/games/{id}/opening', { path }), options);
  const cancel = useAction((api) => api.post('/games/{id}/cancellation', { path }), options);
  const me = game.seats[mySeat ?? -1]?.playerId;
  const awaitsMe = isLive(game) && opening?.awaited.some((id) => id === me) === true;
  useWhilePresent(open.mutate, { enabled: awaitsMe, ...OPENING_PACE });

  if (!opening || !isLive(game) || !deadline) return null;
  const awaited = format.list(opening.awaited.map((id) => nameOf(names, id)));
  const waits = game.rules.clock ? 'waitsWithClock' : 'waits';
  const action = awaitsMe ? (
    <Button size="small" variant="primary" busy={open.isPending} onClick={() => open.mutate()}>
      {t('here')}
    </Button>
  ) : (
    me && (
      <Button size="small" busy={cancel.isPending} onClick={() => cancel.mutate()}>
        {t('cancel')}
      </Button>
    )
  );
  return (
    <>
      <Notice action={action}>
        {t.rich(awaitsMe ? 'waitsForYou' : waits, {
          names: awaited,
          time: () => <Time value={deadline} />,
        })}
      </Notice>
      <ErrorNotice error={cancel.error ?? (awaitsMe && open.error)} />
    </>
  );
}
