import type { TournamentRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Seated } from './pairing-lists.js';
import styles from './print.module.css';

/** A slip for each table, to be cut apart. */
export function Slips({ round, event }: { round: TournamentRound; event: string }): ReactNode {
  const t = useTranslations();
  return (
    <div>
      {round.tables.map(({ number, seats, starterUnknown }) => (
        <table key={number} className={styles.slip}>
          <caption>
            <strong>
              {t('tournaments.roundNumber', { round: round.round })} ·{' '}
              {t('tournaments.tableNumber', { table: number })}
            </strong>{' '}
            {event}
          </caption>
          <thead>
            <tr>
              <th scope="col">{t('tournaments.player')}</th>
              <th scope="col">{t('tournaments.score')}</th>
              <th scope="col">{t('hall.print.signature')}</th>
            </tr>
          </thead>
          <tbody>
            {seats.map(({ entrant }, seat) => (
              <tr key={entrant}>
                <th scope="row">
                  <Seated entrant={entrant} starts={seat === 0 && !starterUnknown} />
                </th>
                <td />
                <td />
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
