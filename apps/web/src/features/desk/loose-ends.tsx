// What a director should know before finishing.
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { Stack } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { hallTables, useDivisionTitle } from '../tournaments/index.js';
import { useTournament } from './context.js';
import { deskPath } from './paths.js';

/** A link to each round that has tables of this kind. */
export function TableLinks({ kind }: { readonly kind: 'missing' | 'contested' }): ReactNode {
  const t = useTranslations('desk.finish');
  const divisionTitle = useDivisionTitle();
  const { id, divisions } = useTournament();
  return divisions.flatMap(({ number: division, name, firstTable, rounds }) =>
    rounds
      .map((round) => ({ round: round.number, tables: round[`${kind}Tables`] }))
      .filter(({ tables }) => tables.length > 0)
      .map(({ round, tables }) => (
        <Link
          key={`${division} ${round}`}
          href={withParams(deskPath(id, 'results'), { division, round })}
        >
          {divisions.length > 1 && `${divisionTitle(name)} · `}
          {t(kind, { round, tables: hallTables({ firstTable }, tables) })}
        </Link>
      )),
  );
}

/** For each division that has players, and has not played all the planned rounds. */
export function UnplayedRounds(): ReactNode {
  const t = useTranslations('desk.finish');
  const divisionTitle = useDivisionTitle();
  const { divisions, entrants, settings } = useTournament();
  return divisions.map(({ number, name, rounds }) => {
    const count = settings.rounds.length - rounds.length;
    const isEmpty = divisions.length > 1 && entrants.every(({ division }) => division !== number);
    if (count <= 0 || isEmpty) return null;
    return (
      <Notice key={number} tone="warning">
        {divisions.length > 1 && `${divisionTitle(name)} · `}
        {t('unplayed', { count })}
      </Notice>
    );
  });
}

export function LooseEnds(): ReactNode {
  const t = useTranslations('desk.finish');
  const rounds = useTournament().divisions.flatMap((division) => division.rounds);
  return (
    <>
      <UnplayedRounds />
      {rounds.some(({ contestedTables }) => contestedTables.length > 0) && (
        <Notice tone="warning">
          <Stack gap="small">
            {t('firstSlipStands')}
            <TableLinks kind="contested" />
          </Stack>
        </Notice>
      )}
    </>
  );
}
