import type { TournamentCardEntry } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { useShown } from './context.js';

const TONES = { won: 'success', lost: 'danger', tied: undefined } as const;

export function outcomeOf({ wins, losses }: TournamentCardEntry): keyof typeof TONES {
  if (wins === losses) return 'tied';
  return wins > losses ? 'won' : 'lost';
}

/** How one round went for one player. At a larger table it is their place. */
export function Outcome({ entry }: { entry: TournamentCardEntry }): ReactNode {
  const t = useTranslations('hall.outcome');
  const { kind, place, opponents } = entry;
  const playoff = useTranslations('playoff');
  // Nobody is expected at a round of the playoff but its players.
  const isPlanned = entry.round <= useShown().tournament.settings.rounds.length;
  if (kind === 'missed' && !isPlanned) return <small className="muted">{playoff('noGame')}</small>;
  if (kind !== 'game') return <Badge>{t(kind)}</Badge>;
  const outcome = outcomeOf(entry);
  return (
    <Badge tone={TONES[outcome]}>
      {opponents.length > 1 && place !== null ? t('place', { place }) : t(outcome)}
    </Badge>
  );
}
