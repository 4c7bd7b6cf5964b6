import { describe, expect, test } from 'vitest';
import { LEAD_PROMPT, PROMPT } from '../../src/harnesses/drive.js';
import { harnessById } from '../../src/harnesses/index.js';
import { Dialogue } from '../../src/observe/dialogue.js';

const COMMAND = 'the-probe-command';
const post = (url, body) => ({ url, headers: {}, body: JSON.stringify(body) });
const report = (probe, input = '') => post(`/probe/${probe}`, { env: {}, ancestors: [], input });

// For each wire format: a harness that speaks it, its shell tool, and a request with a text, tools and a tool's result.
describe.each([
  [
    'claude',
    'Bash',
    (text, tools, content) =>
      post('/v1/messages?beta=true', {
        stream: true,
        tools: tools.map((name) => ({ name })),
        messages: [{ content: text }, { content: content ? [{ type: 'tool_result', content }] : [] }],
      }),
  ],
  [
    'codex',
    'shell_command',
    (text, tools, output) =>
      post('/v1/responses', {
        tools: tools.map((name) => ({ type: 'function', name })),
        input: [{ content: text }, ...(output ? [{ type: 'function_call_output', output }] : [])],
      }),
  ],
  [
    'gemini',
    'run_shell_command',
    (text, tools, output) =>
      post('/v1beta/models/m:streamGenerateContent?alt=sse', {
        tools: [{ functionDeclarations: tools.map((name) => ({ name })) }],
        contents: [{ parts: [{ text }, ...(output ? [{ functionResponse: { response: { output } } }] : [])] }],
      }),
  ],
])('%s', (harness, shellTool, request) => {
  const start = () => new Dialogue(harnessById(harness).drive, ['tool', 'mcp'], COMMAND);

  test('calls the tool in the main conversation alone, and is done when every probe has reported', () => {
    const dialogue = start();
    expect(dialogue.serve(request('warm up', [shellTool])).body).not.toContain(COMMAND);
    expect(dialogue.serve(request(`a title for ${PROMPT}`, [])).body).not.toContain(COMMAND);
    expect(dialogue.serve(request(PROMPT, ['other', shellTool])).body).toMatch(
      new RegExp(`${shellTool}.*${COMMAND}`, 's'),
    );
    dialogue.serve(report('tool'));
    expect(dialogue.serve(request(PROMPT, [shellTool], 'ok'))).toBeUndefined();
    expect(dialogue.awaited()).toBe('the MCP server to run');
    dialogue.serve(report('mcp'));
    expect([dialogue.awaited(), dialogue.fault]).toEqual([undefined, undefined]);
  });

  test('a lead is made to start an agent and is then kept waiting, and only that agent gets the command', () => {
    const dialogue = new Dialogue(harnessById(harness).drive, ['tool'], COMMAND, { Spawn: (task) => ({ task }) });
    dialogue.serve(request(LEAD_PROMPT, [shellTool]));
    expect(dialogue.awaited()).toBe('a request that offers a tool to start an agent (Spawn)');
    const { body } = dialogue.serve(request(LEAD_PROMPT, [shellTool, 'Spawn']));
    expect(body).toMatch(new RegExp(`Spawn.*${PROMPT}`, 's'));
    expect(dialogue.serve(request(`${LEAD_PROMPT} ${PROMPT}`, [shellTool, 'Spawn'], 'started'))).toBeUndefined();
    expect(dialogue.fault).toBeUndefined();
    expect(dialogue.serve(request(PROMPT, [shellTool])).body).toContain(COMMAND);
  });

  test('a result from a tool that never ran is a fault', () => {
    const dialogue = start();
    dialogue.serve(request(PROMPT, [shellTool]));
    dialogue.serve(request(PROMPT, [shellTool], 'blocked'));
    expect(dialogue.fault).toBe('answered the tool call without running it');
    expect(dialogue.faultDetail).toMatch(/answered the tool call with .*blocked/);
  });

  test("takes the session's id from a hook's input", () => {
    const dialogue = start();
    const id = '01234567-89ab-cdef-0123-456789abcdef';
    dialogue.serve(report('tool', JSON.stringify({ session_id: id })));
    expect(dialogue.sessionId).toBe(id);
  });
});

test('Gemini CLI gets a count of tokens, without which early releases give up', () => {
  const dialogue = new Dialogue(harnessById('gemini').drive, ['tool'], COMMAND);
  const { status, body } = dialogue.serve(post('/v1beta/models/m:countTokens', { contents: [] }));
  expect([status, JSON.parse(body), dialogue.awaited()]).toEqual([200, { totalTokens: 1 }, 'a request to the model']);
});
