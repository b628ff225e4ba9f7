import type { EarlierRating } from '@istaka/rating';
import type { LoggedList } from './leaf-schemas.js';
import { isSameRating, rankingFaults } from './rankings.js';

export type Figures = Pick<LoggedList, 'entries'> & { readonly earlier: readonly EarlierRating[] };

export function faultsOf(listId: string, given: Figures, right: Figures): string[] {
  const byPlayer = <Row extends { playerId: string }>(rows: readonly Row[]): Map<string, Row> =>
    new Map(rows.map((row) => [row.playerId, row]));
  const [givenEarlier, rightEarlier] = [byPlayer(given.earlier), byPlayer(right.earlier)];
  const miscorrected = given.entries.flatMap(({ playerId }) => {
    const [one, other] = [givenEarlier.get(playerId), rightEarlier.get(playerId)];
    const agrees =
      one && other
        ? isSameRating(one.rating, other.rating) && isSameRating(one.correction, other.correction)
        : one === other;
    return agrees ? [] : { playerId, fault: 'has a false earlier rating or correction' };
  });
  return [...rankingFaults(given.entries, byPlayer(right.entries)), ...miscorrected].map(
    ({ playerId, fault }) => `On list ${listId}, player ${playerId} ${fault}`,
  );
}

export function figuresOf(list: LoggedList | undefined): Figures {
  return { entries: list?.entries ?? [], earlier: list?.earlier?.ratings ?? [] };
}
