import { TURKISH } from '@istaka/rules';
import type { ReactNode } from 'react';
import { TileRow } from '../board/tile.js';
import styles from './dead-end.module.css';

export function DeadEnd({
  word,
  title,
  text,
  children,
}: {
  word: string;
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.deadEnd}>
      <div aria-hidden>
        <TileRow tiles={[...word]} tileSet={TURKISH} size="large" />
      </div>
      <h1>{title}</h1>
      <p className="muted">{text}</p>
      {children}
    </div>
  );
}
