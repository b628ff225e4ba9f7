// Nx's boundary rule passes everything when it finds no project graph. Prove that it is awake.
import { ESLint } from 'eslint';

const [{ messages }] = await new ESLint().lintText("import '@istaka/event-store';\n", {
  filePath: 'libs/rules/src/forbidden-import.test.ts',
});

if (!messages.some(({ ruleId }) => ruleId === '@nx/enforce-module-boundaries')) {
  console.error('The boundary rule let a pure lib import the event store.');
  process.exitCode = 1;
}
