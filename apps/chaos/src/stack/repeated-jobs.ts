import { rowsOf, type Stack } from './stack.js';

// The other jobs arrive once, so that losing one with Redis leaves work that only a sweep can find.
const REPEAT = `
  CREATE SCHEMA chaos;
  CREATE TABLE chaos.repeated (id bigint);
  CREATE FUNCTION chaos.repeat_job() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF OLD.id < 0 THEN
      INSERT INTO chaos.repeated VALUES (OLD.id);
    ELSIF OLD.id % 2 = 0 THEN
      INSERT INTO outbox (id, job, payload, run_at) OVERRIDING SYSTEM VALUE
      VALUES (-OLD.id, OLD.job, OLD.payload, OLD.run_at);
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER repeat_job AFTER DELETE ON outbox FOR EACH ROW EXECUTE FUNCTION chaos.repeat_job()`;

/** From now on, every second job returns to the outbox once after it has been delivered. */
export async function repeatJobs(stack: Stack): Promise<void> {
  await rowsOf(stack, REPEAT);
}

export async function countRepeatedJobs(stack: Stack): Promise<number> {
  const [row] = await rowsOf<{ count: string }>(stack, 'SELECT count(*) FROM chaos.repeated');
  return Number(row?.count);
}
