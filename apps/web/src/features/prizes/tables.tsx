import type { AwardedPrize, PrizeReport } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { Subline } from '../../ui/subline.js';
import { Table, type Column } from '../../ui/table.js';
import { EntrantLink, useFigures, useShown } from '../hall/index.js';
import { dotted } from '../players/index.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { useFeat, usePrizeTitle } from './wording.js';

function Winners({ prize }: { prize: AwardedPrize }): ReactNode {
  const t = useTranslations('prizes');
  const { nameOf } = useShown();
  const featOf = useFeat(nameOf);
  const { winners, passedOver, divisionUnknown } = prize;
  return (
    <>
      {winners.length === 0 && (
        <span className="muted">{t(divisionUnknown ? 'divisionUnknown' : 'nobody')}</span>
      )}
      {winners.map((winner) => (
        <div key={winner.entrant ?? winner.club}>
          <strong>{winner.entrant ? <EntrantLink entrant={winner.entrant} /> : winner.club}</strong>{' '}
          <small className="muted">{featOf(winner)}</small>
        </div>
      ))}
      {winners.length > 1 && <Badge>{t('shared')}</Badge>}
      {passedOver.length > 0 && (
        <Subline>{t('passedOver', { names: passedOver.map(nameOf).join(', ') })}</Subline>
      )}
    </>
  );
}

function PrizeTable({ prizes }: Pick<PrizeReport, 'prizes'>): ReactNode {
  const t = useTranslations('prizes');
  const titleOf = usePrizeTitle(useShown().tournament.divisions.length);
  const named = (prize: AwardedPrize): ReactNode => (
    <>
      {titleOf(prize)}
      {prize.award && <Subline>{prize.award}</Subline>}
    </>
  );
  return (
    <Table
      label={t('title')}
      items={prizes}
      keyOf={(_, at) => at}
      columns={[
        { header: t('prize'), cell: named },
        { header: t('winner'), cell: (prize) => <Winners prize={prize} /> },
      ]}
    />
  );
}

interface RankingProps<Row> {
  label: string;
  rows: readonly Row[];
  who: Column<Row>;
}

function Ranking<Row extends { rank: number; wins: number; spread: number }>({
  label,
  rows,
  who,
}: RankingProps<Row>): ReactNode {
  const t = useTranslations('tournaments');
  const { count, spread } = useFigures();
  return (
    <Table
      label={label}
      items={rows}
      keyOf={(_, at) => at}
      columns={[
        { header: t('rank'), numeric: true, cell: ({ rank }) => rank },
        who,
        { header: t('wins'), numeric: true, cell: (row) => count(row.wins) },
        { header: t('spread'), numeric: true, cell: (row) => spread(row.spread) },
      ]}
    />
  );
}

export interface Section {
  readonly title: string;
  readonly note?: string;
  readonly table: ReactNode;
}

/** The prizes, then the teams, then the categories: for the page and the closing report alike. */
export function useSections({
  prizes,
  limit,
  teams,
  teamSize,
  categories,
}: PrizeReport): Section[] {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const { tournament, nameOf } = useShown();
  const { divisions } = tournament;
  const titled = (name: string, division: number | null): string =>
    dotted(
      name,
      division !== null &&
        divisions.length > 1 &&
        divisionTitle(divisions[division - 1]?.name ?? ''),
    );
  const ofPrizes = {
    title: t('prizes.title'),
    note: t(`prizes.limits.${limit}`),
    table: <PrizeTable prizes={prizes} />,
  };
  const ofTeams = teams.map(({ division, teams: rows }) => {
    const title = titled(t('prizes.teams'), division);
    const cell = ({ club, counted }: (typeof rows)[number]): ReactNode => (
      <>
        {club}
        <Subline>{counted.map(nameOf).join(', ')}</Subline>
      </>
    );
    const table = (
      <Ranking label={title} rows={rows} who={{ header: t('tournaments.club'), cell }} />
    );
    return { title, note: t('prizes.teamsAbout', { size: teamSize ?? 0 }), table };
  });
  const ofCategories = categories.map(({ name, division, players }) => {
    const title = titled(name, division);
    const cell = ({ entrant }: (typeof players)[number]): ReactNode => (
      <EntrantLink entrant={entrant} />
    );
    return {
      title,
      table: (
        <Ranking label={title} rows={players} who={{ header: t('tournaments.player'), cell }} />
      ),
    };
  });
  return [...(prizes.length > 0 ? [ofPrizes] : []), ...ofTeams, ...ofCategories];
}
