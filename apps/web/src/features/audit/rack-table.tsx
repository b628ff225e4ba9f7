import type { Audit } from '@istaka/contracts';
import { TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TileRow } from '../../board/tile.js';
import { Link } from '../../ui/link.js';
import { Table } from '../../ui/table.js';
import { StepSummary } from '../replay/index.js';
import { seatNames } from '../sheets/index.js';

/** Everybody's rack as each turn began. */
export function RackTable({ audit }: { audit: Audit }): ReactNode {
  const t = useTranslations('audit');
  const { game, steps } = audit;
  const turns = steps.filter(({ turn }) => turn !== null);
  return (
    <Table
      label={t('tabs.racks')}
      items={turns}
      keyOf={(_, at) => at}
      columns={[
        { header: '#', numeric: true, cell: ({ turn }) => turn },
        {
          header: t('turn'),
          cell: (step) => (
            <Link href={`/games/${game.id}?turn=${step.turn ?? 0}`}>
              <StepSummary step={step} />
            </Link>
          ),
        },
        ...seatNames(audit).map((header, seat) => ({
          header,
          cell: ({ racks }: (typeof turns)[number]) => (
            <TileRow tiles={racks[seat] ?? []} tileSet={TILE_SETS[game.tileSet]} />
          ),
        })),
      ]}
    />
  );
}
