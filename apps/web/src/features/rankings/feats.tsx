'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Empty } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { Table, type Column } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { gamePath } from '../games/index.js';
import { PlayerLink } from '../players/index.js';

/** A game's score or, with a word and its turn, a play's. Among records it names its holder. */
interface Feat {
  readonly gameId: string;
  readonly playedOn: string;
  readonly score: number;
  readonly word?: string;
  readonly turn?: number;
  readonly playerId?: string;
  readonly displayName?: string;
}

const pathOf = ({ gameId, turn }: Feat): string =>
  turn === undefined ? gamePath(gameId) : `${gamePath(gameId)}?turn=${turn}`;

/** Without `empty`, an empty list shows nothing. */
export function Feats({
  title,
  items,
  empty,
}: {
  title: string;
  items: readonly Feat[];
  empty?: string;
}): ReactNode {
  const t = useTranslations('rankings');
  const [first] = items;
  if (!first)
    return (
      empty && (
        <Card title={title}>
          <Empty>{empty}</Empty>
        </Card>
      )
    );
  const columns: (Column<Feat> | false)[] = [
    first.playerId !== undefined && {
      header: t('rank'),
      numeric: true,
      cell: ({ score }) => items.findIndex((feat) => feat.score === score) + 1,
    },
    first.playerId === undefined
      ? { header: t('records.day'), cell: ({ playedOn }) => <Time value={playedOn} /> }
      : {
          header: t('player'),
          cell: ({ playerId = '', displayName = '', playedOn }) => (
            <>
              <PlayerLink id={playerId} name={displayName} />
              <Subline>
                <Time value={playedOn} />
              </Subline>
            </>
          ),
        },
    first.word !== undefined && {
      header: t('records.word'),
      cell: (feat) => (
        <Link href={pathOf(feat)} className="word">
          {feat.word}
        </Link>
      ),
    },
    {
      header: t('records.score'),
      numeric: true,
      cell: (feat) => (
        <strong>{feat.word ? feat.score : <Link href={pathOf(feat)}>{feat.score}</Link>}</strong>
      ),
    },
  ];
  return (
    <Card title={title} flush>
      <Table
        label={title}
        items={items}
        keyOf={(_, at) => at}
        columns={columns.filter((column) => column !== false)}
      />
    </Card>
  );
}
