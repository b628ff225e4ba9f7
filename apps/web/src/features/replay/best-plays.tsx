import { layTiles } from '@istaka/rules';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useGame } from '../game/index.js';
import type { Question } from './best-plays.worker.js';
import { findBestPlays } from './find-best-plays.js';
import styles from './move-list.module.css';
import { boardBefore, positionOf } from './steps.js';
import type { ReplayState } from './use-replay.js';

const CHOSEN_FROM_A_RACK = ['play', 'exchange', 'pass'];

/** The highest-scoring plays that the mover had. Picking one shows it on the board. */
export function BestPlays({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('replay.best');
  const { game, steps } = useGame();
  const { step, index } = replay;
  if (!step || !game.lexicon || !CHOSEN_FROM_A_RACK.includes(step.action.kind))
    return <Empty>{t('pickTurn')}</Empty>;
  const rack = step.racks[step.seat ?? -1];
  if (!rack) return <Empty>{t('unknownRack')}</Empty>;
  const question = {
    lexicon: game.lexicon,
    tileSet: game.tileSet,
    board: boardBefore(steps, index),
    rack,
  };
  return <Plays question={question} replay={replay} />;
}

function Plays({ question, replay }: { question: Question; replay: ReplayState }): ReactNode {
  const t = useTranslations('replay.best');
  const { tileSet } = useGame();
  const query = useQuery({
    queryKey: ['best-plays', question],
    queryFn: () => findBestPlays(question),
    staleTime: Infinity,
  });
  return (
    <Loaded query={query}>
      {(plays) =>
        plays.length === 0 ? (
          <Empty>{t('none')}</Empty>
        ) : (
          <ol className={styles.best} aria-label={t('label')}>
            {plays.map(({ tiles, word, score }, at) => (
              <li key={at}>
                <button
                  type="button"
                  className={styles.play}
                  aria-pressed={replay.suggestion === tiles}
                  onClick={() => replay.suggest(replay.suggestion === tiles ? null : tiles)}
                >
                  <span className={styles.aside}>{positionOf(question.board, tiles)}</span>
                  <span className="word">{word}</span>
                  <span>
                    {layTiles(question.board, tiles, tileSet) === replay.step?.board && (
                      <Badge tone="success">{t('played')}</Badge>
                    )}
                  </span>
                  <span className={styles.gain}>{score}</span>
                </button>
              </li>
            ))}
          </ol>
        )
      }
    </Loaded>
  );
}
