import type { Audit, AuditedSheet } from '@istaka/contracts';
import { EMPTY_BOARD, TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Arithmetic } from '../../board/arithmetic.js';
import { TileRow } from '../../board/tile.js';
import { signed } from '../../ui/signed.js';
import { Empty } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { nameOf } from '../players/index.js';
import { EntrySummary } from './entry-summary.js';
import { FindingText } from './finding-text.js';
import styles from './sheets.module.css';

interface SheetTableProps {
  label: string;
  audit: Audit;
  sheet: AuditedSheet;
  /** Works each score out letter by letter. */
  worked?: boolean;
}

function Figures({ score, total }: { score: number | null; total?: number }): ReactNode {
  return (
    <>
      {score === null ? '—' : signed(score)}
      <small className={styles.total}>{total}</small>
    </>
  );
}

/** A score sheet with declared beside computed, and each finding at its line. */
export function SheetTable({ label, audit, sheet, worked }: SheetTableProps): ReactNode {
  const t = useTranslations('sheets.table');
  const { game, names } = audit;
  const lines = sheet.entries.map((entry, index) => ({
    entry,
    number: index + 1,
    row: sheet.rows[index],
    before: sheet.rows[index - 1]?.board ?? EMPTY_BOARD,
    findings: sheet.findings.filter((finding) => finding.entry === index),
  }));
  if (lines.length === 0) return <Empty>{t('empty')}</Empty>;
  return (
    <div className={styles.sheet}>
      <Table
        label={label}
        items={lines}
        keyOf={({ number }) => number}
        columns={[
          { header: '#', numeric: true, cell: ({ number }) => number },
          {
            header: t('move'),
            cell: ({ entry, row, before, findings }) => (
              <div className={styles.line}>
                <div className={styles.what}>
                  <span className="muted">{nameOf(names, game.seats[entry.seat]?.playerId)}</span>
                  <span>
                    <EntrySummary entry={entry} before={before} play={row?.play} />
                  </span>
                  <TileRow tiles={entry.rack} tileSet={TILE_SETS[game.tileSet]} />
                </div>
                {worked && row?.play && <Arithmetic play={row.play} />}
                {findings.map((finding, at) => (
                  <FindingText key={at} finding={finding} />
                ))}
              </div>
            ),
          },
          {
            header: t('declared'),
            numeric: true,
            cell: ({ entry, row }) => <Figures score={entry.score} total={row?.declaredTotal} />,
          },
          {
            header: t('computed'),
            numeric: true,
            cell: ({ row }) => row && <Figures score={row.computed} total={row.computedTotal} />,
          },
        ]}
      />
    </div>
  );
}
