import type { Replay } from '@istaka/contracts';
import { scorePlay, TILE_SETS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { signed } from '../../ui/signed.js';
import { boardBefore } from '../replay/index.js';
import { EntrySummary } from '../sheets/index.js';
import { correctedLine } from './corrected-line.js';
import type { RemedyDraft } from './remedy-draft.js';

/** How a typed correction is understood, told while it is typed. */
export function LineReading({ draft, replay }: { draft: RemedyDraft; replay: Replay }): ReactNode {
  const t = useTranslations('rulings');
  const entry = correctedLine(draft, replay);
  if (typeof entry === 'string') return t('fields.lineHint');
  const { game, steps } = replay;
  const index = steps.findIndex(({ turn }) => turn === draft.turn);
  const before = boardBefore(steps, index);
  const play =
    entry.kind === 'play' ? scorePlay(before, entry.tiles, TILE_SETS[game.tileSet]) : null;
  return (
    <>
      {t('made.correct-entry', { turn: draft.turn })} <EntrySummary {...{ entry, before, play }} />
      {entry.score !== null && ` (${signed(entry.score)})`}
      {!play && steps[index]?.action.kind === 'play' && <strong> {t('fields.takesOff')}</strong>}
    </>
  );
}
