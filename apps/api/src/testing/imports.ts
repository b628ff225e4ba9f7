import { resultsImportSchema, type ResultsImport } from '@istaka/contracts';
import { eventually } from './client.js';
import type { TestService } from './service.js';

export const csv = (...rows: string[]) =>
  ['date,round,player1,score1,player2,score2', ...rows].join('\n');

/** An admin's work with results files. Each step waits until ratings have followed. */
export function importing(service: TestService) {
  const reaches = (id: string, stage: string): Promise<ResultsImport> =>
    eventually(async () => {
      const found = resultsImportSchema.parse(await service.admin.get(`/results/imports/${id}`));
      expect(found).toMatchObject({ stage, ratingsPending: false });
      return found;
    });
  return {
    reaches,
    imported: async (file: string | Buffer, query = '') =>
      reaches((await service.admin.post(`/results/imports${query}`, file)).id, 'done'),
    withdrawn: async ({ id }: { id: string }) =>
      reaches((await service.admin.post(`/results/imports/${id}/withdrawal`)).id, 'withdrawn'),
    ratings: async (search: string): Promise<Record<string, number>> => {
      const { items } = await service.stranger.get(`/leaderboard?search=${search}`);
      return Object.fromEntries(
        items.map((row: any) => [row.displayName, Number(row.rating.toFixed(2))]),
      );
    },
  };
}
