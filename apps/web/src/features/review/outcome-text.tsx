import type { SolvedOutcome } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { signed } from '../../ui/signed.js';
import { wordsFor } from './outcome.js';

interface Props {
  /** From where best play begins. */
  from: string;
  outcome: SolvedOutcome;
  players: readonly string[];
}

export function OutcomeText({ from, outcome, players }: Props): ReactNode {
  const t = useTranslations('review.outcome');
  const { proven, lower, upper } = outcome;
  const { key, seat, ...figures } = { seat: 0, points: 0, least: 0, ...wordsFor(outcome) };
  const bound = (spread: number | null): string =>
    spread === null ? t('noBound') : signed(spread);
  return (
    <p>
      {from} <strong>{t(key, { ...figures, name: players[seat] ?? '' })}</strong>{' '}
      <Badge tone={proven ? 'success' : 'warning'}>{t(proven ? 'proven' : 'unproven')}</Badge>{' '}
      {!proven && (
        <small className="muted">
          {t('bounds', { name: players[0] ?? '', lower: bound(lower), upper: bound(upper) })}
        </small>
      )}
    </p>
  );
}
