import type { Game } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { isLive } from '../game/index.js';
import { replayOf } from '../games/index.js';

export function ClockControl({ game }: { game: Game }): ReactNode {
  const t = useTranslations('rulings.clock');
  const path = { id: game.id };
  const run = useAction(
    (api, running: boolean) => api.post('/games/{id}/clock', { path, body: { running } }),
    {
      refreshes: [replayOf(game.id)],
    },
  );
  if (!isLive(game) || !game.timer) return null;
  const stopped = game.timer.stopped !== null;
  return (
    <>
      <Notice
        tone={stopped ? 'warning' : 'info'}
        action={
          <Button size="small" busy={run.isPending} onClick={() => run.mutate(stopped)}>
            {t(stopped ? 'restart' : 'stop')}
          </Button>
        }
      >
        {t(stopped ? 'stopped' : 'running')}
      </Notice>
      <ErrorNotice error={run.error} />
    </>
  );
}
