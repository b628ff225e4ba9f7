import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { isLive, isOver, useGame } from '../game/index.js';
import { nameOf } from '../players/index.js';
import { DealWarning } from './deal-check.js';

function Outcome(): ReactNode {
  const t = useTranslations('game');
  const format = useFormatter();
  const { game, names, steps } = useGame();
  if (game.voidReason) return <Notice tone="warning">{t(`void.${game.voidReason}`)}</Notice>;
  if (!game.ending) return null;
  const winners = game.seats
    .filter(({ place }) => place === 1)
    .map(({ playerId }) => nameOf(names, playerId));
  const result =
    winners.length > 0
      ? t(winners.length > 1 ? 'tied' : 'won', { names: format.list(winners) })
      : t('settling');
  const settled = steps.findLast(({ action }) => action.kind === 'settlement')?.action;
  const { reason } = game.ending;
  const changedBy = settled?.kind === 'settlement' && reason !== 'awarded' && settled.changedBy;
  const how = [
    // A result that was changed is no longer the one that the table declared.
    !(changedBy && reason === 'declared') && t(`ending.${reason}`),
    changedBy && t(`changedBy.${changedBy}`),
  ];
  return (
    <Notice tone="success">
      <strong>{result}</strong> <small className="muted">{how.filter(Boolean).join(' ')}</small>
    </Notice>
  );
}

function MoveInDoubt(): ReactNode {
  const t = useTranslations();
  const { setMoveInDoubt } = useGame();
  const element = useRef<HTMLDivElement>(null);
  // On a phone, the button that was pressed is a screen below.
  useEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), []);
  const close = (
    <Button size="small" onClick={() => setMoveInDoubt(false)}>
      {t('ui.close')}
    </Button>
  );
  return (
    <div ref={element}>
      <Notice tone="warning" action={close}>
        {t('play.inDoubt')}
      </Notice>
    </div>
  );
}

/** What everyone at the table must know now. */
export function GameNotices(): ReactNode {
  const t = useTranslations('game');
  const { game, disconnected, moveInDoubt } = useGame();
  const live = isLive(game);
  return (
    <>
      {disconnected && !isOver(game) && <Notice tone="warning">{t('disconnected')}</Notice>}
      {moveInDoubt && <MoveInDoubt />}
      <DealWarning />
      {live && game.timer?.stopped && (
        <Notice tone="warning">{t(`stopped.${game.timer.stopped}`)}</Notice>
      )}
      {live && game.lastRound && <Notice tone="warning">{t('lastRound')}</Notice>}
      <Outcome />
    </>
  );
}
