'use client';

import { BOT_PLAYER_ID, type BotLevel } from '@istaka/rules';
import { Bot, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { logInPath, RefusalNotice, useAccount, useEntry } from '../accounts/index.js';
import { joinGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import { createAndJoin, LevelPicker } from '../new-game/index.js';
import styles from './lobby.module.css';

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

/** One tap from here, anybody is in a game against the bot. */
export function PlayNow({ inLobby }: { inLobby?: boolean }): ReactNode {
  const t = useTranslations();
  const [level, setLevel] = useState<BotLevel>('beginner');
  const isStranger = useAccount() === null;
  const { mayPlay, playerId, goTo } = useEntry();
  const play = useAction(
    async (api, botLevel: BotLevel) => startBotGame(api, await playerId(api), botLevel),
    { onSuccess: (id) => goTo(gamePath(id)) },
  );
  return (
    <Card>
      <div className={styles.playNow}>
        {mayPlay ? (
          <Button
            variant="primary"
            busy={play.isPending || play.isSuccess}
            onClick={() => play.mutate(level)}
          >
            <Bot />
            {t('lobby.playNow')}
          </Button>
        ) : (
          <ButtonLink variant="primary" href={logInPath('/lobby')}>
            {t('lobby.logInToPlay')}
          </ButtonLink>
        )}
        <LevelPicker compact value={level} onChange={setLevel} />
        <small className="muted">
          {t('lobby.level', {
            level: t(`rules.botLevel.names.${level}`),
            hint: t(`rules.botLevel.hints.${level}`),
          })}{' '}
          {isStranger && mayPlay && t('lobby.noAccountNeeded')}
        </small>
        <ButtonLink href={inLobby ? '/games/new' : '/lobby'}>
          <Users />
          {t(inLobby ? 'lobby.inviteFriend' : 'lobby.findOpponent')}
        </ButtonLink>
      </div>
      <RefusalNotice error={play.error} />
    </Card>
  );
}
