import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useGame } from '../game/index.js';
import { OpenDispute } from './open-dispute.js';

/** For each word that the lexicon has just refused, the way to a referee. */
export function DisputeRefusedWord({ error }: { error: unknown }): ReactNode {
  const t = useTranslations('disputes.file');
  const { game } = useGame();
  const { code, words = [] } = failureOf(error);
  if (code !== 'word-not-in-lexicon') return null;
  return [...new Set(words)].map((word) => (
    <OpenDispute key={word} label={t('refused', { word })} word={word} turn={game.turns + 1} />
  ));
}
