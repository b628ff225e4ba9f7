/**
 * How to connect for BullMQ, whose statements do not name their schema. pg lets a URL's `?options=`
 * replace the options that it is given beside the URL, so they are taken out of it.
 */
export function withQueueSchema(url: string): { connectionString: string; options: string } {
  // Not by `URL`, which refuses the address of a socket: postgres://USER@/DATABASE?host=/run.
  const [address = '', ...query] = url.split('?');
  const parameters = new URLSearchParams(query.join('?'));
  const options = `${parameters.get('options') ?? ''} -c search_path=bullmq`;
  parameters.delete('options');
  return { connectionString: `${address}?${parameters.toString()}`, options };
}
