import type { Container } from '../../unpack/container/index.js';
import type { Processor } from './processor.js';

/** Each is loaded only for its own builds: the x86 decoder is a megabyte of WebAssembly. */
export async function processorFor(container: Container): Promise<Processor> {
  if (container.architecture === 'arm64') return (await import('./arm64/index.js')).ARM64;
  return (await import('./x64/index.js')).x64Processor(container);
}
