import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { isLive, isOver, useGame } from '../game/index.js';
import { ChallengeVerdict } from './challenge-verdict.js';
import { DealWarning } from './deal-check.js';
import { Outcome } from './outcome.js';

function MoveInDoubt(): ReactNode {
  const t = useTranslations();
  const { setMoveInDoubt } = useGame();
  const element = useRef<HTMLDivElement>(null);
  // The button that was pressed may be a screen below.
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
      <ChallengeVerdict />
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
