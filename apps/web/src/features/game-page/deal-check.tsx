import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { isOver, useDealVerdict, useGame } from '../game/index.js';
import { DealAlarm, HowItWorks, RecordWatch, SaveReceipt } from '../verifier/index.js';

/** Among the notices: whatever speaks against the deal. */
export function DealWarning(): ReactNode {
  const t = useTranslations('game.deal');
  const { game } = useGame();
  const verdict = useDealVerdict();
  if (!verdict) return null;
  if (verdict === 'kept') return isOver(game) && <RecordWatch />;
  if (verdict !== 'unknown') return <DealAlarm code={verdict} />;
  // Changing devices is common, so this leaves the board once everyone has had a turn.
  const isEarly = !isOver(game) && game.turns < game.seats.length;
  return isEarly && <Notice tone="warning">{t('unknown')}</Notice>;
}

/** Among the game's facts, for its players. */
export function DealFacts(): ReactNode {
  const t = useTranslations('game.deal');
  const verdict = useDealVerdict();
  if (!verdict) return null;
  return (
    <>
      {(verdict === 'kept' || verdict === 'unknown') && <p>{t(verdict)}</p>}
      <HowItWorks />
      <SaveReceipt />
    </>
  );
}
