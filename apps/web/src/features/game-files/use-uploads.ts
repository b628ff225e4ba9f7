import type { UploadedGame } from '@istaka/contracts';
import { readGcg } from '@istaka/formats';
import {
  useQueries,
  useQueryClient,
  type QueryKey,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { previewGameFile } from '../../api/client.js';
import { freshPreviewIn } from '../../api/failure.js';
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
  /** The uploader says that the game ended where the file does. */
  readonly finished?: boolean;
  readonly stored?: UploadedGame;
}

export interface Uploads {
  readonly items: readonly { upload: Upload; preview: UseQueryResult<UploadedGame> }[];
  readonly readyCount: number;
  readonly choose: (files: readonly File[]) => void;
  readonly settle: (upload: Upload, seat: number, player: Settled | null) => void;
  readonly setFinished: (upload: Upload, finished: boolean) => void;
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

/** A newcomer who is in two files of one upload is made by the first, which is no news. */
function differsOnlyBy(created: Set<string>, shown: UploadedGame, fresh: UploadedGame): boolean {
  return (
    fresh.players.some(({ name }) => created.has(name)) &&
    fresh.players.every(
      ({ name, isNew }, seat) => created.has(name) || isNew === shown.players[seat]?.isNew,
    )
  );
}

/** Game files: each is previewed as it is chosen, and those without an error are stored in turn. */
export function useUploads(
  common: Pick<QueryOf<'post', '/game-files'>, 'playedOn' | 'tiles' | 'game'>,
): Uploads {
  const client = useQueryClient();
  const [uploads, setUploads] = useState<readonly Upload[]>([]);
  const change = ({ id }: Upload, changes: Partial<Upload>): void =>
    setUploads((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
  const queryOf = ({ settled, finished }: Upload): QueryOf<'post', '/game-files'> => {
    const [player1, player2, player3, player4] = settled.map((player) => player?.playerId);
    return { ...common, finished, player1, player2, player3, player4 };
  };
  const keyOfPreview = ({ id, settled, finished }: Upload): QueryKey => [
    'game-file-preview',
    id,
    settled,
    finished,
    common,
  ];

  const previews = useQueries({
    queries: uploads.map((upload) => ({
      queryKey: keyOfPreview(upload),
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
  const ready = items.flatMap(({ upload, preview: { data: shown } }) =>
    !upload.stored && shown?.repeat === false ? [{ upload, shown }] : [],
  );
  const reading = useAction((_, files: readonly File[]) => Promise.all(files.map(uploadOf)), {
    onSuccess: setUploads,
  });
  const storing = useAction(
    async (api) => {
      const created = new Set<string>();
      for (const { upload, shown } of ready) {
        const send = ({ version }: UploadedGame): Promise<UploadedGame> => {
          const query = { ...queryOf(upload), expectedVersion: version };
          return api.post('/game-files', { body: upload.file, query });
        };
        const stored = await send(shown).catch((error: unknown) => {
          const fresh = freshPreviewIn<UploadedGame>(error);
          if (!fresh) throw error;
          client.setQueryData(keyOfPreview(upload), fresh);
          if (!differsOnlyBy(created, shown, fresh)) throw error;
          return send(fresh);
        });
        for (const { name, isNew } of stored.players) if (isNew) created.add(name);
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
    setFinished: (upload, finished) => change(upload, { finished }),
    store: () => storing.mutate(),
    busy: storing.isPending || previews.some(({ isFetching }) => isFetching),
    error: reading.error ?? storing.error,
  };
}
