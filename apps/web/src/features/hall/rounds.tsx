'use client';

import type { RoundTable, TournamentRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import cards from '../../ui/card-grid.module.css';
import { Card, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useAccount } from '../accounts/index.js';
import { TableGameLink, hallTable, usePlayoffWords } from '../tournaments/index.js';
import { useRound, useShown } from './context.js';
import { EntrantLink } from './entrant-link.js';
import styles from './hall.module.css';
import { DivisionPicker, RoundPicker } from './pickers.js';

export function Rounds(): ReactNode {
  const t = useTranslations();
  const shown = useShown();
  const words = usePlayoffWords();
  const query = useRound(shown);
  return (
    <>
      <Row>
        <DivisionPicker />
        <RoundPicker />
        {query.data && <span className="muted">{words.system(query.data)}</span>}
      </Row>
      {shown.round === 0 ? (
        <Empty>{t('hall.rounds.none')}</Empty>
      ) : (
        <Loaded query={query}>
          {(round) => (
            <>
              <ul className={cards.grid}>
                {round.tables.map((table) => (
                  <TableTile key={table.number} table={table} playoff={round.playoff} />
                ))}
              </ul>
              {round.byes.length + restingIn(round).length + round.gibsonized.length > 0 && (
                <Card>
                  <RoundNotes round={round} />
                </Card>
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

/** In a playoff most of the hall rests, which is no news. */
function restingIn({ playoff, resting }: TournamentRound): readonly number[] {
  return playoff ? [] : resting;
}

function TableTile({
  table,
  playoff,
}: { table: RoundTable } & Pick<TournamentRound, 'playoff'>): ReactNode {
  const t = useTranslations();
  const { tournament, division, round } = useShown();
  const { id, me, may, staff } = tournament;
  const account = useAccount();
  const isOfficial =
    may.keepDesk ||
    account?.roles.includes('referee') ||
    staff.referees.includes(account?.playerId ?? '');
  const { number, status, seats, gameId, starterUnknown } = table;
  const title = t('tournaments.tableNumber', { table: hallTable(division, number) });
  const match = usePlayoffWords().matchAt(
    playoff,
    seats.map(({ entrant }) => entrant),
  );
  return (
    <li className={cards.card} data-mine={seats.some(({ entrant }) => entrant === me) || undefined}>
      <div className={styles.line}>
        <h2>{title}</h2>
        {match && <Badge tone="success">{match}</Badge>}
        {status !== 'played' && (
          <Badge tone={status === 'awaited' ? undefined : 'warning'}>
            {t(`tournaments.tableStatus.${status}`)}
          </Badge>
        )}
        {gameId && (
          <Link href={`/games/${gameId}`} className={styles.end}>
            <span className="visually-hidden">{title}: </span>
            {t('hall.rounds.game')}
          </Link>
        )}
        {!gameId && status === 'awaited' && isOfficial && (
          <div className={styles.end}>
            <TableGameLink
              path={{ id, division: division.number, round, table: number }}
              gameId={null}
            >
              <span className="visually-hidden">{title}: </span>
              {t('hall.rounds.game')}
            </TableGameLink>
          </div>
        )}
      </div>
      {seats.map(({ entrant, score, place, forfeited }, seat) => (
        <p key={entrant} className={styles.seat} data-won={place === 1 || undefined}>
          <span>
            <EntrantLink entrant={entrant} />{' '}
            {seat === 0 && !starterUnknown && (
              <small className="muted">{t('tournaments.starts')}</small>
            )}
          </span>
          <span>{forfeited ? t('hall.rounds.absent') : score}</span>
        </p>
      ))}
    </li>
  );
}

/** Who has no table, and why; and who was paired out of the race. */
export function RoundNotes({ round }: { round: TournamentRound }): ReactNode {
  const t = useTranslations('tournaments');
  const notes = [
    ...round.byes.map(({ entrant, reason }) => ({
      entrant,
      text: `${t('bye')} · ${t(`byeReason.${reason}`)}`,
    })),
    ...restingIn(round).map((entrant) => ({ entrant, text: t('resting') })),
    ...round.gibsonized
      .filter((leader) => !round.byes.some(({ entrant }) => entrant === leader))
      .map((entrant) => ({ entrant, text: t('byeReason.gibson') })),
  ];
  return (
    <div>
      {notes.map(({ entrant, text }) => (
        <p key={entrant + text}>
          <EntrantLink entrant={entrant} /> <span className="muted">{text}</span>
        </p>
      ))}
    </div>
  );
}
