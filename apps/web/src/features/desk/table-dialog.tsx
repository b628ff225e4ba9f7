import type { RoundTable } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Checkbox } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Facts, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { useAccount } from '../accounts/index.js';
import { AmendDialog } from '../amendments/index.js';
import { gamePath } from '../games/index.js';
import { TableGameLink, hallTable, tournamentById } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament, type RoundParams } from './context.js';
import { DeskError } from './desk-error.js';
import { BroadcastSetting, SentResults } from './live-table.js';

/** Why the visitor cannot amend the result of their own game, and who can. */
function OwnResult(): ReactNode {
  const t = useTranslations('desk.table');
  const { director, staff, names } = useTournament();
  const visitor = useAccount()?.playerId;
  const others = [...new Set([director, ...staff.assistants, ...staff.referees])].filter(
    (id) => id !== visitor,
  );
  const named = others.length > 0 ? 'some' : 'none';
  return <Notice>{t('own', { named, names: others.map((id) => names[id]).join(', ') })}</Notice>;
}

/** All that can be done about one table: its result, its game and its forfeits. */
export function TableDialog({
  path,
  table,
  onClose,
}: {
  path: RoundParams;
  table: RoundTable;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('desk.table');
  const words = useTranslations('tournaments');
  const live = useTranslations('liveTables.desk');
  const name = useEntrantName();
  const { id, settings, status, divisions, me } = useTournament();
  const { gameId, seats, rivalSlips } = table;
  const own = { ...path, table: table.number };
  const playing = seats.filter(({ forfeited }) => !forfeited);
  const [proposed, propose] = useState<readonly number[]>();
  const [absent, setAbsent] = useState(
    seats.flatMap((seat) => (seat.forfeited ? seat.entrant : [])),
  );
  const isPlayed = table.status === 'played';
  const isOwn = playing.some(({ entrant }) => entrant === me);
  const isAtBoard = settings.mode === 'board';
  const forfeit = useDeskAction(
    (api, discardResults: boolean) =>
      api.put('/tournaments/{id}/divisions/{division}/rounds/{round}/tables/{table}/forfeits', {
        path: own,
        body: { entrants: absent, discardResults },
      }),
    onClose,
  );
  const hasPlay = forfeit.isError && failureOf(forfeit.error).code === 'result-exists';
  const dismiss = useDeskAction(
    (api) =>
      api.delete(
        '/tournaments/{id}/divisions/{division}/rounds/{round}/tables/{table}/rival-slips',
        { path: own },
      ),
    onClose,
  );

  if (gameId && proposed)
    return (
      <AmendDialog
        gameId={gameId}
        names={playing.map(({ entrant }) => name(entrant))}
        initial={proposed}
        refreshes={[tournamentById(id)]}
        onClose={onClose}
      />
    );
  const recorded = playing.map(({ score }) => score ?? 0);
  return (
    <Dialog
      title={words('tableNumber', { table: hallTable(divisions[path.division - 1], table.number) })}
      onClose={onClose}
    >
      <Facts
        items={seats.map(({ entrant, score }) => ({ label: name(entrant), value: score ?? '—' }))}
      />
      {rivalSlips.map(({ scores, time }, at) => (
        <Notice
          key={at}
          tone="warning"
          action={
            !isOwn && (
              <Button size="small" onClick={() => propose(scores.map(({ score }) => score))}>
                {t('useRival')}
              </Button>
            )
          }
        >
          {t('rival', { scores: scores.map(({ score }) => score).join(' – ') })} ·{' '}
          <Time value={time} />
        </Notice>
      ))}
      {rivalSlips.length > 0 && (
        <Button busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
          {t('keepFirst')}
        </Button>
      )}
      {isOwn && isPlayed && isAtBoard && <OwnResult />}
      <SentResults path={own} table={table} onDone={onClose} />
      {(gameId || table.status === 'awaited') && (
        <Row>
          {isPlayed && isAtBoard && !isOwn && (
            <Button size="small" variant="primary" onClick={() => propose(recorded)}>
              {t('amend')}
            </Button>
          )}
          {isAtBoard && (
            <TableGameLink path={own} gameId={gameId} page="/sheet">
              {t('moves')}
            </TableGameLink>
          )}
          {gameId && (
            <ButtonLink size="small" href={`${gamePath(gameId)}/audit`}>
              {t('audit')}
            </ButtonLink>
          )}
          <TableGameLink path={own} gameId={gameId}>
            {t('game')}
          </TableGameLink>
        </Row>
      )}
      {isAtBoard && status !== 'finished' && table.status !== 'forfeited' && (
        <BroadcastSetting path={own} table={table} />
      )}
      {status !== 'finished' && (
        <Form onSubmit={() => forfeit.mutate(isPlayed || hasPlay)}>
          <h3>{t('forfeit')}</h3>
          {seats.map(({ entrant }) => (
            <Checkbox
              key={entrant}
              label={t('neverCame', { name: name(entrant) })}
              checked={absent.includes(entrant)}
              onChange={({ target }) =>
                setAbsent(
                  target.checked ? [...absent, entrant] : absent.filter((each) => each !== entrant),
                )
              }
            />
          ))}
          {isPlayed && absent.length > seats.length - playing.length && (
            <Notice tone="warning">{t('discards')}</Notice>
          )}
          {hasPlay && <Notice tone="warning">{live('discards')}</Notice>}
          <Row>
            <Button type="submit" busy={forfeit.isPending}>
              {t('saveForfeits')}
            </Button>
          </Row>
        </Form>
      )}
      <DeskError error={forfeit.error ?? dismiss.error} />
    </Dialog>
  );
}
