import type { ReviewedTurn, TurnAnalysis } from '@istaka/contracts';
import { TURKISH, layTiles, type Board } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Stack } from '../../ui/layout.js';
import { signed } from '../../ui/signed.js';
import { Loaded } from '../../ui/states.js';
import { useGame } from '../game/index.js';
import { Asked, useAnalysis } from './asked.js';
import { MoveRows, type Choosing, type MoveRow } from './move-rows.js';
import { OutcomeText } from './outcome-text.js';
import { analysisOfTurn } from './queries.js';
import { useTenths } from './use-tenths.js';

type Result<Kind> = Extract<NonNullable<TurnAnalysis['result']>, { kind: Kind }>;

interface Props extends Choosing {
  reviewed: ReviewedTurn;
  board: Board;
}

/** Win chances, or with an empty bag the solver's answer. */
export function CloserLook(props: Props): ReactNode {
  const t = useTranslations('review.closer');
  const { id } = useGame().game;
  const { turn, bagCount } = props.reviewed;
  const analysis = analysisOfTurn(id, turn);
  const ask = useAction(
    (api) => api.put('/games/{id}/review/turns/{turn}', { path: { id, turn } }),
    { refreshes: [analysis] },
  );
  return (
    <Loaded query={useAnalysis(analysis)} warnsWhenStale>
      {({ state, result }) => {
        if (result?.kind === 'simulation') return <Chances {...props} result={result} />;
        if (result) return <Solution {...props} result={result} />;
        return <Asked state={state} action={ask} label={t(bagCount > 0 ? 'simulate' : 'solve')} />;
      }}
    </Loaded>
  );
}

function Chances({
  result,
  board,
  ...choosing
}: Props & { result: Result<'simulation'> }): ReactNode {
  const t = useTranslations('review.closer');
  const tenths = useTenths();
  const rows = result.moves.map((move, at): MoveRow => ({
    ...move,
    id: `chance ${at}`,
    board,
    mark: at + 1,
    figure: `${tenths(100 * move.winChance)} ± ${tenths(100 * move.winChanceError)}`,
  }));
  return (
    <Stack gap="small">
      <MoveRows label={t('chances')} figure={t('percent')} rows={rows} {...choosing} />
      <small className="muted">{t('simulated', { samples: result.samples })}</small>
    </Stack>
  );
}

function Solution({
  result,
  reviewed,
  board,
  ...choosing
}: Props & { result: Result<'endgame'> }): ReactNode {
  const t = useTranslations('review');
  const { nameAt } = useGame();
  const players = [nameAt(0), nameAt(1)];
  const rows = result.line.map((move, at): MoveRow => {
    const seat = (reviewed.seat + at) % 2;
    const laid = result.line
      .slice(0, at)
      .flatMap((earlier) => (earlier.move.type === 'place' ? earlier.move.tiles : []));
    const before = layTiles(board, laid, TURKISH);
    return { ...move, id: `line ${at}`, board: before, mark: at + 1, figure: nameAt(seat) };
  });
  const { proven } = result.best;
  const label = t(proven ? 'closer.line' : 'closer.guessedLine');
  const value = { name: nameAt(reviewed.seat), value: signed(result.value) };
  return (
    <Stack gap="small">
      <OutcomeText from={t('outcome.fromHere')} outcome={result.best} players={players} />
      <MoveRows label={label} figure={t('player')} rows={rows} {...choosing} />
      <OutcomeText from={t('outcome.afterPlayed')} outcome={result.afterPlayed} players={players} />
      <small className="muted">{t(proven ? 'closer.value' : 'closer.guessedValue', value)}</small>
    </Stack>
  );
}
