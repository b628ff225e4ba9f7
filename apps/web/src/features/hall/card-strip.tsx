// A player's rounds in small cells of one width. They wrap alike in every row, so any number fit.
import type { TournamentCardEntry } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './card-strip.module.css';
import { useShown } from './context.js';
import { outcomeOf } from './outcome.js';
import { useFigures } from './use-figures.js';

export function StripHeader({ rounds }: { rounds: readonly number[] }): ReactNode {
  const t = useTranslations('liveTables.crossTable');
  return (
    <div className={styles.strip}>
      <span className="visually-hidden">{t('rounds')}</span>
      {rounds.map((round) => (
        <span key={round} aria-hidden>
          {round}
        </span>
      ))}
    </div>
  );
}

export function CardStrip({
  card,
  rowOf,
}: {
  card: readonly TournamentCardEntry[];
  rowOf: ReadonlyMap<number, number>;
}): ReactNode {
  const t = useTranslations('liveTables.crossTable');
  const { nameOf } = useShown();
  const { spread } = useFigures();
  const markOf = (entry: TournamentCardEntry): string => {
    if (entry.kind !== 'game') return t(`short.${entry.kind}`);
    return entry.opponents.length > 1 ? `${entry.place}. ` : t(outcomeOf(entry));
  };
  return (
    <ol className={styles.strip}>
      {card.map((entry) => {
        const { round, kind, opponents } = entry;
        return (
          <li
            key={round}
            data-round={round}
            data-outcome={kind === 'game' ? outcomeOf(entry) : undefined}
            title={opponents
              .map(({ entrant, score }) => `${nameOf(entrant)} ${score ?? ''}`)
              .join(', ')}
          >
            <b>{markOf(entry)}</b>
            {opponents.map(({ entrant }) => rowOf.get(entrant)).join(' ')}
            {kind !== 'pending' && kind !== 'missed' && (
              <small>{spread(Math.round(entry.spread))}</small>
            )}
          </li>
        );
      })}
    </ol>
  );
}
