import type { UploadedGame } from '@istaka/contracts';
import { readGcg } from '@istaka/formats';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { previewGameFile } from '../../api/client.js';
import { useAction } from '../../api/hooks.js';
import { randomHex } from '../../api/random.js';
import type { QueryOf } from '../../api/routes.js';

export interface Settled {
  readonly playerId: string;
  readonly displayName: string;
}

/** The result slip that a file is to give its moves. */
export interface Slip {
  readonly id: string;
  readonly players: readonly Settled[];
}

export interface Upload {
  readonly id: string;
  readonly file: File;
  /** As the file spells them. They are read here, since a refusal does not list them. */
  readonly names: readonly string[];
  /** Who each name is, where the uploader has said. */
  readonly settled: readonly (Settled | null)[];
  readonly stored?: UploadedGame;
}

export interface Uploads {
  readonly items: readonly { upload: Upload; preview: UseQueryResult<UploadedGame> }[];
  readonly readyCount: number;
  readonly choose: (files: readonly File[]) => void;
  readonly settle: (upload: Upload, seat: number, player: Settled | null) => void;
  readonly store: () => void;
  readonly busy: boolean;
  readonly error: Error | null;
}

/** More than the API takes, so there is no need to read it. */
const MAX_BYTES = 1024 * 1024;

async function uploadOf(file: File): Promise<Upload> {
  const reading = file.size > MAX_BYTES ? null : readGcg(new Uint8Array(await file.arrayBuffer()));
  const names = reading?.ok ? reading.game.players.map(({ name, nick }) => name || nick) : [];
  return { id: randomHex(8), file, names, settled: names.map(() => null) };
}

/** Game files: each is previewed as it is chosen, and those without an error are stored in turn. */
export function useUploads(
  common: Pick<QueryOf<'post', '/game-files'>, 'playedOn' | 'tiles' | 'game'>,
): Uploads {
  const [uploads, setUploads] = useState<readonly Upload[]>([]);
  const change = ({ id }: Upload, changes: Partial<Upload>): void =>
    setUploads((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
  const queryOf = ({ settled }: Upload): QueryOf<'post', '/game-files'> => {
    const [player1, player2, player3, player4] = settled.map((player) => player?.playerId);
    return { ...common, player1, player2, player3, player4 };
  };

  const previews = useQueries({
    queries: uploads.map((upload) => ({
      queryKey: ['game-file-preview', upload.id, upload.settled, common],
      queryFn: () => previewGameFile(upload.file, queryOf(upload)),
      enabled: !upload.stored,
      staleTime: Infinity,
      refetchOnWindowFocus: false,
    })),
  });
  const items = uploads.flatMap((upload, at) => {
    const preview = previews[at];
    return preview ? [{ upload, preview }] : [];
  });
  const ready = items.filter(
    ({ upload, preview }) => !upload.stored && preview.data?.repeat === false,
  );
  const reading = useAction((_, files: readonly File[]) => Promise.all(files.map(uploadOf)), {
    onSuccess: setUploads,
  });
  const storing = useAction(
    async (api) => {
      for (const { upload } of ready) {
        const stored = await api.post('/game-files', { body: upload.file, query: queryOf(upload) });
        change(upload, { stored });
      }
    },
    { refreshes: ['/games', '/players'] },
  );
  return {
    items,
    readyCount: ready.length,
    choose: reading.mutate,
    settle: (upload, seat, player) =>
      change(upload, { settled: upload.settled.with(seat, player) }),
    store: () => storing.mutate(),
    busy: storing.isPending || previews.some(({ isFetching }) => isFetching),
    error: reading.error ?? storing.error,
  };
}
