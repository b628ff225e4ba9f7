import { BLANK, TURKISH } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Tile } from '../../board/tile.js';
import { Card } from '../../ui/layout.js';
import styles from './how-to-play.module.css';

const PREMIUMS = [
  ['letter', 2],
  ['letter', 3],
  ['word', 2],
  ['word', 3],
] as const;

/** What scores: each tile with its value and count, and the premium squares. */
export function TileValues(): ReactNode {
  const t = useTranslations();
  return (
    <Card title={t('howToPlay.tiles.title')}>
      <p>{t('howToPlay.tiles.text', { count: TURKISH.bag.length })}</p>
      <ul className={styles.tiles}>
        {[...TURKISH.alphabet, BLANK].map((letter) => {
          const count = TURKISH.bag.filter((tile) => tile === letter).length;
          const name = letter === BLANK ? t('board.blank') : letter;
          const value = TURKISH.values[letter] ?? 0;
          return (
            <li key={letter}>
              <Tile letter={letter} tileSet={TURKISH} />
              <small aria-hidden>×{count}</small>
              <span className="visually-hidden">
                {t('howToPlay.tiles.one', { name, value, count })}
              </span>
            </li>
          );
        })}
      </ul>
      <p>{t('howToPlay.tiles.premiums')}</p>
      <ul className={styles.premiums}>
        {PREMIUMS.map(([kind, times]) => (
          <li key={kind + times}>
            <span data-premium={kind + times}>{t(`board.premiumMark.${kind}`, { times })}</span>
            {t(`board.premium.${kind}`, { times })}
          </li>
        ))}
      </ul>
    </Card>
  );
}
