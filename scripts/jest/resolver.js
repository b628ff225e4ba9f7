const extensionAlias = { '.js': ['.ts', '.tsx', '.js'] };

/** Our imports name the .js file that a .ts file becomes. Jest remembers a resolver's answers. */
export function sync(path, options) {
  const isOurs = path.startsWith('.') && !options.basedir.includes('node_modules');
  return options.defaultResolver(path, isOurs ? { ...options, extensionAlias } : options);
}
