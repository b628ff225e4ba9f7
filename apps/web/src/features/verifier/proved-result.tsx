import type { Names } from '@istaka/contracts';
import type { ProvedGame } from '@istaka/record';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { Table } from '../../ui/table.js';

/** How the game stands after its rulings, which the scores alone do not tell. */
export function ProvedResult({ game, names }: { game: ProvedGame; names: Names }): ReactNode {
  const t = useTranslations('verifier.result');
  const { players, scores, places, awarded, voided, leavers, copyOf, rated } = game;
  const nameAt = (seat: number): string => {
    const id = players[seat] ?? '';
    return (Object.hasOwn(names, id) && names[id]) || t('seat', { number: seat + 1 });
  };
  const standing = places ? (copyOf ? 'copy' : rated ? 'rated' : 'unrated') : 'unsettled';
  return (
    <>
      {voided && <Notice tone="warning">{t(voided === 'ruling' ? 'voided' : 'calledOff')}</Notice>}
      {awarded !== null && <Notice>{t('awarded', { name: nameAt(awarded) })}</Notice>}
      <Table
        label={t('title')}
        items={players.map((_, seat) => seat)}
        keyOf={(seat) => seat}
        columns={[
          { header: t('place'), numeric: true, cell: (seat) => places?.[seat] ?? '–' },
          {
            header: t('player'),
            cell: (seat) =>
              leavers.includes(seat) ? t('left', { name: nameAt(seat) }) : nameAt(seat),
          },
          { header: t('score'), numeric: true, cell: (seat) => scores[seat] },
        ]}
      />
      {!voided && <small className="muted">{t(standing)}</small>}
    </>
  );
}
