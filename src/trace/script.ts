import { PROMPT } from '../harnesses/drive.js';
import {
  type HttpReply,
  type HttpRequest,
  jsonReply,
  type ModelApi,
  type Prompt,
  type ToolCall,
} from '../harnesses/model-api/model-api.js';
import { parseEnviron } from '../observe/inside/processes.js';
import { type ProbeReport, REPORT_PATH } from '../observe/inside/protocol.js';

/** A call that the model makes if one of these tools is on offer. */
export type Step = (tools: readonly string[]) => ToolCall | undefined;

/** A harness that is still asking after so many requests never ends. */
const MOST_REQUESTS = 200;

/** The probe posts its environment as it is, and the conductor reports a daemon's. */
function environmentIn({ headers, body }: HttpRequest): Record<string, string> {
  return headers['content-type'] === 'text/plain' ? parseEnviron(body) : (JSON.parse(body) as ProbeReport).env;
}

/** The mock model's side of a traced run: it takes its steps, ends its turn, and keeps all that it is sent. */
export class Script {
  /** Environments by the path that each child reported to. */
  readonly children = new Map<string, Record<string, string>>();
  readonly requests: HttpRequest[] = [];
  /** The first request of the conversation that offered tools. */
  opening: { url: string; tools: string[] } | undefined;
  toolResults: unknown[] = [];
  /** Whether any request held the prompt. One for a title does too. */
  prompted = false;
  /** Whether the model has had its last word. */
  ended = false;

  constructor(
    private readonly api: ModelApi,
    private readonly steps: readonly Step[],
  ) {}

  get overrun(): boolean {
    return this.requests.length > MOST_REQUESTS;
  }

  /** `last` marks the reply after which the harness may leave. */
  serve(request: HttpRequest): { reply: HttpReply; last?: boolean } {
    if (request.url.includes(REPORT_PATH)) {
      if (!this.children.has(request.url)) this.children.set(request.url, environmentIn(request));
      return { reply: jsonReply({}) };
    }
    this.requests.push(request);
    const prompt = this.promptOf(request);
    if (!prompt) return { reply: jsonReply({ error: { message: 'The mock model API has no such endpoint' } }, 404) };
    const { tools, toolResults } = prompt;
    const hasPrompt = request.body.includes(PROMPT);
    this.prompted ||= hasPrompt;
    if (hasPrompt && tools.length > 0) this.opening ??= { url: request.url, tools };
    else if (toolResults.length === 0) return { reply: prompt.reply() };

    // A request without the prompt carries only what is new.
    this.toolResults = hasPrompt ? toolResults : [...this.toolResults, ...toolResults];
    const call = this.steps.flatMap((step) => step(this.opening?.tools ?? []) ?? [])[this.toolResults.length];
    this.ended ||= !call;
    return { reply: prompt.reply(call), last: !call };
  }

  /** A name may make the harness compress its requests, or speak another format. The mock then knows no answer. */
  private promptOf(request: HttpRequest): Prompt | undefined {
    try {
      return this.api(request);
    } catch {
      return undefined;
    }
  }
}
