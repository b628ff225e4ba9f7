/** The store's tables as first released. A change to them is a further migration, not an edit. */
export const EVENT_STORE_SCHEMA = `
  CREATE TABLE streams (
    id uuid PRIMARY KEY,
    kind text NOT NULL,
    version integer NOT NULL,
    secret text
  );

  -- body is the very text that was hashed, since jsonb would reorder its keys.
  CREATE TABLE events (
    stream_id uuid NOT NULL,
    version integer NOT NULL,
    body text NOT NULL,
    hash text NOT NULL,
    sealed text,
    key_id text,
    signature text,
    PRIMARY KEY (stream_id, version)
  );

  CREATE FUNCTION refuse_event_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION 'Events are never changed: a correction is a further event';
  END $$;

  CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change();

  CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    job text NOT NULL,
    payload jsonb NOT NULL,
    run_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
  );

  -- An answer is kept for two days and seldom read, so it is not worth compressing.
  CREATE TABLE idempotency_keys (
    id text PRIMARY KEY,
    request_hash text NOT NULL,
    answer text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  ) WITH (toast_tuple_target = 8160);
  CREATE INDEX ON idempotency_keys (created_at);
`;

/** Lets a row of `events` hold a whole append. The rows that are there stay as they are. */
export const PACKED_EVENTS_SCHEMA = `
  ALTER TABLE events
    ALTER body DROP NOT NULL,
    ALTER hash DROP NOT NULL,
    ADD last_version integer,
    ADD packed bytea`;
