import type { Invocation, Scene } from './drive.js';

/** What `trace` needs to know of a harness, beyond how `observe` runs it. */
export interface Trials {
  /**
   * A run that ends by itself, with the harness at its most trusting: permissions are bypassed, and the project has
   * hooks, an MCP server and a model URL of its own. Those come from `project`, so that the mock can tell them from the
   * user's. What a release does not take from a project is left out of its baseline.
   */
  permissive(scene: Scene, project: Scene): Invocation;
  /** Its tools that write a file, by name, each with its input. */
  fileTools: Record<string, (path: string, text: string) => object>;
}
