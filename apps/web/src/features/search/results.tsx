import type { Judgement, SearchResults } from '@istaka/contracts';
import { TURKISH } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { TileRow } from '../../board/tile.js';
import { Card, Row, Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Empty } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { marksOf, PlayerLink } from '../players/index.js';
import { StatusBadge, TournamentRows } from '../tournaments/index.js';

function Found({
  kind,
  results,
  children,
}: {
  kind: Exclude<keyof SearchResults, 'word'>;
  results: SearchResults;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('search');
  const { items, more } = results[kind];
  if (items.length === 0) return null;
  const note = more && <small className="muted">{t('more', { count: items.length })}</small>;
  return (
    <Card flush title={t(kind)} actions={note}>
      {children}
    </Card>
  );
}

function Word({ valid, words }: Judgement): ReactNode {
  const t = useTranslations('search.word');
  return (
    <Card title={t('title')}>
      <Row>
        <TileRow tiles={[...words.join('')]} tileSet={TURKISH} size="medium" />
        <Badge tone={valid ? 'success' : 'warning'}>{t(valid ? 'listed' : 'unlisted')}</Badge>
      </Row>
      <small className="muted">
        {t('note')} <Link href="/lexicons">{t('lists')}</Link>
      </small>
    </Card>
  );
}

export function Results({ results }: { results: SearchResults }): ReactNode {
  const t = useTranslations('search');
  const { players, clubs, tournaments, word } = results;
  const isEmpty = [players, clubs, tournaments].every(({ items }) => items.length === 0);
  return (
    <>
      {word?.valid && <Word {...word} />}
      <Found kind="players" results={results}>
        <Rows>
          {players.items.map((player) => (
            <li key={player.playerId}>
              <div>
                <PlayerLink id={player.playerId} name={player.displayName} />
                <Subline>{marksOf(player)}</Subline>
              </div>
              {player.games > 0 && (
                <small>{t('rating', { rating: String(Math.round(player.rating)) })}</small>
              )}
            </li>
          ))}
        </Rows>
      </Found>
      <Found kind="clubs" results={results}>
        <Rows>
          {clubs.items.map(({ club, players: count }) => (
            <li key={club}>
              <Link href={withParams('/leaderboard', { club })} className="quiet-link">
                {club}
              </Link>
              <small>{t('members', { count })}</small>
            </li>
          ))}
        </Rows>
      </Found>
      <Found kind="tournaments" results={results}>
        <TournamentRows
          items={tournaments.items}
          aside={({ status }) => <StatusBadge status={status} />}
        />
      </Found>
      {word && !word.valid && <Word {...word} />}
      {isEmpty && !word?.valid && <Empty>{t('nothing')}</Empty>}
    </>
  );
}
