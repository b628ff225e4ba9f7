import type { Names, RemedyRequest } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { signed } from '../../ui/signed.js';
import { nameOf } from '../players/index.js';
import { EntrySummary } from '../sheets/index.js';
import styles from './rulings.module.css';

function RemedyText({ remedy, names }: { remedy: RemedyRequest; names: Names }): ReactNode {
  const t = useTranslations('rulings.made');
  const name = 'playerId' in remedy ? nameOf(names, remedy.playerId) : '';
  switch (remedy.type) {
    case 'allow-word':
    case 'add-word':
    case 'remove-word':
      return t(remedy.type, { word: remedy.word });
    case 'adjust-score':
      return t(remedy.type, { name, points: signed(remedy.points) });
    case 'correct-entry': {
      const { turn, entry } = remedy;
      if (!entry) return t('strike-entry', { turn });
      return (
        <>
          {t(remedy.type, { turn })} <EntrySummary entry={entry} />
          {entry.score !== null && ` (${signed(entry.score)})`}
        </>
      );
    }
    case 'correct-final-rack':
      return t(remedy.type, { name, tiles: remedy.tiles.join('') || '—' });
    case 'award-game':
      return t(remedy.type, { name });
    case 'recount':
    case 'void-game':
      return t(remedy.type);
  }
}

export function RemedyList({
  remedies,
  names,
}: {
  remedies: readonly RemedyRequest[];
  names: Names;
}): ReactNode {
  const t = useTranslations('rulings');
  if (remedies.length === 0) return <p className="muted">{t('noRemedy')}</p>;
  return (
    <ul className={styles.remedies}>
      {remedies.map((remedy, at) => (
        <li key={at}>
          <RemedyText remedy={remedy} names={names} />
        </li>
      ))}
    </ul>
  );
}
