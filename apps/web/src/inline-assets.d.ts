/** A font's bytes: see the rule in next.config.js. */
declare module '*.woff?bytes' {
  const bytes: Uint8Array;
  export default bytes;
}
