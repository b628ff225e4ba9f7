import type { Step } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** What happened at a step, in a few words. Needs the `replay` messages. */
export function StepSummary({ step: { action } }: { step: Step }): ReactNode {
  const t = useTranslations('replay.steps');
  switch (action.kind) {
    case 'play':
      return (
        <span className="word">
          {action.play?.words[0]?.word ?? action.tiles.map(({ letter }) => letter).join('')}
        </span>
      );
    case 'exchange':
      return t('exchange', { count: action.count });
    case 'challenge':
      return t(action.valid ? 'challengeFailed' : 'challengeWon');
    case 'leave':
      return t(`leave.${action.reason}`);
    case 'ruling':
      return t(`${action.appeal ? 'appeal' : 'ruling'}.${action.decision}`);
    case 'start':
    case 'pass':
    case 'withdrawal':
    case 'challenge-bonus':
    case 'time-penalty':
    case 'out-bonus':
    case 'rack-penalty':
    case 'settlement':
      return t(action.kind);
  }
}
