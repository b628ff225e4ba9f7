export const COMMUNITY = `
  ALTER TABLE accounts
    ADD suspended boolean NOT NULL DEFAULT false,
    ADD inbox_read_at timestamptz NOT NULL DEFAULT 'epoch';

  CREATE TABLE password_resets (
    player_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    token_hash text NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
  );

  CREATE TABLE claims (
    id uuid PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players,
    note text,
    time timestamptz NOT NULL DEFAULT now(),
    UNIQUE (account_id, player_id)
  );

  CREATE TABLE claim_decisions (
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    player_id uuid NOT NULL,
    approved boolean NOT NULL,
    time timestamptz(3) NOT NULL DEFAULT now()
  );
  CREATE INDEX ON claim_decisions (account_id);

  CREATE TABLE invitations (
    id uuid PRIMARY KEY,
    seats integer NOT NULL,
    players uuid[] NOT NULL,
    rated boolean NOT NULL,
    rules jsonb NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON invitations (expires_at);

  CREATE TABLE rating_corrections (
    player_id uuid NOT NULL,
    time timestamptz(3) NOT NULL DEFAULT now(),
    before float8 NOT NULL,
    after float8 NOT NULL
  );
  CREATE INDEX ON rating_corrections (player_id, time);
  CREATE INDEX ON disputes USING gin (players);

  CREATE TABLE best_plays (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    word text,
    score integer NOT NULL,
    turn integer NOT NULL,
    PRIMARY KEY (game_id, player_id)
  );
  CREATE INDEX ON best_plays (player_id, score);
  CREATE INDEX ON best_plays (score);

  -- The file is kept only until it has been imported or refused.
  CREATE TABLE result_imports (
    id uuid PRIMARY KEY,
    stage text NOT NULL,
    created_by uuid NOT NULL,
    withdrawn_by uuid,
    created_at timestamptz NOT NULL DEFAULT now(),
    request_hash text,
    preview boolean NOT NULL,
    played_on text,
    file bytea,
    summary jsonb,
    review jsonb,
    refusal jsonb,
    progress integer NOT NULL DEFAULT 0
  );

  -- Keeps a name the same player in every import, whoever signs up under it later.
  CREATE TABLE imported_names (name text PRIMARY KEY, player_id uuid NOT NULL);
`;
