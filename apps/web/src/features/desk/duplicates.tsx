import type { DuplicateEntrant, Merge, MergePreview, TournamentEntrant } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction, useList, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Disclosure, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Failed } from '../../ui/states.js';
import { hasRole, useAccount } from '../accounts/index.js';
import {
  mergeAsPreviewed,
  MergeDialog,
  mergeNames,
  merges,
  previewMerge,
} from '../players/index.js';
import { useDeskAction, useTournament, type TournamentParams } from './context.js';
import { DeskError } from './desk-error.js';

interface Pair {
  readonly earlier: TournamentEntrant;
  readonly later: TournamentEntrant;
}

/** An entry that was paired keeps its results, so of two such the later is withdrawn instead. */
async function keepOne(
  api: ActionApi,
  path: TournamentParams,
  earlier: TournamentEntrant,
  later: TournamentEntrant,
): Promise<void> {
  const mark = (
    { number }: TournamentEntrant,
    status: TournamentEntrant['status'],
  ): Promise<unknown> =>
    api.post('/tournaments/{id}/entrants/changes', { path, body: { entrants: [number], status } });
  const removes = ({ number }: TournamentEntrant): Promise<boolean> =>
    api.delete('/tournaments/{id}/entrants/{number}', { path: { ...path, number } }).then(
      () => true,
      (error: unknown) => {
        if (failureOf(error).code === 'entrant-paired') return false;
        throw error;
      },
    );

  let [kept, gone] = [earlier, later];
  if (!(await removes(later))) {
    if (await removes(earlier)) [kept, gone] = [later, earlier];
    else if (earlier.status === 'withdrawn') return;
    else await mark(later, 'withdrawn');
  }
  // Whoever is in the hall must stay in the next pairing.
  if (gone.status === 'checked-in') await mark(kept, 'checked-in');
}

/** Entrants who may be one person, and their merges since the tournament was created. */
export function Duplicates(): ReactNode {
  const t = useTranslations('desk.duplicates');
  const { duplicates, entrants, status, createdAt } = useTournament();
  const mayMerge = hasRole(useAccount(), 'director');
  const standing = useList(merges, { enabled: mayMerge });
  const entrantOf = (number: number): TournamentEntrant | undefined =>
    entrants.find((each) => each.number === number);

  const keep = useDeskAction((api, { earlier, later }: Pair, path) =>
    keepOne(api, path, earlier, later),
  );
  const preview = useAction((api, { earlier, later }: Pair) => {
    const [stays, goes] = later.hasAccount ? [later, earlier] : [earlier, later];
    return previewMerge(api, goes.playerId, stays.playerId);
  });
  const merge = useDeskAction(async (api, shown: MergePreview, path) => {
    await mergeAsPreviewed(api, shown);
    const pair = preview.variables;
    if (pair) await keepOne(api, path, pair.earlier, pair.later);
  }, preview.reset);
  const resolve = ({ code, ...numbers }: DuplicateEntrant): void => {
    const [earlier, later] = [entrantOf(numbers.earlier), entrantOf(numbers.entrant)];
    for (const action of [keep, preview, merge]) action.reset();
    if (earlier && later) (code === 'same-player' ? keep : preview).mutate({ earlier, later });
  };
  const undo = useDeskAction((api, { playerId }: Merge) =>
    api.delete('/players/{id}/merge', { path: { id: playerId } }),
  );
  const made = (standing.data ?? []).filter(
    ({ into, time }) => time > createdAt && entrants.some(({ playerId }) => playerId === into),
  );
  if (duplicates.length + made.length === 0 && !preview.data)
    return standing.error && <Failed error={standing.error} retry={standing.refetch} />;

  const described = (number: number): string => {
    const { name = '?', club } = entrantOf(number) ?? {};
    return [`${name} (${number})`, club].filter(Boolean).join(', ');
  };
  const notices = (
    <Stack gap="small">
      {duplicates.map((pair) => (
        <Notice
          key={`${pair.entrant} ${pair.earlier}`}
          tone="warning"
          action={
            mayMerge && (
              <Button
                size="small"
                busy={keep.isPending || preview.isPending}
                onClick={() => resolve(pair)}
              >
                {t(pair.code === 'same-player' ? 'keepOne' : 'merge')}
              </Button>
            )
          }
        >
          {t(`codes.${pair.code}`, {
            one: described(pair.earlier),
            other: described(pair.entrant),
          })}
        </Notice>
      ))}
      {made.map((each) => (
        <Notice
          key={each.playerId}
          action={
            <Button size="small" busy={undo.isPending} onClick={() => undo.mutate(each)}>
              {t('undo')}
            </Button>
          }
        >
          {t('merged', mergeNames(each))}
        </Notice>
      ))}
      <DeskError error={keep.error ?? preview.error ?? undo.error} />
      {preview.data && <MergeDialog preview={preview.data} merge={merge} onClose={preview.reset} />}
    </Stack>
  );
  return status === 'planned' ? (
    notices
  ) : (
    <Disclosure summary={t('title', { count: duplicates.length + made.length })}>
      {notices}
    </Disclosure>
  );
}
