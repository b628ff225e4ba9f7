import type { Audit } from '@istaka/contracts';
import { TILE_SETS } from '@istaka/rules';
import { useEffect, useState } from 'react';
import { inputInDoubt } from '../../api/hooks.js';
import {
  following,
  readQueue,
  saved,
  started,
  withLine,
  type LineQueue,
  type ReadQueue,
  type SavedSheet,
  type TypedLine,
} from './line-queue.js';
import { useAddEntries, useStrikeEntry } from './sheet-changes.js';

export interface QueuedLines extends ReadQueue {
  readonly lines: readonly TypedLine[];
  readonly isSaving: boolean;
  /** The first line may be on the sheet, so it can only be sent again. */
  readonly inDoubt: boolean;
  readonly error: Error | null;
  readonly add: (line: TypedLine) => void;
  /** Null takes the line out. */
  readonly change: (index: number, text: string | null) => void;
  readonly resend: () => void;
  readonly strike: () => void;
}

function savedSheetOf({ game, sheet }: Audit): SavedSheet {
  const { version, tileSet, seats } = game;
  return { entries: sheet.entries, version, tileSet: TILE_SETS[tileSet], seats: seats.length };
}

const askBeforeLeaving = (event: Event): void => event.preventDefault();

export function useLineQueue(audit: Audit): QueuedLines {
  const shown = savedSheetOf(audit);
  const [stored, update] = useState<LineQueue>({ lines: [], awaits: null, sheet: shown });
  const queue = following(stored, shown);
  const { lines, awaits } = queue;
  const adding = useAddEntries(audit);
  const striking = useStrikeEntry(audit);

  const { mutate: send } = adding;
  useEffect(() => {
    if (!awaits || typeof awaits === 'string') return;
    send(awaits, {
      onSuccess: ({ version }) => update((now) => saved(now, version)),
      onError: (error, variables) =>
        update((now) => ({
          ...now,
          awaits: inputInDoubt({ error, variables }) ? 'in-doubt' : null,
        })),
    });
  }, [awaits, send]);

  const hasLines = lines.length > 0;
  useEffect(() => {
    if (!hasLines) return;
    addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, [hasLines]);

  const isSaving = awaits !== null && awaits !== 'in-doubt';
  const forgetStrike = (): void => {
    if (striking.isError) striking.reset();
  };
  return {
    ...readQueue(queue),
    lines,
    isSaving,
    inDoubt: awaits === 'in-doubt',
    error: (hasLines ? adding.error : null) ?? striking.error,
    add(line) {
      forgetStrike();
      update((now) => withLine(following(now, shown), line));
    },
    change: (index, text) =>
      update((now) => ({
        ...now,
        lines: now.lines.flatMap((line, at) => {
          if (at !== index) return line;
          return text === null ? [] : { ...line, text };
        }),
      })),
    resend() {
      if (isSaving) return;
      forgetStrike();
      update(started(queue));
    },
    strike() {
      const seen = inputInDoubt(striking) ?? { expectedVersion: shown.version };
      // One whose answer was lost may have been carried out.
      const entries =
        seen.expectedVersion === shown.version ? shown.entries.slice(0, -1) : shown.entries;
      adding.reset();
      update({ lines: [], awaits: 'strike', sheet: { ...shown, entries } });
      striking.mutate(seen, {
        onSuccess: ({ version }) => update((now) => saved(now, version)),
        onError: () => update((now) => ({ ...now, awaits: null })),
      });
    },
  };
}
