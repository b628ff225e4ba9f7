'use client';

import type { Account, CreateGame, CreateInvitation, Player } from '@istaka/contracts';
import { DEFAULT_BOT_LEVEL, PRESETS, type BotLevel } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { useSession } from '../accounts/index.js';
import { gamePath } from '../games/index.js';
import { inbox } from '../inbox/index.js';
import { invitationPath, openInvitations } from '../invitations/index.js';
import { labelOf } from '../players/index.js';
import { RulesFields } from '../rules/index.js';
import { createAndJoin } from './create-and-join.js';
import { LevelPicker } from './level-picker.js';
import { Opponents } from './opponents.js';

const WAYS = ['name', 'link'] as const;
const SEAT_COUNTS = [2, 3, 4];

export function NewGameForm({
  me,
  bot,
  invited,
}: {
  me: Account;
  bot: Player;
  invited: readonly Player[];
}): ReactNode {
  const t = useTranslations('newGame');
  const router = useRouter();
  const [way, setWay] = useState<(typeof WAYS)[number]>('name');
  const [seats, setSeats] = useState(2);
  const [opponents, setOpponents] = useState(invited);
  const [chosenRules, setRules] = useState(PRESETS.classic);
  const [wantsRated, setWantsRated] = useState(true);
  const [level, setLevel] = useState<BotLevel>(DEFAULT_BOT_LEVEL);
  const mayRate = useSession()?.may.createRatedGames ?? true;
  const create = useAction((api, body: CreateGame) => createAndJoin(api, body, me.playerId), {
    refreshes: [inbox],
    onSuccess: ({ id }) => router.push(gamePath(id)),
  });
  const invite = useAction((api, body: CreateInvitation) => api.post('/invitations', { body }), {
    refreshes: [openInvitations, inbox],
    onSuccess: ({ id }) => router.push(invitationPath(id)),
  });

  const byLink = way === 'link';
  const action = byLink ? invite : create;
  const lacksOpponent = !byLink && opponents.length === 0;
  const others = opponents.map((player) => ({ ...player, displayName: labelOf(player) }));
  const players = byLink ? [me] : [me, ...others];
  const ids = players.map(({ playerId }) => playerId);
  const withBot = ids.includes(bot.playerId);
  const rated = wantsRated && mayRate && !withBot;
  const rules = ids.includes(chosenRules.starter)
    ? chosenRules
    : { ...chosenRules, starter: 'draw' };
  const botLevel = withBot ? level : undefined;
  const isBotOnly = withBot && opponents.length === 1;
  const submit = (): void =>
    byLink
      ? invite.mutate({ seats, rules, rated })
      : create.mutate({ players: ids, rules, rated, botLevel, awaitsOpening: !isBotOnly });
  return (
    <Form onSubmit={submit}>
      <Card title={t('opponents')}>
        <Choice
          hideLabel
          label={t('way')}
          value={way}
          options={WAYS.map((value) => ({ value, label: t(`ways.${value}`) }))}
          onChange={setWay}
        />
        {byLink ? (
          <>
            <Choice
              label={t('seats')}
              value={String(seats)}
              options={SEAT_COUNTS.map((count) => ({
                value: String(count),
                label: t('seatCount', { count }),
              }))}
              onChange={(count) => setSeats(Number(count))}
            />
            <small className="muted">{t('byLink')}</small>
          </>
        ) : (
          <Opponents me={me.playerId} bot={bot} opponents={opponents} onChange={setOpponents} />
        )}
        {botLevel && <LevelPicker value={botLevel} onChange={setLevel} />}
        <Checkbox
          label={t('rated')}
          hint={withBot ? t('botIsUnrated') : !mayRate && t('officialsRate')}
          checked={rated}
          disabled={withBot || !mayRate}
          onChange={({ target }) => setWantsRated(target.checked)}
        />
      </Card>
      <Card title={t('rules')}>
        <RulesFields rules={rules} onChange={setRules} players={players} />
      </Card>
      <ErrorNotice error={action.error} />
      <Row>
        <Button
          type="submit"
          variant="primary"
          disabled={lacksOpponent}
          busy={action.isPending || action.isSuccess}
        >
          {byLink ? t('makeLink') : t(isBotOnly ? 'start' : 'invite')}
        </Button>
        {lacksOpponent && <small className="muted">{t('chooseFirst')}</small>}
      </Row>
    </Form>
  );
}
