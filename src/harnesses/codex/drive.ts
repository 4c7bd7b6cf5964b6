import type { Drive } from '../drive.js';
import { responsesApi } from '../model-api/responses.js';
import { exec, plugin, sandbox } from './modes/exec.js';
import { PROBES } from './modes/launch.js';
import { launcher } from './modes/launcher.js';
import { appServer, daemon, interactive } from './modes/sessions.js';

/** How long a command may take before Codex reports on it unfinished. */
const PATIENCE_MS = 30_000;

export const drive: Drive = {
  api: responsesApi,
  shellTools: {
    exec_command: (cmd) => ({ cmd, yield_time_ms: PATIENCE_MS }),
    shell_command: (command) => ({ command, timeout_ms: PATIENCE_MS }),
    shell: (command) => ({ command: ['bash', '-lc', command], timeout_ms: PATIENCE_MS }),
  },
  probes: PROBES,
  credentials: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  sessionId: /"session[_-]id":"([0-9a-f-]{36})"/,
  modes: [exec, interactive, daemon, appServer, plugin, sandbox, launcher],
};
