'use client';

import type {
  HistoryFact,
  Names,
  TournamentHistoryEntry,
  TournamentSettings,
} from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { nameOf as officialOf } from '../players/index.js';
import { hallTable, historyOf, useDivisionTitle } from '../tournaments/index.js';
import { LIVE, useShown } from './context.js';
import styles from './hall.module.css';
import { Moved } from './standings.js';
import { useFormatFacts, useGameFacts } from './use-settings-facts.js';

export function History(): ReactNode {
  const t = useTranslations('hall.history');
  const list = useList(historyOf(useShown().tournament.id), LIVE);
  return (
    <>
      <Moved />
      <Card flush>
        <Paged list={list} empty={t('none')}>
          {(entries) => (
            <ol className={styles.timeline}>
              {entries.map((entry, at) => (
                <Entry key={at} entry={entry} />
              ))}
            </ol>
          )}
        </Paged>
      </Card>
    </>
  );
}

function Entry({ entry }: { entry: TournamentHistoryEntry }): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const { tournament, nameOf } = useShown();
  const { type, by, names, division, round, table, gameId, before, after, reason } = entry;
  const group = tournament.divisions.length > 1 && tournament.divisions[(division ?? 0) - 1];
  const where = [
    group && divisionTitle(group.name),
    round && t('tournaments.roundNumber', { round }),
    table &&
      t('tournaments.tableNumber', {
        table: hallTable(tournament.divisions[(division ?? 0) - 1], table),
      }),
  ].filter(Boolean);
  const factsNameThem = [before, after].some((fact) => fact && fact.kind !== 'entrant');
  const side = (
    name: 'before' | 'after',
    fact: HistoryFact | null,
    other: HistoryFact | null,
  ): ReactNode =>
    fact && (
      <p>
        {before && <span className="muted">{t(`hall.history.${name}`)} </span>}
        <Fact {...{ fact, other, names }} />
      </p>
    );
  return (
    <li>
      <small className="muted">
        <Time value={entry.time} />
        <br />
        {by
          ? officialOf(names, by)
          : t(entry.byPlayers ? 'liveTables.history.byPlayers' : 'hall.history.service')}
      </small>
      <div>
        <p>
          <strong>{t(`hall.history.types.${type}`)}</strong> {where.join(' · ')}{' '}
          {gameId && <Link href={`/games/${gameId}`}>{t('hall.rounds.game')}</Link>}
        </p>
        {!factsNameThem && <p>{entry.entrants.map(nameOf).join(', ')}</p>}
        {side('before', before, after)}
        {side('after', after, before)}
        {reason && <p className="muted">{t('hall.history.reason', { reason })}</p>}
      </div>
    </li>
  );
}

function Fact({
  fact,
  other,
  names,
}: {
  fact: HistoryFact;
  other: HistoryFact | null;
  names: Names;
}): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const { tournament, nameOf } = useShown();
  const labelled = (label: string, people: readonly string[]): string =>
    `${label}: ${people.join(', ') || t('hall.format.none')}`;
  switch (fact.kind) {
    case 'scores':
      return fact.seats.map(({ entrant, score }) => `${nameOf(entrant)} ${score}`).join(' – ');
    case 'forfeits':
      return labelled(t('hall.rounds.absent'), fact.entrants.map(nameOf));
    case 'seating':
      return [
        ...fact.tables.map((seats) => seats.map(nameOf).join(' – ')),
        ...fact.byes.map((each) => labelled(t('tournaments.bye'), [nameOf(each)])),
        ...fact.resting.map((each) => labelled(t('tournaments.resting'), [nameOf(each)])),
      ].join('; ');
    case 'entrant':
      return [
        t(`tournaments.entrantStatus.${fact.status}`),
        divisionTitle(tournament.divisions[fact.division - 1]?.name ?? '—'),
        `${t('tournaments.rating')} ${Math.round(fact.rating)}`,
      ].join(' · ');
    case 'staff':
      return (['assistants', 'referees'] as const)
        .map((role) =>
          labelled(
            t(`hall.format.${role}`),
            fact[role].map((id) => officialOf(names, id)),
          ),
        )
        .join('; ');
    case 'settings':
      return other?.kind === 'settings' && <Differing own={fact.settings} other={other.settings} />;
  }
}

function Differing({ own, other }: Record<'own' | 'other', TournamentSettings>): ReactNode {
  const ours = [...useFormatFacts(own), ...useGameFacts(own)];
  const theirs = [...useFormatFacts(other), ...useGameFacts(other)];
  const changed = ours.filter(({ value }, at) => value !== theirs[at]?.value);
  return changed.map(({ label, value }) => `${label}: ${value}`).join(' · ') || '—';
}
