import type { ChangeEntrants, TournamentEntrant } from '@istaka/contracts';
import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { Empty } from '../../ui/states.js';
import { Table, type Column } from '../../ui/table.js';
import { entrantNames, PlayerLink } from '../players/index.js';
import { EntryListRatings } from '../rating-rules/index.js';
import { EntrantBadge } from '../tournaments/index.js';
import { AddEntrants } from './add-entrants.js';
import { useDeskAction, useEntrantName, useTournament } from './context.js';
import { DeskError } from './desk-error.js';
import { Duplicates } from './duplicates.js';
import { EntrantDialog } from './entrant-dialog.js';
import { SeedingNotes } from './seeding-notes.js';

export function EntrantsTab(): ReactNode {
  const { id, status, may, entrants, settings } = useTournament();
  return (
    <>
      {status !== 'finished' && status !== 'cancelled' && <AddEntrants />}
      <Duplicates />
      {settings.seedingList && <SeedingNotes />}
      <EntrantList />
      {may.direct && entrants.length > 0 && <EntryListRatings tournamentId={id} />}
    </>
  );
}

function EntrantList(): ReactNode {
  const t = useTranslations('desk.entrants');
  const words = useTranslations('tournaments');
  const name = useEntrantName();
  const { entrants, divisions } = useTournament();
  const [edited, setEdited] = useState<TournamentEntrant>();
  const change = useDeskAction((api, body: ChangeEntrants, path) =>
    api.post('/tournaments/{id}/entrants/changes', { path, body }),
  );
  const awaited = entrants.filter(({ status }) => status === 'registered');
  const present = entrants.filter(({ status }) => status === 'checked-in');

  const nextStep = ({
    number,
    status,
    division,
    disqualification,
  }: TournamentEntrant): ReactNode => {
    if (disqualification) return null;
    const hasStarted = Boolean(divisions[division - 1]?.rounds.length);
    const leave = hasStarted ? 'withdraw' : 'checkOut';
    const step = ({ registered: 'checkIn', 'checked-in': leave, withdrawn: 'return' } as const)[
      status
    ];
    const next = (
      {
        checkIn: 'checked-in',
        return: 'checked-in',
        withdraw: 'withdrawn',
        checkOut: 'registered',
      } as const
    )[step];
    return (
      <Button
        size="small"
        aria-label={`${t(step)}: ${name(number)}`}
        onClick={() => change.mutate({ entrants: [number], status: next })}
      >
        {t(step)}
      </Button>
    );
  };
  const divisionColumn: Column<TournamentEntrant> = {
    header: words('division'),
    wideOnly: true,
    cell: ({ division }) => divisions[division - 1]?.name,
  };
  return (
    <Card
      flush
      title={t('count', { present: present.length, all: entrants.length })}
      actions={
        awaited.length > 0 && (
          <Button
            size="small"
            onClick={() =>
              change.mutate({ entrants: awaited.map(({ number }) => number), status: 'checked-in' })
            }
          >
            {t('checkInAll')}
          </Button>
        )
      }
    >
      <DeskError error={change.error} />
      {entrants.length === 0 ? (
        <Empty>{t('none')}</Empty>
      ) : (
        <Table
          label={t('title')}
          items={entrants}
          keyOf={({ number }) => number}
          columns={[
            { header: t('number'), numeric: true, cell: ({ number }) => number },
            {
              header: words('player'),
              cell: (each) => (
                <Row>
                  <PlayerLink
                    id={each.playerId}
                    name={entrantNames(entrants).get(each.number) ?? each.name}
                  />
                  {each.status !== 'registered' && <EntrantBadge entrant={each} />}
                </Row>
              ),
            },
            { header: words('club'), wideOnly: true, cell: ({ club }) => club },
            ...(divisions.length > 1 ? [divisionColumn] : []),
            {
              header: words('rating'),
              numeric: true,
              wideOnly: true,
              cell: ({ rating }) => Math.round(rating),
            },
            { header: t('attendance'), numeric: true, cell: nextStep },
            {
              header: <span className="visually-hidden">{t('edit')}</span>,
              numeric: true,
              cell: (each) => (
                <IconButton
                  size="small"
                  variant="quiet"
                  label={`${t('edit')}: ${name(each.number)}`}
                  onClick={() => setEdited(each)}
                >
                  <Pencil />
                </IconButton>
              ),
            },
          ]}
        />
      )}
      {edited && <EntrantDialog entrant={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}
