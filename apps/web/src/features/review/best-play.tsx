import type { AskedBestPlay, Game, PreviewRuling } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Select } from '../../ui/field.js';
import { Stack } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { Asked, useAnalysis } from './asked.js';
import { OutcomeText } from './outcome-text.js';
import { bestPlayIn, isReviewable } from './queries.js';

interface Props {
  disputeId: string;
  ruling: PreviewRuling;
  game: Game;
  players: readonly string[];
}

/** For a ruling's preview. It is asked for apart, so the preview never waits for the solver. */
export function BestPlay({ disputeId: id, ruling, game, players }: Props): ReactNode {
  const t = useTranslations('review.bestPlay');
  const { decision, remedies } = ruling;
  const ask = useAction(
    (api, turn: number | undefined) =>
      api.put('/disputes/{id}/best-play', { path: { id }, body: { decision, remedies, turn } }),
    { refreshes: ['/disputes'] },
  );
  if (game.turns === 0) return null;
  const asked = ask.data;
  const action = { ...ask, mutate: () => ask.mutate(ask.variables) };
  return (
    <Stack gap="small">
      <h3>{t('title')}</h3>
      {asked ? (
        <>
          <Select
            label={t('position')}
            value={String(asked.turn)}
            options={asked.turns.map((turn) => ({
              value: String(turn),
              label: turn > game.turns ? t('last') : t('before', { turn }),
            }))}
            onChange={(turn) => ask.mutate(Number(turn))}
          />
          <Answer {...{ id, asked, action, players }} />
        </>
      ) : (
        <Asked state="none" action={action} label={t('ask')} />
      )}
      <small className="muted">{t(isReviewable(game) ? 'hint' : 'liveHint')}</small>
    </Stack>
  );
}

interface AnswerProps extends Pick<Props, 'players'> {
  id: string;
  asked: AskedBestPlay;
  action: Parameters<typeof Asked>[0]['action'];
}

function Answer({ id, asked, action, players }: AnswerProps): ReactNode {
  const t = useTranslations('review');
  return (
    <Loaded query={useAnalysis(bestPlayIn(id, asked.hash))} warnsWhenStale>
      {({ state, result }) =>
        result ? (
          <OutcomeText from={t('outcome.fromHere')} outcome={result} players={players} />
        ) : (
          <Asked state={state} action={action} label={t('bestPlay.ask')} />
        )
      }
    </Loaded>
  );
}
