const STAND_IN = new URL('./game-randomness.js', import.meta.url).href;

/** Node's module hook. */
export function resolve(specifier, context, nextResolve) {
  return nextResolve(specifier.endsWith('/game-randomness.js') ? STAND_IN : specifier, context);
}
