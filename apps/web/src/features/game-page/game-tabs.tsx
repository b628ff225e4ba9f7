import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import panel from '../../ui/panel.module.css';
import { Tabs } from '../../ui/tabs.js';
import { hasBoard, isOver, useGame } from '../game/index.js';
import { BestPlays, LeadGraph, MoveList, UnseenTiles, type ReplayState } from '../replay/index.js';
import { GameFacts } from './game-facts.js';

export function GameTabs({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('game.tabs');
  const { game, steps } = useGame();
  const hasMoves = hasBoard(game) && steps.length > 0;
  const moves = (
    <>
      <MoveList replay={replay} />
      <LeadGraph replay={replay} />
    </>
  );
  const tabs = [
    { id: 'moves', shown: hasMoves, content: moves },
    {
      id: 'unseen',
      shown: hasMoves,
      content: (
        <div className={panel.panel}>
          <UnseenTiles replay={replay} />
        </div>
      ),
    },
    {
      id: 'best',
      shown: hasMoves && isOver(game) && game.lexicon !== null,
      content: <BestPlays replay={replay} />,
    },
    { id: 'about', shown: true, content: <GameFacts /> },
  ] as const;
  return (
    <Card flush>
      <Tabs
        label={t('label')}
        tabs={tabs.filter(({ shown }) => shown).map((tab) => ({ ...tab, label: t(tab.id) }))}
      />
    </Card>
  );
}
