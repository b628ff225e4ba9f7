/** A file as a data URL: see the webpack rule in next.config.js. */
declare module '*?inline' {
  const url: string;
  export default url;
}
