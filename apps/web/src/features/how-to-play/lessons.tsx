'use client';

import { TURKISH } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Arithmetic } from '../../board/arithmetic.js';
import { Board } from '../../board/board.js';
import { Card, Columns } from '../../ui/layout.js';
import { exampleTurns } from './example-game.js';
import styles from './how-to-play.module.css';

const TURNS = exampleTurns();

/** Three turns, each with its board and its arithmetic. Needs the `howToPlay` messages. */
export function Lessons(): ReactNode {
  const t = useTranslations('howToPlay.lessons');
  return (
    <Columns>
      {TURNS.map(({ lesson, after, tiles, play }) => (
        <Card key={lesson} title={t(`${lesson}.title`)}>
          <div className={styles.example}>
            <Board board={after} tileSet={TURKISH} last={tiles.map(({ square }) => square)} />
          </div>
          <p>{t(`${lesson}.text`, { bonus: play.bonus })}</p>
          <Arithmetic play={play} />
        </Card>
      ))}
    </Columns>
  );
}
