import type { SettledSeat } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { signed } from '../../ui/signed.js';
import { useGame } from '../game/index.js';
import styles from './replay.module.css';

const CHANGES = ['adjustment', 'rackPenalty', 'outBonus', 'overtime'] as const;

/** How the points from play became the final scores. */
export function SettlementTable({ seats }: { seats: readonly SettledSeat[] }): ReactNode {
  const t = useTranslations('replay.settlement');
  const { nameAt } = useGame();
  const changes = CHANGES.filter((change) => seats.some((seat) => seat[change] !== 0));
  return (
    <table className={styles.settlement}>
      <thead>
        <tr>
          {(['player', 'played', ...changes, 'score'] as const).map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat, at) => (
          <tr key={at}>
            <th scope="row">{nameAt(at)}</th>
            <td>{seat.played}</td>
            {changes.map((change) => (
              <td key={change}>{signed(seat[change])}</td>
            ))}
            <td>
              <strong>{seat.score}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
