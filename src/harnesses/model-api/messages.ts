import { CLOSING_WORDS, eventStream, type HttpReply, jsonReply, type ModelApi, type ToolCall } from './model-api.js';

interface Body {
  model: string;
  stream?: boolean;
  tools?: { name: string }[];
  messages: { content: string | { type: string; content?: unknown }[] }[];
}

function reply({ model, stream }: Body, call?: ToolCall): HttpReply {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${crypto.randomUUID()}`, type: 'message', role: 'assistant', model, usage };
  const ending = { stop_reason: call ? 'tool_use' : 'end_turn', stop_sequence: null };
  const block = call
    ? { type: 'tool_use', id: `toolu_${crypto.randomUUID()}`, ...call }
    : { type: 'text', text: CLOSING_WORDS };
  if (!stream) return jsonReply({ ...message, ...ending, content: [block] });

  const emptyBlock = call ? { ...block, input: {} } : { ...block, text: '' };
  const delta = call
    ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
    : { type: 'text_delta', text: CLOSING_WORDS };
  return eventStream([
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block: emptyBlock },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: ending, usage },
    { type: 'message_stop' },
  ]);
}

/** Anthropic's Messages API. */
export const messagesApi: ModelApi = (request) => {
  if (!/\/messages(\?|$)/.test(request.url)) return undefined;
  const body = JSON.parse(request.body) as Body;
  const blocks = body.messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
  return {
    tools: (body.tools ?? []).map((tool) => tool.name),
    toolResults: blocks.filter((block) => block.type === 'tool_result').map(({ content }) => content ?? ''),
    reply: (call) => reply(body, call),
  };
};
