import JestRuntime from 'jest-runtime';
import { Script } from 'node:vm';

const compiled = new Map();

function scriptOf(body, parameters, filename) {
  const known = compiled.get(filename);
  if (known?.body === body) return known.script;
  // The head has a line of its own, so that the body's lines and columns keep their numbers.
  const source = `(function (${parameters.join()}) {\n${body.replace(/^#!/, '//')}\n})`;
  const script = new Script(source, { filename, lineOffset: -1 });
  compiled.set(filename, { body, script });
  return script;
}

/**
 * Jest compiles the service's 2,700 modules anew for each test file. This compiles each once in a
 * worker. Every test file still runs them afresh, in its own sandbox.
 */
export default class CompilingOnce extends JestRuntime {
  constructor(config, environment, ...rest) {
    super(config, environment, ...rest);
    const { executor } = this;
    const compileAnew = executor.compile.bind(executor);
    executor.compile = (body, filename) => {
      try {
        const script = scriptOf(body, executor.injectedModuleParameters, filename);
        return script.runInContext(environment.getVmContext());
      } catch {
        // Jest words the error.
        return compileAnew(body, filename);
      }
    };
  }
}
