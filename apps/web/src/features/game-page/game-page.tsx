'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Board } from '../../board/board.js';
import { Card } from '../../ui/layout.js';
import { Empty, Loaded } from '../../ui/states.js';
import { GuestNotice } from '../accounts/index.js';
import { GameOversight } from '../disputes/index.js';
import { hasBoard, isLive, useGame, GameProvider } from '../game/index.js';
import { replayOf } from '../games/index.js';
import { Opening, Rematch } from '../lobby/index.js';
import { PlayArea, useTurnAlerts } from '../play/index.js';
import { ReplayControls, StepDetail, useReplay, type ReplayState } from '../replay/index.js';
import { GameActions } from './game-actions.js';
import { CopyNotice, ReassignGame } from './game-identity.js';
import { GameNotices } from './game-notices.js';
import styles from './game-page.module.css';
import { GameTabs } from './game-tabs.js';
import { Invitation } from './invitation.js';
import { Scoreboard } from './scoreboard.js';

/** One page is the invitation, the live game and the replay. */
export function GamePage({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useResource(replayOf(id))}>
      {(replay) => (
        <GameProvider key={id} replay={replay}>
          <GameLayout />
        </GameProvider>
      )}
    </Loaded>
  );
}

function GameLayout(): ReactNode {
  const { game, steps, mySeat, nameAt } = useGame();
  const replay = useReplay();
  const playing = isLive(game) && game.seats[mySeat ?? -1]?.left === false;
  useTurnAlerts();
  return (
    <div
      className={styles.page}
      data-playing={playing || undefined}
      data-status={game.status}
      data-focus-heir="[role=grid], [data-result]"
    >
      <h1 className="visually-hidden">{game.seats.map((_, seat) => nameAt(seat)).join(' – ')}</h1>
      <div className={styles.table}>
        <div className={styles.scores}>
          <Scoreboard replay={replay} />
        </div>
        <div className={styles.notices} aria-live="polite">
          <GameNotices />
          <Opening />
          <Rematch />
          <CopyNotice />
          {game.status === 'waiting' && <Invitation />}
        </div>
        <div className={styles.boardArea}>
          {playing ? <PlayArea replay={replay} /> : <WatchedBoard replay={replay} />}
        </div>
      </div>
      <div className={styles.side}>
        {mySeat !== null && <GuestNotice about="game" />}
        {replay.step && (
          <Card flush>
            {hasBoard(game) && steps.length > 1 && <ReplayControls replay={replay} />}
            <StepDetail step={replay.step} quiet={replay.autoplay} />
          </Card>
        )}
        <GameTabs replay={replay} />
        <GameActions />
        <ReassignGame />
        <GameOversight turn={replay.isLatest ? null : replay.step?.turn} />
      </div>
    </div>
  );
}

function WatchedBoard({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('game');
  const { game } = useGame();
  if (hasBoard(game)) return <Board {...replay.boardProps} />;
  return (
    <Card>
      <Empty>{t(game.status === 'playing' ? 'noMovesYet' : 'scoreOnly')}</Empty>
    </Card>
  );
}
