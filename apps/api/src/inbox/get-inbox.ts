import type { Inbox, Notice } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { Roster } from '../people/players/roster.js';

// Read from the read models as they stand, so an invitation that was answered leaves by itself.
const SQL = `
  WITH mine AS (SELECT * FROM disputes WHERE players @> ARRAY[$1::uuid]),
  notices (kind, time, "gameId", "disputeId", players, rating) AS (
    SELECT 'invitation', created_at, id, NULL::uuid,
      ARRAY(SELECT (seat ->> 'playerId')::uuid FROM json_array_elements(view -> 'seats') seat), NULL::jsonb
    FROM games WHERE status = 'waiting' AND $1 = ANY(awaiting)
    UNION ALL
    SELECT 'dispute', opened_at, game_id, id, players, NULL FROM mine WHERE dispute ->> 'openedBy' <> $1::text
    UNION ALL
    SELECT 'ruling', (ruling ->> 'time')::timestamptz, game_id, id, players, NULL
    FROM mine, jsonb_array_elements(dispute -> 'rulings') ruling
    UNION ALL
    SELECT 'rating-corrected', time, NULL, NULL, '{}', jsonb_build_object('before', before, 'after', after)
    FROM rating_corrections WHERE player_id = $1
    UNION ALL
    SELECT CASE WHEN approved THEN 'claim-approved' ELSE 'claim-refused' END,
      time, NULL, NULL, ARRAY[player_id], NULL
    FROM claim_decisions WHERE account_id = $1
  )
  SELECT notices.*, time > inbox_read_at AS unread FROM notices, accounts
  WHERE player_id = $1 ORDER BY time DESC LIMIT 50`;

export class GetInbox extends Query<Inbox> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(GetInbox)
export class GetInboxHandler implements IQueryHandler<GetInbox> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ caller }: GetInbox): Promise<Inbox> {
    const rows = await this.database.rows<Omit<Notice, 'time'> & { time: Date }>(SQL, [
      caller.playerId,
    ]);
    return {
      notices: rows.map((row) => ({ ...row, time: row.time.toISOString() })),
      unread: rows.filter((row) => row.unread).length,
      names: await this.roster.names(rows.flatMap((row) => row.players)),
    };
  }
}
