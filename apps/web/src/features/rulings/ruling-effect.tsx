import type { Dispute, MadeRuling } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FromTo } from '../../ui/from-to.js';
import { nameOf } from '../players/index.js';
import styles from './rulings.module.css';

interface RulingEffectProps {
  dispute: Dispute;
  effect: NonNullable<MadeRuling['effect']>;
}

/** Scores and places before a ruling and after it. No table, since it must print in two lines. */
export function RulingEffect({ dispute, effect: { before, after } }: RulingEffectProps): ReactNode {
  const t = useTranslations('rulings.effect');
  const figures = ({ void: isVoid, seats }: typeof after, seat: number): string => {
    const { score = 0, place = null } = seats[seat] ?? {};
    if (isVoid) return t('void', { score });
    return place === null ? String(score) : t('placed', { score, place });
  };
  const seats = dispute.players.map((player, seat) => ({
    name: nameOf(dispute.names, player),
    from: figures(before, seat),
    to: figures(after, seat),
  }));
  return (
    <ul className={styles.effect} aria-label={t('title')}>
      <li className="muted">{t(seats.some(({ from, to }) => from !== to) ? 'title' : 'same')}:</li>
      {seats.map(({ name, ...change }, seat) => (
        <li key={seat}>
          {name} <FromTo {...change} />
        </li>
      ))}
    </ul>
  );
}
