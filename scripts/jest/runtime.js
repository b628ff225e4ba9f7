import JestRuntime from 'jest-runtime';
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const PRODUCT_FILE = /^(?!.*[\\/](node_modules|testing)[\\/]).*(?<!\.test)\.tsx?$/;
const isPackage = (name) => /^(?!@istaka\/|@jest\/)[@a-z]/.test(name) && !isBuiltin(name);

/** Its exports map offers nothing to require(). */
const PATHS = { canonicalize: fileURLToPath(import.meta.resolve('canonicalize')) };

const loadedProduct = new Map();
/** Also Jest's own files, which it runs anew for each test file. */
const compiled = new Map();

/**
 * Jest would load the service's 2,700 modules anew for each test file, and run them cold. Here a
 * worker loads each package and each file of the product once. Tests and their helpers are loaded
 * anew, and so is the product for a test file that mocks a module.
 */
export default class LoadingOnce extends JestRuntime {
  static #running;
  #product;

  constructor(config, environment, resolver, transformer, cacheFS, coverage, testPath, ...rest) {
    super(config, environment, resolver, transformer, cacheFS, coverage, testPath, ...rest);
    LoadingOnce.#running = this;
    const mocks = readFileSync(testPath, 'utf8').includes('jest.mock(');
    this.#product = mocks ? new Map() : loadedProduct;
    const { executor } = this;
    executor.compile = (body, filename) => {
      if (compiled.get(filename)?.body !== body) {
        const run = compileFunction(body, executor.injectedModuleParameters, { filename });
        compiled.set(filename, { body, run });
      }
      const { run } = compiled.get(filename);
      if (!PRODUCT_FILE.test(filename)) return run;
      return (module, exports, _, ...more) => {
        // A late import() outlives the test file that loaded its module.
        const require = (name) => LoadingOnce.#running.requireModuleOrMock(filename, name);
        run(module, exports, require, ...more);
        this.#product.set(filename, module);
      };
    };
    for (const entry of this.#product) this.registries.getActiveCjsRegistry().set(...entry);
  }

  requireModuleOrMock(from, name) {
    if (!isPackage(name) || /[\\/]node_modules[\\/]/.test(from))
      return super.requireModuleOrMock(from, name);
    return createRequire(from)(PATHS[name] ?? name);
  }
}
