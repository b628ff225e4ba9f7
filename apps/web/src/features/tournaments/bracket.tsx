import type { PlayoffBracket, PlayoffMatch } from '@istaka/contracts';
import { Trophy } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './bracket.module.css';

const STAGES = ['quarter', 'semi', 'final', 'third'] as const;

interface BracketProps {
  bracket: PlayoffBracket;
  nameOf: (entrant: number) => string;
}

/** A column for each stage, or on a phone one below the other. It is sized by the type around it. */
export function Bracket({ bracket, nameOf }: BracketProps): ReactNode {
  const t = useTranslations('playoff');
  const stages = STAGES.map((stage) => ({
    stage,
    matches: bracket.matches.filter(({ name }) => name.startsWith(stage)),
  })).filter(({ matches }) => matches.length > 0);
  return (
    <div className={styles.bracket}>
      {bracket.champion !== null && (
        <p className={styles.champion}>
          <Trophy aria-hidden /> {t('champion', { name: nameOf(bracket.champion) })}
        </p>
      )}
      <div className={styles.stages} data-size={bracket.seeds.length}>
        {stages.map(({ stage, matches }) => (
          <div key={stage} className={styles.stage} data-stage={stage}>
            <h3>{t(`stages.${stage}`)}</h3>
            <ol>
              {matches.map((match) => (
                <li key={match.name}>
                  <Match match={match} nameOf={nameOf} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </div>
  );
}

function Match({
  match,
  nameOf,
}: { match: PlayoffMatch } & Pick<BracketProps, 'nameOf'>): ReactNode {
  const t = useTranslations('playoff');
  const format = useFormatter();
  const { name, sides, games, winner, decidedBy } = match;
  const results = games.map(({ seats }) => {
    if (seats.some(({ forfeited }) => forfeited)) return t('forfeit');
    const scores = sides.map(
      (side) => seats.find(({ entrant }) => entrant === side.entrant)?.score,
    );
    return scores.includes(null) ? t('awaited') : scores.join('–');
  });
  if (decidedBy && decidedBy !== 'games') results.push(t(`decidedBy.${decidedBy}`));
  return (
    <div className={styles.match} role="group" aria-label={t(`matches.${name}`)}>
      {sides.map(({ entrant, seed, points }) => (
        <p key={entrant} data-won={entrant === winner || undefined}>
          <small aria-hidden>{seed}</small>
          <span className="visually-hidden">{t('seed', { seed })}</span>
          <span className={styles.name}>{nameOf(entrant)}</span>
          {entrant === winner && <span className="visually-hidden">{t('won')}</span>}
          {games.length > 0 && <b>{format.number(points)}</b>}
        </p>
      ))}
      {Array.from({ length: 2 - sides.length }, (_, at) => (
        <p key={`open ${at}`} className="muted">
          {t('unknown')}
        </p>
      ))}
      {results.length > 0 && <small className={styles.games}>{results.join(' · ')}</small>}
    </div>
  );
}
