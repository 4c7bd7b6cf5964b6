import type { Handshake } from '../handshake.js';

const ENTRYPOINT = 'CLAUDE_CODE_ENTRYPOINT';
const SDK_VERSION = 'CLAUDE_AGENT_SDK_VERSION';
const STREAMING = ['--output-format', 'stream-json', '--verbose'];

export const handshakes: readonly Handshake[] = [
  {
    // The ACP adapters start Claude Code through it, and add no marker.
    harness: 'claude',
    launcher: 'the Agent SDK for TypeScript',
    signature: { name: ENTRYPOINT, value: /^sdk-ts$/ },
    names: [
      SDK_VERSION,
      'CLAUDE_CODE_SDK_READS_SESSION_STATE',
      // Each of these goes with one of its options.
      'CLAUDE_CODE_SDK_READS_STARTUP_MARKS',
      'CLAUDE_CODE_SDK_HAS_OAUTH_REFRESH',
      'CLAUDE_CODE_SDK_HAS_HOST_AUTH_REFRESH',
      'CLAUDE_CODE_QUESTION_PREVIEW_FORMAT',
      'CLAUDE_CODE_QUESTION_EXTENDED',
      'CLAUDE_CODE_QUESTION_OPTIONAL_DESCRIPTIONS',
    ],
    args: [STREAMING, ['--args-from-env']],
    own: [SDK_VERSION],
  },
  {
    harness: 'claude',
    launcher: 'the Agent SDK for Python',
    signature: { name: ENTRYPOINT, value: /^sdk-py(-client)?$/ },
    names: [SDK_VERSION],
    args: [STREAMING],
    // Up to 0.1.48.
    own: [ENTRYPOINT],
  },
  {
    harness: 'claude',
    launcher: 'Claude Code for its background daemon',
    signature: { name: 'AI_AGENT', value: /^claude-code_/ },
    names: [],
    args: [['daemon', 'run']],
    detaches: true,
  },
];
