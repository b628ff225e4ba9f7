import type { TileSet } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './rack.module.css';
import { Tile } from './tile.js';
import { letterOfKey } from './typed-letters.js';

/** The whole alphabet as tiles, to tap or type. */
export function LetterPad({
  tileSet,
  blank,
  onPick,
}: {
  tileSet: TileSet;
  blank?: boolean;
  onPick: (letter: string) => void;
}): ReactNode {
  const t = useTranslations('board');
  return (
    <div
      className={styles.pad}
      role="group"
      aria-label={t('letters')}
      onKeyDown={(event) => {
        const letter = letterOfKey(event.key, tileSet);
        if (!letter || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onPick(letter);
      }}
    >
      {[...tileSet.alphabet].map((letter) => (
        <button key={letter} type="button" aria-label={letter} onClick={() => onPick(letter)}>
          <Tile {...{ letter, blank, tileSet }} />
        </button>
      ))}
    </div>
  );
}
