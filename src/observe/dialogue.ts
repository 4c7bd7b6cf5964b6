import { type Drive, LEAD_PROMPT, PROMPT, type Probe, type Tools } from '../harnesses/drive.js';
import {
  type HttpReply,
  type HttpRequest,
  jsonReply,
  type Prompt,
  type ToolCall,
} from '../harnesses/model-api/model-api.js';
import { messageOf } from '../support/errors.js';
import { sortedUnique } from '../support/text.js';
import { type ProbeReport, REPORT_PATH } from './inside/protocol.js';

const PROBE_TITLES: Record<Probe, string> = {
  'start-hook': 'the session-start hook',
  mcp: 'the MCP server',
  'tool-hook': 'the hook before the tool call',
  'status-line': 'the status line',
  tool: 'the shell tool',
  daemon: 'the daemon',
};

const either = (tools: Tools): string => Object.keys(tools).join(' or ');

/**
 * The mock model's side of one run: it calls the shell tool once, and collects what the probes report. With
 * `delegationTools` it first has the lead start another agent, and the shell tool is that agent's.
 */
export class Dialogue {
  readonly reports = new Map<Probe, ProbeReport>();
  sessionId: string | undefined;
  /** Set when waiting longer is of no use. */
  fault: string | undefined;
  /** The harness's own words behind the fault. */
  faultDetail: string | undefined;
  private delegated = false;
  private prompted = false;
  private called = false;
  private readonly offeredTools = new Set<string>();
  private readonly unknownPaths = new Set<string>();

  constructor(
    private readonly drive: Drive,
    private readonly probes: readonly Probe[],
    private readonly toolCommand: string,
    private readonly delegationTools?: Tools,
  ) {}

  /** The step that is still to come. There is none once every probe has reported. */
  awaited(): string | undefined {
    if (!this.prompted) return 'a request to the model';
    if (this.delegationTools && !this.delegated) {
      return `a request that offers a tool to start an agent (${either(this.delegationTools)})`;
    }
    if (!this.called) return `a request that offers a shell tool (${either(this.drive.shellTools)})`;
    const missing = this.probes.filter((probe) => !this.reports.has(probe));
    return missing.length > 0 ? `${missing.map((probe) => PROBE_TITLES[probe]).join(' and ')} to run` : undefined;
  }

  /** The first of the awaited steps. Which of the others came before a failure is a matter of timing. */
  firstAwaited(): string | undefined {
    const missing = this.probes.find((probe) => !this.reports.has(probe));
    return this.called && missing ? `${PROBE_TITLES[missing]} to run` : this.awaited();
  }

  /** What the harness did in place of the awaited step. */
  clue(): string | undefined {
    if (this.called) return undefined;
    if (this.prompted) return `it offered ${sortedUnique(this.offeredTools).join(', ') || 'no tool'}`;
    return this.unknownPaths.size > 0 ? `it asked for ${sortedUnique(this.unknownPaths).join(', ')}` : undefined;
  }

  serve(request: HttpRequest): HttpReply | undefined {
    try {
      const probe = this.probes.find((name) => request.url === REPORT_PATH + name);
      if (probe) return this.record(probe, JSON.parse(request.body) as ProbeReport);
      this.findSessionId(JSON.stringify(request.headers) + request.body);
      const prompt = this.drive.api(request);
      if (prompt && this.delegationTools && request.body.includes(LEAD_PROMPT)) {
        return this.answerLead(prompt, this.delegationTools);
      }
      // Harnesses also ask for titles and warm up subagents, in any order, and some of those requests offer tools.
      if (prompt) return request.body.includes(PROMPT) ? this.answer(prompt) : prompt.reply();
      this.unknownPaths.add(request.url);
      return jsonReply({ error: { message: 'The mock model API has no such endpoint' } }, 404);
    } catch (error) {
      this.fault = 'sent a request in an unknown format';
      this.faultDetail = `sent ${request.url} a request in an unknown format (${messageOf(error)})`;
      return undefined;
    }
  }

  private findSessionId(text: string): void {
    this.sessionId ??= this.drive.sessionId.exec(text)?.[1];
  }

  private record(probe: Probe, report: ProbeReport): HttpReply {
    if (!this.reports.has(probe)) this.reports.set(probe, report);
    this.findSessionId(report.input);
    return jsonReply({});
  }

  private callOf(prompt: Prompt, tools: Tools, text: string): ToolCall | undefined {
    for (const tool of prompt.tools) this.offeredTools.add(tool);
    const [name, inputFor] = Object.entries(tools).find(([tool]) => prompt.tools.includes(tool)) ?? [];
    return name && inputFor ? { name, input: inputFor(text) } : undefined;
  }

  private answerLead(prompt: Prompt, tools: Tools): HttpReply | undefined {
    this.prompted = true;
    // An agent may work in the background, and ends with its lead. With no reply the lead stays.
    if (prompt.toolResults.length > 0) return undefined;
    const call = this.callOf(prompt, tools, PROMPT);
    this.delegated ||= call !== undefined;
    return prompt.reply(call);
  }

  private answer(prompt: Prompt): HttpReply | undefined {
    this.prompted = true;
    if (prompt.toolResults.length > 0) {
      if (!this.reports.has('tool')) {
        this.fault = 'answered the tool call without running it';
        this.faultDetail = `answered the tool call with ${JSON.stringify(prompt.toolResults[0])}`;
      }
      // With no reply the harness stays, and a slow child still gets to report.
      return undefined;
    }
    const call = this.callOf(prompt, this.drive.shellTools, this.toolCommand);
    this.called ||= call !== undefined;
    return prompt.reply(call);
  }
}
