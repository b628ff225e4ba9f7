import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TileLaying } from '../../board/use-laying.js';
import { useFailureText } from '../../i18n/use-failure-text.js';
import { useGame } from '../game/index.js';
import { nameOf } from '../players/index.js';
import styles from './play.module.css';

/** Whose turn it is, and what the tiles laid so far would make. */
export function TurnPrompt({ myTurn, laying }: { myTurn: boolean; laying: TileLaying }): ReactNode {
  const t = useTranslations('play');
  const textOf = useFailureText();
  const { game, names } = useGame();

  const hint = (): ReactNode => {
    if (myTurn && game.awaitsAcceptance) return textOf({ code: 'challenge-or-pass' });
    if (laying.play)
      return <span className="word">{laying.play.words.map(({ word }) => word).join(', ')}</span>;
    return laying.fault ? textOf({ code: laying.fault }) : t('bag', { count: game.bagCount });
  };
  return (
    <p className={styles.prompt} role="status" data-mine={myTurn || undefined}>
      <strong>
        {myTurn
          ? t(game.lastRound ? 'yourLastTurn' : 'yourTurn')
          : t('theirTurn', { name: nameOf(names, game.toMove ?? undefined) })}
      </strong>{' '}
      <small className="muted">{hint()}</small>
    </p>
  );
}
