import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { signed } from '../../ui/signed.js';
import { Table } from '../../ui/table.js';

interface TotalsProps {
  players: readonly string[];
  declared: readonly number[];
  computed: readonly number[];
}

export function TotalsTable({ players, declared, computed }: TotalsProps): ReactNode {
  const t = useTranslations('sheets.table');
  const gapAt = (seat: number): number => (declared[seat] ?? 0) - (computed[seat] ?? 0);
  return (
    <Table
      label={t('totals')}
      items={players}
      keyOf={(_, seat) => seat}
      columns={[
        { header: t('player'), cell: (name) => name },
        {
          header: t('declared'),
          numeric: true,
          cell: (_, seat) => (
            <>
              {gapAt(seat) !== 0 && <Badge tone="danger">{signed(gapAt(seat))}</Badge>}{' '}
              {declared[seat]}
            </>
          ),
        },
        { header: t('computed'), numeric: true, cell: (_, seat) => computed[seat] },
      ]}
    />
  );
}
