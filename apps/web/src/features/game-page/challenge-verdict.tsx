import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { useGame } from '../game/index.js';
import { freshChallenge } from './fresh-challenge.js';

export function ChallengeVerdict(): ReactNode {
  const t = useTranslations('game.verdict');
  const { game, steps, mySeat } = useGame();
  const at = freshChallenge(steps, mySeat);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (mySeat !== null) element.current?.scrollIntoView({ block: 'nearest' });
  }, [at, mySeat]);

  const [before, step] = at === null ? [] : [steps[at - 1], steps[at]];
  if (step?.action.kind !== 'challenge') return null;
  const { against, valid, words } = step.action;
  const points = (step.scores[against] ?? 0) - (before?.scores[against] ?? 0);
  const cost = points > 0 ? 'paid' : game.rules.challenge === 'double' ? 'turnLost' : 'stands';
  const loser = valid ? step.seat : against;
  return (
    <div ref={element} data-verdict>
      <Notice tone={loser === mySeat ? 'warning' : 'info'}>
        <strong>{t(valid ? 'failed' : 'won')}</strong>{' '}
        <span className="word">{words.join(', ')}</span>.{' '}
        {valid ? t(cost, { points }) : t('comesOff')}
      </Notice>
    </div>
  );
}
