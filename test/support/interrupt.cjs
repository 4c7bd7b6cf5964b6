// Preloaded into a command: sends it INTERRUPT_SIGNAL just before its INTERRUPT_AT-th change to a file.
const fs = require('node:fs');

let remaining = Number(process.env.INTERRUPT_AT);
for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (--remaining === 0) process.kill(process.pid, process.env.INTERRUPT_SIGNAL);
    return original(...args);
  };
}
require('node:module').syncBuiltinESMExports();
