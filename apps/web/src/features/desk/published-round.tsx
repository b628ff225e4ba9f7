import type { RoundTable, TournamentRound } from '@istaka/contracts';
import { Pencil, Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { useResource } from '../../api/hooks.js';
import { ButtonLink, IconButton } from '../../ui/button.js';
import { Card, Stack } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import {
  hallTable,
  hallTables,
  roundOf,
  tournamentPath,
  usePlayoffWords,
} from '../tournaments/index.js';
import { useEntrantName, useTournament } from './context.js';
import styles from './desk.module.css';
import { useSentText } from './live-table.js';
import { RoundChanges } from './round-changes.js';
import { TableDialog } from './table-dialog.js';

const POLL_MS = 5_000;
const PRINTS = ['pairings', 'names', 'slips', 'standings'] as const;

export function PublishedRound({
  division,
  number,
  isLast,
}: {
  division: number;
  number: number;
  isLast: boolean;
}): ReactNode {
  const query = useResource(roundOf(useTournament().id, division, number), {
    refetchInterval: POLL_MS,
  });
  return <Loaded query={query}>{(round) => <RoundCard round={round} isLast={isLast} />}</Loaded>;
}

function RoundCard({ round, isLast }: { round: TournamentRound; isLast: boolean }): ReactNode {
  const t = useTranslations('desk.results');
  const words = useTranslations('tournaments');
  const name = useEntrantName();
  const { matchAt, system } = usePlayoffWords();
  const { id, status, divisions } = useTournament();
  const division = divisions[round.division - 1];
  const sentText = useSentText();
  // In the address, so that a notice on any tab can lead to a table.
  const [asked, ask] = useUrlParams();
  const setOpened = (table: number | undefined): void => ask({ table });
  const path = { id, division: round.division, round: round.round };
  const openTable = round.tables.find(({ number }) => number === Number(asked.table));
  const { missingTables } = round;

  const seats = ({ seats, rivalSlips, sentResults }: RoundTable): ReactNode => (
    <Stack gap="small">
      <div className={styles.seats}>
        {seats.map(({ entrant, score, forfeited }) => (
          <span key={entrant}>
            {name(entrant)} <strong>{forfeited ? t('absent') : score}</strong>
          </span>
        ))}
        {round.playoff && (
          <span className="muted">
            {matchAt(
              round.playoff,
              seats.map(({ entrant }) => entrant),
            )}
          </span>
        )}
      </div>
      {sentResults.map((sent) => (
        <small key={sent.entrant} className="muted">
          {sentText(sent)}
        </small>
      ))}
      {rivalSlips.map(({ scores }, at) => (
        <div key={at}>
          <Badge tone="warning">
            {t('rival', { scores: scores.map(({ score }) => score).join(' – ') })}
          </Badge>
        </div>
      ))}
    </Stack>
  );
  return (
    <Card
      title={`${words('roundNumber', round)} · ${system(round)}`}
      actions={PRINTS.map((what) => (
        <ButtonLink
          key={what}
          size="small"
          variant="quiet"
          href={withParams(`${tournamentPath(id)}/print`, {
            what,
            division: round.division,
            round: round.round,
          })}
        >
          <Printer />
          {t(`print.${what}`)}
        </ButtonLink>
      ))}
    >
      <p>
        <strong>
          {missingTables.length > 0
            ? t('missing', { tables: hallTables(division, missingTables) })
            : t('complete')}
        </strong>
      </p>
      <Table
        label={t('tables')}
        items={round.tables}
        keyOf={({ number }) => number}
        highlights={(table) => table.status === 'awaited'}
        columns={[
          {
            header: words('table'),
            numeric: true,
            cell: ({ number }) => hallTable(division, number),
          },
          { header: t('inOrder'), cell: seats },
          {
            header: t('state'),
            numeric: true,
            wideOnly: true,
            cell: (table) => <span className="muted">{words(`tableStatus.${table.status}`)}</span>,
          },
          {
            header: <span className="visually-hidden">{t('actions')}</span>,
            numeric: true,
            cell: ({ number }) => (
              <IconButton
                size="small"
                variant="quiet"
                label={`${t('actions')}: ${words('tableNumber', { table: hallTable(division, number) })}`}
                onClick={() => setOpened(number)}
              >
                <Pencil />
              </IconButton>
            ),
          },
        ]}
      />
      {round.byes.map(({ entrant, reason }) => (
        <p key={entrant}>
          <strong>{words('bye')}:</strong> {name(entrant)} · {words(`byeReason.${reason}`)}
        </p>
      ))}
      {round.resting.length > 0 && !round.playoff && (
        <p>
          <strong>{words('resting')}:</strong> {round.resting.map(name).join(', ')}
        </p>
      )}
      {status !== 'finished' && <RoundChanges path={path} round={round} isLast={isLast} />}
      {openTable && (
        <TableDialog path={path} table={openTable} onClose={() => setOpened(undefined)} />
      )}
    </Card>
  );
}
