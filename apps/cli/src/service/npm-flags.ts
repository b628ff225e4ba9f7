const VALUED_FLAGS = ['host', 'port', 'data'];

/**
 * PowerShell drops the `--` of `npm start -- --port 80`. npm then takes the flags for its own, and
 * passes on a variable for each, with the values as bare arguments. This puts them together again.
 * It gives null where it cannot tell which value was whose.
 */
export function withFlagsTakenByNpm(args: string[], env: NodeJS.ProcessEnv): string[] | null {
  const [command, ...values] = args;
  const hasFlags = values.some((value) => value.startsWith('-'));
  if (env['npm_lifecycle_event'] !== 'start' || command !== 'serve' || hasFlags) return args;

  const taken = (flag: string): string | undefined => env[`npm_config_${flag}`];
  const given = VALUED_FLAGS.filter(taken);
  const parted = given.filter((flag) => taken(flag) === 'true');
  if (parted.length > 1) return null;
  return [
    command,
    ...(taken('demo') === 'true' ? ['--demo'] : []),
    ...given.flatMap((flag) => (parted.includes(flag) ? [] : `--${flag}=${taken(flag) ?? ''}`)),
    ...parted.map((flag) => `--${flag}`),
    ...values,
  ];
}
