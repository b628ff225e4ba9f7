import type { RoundDraft, RoundSeating } from '@istaka/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { api } from '../../api/client.js';
import { Button } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { hallTable, usePlayoffWords } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament, type RoundParams } from './context.js';
import { DeskError } from './desk-error.js';
import styles from './desk.module.css';
import { deskPath } from './paths.js';
import { RaceChances, TableReason } from './race-notes.js';
import { PlayoffDraftNotes } from './playoff-notes.js';
import { SeatingDialog } from './seating-dialog.js';

/** Keyed by the tournament's version, not its path: a draft just published is not asked for again. */
export function Draft({ path }: { path: RoundParams }): ReactNode {
  const { version } = useTournament();
  const query = useQuery({
    queryKey: ['drafts', path, version],
    queryFn: () => api.get('/tournaments/{id}/divisions/{division}/rounds/{round}/draft', { path }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    staleTime: 0,
  });
  return (
    <Loaded query={query}>
      {(draft) => (
        <DraftCard
          path={path}
          draft={draft}
          isBehind={query.isPlaceholderData}
          reread={query.refetch}
        />
      )}
    </Loaded>
  );
}

interface DraftCardProps {
  path: RoundParams;
  draft: RoundDraft;
  isBehind: boolean;
  reread: () => unknown;
}

function DraftCard({ path, draft, isBehind, reread }: DraftCardProps): ReactNode {
  const t = useTranslations('desk.draft');
  const words = useTranslations('tournaments');
  const clubs = useTranslations('pairing.clubmates');
  const name = useEntrantName();
  const { matchAt } = usePlayoffWords();
  const router = useRouter();
  const { id, divisions } = useTournament();
  const division = divisions[draft.division - 1];
  const [held, hold] = useState<number>();
  const [isTyping, setTyping] = useState(false);
  const edit = useDeskAction(
    (api, body: RoundSeating) =>
      api.put('/tournaments/{id}/divisions/{division}/rounds/{round}/draft', { path, body }),
    () => setTyping(false),
  );
  const discard = useDeskAction((api) =>
    api.delete('/tournaments/{id}/divisions/{division}/rounds/{round}/draft', { path }),
  );
  const publish = useDeskAction(
    (api) =>
      api.post('/tournaments/{id}/divisions/{division}/rounds/{round}/publication', {
        path,
        body: { expectedVersion: draft.version, acceptStale: draft.stale },
      }),
    () => router.push(withParams(deskPath(id, 'results'), { division: draft.division })),
  );
  const busy = isBehind || edit.isPending || publish.isPending;
  const seating = {
    tables: draft.tables,
    byes: draft.byes.map(({ entrant }) => entrant),
    resting: draft.resting,
  };

  const pick = (entrant: number): void => {
    hold(held === undefined ? entrant : undefined);
    if (held === undefined || held === entrant) return;
    const swap = (each: number): number => ({ [held]: entrant, [entrant]: held })[each] ?? each;
    edit.mutate({
      tables: seating.tables.map((table) => table.map(swap)),
      byes: seating.byes.map(swap),
      resting: seating.resting.map(swap),
    });
  };
  const seat = (entrant: number): ReactNode => (
    <Button
      key={entrant}
      size="small"
      busy={busy}
      aria-pressed={held === entrant}
      onClick={() => pick(entrant)}
    >
      {name(entrant)}
    </Button>
  );
  return (
    <Card
      title={t('title', { round: draft.round })}
      actions={
        <>
          <Button
            size="small"
            variant="quiet"
            busy={discard.isPending}
            onClick={() => discard.mutate()}
          >
            {t('discard')}
          </Button>
          <Button size="small" onClick={() => setTyping(true)}>
            {t('edit')}
          </Button>
          <Button
            size="small"
            variant="primary"
            busy={busy}
            onClick={() => publish.mutate(undefined, { onError: reread })}
          >
            {t(draft.stale ? 'publishStale' : 'publish')}
          </Button>
        </>
      }
    >
      <DeskError error={publish.error ?? discard.error ?? (!isTyping && edit.error)} />
      {draft.stale && <Notice tone="warning">{t('stale')}</Notice>}
      <PlayoffDraftNotes draft={draft} />
      {draft.gibsonized.map((entrant) => (
        <Notice key={entrant}>{t('gibson', { name: name(entrant) })}</Notice>
      ))}
      {draft.warnings.map(({ code, entrants, rounds }, at) => (
        <Notice key={at} tone="warning">
          {t(`warnings.${code}`, {
            names: entrants.map(name).join(', '),
            rounds: rounds.join(', '),
          })}
        </Notice>
      ))}
      {draft.clubmates.map(({ table, entrants }) => (
        <Notice key={entrants.join()} tone="warning">
          {clubs('together', {
            table: hallTable(division, table),
            names: entrants.map(name).join(', '),
          })}
        </Notice>
      ))}
      {draft.race && <RaceChances race={draft.race} />}
      {draft.byes.map(({ entrant, reason }) => (
        <Row key={entrant}>
          <strong>{words('bye')}</strong>
          {seat(entrant)}
          <span>{words(`byeReason.${reason}`)}</span>
        </Row>
      ))}
      {draft.resting.length > 0 && !draft.playoff && (
        <Row>
          <strong>{words('resting')}</strong>
          {draft.resting.map(seat)}
        </Row>
      )}
      <p className="muted">{t(draft.tables.length > 0 ? 'swapHint' : 'noTables')}</p>
      <Table
        label={t('tables')}
        items={draft.tables}
        keyOf={(_, at) => at}
        columns={[
          { header: words('table'), numeric: true, cell: (_, at) => hallTable(division, at + 1) },
          {
            header: t('inOrder'),
            cell: (table, at) => (
              <>
                <div className={styles.seats}>
                  {table.map(seat)}
                  {matchAt(draft.playoff, table)}
                </div>
                {draft.race && <TableReason race={draft.race} table={at + 1} />}
              </>
            ),
          },
        ]}
      />
      {isTyping && (
        <SeatingDialog
          title={t('edit')}
          hint={t('editHint')}
          initial={seating}
          busy={edit.isPending}
          onSave={edit.mutate}
          onClose={() => setTyping(false)}
        >
          <DeskError error={edit.error} />
        </SeatingDialog>
      )}
    </Card>
  );
}
