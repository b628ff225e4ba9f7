export default function globalTeardown() {
  return globalThis.tearDownTestRun();
}
