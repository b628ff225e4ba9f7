'use client';

import type { TableBroadcast } from '@istaka/contracts';
import { EMPTY_BOARD, TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Board } from '../../board/board.js';
import { TileRow } from '../../board/tile.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Facts, Page, Stack } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { signed } from '../../ui/signed.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { gamePath } from '../games/index.js';
import { useShown } from '../hall/index.js';
import { StepSummary, lastPlayAt, scoreLinesAt } from '../replay/index.js';
import {
  broadcastOf,
  broadcastPath,
  tournamentPath,
  useTableTitle,
  type TableParams,
} from '../tournaments/index.js';
import styles from './broadcast.module.css';
import { watchedTable } from './watched-table.js';

const POLL_MS = 2000;
const TILES = TILE_SETS.turkish;

export function Broadcast(): ReactNode {
  const t = useTranslations('liveTables.broadcast');
  const { tournament } = useShown();
  const titleOf = useTableTitle(tournament);
  const [asked] = useUrlParams();
  const { id, name, broadcasts } = tournament;
  const at = watchedTable(tournament, asked);
  const others = broadcasts
    .filter((each) => each.division !== at?.division || each.table !== at.table)
    .map((each) => (
      <ButtonLink key={titleOf(each)} size="small" href={broadcastPath(id, each)}>
        {titleOf(each)}
      </ButtonLink>
    ));
  return (
    <Page
      title={at ? titleOf(at) : t('title')}
      lead={<Link href={tournamentPath(id)}>{name}</Link>}
      actions={others}
    >
      {at ? <Watching path={{ id, ...at }} /> : <Empty>{t('none')}</Empty>}
    </Page>
  );
}

function Watching({ path }: { path: TableParams }): ReactNode {
  return (
    <Loaded query={useResource(broadcastOf(path), { refetchInterval: POLL_MS })} warnsWhenStale>
      {(broadcast) => (
        <div className={styles.broadcast}>
          <Board
            board={broadcast.steps.at(-1)?.board ?? EMPTY_BOARD}
            tileSet={TILES}
            last={lastPlayAt(broadcast.steps, broadcast.steps.length - 1)}
          />
          <Stack>
            <Scores {...broadcast} />
            <Moves {...broadcast} />
          </Stack>
        </div>
      )}
    </Loaded>
  );
}

function Scores({ entrants, steps, gameId, over, rackDelay }: TableBroadcast): ReactNode {
  const t = useTranslations('liveTables.broadcast');
  const { nameOf } = useShown();
  const scores = steps.at(-1)?.scores ?? [];
  const racks = rackDelay === null ? t('hidden') : t('delayed', { turns: rackDelay });
  return (
    <Card>
      <Facts
        large
        items={entrants.map((entrant, seat) => ({
          label: nameOf(entrant),
          value: scores[seat] ?? 0,
        }))}
      />
      <p className="muted">
        {over && gameId ? <Link href={gamePath(gameId)}>{t('over')}</Link> : racks}
      </p>
    </Card>
  );
}

/** The newest first, so that a screen which nobody scrolls shows it. */
function Moves({ entrants, steps }: TableBroadcast): ReactNode {
  const t = useTranslations();
  const { nameOf } = useShown();
  const moves = steps
    .flatMap(({ turn, action }, at) =>
      turn !== null || action.kind === 'challenge' ? scoreLinesAt(steps, at) : [],
    )
    .flatMap(({ seat, ...line }, key) =>
      seat === null
        ? []
        : { ...line, key, name: nameOf(entrants[seat] ?? 0), rack: line.step.racks[seat] },
    );
  if (moves.length === 0) return <Empty>{t('liveTables.broadcast.noMoves')}</Empty>;
  return (
    <Card flush>
      <Table
        label={t('liveTables.broadcast.moves')}
        items={moves.reverse()}
        keyOf={({ key }) => key}
        columns={[
          { header: t('tournaments.player'), cell: ({ name }) => name },
          {
            header: t('liveTables.broadcast.move'),
            cell: ({ step, rack }) => (
              <>
                <p>
                  <StepSummary step={step} />
                </p>
                {rack && <TileRow tiles={rack} tileSet={TILES} />}
              </>
            ),
          },
          { header: t('tournaments.score'), numeric: true, cell: ({ points }) => signed(points) },
          {
            header: t('liveTables.broadcast.total'),
            numeric: true,
            wideOnly: true,
            cell: ({ total }) => total,
          },
        ]}
      />
    </Card>
  );
}
