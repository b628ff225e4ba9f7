/** The results that count of the player ids in `$1`, each with that player's score and place. */
export const OWN_RESULTS = `(
  SELECT results.*, player_id,
    scores[array_position(players, player_id)] AS own_score,
    places[array_position(players, player_id)] AS own_place
  FROM game_seats JOIN results USING (game_id) WHERE player_id = ANY($1) AND NOT void
) own`;

export const FEAT_COLUMNS = `game_id AS "gameId", to_char(played_on, 'YYYY-MM-DD') AS "playedOn"`;
