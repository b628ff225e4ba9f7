/**
 * pg lets a URL's `?options=` replace the options that it is given beside the URL, which is where
 * BullMQ adds its search path.
 */
export function withOptionsApart(url: string): { connectionString: string; options: string } {
  // Not by `URL`, which refuses the address of a socket: postgres://USER@/DATABASE?host=/run.
  const [address = '', ...query] = url.split('?');
  const parameters = new URLSearchParams(query.join('?'));
  const options = parameters.get('options') ?? '';
  parameters.delete('options');
  return { connectionString: `${address}?${parameters.toString()}`, options };
}
