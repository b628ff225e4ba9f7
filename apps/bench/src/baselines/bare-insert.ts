// The floor under any durable move: Fastify, and one unprepared INSERT a POST.
import Fastify from 'fastify';
import pg from 'pg';

// As many connections as the API has.
const pool = new pg.Pool({ connectionString: process.env['DATABASE_URL'], max: 10 });
await pool.query('CREATE TABLE posts (id bigserial PRIMARY KEY, body text NOT NULL)');

const server = Fastify().post('/api/v1/games/:id/moves', async ({ body }) => {
  await pool.query('INSERT INTO posts (body) VALUES ($1)', [JSON.stringify(body)]);
  return { stored: true };
});
console.log(`The baseline is ready at ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
