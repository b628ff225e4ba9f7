import type { ScorelessMove } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { useGame } from '../game/index.js';

/** Says so if a move ends the game, or does under one of the ways that it can turn out. */
export function EndingWarning({ outcomes }: { outcomes: readonly ScorelessMove[] }): ReactNode {
  const t = useTranslations('play.ends');
  const { game } = useGame();
  const [first, second] = outcomes.filter((each) => game.endingMoves?.includes(each));
  return (
    first && (
      <Notice tone="warning" urgent>
        {t(second ? 'any-challenge' : first)}
      </Notice>
    )
  );
}
