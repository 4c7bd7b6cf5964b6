import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

/** Its own, the Agent SDK's, and those that its ACP adapter has had. */
const PACKAGES = [
  '@anthropic-ai/claude-code',
  '@anthropic-ai/claude-agent-sdk',
  '@agentclientprotocol/claude-agent-acp',
  '@zed-industries/claude-agent-acp',
  '@zed-industries/claude-code-acp',
];

export const claude: Harness = {
  id: 'claude',
  title: 'Claude Code',
  namespaces: [
    'CLAUDE_',
    'CLAUDECODE',
    'ANTHROPIC_',
    '_CLAUDE_',
    '__CLAUDE_',
    // Its cloud sessions and self-hosted runners.
    'CCR_',
    'SELF_HOSTED_',
    'SHR_',
    'SESSION_INGRESS_',
    'AGENT_PROXY_',
    'ENVRUNNER_',
    // Single features.
    'APPIFACT_',
    'AUTOMODE_',
    'BUGHUNTER_',
    // The first word alone is also another program's: Apache Ant's, code-server's, anybody's, Google's.
    'ANT_CLAUDE_',
    'ANT_OTEL_',
    'CS_COMPUTE_',
    'ENABLE_IDE_',
    'VERTEX_REGION_CLAUDE_',
  ],
  launch: {
    commands: ['claude', 'claude-code', 'claude-acp', 'claude-code-acp', 'claude-agent-acp'],
    packages: PACKAGES,
    folders: [...PACKAGES, 'claude/versions'],
    otherPrograms: ['rg', 'install.', 'preinstall.'],
  },
  packaging,
  drive,
  trials,
};
