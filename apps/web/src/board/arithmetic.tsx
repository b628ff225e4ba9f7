import type { ScoredPlay, ScoredWord } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './arithmetic.module.css';

function sumOf({ letters, multiplier }: ScoredWord): string {
  const sum = letters
    .map(({ value, multiplier }) => (multiplier > 1 ? `${value}×${multiplier}` : value))
    .join(' + ');
  return multiplier > 1 ? `(${sum}) × ${multiplier}` : sum;
}

/** A play's score, worked out letter by letter. */
export function Arithmetic({ play }: { play: ScoredPlay }): ReactNode {
  const t = useTranslations('board');
  return (
    <dl className={styles.arithmetic}>
      {play.words.map((word, at) => (
        <div key={at}>
          <dt className="word">
            {word.letters.map(({ square, letter, blank }) => (
              <span key={square} className={blank ? styles.blank : undefined}>
                {letter}
              </span>
            ))}
          </dt>
          <dd className={styles.sum}>{sumOf(word)}</dd>
          <dd>{word.score}</dd>
        </div>
      ))}
      {play.bonus > 0 && (
        <div>
          <dt>{t('bonus')}</dt>
          <dd>{play.bonus}</dd>
        </div>
      )}
      {(play.words.length > 1 || play.bonus > 0) && (
        <div className={styles.total}>
          <dt>{t('total')}</dt>
          <dd>{play.score}</dd>
        </div>
      )}
    </dl>
  );
}
