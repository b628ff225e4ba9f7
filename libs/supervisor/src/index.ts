export { runAsChild, runAsTask } from './child.js';
export { drainerOf } from './drain.js';
export { shedMemoryWhenIdle } from './idle-memory.js';
export { moveIntoPlace } from './move-into-place.js';
export { outliveOutput } from './output.js';
export { runTask, superviseChild } from './parent.js';
export { freePort } from './free-port.js';
export { isAlive, isListening, listenOnLoopback, LOOPBACK, waitUntil } from './probes.js';
export { messageOf, type Running } from './protocol.js';
