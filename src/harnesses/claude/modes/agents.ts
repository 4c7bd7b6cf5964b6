// Modes in which the lead starts another agent, whose children report.
import {
  ALWAYS,
  commandHooks,
  type Invocation,
  LEAD_PROMPT,
  type Mode,
  type Probes,
  type Scene,
  type Tools,
} from '../../drive.js';
import { launch } from './launch.js';

/** The lead would start a session-start hook and a server too, and their reports could not be told apart. */
const AGENT_PROBES: Probes = { tool: ALWAYS, 'tool-hook': ALWAYS };

function agentTools(more: object = {}): Tools {
  const input = (prompt: string): object => ({
    description: 'Probe',
    subagent_type: 'general-purpose',
    prompt,
    ...more,
  });
  return { Agent: input, Task: input };
}

/** The matcher keeps the hook from the lead's call. */
function launchLead(scene: Scene, args: string[]): Invocation {
  return launch(scene, args, { hooks: commandHooks(scene, { PreToolUse: 'tool-hook' }, 'Bash') });
}

export const subagent: Mode = {
  name: 'subagent',
  terminal: false,
  releases: '>=1.0.58',
  probes: AGENT_PROBES,
  delegationTools: agentTools(),
  launch: (scene) => launchLead(scene, ['-p', LEAD_PROMPT]),
};

/** In a pane, a teammate is a process of its own. Otherwise it runs inside the lead, as a subagent does. */
export const teammate: Mode = {
  name: 'teammate',
  terminal: true,
  releases: '>=2.1.178',
  probes: AGENT_PROBES,
  delegationTools: agentTools({ name: 'mate' }),
  proof: 'TMUX_PANE',
  needs: '/usr/bin/tmux',
  terminalNames: ['COLORTERM', 'TERM', 'TERM_PROGRAM', 'TERM_PROGRAM_VERSION', 'TMUX', 'TMUX_PANE'],
  launch(scene) {
    const lead = launchLead(scene, ['--teammate-mode', 'tmux', LEAD_PROMPT]);
    // Not 1, which the lead gives its teammate: that would not show as planted.
    return { ...lead, env: { ...lead.env, CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: 'true' } };
  },
};
