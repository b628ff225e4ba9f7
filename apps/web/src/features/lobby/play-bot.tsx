'use client';

import { BOT_PLAYER_ID, type BotLevel } from '@istaka/rules';
import { Bot } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { logInPath, RefusalNotice, useEntry } from '../accounts/index.js';
import { joinGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import { createAndJoin } from '../new-game/index.js';

/** Gives the id of a game in which the player has their rack and the first move. */
async function startBotGame(api: ActionApi, me: string, botLevel: BotLevel): Promise<string> {
  // A reload forgets the keys of a try that got no answer, so its game is looked for.
  const { items } = await api.get('/games', { query: { awaiting: me, hasMoves: false } });
  const untouched = items.find(
    ({ seats, rules, ...game }) =>
      game.botLevel === botLevel && seats.length === 2 && rules.starter === me && !rules.clock,
  );
  const body = { players: [me, BOT_PLAYER_ID], botLevel, rules: { starter: me } };
  return (await (untouched ? joinGame(api, untouched.id, me) : createAndJoin(api, body, me))).id;
}

/** One tap on it, and anybody is in a game against the bot. Needs the `lobby` messages. */
export function PlayBot({ level }: { level: BotLevel }): ReactNode {
  const t = useTranslations('lobby');
  const { mayPlay, playerId, goTo } = useEntry();
  const play = useAction(
    async (api, botLevel: BotLevel) => startBotGame(api, await playerId(api), botLevel),
    { onSuccess: (id) => goTo(gamePath(id)) },
  );
  if (!mayPlay)
    return (
      <ButtonLink variant="primary" href={logInPath('/lobby')}>
        {t('logInToPlay')}
      </ButtonLink>
    );
  return (
    <>
      <Button
        variant="primary"
        busy={play.isPending || play.isSuccess}
        onClick={() => play.mutate(level)}
      >
        <Bot />
        {t('playNow')}
      </Button>
      <RefusalNotice error={play.error} />
    </>
  );
}
