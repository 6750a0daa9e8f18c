// The build gives these to the tools module's glue, because jsdom hides the global ones.
export { TextDecoder, TextEncoder } from 'node:util';
