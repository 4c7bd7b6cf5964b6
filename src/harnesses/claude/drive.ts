import type { Drive } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';
import { subagent, teammate } from './modes/agents.js';
import { plugin, statusLine } from './modes/extensions.js';
import { background, bare, interactive, print, safeMode } from './modes/flags.js';
import { PROBES } from './modes/launch.js';
import { agentSdk, launcher } from './modes/starters.js';

export const drive: Drive = {
  api: messagesApi,
  shellTools: { Bash: (command) => ({ command, description: 'Run the probe' }) },
  probes: PROBES,
  credentials: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
  sessionId: /session[_-](?:id":")?([0-9a-f-]{36})/,
  modes: [print, interactive, background, bare, safeMode, subagent, teammate, plugin, statusLine, agentSdk, launcher],
};
